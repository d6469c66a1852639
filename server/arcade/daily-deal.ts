// Decides what a day's challenge is.
import { type ZodType, z } from "zod";
import { DAY_MS } from "../config/limits.ts";
import type { Challenge } from "../games/api/io.ts";
import { type Board, boardKey, dayOf } from "../games/api/leaderboard.ts";
import { Random } from "../games/api/random.ts";
import type { Draw, Rotation } from "../games/api/rotation.ts";
import { readJson } from "../store/json.ts";
import type { Store } from "../store/store.ts";

export interface Dealer<Round> {
  store: Store;
  board: Board;
  challenge: Challenge<Round>;
  schema: ZodType<Round>;
}

/** What was dealt on one day stays out for this many more. */
const RESTING_DAYS = 30;
const namesSchema = z.array(z.string());

/** The same on every server. With a rotation it is stored, so that it outlasts a change to the game. */
export async function dealFor<Round>(dealer: Dealer<Round>, day: string): Promise<Round> {
  const { store, board, challenge, schema } = dealer;
  const { rotation } = challenge;
  if (!rotation) return plainDeal(dealer, day);
  let kept = await store.dailies.dealOf(board.id, day);
  if (!kept) {
    const round = await rotate(dealer, rotation, day);
    const names = JSON.stringify(rotation.namesIn(round));
    const deal = { board: board.id, day, names, state: JSON.stringify(round) };
    kept = await store.dailies.keep(deal, daysBefore(day, RESTING_DAYS));
  }
  return readJson(kept.state, schema) ?? plainDeal(dealer, day);
}

/** What a server deals that knows nothing of the rotation. */
async function plainDeal<Round>(dealer: Dealer<Round>, day: string): Promise<Round> {
  return dealer.challenge.deal(await randomFor(dealer, day));
}

async function rotate<Round>(dealer: Dealer<Round>, rotation: Rotation<Round>, day: string): Promise<Round> {
  const days = Array.from({ length: RESTING_DAYS + 1 }, (_, index) => daysBefore(day, RESTING_DAYS - index));
  const { stored, played } = await dealer.store.dailies.history(dealer.board.id, days);
  const plain = await plainDeal(dealer, day);
  const firstDay = stored[0]?.day ?? day;
  // A server from before the rotation has dealt this day's challenge, or may be about to.
  if (played.includes(day) || firstDay === day) return plain;

  const recent: string[] = [];
  // Tomorrow's is there if another server's midnight came first.
  for (const other of [...days.slice(0, -1), daysBefore(day, -1)]) {
    const row = stored.find((each) => each.day === other);
    if (row) recent.push(...(readJson(row.names, namesSchema) ?? []));
    else if (played.includes(other)) recent.push(...rotation.namesIn(await plainDeal(dealer, other)));
  }
  // A deploy may reach across midnight.
  const repeats = rotation.namesIn(plain).some((name) => recent.includes(name));
  if (firstDay === daysBefore(day, 1) && !repeats) return plain;
  const random = await randomFor(dealer, day);
  return rotation.deal(drawAvoiding(recent, random), random);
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

async function randomFor<Round>({ store, board }: Dealer<Round>, day: string): Promise<Random> {
  return new Random(await store.seedFor(boardKey(board, day)));
}

function daysBefore(day: string, count: number): string {
  return dayOf(Date.parse(day) - count * DAY_MS);
}
