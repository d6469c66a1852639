// What an owner can do with a program's stored files: see them, get them and reset them. Running servers follow.
import { OperatorError } from "../../config/operator-error.ts";
import type { Connection } from "../../store/connection.ts";
import { FILE_LIMITS } from "../limits.ts";
import { mayBeStored } from "./names.ts";
import { type Entry, EVERYONE, Files, type Owner } from "./queries.ts";
import { type Changes, PAST_LIMIT, weightOf, whatFits, withChanges } from "./quota.ts";
import { COMPANIONS } from "./sqlite-file.ts";
import { foldJournals, withoutJournals } from "./stored-folder.ts";
import type { CopyRow } from "./tables.ts";
import { ABSENT, fileOf, isFile, type Storable } from "./versions.ts";

export interface Listed extends Pick<Entry, "kind" | "size"> {
  name: string;
  /** A kept copy has this. `of` is the file's path. */
  copy?: { of: string; reason: CopyRow["reason"]; savedAt: number };
}

/** Each method rejects with `Outage` while the database is down. */
export class StoredFiles {
  private readonly files: Files;
  private readonly owner: Owner;

  /** With no `player`, these are the files that all visitors share. */
  constructor(connection: Connection, program: string, player = EVERYONE) {
    this.files = new Files(connection);
    this.owner = { player, program };
  }

  /** Lists the files by name, and then the copies, oldest first. */
  async list(): Promise<Listed[]> {
    const [{ entries }, copies] = await Promise.all([
      this.files.list(this.owner),
      this.files.listCopies(this.owner),
    ]);
    return [
      ...entries
        .map(({ path, kind, size }) => ({ name: path, kind, size }))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
      ...copies.map(
        ({ name, path, reason, size, saved_at }): Listed => ({
          name,
          kind: "file",
          size,
          copy: { of: path, reason, savedAt: saved_at },
        }),
      ),
    ];
  }

  /** Gives the bytes of a file or of a copy. */
  async get(name: string): Promise<Buffer | undefined> {
    const stored = await this.read(name);
    return (stored && isFile(stored) ? stored : await this.files.readCopy(this.owner, name))?.content;
  }

  /**
   * Makes the project's version of a file count again, or of all that is in a folder. What was stored is kept as a
   * copy. Given a copy's name, it deletes that copy. Returns false if there is no such name.
   */
  async reset(name: string): Promise<boolean> {
    const inside = ({ path }: Entry): boolean => path === name || path.startsWith(`${name}/`);
    const removed = await this.change(
      "reset",
      (entries) => new Map(entries.filter(inside).map(({ path }) => [path, undefined])),
    );
    return removed || this.files.deleteCopy(this.owner, name);
  }

  /** Makes a copy the stored version of its file. Returns false if there is no such copy. */
  async restore(name: string): Promise<boolean> {
    const path = (await this.files.listCopies(this.owner)).find((copy) => copy.name === name)?.path;
    const copy = await this.files.readCopy(this.owner, name);
    if (path && copy) await this.replace(path, copy.content);
    return copy !== undefined;
  }

  /** Stores a file, and keeps what was stored as a copy. Rejects with an `OperatorError` past a limit. */
  async replace(path: string, content: Buffer): Promise<void> {
    if (!mayBeStored(path) || Buffer.byteLength(path) > FILE_LIMITS.pathBytes)
      throw new OperatorError(`${path} is not a path that can be stored.`);
    if (content.length > FILE_LIMITS.fileBytes) throw new OperatorError(PAST_LIMIT.file(path));
    await this.change("replaced", (entries) => {
      const kind =
        entries.find((entry) => entry.path === path)?.kind === "executable" ? "executable" : "file";
      return new Map([[path, fileOf(content, kind)]]);
    });
  }

  private async read(path: string): Promise<Storable | undefined> {
    const versions = new Map<string, Storable>();
    for (const name of [path, ...COMPANIONS.map((ending) => path + ending)]) {
      const row = await this.files.read(this.owner, name);
      if (row) versions.set(name, row);
    }
    foldJournals(versions, () => ABSENT.content);
    return versions.get(path);
  }

  /** It tries again for as long as a server stores something first. Returns false if there was nothing to change. */
  private async change(
    reason: CopyRow["reason"],
    changesOf: (entries: Entry[]) => Changes,
  ): Promise<boolean> {
    const { files, owner } = this;
    for (;;) {
      const { version, entries } = await files.list(owner);
      const changes = changesOf(entries);
      if (changes.size === 0) return false;
      const facts = new Map(entries.map((entry) => [entry.path, entry]));
      const { refusal } = whatFits(facts, changes, Number.POSITIVE_INFINITY, undefined);
      if (refusal) throw new OperatorError(refusal);
      const before = new Map<string, Storable>();
      for (const path of changes.keys()) before.set(path, (await this.read(path)) ?? ABSENT);
      for (const [path, old] of before)
        if (isFile(old)) await files.keepCopy(owner, { path, reason, version: old });
      const rows = withoutJournals(changes, before);
      if (await files.change(owner, version, rows, weightOf(withChanges(facts, rows)))) return true;
    }
  }
}

/** Lists the players who have files of their own in a program, the latest first. */
export function playersWithFiles(connection: Connection, program: string): ReturnType<Files["players"]> {
  return new Files(connection).players(program);
}
