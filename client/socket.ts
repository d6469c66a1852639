// Opens the socket by whichever transport gets through.
import { io, type Socket } from "socket.io-client";
import type { ClientEvents, Handshake, ServerEvents } from "../server/protocol.ts";
import { config } from "./page.ts";

export type PageSocket = Socket<ServerEvents, ClientEvents>;

/** Some proxies neither answer nor refuse a WebSocket. Polling is then tried, with more patience. */
const WEBSOCKET_MS = 5000;
const POLLING_MS = 20_000;

export function openSocket(handshake: () => Handshake): PageSocket {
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
  return socket.connect();
}

/** False, and nothing is kept for later, if the connection is down. */
export function emitNow<Event extends keyof ClientEvents>(
  socket: PageSocket,
  event: Event,
  ...payload: Parameters<ClientEvents[Event]>
): boolean {
  socket.emit(event, ...payload);
  // A phone that has just woken still counts as connected. socket.io only finds its ping overdue here, and queues.
  return socket.sendBuffer.splice(0).length === 0;
}
