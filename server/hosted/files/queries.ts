// The lasting files of hosted programs. The database is the referee: of two changes at once, one is refused.
import { sql } from "kysely";
import { newToken } from "../../runtime/tokens.ts";
import type { Connection } from "../../store/connection.ts";
import type { Db } from "../../store/tables.ts";
import type { FileRow, FolderRow } from "./tables.ts";

export type Owner = Pick<FolderRow, "player" | "program">;
export type FileFacts = Pick<FileRow, "kind" | "size" | "digest">;
export type StoredFile = FileFacts & { content: Buffer };

/** The version of a folder in which nothing has been stored. */
export const NO_VERSION = "";

export class Files {
  constructor(private readonly connection: Connection) {}

  async versionOf({ player, program }: Owner): Promise<string> {
    const row = await this.connection.run((db) =>
      db
        .selectFrom("folders")
        .select("version")
        .where("player", "=", player)
        .where("program", "=", program)
        .executeTakeFirst(),
    );
    return row?.version ?? NO_VERSION;
  }

  /** The entries may be newer than the version, and then a change that is based on it is refused. */
  async list(owner: Owner): Promise<{ version: string; entries: (FileFacts & { path: string })[] }> {
    const version = await this.versionOf(owner);
    const entries = await this.connection.run((db) =>
      db
        .selectFrom("files")
        .select(["path", "kind", "size", "digest"])
        .where("player", "=", owner.player)
        .where("program", "=", owner.program)
        .execute(),
    );
    return { version, entries };
  }

  async read({ player, program }: Owner, path: string): Promise<StoredFile | undefined> {
    const row = await this.connection.run((db) =>
      db
        .selectFrom("files")
        .select(["kind", "size", "digest", "content"])
        .where("player", "=", player)
        .where("program", "=", program)
        .where("path", "=", path)
        .executeTakeFirst(),
    );
    return row && { ...row, content: Buffer.from(row.content, "base64") };
  }

  /**
   * Makes all the changes or none. A path with no file loses its row. Returns the new version, or undefined if
   * the folder is no longer at `base`. The changes of a forgotten player are dropped, as if they had been stored.
   */
  async change(
    owner: Owner,
    base: string,
    changes: Map<string, StoredFile | undefined>,
    bytes: number,
  ): Promise<string | undefined> {
    const folder = { ...owner, version: newToken(), bytes, saved_at: this.connection.clock.now() };
    const refused = await this.connection.transactionAbout([owner.player], async (transaction) => {
      if (!(await advance(transaction, folder, base))) return true;
      for (const [path, file] of changes) await writeFile(transaction, owner, path, file);
      return false;
    });
    return refused ? undefined : folder.version;
  }

  /** Of all players together. */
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
}

async function advance(db: Db, folder: FolderRow, base: string): Promise<boolean> {
  const written = await (base === NO_VERSION
    ? db
        .insertInto("folders")
        .values(folder)
        .onConflict((conflict) => conflict.doNothing())
        .returning("version")
        .execute()
    : db
        .updateTable("folders")
        .set(folder)
        .where("player", "=", folder.player)
        .where("program", "=", folder.program)
        .where("version", "=", base)
        .returning("version")
        .execute());
  return written.length > 0;
}

async function writeFile(db: Db, owner: Owner, path: string, file: StoredFile | undefined): Promise<void> {
  await db
    .deleteFrom("files")
    .where("player", "=", owner.player)
    .where("program", "=", owner.program)
    .where("path", "=", path)
    .execute();
  if (!file) return;
  const { kind, size, digest, content } = file;
  await db
    .insertInto("files")
    .values({ ...owner, path, kind, size, digest, content: content.toString("base64") })
    .execute();
}
