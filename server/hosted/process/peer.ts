// Tells who has connected to a run's socket. Before Linux 7.1, Landlock cannot keep another run from doing so.
import type { Socket } from "node:net";
import type { Launch } from "../launch.ts";
import { call, ints } from "./libc.ts";

const SOL_SOCKET = 1;
const SO_PEERCRED = 17;

export async function isFromRun(socket: Socket, launch: Launch): Promise<boolean> {
  if (process.platform !== "linux") return true;
  // Node has no public way to a socket's descriptor. Every test of scores fails if this one goes.
  const { fd } = (socket as unknown as { _handle: { fd: number } })._handle;
  const credentials = ints(0, 0, 0);
  call("getsockopt", fd, SOL_SOCKET, SO_PEERCRED, credentials, ints(credentials.length));
  return (await launch.tree?.has(credentials.readInt32LE())) ?? false;
}
