// The store: one database, with the players, rounds and boards that all features share. A feature keeps its own
// queries in its folder, and runs them on `connection`.
import { sql } from "kysely";
import { DAY_MS } from "../config/limits.ts";
import type { DatabaseSetting } from "../config/settings.ts";
import { sleep, within } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type { Runtime } from "../runtime/scope.ts";
import { Bans } from "./bans.ts";
import { Boards } from "./boards.ts";
import { Connection } from "./connection.ts";
import { Forgotten } from "./forgotten.ts";
import { Outbox } from "./outbox.ts";
import { Players } from "./players.ts";
import { Rounds } from "./rounds.ts";
import { type Engine, TABLES } from "./tables.ts";

/** This leaves room within the 10 s in which a stopping server is to be gone. */
const LAST_WRITES_MS = 7000;
const DISCONNECT_MS = 500;
/** One statement of a sweep deletes this many rows, so that it never takes long enough to count as an outage. */
const SWEPT_ROWS = 2000;
/** How soon a server knows of a ban or a forgotten player, when a command or another server is the cause. */
const MODERATION_MS = 2000;

export interface StoreHealth {
  database: "up" | "down";
  waitingScores: number;
  waitingRounds: number;
}

export class Store {
  readonly outbox: Outbox;
  readonly players: Players;
  readonly rounds: Rounds;
  readonly boards: Boards;
  readonly bans: Bans;
  readonly forgotten: Forgotten;
  /** If the host throws the database away, this says when. It completes the words "Scores last only until". */
  wiped: string | undefined;

  private constructor(
    readonly connection: Connection,
    private readonly log: Log,
  ) {
    this.outbox = new Outbox(connection, log);
    this.players = new Players(connection, this.outbox);
    this.rounds = new Rounds(connection, this.outbox);
    this.bans = new Bans(connection);
    this.forgotten = new Forgotten(connection);
    this.boards = new Boards(connection, log, (name) => this.bans.has(name));
  }

  /** Throws an `OperatorError` for a database that is refused. One that is down is waited for. */
  static async open(setting: DatabaseSetting, runtime: Runtime): Promise<Store> {
    return Store.on(await openEngine(setting), runtime);
  }

  static async on(engine: Engine, runtime: Runtime): Promise<Store> {
    const connection = new Connection(engine, runtime);
    await connection.open().catch(async (error: unknown) => {
      await connection.close();
      throw error;
    });
    const store = new Store(connection, runtime.log);
    await store.followModeration();
    return store;
  }

  get health(): StoreHealth {
    const { results, rounds } = this.outbox;
    return {
      database: this.connection.up ? "up" : "down",
      waitingScores: results.size,
      waitingRounds: rounds.size,
    };
  }

  /** A server calls this. It sweeps now and once a day, and keeps learning what other processes have banned and forgotten. */
  async startUpkeep(): Promise<void> {
    await this.sweep().catch((error: unknown) =>
      this.log.error({ err: error }, "Old rows could not be deleted"),
    );
    this.connection.scope.every(MODERATION_MS, () => this.followModeration());
    this.connection.scope.every(DAY_MS, () => this.sweep());
  }

  /** Deletes the rows that have expired, such as rounds that nobody came back to. After an outage, the next sweep does it. */
  async sweep(): Promise<void> {
    for (const [name, { expires }] of Object.entries(TABLES)) {
      if (!expires) continue;
      const [table, key] = [sql.table(name), sql.join(expires.key.map((column) => sql.ref(column)))];
      const cutoff = this.connection.clock.now() - expires.ms;
      const old = sql`select ${key} from ${table} where ${sql.ref(expires.after)} < ${cutoff} limit ${SWEPT_ROWS}`;
      const remove = sql`delete from ${table} where (${key}) in (${old})`;
      while ((await unlessOutage(this.connection.run((db) => remove.execute(db))))?.numAffectedRows);
    }
  }

  private async followModeration(): Promise<void> {
    await unlessOutage(Promise.all([this.bans.refresh(), this.forgotten.refresh()])).catch((error: unknown) =>
      this.log.error({ err: error }, "Bans and forgotten players could not be read"),
    );
  }

  /** Writes what is waiting, if the database lets it in time, and disconnects. */
  async close(): Promise<void> {
    const { clock } = this.connection;
    const deadline = clock.now() + LAST_WRITES_MS;
    while (!this.outbox.empty && clock.now() < deadline) {
      await within(deadline - clock.now(), this.outbox.flush(), clock);
      if (!this.connection.up) await sleep(clock, 100);
    }
    if (!this.outbox.empty) {
      const scores = [...this.outbox.results.keys()].map(({ score }) => score);
      this.log.error({ ...this.health, scores }, "Stopping with writes that the database never took");
    }
    await within(DISCONNECT_MS, this.connection.close(), clock);
  }
}

/** Only the driver that is used takes up memory. */
export async function openEngine(setting: DatabaseSetting): Promise<Engine> {
  if (setting.engine === "sqlite") return new (await import("./sqlite.ts")).SqliteEngine(setting);
  return (await import("./postgres.ts")).openPostgres(setting);
}
