// "My record": the player's rounds, wins, streaks and bests, game by game.

import { type RawBuilder, sql } from "kysely";
import type { Game } from "../../games/api/game.ts";
import { type Board, dayOf, scoreText } from "../../games/api/leaderboard.ts";
import type { Listing } from "../../games/catalogue.ts";
import { decodeKey } from "../../runtime/board-key.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { bold, yellow } from "../../terminal/colour.ts";
import type { Dialogue } from "../../terminal/dialogue.ts";
import { count } from "../../terminal/text.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { longestStreak, streakText } from "../daily/tries.ts";

const NOTHING_YET = "Nothing here yet. Finish a round of any game, and it is counted here.";
const NO_DATABASE = "The database is not answering, so your record cannot be shown now. It is safe.";
const UNSURE = "A + means that some early rounds were kept without their result.";

export async function showRecord(dialogue: Dialogue, { services, player }: ArcadeSession): Promise<void> {
  const record = await unlessOutage(recordOf(services.store, player.id));
  const today = dayOf(services.clock.now());
  const sections = record && services.catalogue.entries.flatMap((entry) => sectionOf(entry, record, today));
  const unsure = sections?.some((section) => section.unsure) ? [UNSURE] : [];
  const paragraphs = sections?.length ? [...sections.map(({ text }) => text), ...unsure] : [NOTHING_YET];
  await dialogue.read("My record", record ? paragraphs : [yellow(NO_DATABASE)]);
}

/** There is no section for a game that was never played. */
function sectionOf(
  entry: Game | Listing,
  record: StoredRecord,
  today: string,
): { text: string; unsure: boolean }[] {
  const tallies = record.tallies.filter(({ game, board: key }) =>
    game === null ? entry.boards.some((board) => isKeyOf(board, key)) : game === entry.id,
  );
  const unsure = tallies.some(({ game, won }) => game === null && won === null) && isDecided(tallies);
  const streak = record.streaks.find(({ game }) => game === entry.id);
  const lines = [
    tallies.length > 0 && roundsLine(tallies, unsure),
    streak?.longest && `Wins in a row: ${streak.current}, longest ${streak.longest}`,
    tallies.length > 0 && entry.boards.some(({ daily }) => daily) && daysLine(tallies, today),
    ...entry.boards.map((board) => bestLine(entry, board, record)),
  ].filter((line) => typeof line === "string");
  return lines.length > 0 ? [{ text: [bold(yellow(entry.title)), ...lines].join("\n"), unsure }] : [];
}

function isKeyOf({ id }: Board, key: string): boolean {
  const { board, week, hidden } = decodeKey(key);
  return board === id && !week && !hidden;
}

/** Whether the game has ever said who won. */
function isDecided(tallies: Tally[]): boolean {
  return tallies.some(({ won }) => won !== null);
}

function roundsLine(tallies: Tally[], unsure: boolean): string {
  const total = (some: Tally[]): number => some.reduce((sum, { rounds }) => sum + rounds, 0);
  const wins = total(tallies.filter(({ won }) => won === 1));
  return `Rounds: ${total(tallies)}${isDecided(tallies) ? `, wins: ${wins}${unsure ? "+" : ""}` : ""}`;
}

function daysLine(tallies: Tally[], today: string): string {
  const days = new Set(tallies.flatMap(({ board }) => decodeKey(board).day ?? []));
  return `Streak: ${streakText(days, today)}, longest ${count(longestStreak(days), "day")}`;
}

function bestLine({ title }: Game | Listing, board: Board, { bests }: StoredRecord): string | undefined {
  const best = bests.find(({ board: key }) => isKeyOf(board, key));
  if (!best) return undefined;
  if (board.rating) return `${board.heading}: ${scoreText(board, best.score)}`;
  const mode = board.title.startsWith(title)
    ? board.title.slice(title.length).replace(/^[,:]? */, "")
    : board.title;
  const unit = board.heading === "Score" ? "" : ` (${board.heading.toLowerCase()})`;
  return `Best${mode && `, ${mode}`}: ${scoreText(board, best.score)}${unit}`;
}

/** Finished rounds of one kind. */
export interface Tally {
  /** This is null for most rounds from before format 5, of which only the board is known. */
  game: string | null;
  /** This is empty for rounds with no score. */
  board: string;
  /** This is null where the game did not say. */
  won: 0 | 1 | null;
  rounds: number;
}

/** Wins in a row. A round of which the game did not say neither adds to them nor ends them. */
export interface Streak {
  game: string;
  current: number;
  longest: number;
}

export interface StoredRecord {
  tallies: Tally[];
  streaks: Streak[];
  /** These are the scores under every name, the best first. */
  bests: { board: string; score: number }[];
}

/** Rejects in an outage. */
export async function recordOf({ connection, outbox }: Store, player: string): Promise<StoredRecord> {
  await outbox.flush();
  return connection.run(async (db) => ({
    tallies: await talliesOf(db, player),
    streaks: await streaksOf(db, player),
    bests: await db
      .selectFrom("scores")
      .select(["board", "score"])
      .where("player", "=", player)
      .orderBy("merit", "desc")
      .execute(),
  }));
}

/** Gives one row for each round. Where two tabs ended it in an outage, one with a score and one without, the score counts. */
function finishedRounds(player: string): RawBuilder<unknown> {
  return sql`(
    select round, game, board, won, recorded_at from results where player = ${player}
    union all
    select round, game, '', won, recorded_at from endings
    where player = ${player} and not exists (select 1 from results where results.round = endings.round)
  ) finished`;
}

async function talliesOf(db: Db, player: string): Promise<Tally[]> {
  const tallies = sql<Tally>`
    select game, board, won, count(*) as rounds from ${finishedRounds(player)} group by game, board, won`;
  return (await tallies.execute(db)).rows;
}

/** The wins of one streak are those with the same number of losses since. */
async function streaksOf(db: Db, player: string): Promise<Streak[]> {
  const streaks = sql<Streak>`
    with decided as (
      select game, won, sum(1 - won) over (partition by game order by recorded_at desc, round) as losses_since
      from ${finishedRounds(player)} where game is not null and won is not null
    ), streaks as (
      select game, losses_since, sum(won) as wins from decided group by game, losses_since
    )
    select game, max(wins) as longest, max(case losses_since when 0 then wins else 0 end) as "current"
    from streaks group by game`;
  return (await streaks.execute(db)).rows;
}
