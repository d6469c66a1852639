// The operator's own files for a program's page: its pictures, its stylesheet and its introduction. Each is read again
// when it has been saved, and one that cannot be used is left out.
import { createHash } from "node:crypto";
import { extname } from "node:path";
import { messageOf } from "../config/operator-error.ts";
import { decodeText } from "../config/text-file.ts";
import { htmlOf } from "./markdown.ts";
import { ownFile } from "./own-file.ts";
import { type PageFiles, PICTURE_ENDINGS, type ProgramEntry } from "./site.ts";

type Kind = keyof PageFiles;

/** A picture or a stylesheet is held in memory. */
const ASSET_BYTES = 20_000_000;
/** The ending is checked so that a slip cannot publish `run.py` or `creds.json`. */
const KINDS: Record<Kind, { endings: string[]; mostBytes: number }> = {
  favicon: { endings: PICTURE_ENDINGS, mostBytes: ASSET_BYTES },
  background: { endings: PICTURE_ENDINGS, mostBytes: ASSET_BYTES },
  stylesheet: { endings: [".css"], mostBytes: ASSET_BYTES },
  // Everything else waits while Markdown is parsed.
  intro: { endings: [".md", ".markdown", ".txt"], mostBytes: 100_000 },
};

export class Look {
  private readonly readers = new Map<Kind, () => string>();
  private readonly assets = new Map<Kind, { name: string; bytes: Buffer }>();
  private readonly problemOf = new Map<Kind, string>();

  /** `onProblem` is told of each problem once. */
  constructor(
    entry: ProgramEntry,
    private readonly onProblem: (problem: string) => void,
  ) {
    for (const kind of Object.keys(KINDS) as Kind[]) {
      const path = entry.pageFiles[kind];
      if (path === undefined) continue;
      const make = (bytes: Buffer): string =>
        kind === "intro" ? htmlOf(decodeText(bytes, path)) : this.addAsset(kind, extname(path), bytes);
      const { endings, mostBytes } = KINDS[kind];
      if (endings.includes(extname(path).toLowerCase()))
        this.readers.set(kind, ownFile(entry.spec.folder, path, mostBytes, make));
      else this.report(kind, `${kind} must be a file ending in ${endings.join(", ")}.`);
    }
    this.read();
  }

  /** These are the problems that the last reading found. Each begins with the name of its option. */
  get problems(): string[] {
    return [...this.problemOf.values()];
  }

  /** Gives the name of each file among the assets, and the HTML of the introduction. */
  read(): PageFiles {
    const files: PageFiles = {};
    for (const [kind, read] of this.readers) {
      try {
        files[kind] = read();
        this.problemOf.delete(kind);
      } catch (error) {
        this.report(kind, `${kind}: ${messageOf(error)}`);
      }
    }
    return files;
  }

  asset(name: string): Buffer | undefined {
    return [...this.assets.values()].find((asset) => asset.name === name)?.bytes;
  }

  private report(kind: Kind, problem: string): void {
    if (this.problemOf.get(kind) !== problem) this.onProblem(problem);
    this.problemOf.set(kind, problem);
  }

  private addAsset(kind: Kind, ending: string, bytes: Buffer): string {
    const name = `own-${kind}.${createHash("sha256").update(bytes).digest("hex").slice(0, 10)}${ending.toLowerCase()}`;
    this.assets.set(kind, { name, bytes });
    return name;
  }
}
