// The socket: it opens by whichever transport gets through, and comes back after a drop.
import { io, type Socket } from "socket.io-client";
import type { ClientEvents, Handshake, ServerEvents } from "../../server/protocol.ts";
import { config, watching } from "../browser/page.ts";
import type { Store } from "./state.ts";

export type PageSocket = Socket<ServerEvents, ClientEvents>;

/** Some proxies neither answer nor refuse a WebSocket. Polling is then tried, with more patience. */
const WEBSOCKET_MS = 5000;
const POLLING_MS = 20_000;
const RETRY_REFUSED_MS = 5000;
const SLOW_MS = 40;
/** The handshake and this many more round trips must all be slow, because one may only have met a busy server. */
const PROBES = 2;

export function createSocket(handshake: () => Handshake): PageSocket {
  const socket: PageSocket = io({
    path: `${config.base}/socket.io`,
    autoConnect: false,
    tryAllTransports: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 4000,
    auth: (send) => send(handshake()),
  });
  const manager = socket.io;
  function tryFirst(polling: boolean): void {
    manager.opts.transports = polling ? ["polling", "websocket"] : ["websocket", "polling"];
    manager.timeout(polling ? POLLING_MS : WEBSOCKET_MS);
  }
  tryFirst(false);
  manager.on("error", ({ message }) => tryFirst(message === "timeout"));
  // The time-out may have been the network's, and polling fails across servers that have no session affinity.
  manager.on("open", () => tryFirst(false));
  socket.on("disconnect", () => {
    socket.sendBuffer = [];
  });
  return socket;
}

/** Keeps the state's `link` and `slowLink` up to date. */
export function followLink(socket: PageSocket, store: Store): void {
  let openedAt = 0;
  socket.io.on("open", () => (openedAt = performance.now()));
  socket.on("connect", () => {
    store.dispatch({ type: "connected" });
    if (!watching) probe(socket, openedAt, PROBES, () => store.set({ slowLink: true }));
  });
  socket.on("disconnect", () => store.dispatch({ type: "dropped" }));
  socket.on("connect_error", (error: Error & { data?: { retry: boolean } }) => {
    if (socket.active) return store.dispatch({ type: "unreachable" });
    const retry = error.data?.retry === true;
    store.dispatch({ type: "refused", text: error.message, retry });
    if (retry) setTimeout(() => socket.connect(), RETRY_REFUSED_MS * (1 + Math.random()));
  });
  // The socket itself would take up to 45 s to notice these. It goes on trying afterwards, because a server
  // on this machine can be reached with no network at all.
  for (const name of ["offline", "pagehide"]) addEventListener(name, () => socket.io.engine?.close());
  addEventListener("online", () => store.state.program !== "closed" && reconnect(socket));
  addEventListener("pageshow", ({ persisted }) => persisted && reconnect(socket));
}

/** Calls `onSlow` if the round trip that began at `since` was slow, and so are the next `probes`. */
function probe(socket: PageSocket, since: number, probes: number, onSlow: () => void): void {
  const now = performance.now();
  if (now - since <= SLOW_MS) return;
  if (probes === 0) onSlow();
  else socket.emit("input", "", () => probe(socket, now, probes - 1, onSlow));
}

/** Connects at once, without waiting for the next attempt. */
export function reconnect(socket: PageSocket): void {
  if (!socket.connected) socket.disconnect().connect();
}

/** Returns false if the connection is down, and then keeps nothing to send later. */
export function emitNow<Event extends keyof ClientEvents>(
  socket: PageSocket,
  event: Event,
  ...payload: Parameters<ClientEvents[Event]>
): boolean {
  socket.emit(event, ...payload);
  // A phone that has just woken still counts as connected. Here socket.io finds its ping overdue, and queues the event.
  return socket.sendBuffer.splice(0).length === 0;
}
