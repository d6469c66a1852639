// Forgetting a player, and knowing who was forgotten, so that nothing brings them back.
import { LIMITS } from "../config/limits.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Connection } from "./connection.ts";
import { excludeWriters, markOf } from "./guard.ts";
import { erasePerson, hasRowsOf } from "./personal.ts";

const TOPIC = "forgotten";
/** How far the clock of whoever forgets a player may be behind another's. */
const CLOCK_SKEW_MS = 10 * 60_000;

export class Forgotten {
  /** Called with a player's mark, when this server learns that they are forgotten. */
  onLearnt: (mark: string) => void = () => {};
  private readonly marks = new Set<string>();
  private readSince = 0;

  constructor(
    private readonly connection: Connection,
    private readonly bus: Bus,
  ) {
    bus.subscribe<string>(TOPIC, (mark) => this.learn(mark));
  }

  /** From memory, so it may be a moment behind another process. A write asks `guard.ts`. */
  has(player: string): boolean {
    return this.marks.size > 0 && this.marks.has(markOf(player));
  }

  markOf(player: string): string {
    return markOf(player);
  }

  /** Whether there is anything to forget. */
  isStored(player: string): Promise<boolean> {
    return this.connection.run((db) => hasRowsOf(db, player));
  }

  /** Erases all that is stored about the player, or in an outage nothing. */
  async forget(id: string): Promise<void> {
    const row = { mark: markOf(id), forgotten_at: Date.now() };
    await this.connection.run((db) =>
      db.transaction().execute(async (transaction) => {
        await excludeWriters(transaction);
        const scored = transaction.selectFrom("scores").select("name").distinct().where("player", "=", id);
        await erasePerson(transaction, { id, names: (await scored.execute()).map(({ name }) => name) });
        await transaction
          .insertInto("forgotten")
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }),
    );
    this.bus.publish(TOPIC, row.mark);
  }

  /** Learns of those whom another process has forgotten. */
  async refresh(): Promise<void> {
    const began = Date.now();
    const rows = await this.connection.run((db) =>
      db.selectFrom("forgotten").select("mark").where("forgotten_at", ">", this.readSince).execute(),
    );
    this.readSince = began - CLOCK_SKEW_MS;
    for (const { mark } of rows) this.learn(mark);
  }

  /** By then no tab or server has anything left to write back. */
  async sweep(): Promise<void> {
    const cutoff = Date.now() - LIMITS.savedRoundMs;
    await this.connection.run((db) =>
      db.deleteFrom("forgotten").where("forgotten_at", "<", cutoff).execute(),
    );
  }

  private learn(mark: string): void {
    if (this.marks.has(mark)) return;
    this.marks.add(mark);
    this.onLearnt(mark);
  }
}
