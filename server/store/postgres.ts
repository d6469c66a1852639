// The PostgreSQL engine.
import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import type pg from "pg";
import { LIMITS } from "../config/limits.ts";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { Outage } from "../runtime/outage.ts";
import { damaged, migrate } from "./migrations.ts";
import {
  claimSchema,
  createPool,
  inOwnTransaction,
  type PostgresSetting,
  withDeadline,
} from "./postgres-connection.ts";
import type { Engine, Fault } from "./tables.ts";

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
