// Banned names. A ban moves their scores to hidden keys, so that reading a board costs nothing more.

import { sql } from "kysely";
import type { Connection } from "./connection.ts";
import { BanList } from "./disguises.ts";
import { insertNew } from "./inserts.ts";
import { hiddenKey, keepBetter, readBans } from "./scores.ts";
import type { BanRow, Db, ScoreRow } from "./tables.ts";

type ScoreKey = Pick<ScoreRow, "player" | "board" | "name">;
/** This is told how many scores have been read. */
type Progress = (rows: number) => void;

/** The work is done in pieces, so that no statement, and no hold on other writers, is long enough to count as an outage. */
const READ_ROWS = 5000;
const MOVED_ROWS = 200;
const KEY = sql`(player, board, name)`;

export class Bans {
  private known = new BanList([]);

  constructor(private readonly connection: Connection) {}

  /** Whether the name is banned, or disguises one that is. It answers from memory, which is at most a moment behind. */
  has(name: string): boolean {
    return this.banOn(name) !== undefined;
  }

  get isEmpty(): boolean {
    return this.known.names.length === 0;
  }

  banOn(name: string): string | undefined {
    return this.known.banOn(name);
  }

  async refresh(): Promise<void> {
    this.known = await this.connection.run(readBans);
  }

  list(): Promise<BanRow[]> {
    return this.connection.run((db) =>
      db.selectFrom("bans").selectAll().orderBy("banned_at").orderBy("name").execute(),
    );
  }

  /** Returns how many rows it hid, by name. Repeating it finishes one that was cut short. */
  ban(name: string, progress?: Progress): Promise<Map<string, number>> {
    const row = { name, banned_at: this.connection.clock.now() };
    return this.change(progress, (db) => insertNew(db, "bans", [row]).execute());
  }

  /** Takes the name as `list` gives it. Returns how many rows it brought back, by name. */
  unban(name: string, progress?: Progress): Promise<Map<string, number>> {
    return this.change(progress, (db) => db.deleteFrom("bans").where("name", "=", name).execute());
  }

  private async change(
    progress: Progress | undefined,
    edit: (db: Db) => Promise<unknown>,
  ): Promise<Map<string, number>> {
    await this.connection.exclusiveTransaction(async (transaction) => {
      await edit(transaction);
      await dropNotes(transaction);
    });
    await this.refresh();
    const moved = new Map<string, number>();
    let read = 0;
    for (let rows = await this.page(); rows.length > 0; rows = await this.page(rows.at(-1))) {
      const misplaced = rows.filter((row) => keyFor(row, this.known) !== row.board);
      while (misplaced.length > 0) {
        const keys = misplaced.splice(0, MOVED_ROWS);
        const done = await this.connection.exclusiveTransaction((transaction) => move(transaction, keys));
        for (const { name } of done) moved.set(name, (moved.get(name) ?? 0) + 1);
      }
      read += rows.length;
      progress?.(read);
    }
    return moved;
  }

  private page(after?: ScoreKey): Promise<ScoreKey[]> {
    return this.connection.run((db) => {
      const page = db
        .selectFrom("scores")
        .select(["player", "board", "name"])
        .orderBy(sql`player, board, name`);
      return (after ? page.where(KEY, ">", keyOf(after)) : page).limit(READ_ROWS).execute();
    });
  }
}

function keyOf({ player, board, name }: ScoreKey): typeof KEY {
  return sql`(${player}, ${board}, ${name})`;
}

/** Gives the key under which a row belongs. */
function keyFor({ board, name }: ScoreKey, bans: BanList): string {
  return hiddenKey(board, bans.banOn(name) !== undefined);
}

async function move(transaction: Db, keys: ScoreKey[]): Promise<ScoreRow[]> {
  const bans = await readBans(transaction);
  const rows: ScoreRow[] = [];
  for (const key of keys) {
    const row = await transaction
      .deleteFrom("scores")
      .where(KEY, "=", keyOf(key))
      .returningAll()
      .executeTakeFirst();
    if (row) rows.push({ ...row, board: keyFor(row, bans) });
  }
  if (rows.length > 0) await keepBetter(transaction, rows);
  return rows;
}

async function dropNotes(transaction: Db): Promise<void> {
  const bans = await readBans(transaction);
  for (const { rival } of await transaction.selectFrom("notes").select("rival").distinct().execute()) {
    if (bans.banOn(rival) !== undefined)
      await transaction.deleteFrom("notes").where("rival", "=", rival).execute();
  }
}
