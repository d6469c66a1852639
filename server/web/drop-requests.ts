// socket.io keeps the HTTP request that opened a connection, which is a tenth of a session's memory.
import { type IncomingMessage, ServerResponse } from "node:http";
import type { Server } from "socket.io";

/** Call it after adding every listener that reads a request. */
export function dropRequestsOnceRead(io: Server): void {
  // A WebSocket gets a stand-in for a response, which lasts as long as it does and points at the request.
  io.engine.use((_: IncomingMessage, response: object, next: () => void) => {
    if (!(response instanceof ServerResponse)) Object.assign(response, { req: null });
    next();
  });
  io.on("connection", (socket) => {
    Object.assign(socket.conn, { request: null });
    socket.handshake.headers = {};
  });
}
