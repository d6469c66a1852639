// The PostgreSQL engine. Nothing is asked for as a connection opens, and no lock outlives its transaction,
// because a pooler such as PgBouncer refuses the first and would hand the second to somebody else.
import { Kysely, PostgresAdapter, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { LIMITS } from "../config/limits.ts";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import type { DatabaseSetting } from "../config/settings.ts";
import { within } from "../runtime/clock.ts";
import { Outage } from "../runtime/outage.ts";
import { damaged, migrate } from "./migrate.ts";
import type { Db, Engine, Fault } from "./tables.ts";

export type PostgresSetting = Extract<DatabaseSetting, { engine: "postgres" }>;

/** PostgreSQL itself cancels a query that takes too long, and has this long to say so. */
const ANSWER_MS = 500;
/** The number that Kysely's migrator locks, and so every earlier release does. */
const SCHEMA_LOCK = "3853314791062309107";
/** With the relay's two, three dynos fit the 20 connections of Heroku's smallest plan. */
const CONNECTIONS = 4;
const MIGRATION_MS = 20_000;
/** Node's network errors, then SQLSTATE's lost connection, read-only, deadlock, resources, locks and shutdown. */
const PASSING_CODES =
  /^(?:ECONN|ETIMEDOUT|EHOST|ENET|ENOTFOUND|ENOENT|EAI_AGAIN|EPIPE|08|25006|25P03|40|53|55P03|57)/;
/** node-postgres reports these with a message and no code. */
const LOST_CONNECTION =
  /^(?:Connection terminated|timeout exceeded when trying to connect|Client .* not queryable)/;
/** Once the server runs, these are waited out too: a lost privilege or table, a disk error, corrupt data. */
const BROKEN_CODES = /^(?:42501|42P01|58|XX|ERR_SSL)/;
/** A value that does not fit, a constraint, or a row that is too large. */
const REJECTED_CODES = /^(?:22|23|54)/;
/** A table or column that is missing or already there, or corrupt data. */
const DAMAGE_CODES = /^(?:42P01|42703|42P07|XX)/;
/** PgBouncer gives every error the code of a lost connection. These will not pass. */
const POOLER_REFUSAL =
  /authentication failed|no such (?:database|user)|unsupported startup parameter|SSL required/i;

export function openPostgres(setting: PostgresSetting): Engine {
  const pool = createPool(setting, CONNECTIONS);
  /** The connections that were made since the last outage. */
  let fresh = new WeakSet<pg.PoolClient>();
  const configured = new WeakSet<pg.PoolClient>();
  pool.on("connect", (client) => fresh.add(client));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    if (!fresh.has(client)) {
      client.release(true);
      return connect();
    }
    const guarded = withDeadline(client, LIMITS.queryMs);
    if (configured.has(client)) return guarded;
    // A dyno that vanishes in mid-transaction must not keep its locks.
    const timeouts = `set statement_timeout = ${LIMITS.queryMs}; set idle_in_transaction_session_timeout = ${MIGRATION_MS}`;
    await guarded.query(timeouts, []).catch((error: unknown) => {
      client.release(true);
      throw error;
    });
    configured.add(client);
    return guarded;
  }

  const source = {
    connect: () => connect().catch((error: unknown) => Promise.reject(new Outage(messageOf(error)))),
    // The pool is ended by `close`.
    end: async () => {},
  };
  return {
    db: new Kysely({ dialect: new PostgresDialect({ pool: source }) }),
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
  try {
    await inOwnTransaction(setting, MIGRATION_MS, async (db) => {
      await claimSchema(db, setting);
      await migrate(db);
    });
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (isPassing(error) && !POOLER_REFUSAL.test(messageOf(error))) throw new Outage(messageOf(error));
    if (DAMAGE_CODES.test(codeOf(error))) throw damaged(error);
    const hint = /does not support SSL/.test(messageOf(error)) ? " Add ?sslmode=disable to do without." : "";
    throw new OperatorError(`${setting.variable} does not work: ${messageOf(error)}.${hint}`);
  }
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

export function createPool({ url, tls }: PostgresSetting, max: number, extra: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: withLibpqMeaning(url),
    max,
    // Heroku's certificates are not in Node's trust store. An `sslmode` in the URL decides instead.
    ...(tls ? { ssl: { rejectUnauthorized: false } } : {}),
    connectionTimeoutMillis: LIMITS.queryMs,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    types: {
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
    },
    ...extra,
  });
  // A lost connection fails its query, which is where it is handled. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** To libpq, `require` encrypts and checks no certificate. Left to itself, node-postgres would check. */
function withLibpqMeaning(url: string): string {
  const asked = new URL(url).searchParams;
  const mode = asked.get("sslmode");
  const differs =
    mode === "require" || mode === "prefer" || (mode === "verify-ca" && asked.has("sslrootcert"));
  return differs ? `${url}&uselibpqcompat=true` : url;
}

/** Runs `work` in one transaction on a connection of its own. No statement or pause may take longer than `ms`. */
export async function inOwnTransaction<Result>(
  setting: PostgresSetting,
  ms: number,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  const pool = createPool(setting, 1);
  let client: pg.PoolClient | undefined;
  try {
    client = await pool.connect();
    const held = { ...withDeadline(client, ms), release() {} };
    const dialect = new PostgresDialect({ pool: { connect: async () => held, end: async () => {} } });
    dialect.createAdapter = () => new InTransactionAdapter();
    const db: Db = new Kysely({ dialect });
    await sql`begin`.execute(db);
    for (const timeout of ["statement_timeout", "idle_in_transaction_session_timeout"])
      await sql.raw(`set local ${timeout} = ${ms}`).execute(db);
    const result = await work(db);
    await sql`commit`.execute(db);
    return result;
  } finally {
    // Closing it rolls back whatever was not committed.
    client?.release(true);
    await within(LIMITS.queryMs, pool.end());
  }
}

/** Waits until nobody else is changing the tables, and refuses a database that cannot hold them. */
export async function claimSchema(db: Db, { variable }: PostgresSetting): Promise<void> {
  await sql.raw(`select pg_advisory_xact_lock(${SCHEMA_LOCK})`).execute(db);
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII passes any bytes through, so it serves too.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new OperatorError(
    `${variable} names a database in the encoding ${encoding}, which cannot hold every player's name. ` +
      "Nothing was changed. Make one with createdb --encoding=UTF8 --template=template0, and move any data to it " +
      "with termcade backup and termcade restore.",
  );
}

/** Keeps Kysely's migrator from opening a transaction and taking a lock of its own. */
class InTransactionAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(): Promise<void> {}

  override async releaseMigrationLock(): Promise<void> {}
}

/**
 * For a network that swallows even the news that a query was cancelled. node-postgres's own timeout hands
 * such a connection back to the pool. This one throws it away.
 */
function withDeadline(client: pg.PoolClient, ms: number): PostgresPoolClient {
  let hung = false;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    const result = hung ? undefined : await within(ms + ANSWER_MS, client.query(text, parameters));
    if (result) return result;
    hung = true;
    throw new Outage(`No answer to a query in ${ms} ms`);
  }
  return { query, release: () => client.release(hung) } as unknown as PostgresPoolClient;
}
