// The thread that owns the SQLite file. libsql's calls block, and a checkpoint of the write-ahead log
// can take 150 ms, which on the main thread would stall every player's echo.

import { parentPort, workerData } from "node:worker_threads";
import type Database from "libsql";
import { LRUCache } from "lru-cache";
import { codeOf, messageOf } from "../config/operator-error.ts";

export type Request = { sql: string; parameters: readonly unknown[] } | "close";
export type Reply = { rows: unknown[]; changes?: number } | { error: string; code: string };

/** Batches of different sizes are different statements. */
const CACHED_STATEMENTS = 300;

const libsql = await import("libsql").catch((error: unknown) => {
  throw Object.assign(new Error(messageOf(error).split("\n")[0]), { code: "SQLITE_NOT_INSTALLED" });
});
const file = new libsql.default(workerData);
const statements = new LRUCache<string, Database.Statement<unknown[]>>({ max: CACHED_STATEMENTS });

function execute(sql: string, parameters: readonly unknown[]): Reply {
  const statement = statements.get(sql) ?? file.prepare(sql);
  statements.set(sql, statement);
  return statement.reader
    ? { rows: statement.all(parameters) }
    : { rows: [], changes: statement.run(parameters).changes };
}

parentPort?.on("message", (request: Request) => {
  if (request === "close") {
    file.close();
    return parentPort?.close();
  }
  try {
    parentPort?.postMessage(execute(request.sql, request.parameters));
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error), code: codeOf(error) } satisfies Reply);
  }
});
