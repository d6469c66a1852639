// Changes the entries of termcade.toml, and leaves the rest of its text as the owner wrote it.

import { basename, dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { quote } from "shlex";
import { stringify } from "smol-toml";
import { z } from "zod";
import { OperatorError, orUndefined } from "../../config/operator-error.ts";
import { suggestion } from "../../config/suggest.ts";
import { describeSite, withDefaults } from "../../site/describe.ts";
import type { Site } from "../../site/site.ts";
import { parseSiteFile, SITE_FILE } from "../../site/site-file.ts";
import { touch } from "../install/installed.ts";
import { Project } from "../project.ts";
import { inWords } from "../read/title.ts";
import { writeWhole } from "../records.ts";

const TABLE_START = /^[ \t]*\[\[?[\w \t"']+\]\]?[ \t]*(?:#.*)?$/;
const NO_KEY = /^\s*(?:#.*)?$/;

/** The keys of one `[[program]]`. */
export type Keys = Record<string, unknown>;

/** An entry as it is written, but with forward slashes in its paths. Only `describe` checks it for mistakes. */
export type Entry = Keys & { id: string; folder: string; source: string | undefined };

/** The lines of an entry, without the comments after its last key. */
interface Place {
  start: number;
  end: number;
}

/** One change, stated twice: as a change to the file's lines, and as what that must do to its entries. */
interface Edit {
  lines: (lines: string[]) => string[];
  entries: (entries: Keys[]) => Keys[];
}

const keys = z.record(z.string(), z.unknown());
const contentShape = z.looseObject({ defaults: keys.optional().catch({}), program: z.array(keys).catch([]) });

export class SiteText {
  readonly project: Project;
  readonly name: string;
  private text: string;
  /** The edits are made again when the file is saved, since its owner may have changed it during a long install. */
  private readonly edits: Edit[] = [];

  constructor(file = SITE_FILE) {
    this.project = new Project(dirname(resolve(file)));
    this.name = basename(file);
    this.text = this.read();
  }

  get defaults(): Keys {
    return this.parse(this.text).defaults ?? {};
  }

  /** Each entry has its own keys, and those of `[defaults]`. */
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

  /** The option that names this file on a command line, with a space before it. It is empty for termcade.toml. */
  get option(): string {
    return this.name === SITE_FILE ? "" : ` --config ${quote(this.name)}`;
  }

  mustExist(): void {
    if (!this.project.has(this.name))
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
    const table = stringify({ program: [entry] }).trim();
    this.edit({
      lines: (lines) => `${lines.join("\n").trimEnd()}\n\n${table}\n`.trimStart().split("\n"),
      entries: (entries) => [...entries, entry],
    });
  }

  remove(id: string): void {
    this.edit({
      lines: (lines) => withoutEntry(lines, this.placeOf(id, lines)),
      entries: (entries) => entries.filter((each) => each.id !== id),
    });
  }

  /** An undefined value takes the key away. */
  set(id: string, key: string, value: unknown): void {
    this.edit({
      lines: (lines) => withKey(lines, this.placeOf(id, lines), key, value),
      entries: (entries) => entries.map((each) => (each.id === id ? { ...each, [key]: value } : each)),
    });
  }

  /** A running site reads the file again even if its text is the same, and so finds what has been installed. */
  save(): void {
    this.text = this.read();
    for (const edit of this.edits.splice(0)) this.apply(edit);
    if (this.project.read(this.name) === this.text) return touch(this.project.path(this.name));
    const hasWindowsLines = this.project.has(this.name) && this.project.bytes(this.name).includes("\r");
    writeWhole(
      this.project.path(this.name),
      hasWindowsLines ? this.text.replaceAll("\n", "\r\n") : this.text,
    );
  }

  private edit(edit: Edit): void {
    this.apply(edit);
    this.edits.push(edit);
  }

  /** Takes the new lines only if they mean what the edit was to make of the entries. */
  private apply(edit: Edit): void {
    const text = edit.lines(this.text.split("\n")).join("\n");
    const [before, after] = [this.parse(this.text), this.parse(text)];
    const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
    if (!isDeepStrictEqual(plain(after), plain({ ...before, program: edit.entries(before.program) })))
      throw new OperatorError(
        `${this.name} is laid out in a way that cannot be changed safely. Change it by hand.`,
      );
    this.text = text;
  }

  private placeOf(id: string, lines: string[]): Place {
    const starts = lines.flatMap((line, index) => (TABLE_START.test(line) ? index : []));
    const place = this.entries.findIndex((each) => each.id === id);
    const start = starts.filter((index) => lines[index]?.includes("[["))[place] ?? lines.length;
    const next = starts.find((index) => index > start) ?? lines.length;
    return { start, end: start + lines.slice(start, next).findLastIndex((line) => !NO_KEY.test(line)) + 1 };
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

function withoutEntry(lines: string[], { start, end }: Place): string[] {
  const first = lines[start - 1] === "" ? start - 1 : start;
  return lines.toSpliced(first, end - first);
}

function withKey(lines: string[], { start, end }: Place, key: string, value: unknown): string[] {
  const written = value === undefined ? [] : [stringify({ [key]: value }).trim()];
  const found = lines.slice(start, end).findIndex((line) => line.split("=")[0]?.trim() === key);
  if (found < 0) return lines.toSpliced(end, 0, ...written);
  const first = start + found;
  const isWhole = (count: number): boolean =>
    orUndefined(() => parseSiteFile(lines.slice(first, first + count).join("\n"))) !== undefined;
  let count = 1;
  // A value may go on for several lines.
  while (first + count < end && !isWhole(count)) count++;
  return lines.toSpliced(first, count, ...written);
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
