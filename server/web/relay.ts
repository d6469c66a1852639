// Carries the bus between servers, through socket.io's PostgreSQL adapter.
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Server } from "socket.io";
import { codeOf } from "../config/operator-error.ts";
import type { Bus } from "../runtime/bus.ts";
import { within } from "../runtime/clock.ts";
import { createPool, type PostgresSetting } from "../store/postgres.ts";

/** One connection listens and one sends, which also keeps one server's messages in order. */
const CONNECTIONS = 2;
/** The adapter keeps a message that is too large for NOTIFY in this table for a few seconds. */
const TABLE = "termcade_relay";
const UNDEFINED_TABLE = "42P01";
/** While the database is slow or down, messages are dropped and not piled up. */
const MOST_WAITING = 500;
const LAST_MESSAGES_MS = 500;

/** Returns the function that disconnects, to be called after `io` has closed. */
export function startRelay(io: Server, bus: Bus, setting: PostgresSetting): () => Promise<void> {
  const pool = createPool(setting, CONNECTIONS, { query_timeout: 5000 });
  // The adapter never gives its listening connection back when that is lost, and would drain the pool.
  const borrowed = new Set<unknown>();
  pool.on("acquire", (client) => borrowed.add(client));
  pool.on("release", (_, client) => borrowed.delete(client));
  pool.on("connect", (client) => {
    client.once("end", () => setImmediate(() => borrowed.has(client) && client.release(true)));
  });

  const columns = "id bigserial unique, created_at timestamptz default now(), payload bytea";
  const createTable = (): void =>
    void pool.query(`create table if not exists ${TABLE} (${columns})`).catch(() => {});
  const errorHandler = (error: unknown): void => {
    if (codeOf(error) === UNDEFINED_TABLE) createTable();
  };
  createTable();
  io.adapter(createAdapter(pool, { tableName: TABLE, channelPrefix: "termcade", errorHandler }));

  io.on("bus", (topic: string, message: unknown) => bus.deliver(topic, message));
  bus.relay = (topic, message) => {
    if (pool.waitingCount < MOST_WAITING) io.serverSideEmit("bus", topic, message);
  };
  return async () => {
    bus.relay = undefined;
    // This query ends after the messages that are still queued, such as the news that a player has left.
    await within(
      LAST_MESSAGES_MS,
      pool.query("select 1").catch(() => {}),
    );
    await within(LAST_MESSAGES_MS, pool.end());
  };
}
