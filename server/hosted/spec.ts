// What the operator says about one hosted program, in termcade.toml or in the options of `termcade host`.
import type { Size } from "../protocol.ts";

export interface ProgramSpec {
  /** In its address, and the name of its board and its files in the store. `main` under `termcade host`. */
  id: string;
  title: string;
  /** Absolute. */
  folder: string;
  command: string[];
  /** Undefined to follow the visitor's window. */
  size: Size | undefined;
  /** How long it waits for a visitor who is gone. */
  keepMs: number;
  plainInput: boolean;
  dropTypeahead: boolean;
  ownFiles: boolean;
  /** Globs, relative to the folder. */
  keepFiles: string[];
  board: "most" | "fewest" | undefined;
  /** Undefined for the default. */
  memoryMb: number | undefined;
  /** When its libraries are loaded ahead, if they are. */
  warm: "at start" | "when wanted" | undefined;
  sandbox: boolean;
  network: boolean;
  /** The server's variables that it is given by name. */
  env: string[];
  /** Where creds.json is written, if not in `folder`. It may be relative to that. */
  credsFolder: string | undefined;
  /** Whether it gets the server's other variables too, as under `termcade host` without a sandbox. */
  inheritsEnv: boolean;
  /** How many copies of it may run at once. Undefined for as many as the server has room for. */
  seats: number | undefined;
}

export function needsStore({ ownFiles, keepFiles, board }: ProgramSpec): boolean {
  return ownFiles || keepFiles.length > 0 || board !== undefined;
}
