// node-pty's native calls. Its `spawn` is not used: that drops the output which is unread when a process
// exits, and blocks the server when a process does not read its input. These calls are not its public
// API, which is why package.json pins its exact version.
import { createRequire } from "node:module";
import type { Size } from "../protocol.ts";

export interface Child {
  pid: number;
  fd: number;
  /** The path of the terminal's other end. */
  pty: string;
}

interface Binding {
  fork(...args: unknown[]): Child;
  resize(fd: number, cols: number, rows: number): void;
}

const load = createRequire(createRequire(import.meta.url).resolve("@lydell/node-pty"));
const binding: Binding = load("./requireBinary").requireBinary("pty.node");
const helper =
  process.platform === "darwin" ? load.resolve(`@lydell/node-pty-darwin-${process.arch}/spawn-helper`) : "";
const SAME_USER = -1;
const UTF8 = true;

export function fork(
  [file, ...args]: string[],
  folder: string,
  env: NodeJS.ProcessEnv,
  { cols, rows }: Size,
  onExit: (code: number) => void,
): Child {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const exited = (code: number, signal: number): void => onExit(signal ? 128 + signal : code);
  return binding.fork(file, args, variables, folder, cols, rows, SAME_USER, SAME_USER, UTF8, helper, exited);
}

export function resize(fd: number, { cols, rows }: Size): void {
  binding.resize(fd, cols, rows);
}
