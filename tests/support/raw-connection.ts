import { Manager } from "socket.io-client";
import { onTestFinished } from "vitest";

/** A WebSocket below socket.io, for packets that no real client would send. */
export async function rawConnection(server, options = {}) {
  const manager = new Manager(server.url, { transports: ["websocket"], reconnection: false, ...options });
  onTestFinished(() => void manager.engine.close());
  await new Promise((resolve, reject) => manager.on("open", resolve).on("error", reject));
  return manager.engine;
}
