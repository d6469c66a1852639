// A run's way to the server, beside its terminal: a Unix socket that takes one line of JSON and answers with one line.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import split from "split2";
import { sleep } from "../../runtime/clock.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Launch, Release } from "../launch.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { call, ints } from "./libc.ts";
import { newScratchFolder, removeFolder } from "./scratch.ts";

const SOL_SOCKET = 1;
const SO_PEERCRED = 17;

export interface Channel {
  /** The run finds the socket's path in this variable of its environment. */
  variable: string;
  /** With `lingerMs`, a connection stays open that long for another request. */
  limits: { requestCharacters: number; spacingMs: number; lingerMs?: number };
  /** Puts more in the folder of the socket, before the run starts. */
  addTo?: (folder: string) => Promise<void>;
  /** Gives the answer in pieces, and never throws. `line` is undefined if it was too long. */
  answer: (line: string | undefined) => AsyncIterable<string>;
}

/** Gives a run a socket of its own, in a new folder that it can read. */
export async function openChannel(launch: Launch, parent: Scope, channel: Channel): Promise<Release> {
  const folder = await newScratchFolder();
  const scope = parent.child();
  function release(): Promise<void> {
    scope.close();
    return removeFolder(folder);
  }
  const path = join(folder, "socket");
  try {
    await listen(path, scope, channel, launch);
    await channel.addTo?.(folder);
  } catch (error) {
    await release();
    throw error;
  }
  launch.env[channel.variable] = path;
  launch.reaches.push({ path: folder, writable: false });
  launch.hasSocket = true;
  return release;
}

async function listen(
  path: string,
  scope: Scope,
  { limits, answer }: Channel,
  launch: Launch,
): Promise<void> {
  const { clock } = scope.runtime;
  let nextAt = 0;

  async function serve(socket: Socket): Promise<void> {
    const connection = scope.child();
    const lines = socket.pipe(split({ maxLength: limits.requestCharacters })).on("error", () => {});
    const requests = lines[Symbol.asyncIterator]();
    connection.onClose(() => socket.destroy());
    socket.on("error", () => {}).on("close", () => connection.close());
    let cancel = connection.after(HOSTED_LIMITS.connectionMs, () => connection.close());
    function allow(ms: number): void {
      cancel();
      cancel = connection.after(ms, () => connection.close());
    }

    if (!(await isFromRun(socket, launch))) return connection.close();
    for (;;) {
      const { done, value: line } = await requests.next().catch(() => ({ done: false, value: undefined }));
      if (done) break;
      allow(HOSTED_LIMITS.connectionMs);
      nextAt = Math.max(nextAt + limits.spacingMs, clock.now());
      if (nextAt > clock.now()) await sleep(clock, nextAt - clock.now());
      if (connection.closed) return;
      for await (const piece of answer(line)) {
        if (!socket.write(piece)) await once(socket, "drain", { signal: connection.signal }).catch(() => {});
        if (connection.closed) return;
      }
      if (line === undefined || !limits.lingerMs) break;
      allow(limits.lingerMs);
    }
    socket.destroySoon();
  }

  const server = createServer({ allowHalfOpen: true }, (socket) => scope.run(() => serve(socket)));
  server.maxConnections = HOSTED_LIMITS.connections;
  await once(server.listen(path), "listening");
  // A failure to accept is the program's to notice.
  server.on("error", () => {});
  scope.onClose(() => server.close());
}

/** Tells whether the run itself has connected. Before Linux 7.1, Landlock cannot keep another run from doing so. */
async function isFromRun(socket: Socket, launch: Launch): Promise<boolean> {
  if (process.platform !== "linux") return true;
  // Node has no public way to a socket's descriptor. Every test of scores fails if this one goes.
  const { fd } = (socket as unknown as { _handle: { fd: number } })._handle;
  const credentials = ints(0, 0, 0);
  call("getsockopt", fd, SOL_SOCKET, SO_PEERCRED, credentials, ints(credentials.length));
  return (await launch.tree?.has(credentials.readInt32LE())) ?? false;
}
