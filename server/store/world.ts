// The moves in one game's shared world. They wait in line, and each batch is one transaction under the world's
// lock, so the database decides who was first and a move is stored whole or not at all.
import { sql } from "kysely";
import { Outage } from "../runtime/outage.ts";
import { schedule } from "../runtime/scheduler.ts";
import type { Connection } from "./connection.ts";
import { guardWorld, readForgotten } from "./guard.ts";
import type { Db } from "./tables.ts";
import { WorldDraft, type WorldRecord } from "./world-draft.ts";
import { dropForgotten, mentionedIn } from "./world-erase.ts";
import { writeWorldScores } from "./world-scores.ts";

/** Running more at once would hold up keystrokes. */
const BATCH_MOVES = 50;
const REMEMBERED_KEYS = 5000;

interface Move {
  player: string;
  run: (draft: WorldDraft) => unknown;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** A batch as it goes on the records that were last seen. */
interface Trial {
  draft: WorldDraft;
  /** Every key that a move looked at. */
  keys: Set<string>;
  /** For each move, what tells its maker how it went. */
  answers: (() => void)[];
}

export class StoredWorld {
  private readonly waiting: Move[] = [];
  private working = false;
  /** What each key held when it was last read or written. It is only a guess, which saves most trials. */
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
    if (this.working || this.waiting.length === 0) return;
    this.working = true;
    void this.settle(this.waiting.splice(0, BATCH_MOVES)).then(() => {
      this.working = false;
      for (const key of this.lastSeen.keys()) {
        if (this.lastSeen.size <= REMEMBERED_KEYS) break;
        this.lastSeen.delete(key);
      }
      this.work();
    });
  };

  private async settle(moves: Move[]): Promise<void> {
    try {
      const { draft, answers } = await this.connection.run((db) => this.commit(db, moves));
      for (const [key, records] of draft.changed) this.lastSeen.set(key, records);
      for (const answer of answers) schedule(answer);
    } catch (error) {
      // A move that the database will not take must not fail the others.
      if (moves.length > 1 && !(error instanceof Outage)) for (const move of moves) await this.settle([move]);
      else for (const move of moves) move.reject(error);
    }
  }

  /** Tries the moves until every record that they looked at is known to be the stored one. */
  private commit(db: Db, moves: Move[]): Promise<Trial> {
    let trial = this.attempt(moves);
    return db.transaction().execute(async (transaction) => {
      await guardWorld(transaction, this.world);
      const asked = new Set([...moves.map(({ player }) => player), ...mentionedIn(trial.draft.changed)]);
      const forgotten = await readForgotten(transaction, [...asked]);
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
  }

  private attempt(moves: Move[], forgotten?: Set<string>): Trial {
    const keys = new Set<string>();
    const draft = new WorldDraft((key) => {
      keys.add(key);
      return this.lastSeen.get(key) ?? [];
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
      const seen = this.lastSeen.get(key) ?? [];
      const unchanged = alike(records, seen);
      same &&= unchanged;
      // Taken out first, so that the keys in use are the last to be dropped.
      this.lastSeen.delete(key);
      this.lastSeen.set(key, unchanged ? seen : records);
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
    if (rows.length === 0) return;
    await db
      .insertInto("world_records")
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(["world", "key", "player"]).doUpdateSet({
          name: sql`excluded.name`,
          saved_at: sql`excluded.saved_at`,
          state: sql`excluded.state`,
        }),
      )
      .execute();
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
