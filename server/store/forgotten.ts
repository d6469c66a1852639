// Forgetting a player, and knowing who was forgotten, so that nothing brings them back.

import { type RawBuilder, sql } from "kysely";
import { markOf } from "../runtime/tokens.ts";
import type { Connection } from "./connection.ts";
import { insertNew } from "./inserts.ts";
import { TABLES } from "./tables.ts";

const TOPIC = "forgotten";
/** How far the clock of whoever forgets a player may be behind another's. */
const CLOCK_SKEW_MS = 10 * 60_000;

const ERASURES = Object.entries(TABLES).flatMap(([table, { forget }]) =>
  forget.map((rule) => ({ table, rule })),
);

/** Gives a `from … where …` clause for each set of rows that belongs to the player. */
function rowsOf(player: string): RawBuilder<unknown>[] {
  return ERASURES.flatMap(({ table, rule }) => {
    if ("statement" in rule) return [];
    return "idIn" in rule
      ? sql`from ${sql.table(table)} where ${sql.ref(rule.idIn)} = ${player}`
      : sql`from ${sql.table(table)} where ${sql.ref(rule.mentionedIn)} like ${`%${player}%`}`;
  });
}

export class Forgotten {
  /** This is called with a player's mark, when this server learns that they are forgotten. */
  onLearnt: (mark: string) => void = () => {};
  private readonly marks = new Set<string>();
  private readSince = 0;

  constructor(private readonly connection: Connection) {
    connection.scope.subscribe<string>(TOPIC, (mark) => this.learn(mark));
  }

  /** Answers from memory, so it may be a moment behind another process. A write asks the database. */
  has(player: string): boolean {
    return this.marks.size > 0 && this.marks.has(markOf(player));
  }

  /** Whether anything at all is stored about the player. */
  isStored(player: string): Promise<boolean> {
    return this.connection.run(async (db) => {
      for (const rows of rowsOf(player)) {
        if ((await sql`select 1 ${rows} limit 1`.execute(db)).rows.length > 0) return true;
      }
      return false;
    });
  }

  /** Erases all that is stored about the player. In an outage it rejects, and erases nothing. */
  async forget(player: string): Promise<void> {
    const row = { mark: markOf(player), forgotten_at: this.connection.clock.now() };
    await this.connection.exclusiveTransaction(async (transaction) => {
      for (const { rule } of ERASURES)
        if ("statement" in rule) await rule.statement(player).execute(transaction);
      for (const rows of rowsOf(player)) await sql`delete ${rows}`.execute(transaction);
      await insertNew(transaction, "forgotten", [row]).execute();
    });
    this.connection.scope.runtime.bus.publish(TOPIC, row.mark);
  }

  /** Learns of those whom another process has forgotten. */
  async refresh(): Promise<void> {
    const began = this.connection.clock.now();
    const rows = await this.connection.run((db) =>
      db.selectFrom("forgotten").select("mark").where("forgotten_at", ">", this.readSince).execute(),
    );
    this.readSince = began - CLOCK_SKEW_MS;
    for (const { mark } of rows) this.learn(mark);
  }

  private learn(mark: string): void {
    if (this.marks.has(mark)) return;
    this.marks.add(mark);
    this.onLearnt(mark);
  }
}
