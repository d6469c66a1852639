// The moves in one game's shared world. They wait in line, and each batch is one transaction under the world's
// lock, so the database decides who was first and a move is stored whole or not at all.

import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { Outage } from "../../runtime/outage.ts";
import { schedule } from "../../runtime/scheduler.ts";
import { type Connection, type Guarded, readForgotten, takeLock } from "../../store/connection.ts";
import { upsert } from "../../store/inserts.ts";
import { dropScores, keepBetter, readBans, topRows, weeklyRow, writeBest } from "../../store/scores.ts";
import type { Db } from "../../store/tables.ts";
import { WORLD_LIMITS } from "./limits.ts";
import { dropForgotten, mentionedIn, WorldDraft, type WorldRecord, type WorldScore } from "./state.ts";

/** This can be any number that nothing else uses as the first half of an advisory lock. */
const WORLD_LOCKS = sql.lit(726_354_810);

interface Move {
  player: string;
  run: (draft: WorldDraft) => unknown;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** A batch as it goes on the records that were last seen. */
interface Trial {
  draft: WorldDraft;
  /** These are all the keys that a move looked at. */
  keys: Set<string>;
  /** Each of these tells the player of one move how it went. */
  answers: (() => void)[];
}

export class StoredWorld {
  private readonly waiting: Move[] = [];
  private readonly oneBatchAtATime = pLimit(1);
  /** This has what each key held when it was last read or written. It is only a guess, which saves most trials. */
  private readonly cache = new LRUCache<string, WorldRecord[]>({ max: WORLD_LIMITS.rememberedKeys });
  /** The batch in hand keeps the keys that it uses here, since the cache may drop one before the batch ends. */
  private readonly lastSeen = new Map<string, WorldRecord[]>();

  constructor(
    private readonly connection: Connection,
    private readonly world: string,
  ) {}

  /** `run` may be called several times. Rejects with what it threw the last time, or with `Outage`. */
  change<Result>(player: string, run: (draft: WorldDraft) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ player, run, resolve: resolve as Move["resolve"], reject });
      schedule(this.work);
    });
  }

  private readonly work = (): void => {
    void this.oneBatchAtATime(async () => {
      while (this.waiting.length > 0) await this.settle(this.waiting.splice(0, WORLD_LIMITS.batchMoves));
    });
  };

  private async settle(moves: Move[]): Promise<void> {
    try {
      const { draft, answers } = await this.commit(moves);
      for (const [key, records] of draft.changed) this.cache.set(key, records);
      for (const answer of answers) schedule(answer);
    } catch (error) {
      // A move that the database will not take must not fail the others.
      if (moves.length > 1 && !(error instanceof Outage)) for (const move of moves) await this.settle([move]);
      else for (const move of moves) move.reject(error);
    }
  }

  /** Tries the moves until every record that they looked at is known to be the stored one. */
  private async commit(moves: Move[]): Promise<Trial> {
    this.lastSeen.clear();
    let trial = this.attempt(moves);
    const asked = new Set([...moves.map(({ player }) => player), ...mentionedIn(trial.draft.changed)]);
    const committed = await this.connection.transactionAbout([...asked], async (transaction, forgotten) => {
      await takeLock(transaction, sql`pg_advisory_xact_lock(${WORLD_LOCKS}, hashtext(${this.world}))`);
      if (forgotten.size > 0) trial = this.attempt(moves, forgotten);
      const checked = new Set<string>();
      for (;;) {
        const keys = [...trial.keys].filter((key) => !checked.has(key));
        if (keys.length === 0 || (await this.confirm(transaction, keys))) break;
        for (const key of keys) checked.add(key);
        trial = this.attempt(moves, forgotten);
      }
      const { changed, scores } = trial.draft;
      const unasked = mentionedIn(changed).filter((player) => !asked.has(player));
      dropForgotten(changed, new Set([...forgotten, ...(await readForgotten(transaction, unasked))]));
      await this.write(transaction, changed);
      await writeWorldScores(transaction, scores);
      return trial;
    });
    return committed ?? this.attempt(moves, asked);
  }

  private attempt(moves: Move[], forgotten?: Set<string>): Trial {
    const keys = new Set<string>();
    const draft = new WorldDraft((key) => {
      keys.add(key);
      const records = this.lastSeen.get(key) ?? this.cache.get(key) ?? [];
      this.lastSeen.set(key, records);
      return records;
    });
    const answers = moves.map(({ player, run, resolve, reject }) => {
      // Their tab is about to be told, and until then it is as if the database were not there.
      if (forgotten?.has(player)) return () => reject(new Outage());
      const own = new WorldDraft((key) => draft.get(key));
      try {
        const result = run(own);
        draft.absorb(own);
        return () => resolve(result);
      } catch (error) {
        return () => reject(error);
      }
    });
    return { draft, keys, answers };
  }

  /** Reads the keys, and says whether they all held what was last seen. */
  private async confirm(db: Db, keys: string[]): Promise<boolean> {
    const { rows } = await sql<WorldRecord & { key: string }>`select key, player, name, saved_at, state
      from world_records where world = ${this.world} and key in (${sql.join(keys)}) order by saved_at desc`.execute(
      db,
    );
    const stored = new Map(keys.map((key): [string, WorldRecord[]] => [key, []]));
    for (const { key, ...record } of rows) stored.get(key)?.push(record);
    let same = true;
    for (const [key, records] of stored) {
      if (alike(records, this.lastSeen.get(key) ?? [])) continue;
      same = false;
      this.lastSeen.set(key, records);
      this.cache.set(key, records);
    }
    return same;
  }

  private async write(db: Db, changed: Map<string, WorldRecord[]>): Promise<void> {
    const { world } = this;
    const rows = [];
    for (const [key, records] of changed) {
      const before = this.lastSeen.get(key) ?? [];
      const gone = before.filter(({ player }) => !records.some((record) => record.player === player));
      for (const { player } of gone)
        await sql`delete from world_records where world = ${world} and key = ${key} and player = ${player}`.execute(
          db,
        );
      for (const record of records) if (!before.includes(record)) rows.push({ world, key, ...record });
    }
    if (rows.length > 0) await upsert(db, "world_records", ["world", "key", "player"], rows).execute();
  }
}

