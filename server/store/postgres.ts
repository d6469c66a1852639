// The PostgreSQL engine.
import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import type { DatabaseSetting } from "../config/settings.ts";
import { within } from "../runtime/deadline.ts";
import { damaged, migrate } from "./migrations.ts";
import type { Engine, Tables } from "./tables.ts";

export type PostgresSetting = Extract<DatabaseSetting, { engine: "postgres" }>;

/** With the relay's two, three dynos fit the 20 connections of Heroku's smallest plan. */
const CONNECTIONS = 4;
/** A database that takes longer than this over one query counts as down. */
const QUERY_MS = 2500;
const MIGRATION_MS = 20_000;
/** Node's network errors, then SQLSTATE's lost connection, exhausted resources and shutdown. */
const OUTAGE_CODES = /^(?:ECONN|ETIMEDOUT|EHOST|ENET|ENOTFOUND|ENOENT|EAI_AGAIN|EPIPE|08|53|57)/;
/** A table or column that is missing or already there, or corrupt data. */
const DAMAGE_CODES = /^(?:42P01|42703|42P07|XX)/;

export function createPool({ url, tls }: PostgresSetting, max: number, extra: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    ...extra,
    connectionString: url,
    max,
    // Heroku's certificates are not in Node's trust store. PGSSLMODE, or `sslmode` in the URL, decides instead.
    ...(tls && !process.env.PGSSLMODE ? { ssl: { rejectUnauthorized: false } } : {}),
    connectionTimeoutMillis: QUERY_MS,
    idleTimeoutMillis: 60_000,
    // A dyno that vanishes in mid-transaction must not keep its locks.
    idle_in_transaction_session_timeout: MIGRATION_MS,
    keepAlive: true,
    types: {
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
    },
  });
  // A lost connection fails its query, which is where it is handled. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

export function openPostgres(setting: PostgresSetting): Engine {
  const pool = createPool(setting, CONNECTIONS);
  const connect = (ms: number): Kysely<Tables> => {
    const impatient = { connect: async () => withDeadline(await pool.connect(), ms), end: () => pool.end() };
    return new Kysely({ dialect: new PostgresDialect({ pool: impatient }) });
  };

  async function prepare(): Promise<void> {
    try {
      await migrate(connect(MIGRATION_MS));
    } catch (error) {
      if (error instanceof OperatorError || isOutage(error)) throw error;
      if (DAMAGE_CODES.test(codeOf(error))) throw damaged(error);
      const hint = /does not support SSL/.test(messageOf(error))
        ? " Add ?sslmode=disable to do without."
        : "";
      throw new OperatorError(`DATABASE_URL does not work: ${messageOf(error)}.${hint}`);
    }
  }

  return { db: connect(QUERY_MS), connections: CONNECTIONS, prepare, isOutage };
}

function isOutage(error: unknown): boolean {
  return OUTAGE_CODES.test(codeOf(error)) || /timeout|terminated|not queryable/i.test(messageOf(error));
}

/** node-postgres's own timeout hands a hung connection back to the pool. This one throws it away. */
function withDeadline(client: pg.PoolClient, ms: number): PostgresPoolClient {
  let hung = false;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    const result = hung ? undefined : await within(ms, client.query(text, parameters));
    if (result) return result;
    hung = true;
    throw new Error(`query timeout after ${ms} ms`);
  }
  return { query, release: () => client.release(hung) } as unknown as PostgresPoolClient;
}
