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
import { CLASSIC_LABELS, cellName, gridLines, gridWords, HUNT_SYMBOLS, lettered } from "../grid.ts";
import { SHIP } from "../welcome.ts";
import { afloat, type Hunt, isWon, marksOf, turnsLeft } from "./rules.ts";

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

function chart(hunt: Hunt, rows: number): Figure {
  const marks = marksOf(hunt);
  const labels = hunt.mode === "classic" ? CLASSIC_LABELS : lettered(hunt.size);
  const words = gridWords("Board", marks, (cell) => positionOf(hunt, cell).replace(",", ""));
  const roomy = hunt.size <= 5 && rows >= 22;
  const lines = gridLines(marks, labels, HUNT_SYMBOLS, roomy ? 4 : 2);
  return grid(roomy ? lines.flatMap((line, row) => (row > 1 ? [" ", line] : [line])) : lines, words);
}

export function huntScreen(hunt: Hunt, captain: string, { reader, rows, cols }: Display): Block[] {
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
    beside(chart(hunt, rows), [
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
  const { lines, words } = chart(hunt, 0);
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
