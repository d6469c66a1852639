// A player's one try at a day's challenge.

import { DAILY_RULES } from "../../games/api/daily.ts";
import type { ArcadeCalls, GameIo } from "../../games/api/io.ts";
import { boardKey, dayOf } from "../../games/api/leaderboard.ts";
import { outcomeLine } from "../../games/api/leaderboard-screen.ts";
import { identify } from "../../games/api/names.ts";
import { decodeKey } from "../../runtime/board-key.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, bold, cyan, yellow } from "../../terminal/colour.ts";
import { enter, menu } from "../../terminal/prompts.ts";
import { unlessQuit } from "../../terminal/quit.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { type Dealer, dealFor } from "./deal.ts";
import { streakText, type Tries, triesOf } from "./tries.ts";

interface Daily<Round> extends Dealer<Round> {
  io: GameIo<Round> & ArcadeCalls<Round>;
  session: ArcadeSession;
  screen: Screen;
}

const ALREADY = blue(
  "Already played. You have had today's try, and the next challenge comes at midnight UTC.",
);
const BOARD_OR_EXIT = `${clickable("B for the leaderboard", "B")}, ${clickable("Enter to exit", "")}`;
const CURTAIN = blue(
  "This is the daily challenge. It is hidden from watchers, so that it is not spoiled for you.",
);

/** Beginning a try needs the database, and rejects in an outage. */
export async function playDaily<Round>(daily: Daily<Round>, saved: Round | undefined): Promise<void> {
  const round = saved ?? (await beginToday(daily));
  if (round !== undefined) await attempt(daily, round);
}

/** Gives undefined if today's try has been had. */
async function beginToday<Round>(daily: Daily<Round>): Promise<Round | undefined> {
  const { io, session, board } = daily;
  let introduced: string | undefined;
  // The loop runs again after the introduction, during which midnight may have come or another tab had the try.
  for (;;) {
    const day = dayOf(io.now());
    const tries = await triesOf(session, board.id);
    if (tries.has(day)) return report(daily, day, tries.get(day), tries, ALREADY);
    if (introduced === day) {
      const round = await dealFor(daily, day);
      // The id holds the day that the try belongs to, and a second score under one id is never recorded.
      return io.begin(round, `${boardKey(board, day)}:${io.player}`);
    }
    if (introduced) io.remark(yellow("Midnight has passed, and this is the new day's challenge."));
    await introduce(daily, day, tries);
    introduced = day;
  }
}

async function introduce<Round>({ io, board }: Daily<Round>, day: string, tries: Tries): Promise<void> {
  io.show(() => [
    bold(yellow(`${board.title}: ${day}`)),
    "",
    blue(DAILY_RULES),
    "",
    `Your streak: ${streakText(tries, day)}`,
    "",
    blue("Type help for the rules of the game."),
  ]);
  const newcomer = !io.name;
  await identify(io);
  if (newcomer) await io.ask(enter("Enter to begin your one try", "Begin"));
}

/** Plays a round to its end or to `quit`, and scores it either way. */
async function attempt<Round>(daily: Daily<Round>, start: Round): Promise<void> {
  const { io, session, screen, challenge, board } = daily;
  const day = decodeKey(io.roundId?.slice(0, io.roundId.lastIndexOf(":")) ?? "").day ?? dayOf(io.now());
  if (day !== dayOf(io.now()))
    io.remark(yellow(`This is your unfinished try of ${day}. It counts for that day.`));
  screen.curtain = CURTAIN;
  const ended = await unlessQuit(challenge.playRound(io, start));
  const [round, name] = [ended ?? io.round ?? start, io.name];
  const summary = challenge.summary(round);
  const outcome = await io.finish(
    { board, won: challenge.won?.(round), ...challenge.score(round) },
    { day, summary },
  );
  const counts = outcome.status !== "dropped";
  const news = outcomeLine(outcome, board);
  if (ended === undefined) return io.remark(counts ? blue(`Your try counts as it stood. ${news}`) : news);
  io.show(challenge.ending(round, name));
  await io.ask(enter("Enter for your result"));
  const tries = await unlessOutage(triesOf(session, board.id));
  await report(daily, day, counts ? summary : tries?.get(day), tries, news);
}

/** What is not known in an outage is left out. */
async function report<Round>(
  { io, session, screen, board }: Daily<Round>,
  day: string,
  summary: string | undefined,
  tries: Tries | undefined,
  news: string,
): Promise<undefined> {
  const streak = tries && `Streak: ${streakText(tries, day)}`;
  const lines = [`Termcade ${board.title} ${day}`, summary, streak].filter((line) => line !== undefined);
  const copy = { label: "Copy result", text: [...lines, `${session.siteUrl}/play/${board.id}`].join("\n") };
  const options = [
    { key: "B", label: "Leaderboard", value: true },
    { key: "C", label: "Exit", value: false },
  ];
  for (;;) {
    io.show(() => [bold(yellow(board.title)), "", news, "", "To share:", "", ...lines.map(cyan)]);
    screen.curtain = undefined;
    if (!(await io.ask({ ...menu(BOARD_OR_EXIT, options, false), copy }))) return undefined;
    await io.showBoard(board, day);
  }
}
