// Changes the entries of termcade.toml, and leaves the rest of its text as the owner wrote it.
import { basename, dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "smol-toml";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { suggestion } from "../../config/suggest.ts";
import { describeSite, withDefaults } from "../../site/describe.ts";
import type { Site } from "../../site/site.ts";
import { parseSiteFile, SITE_FILE } from "../../site/site-file.ts";
import { touch, writeWhole } from "../install/installed.ts";
import { Project } from "../project.ts";
import { inWords } from "../read/title.ts";
import { quoted } from "../shell.ts";

const TABLE_START = /^[ \t]*\[\[?[\w \t"']+\]\]?[ \t]*(?:#.*)?$/;
const NO_KEY = /^\s*(?:#.*)?$/;

/** The keys of one `[[program]]`. */
export type Keys = Record<string, unknown>;

/** Its paths have forward slashes. `describe` finds any mistake in it. */
export type Entry = Keys & { id: string; folder: string; source: string | undefined };

const keys = z.record(z.string(), z.unknown());
const contentShape = z.looseObject({ defaults: keys.optional().catch({}), program: z.array(keys).catch([]) });

export class SiteText {
  readonly project: Project;
  readonly name: string;
  readonly exists: boolean;
  private text: string;
  /** These are made again when the file is saved, since its owner may have changed it during a long install. */
  private readonly edits: (() => void)[] = [];

  constructor(file = SITE_FILE) {
    this.project = new Project(dirname(resolve(file)));
    this.name = basename(file);
    this.exists = this.project.has(this.name);
    this.text = this.read();
  }

  get defaults(): Keys {
    return this.parse(this.text).defaults ?? {};
  }

  /** Each has its own keys, and those of `[defaults]`. */
  get entries(): Entry[] {
    const { defaults = {}, program } = this.parse(this.text);
    return program.map((own) => {
      const entry = withDefaults(own, defaults);
      const [id = "", folder = "", source] = [entry.id, entry.folder, entry.source].map((value) =>
        typeof value === "string" ? value.replaceAll("\\", "/") : undefined,
      );
      return { ...entry, id, folder, source };
    });
  }

  /** What a command line needs in order to mean this file. */
  get option(): string {
    return this.name === SITE_FILE ? "" : ` --config ${quoted(this.name)}`;
  }

  mustExist(): void {
    if (!this.exists)
      throw new OperatorError(`There is no ${this.name} here. Run this in the site's folder.`);
  }

  entry(id: string): Entry {
    const ids = this.entries.map((each) => each.id);
    const entry = this.entries[ids.indexOf(id)];
    if (entry) return entry;
    throw new OperatorError(`${this.name} has no program ${JSON.stringify(id)}.${suggestion(id, ids)}`);
  }

  /** Returns the site that this text describes, with any `changes` to the keys of its entries. */
  async describe(changes = new Map<unknown, Keys>()): Promise<Site> {
    const content = parseSiteFile(this.text);
    if (changes.size > 0)
      content.program = this.parse(this.text).program.map((own) => ({ ...own, ...changes.get(own.id) }));
    try {
      return { ...(await describeSite(content, this.project.root)), file: this.project.path(this.name) };
    } catch (error) {
      throw this.explained(error);
    }
  }

  append(entry: Keys): void {
    this.edit(() => this.appendEntry(entry));
  }

  remove(id: string): void {
    this.edit(() => this.removeEntry(id));
  }

  /** An undefined value takes the key away. */
  set(id: string, key: string, value: unknown): void {
    this.edit(() => this.setKey(id, key, value));
  }

  /** A running site reads the file again even if its text is the same, and so finds what has been installed. */
  save(): void {
    this.text = this.read();
    for (const change of this.edits.splice(0)) change();
    if (this.project.read(this.name) === this.text) return touch(this.project.path(this.name));
    const hasWindowsLines = this.exists && this.project.bytes(this.name).includes("\r");
    writeWhole(
      this.project.path(this.name),
      hasWindowsLines ? this.text.replaceAll("\n", "\r\n") : this.text,
    );
  }

  private edit(change: () => void): void {
    change();
    this.edits.push(change);
  }

  private appendEntry(entry: Keys): void {
    const text = `${this.text.trimEnd()}\n\n${stringify({ program: [entry] }).trim()}\n`.trimStart();
    this.replace(text, (entries) => [...entries, entry]);
  }

  private removeEntry(id: string): void {
    const lines = this.text.split("\n");
    const { start, end } = this.placeOf(id, lines);
    const blankAbove = lines[start - 1] === "" ? 1 : 0;
    const text = lines.toSpliced(start - blankAbove, end - start + blankAbove).join("\n");
    this.replace(text, (entries) => entries.filter((each) => each.id !== id));
  }

  private setKey(id: string, key: string, value: unknown): void {
    const lines = this.text.split("\n");
    const { start, end } = this.placeOf(id, lines);
    const found = lines.slice(start, end).findIndex((line) => line.split("=")[0]?.trim() === key);
    const first = found < 0 ? end : start + found;
    let count = found < 0 ? 0 : 1;
    // A value may go on for several lines.
    while (count > 0 && first + count < end && !isToml(lines.slice(first, first + count))) count++;
    const written = value === undefined ? [] : [stringify({ [key]: value }).trim()];
    this.replace(lines.toSpliced(first, count, ...written).join("\n"), (entries) =>
      entries.map((each) => (each.id === id ? { ...each, [key]: value } : each)),
    );
  }

  /** Returns the lines of an entry, without the comments after its last key. */
  private placeOf(id: string, lines: string[]): { start: number; end: number } {
    const starts = lines.flatMap((line, index) => (TABLE_START.test(line) ? index : []));
    const place = this.entries.findIndex((each) => each.id === id);
    const start = starts.filter((index) => lines[index]?.includes("[["))[place] ?? lines.length;
    const next = starts.find((index) => index > start) ?? lines.length;
    return { start, end: start + lines.slice(start, next).findLastIndex((line) => !NO_KEY.test(line)) + 1 };
  }

  /** Takes the new text only if it means what `change` makes of the old entries. */
  private replace(text: string, change: (entries: Keys[]) => Keys[]): void {
    const [before, after] = [this.parse(this.text), this.parse(text)];
    const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
    if (!isDeepStrictEqual(plain(after), plain({ ...before, program: change(before.program) })))
      throw new OperatorError(
        `${this.name} is laid out in a way that cannot be changed safely. Change it by hand.`,
      );
    this.text = text;
  }

  private read(): string {
    return this.project.read(this.name) ?? newSiteFile(basename(this.project.root));
  }

  private parse(text: string): z.infer<typeof contentShape> {
    try {
      return contentShape.parse({ program: [], ...parseSiteFile(text) });
    } catch (error) {
      throw this.explained(error);
    }
  }

  private explained(error: unknown): unknown {
    return error instanceof OperatorError
      ? new OperatorError(`${this.name}: ${error.message} Nothing was changed.`)
      : error;
  }
}

function isToml(lines: string[]): boolean {
  try {
    parseSiteFile(lines.join("\n"));
    return true;
  } catch {
    return false;
  }
}

function newSiteFile(folderName: string): string {
  return `# What this site offers. A running site follows when you save this file.
${stringify({ title: inWords(folderName) }).trim()}
home = "gallery"
# To offer built-in games too, name them, as in games = ["hangman", "dungeon"].
games = []

# A key here holds for every program, as in own-files = true.
[defaults]
`;
}
