// Decides what a day's challenge is.

import { createHmac, randomBytes } from "node:crypto";
import type { SelectQueryBuilder } from "kysely";
import { type ZodType, z } from "zod";
import { DAY_MS } from "../../config/limits.ts";
import type { Challenge } from "../../games/api/io.ts";
import { type Board, boardKey, dayOf } from "../../games/api/leaderboard.ts";
import { Random } from "../../games/api/random.ts";
import type { Draw } from "../../games/api/rotation.ts";
import { insertNew } from "../../store/inserts.ts";
import { readJson } from "../../store/json.ts";
import type { Store } from "../../store/store.ts";
import type { Db, Tables } from "../../store/tables.ts";
import type { DailyRow } from "./tables.ts";

export interface Dealer<Round> {
  dailies: Dailies;
  board: Board;
  challenge: Challenge<Round>;
  schema: ZodType<Round>;
}

/** What was dealt on one day is not dealt again for this many days. */
const RESTING_DAYS = 30;
const namesSchema = z.array(z.string());

/** Gives the same round on every server. With a rotation it is stored, so that it outlasts a change to the game. */
export async function dealFor<Round>(
  { dailies, board, challenge, schema }: Dealer<Round>,
  day: string,
): Promise<Round> {
  const random = new Random(await dailies.seedFor(boardKey(board, day)));
  // `dailyOf` has made sure that there is one or the other.
  if (!challenge.rotation) return challenge.deal?.(random) as Round;
  const stored = await dailies.dealOf(board.id, day);
  const known = stored && readJson(stored.state, schema);
  if (known !== undefined) return known;

  // Tomorrow's deal is among these if another server's midnight came first.
  const [since, until] = [daysBefore(day, RESTING_DAYS), daysBefore(day, -1)];
  const recent = (await dailies.dealsOf(board.id))
    .filter((deal) => deal.day !== day && deal.day >= since && deal.day <= until)
    .flatMap((deal) => readJson(deal.names, namesSchema) ?? []);
  const round = challenge.rotation.deal(drawAvoiding(recent, random), random);
  const names = JSON.stringify(challenge.rotation.namesIn(round));
  const kept = await dailies.keep({ board: board.id, day, names, state: JSON.stringify(round) }, since);
  // A stored round that the game can no longer read gives way to the new one, which every server deals alike.
  return readJson(kept.state, schema) ?? round;
}

/** `recent` has the oldest first. */
function drawAvoiding(recent: string[], random: Random): Draw {
  const lastDealt = new Map(recent.map((name, index) => [name, index]));
  let turn = recent.length;
  return (items, nameOf) => {
    const turns = items.map((item) => lastDealt.get(nameOf(item)) ?? -1);
    const earliest = turns.reduce((least, each) => Math.min(least, each), turn);
    const item = random.pick(items.filter((_, index) => turns[index] === earliest));
    lastDealt.set(nameOf(item), turn++);
    return item;
  };
}

/** Says how long it is until the next deal, as "5 h" or "12 min". */
export function timeToMidnight(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / 60_000);
  return minutes < 90 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

function daysBefore(day: string, count: number): string {
  return dayOf(Date.parse(day) - count * DAY_MS);
}

/** The first deal to be stored for a day is that day's, on every server. Every method rejects in an outage. */
export class Dailies {
  private secret: string | undefined;

  constructor(private readonly store: Store) {}

  /** Lists the deals of a board that are still stored, the oldest first. */
  dealsOf(board: string): Promise<DailyRow[]> {
    return this.store.connection.run((db) => dealsIn(db, board).orderBy("day").execute());
  }

  dealOf(board: string, day: string): Promise<DailyRow | undefined> {
    return this.store.connection.run((db) => dealsIn(db, board).where("day", "=", day).executeTakeFirst());
  }

  /** Returns the deal that stands, which is another server's if that was first. Deletes those before `since`. */
  async keep(deal: DailyRow, since: string): Promise<DailyRow> {
    const { board, day } = deal;
    await this.store.connection.run(async (db) => {
      await insertNew(db, "dailies", [deal]).execute();
      await db.deleteFrom("dailies").where("board", "=", board).where("day", "<", since).execute();
    });
    return (await this.dealOf(board, day)) ?? deal;
  }

  /** Gives 128 bits that every server derives alike from `label`, and that no player can work out. */
  async seedFor(label: string): Promise<number[]> {
    this.secret ??= await this.store.connection.run(async (db) => {
      const fresh = { name: "daily", value: randomBytes(32).toString("hex") };
      await insertNew(db, "secrets", [fresh]).execute();
      const kept = db.selectFrom("secrets").select("value").where("name", "=", fresh.name);
      return (await kept.executeTakeFirstOrThrow()).value;
    });
    const digest = createHmac("sha256", this.secret).update(label).digest();
    return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  }
}

function dealsIn(db: Db, board: string): SelectQueryBuilder<Tables, "dailies", DailyRow> {
  return db.selectFrom("dailies").selectAll().where("board", "=", board);
}
