// Makes a daily challenge out of a game: one round for everyone, and one try at it.
import { DAY_MS } from "../../config/limits.ts";
import type { Block, View } from "../../terminal/blocks.ts";
import { blue, bold, cyan, red, yellow } from "../../terminal/colour.ts";
import { Quit, unlessQuit } from "../../terminal/dialogue.ts";
import { enter, menu } from "../../terminal/prompts.ts";
import { count } from "../../terminal/text.ts";
import { type Board, boardKey, dayOf, type Score } from "./board.ts";
import { outcomeLine } from "./board-screen.ts";
import type { Game, Leaving } from "./game.ts";
import type { GameIo, TurnIo } from "./game-io.ts";
import type { Io } from "./io.ts";
import { hasName, identify } from "./names.ts";
import { Random } from "./random.ts";

export interface Challenge<Round> {
  /** Its id and title follow the game's. */
  board: Omit<Board, "id" | "title">;
  deal(random: Random): Round;
  playRound(io: TurnIo<Round>, round: Round): Promise<Round>;
  /** Also asked of a round that was quit half way. */
  score(round: Round): Omit<Score, "board">;
  /** One line that gives nothing away. */
  summary(round: Round): string;
  ending(round: Round, name: string): View;
}

interface Daily<Round> {
  io: GameIo<Round>;
  challenge: Challenge<Round>;
  board: Board;
}

/** The days that a player has played, with each one's summary. */
type Tries = Map<string, string>;

const DAILY_RULES =
  "Everyone gets the same round, and a new one comes at midnight UTC. Your first try counts, even if you " +
  "quit it, on the board of the day on which you began. Play on days in a row to build a streak.";
const NO_DATABASE = { farewell: red("The daily challenge needs the database, which is not answering.") };

export function dailyOf<Round>(game: Game<Round>, challenge: Challenge<Round>): Game<Round> {
  const id = `daily-${game.id}`;
  const title = `Daily ${game.title.replace(/^The /, "")}`;
  const board = { ...challenge.board, id, title, daily: true };
  return {
    id,
    title,
    tagline: "one try, the same for everyone",
    background: [],
    rules: [DAILY_RULES, ...game.rules],
    farewell: "There is a new challenge every day at midnight UTC.",
    boards: [board],
    schema: game.schema,
    binding: true,
    play: (io, saved) => play({ io, challenge, board }, saved),
  };
}

/** Days in a row, up to today or else up to yesterday. */
export function streakOf(days: { has(day: string): boolean }, now: number): number {
  const start = days.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayOf(start - streak * DAY_MS))) streak++;
  return streak;
}

/** Undefined while the database is down. */
export async function triesAt({ visit }: Io, board: Board): Promise<Tries | undefined> {
  const prefix = boardKey(board, "");
  const results = await visit.services.store.players.results(visit.player, prefix).catch(() => undefined);
  return (
    results && new Map(results.map((result) => [result.board.slice(prefix.length), result.summary ?? ""]))
  );
}

async function play<Round>(daily: Daily<Round>, saved?: Round): Promise<Leaving | void> {
  const { io, board } = daily;
  let round = saved;
  for (;;) {
    if (round) {
      const day = await attempt(daily, round);
      if (day === dayOf(io.now())) return undefined;
    }
    const before = await triesAt(io, board);
    if (!before) return NO_DATABASE;
    if (before.has(dayOf(io.now()))) return report(daily, dayOf(io.now()), before, ALREADY);
    await introduce(daily, before);
    try {
      round = await firstTry(daily);
    } catch {
      return NO_DATABASE;
    }
  }
}

const ALREADY = [blue("You have had today's try. The next challenge comes at midnight UTC.")];

async function introduce<Round>({ io, board }: Daily<Round>, tries: Tries): Promise<void> {
  const now = io.now();
  io.show(() => [
    bold(yellow(`${board.title}: ${dayOf(now)}`)),
    "",
    blue(DAILY_RULES),
    "",
    `Your streak: ${count(streakOf(tries, now), "day")}`,
    "",
    blue("Type help for the rules of the game."),
  ]);
  const newcomer = !hasName(io);
  await identify(io);
  if (newcomer) await io.ask(enter("Enter to begin your one try", "Begin"));
}

/** Another tab may have begun or finished today's round while this one showed the introduction. */
async function firstTry<Round>({ io, challenge, board }: Daily<Round>): Promise<Round | undefined> {
  const day = dayOf(io.now());
  const key = boardKey(board, day);
  const seed = await io.visit.services.store.seedFor(key);
  const resumed = await io.resume();
  if (typeof resumed === "object") return resumed.round;
  const tries = await triesAt(io, board);
  if (!tries || tries.has(day)) return undefined;
  // The id holds the day that the try belongs to, and a second score under one id is never recorded.
  return io.begin(challenge.deal(new Random(seed)), `${key}:${io.visit.player}`);
}

/** Plays a round to its end or to `quit`, scores it either way, and returns the day that it counts for. */
async function attempt<Round>(daily: Daily<Round>, start: Round): Promise<string> {
  const { io, challenge, board } = daily;
  const day = io.roundId?.split(":")[1] ?? dayOf(io.now());
  if (day !== dayOf(io.now()))
    io.remark(yellow(`This is your unfinished try of ${day}. It counts for that day.`));
  const ended = await unlessQuit(challenge.playRound(io, start));
  const round = ended ?? io.round ?? start;
  const summary = challenge.summary(round);
  const outcome = await io.finish({ board, ...challenge.score(round) }, { day, summary });
  if (!ended) {
    io.remark(blue(`Your try counts as it stood. ${outcomeLine(outcome, board)}`));
    throw new Quit();
  }
  io.show(challenge.ending(round, io.name));
  await io.ask(enter("Enter for your result"));
  const tries = (await triesAt(io, board)) ?? new Map();
  await report(daily, day, tries.set(day, summary), [outcomeLine(outcome, board)]);
  return day;
}

async function report<Round>(
  { io, board }: Daily<Round>,
  day: string,
  tries: Tries,
  news: Block[],
): Promise<void> {
  const streak = `Streak: ${count(streakOf(tries, Date.parse(day)), "day")}`;
  const lines = [`Termcade ${board.title} ${day}`, tries.get(day) ?? "", streak];
  const copy = { label: "Copy result", text: [...lines, `${io.visit.siteUrl}/play/${board.id}`].join("\n") };
  const options = [
    { key: "B", label: "Leaderboard", value: true },
    { key: "C", label: "Exit", value: false },
  ];
  for (;;) {
    io.show(() => [bold(yellow(board.title)), "", ...news, "", "To share:", "", ...lines.map(cyan)]);
    if (!(await io.ask({ ...menu("B for the leaderboard, Enter to exit", options, false), copy }))) return;
    await io.showBoard(board, day);
  }
}
