// A leaderboard, and a round's place on it, as text.

import { LIMITS } from "../../config/limits.ts";
import type { Entry, Standing } from "../../runtime/standing.ts";
import { type Block, grid } from "../../terminal/blocks.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, bold, green, grey, red, yellow } from "../../terminal/colour.ts";
import type { Prompt } from "../../terminal/prompts.ts";
import { padEnd, padStart, shorten, widthOf } from "../../terminal/text.ts";
import { type Board, dayOf, type Outcome, type Period, scoreText } from "./leaderboard.ts";

interface Column {
  heading: string;
  width: number;
  /** Text gives way on a narrow screen. Numbers stand to the right, and never give way. */
  kind: "text" | "number" | "date";
  cell(entry: Entry, width: number): string;
}

const OTHER = { all: "week", week: "all" } as const;
const NARROWEST_TEXT = 8;
const DROPPED = {
  full: red("Sorry: the database is down and this score could not be kept."),
  rejected: red("Sorry: the database would not take this score."),
  banned: red("This score is not shown: its name cannot go on a public board."),
  already: yellow(
    "Already played: this round was finished in another tab or device, and that result counts.",
  ),
};

function rankText(rank: number): string {
  return rank > LIMITS.highestRank ? `${LIMITS.highestRank.toLocaleString("en")}+` : String(rank);
}

/**
 * Says in one coloured line what became of a score, with its rank if it was recorded. `outcome` comes from
 * `io.finish`.
 */
export function outcomeLine(outcome: Outcome, board: Board): string {
  if (outcome.status === "waiting") {
    return yellow(
      "Your score is waiting: the database is not answering. It will be written when it returns.",
    );
  }
  if (outcome.status === "dropped") return DROPPED[outcome.reason ?? "full"];
  const recorded = green(recordedText(outcome, board));
  return outcome.until ? `${recorded} ${yellow(`It lasts only until ${outcome.until}.`)}` : recorded;
}

function recordedText({ standing, personalRecord }: Outcome & { status: "recorded" }, board: Board): string {
  const own = standing?.own;
  if (!own) return "Score recorded.";
  const place = `rank ${rankText(own.rank)}`;
  if (board.daily || (own.score === 0 && !board.decimals)) return `Score recorded: ${place}.`;
  if (personalRecord) return `Score recorded: ${place}. A personal record!`;
  return `Score recorded. No new personal record: your best, ${scoreText(board, own.score)}, has ${place}.`;
}

/**
 * Makes the question that stands under a leaderboard. Its answer is the other period if the player asks for
 * that, and otherwise undefined.
 * @param shown The period that is on the screen.
 * @param enter Completes the words "Enter to".
 * @param button The label of Enter's button on a phone.
 */
export function periodPrompt(
  board: Board,
  shown: Period,
  enter = "go back",
  button = "Back",
): Prompt<Period | undefined> {
  const always = board.daily ? { key: "D", label: "The day" } : { key: "A", label: "All time" };
  const { key, label } = shown === "week" ? always : { key: "W", label: "This week" };
  const words = [key, label, "w", "week"].map((word) => word.toLowerCase());
  return {
    label: `${clickable(`${key} for ${label.toLowerCase()}`, key)}, ${clickable(`Enter to ${enter}`, "")}`,
    choices: [
      { label, value: key },
      { label: button, value: "" },
    ],
    parse: (line) => (words.includes(line) ? OTHER[shown] : undefined),
  };
}

/**
 * Draws a leaderboard with its title, and points out the player's own row.
 * @param standing The rows, from `io.standing` or an outcome. If it is undefined, the blocks say that the
 * database is down.
 * @param cols The width to fit. Names and dates are shortened as needed.
 */
export function boardBlocks(
  board: Board,
  standing: Standing | undefined,
  cols: number,
  period: Period = "all",
): Block[] {
  const title = bold(blue(period === "week" ? `${board.title}: this week` : board.title));
  if (!standing) return [title, yellow("The database is not answering, so the board cannot be shown now.")];
  const { entries, own } = standing;
  if (entries.length === 0) return [title, "No scores yet. The first one could be yours."];
  const shown = own && !entries.includes(own) ? [...entries, own] : entries;
  const columns = narrowed(columnsOf(board, shown), cols);
  const gap = " ".repeat(gapFor(cols));
  const row = (text: (column: Column) => string): string =>
    columns
      .map((column) => (column.kind === "number" ? padStart : padEnd)(text(column), column.width))
      .join(gap)
      .trimEnd();
  const lines = shown.map((entry) => {
    const text = row((column) => column.cell(entry, column.width));
    return entry === own ? bold(yellow(`>${text}`)) : ` ${text}`;
  });
  const words = shown.map((entry) => spoken(board, entry, entry === own));
  return [title, grid([grey(` ${row((column) => shorten(column.heading, column.width))}`), ...lines], words)];
}

function columnsOf(board: Board, entries: Entry[]): Column[] {
  const column = (heading: string, kind: Column["kind"], cell: Column["cell"]): Column => {
    const widths = entries.map((entry) => widthOf(cell(entry, Number.POSITIVE_INFINITY)));
    return { heading, kind, cell, width: Math.max(heading.length, ...widths) };
  };
  const details = Object.entries(board.columns ?? {}).map(([key, heading]) =>
    column(heading, typeof entries[0]?.details[key] === "number" ? "number" : "text", (entry, width) =>
      shorten(String(entry.details[key] ?? ""), width),
    ),
  );
  return [
    column("#", "number", (entry) => rankText(entry.rank)),
    column("Name", "text", ({ name, tag }, width) =>
      tag ? `${shorten(name, width - tag.length - 1)}#${tag}` : shorten(name, width),
    ),
    ...details.filter(({ kind }) => kind === "text"),
    column(board.heading, "number", (entry) => scoreText(board, entry.score)),
    ...details.filter(({ kind }) => kind === "number"),
    column("Date", "date", (entry, width) => dayOf(entry.recordedAt).slice(-Math.min(10, width))),
  ];
}

function gapFor(cols: number): number {
  return cols >= 60 ? 2 : 1;
}

/**
 * Fits the columns into `cols`. It drops the year first, then cuts the widest text, and last drops the date.
 */
function narrowed(columns: Column[], cols: number): Column[] {
  const excess = (): number =>
    columns.reduce((sum, { width }) => sum + width + gapFor(cols), 1 - gapFor(cols)) - cols;
  const date = columns.at(-1);
  if (date && excess() > 0) date.width = "12-25".length;
  while (excess() > 0) {
    const widest = columns.filter(({ kind }) => kind === "text").sort((a, b) => b.width - a.width)[0];
    if (!widest || widest.width <= NARROWEST_TEXT) return columns.slice(0, -1);
    widest.width--;
  }
  return columns;
}

function spoken(board: Board, entry: Entry, own: boolean): string {
  const details = Object.entries(board.columns ?? {}).map(
    ([key, heading]) => `${heading} ${entry.details[key] ?? "unknown"}`,
  );
  const name = `${entry.name}${entry.tag ? ` #${entry.tag}` : ""}${own ? " (you)" : ""}`;
  const facts = [
    name,
    `${board.heading} ${scoreText(board, entry.score)}`,
    ...details,
    dayOf(entry.recordedAt),
  ];
  return `${rankText(entry.rank)}. ${facts.join(", ")}`;
}
