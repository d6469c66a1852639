// Reading leaderboards, and an operator's changes to them.
import { sql } from "kysely";
import { z } from "zod";
import { LIMITS } from "../config/limits.ts";
import { decodeKey, encodeKey, weekOf } from "../runtime/board-key.ts";
import type { Log } from "../runtime/log.ts";
import type { Details, Entry, Standing } from "../runtime/standing.ts";
import type { Connection } from "./connection.ts";
import { readJson } from "./json.ts";
import { dateOf, hiddenKey, ranked, rowsOf, topRows, weeklyRow } from "./scores.ts";
import type { Db, ScoreRow } from "./tables.ts";

/** This many unreadable rows are remembered, so that each is logged once. */
const MOST_REPORTED = 1000;
/** A value that is neither text nor a number shows as empty. NaN is one, since JSON stores it as null. */
const detailsSchema = z.record(z.string(), z.union([z.string(), z.number()]).catch(""));

export class Boards {
  private readonly reported = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly log: Log,
    private readonly isBanned: (name: string) => boolean,
  ) {}

  /** Gives the top `shown` rows, and the asking player's entry. That is the one under `name`, or else their best. */
  standing(board: string, shown: number, asking?: { player: string; name?: string }): Promise<Standing> {
    return this.connection.run(async (db) => {
      const entries = (await topRows(db, board, shown)).map((row, index) => this.entryOf(row, index + 1));
      const theirs = asking ? await rowsOf(db, board, asking.player) : [];
      const row = theirs.find(({ name }) => name === asking?.name) ?? theirs[0];
      const listed = entries.find((entry) => entry.player === row?.player && entry.name === row.name);
      const own = row && (listed ?? this.entryOf(row, await rankOf(db, row)));
      tagNamesakes(own && !listed ? [...entries, own] : entries);
      return { entries, own };
    });
  }

  /** Reads a whole board, a page at a time. */
  async *everyEntry(board: string, pageRows = 5000): AsyncGenerator<Entry> {
    let rank = 0;
    let last: ScoreRow | undefined;
    do {
      const after = last;
      const rows = await this.connection.run((db) => {
        const page = ranked(db, board).selectAll().limit(pageRows);
        return (after ? page.where(POSITION, "<", positionOf(after)) : page).execute();
      });
      for (const row of rows) yield this.entryOf(row, ++rank);
      last = rows[pageRows - 1];
    } while (last);
  }

  /** Takes an entry off its board and off that board's weeks, and deletes the notes to the players whom it overtook. */
  async remove(board: string, { player, name }: Pick<Entry, "player" | "name">): Promise<void> {
    await this.connection.transactionAbout([player], async (transaction) => {
      const theirs = sql<boolean>`player = ${player} and name = ${name}`;
      const rows = await transaction.selectFrom("scores").selectAll().where(theirs).execute();
      const { gone, instead } = removal(rows, board);
      await transaction.deleteFrom("scores").where(theirs).where("board", "in", gone).execute();
      if (instead) await transaction.insertInto("scores").values(instead).execute();
      await transaction.deleteFrom("notes").where("board", "=", board).where("rival", "=", name).execute();
    });
  }

  /**
   * Puts a board's highest score first if `sign` is 1, and its lowest if it is -1. The board's merits must be multiples
   * of its scores. This week's board is turned too, and past weeks stay as they are.
   */
  async orderBy(board: string, sign: 1 | -1): Promise<void> {
    const keys = [board, encodeKey({ board, week: weekOf(this.connection.clock.now()) })];
    await this.connection.run((db) =>
      db
        .updateTable("scores")
        .set({ merit: sql`-merit` })
        .where("board", "in", [...keys, ...keys.map((key) => hiddenKey(key))])
        .where(sql`merit * score`, sign === 1 ? "<" : ">", 0)
        .execute(),
    );
  }

  private entryOf(row: ScoreRow, rank: number): Entry {
    const { player, name, score } = row;
    return { rank, player, name, score, details: this.detailsOf(row), recordedAt: dateOf(row) };
  }

  /** Details that cannot be read are left out, as is a banned name that was given as a city. The score itself still shows. */
  private detailsOf({ board, player, details }: ScoreRow): Details {
    const read = readJson(details, detailsSchema);
    if (read) return typeof read.city === "string" && this.isBanned(read.city) ? { ...read, city: "" } : read;
    const key = `${board}/${player}`;
    if (!this.reported.has(key) && this.reported.size < MOST_REPORTED) {
      this.reported.add(key);
      this.log.warn({ board, player }, "A score's details could not be read, and are left out");
    }
    return {};
  }
}

/**
 * Takes one player's rows under one name, and gives the keys of those that are `gone` with their row on `board`. If
 * that is a day of a daily board, the best of their other days goes on its week's board `instead`.
 */
function removal(rows: ScoreRow[], board: string): { gone: string[]; instead?: ScoreRow } {
  const removed = rows.find((row) => row.board === board);
  if (!removed || !decodeKey(board).day) {
    const weeks = rows
      .map((row) => decodeKey(row.board))
      .filter((key) => key.board === board && key.week && !key.hidden);
    return { gone: [board, ...weeks.map(encodeKey)] };
  }
  const week = weeklyRow(removed).board;
  const others = rows
    .filter((row) => row !== removed && decodeKey(row.board).day)
    .map(weeklyRow)
    .filter((row) => row.board === week);
  return { gone: [board, week], instead: others.sort((a, b) => b.merit - a.merit)[0] };
}

/** Gives the short form of a player's id, which tells apart those who share a name. */
export function tagOf(player: string): string {
  return player.slice(0, 4);
}

const POSITION = sql`(merit, recorded_at, player)`;

function positionOf({ merit, recorded_at, player }: ScoreRow): typeof POSITION {
  return sql`(${merit}, ${recorded_at}, ${player})`;
}

async function rankOf(db: Db, row: ScoreRow): Promise<number> {
  const better = ranked(db, row.board)
    .select("merit")
    .where(POSITION, ">", positionOf(row))
    .limit(LIMITS.highestRank);
  const { ahead } = await db
    .selectFrom(better.as("better"))
    .select(sql<number>`count(*)`.as("ahead"))
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

function tagNamesakes(entries: Entry[]): void {
  for (const entry of entries) {
    const name = entry.name.toLowerCase();
    const shared = entries.some(
      (other) => other.player !== entry.player && other.name.toLowerCase() === name,
    );
    if (shared) entry.tag = tagOf(entry.player);
  }
}
