// The two database engines, for tests that run on both.
import { afterAll, beforeAll, expect } from "vitest";
import { Postgres, query } from "./postgres.ts";
import { programs, reservedPort, tempDatabase } from "./system.ts";

/** Call it in a `describe`. Returns a function that gives the running PostgreSQL. */
export function usePostgres() {
  let postgres;
  beforeAll(async () => {
    postgres = new Postgres(programs.postgresql, await reservedPort());
    await postgres.start();
  });
  afterAll(() => postgres.remove());
  return () => postgres;
}

/** Call it in a `describe`. Returns a function that gives the URL of a new, empty database. */
export function useEngine(engine) {
  if (engine === "SQLite") return async () => tempDatabase();
  const postgres = usePostgres();
  return () => postgres().newDatabase();
}

/** Waits until so many servers can hear each other. */
export function listening(url, count) {
  const listeners =
    "select 1 from pg_stat_activity where datname = current_database() and query like 'LISTEN%' and state = 'idle'";
  return expect.poll(() => query(url, listeners)).toHaveLength(count);
}

export const ENGINES = programs.postgresql ? ["SQLite", "PostgreSQL"] : ["SQLite"];