function alike(some: WorldRecord[], others: WorldRecord[]): boolean {
  return (
    some.length === others.length &&
    some.every(
      ({ state, saved_at }, index) => state === others[index]?.state && saved_at === others[index].saved_at,
    )
  );
}

/**
 * Each score replaces its player's last one, and none of the players may be forgotten. Every move of the world waits
 * for this, so the scores that reach no shown row, and so overtake nobody, are written together.
 */
async function writeWorldScores(transaction: Guarded, scores: WorldScore[]): Promise<void> {
  const byBoardAndWeek = new Map<string, Map<string, WorldScore>>();
  for (const score of scores) {
    const key = `${score.row.board} ${weeklyRow(score.row).board}`;
    byBoardAndWeek.set(key, (byBoardAndWeek.get(key) ?? new Map()).set(score.row.player, score));
  }
  for (const byPlayer of byBoardAndWeek.values()) await writeBoard(transaction, [...byPlayer.values()]);
}

async function writeBoard(transaction: Guarded, scores: WorldScore[]): Promise<void> {
  const [first] = scores;
  if (!first) return;
  const { shown } = first;
  const bans = await readBans(transaction);
  const lastShown = (await topRows(transaction, first.row.board, shown))[shown - 1];
  const unnoticed = scores.filter(
    ({ row }) => lastShown && row.merit < lastShown.merit && !bans.banOn(row.name),
  );
  for (const score of scores)
    if (!unnoticed.includes(score)) await writeBest(transaction, score.row, { shown, latest: true });
  if (unnoticed.length === 0) return;
  const rows = unnoticed.flatMap(({ row }) => [row, weeklyRow(row)]);
  const players = unnoticed.map(({ row }) => row.player);
  await dropScores(transaction, players, [first.row, weeklyRow(first.row)]);
  await keepBetter(transaction, rows);
}
