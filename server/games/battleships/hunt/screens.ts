// The screens of a solo hunt.
import {
  art,
  type Block,
  beside,
  blue,
  bold,
  count,
  type Display,
  type Figure,
  green,
  grid,
  heading,
  red,
} from "../../api/index.ts";
import { gridLines, gridWords, symbolOf } from "../chart.ts";
import { cellName } from "../grid.ts";
import { SHIP } from "../welcome.ts";
import { afloat, cellStatesOf, type Hunt, isWon, turnsLeft } from "./rules.ts";

const SPLASHES = [
  "You've upset a herring.",
  "A fine splash, though.",
  "The sea is badly wounded.",
  "Cook says we can eat that one.",
  "The gulls are laughing.",
];

function positionOf(hunt: Hunt, cell: number): string {
  if (hunt.mode === "custom") return cellName(cell, hunt.size);
  return `row ${Math.floor(cell / hunt.size)}, column ${cell % hunt.size}`;
}

/** Gives what a click on a cell types. */
function orderFor({ mode, size }: Hunt, cell: number): string {
  return mode === "custom" ? cellName(cell, size) : `${Math.floor(cell / size)} ${cell % size}`;
}

/** Draws the board. Given a `display`, the board takes clicks and is as large as there is room for. */
function chart(hunt: Hunt, display?: Display): Figure {
  const states = cellStatesOf(hunt);
  const words = gridWords("Board", states, (cell) => positionOf(hunt, cell).replace(",", ""));
  const { rows = 0, cols = 0, clicks = false } = display ?? {};
  const small = hunt.size <= 5 && rows >= 22;
  const symbols = states.map((state) => symbolOf(state));
  const lines = gridLines(symbols, {
    fromZero: hunt.mode === "classic",
    pitch: small ? 4 : clicks && cols >= 40 ? 3 : 2,
    tall: small || (clicks && rows >= 2 * hunt.size + 10),
    answerOf: clicks ? (cell) => orderFor(hunt, cell) : undefined,
  });
  return grid(lines, words);
}

export function huntScreen(hunt: Hunt, captain: string, display: Display): Block[] {
  const { reader, cols } = display;
  // A screen reader would speak every tick.
  const clock = reader ? `${hunt.timer} seconds a turn` : `Time left: ${hunt.secondsLeft} s`;
  const ships = `Ships left: ${afloat(hunt).length}`;
  const facts =
    hunt.mode === "classic"
      ? [`Wins in a row: ${hunt.streak}`]
      : hunt.timer > 0
        ? [`${ships}   ${clock}`]
        : [ships];
  return [
    heading(`${hunt.mode === "classic" ? "Classic" : "Custom"}: ${captain}`),
    "",
    beside(chart(hunt, display), [
      `Turns left: ${turnsLeft(hunt)}`,
      ...facts,
      "",
      ...(cols >= 70 && !reader ? [SHIP] : []),
    ]),
    "",
    lastTurn(hunt),
  ];
}

function lastTurn(hunt: Hunt): string {
  const shot = hunt.shots.at(-1);
  if (shot === undefined) return blue("Guns loaded. Where shall we fire?");
  if (shot === null) return red("Time's up! That turn went overboard.");
  if (hunt.ships.includes(shot)) return green(`Hit at ${positionOf(hunt, shot)}! Down she goes.`);
  return red(`Miss at ${positionOf(hunt, shot)}. ${SPLASHES[hunt.shots.length % SPLASHES.length]}`);
}

export function huntEnding(hunt: Hunt, captain: string): Block[] {
  const where = (cells: number[]): string =>
    cells
      .toSorted((a, b) => a - b)
      .map((cell) => positionOf(hunt, cell))
      .join(", ");
  const { lines, words } = chart(hunt);
  const picture = art(lines, [words].flat().join(" "));
  if (!isWon(hunt)) {
    const hidden = afloat(hunt);
    const reveal = `The ${hidden.length === 1 ? "ship was" : "ships were"} at ${where(hidden)}.`;
    return [beside(picture, [bold(red(`Out of turns, ${captain}. You lose!`)), reveal, "Turns left: 0"])];
  }
  const streak = hunt.mode === "classic" ? [`That is ${count(hunt.streak + 1, "win")} in a row.`] : [];
  const verdict = bold(green(`Hit! You win, ${captain}!`));
  return [
    beside(picture, [verdict, `Sunk at ${where(hunt.ships)}.`, `Turns left: ${turnsLeft(hunt)}`, ...streak]),
  ];
}
