// A leaderboard with the player's rank, as the board grows a hundredfold.

import { sql } from "kysely";
import { readDatabaseSetting } from "../server/config/settings.ts";
import { Bus } from "../server/runtime/bus.ts";
import { SYSTEM_CLOCK } from "../server/runtime/clock.ts";
import { createLog } from "../server/runtime/log.ts";
import { Store } from "../server/store/store.ts";
import { percentile, progress, ratio } from "./report.ts";

const BATCH = 10_000;
const LOOKUPS = 1000;

/** Scores spread over Hangman's 32 values, so nearly every row is in a tie. */
async function fill(store: Store, from: number, to: number): Promise<void> {
  for (let first = from; first < to; first += BATCH) {
    const insert = sql`
      with recursive n(i) as (select ${sql.lit(first)} union all select i + 1 from n where i < ${sql.lit(first + BATCH - 1)})
      insert into scores select 'hangman', 'p' || i, 'Robin', i * 7 % 32 * 25, i * 7 % 32 * 25, '{}', i from n`;
    await store.connection.run((db) => insert.execute(db));
  }
}

async function lookupTime(store: Store, rows: number): Promise<number> {
  const times: number[] = [];
  for (let lookup = 0; lookup < LOOKUPS; lookup++) {
    const start = performance.now();
    const { own } = await store.boards.standing("hangman", 15, {
      player: `p${Math.floor(Math.random() * rows)}`,
    });
    if (!own) throw new Error("The player has no rank");
    times.push(performance.now() - start);
  }
  return percentile(times, 50);
}

export async function measureBoards(engine: string, DATABASE_URL: string): Promise<void> {
  progress(`${engine}: filling a leaderboard`);
  const store = await Store.open(readDatabaseSetting({ DATABASE_URL }), {
    bus: new Bus(),
    clock: SYSTEM_CLOCK,
    log: createLog(process.stderr),
  });
  const timeAt = async (from: number, rows: number): Promise<number> => {
    await fill(store, from, rows);
    // What PostgreSQL's autovacuum does by itself as a table grows.
    if (engine === "PostgreSQL") await store.connection.run((db) => sql`analyze scores`.execute(db));
    return lookupTime(store, rows);
  };
  const small = await timeAt(0, 10_000);
  const large = await timeAt(10_000, 1_000_000);
  ratio(`${engine}: board and rank at 1,000,000 scores`, large, small, "ms", "that at 10,000", { most: 3 });
  await store.close();
}
