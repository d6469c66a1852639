// node-pty's native calls. Its `spawn` is not used: that takes a thread for each process and aborts the
// server if it cannot have one, drops the output which is unread when a process exits, and blocks when a
// process does not read its input. These calls are not its public API, which is why package.json pins its
// exact version.
import { closeSync, constants, openSync } from "node:fs";
import { createRequire } from "node:module";
import type { Size } from "../../protocol.ts";

interface Binding {
  open(cols: number, rows: number): { master: number; slave: number; pty: string };
  resize(fd: number, cols: number, rows: number): void;
}

const load = createRequire(createRequire(import.meta.url).resolve("@lydell/node-pty"));
const binding: Binding = load("./requireBinary").requireBinary("pty.node");

/** `path` names the slave, which is the program's end. */
export function openTerminal({ cols, rows }: Size): { master: number; slave: number; path: string } {
  const { master, slave, pty: path } = binding.open(cols, rows);
  try {
    // Opened again, because children do not inherit what Node opens.
    return { master, slave: openSync(path, constants.O_RDWR | constants.O_NOCTTY), path };
  } catch (error) {
    closeSync(master);
    throw error;
  } finally {
    closeSync(slave);
  }
}

export function resize(fd: number, { cols, rows }: Size): void {
  binding.resize(fd, cols, rows);
}
