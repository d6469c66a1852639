// Kysely's way to the SQLite thread. It is one connection: its callers take turns.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from "kysely";
import { codeOf } from "../config/operator-error.ts";
import { packagePath } from "../config/package-files.ts";
import type { Reply, Request } from "./sqlite-thread.ts";

export class ThreadDriver implements Driver, DatabaseConnection {
  private readonly thread: Worker;
  private readonly exited: Promise<unknown>;
  /** Replies come in the order of the requests. */
  private readonly awaiting: ((reply: Reply) => void)[] = [];
  private failure: Reply | undefined;

  constructor(path: string) {
    this.thread = new Worker(packagePath("dist/sqlite-thread.js"), { workerData: path, execArgv: [] });
    this.thread.on("message", (reply: Reply) => this.awaiting.shift()?.(reply));
    this.exited = once(this.thread, "exit")
      .catch((error: Error) => error)
      .then((end) => {
        this.failure = {
          error: end instanceof Error ? end.message : "it is closed",
          code: codeOf(end) === "SQLITE_NOT_INSTALLED" ? codeOf(end) : "SQLITE_CANTOPEN",
        };
        for (const answer of this.awaiting.splice(0)) answer(this.failure);
      });
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const odd = parameters.find((value) => value !== null && !["string", "number"].includes(typeof value));
    // libsql aborts the whole process over some other types.
    if (odd !== undefined)
      throw errorOf({ error: `A ${typeof odd} cannot be stored`, code: "SQLITE_MISMATCH" });
    this.thread.postMessage({ sql, parameters } satisfies Request);
    const reply = this.failure ?? (await new Promise<Reply>((resolve) => this.awaiting.push(resolve)));
    if ("error" in reply) throw errorOf(reply);
    return { rows: reply.rows as Row[], numAffectedRows: BigInt(reply.changes ?? 0) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  async releaseConnection(): Promise<void> {}

  beginTransaction(): Promise<void> {
    return this.run("begin immediate");
  }

  commitTransaction(): Promise<void> {
    return this.run("commit");
  }

  /** After some errors SQLite has rolled back by itself. */
  rollbackTransaction(): Promise<void> {
    return this.run("rollback").catch(() => {});
  }

  async destroy(): Promise<void> {
    this.thread.postMessage("close" satisfies Request);
    await this.exited;
  }
}

function errorOf({ error, code }: { error: string; code: string }): Error {
  return Object.assign(new Error(error), { code });
}
