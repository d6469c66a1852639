// The lasting files of hosted programs. The database is the referee: of two changes at once, one is refused.
import { type RawBuilder, sql } from "kysely";
import { newToken } from "../../runtime/tokens.ts";
import type { Connection } from "../../store/connection.ts";
import { insertNew, upsert } from "../../store/inserts.ts";
import type { Db } from "../../store/tables.ts";
import { FILE_LIMITS } from "../limits.ts";
import { type Changes, ROW_BYTES } from "./quota.ts";
import type { CopyRow, FileRow, FolderRow } from "./tables.ts";
import { fileOf, type Storable, type Version } from "./versions.ts";

export type Owner = Pick<FolderRow, "player" | "program">;
export type Entry = Pick<FileRow, "path" | "kind" | "size" | "digest">;
export type CopyEntry = Omit<CopyRow, keyof Owner | "content">;

export interface FolderState {
  version: string;
  savedAt: number;
}

export interface NewCopy {
  path: string;
  reason: CopyRow["reason"];
  version: Version;
  /** A copy replaces an earlier one with the same id. By default the content gives the id. */
  id?: string;
}

/** The player of the files that all visitors share. */
export const EVERYONE = "";
/** The version of a folder in which nothing has been stored. */
export const NO_VERSION = "";
export const COPY_ID_LENGTH = 6;

export function nameOfCopy({ path, reason, version, id }: NewCopy): string {
  return `${path}.${reason}-${id ?? version.digest.slice(0, COPY_ID_LENGTH)}`;
}

export class Files {
  constructor(private readonly connection: Connection) {}

  async stateOf(owner: Owner): Promise<FolderState> {
    const row = await this.connection.run((db) =>
      db.selectFrom("folders").select(["version", "saved_at as savedAt"]).where(of(owner)).executeTakeFirst(),
    );
    return row ?? { version: NO_VERSION, savedAt: 0 };
  }

  /** The entries may be newer than the version, and then a change that is based on it is refused. */
  async list(owner: Owner): Promise<FolderState & { entries: Entry[] }> {
    const state = await this.stateOf(owner);
    const entries = await this.connection.run((db) =>
      db.selectFrom("files").select(["path", "kind", "size", "digest"]).where(of(owner)).execute(),
    );
    return { ...state, entries };
  }

  async read(owner: Owner, path: string): Promise<Storable | undefined> {
    const row = await this.connection.run((db) =>
      db
        .selectFrom("files")
        .select(["kind", "size", "digest", "content"])
        .where(of(owner))
        .where("path", "=", path)
        .executeTakeFirst(),
    );
    return row && { ...row, content: Buffer.from(row.content, "base64") };
  }

  /**
   * Makes all the changes or none. A path with no file loses its row. Gives the new state, or undefined if the folder
   * is no longer at `base`. The changes of a forgotten player are dropped, as if they had been stored.
   */
  async change(
    owner: Owner,
    base: string,
    changes: Changes,
    bytes: number,
    writer = "",
  ): Promise<FolderState | undefined> {
    const folder = { ...owner, version: writer + newToken(), bytes, saved_at: this.connection.clock.now() };
    const refused = await this.connection.transactionAbout([owner.player], async (transaction) => {
      if (!(await advance(transaction, folder, base))) return true;
      for (const [path, file] of changes) await writeFile(transaction, owner, path, file);
      return false;
    });
    return refused ? undefined : { version: folder.version, savedAt: folder.saved_at };
  }

  /** Gives what a program's files count towards its limit, for all players together. */
  async bytesOf(program: string): Promise<number> {
    const { bytes } = await this.connection.run((db) =>
      db
        .selectFrom("folders")
        .select(sql<number>`cast(coalesce(sum(bytes), 0) as bigint)`.as("bytes"))
        .where("program", "=", program)
        .executeTakeFirstOrThrow(),
    );
    return bytes;
  }

  /** Lists those who have files of their own, the latest first. */
  players(program: string): Promise<{ player: string; bytes: number; savedAt: number }[]> {
    return this.connection.run((db) =>
      db
        .selectFrom("folders")
        .select(["player", "bytes", "saved_at as savedAt"])
        .where("program", "=", program)
        .where("player", "<>", EVERYONE)
        .orderBy("saved_at", "desc")
        .execute(),
    );
  }

  /** Stores a copy. Past the limit on a program's copies, the oldest make room. */
  async keepCopy(owner: Owner, copy: NewCopy): Promise<void> {
    const { path, reason, version } = copy;
    const facts = { size: version.size, digest: version.digest, saved_at: this.connection.clock.now() };
    const content = version.content.toString("base64");
    const row = { ...owner, name: nameOfCopy(copy), path, reason, ...facts, content };
    await this.connection.transactionAbout([owner.player], async (transaction) => {
      if (reason === "project") await insertNew(transaction, "file_copies", [row]).execute();
      else await upsert(transaction, "file_copies", ["player", "program", "name"], [row]).execute();
      // A reset needs the project's version, so that is the last to go.
      await sql`delete from file_copies where program = ${owner.program} and (player, name) in (
        select player, name from (
          select player, name, sum(size + ${sql.lit(ROW_BYTES)})
            over (order by reason = 'project' desc, saved_at desc, player, name) as total
          from file_copies where program = ${owner.program}
        ) newest where total > ${FILE_LIMITS.copyBytes})`.execute(transaction);
    });
  }

  /** Lists the copies, the oldest first. */
  listCopies(owner: Owner): Promise<CopyEntry[]> {
    return this.connection.run((db) =>
      db
        .selectFrom("file_copies")
        .select(["name", "path", "reason", "size", "digest", "saved_at"])
        .where(of(owner))
        .orderBy("saved_at")
        .execute(),
    );
  }

  async readCopy(owner: Owner, name: string): Promise<Storable | undefined> {
    const row = await this.connection.run((db) =>
      db
        .selectFrom("file_copies")
        .select("content")
        .where(of(owner))
        .where("name", "=", name)
        .executeTakeFirst(),
    );
    return row && fileOf(Buffer.from(row.content, "base64"));
  }

  /** Returns false if there is no such copy. */
  async deleteCopy(owner: Owner, name: string): Promise<boolean> {
    const deleted = await this.connection.run((db) =>
      db.deleteFrom("file_copies").where(of(owner)).where("name", "=", name).returning("name").execute(),
    );
    return deleted.length > 0;
  }
}

function of({ player, program }: Owner): RawBuilder<boolean> {
  return sql`player = ${player} and program = ${program}`;
}

/** Gives a folder its new version. Returns false if it is no longer at `base`. */
async function advance(db: Db, folder: FolderRow, base: string): Promise<boolean> {
  const written = await (base === NO_VERSION
    ? insertNew(db, "folders", [folder]).returning("version").execute()
    : db
        .updateTable("folders")
        .set(folder)
        .where(of(folder))
        .where("version", "=", base)
        .returning("version")
        .execute());
  return written.length > 0;
}

async function writeFile(db: Db, owner: Owner, path: string, file: Storable | undefined): Promise<void> {
  await db.deleteFrom("files").where(of(owner)).where("path", "=", path).execute();
  if (!file) return;
  const { kind, size, digest, content } = file;
  await db
    .insertInto("files")
    .values({ ...owner, path, kind, size, digest, content: content.toString("base64") })
    .execute();
}
