// The screens of a fleet battle, against the computer or a friend.
import {
  art,
  type Block,
  beside,
  blue,
  bold,
  type Display,
  type Figure,
  green,
  grey,
  grid,
  red,
  sideBySide,
  yellow,
} from "../../api/index.ts";
import { cellName, FLEET_SYMBOLS, gridLines, gridWords, lettered } from "../grid.ts";
import { FLEET, isPlaced, lastSplash, marksOf, SIZE, shipsAfloat, type Waters } from "./waters.ts";

/** Below this the boards do not fit, and words stand in for them. */
const NARROWEST_PAIR = 28;
const LABELS = lettered(SIZE);
const { ship, hit, miss, sunk } = FLEET_SYMBOLS;
const LEGEND = `${ship} ship  ${hit} hit  ${sunk} sunk  ${miss} miss`;

export interface Sides {
  own: Waters;
  enemy: Waters;
}

function nameOf(cell: number): string {
  return cellName(cell, SIZE);
}

/** A watcher may be the other captain, so they see no ship that is not hit. */
export function placingScreen(own: Waters, { watcher }: Display): Block[] {
  const marks = marksOf(own, !watcher);
  const { name, length } = FLEET[own.ships.length] ?? {};
  return [
    beside(grid(gridLines(marks, LABELS, FLEET_SYMBOLS, 2), gridWords("Your fleet", marks, nameOf)), [
      blue(`Place your ${name}, ${length} cells long.`),
      `Type ${bold("B2 across")} or ${bold("B2 down")}, ${bold("random")} to place the rest, or ${bold("undo")}.`,
    ]),
  ];
}

/** `showEnemy` reveals the enemy's ships, once the battle is over. */
function boards({ own, enemy }: Sides, { cols, watcher, reader }: Display, showEnemy: boolean): Figure {
  const [theirs, ours] = [marksOf(enemy, showEnemy), marksOf(own, !watcher)];
  const left = [
    bold("  Enemy waters"),
    ...gridLines(theirs, LABELS, FLEET_SYMBOLS, cols >= 37 ? 2 : 1, enemy.shots.at(-1)),
  ];
  const right = [
    bold("  Your fleet"),
    ...gridLines(ours, LABELS, FLEET_SYMBOLS, cols >= 50 ? 2 : 1, own.shots.at(-1)),
  ];
  const pair = sideBySide(left, right, cols >= 50 ? 26 : cols >= 37 ? 24 : 16);
  if (!reader && cols >= NARROWEST_PAIR) return grid(pair, []);
  return grid(pair, [...gridWords("Enemy waters", theirs, nameOf), ...gridWords("Your fleet", ours, nameOf)]);
}

/** Both boards side by side, with what is left to sink. The key to them gives way before they do. */
export function battleChart(sides: Sides, display: Display): Block[] {
  const { lines, words } = boards(sides, display, false);
  const afloat = isPlaced(sides.enemy) ? shipsAfloat(sides.enemy) : FLEET;
  const lengths = `Enemy afloat: ${afloat.map((each) => each.length).join(" ")}`;
  if (display.cols < 76) return [grid(lines, words), art([LEGEND, lengths], lengths)];
  const roll = FLEET.map((each) => {
    const text = `${each.name.padEnd(11)}${(afloat.includes(each) ? "■" : "#").repeat(each.length)}`;
    return afloat.includes(each) ? text : grey(`${text} sunk`);
  });
  return [grid(sideBySide(lines, [bold("Enemy fleet"), "", ...roll], 53), words), "", art([LEGEND], lengths)];
}

/** The boards as a picture, above an ending. */
export function finalChart(sides: Sides, display: Display, showEnemy: boolean): Block {
  return art(boards(sides, display, showEnemy).lines);
}

export function ourShot(enemy: Waters): string[] {
  const splash = lastSplash(enemy);
  if (!splash) return [];
  const lead = `You fire at ${nameOf(splash.cell)}:`;
  if (splash.result === "sunk") return [bold(green(`${lead} you sank the ${splash.ship}!`))];
  return [splash.result === "hit" ? green(`${lead} hit!`) : `${lead} miss.`];
}

export function theirShot(own: Waters, who: string): string[] {
  const splash = lastSplash(own);
  if (!splash) return [];
  const lead = `${who} fires at ${nameOf(splash.cell)}`;
  if (splash.result === "sunk") return [bold(red(`${lead} and sinks your ${splash.ship}!`))];
  return [splash.result === "hit" ? yellow(`${lead}: hit!`) : `${lead}: miss.`];
}
