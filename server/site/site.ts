// What one server offers: a list of entries, each a game or a hosted program.
import type { Catalogue } from "../games/catalogue.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import type { ProgramOptions } from "./options.ts";

export const PICTURE_ENDINGS = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".ico"];

/** Paths of the operator's own files, relative to the program's folder. */
export interface OwnLook {
  favicon?: string;
  background?: string;
  stylesheet?: string;
}

export interface ProgramEntry {
  spec: ProgramSpec;
  look: OwnLook;
  /** One short line for the lobby. */
  tagline: string;
  /** Paragraphs for `/about`. */
  about: string[];
}

export interface Site {
  /** Undefined for Termcade's own. */
  title: string | undefined;
  games: Catalogue;
  programs: ProgramEntry[];
  /** The `termcade.toml` that it was read from. */
  file?: string;
  /** The program that stands in place of a lobby, as under `termcade host`. It is one of `programs`. */
  home?: ProgramEntry;
}

/** What `termcade host` and termcade.toml each decide in their own way. */
type Identity = Pick<ProgramSpec, "id" | "title" | "folder" | "command" | "inheritsEnv" | "seats">;

export function programEntry(options: ProgramOptions, identity: Identity): ProgramEntry {
  const { cols, rows, fit, keep, memory, warm, favicon, background, stylesheet, ...unchanged } = options;
  const spec: ProgramSpec = {
    ...unchanged,
    ...identity,
    size: fit ? undefined : { cols, rows },
    keepMs: keep * 1000,
    memoryMb: memory,
    warm: warm ? "when wanted" : undefined,
  };
  return { spec, look: { favicon, background, stylesheet }, tagline: "", about: [] };
}
