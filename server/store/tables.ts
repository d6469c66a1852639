// The tables, the same on both engines. Times are milliseconds since 1970, and JSON is kept as text.
import type { Kysely } from "kysely";
import type { RatingLimit } from "../runtime/rating.ts";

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
  /** Rises whenever a session takes the row. A write with a lower revision is refused. */
  revision: number;
  /** Null once the round is over. The row stays, so that a stale tab cannot bring the round back. */
  state: string | null;
  saved_at: number;
  /** What the player had given when the round began. */
  name: string | null;
  city: string | null;
  /** The public id of the session that played it last. Null in a row from format 1. */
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
  /** Null in most rows from before format 5. */
  game: string | null;
  /** Null where the game did not say. */
  won: 0 | 1 | null;
}

/** Every round that was played to its end with no score. */
export interface EndingRow extends Pick<ResultRow, "round" | "player" | "won" | "recorded_at"> {
  game: string;
}

/** A day's challenge, of a game that has a rotation. */
export interface DailyRow {
  board: string;
  day: string;
  /** A list of what was dealt: the word, the riddles. */
  names: string;
  state: string;
}

/** A player's best on a board under one name. */
export interface ScoreRow {
  /** One of the keys in `board-keys.ts`. */
  board: string;
  player: string;
  name: string;
  /** Higher is better on every board, so one index orders them all. */
  merit: number;
  score: number;
  details: string;
  recorded_at: number;
}

/** For a player's next visit: who pushed them down a board. */
export interface NoteRow {
  player: string;
  board: string;
  rival: string;
  rank: number;
}

/** A round that two players share. */
export interface MatchRow {
  id: string;
  revision: number;
  state: string;
  saved_at: number;
}

/** A player who waits for a quick match. */
export interface SeekerRow {
  board: string;
  /** Empty in the row that a board's changes lock. */
  player: string;
  name: string;
  seen_at: number;
}

/** One player's side of a quick match. It is kept for good, since a rating is the sum of its changes. */
export interface PairingRow {
  invite: string;
  player: string;
  board: string;
  name: string;
  /** Before the match. */
  rating: number;
  /** 1 or 0. It is on this side, so that forgetting a throw-away rival does not hide what was won from them. */
  against_newcomer: number;
  paired_at: number;
  /** Null until the match has a verdict. */
  change: number | null;
  limited_by: RatingLimit | null;
}

/** The stored files of one hosted program that belong to one player, or to all. */
export interface FolderRow {
  /** Empty for the files that all visitors share. */
  player: string;
  program: string;
  /** A new random value at every change. A change that was based on another version is refused. */
  version: string;
  /** What its files count towards the program's limit. */
  bytes: number;
  saved_at: number;
}

/** One way in which such a folder differs from the project's. */
export interface FileRow {
  player: string;
  program: string;
  /** From the project's folder, with / between its parts. */
  path: string;
  kind: "file" | "executable" | "folder" | "absent";
  size: number;
  /** The content's SHA-256, in hexadecimal. Empty unless it is a file. */
  digest: string;
  /** In base 64. */
  content: string;
}

export interface BanRow {
  /** As the operator gave it. */
  name: string;
  banned_at: number;
}

/** A player who was forgotten, and about whom nothing may be written. */
export interface ForgottenRow {
  /** A hash of their id. */
  mark: string;
  forgotten_at: number;
}

/** A character, a shared record or a trace in a game's shared world. */
export interface WorldRow {
  /** The game's id. */
  world: string;
  /** Begins with the kind of record. */
  key: string;
  /** Empty for a shared record. */
  player: string;
  /** Empty unless it is a trace. */
  name: string;
  saved_at: number;
  state: string;
}

export interface Tables {
  profiles: ProfileRow;
  rounds: RoundRow;
  results: ResultRow;
  endings: EndingRow;
  dailies: DailyRow;
  scores: ScoreRow;
  notes: NoteRow;
  matches: MatchRow;
  seekers: SeekerRow;
  pairings: PairingRow;
  folders: FolderRow;
  files: FileRow;
  secrets: { name: string; value: string };
  bans: BanRow;
  forgotten: ForgottenRow;
  world_records: WorldRow;
}

export const COLUMNS: { [Table in keyof Tables]: (keyof Tables[Table])[] } = {
  profiles: ["player", "key", "value"],
  rounds: ["player", "game", "id", "revision", "state", "saved_at", "name", "city", "holder"],
  results: ["round", "player", "board", "summary", "recorded_at", "game", "won"],
  endings: ["round", "player", "game", "won", "recorded_at"],
  dailies: ["board", "day", "names", "state"],
  scores: ["board", "player", "name", "merit", "score", "details", "recorded_at"],
  notes: ["player", "board", "rival", "rank"],
  matches: ["id", "revision", "state", "saved_at"],
  seekers: ["board", "player", "name", "seen_at"],
  pairings: [
    "invite",
    "player",
    "board",
    "name",
    "rating",
    "against_newcomer",
    "paired_at",
    "change",
    "limited_by",
  ],
  folders: ["player", "program", "version", "bytes", "saved_at"],
  files: ["player", "program", "path", "kind", "size", "digest", "content"],
  secrets: ["name", "value"],
  bans: ["name", "banned_at"],
  forgotten: ["mark", "forgotten_at"],
  world_records: ["world", "key", "player", "name", "saved_at", "state"],
};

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
