// The lobby's lines about today's challenges and about other players.
import { scoreText } from "../../games/api/leaderboard.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, bold, cyan, green, grey, type Paint, yellow } from "../../terminal/colour.ts";
import type { Option } from "../../terminal/prompts.ts";
import { shorten, widthOf } from "../../terminal/text.ts";
import type { DailyState, DailySummary } from "../daily/today.ts";
import type { Feat } from "./feats.ts";

const STATES: [DailyState, Paint][] = [
  ["open", blue],
  ["begun", yellow],
  ["done", green],
];
const PLACES = ["", "1st", "2nd", "3rd"];
const INDENT = "    ";

/** These take two rows at the most. Where the games' names do not fit, it gives their numbers. */
export function dailyLines(
  { key, label }: Option<unknown>,
  { games, next }: DailySummary,
  cols: number,
): string[] {
  const head = `${yellow(`[${key}]`)} ${bold(label)}`;
  const time = grey(` (new in ${next})`);
  const groups = STATES.map(([state, paint]) => ({
    state,
    paint,
    titles: games.filter((game) => game.state === state).map(({ title }) => title),
  })).filter(({ titles }) => titles.length > 0);
  const wordings = [
    groups.map(({ state, paint, titles }) => paint(`${titles.join(", ")} ${state}`)).join("; "),
    groups.map(({ state, paint, titles }) => paint(`${titles.length} ${state}`)).join(", "),
  ];
  const states = wordings.find((text) => widthOf(INDENT + text) <= cols);
  if (!states) return [clickable(head + time, key)];
  const together = `${head}${time}: ${states}`;
  return (widthOf(together) <= cols ? [together] : [head + time, INDENT + states]).map((line) =>
    clickable(line, key),
  );
}

/** Nobody is told that they are alone. */
export function playingLine(playing: number): string[] {
  return playing > 1 ? [cyan(`${playing} playing now.`)] : [];
}

export function featLine({ name, board, period, rank, score }: Feat, cols: number): string {
  const when = period === "week" ? " this week" : board.daily ? " today" : "";
  const feat = `${name} is ${PLACES[rank]} on ${shorten(board.title, 34)}${when}`;
  const scored = `${feat} (${board.heading.toLowerCase()}: ${scoreText(board, score)}).`;
  return cyan(widthOf(scored) <= cols ? scored : `${feat}.`);
}
