// Placing a fleet, by hand or at random, and changing it until it is confirmed.
import {
  type Block,
  beside,
  blue,
  bold,
  type Choice,
  Complaint,
  type Display,
  grid,
  type Io,
  type Prompt,
  yellow,
} from "../../api/index.ts";
import { buttonRow, gridLines } from "../chart.ts";
import { cellButtons, readCell } from "../grid.ts";
import { hasRoomForFingers, nameOf, symbolsOf, wordsOf } from "./charts.ts";
import {
  berth,
  berthsFor,
  confirmed,
  EMPTY,
  FLEET,
  isFree,
  nextToPlace,
  placeAtRandom,
  SIZE,
  type Waters,
  withShip,
} from "./waters.ts";

const ORDER = /^(.*\d)?[ ,]*(?:(a|across|h|horizontal|r|right)|(d|down|v|vertical))$/;
const CELL = /^[a-z][ ,-]*\d+$/;
const NAMES = FLEET.map(({ name }) => name.toLowerCase());
const START = /^(?:start|ready|go|ok|y|yes)?$/;
/** What a tall board needs, with the words below it. */
const TALL_ROWS = 28;

const RANDOM: Choice = { label: "Random", value: "random" };
const UNDO: Choice = { label: "Undo", value: "undo" };
const BY_HAND: Choice[] = [
  ...cellButtons(SIZE).map((choice) => ({ part: 1, ...choice })),
  { label: "Across", value: " across" },
  { label: "Down", value: " down" },
];

/** Its answer is the waters as the order leaves them. They count as placed once the whole fleet is confirmed. */
export function placingPrompt(io: Io, waters: Waters): Prompt<Waters> {
  const ship = FLEET[nextToPlace(waters)];
  return {
    label: ship ? `${ship.name} (${ship.length})` : "Enter to start",
    secret: true,
    choices: [...(ship ? BY_HAND : []), ...actionsOn(waters)],
    parse(line) {
      if (!ship && START.test(line)) return confirmed(waters);
      const changed = rearrange(io, waters, line);
      return changed instanceof Complaint ? changed : { draft: {}, ...changed };
    },
  };
}

/** Gives the orders that have a button both on the screen and at the prompt. */
function actionsOn(waters: Waters): Choice[] {
  if (nextToPlace(waters) === -1) return [{ label: "Start", value: "" }, RANDOM, UNDO];
  const canUndo = waters.draft?.end !== undefined || waters.ships.some((cells) => cells.length > 0);
  return canUndo ? [RANDOM, UNDO] : [RANDOM];
}

function rearrange(io: Io, { draft, ...waters }: Waters, line: string): Waters | Complaint {
  const next = nextToPlace(waters);
  if (/^r$|random$/.test(line)) return placeAtRandom(next === -1 ? EMPTY : waters, io.random());
  if (line.endsWith("undo")) {
    const last = waters.ships.findLastIndex((cells) => cells.length > 0);
    return draft?.end !== undefined || last === -1 ? waters : withShip(waters, last, []);
  }
  const named = NAMES.indexOf(line.replace(/^move (?:the )?/, ""));
  if (named !== -1) return withShip(waters, named, []);
  if (next === -1) return new Complaint("Press Enter to start. Or type random, undo or a ship's name.");
  return CELL.test(line) ? chooseEnd(waters, line) : lay(waters, line, draft?.end);
}

/** A cell by itself is one end of the next ship. */
function chooseEnd(waters: Waters, line: string): Waters | Complaint {
  const end = readCell(line, SIZE);
  if (end instanceof Complaint) return end;
  return berthsFrom(waters, end).length > 0
    ? { ...waters, draft: { end } }
    : new Complaint("She has no room there. Pick clear water.");
}

function lay(waters: Waters, line: string, end: number | undefined): Waters | Complaint {
  const [order, place, , down] = ORDER.exec(line) ?? [];
  const start = place ? readCell(place, SIZE) : order ? end : undefined;
  if (start === undefined)
    return new Complaint("Type a cell and a way, like B2 across or B2 down. Or type random.");
  if (start instanceof Complaint) return start;
  const next = nextToPlace(waters);
  const length = FLEET[next]?.length ?? 0;
  const cells = berth(start, length, down !== undefined);
  if (!cells) return new Complaint(`She'd hang off the board! She needs ${length} cells.`);
  return isFree(waters, cells)
    ? withShip(waters, next, cells)
    : new Complaint("Another ship is in the way. Pick clear water.");
}

/** Lists the ways in which the next ship can lie with one end on this cell. */
function berthsFrom(waters: Waters, end: number | undefined): number[][] {
  if (end === undefined) return [];
  return berthsFor(FLEET[nextToPlace(waters)]?.length ?? 0).filter(
    (cells) => (cells[0] === end || cells.at(-1) === end) && isFree(waters, cells),
  );
}

/** A watcher may be the other captain, so they see empty water. */
export function placingScreen(own: Waters, display: Display): Block[] {
  const shown = display.watcher ? EMPTY : own;
  const end = shown.draft?.end;
  const ways = berthsFrom(shown, end);
  const symbols = symbolsOf(shown, true).map((symbol, cell) => {
    if (cell === end) return bold(yellow("@"));
    return ways.some((cells) => cells.includes(cell)) ? yellow("+") : symbol;
  });
  function answerOf(cell: number): string {
    if (cell === end) return UNDO.value;
    const [first, second] = ways.find((cells) => cells.includes(cell)) ?? [];
    if (first !== undefined) return `${nameOf(first)} ${second === first + 1 ? "across" : "down"}`;
    const ship = NAMES[own.ships.findIndex((cells) => cells.includes(cell))];
    // With every ship placed, a cell's name would be a shot.
    return ship ? `move ${ship}` : nextToPlace(own) === -1 ? "move" : nameOf(cell);
  }
  const roomy = hasRoomForFingers(display);
  const lines = gridLines(symbols, {
    pitch: roomy ? 3 : 2,
    tall: roomy && display.rows >= TALL_ROWS,
    answerOf: display.clicks ? answerOf : undefined,
  });
  return [beside(grid(lines, wordsOf("Your fleet", shown, true)), instructions(own, end, display))];
}

function instructions(own: Waters, end: number | undefined, { clicks, reader }: Display): string[] {
  const ship = FLEET[nextToPlace(own)];
  const pointing = clicks && !reader;
  const row = pointing ? [buttonRow(actionsOn(own))] : [];
  if (!ship) {
    const how = pointing ? "Pick a ship to move her." : "Or type random, undo, or a ship's name to move her.";
    return [blue("Your fleet is ready. Happy with it?"), how, ...row];
  }
  const how =
    end !== undefined
      ? `From ${nameOf(end)}: ${pointing ? "pick a +, or " : ""}type ${bold("across")} or ${bold("down")}.`
      : pointing
        ? `Pick a cell, or type ${bold("B2 across")} or ${bold("B2 down")}.`
        : `Type ${bold("B2 across")} or ${bold("B2 down")}, ${bold("random")} to place the rest, or ${bold("undo")}.`;
  return [blue(`Place your ${ship.name}, ${ship.length} cells long.`), how, ...row];
}
