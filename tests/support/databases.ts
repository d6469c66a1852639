// A database seen from outside, with none of the product's code between it and the test.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { query } from "./postgres.ts";

const SAMPLES = "tests/store/samples";
/** Kysely's own tables, and the messages that are on their way between servers. */
const NOT_STORED_DATA = ["kysely_migration", "kysely_migration_lock", "termcade_relay"];

export const SAMPLE_FORMATS = readdirSync(SAMPLES)
  .flatMap((name) => /^format-(\d+)\.sql$/.exec(name)?.[1] ?? [])
  .map(Number)
  .sort((a, b) => a - b);

function openFile(url) {
  const file = new Database(url.replace("file:", ""));
  file.exec("pragma busy_timeout = 0");
  return file;
}

/** A server in this process cannot end its transaction while SQLite's own wait blocks the thread. */
async function whenFree(work) {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!error.code?.startsWith("SQLITE_BUSY")) throw error;
      await sleep(5);
    }
  }
}

/** Takes an SQLite file's write lock, as another program would. Returns what ends that, after an optional script. */
export async function lockFile(url) {
  const file = openFile(url);
  await whenFree(() => file.exec("begin immediate"));
  return async (script = "") => {
    file.exec(script);
    await whenFree(() => file.exec("commit"));
    file.close();
  };
}

export async function select(url, text) {
  if (url.startsWith("file:")) {
    const file = openFile(url);
    return whenFree(() => file.prepare(text).all()).finally(() => file.close());
  }
  const [{ rows }] = await query(url, `select coalesce(json_agg(found), '[]') as rows from (${text}) found`);
  return rows;
}

export async function execute(url, script) {
  if (url.startsWith("file:")) await (await lockFile(url))(script);
  else await query(url, script);
}

/** Loads the sample of a format into an empty database, and then runs `changes` on it. */
export async function withSample(url, format, changes = "") {
  // Kysely warns if the last migration bears a later time than this machine's clock shows.
  const backdated = `update kysely_migration set "timestamp" = '2000' || substr("timestamp", 5);`;
  await execute(
    url,
    [readFileSync(`${SAMPLES}/format-${format}.sql`, "utf8"), backdated, changes].join("\n"),
  );
  return url;
}

/** Every table that is really there, with its columns. */
export async function columnsIn(url) {
  const found = await select(
    url,
    url.startsWith("file:")
      ? "select m.name as tab, c.name as col from sqlite_master m, pragma_table_info(m.name) c where m.type = 'table'"
      : "select table_name as tab, column_name as col from information_schema.columns where table_schema = 'public'",
  );
  const tables = {};
  for (const { tab, col } of found) if (!NOT_STORED_DATA.includes(tab)) (tables[tab] ??= []).push(col);
  for (const columns of Object.values(tables)) columns.sort((a, b) => a.localeCompare(b));
  return tables;
}

/** Every row of every table, in an order that is the same on both engines. */
export async function everythingIn(url) {
  const tables = {};
  for (const [table, columns] of Object.entries(await columnsIn(url))) {
    const rows = await select(url, `select "${columns.join('", "')}" from "${table}"`);
    tables[table] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return tables;
}
