// Frees what socket.io keeps for each connection and we never read again. That is about a tenth of a session's memory.
import { type IncomingMessage, ServerResponse } from "node:http";
import type { Server } from "socket.io";

/** Call it after adding every listener that reads a request or a handshake. */
export function keepSocketsLean(io: Server): void {
  // A WebSocket gets a stand-in for a response, which points at the request. All that holds on to it is the
  // one listener that the connection has for "close" so far.
  io.engine.use(({ socket }: IncomingMessage, response: object, next: () => void) => {
    const [standIn] = response instanceof ServerResponse ? [] : socket.listeners("close");
    if (standIn) socket.off("close", standIn as () => void);
    next();
  });
  io.on("connection", (socket) => {
    Object.assign(socket.conn, { request: null });
    Object.assign(socket, { handshake: null, data: null });
    void socket.leave(socket.id);
  });
  emptySentQueues(io);
}

/**
 * engine.io starts a new queue after each send. By the next send that queue has moved to the old generation,
 * where even as garbage it would keep its packets alive until a full collection.
 */
function emptySentQueues({ engine }: Server): void {
  let sending: unknown[] = [];
  engine.on("flush", (_: unknown, queue: unknown[]) => {
    sending = queue;
  });
  engine.on("drain", () => {
    sending.length = 0;
  });
}
