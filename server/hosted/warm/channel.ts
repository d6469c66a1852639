// Messages to and from a parent. Each is a line: its fields, joined by zero bytes, in hexadecimal.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";

export class Channel {
  /** Resolves after the last message, once the parent and every fork that has yet to report have gone. */
  readonly closed: Promise<void>;

  constructor(
    private readonly socket: Socket,
    onMessage: (fields: string[]) => void,
  ) {
    this.closed = new Promise((resolve) => socket.on("error", () => {}).once("close", () => resolve()));
    createInterface({ input: socket })
      .on("line", (line) => onMessage(Buffer.from(line, "hex").toString().split("\0")))
      .on("error", () => {});
  }

  send(...fields: string[]): void {
    this.socket.write(`${Buffer.from(fields.join("\0")).toString("hex")}\n`);
  }

  close(): void {
    this.socket.destroy();
  }
}

/** Listens where only this user can connect, until the first connection or until `invite` settles. */
export async function acceptOne(invite: (path: string) => Promise<unknown>): Promise<Socket | undefined> {
  const folder = await newScratchFolder();
  const path = join(folder, "warm");
  const listener = createServer();
  try {
    await once(listener.listen(path), "listening");
    const connected = new Promise<Socket>((resolve) => listener.once("connection", resolve));
    return await Promise.race([connected, invite(path).then(() => undefined)]);
  } finally {
    listener.close();
    // Not awaited: the caller must listen to the socket before it can close.
    void removeFolder(folder).catch(() => {});
  }
}
