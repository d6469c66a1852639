// The two database engines, for tests that run on both.
import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, expect } from "vitest";
import { Postgres, QUICK, query } from "./postgres.ts";
import { programs, reservedPort, shared, tempDatabase } from "./system.ts";

/** A PostgreSQL for tests that stop or configure it. Call it in a `describe`. Returns a function that gives it. */
export function usePostgres() {
  let postgres;
  beforeAll(async () => {
    postgres = new Postgres(programs.postgresql, await reservedPort());
    await postgres.start(...QUICK);
  });
  afterAll(() => postgres.remove());
  return () => postgres;
}

/** Call it in a `describe`. Returns a function that gives the URL of a new, empty database. */
export function useEngine(engine) {
  if (engine === "SQLite") return async () => tempDatabase();
  const names = [];
  afterAll(async () => {
    for (const name of names)
      await query(await shared("postgres"), `drop database if exists ${name} (force)`);
  });
  return async () => {
    const url = await shared("postgres");
    const name = `test_${randomBytes(6).toString("hex")}`;
    names.push(name);
    await query(url, `create database ${name}`);
    return url.replace(/postgres$/, name);
  };
}

/** Waits until so many servers can hear each other. */
export function listening(url, count) {
  const listeners =
    "select 1 from pg_stat_activity where datname = current_database() and query like 'LISTEN%' and state = 'idle'";
  return expect.poll(() => query(url, listeners)).toHaveLength(count);
}

export const ENGINES = programs.postgresql ? ["SQLite", "PostgreSQL"] : ["SQLite"];
