// The two database engines, for tests that run on both. Each `use` function is called in a `describe`.
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { readDatabaseSetting } from "../../server/config/settings.ts";
import { openEngine } from "../../server/store/store.ts";
import { COLUMNS } from "../../server/store/tables.ts";
import { Postgres, QUICK, query } from "./postgres.ts";
import { storeOn } from "./stores.ts";
import { programs, reservedPort, shared, tempDatabase } from "./system.ts";

export const ENGINES = programs.postgresql ? ["SQLite", "PostgreSQL"] : ["SQLite"];

/** Returns a function that gives a PostgreSQL of the tests' own. It is costly, and for tests that stop or configure it. */
export function usePostgres() {
  let postgres;
  beforeAll(async () => {
    postgres = new Postgres(programs.postgresql, await reservedPort());
    await postgres.start(...QUICK);
  });
  afterAll(() => postgres.remove());
  return () => postgres;
}

/** Returns a function that gives the URL of a new database, which has no tables yet. */
export function useEngine(engine) {
  if (engine === "SQLite") return async () => tempDatabase();
  const names = [];
  afterAll(async () => {
    for (const name of names)
      await query(await shared("postgres"), `drop database if exists ${name} (force)`);
  });
  return async (options = "") => {
    const url = await shared("postgres");
    const name = `test_${randomBytes(6).toString("hex")}`;
    names.push(name);
    await query(url, `create database ${name} ${options}`);
    return url.replace(/postgres$/, name);
  };
}

/**
 * Gives the tests one database, whose rows are deleted before each. That is much cheaper than `useEngine`, and suits
 * any test that leaves the tables themselves alone. Each call of `openStore` gives a new store, as another server has,
 * on a connection that an earlier test may have used.
 */
export function useDatabase(engine) {
  const newDatabase = engine === "SQLite" ? useLastingFile() : useEngine(engine);
  const connected = [];
  let inUse = 0;

  async function connect(index) {
    if (!connected[index]) {
      connected[index] = await openEngine(readDatabaseSetting({ DATABASE_URL: database.url }));
      await connected[index].prepare();
    }
    return connected[index];
  }

  const database = {
    url: "",
    async openStore() {
      const kept = await connect(inUse++);
      return storeOn(Object.assign(Object.create(kept), { async prepare() {}, async close() {} }));
    },
  };
  beforeAll(async () => {
    database.url = await newDatabase();
  });
  beforeEach(async () => {
    inUse = 0;
    const { db } = await connect(0);
    for (const table of Object.keys(COLUMNS)) await sql`delete from ${sql.table(table)}`.execute(db);
  });
  afterAll(() => Promise.all(connected.map((each) => each.close())));
  return database;
}

function useLastingFile() {
  let folder;
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return async () => {
    folder = mkdtempSync(join(tmpdir(), "termcade-"));
    return `file:${join(folder, "termcade.db")}`;
  };
}

/** Waits until so many servers can hear each other. */
export function listening(url, count) {
  const listeners =
    "select 1 from pg_stat_activity where datname = current_database() and query like 'LISTEN%' and state = 'idle'";
  // Each question opens a connection, and a server may take seconds to listen again.
  return expect.poll(() => query(url, listeners), { interval: 150 }).toHaveLength(count);
}
