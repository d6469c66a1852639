// The two boards of a fleet battle, laid out for the screen at hand.
import {
  art,
  type Block,
  bold,
  type Display,
  green,
  grey,
  grid,
  padEnd,
  sideBySide,
} from "../../api/index.ts";
import { type GridStyle, gridLines, gridWords, symbolOf } from "../chart.ts";
import { cellName } from "../grid.ts";
import { cellStatesOf, EMPTY, FLEET, isPlaced, SIZE, shipsAfloat, type Waters } from "./waters.ts";

/** Below this the boards do not fit, and words stand in for them. */
const NARROWEST_PAIR = 28;
/** What a tall board needs, with the news below it. */
const TALL_ROWS = 29;
/** With fewer, as above a keyboard, the boards would push an ending's verdict out of sight. */
const ENDING_ROWS = 18;
const KEY = [
  `${symbolOf("miss")} miss`,
  `${symbolOf("hit")} hit`,
  `${symbolOf("ship", "B")} ship`,
  `${symbolOf("sunk", "B")} sunk`,
];

export interface Sides {
  own: Waters;
  enemy: Waters;
}

export function nameOf(cell: number): string {
  return cellName(cell, SIZE);
}

/** On a phone, the board that is played on has cells three columns wide. */
export function hasRoomForFingers({ clicks, cols }: Display): boolean {
  return clicks === true && cols >= 40 && cols < 50;
}

export function symbolsOf(waters: Waters, revealed: boolean): string[] {
  const letters: (string | undefined)[] = [];
  for (const [index, cells] of waters.ships.entries())
    for (const cell of cells) letters[cell] = FLEET[index]?.letter;
  return cellStatesOf(waters, revealed).map((state, cell) => symbolOf(state, letters[cell]));
}

export function wordsOf(title: string, waters: Waters, revealed: boolean): string[] {
  const ships = (revealed ? waters.ships : []).flatMap((cells, index) => {
    const ends = [...cells.slice(0, 1), ...cells.slice(-1)].map(nameOf);
    return cells.length > 0 ? [`${FLEET[index]?.name} ${ends.join(" to ")}`] : [];
  });
  return gridWords(title, cellStatesOf(waters, revealed), nameOf, ships);
}

function boardOf(waters: Waters, revealed: boolean, style: GridStyle): string[] {
  return gridLines(symbolsOf(waters, revealed), { latest: waters.shots.at(-1), ...style });
}

/** A watcher may be the other captain, so until the battle is `over` they see no ship that is not sunk. */
function pair({ own, enemy }: Sides, display: Display, over: boolean): string[] {
  const { cols, watcher, clicks } = display;
  const answerOf = clicks && !over ? nameOf : undefined;
  return sideBySide(
    [bold("  Enemy waters"), ...boardOf(enemy, over, { pitch: cols >= 37 ? 2 : 1, answerOf })],
    [bold("  Your fleet"), ...boardOf(own, over || !watcher, { pitch: cols >= 50 ? 2 : 1 })],
    cols >= 50 ? 26 : cols >= 37 ? 24 : 16,
  );
}

/** To fit 40 columns beside the large board, the player's own does without its labels. `notes` go below that. */
function pairForFingers({ own, enemy }: Sides, { watcher, cols }: Display, notes?: string[]): string[] {
  const tight = cols === 40;
  const width = tight ? 29 : 30;
  const theirs = boardOf(enemy, false, {
    pitch: 3,
    tight,
    tall: notes !== undefined,
    answerOf: nameOf,
  });
  const ours = [
    ...boardOf(own, !watcher, { pitch: 1 }).map((row) => row.slice("A ".length)),
    ...(notes ?? []),
  ];
  return [
    bold(`${padEnd("  Enemy waters", width + 1)}Your fleet`),
    ...sideBySide(
      theirs,
      theirs.map((_, row) => grey("│") + (ours[row] ?? "")),
      width,
    ),
  ];
}

function spoken({ own, enemy }: Sides, { reader, cols, watcher }: Display, over: boolean): string[] {
  if (!reader && cols >= NARROWEST_PAIR) return [];
  return [...wordsOf("Enemy waters", enemy, over), ...wordsOf("Your fleet", own, over || !watcher)];
}

/** Draws both boards, the shots so far and what is left to sink. The key is left out if there is no room. */
export function battleChart(sides: Sides, display: Display): Block[] {
  // What a rival has yet to confirm is nobody's business.
  const shown = { ...sides, enemy: isPlaced(sides.enemy) ? sides.enemy : EMPTY };
  const words = spoken(shown, display, false);
  const afloat = isPlaced(shown.enemy) ? shipsAfloat(shown.enemy) : FLEET;
  const shots = `Shots: ${shown.enemy.shots.length}`;
  const lengths = afloat.map((each) => each.length).join(" ");
  const tally = `${shots}   Enemy afloat: ${lengths}`;
  const fingers = hasRoomForFingers(display) && !display.reader;
  if (fingers && display.rows >= TALL_ROWS)
    return [grid(pairForFingers(shown, display, ["", shots, "Afloat:", lengths, "", ...KEY]), words)];
  const lines = fingers ? pairForFingers(shown, display) : pair(shown, display, false);
  if (display.cols < 76 || display.reader)
    return [grid(lines, words), art([KEY.join("  ")]), display.rows >= 20 ? tally : art([tally], tally)];
  const roll = FLEET.map((each) => {
    const [name, hull] = [each.name.padEnd(11), each.letter.repeat(each.length)];
    return afloat.includes(each) ? name + green(hull) : grey(`${name}${hull.toLowerCase()} sunk`);
  });
  const aside = [bold("Enemy fleet"), "", ...roll, "", shots];
  return [grid(sideBySide(lines, aside, 53), words), "", art([KEY.join("  ")])];
}

/** Draws both boards with every ship shown, for an ending. */
export function finalChart(sides: Sides, display: Display): Block {
  const [lines, words] = [pair(sides, display, true), spoken(sides, display, true)];
  return display.rows >= ENDING_ROWS || display.reader ? grid(lines, words) : art(lines);
}
