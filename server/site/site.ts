// What one server offers: a list of entries, each a game or a hosted program.
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Catalogue } from "../games/catalogue.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import type { ProgramOptions } from "./options.ts";

export const PICTURE_ENDINGS = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".ico"];

/** The operator's own files for a program's page. Their paths are relative to the program's folder. */
export interface PageFiles {
  favicon?: string;
  background?: string;
  stylesheet?: string;
  intro?: string;
}

export interface ProgramEntry {
  spec: ProgramSpec;
  pageFiles: PageFiles;
  /** One short line for the lobby. */
  tagline: string;
  /** Paragraphs for `/about`. */
  about: string[];
  author: string;
  /** It is on no list, and is reached only by its address. */
  hidden: boolean;
  /** `termcade update` fetches the program from here. */
  source?: string;
  /** These say which of its requirements could not be installed. It may run all the same. */
  problems: string[];
}

export interface Site {
  /** Without a title, the site is called Termcade. */
  title: string | undefined;
  games: Catalogue;
  programs: ProgramEntry[];
  /** The site's own address shows the gallery, and the lobby is at `/lobby`. */
  opensOnGallery?: boolean;
  /** The `termcade.toml` that it was read from. */
  file?: string;
  /** The stamp that the file had when it was read. A later save gives it another. */
  stamp?: string;
  /** The program that stands in place of a lobby, as under `termcade host`. It is one of `programs`. */
  home?: ProgramEntry;
}

/** What `termcade host` and termcade.toml each decide in their own way. */
type Identity = Pick<ProgramSpec, "id" | "title" | "folder" | "command" | "build" | "inheritsEnv" | "seats">;

export function programEntry(options: ProgramOptions, identity: Identity): ProgramEntry {
  const { cols, rows, fit, keep, memory, warm, favicon, background, stylesheet, intro, ...unchanged } =
    options;
  const spec: ProgramSpec = {
    ...unchanged,
    ...identity,
    size: fit ? undefined : { cols, rows },
    allow: options.allow.map((path) => resolve(identity.folder, path.replace(/^~(?=$|\/)/, homedir))),
    keepMs: keep * 1000,
    memoryMb: memory,
    warm: warm ? "when wanted" : undefined,
  };
  const pageFiles = { favicon, background, stylesheet, intro };
  return { spec, pageFiles, tagline: "", about: [], author: "", hidden: false, problems: [] };
}
