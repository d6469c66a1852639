// Moves an SQLite database out of the reach of hosted programs, with all that is in its write-ahead log.
import { existsSync } from "node:fs";
import { chmod, copyFile, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import { chooseShelter, pathIn, readNote, shelteredFiles, writeNote } from "../config/database-place.ts";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { type Platform, platformOf } from "../config/platform.ts";
import { liesIn, realPathOf } from "../config/real-path.ts";
import type { SqliteSetting } from "../config/settings.ts";
import type { Log } from "../runtime/log.ts";
import { damaged, isTermcades, refuseNewer } from "./migrate.ts";
import { SqliteEngine } from "./sqlite.ts";
import { TABLES } from "./tables.ts";

export interface Surroundings {
  env: NodeJS.ProcessEnv;
  platform: Platform | undefined;
  /** Programs can reach all that is in these folders. */
  reachable: string[];
  log: Log;
}

/** Returns the setting with a path that no program can reach. Rejects with an `OperatorError` if there is none. */
export async function shelter(
  setting: SqliteSetting,
  { env, platform, reachable, log }: Surroundings,
): Promise<SqliteSetting> {
  const { named } = setting;
  const isSafe = (path: string): boolean => !reachable.some((folder) => liesIn(path, folder));
  const sheltered = shelteredFiles(named, env);
  const found = sheltered.find(isSafe) ?? sheltered[0];
  if (!found && isSafe(named)) return setting;

  const source = realPathOf(found ?? named);
  // Even in a container that is only used for development, data must not leave a volume.
  const where = existsSync(source) ? platformOf(env, undefined) : platform;
  const path =
    found && isSafe(found) ? pathIn(dirname(found), named) : chooseShelter(named, env, where, isSafe);
  const note = readNote(named);
  if (existsSync(source) && source !== realPathOf(path)) await move(source, path, setting);
  else if (!found && note)
    log.warn(
      `This folder's database was ${note.to}, which is gone or is another folder's. A new one is made.`,
    );
  if (found && existsSync(named)) log.warn(`${named} is not used, since this folder has a database already.`);
  writeNote(named, path);
  log.info(`The database is kept out of the programs' reach, at ${path}`);
  return { ...setting, path };
}

/** The old file is removed only once the new one is whole and on the disk. */
async function move(from: string, to: string, { variable }: SqliteSetting): Promise<void> {
  try {
    await mergeLog(from, variable);
    await copyFile(from, `${to}.new`);
    await chmod(`${to}.new`, 0o600);
    await flush(`${to}.new`);
    await rename(`${to}.new`, to);
    await flush(dirname(to));
    await Promise.all(["", "-wal", "-shm"].map((ending) => rm(from + ending, { force: true })));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error))) throw damaged(error);
    const cause = codeOf(error).startsWith("SQLITE_BUSY") ? "a server is using it" : messageOf(error);
    throw new OperatorError(`The database ${from} must be moved to ${to}, and cannot be: ${cause}.`);
  }
}

/** Leaves the whole database in its one file. SQLite refuses that while any other process has it open. */
async function mergeLog(path: string, variable: string): Promise<void> {
  const engine = new SqliteEngine({ path, variable });
  try {
    const tables = await engine.db.introspection.getTables({ withInternalKyselyTables: true });
    await refuseNewer(engine.db);
    const isOurs = await isTermcades(engine.db);
    const foreign = tables.find(({ name }) => !isOurs || !(name in TABLES || name.startsWith("kysely_")));
    // To move it would take that table away from its program.
    if (foreign)
      throw new OperatorError(
        `${variable} names ${path}, which has another program's table, ${foreign.name}. Nothing was changed. ` +
          "Give Termcade a database of its own in TERMCADE_DATABASE_URL.",
      );
    await sql`pragma journal_mode = delete`.execute(engine.db);
  } finally {
    await engine.close();
  }
}

async function flush(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}
