// The store: one database behind players, rounds, boards and matches.
import { createHmac, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { DAY_MS, LIMITS } from "../config/limits.ts";
import type { DatabaseSetting } from "../config/settings.ts";
import type { Bus } from "../runtime/bus.ts";
import { within } from "../runtime/deadline.ts";
import type { Log } from "../runtime/log.ts";
import { unlessOutage } from "../runtime/outage.ts";
import { Bans } from "./bans.ts";
import { Boards } from "./boards.ts";
import { Connection } from "./connection.ts";
import { Dailies } from "./dailies.ts";
import { Forgotten } from "./forgotten.ts";
import { Matches } from "./matches.ts";
import { Outbox } from "./outbox.ts";
import { Players } from "./players.ts";
import { Ratings } from "./ratings.ts";
import { Records } from "./records.ts";
import { Rounds } from "./rounds.ts";
import { Seekers } from "./seekers.ts";
import type { Engine } from "./tables.ts";

/** Leaves room within the 10 s in which a stopping server is to be gone. */
const LAST_WRITES_MS = 7000;
const DISCONNECT_MS = 500;
/** Rows that one statement of a sweep deletes, so that it never takes long enough to count as an outage. */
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
  readonly matches: Matches;
  readonly seekers: Seekers;
  readonly ratings: Ratings;
  readonly dailies: Dailies;
  readonly records: Records;
  readonly bans: Bans;
  readonly forgotten: Forgotten;
  private secret: string | undefined;
  private readonly sweeper = setInterval(() => void this.sweep(), DAY_MS).unref();
  private readonly follower = setInterval(() => void this.followModeration(), MODERATION_MS).unref();

  private constructor(
    readonly connection: Connection,
    bus: Bus,
    private readonly log: Log,
  ) {
    this.outbox = new Outbox(connection, log);
    this.players = new Players(connection, this.outbox);
    this.rounds = new Rounds(connection, this.outbox, bus);
    this.bans = new Bans(connection);
    this.forgotten = new Forgotten(connection, bus);
    this.boards = new Boards(connection, log, (name) => this.bans.has(name));
    this.matches = new Matches(connection);
    this.seekers = new Seekers(connection);
    this.ratings = new Ratings(connection);
    this.dailies = new Dailies(connection);
    this.records = new Records(connection, this.outbox);
  }

  /** Throws an `OperatorError` for a database that is refused. One that is down is waited for. */
  static async open(setting: DatabaseSetting, bus: Bus, log: Log): Promise<Store> {
    return Store.on(await openEngine(setting), bus, log);
  }

  static async on(engine: Engine, bus: Bus, log: Log): Promise<Store> {
    const connection = new Connection(engine, log);
    await connection.open().catch(async (error: unknown) => {
      await connection.close();
      throw error;
    });
    const store = new Store(connection, bus, log);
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

  /** 128 bits that every server derives alike from `label`, and that no player can work out. */
  async seedFor(label: string): Promise<number[]> {
    this.secret ??= await this.connection.run(async (db) => {
      const fresh = { name: "daily", value: randomBytes(32).toString("hex") };
      await db
        .insertInto("secrets")
        .values(fresh)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const kept = db.selectFrom("secrets").select("value").where("name", "=", fresh.name);
      return (await kept.executeTakeFirstOrThrow()).value;
    });
    const digest = createHmac("sha256", this.secret).update(label).digest();
    return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  }

  /** Deletes rounds and matches that nobody came back to. After an outage, the next sweep does it. */
  async sweep(): Promise<void> {
    const cutoff = Date.now() - LIMITS.savedRoundMs;
    for (const [table, key] of [
      ["rounds", sql`player, game`],
      ["matches", sql`id`],
    ] as const) {
      const old = sql`select ${key} from ${sql.table(table)} where saved_at < ${cutoff} limit ${SWEPT_ROWS}`;
      const remove = sql`delete from ${sql.table(table)} where (${key}) in (${old})`;
      while ((await unlessOutage(this.connection.run((db) => remove.execute(db))))?.numAffectedRows);
    }
    await unlessOutage(this.forgotten.sweep());
  }

  private async followModeration(): Promise<void> {
    await unlessOutage(Promise.all([this.bans.refresh(), this.forgotten.refresh()])).catch((error: unknown) =>
      this.log.error({ err: error }, "Bans and forgotten players could not be read"),
    );
  }

  /** Writes what is waiting, if the database lets it in time, and disconnects. */
  async close(): Promise<void> {
    clearInterval(this.sweeper);
    clearInterval(this.follower);
    const deadline = Date.now() + LAST_WRITES_MS;
    while (!this.outbox.empty && Date.now() < deadline) {
      await within(deadline - Date.now(), this.outbox.flush());
      if (!this.connection.up) await sleep(100);
    }
    this.outbox.close();
    if (!this.outbox.empty) {
      const scores = [...this.outbox.results.keys()].map(({ score }) => score);
      this.log.error({ ...this.health, scores }, "Stopping with writes that the database never took");
    }
    await within(DISCONNECT_MS, this.connection.close());
  }
}

/** Only the driver that is used takes up memory. */
async function openEngine(setting: DatabaseSetting): Promise<Engine> {
  if (setting.engine === "sqlite") return new (await import("./sqlite.ts")).SqliteEngine(setting.path);
  return (await import("./postgres.ts")).openPostgres(setting);
}
