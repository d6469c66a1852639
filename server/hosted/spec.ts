// What the operator says about one hosted program, in termcade.toml or in the options of `termcade host`.
import type { Size } from "../protocol.ts";

export interface ProgramSpec {
  /** The id is in its address, and names its board and its files in the store. It is `main` under `termcade host`. */
  id: string;
  title: string;
  /** This path is absolute. */
  folder: string;
  command: string[];
  /** This command is run once for each version of the program, before any run. */
  build?: string[];
  /** A program that has a `build` runs in this folder of the site's. */
  builtIn?: string;
  /** The folder of the Python libraries that `termcade install` made for it. Other programs may share that. */
  libraries?: string;
  /** When `termcade update` last took a new version. A site opens a program anew when its spec changes. */
  updated?: number;
  /** If it is undefined, the size follows the player's window. */
  size: Size | undefined;
  /** A run waits this long for a player who has gone. */
  keepMs: number;
  /** Its open runs start again when one of its source files is saved. */
  watch: boolean;
  plainInput: boolean;
  dropTypeahead: boolean;
  ownFiles: boolean;
  /** These are globs, relative to the folder. */
  keepFiles: string[];
  board: "most" | "fewest" | undefined;
  /** The server answers its calls to Google Sheets. */
  sheets: boolean;
  record: boolean;
  /** If it is undefined, a run may take a share of the machine's memory. */
  memoryMb: number | undefined;
  /** This says when its libraries are loaded ahead, if they are. */
  warm: "at start" | "when wanted" | undefined;
  /** It may read and write these absolute paths too. */
  allow: string[];
  sandbox: boolean;
  network: boolean;
  /** It is given the server's variables of these names. */
  env: string[];
  /** creds.json is written here, if not in `folder`. The path may be relative to that. */
  credsFolder: string | undefined;
  /** If true, it gets the server's other variables too, as under `termcade host` without a sandbox. */
  inheritsEnv: boolean;
  /** It may have this many runs at once. If undefined, it may have as many as the server has room for. */
  seats: number | undefined;
}

export function needsStore({ ownFiles, keepFiles, board, sheets, record }: ProgramSpec): boolean {
  return ownFiles || sheets || record || keepFiles.length > 0 || board !== undefined;
}
