// Reading leaderboards, and an operator's changes to them.
import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import { DAY_MS, LIMITS } from "../config/limits.ts";
import type { Log } from "../runtime/log.ts";
import type { Details, Entry, Standing } from "../runtime/standing.ts";
import type { Connection } from "./connection.ts";
import { readJson } from "./json.ts";
import type { Db, ScoreRow, Tables } from "./tables.ts";

/** Unreadable rows that are remembered, so that each is logged once. */
const MOST_REPORTED = 1000;
/** A value of another type, as JSON makes null of NaN, shows as empty. */
const detailsSchema = z.record(z.string(), z.union([z.string(), z.number()]).catch(""));

/** Best first, and the newer first on a tie. It walks `scores_by_rank` backwards. */
function ranked(db: Db, board: string): SelectQueryBuilder<Tables, "scores", object> {
  return db
    .selectFrom("scores")
    .where("board", "=", board)
    .orderBy("merit", "desc")
    .orderBy("recorded_at", "desc")
    .orderBy("player", "desc");
}

export function topRows(db: Db, board: string, count: number): Promise<ScoreRow[]> {
  return ranked(db, board).selectAll().limit(count).execute();
}

export class Boards {
  private readonly reported = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly log: Log,
  ) {}

  /** The asking player's entry is the one under `name`, or else their best. */
  standing(board: string, shown: number, asking?: { player: string; name?: string }): Promise<Standing> {
    return this.connection.run(async (db) => {
      const entries = (await topRows(db, board, shown)).map((row, index) => this.entryOf(row, index + 1));
      const row = asking && (await ownRow(db, board, asking.player, asking.name));
      const listed = entries.find((entry) => entry.player === row?.player && entry.name === row.name);
      const own = row && (listed ?? this.entryOf(row, await rankOf(db, row)));
      tagNamesakes(own && !listed ? [...entries, own] : entries);
      return { entries, own };
    });
  }

  /** A whole board, read a page at a time. */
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

  /** Also takes the name out of the notes to players who were overtaken. */
  remove(board: string, { player, name }: Pick<Entry, "player" | "name">): Promise<void> {
    return this.connection.run((db) =>
      db.transaction().execute(async (transaction) => {
        await transaction
          .deleteFrom("scores")
          .where("player", "=", player)
          .where("board", "=", board)
          .where("name", "=", name)
          .execute();
        await transaction.deleteFrom("notes").where("board", "=", board).where("rival", "=", name).execute();
      }),
    );
  }

  /** For a board whose merits are its scores, scaled: makes the highest best with 1, and the lowest with -1. */
  async orderBy(board: string, sign: 1 | -1): Promise<void> {
    await this.connection.run((db) =>
      db
        .updateTable("scores")
        .set({ merit: sql`-merit` })
        .where("board", "=", board)
        .where(sql`merit * score`, sign === 1 ? "<" : ">", 0)
        .execute(),
    );
  }

  private entryOf(row: ScoreRow, rank: number): Entry {
    const { player, name, score } = row;
    return { rank, player, name, score, details: this.detailsOf(row), recordedAt: dateOf(row) };
  }

  /** Details that cannot be read are left out. The score itself still shows. */
  private detailsOf({ board, player, details }: ScoreRow): Details {
    const read = readJson(details, detailsSchema);
    if (read) return read;
    const key = `${board}/${player}`;
    if (!this.reported.has(key) && this.reported.size < MOST_REPORTED) {
      this.reported.add(key);
      this.log.warn({ board, player }, "A score's details could not be read, and are left out");
    }
    return {};
  }
}

export function tagOf(player: string): string {
  return player.slice(0, 4);
}

const POSITION = sql`(merit, recorded_at, player)`;

function positionOf({ merit, recorded_at, player }: ScoreRow): typeof POSITION {
  return sql`(${merit}, ${recorded_at}, ${player})`;
}

async function ownRow(db: Db, board: string, player: string, name?: string): Promise<ScoreRow | undefined> {
  const rows = await db
    .selectFrom("scores")
    .selectAll()
    .where("player", "=", player)
    .where("board", "=", board)
    .execute();
  return rows.find((row) => row.name === name) ?? rows.sort((a, b) => b.merit - a.merit)[0];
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

/** A daily try that was finished after midnight bears the date of its board. */
function dateOf({ board, recorded_at }: ScoreRow): number {
  const day = /:(\d{4}-\d\d-\d\d)$/.exec(board)?.[1];
  return day ? Math.min(recorded_at, Date.parse(day) + DAY_MS - 1) : recorded_at;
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
