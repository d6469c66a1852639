// The PostgreSQL engine.
import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { LIMITS } from "../config/limits.ts";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import type { DatabaseSetting } from "../config/settings.ts";
import { within } from "../runtime/deadline.ts";
import { Outage } from "../runtime/outage.ts";
import { damaged, migrate } from "./migrations.ts";
import type { Db, Engine, Fault } from "./tables.ts";

export type PostgresSetting = Extract<DatabaseSetting, { engine: "postgres" }>;

/** With the relay's two, three dynos fit the 20 connections of Heroku's smallest plan. */
const CONNECTIONS = 4;
const MIGRATION_MS = 20_000;
/** PostgreSQL itself cancels a query that takes too long, and has this long to say so. */
const ANSWER_MS = 500;
/** Node's network errors, then SQLSTATE's lost connection, read-only, deadlock, resources, locks and shutdown. */
const PASSING_CODES =
  /^(?:ECONN|ETIMEDOUT|EHOST|ENET|ENOTFOUND|ENOENT|EAI_AGAIN|EPIPE|08|25006|25P03|40|53|55P03|57)/;
/** What node-postgres says, with no code. */
const LOST_CONNECTION =
  /^(?:Connection terminated|timeout exceeded when trying to connect|Client .* not queryable)/;
/** Once the server runs, these are waited out too: a lost privilege or table, a disk error, corrupt data. */
const BROKEN_CODES = /^(?:42501|42P01|58|XX|ERR_SSL)/;
/** A value that does not fit, a constraint, or a row that is too large. */
const REJECTED_CODES = /^(?:22|23|54)/;
/** A table or column that is missing or already there, or corrupt data. */
const DAMAGE_CODES = /^(?:42P01|42703|42P07|XX)/;

export function createPool({ url, tls }: PostgresSetting, max: number, extra: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    ...extra,
    connectionString: url,
    max,
    // Heroku's certificates are not in Node's trust store. PGSSLMODE, or `sslmode` in the URL, decides instead.
    ...(tls && !process.env.PGSSLMODE ? { ssl: { rejectUnauthorized: false } } : {}),
    connectionTimeoutMillis: LIMITS.queryMs,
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
  const pool = createPool(setting, CONNECTIONS, { statement_timeout: LIMITS.queryMs });
  /** The connections that were made since the last outage. */
  let fresh = new WeakSet<pg.PoolClient>();
  pool.on("connect", (client) => fresh.add(client));

  async function connect(): Promise<pg.PoolClient> {
    const client = await pool.connect().catch((error: unknown) => {
      throw new Outage(messageOf(error));
    });
    if (fresh.has(client)) return client;
    client.release(true);
    return connect();
  }

  return {
    db: kyselyOn(connect, LIMITS.queryMs),
    connections: CONNECTIONS,
    prepare: () => prepare(setting),
    async reconnect() {
      fresh = new WeakSet();
    },
    faultOf,
    close: () => pool.end(),
  };
}

async function prepare(setting: PostgresSetting): Promise<void> {
  const pool = createPool(setting, 1, { statement_timeout: MIGRATION_MS });
  const db = kyselyOn(() => pool.connect(), MIGRATION_MS);
  try {
    await refuseUnfitEncoding(db);
    await migrate(db);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (isPassing(error)) throw new Outage(messageOf(error));
    if (DAMAGE_CODES.test(codeOf(error))) throw damaged(error);
    const hint = /does not support SSL/.test(messageOf(error)) ? " Add ?sslmode=disable to do without." : "";
    throw new OperatorError(`DATABASE_URL does not work: ${messageOf(error)}.${hint}`);
  } finally {
    await within(LIMITS.queryMs, pool.end());
  }
}

/** SQL_ASCII passes any bytes through, so it serves too. */
async function refuseUnfitEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new OperatorError(
    `DATABASE_URL names a database in the encoding ${encoding}, which cannot hold every player's name. ` +
      "Nothing was changed. Make one with createdb --encoding=UTF8 --template=template0, and copy any data to it with pg_dump.",
  );
}

function isPassing(error: unknown): boolean {
  return (
    error instanceof Outage || PASSING_CODES.test(codeOf(error)) || LOST_CONNECTION.test(messageOf(error))
  );
}

function faultOf(error: unknown): Fault {
  const code = codeOf(error);
  if (isPassing(error) || BROKEN_CODES.test(code)) return "outage";
  return REJECTED_CODES.test(code) ? "rejected" : "bug";
}

function kyselyOn(connect: () => Promise<pg.PoolClient>, queryMs: number): Db {
  // The pool is ended by its owner.
  const pool = {
    connect: async () => withDeadline(await connect(), queryMs + ANSWER_MS),
    end: async () => {},
  };
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/**
 * For a network that swallows even the news that a query was cancelled. node-postgres's own timeout hands
 * such a connection back to the pool. This one throws it away.
 */
function withDeadline(client: pg.PoolClient, ms: number): PostgresPoolClient {
  let hung = false;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    const result = hung ? undefined : await within(ms, client.query(text, parameters));
    if (result) return result;
    hung = true;
    throw new Outage(`No answer to a query in ${ms} ms`);
  }
  return { query, release: () => client.release(hung) } as unknown as PostgresPoolClient;
}
