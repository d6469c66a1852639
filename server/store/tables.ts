// The list of all tables, and those that several features share. A feature describes its own in a `tables.ts`
// in its folder. Tables are the same on both engines: times are milliseconds since 1970, and JSON is kept as text.
import { type Kysely, sql } from "kysely";
import { DAILIES } from "../arcade/daily/tables.ts";
import { MATCHES, PAIRINGS, SEEKERS } from "../arcade/matches/tables.ts";
import { WORLD_RECORDS } from "../arcade/worlds/tables.ts";
import { LIMITS } from "../config/limits.ts";
import { FILE_COPIES, FILES, FOLDERS } from "../hosted/files/tables.ts";
import { CRASHES, RECORDING_PARTS, RECORDINGS, RUN_COUNTS } from "../hosted/runs/tables.ts";
import { SHEET_BLOCKS, SHEET_CATALOGS } from "../hosted/sheets/tables.ts";
import type { Table } from "./table.ts";

/** What is remembered of a player: their name, city, last mode, winning streak. */
export interface ProfileRow {
  player: string;
  key: string;
  value: string;
}

/** A round that a player has begun. */
export interface RoundRow {
  player: string;
  /** The game's id, a slash, and a token for this round. A row from format 1 has the game's id alone. */
  game: string;
  /** A round is scored once for each id. A daily try has the same one wherever it is begun. */
  id: string;
  /** This rises whenever a session takes the row. A write with a lower revision is refused. */
  revision: number;
  /** This is null once the round is over. The row stays, so that a stale tab cannot bring the round back. */
  state: string | null;
  saved_at: number;
  /** What the player had given when the round began. */
  name: string | null;
  city: string | null;
  /** The public id of the session that played it last. It is null in a row from format 1. */
  holder: string | null;
}

/** Every round that was scored, which is what makes a second recording a no-op. */
export interface ResultRow {
  round: string;
  player: string;
  board: string;
  /** The text that a daily challenge offers for copying. */
  summary: string | null;
  recorded_at: number;
  /** This is null in most rows from before format 5. */
  game: string | null;
  /** This is null where the game did not say. */
  won: 0 | 1 | null;
}

/** Every round that was played to its end with no score. */
export interface EndingRow extends Pick<ResultRow, "round" | "player" | "won" | "recorded_at"> {
  game: string;
}

/** A player's best on a board under one name. */
export interface ScoreRow {
  /** This is an encoded `BoardKey`. */
  board: string;
  player: string;
  name: string;
  /** Higher is better on every board, so one index orders them all. */
  merit: number;
  score: number;
  details: string;
  recorded_at: number;
}

/** A note that tells a player, when they next come, who pushed them down a board. */
export interface NoteRow {
  player: string;
  board: string;
  rival: string;
  rank: number;
}

export interface BanRow {
  /** This is the name as the operator gave it. */
  name: string;
  banned_at: number;
}

/** A player who was forgotten, and about whom nothing may be written. */
export interface ForgottenRow {
  /** A hash of their id. */
  mark: string;
  forgotten_at: number;
}

const PROFILES: Table<ProfileRow> = { columns: ["player", "key", "value"], forget: [{ idIn: "player" }] };

const ROUNDS: Table<RoundRow> = {
  columns: ["player", "game", "id", "revision", "state", "saved_at", "name", "city", "holder"],
  forget: [{ idIn: "player" }],
  expires: { ms: LIMITS.savedRoundMs, after: "saved_at", key: ["player", "game"] },
};

const RESULTS: Table<ResultRow> = {
  columns: ["round", "player", "board", "summary", "recorded_at", "game", "won"],
  forget: [{ idIn: "player" }],
};

const ENDINGS: Table<EndingRow> = {
  columns: ["round", "player", "game", "won", "recorded_at"],
  forget: [{ idIn: "player" }],
};

const SCORES: Table<ScoreRow> = {
  columns: ["board", "player", "name", "merit", "score", "details", "recorded_at"],
  forget: [{ idIn: "player" }],
};

const NOTES: Table<NoteRow> = {
  columns: ["player", "board", "rival", "rank"],
  forget: [
    { idIn: "player" },
    // A note holds only its rival's name, so a note about a namesake is deleted too.
    {
      statement: (player) =>
        sql`delete from notes where rival in (select name from scores where player = ${player})`,
    },
  ],
};

const SECRETS: Table<{ name: string; value: string }> = { columns: ["name", "value"], forget: [] };

const BANS: Table<BanRow> = { columns: ["name", "banned_at"], forget: [] };

const FORGOTTEN: Table<ForgottenRow> = {
  columns: ["mark", "forgotten_at"],
  forget: [],
  // By then no tab or server has anything left to write back.
  expires: { ms: LIMITS.savedRoundMs, after: "forgotten_at", key: ["mark"] },
};

/** Every table, by its name in the database. A query can name a table only when it is listed here. */
export const TABLES = {
  profiles: PROFILES,
  rounds: ROUNDS,
  results: RESULTS,
  endings: ENDINGS,
  dailies: DAILIES,
  scores: SCORES,
  notes: NOTES,
  matches: MATCHES,
  seekers: SEEKERS,
  pairings: PAIRINGS,
  folders: FOLDERS,
  files: FILES,
  file_copies: FILE_COPIES,
  secrets: SECRETS,
  bans: BANS,
  forgotten: FORGOTTEN,
  world_records: WORLD_RECORDS,
  sheet_catalogs: SHEET_CATALOGS,
  sheet_blocks: SHEET_BLOCKS,
  run_counts: RUN_COUNTS,
  crashes: CRASHES,
  recordings: RECORDINGS,
  recording_parts: RECORDING_PARTS,
};

export type Tables = {
  [Name in keyof typeof TABLES]: (typeof TABLES)[Name] extends Table<infer Row> ? Row : never;
};

export const COLUMNS: Record<string, string[]> = Object.fromEntries(
  Object.entries(TABLES).map(([name, { columns }]) => [name, columns]),
);

export type Db = Kysely<Tables>;

/** An outage is waited out, a rejected row is set aside, and a bug is thrown on. */
export type Fault = "outage" | "rejected" | "bug";

export interface Engine {
  readonly db: Db;
  /** How many queries can run at once. */
  readonly connections: number;
  /**
   * Checks the stored data and migrates it, safely beside another server that does the same. Rejects with
   * `Outage`, or with an `OperatorError` for a database that must be refused.
   */
  prepare(): Promise<void>;
  /** Makes later queries use fresh connections, since an old one may keep the state that caused an outage. */
  reconnect(): Promise<void>;
  faultOf(error: unknown): Fault;
  close(): Promise<void>;
}
