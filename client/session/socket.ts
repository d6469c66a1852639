// The socket: it opens by whichever transport gets through, and comes back after a drop.
import { io, type Socket } from "socket.io-client";
import type { ClientEvents, Handshake, ServerEvents } from "../../server/protocol.ts";
import { config, siteCode, watching } from "../browser/page.ts";
import { store } from "./state.ts";

/** Some proxies neither answer nor refuse a WebSocket. Polling is then tried, with more patience. */
const PATIENCE_MS = { websocket: 5000, polling: 20_000 };
const RETRY_REFUSED_MS = 5000;
const SLOW_MS = 40;
/** The handshake and this many more round trips must all be slow, because one may only have met a busy server. */
const PROBES = 2;

export const socket: Socket<ServerEvents, ClientEvents> = io({
  path: `${config.base}/socket.io`,
  query: Object.fromEntries(siteCode),
  autoConnect: false,
  tryAllTransports: true,
  reconnectionDelay: 500,
  reconnectionDelayMax: 4000,
});

/** Connects, and keeps the state's `link` and `slowLink` up to date. `handshake` is called for each attempt. */
export function connect(handshake: () => Handshake): void {
  let openedAt = 0;
  socket.auth = (send) => send(handshake());
  socket.io.on("error", ({ message }) => tryFirst(message === "timeout" ? "polling" : "websocket"));
  socket.io.on("open", () => {
    openedAt = performance.now();
    // The time-out may have been the network's, and polling fails across servers that have no session affinity.
    tryFirst("websocket");
  });
  socket.on("connect", () => {
    store.dispatch({ type: "connected" });
    if (!watching) probe(openedAt, PROBES);
  });
  socket.on("disconnect", () => {
    store.dispatch({ type: "dropped" });
    socket.sendBuffer = [];
  });
  socket.on("connect_error", (error: Error & { data?: { retry: boolean } }) => {
    if (socket.active) return store.dispatch({ type: "unreachable" });
    const retry = error.data?.retry === true;
    store.dispatch({ type: "refused", text: error.message, retry });
    if (retry) setTimeout(() => socket.connect(), RETRY_REFUSED_MS * (1 + Math.random()));
  });
  // The socket itself would take up to 45 s to notice these. It goes on trying afterwards, because a server
  // on this machine can be reached with no network at all.
  for (const name of ["offline", "pagehide"]) addEventListener(name, () => socket.io.engine?.close());
  addEventListener("online", () => store.state.program !== "closed" && reconnect());
  addEventListener("pageshow", ({ persisted }) => persisted && reconnect());
  tryFirst("websocket");
  socket.connect();
}

function tryFirst(transport: "websocket" | "polling"): void {
  socket.io.opts.transports = [transport, transport === "polling" ? "websocket" : "polling"];
  socket.io.timeout(PATIENCE_MS[transport]);
}

/** The link is slow if the round trip that began at `since` was slow, and so are the next `probes`. */
function probe(since: number, probes: number): void {
  const now = performance.now();
  if (now - since <= SLOW_MS) return;
  if (probes === 0) store.set({ slowLink: true });
  else socket.emit("input", "", () => probe(now, probes - 1));
}

/** Connects at once, without waiting for the next attempt. */
export function reconnect(): void {
  if (!socket.connected) socket.disconnect().connect();
}

/** Returns false if the connection is down, and then keeps nothing to send later. */
export function emitNow<Event extends keyof ClientEvents>(
  event: Event,
  ...payload: Parameters<ClientEvents[Event]>
): boolean {
  socket.emit(event, ...payload);
  // A phone that has just woken still counts as connected. Here socket.io finds its ping overdue, and queues the event.
  return socket.sendBuffer.splice(0).length === 0;
}
