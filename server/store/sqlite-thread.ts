// The thread that owns the SQLite file. libsql's calls block, and a checkpoint of the write-ahead log
// can take 150 ms, which on the main thread would stall every player's echo.

import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "../config/operator-error.ts";
import { type Result, SqliteFile } from "./sqlite-file.ts";

export type Request = { sql: string; parameters: readonly unknown[] } | "close";
export type Reply = Result | { error: string; code: string };

const libsql = await import("libsql").catch((error: unknown) => {
  throw Object.assign(new Error(messageOf(error).split("\n")[0]), { code: "SQLITE_NOT_INSTALLED" });
});
const file = new SqliteFile(workerData, libsql.default);

parentPort?.on("message", (request: Request) => {
  if (request === "close") {
    file.close();
    return parentPort?.close();
  }
  try {
    parentPort?.postMessage(file.execute(request.sql, request.parameters));
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error), code: codeOf(error) } satisfies Reply);
  }
});
