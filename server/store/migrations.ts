// The stored format's history. What a released migration does is never changed: add the next one.
import { PostgresAdapter, type RawBuilder, sql } from "kysely";
import { weekOf } from "../runtime/board-key.ts";
import type { Db } from "./tables.ts";

/** Each gives its statements, which both engines must understand. */
export const MIGRATIONS: Record<string, (db: Db) => RawBuilder<unknown>[]> = {
  "001-arcade": () => [
    sql`create table profiles (
      player text not null, key text not null, value text not null,
      constraint profiles_key primary key (player, key))`,
    sql`create table rounds (
      player text not null, game text not null, id text not null, revision bigint not null, state text,
      saved_at bigint not null,
      constraint rounds_key primary key (player, game))`,
    sql`create table results (round text primary key, player text not null, board text not null,
      summary text, recorded_at bigint not null)`,
    sql`create index results_by_player on results (player)`,
    sql`create table scores (
      board text not null, player text not null, name text not null, merit bigint not null,
      score double precision not null, details text not null, recorded_at bigint not null,
      constraint scores_key primary key (player, board, name))`,
    sql`create index scores_by_rank on scores (board, merit, recorded_at, player)`,
    sql`create table notes (
      player text not null, board text not null, rival text not null, rank integer not null,
      constraint notes_key primary key (player, board))`,
    sql`create table matches (id text primary key, revision integer not null, state text not null,
      saved_at bigint not null)`,
    sql`create table secrets (name text primary key, value text not null)`,
  ],
  // It only adds, so that a server of the release before can write its last moves during a deploy.
  "002-round-owners": () => [
    sql`alter table rounds add column name text`,
    sql`alter table rounds add column city text`,
    sql`alter table rounds add column holder text`,
    sql`update rounds set name = ${profile("name", "rounds")}, city = ${profile("city", "rounds")}
      where state is not null`,
    // A run of wins now belongs to a name.
    sql`insert into profiles select player, key || ':' || ${profile("name", "profiles")}, value from profiles
      where key = 'battleships-streak' and ${profile("name", "profiles")} is not null`,
    // However many rounds a player has finished, these two lookups stay short.
    sql`create index rounds_unfinished on rounds (player) where state is not null`,
    sql`create index results_daily on results (player) where summary is not null`,
  ],
  "003-files": () => [
    sql`create table folders (
      player text not null, program text not null, version text not null, bytes bigint not null,
      saved_at bigint not null,
      constraint folders_key primary key (player, program))`,
    sql`create index folders_by_program on folders (program)`,
    // The content comes last, so that SQLite lists files without reading through them.
    sql`create table files (
      player text not null, program text not null, path text not null, kind text not null,
      size bigint not null, digest text not null, content text not null,
      constraint files_key primary key (player, program, path))`,
  ],
  "004-moderation": () => [
    sql`create table bans (name text primary key, banned_at bigint not null)`,
    sql`create table forgotten (mark text primary key, forgotten_at bigint not null)`,
    sql`create index forgotten_by_time on forgotten (forgotten_at)`,
    fillThisWeek(),
  ],
  "005-dailies-and-records": () => [
    sql`create table dailies (
      board text not null, day text not null, names text not null, state text not null,
      constraint dailies_key primary key (board, day))`,
    sql`create table endings (round text primary key, player text not null, game text not null,
      won integer, recorded_at bigint not null)`,
    sql`create index endings_by_player on endings (player)`,
    sql`alter table results add column game text`,
    sql`alter table results add column won integer`,
    // What is known of earlier rounds: some boards take only wins, and a daily try has its summary.
    sql`update results set won = 1 where board in ('dungeon',
      'number-beginner', 'number-medium', 'number-hard', 'number-champion',
      'battleships-classic', 'battleships-easy', 'battleships-medium', 'battleships-hard')`,
    sql`update results set game = substr(board, 1, length(board) - 11),
        won = case when summary like 'Solved%' or summary like 'Escaped%' or summary like 'I escaped%' then 1 else 0 end
      where board like 'daily-hangman:%' or board like 'daily-riddles:%' or board like 'daily-dungeon:%'`,
    // Of the others only the best has its score. A lost word has 225 at the most, and an escape takes 4.
    sql`update results
      set won = case when best.score >= (case best.board when 'hangman' then 250 else 4 end) then 1 else 0 end
      from scores best where best.board in ('hangman', 'riddles') and best.board = results.board
        and best.player = results.player and best.recorded_at = results.recorded_at`,
  ],
  "006-quick-match": () => [
    sql`create table seekers (
      board text not null, player text not null, name text not null, seen_at bigint not null,
      constraint seekers_key primary key (board, player))`,
    sql`create table pairings (
      invite text not null, player text not null, board text not null, name text not null,
      rating integer not null, against_newcomer integer not null, paired_at bigint not null,
      change integer, limited_by text,
      constraint pairings_key primary key (invite, player))`,
    sql`create index pairings_by_player on pairings (player, board)`,
  ],
  "007-worlds": () => [
    sql`create table world_records (
      world text not null, key text not null, player text not null, name text not null,
      saved_at bigint not null, state text not null,
      constraint world_records_key primary key (world, key, player))`,
    sql`create index world_records_by_player on world_records (player)`,
  ],
  "008-sheets": () => [
    sql`create table sheet_catalogs (program text primary key, revision text not null,
      state text not null, lists text not null)`,
    sql`create table sheet_blocks (
      program text not null, id text not null, cells text not null,
      constraint sheet_blocks_key primary key (program, id))`,
  ],
  // SQLite keeps a fraction in a column of whole numbers as it is.
  "009-fractional-merits": (db) =>
    db.getExecutor().adapter instanceof PostgresAdapter
      ? [sql`alter table scores alter column merit type double precision`]
      : [],
  "010-runs": () => [
    sql`create table run_counts (
      day bigint not null, entry text not null, server text not null, runs integer not null,
      crashes integer not null,
      constraint run_counts_key primary key (day, entry, server))`,
    sql`create table crashes (
      id text not null, entry text not null, player text not null, crashed_at bigint not null,
      name text not null, place text not null, error text not null, details text not null,
      constraint crashes_key primary key (id))`,
    sql`create index crashes_by_entry on crashes (entry, crashed_at)`,
    sql`create index crashes_by_player on crashes (player)`,
    sql`create table recordings (
      id text not null, entry text not null, player text not null, started_at bigint not null,
      ms bigint not null, bytes integer not null, outcome text not null,
      constraint recordings_key primary key (id))`,
    sql`create index recordings_by_entry on recordings (entry, started_at, id)`,
    sql`create index recordings_by_player on recordings (player)`,
    sql`create table recording_parts (
      recording text not null, part integer not null, player text not null, started_at bigint not null,
      lines text not null,
      constraint recording_parts_key primary key (recording, part))`,
    sql`create index recording_parts_by_player on recording_parts (player)`,
    sql`create index recording_parts_by_age on recording_parts (started_at)`,
  ],
  "011-file-copies": () => [
    sql`create table file_copies (
      player text not null, program text not null, name text not null, path text not null,
      reason text not null, size bigint not null, digest text not null, saved_at bigint not null,
      content text not null,
      constraint file_copies_key primary key (player, program, name))`,
    sql`create index file_copies_by_program on file_copies (program)`,
  ],
};

/** The migrations' names, oldest first. */
export const FORMATS = Object.keys(MIGRATIONS).sort();

function profile(key: string, table: string): RawBuilder<unknown> {
  return sql`(select own.value from profiles own where own.player = ${sql.table(table)}.player and own.key = ${key})`;
}

/**
 * This week's boards begin with the bests and the daily tries that were made in it. More than the latest 50,000 could
 * take longer than a migration may.
 */
function fillThisWeek(): RawBuilder<unknown> {
  const monday = weekOf(Date.now());
  const daily = sql`board like '%:____-__-__'`;
  const id = sql`case when ${daily} then substr(board, 1, length(board) - 11) else board end`;
  return sql`insert into scores
    select id || ${sql.lit(`@${monday}`)}, player, name, merit, score, details, recorded_at from (
      select scores.*, ${id} as id,
        row_number() over (partition by ${id}, player, name order by merit desc, recorded_at desc) as place
      from scores
      where recorded_at >= ${Date.parse(monday)}
        and (not ${daily} or substr(board, length(board) - 9) >= ${monday})
      order by recorded_at desc limit 50000
    ) as recent where place = 1`;
}
