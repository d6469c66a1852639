// Turns a terminal's output into a picture of its screen.
import { standardColour } from "../../hosted/screen/palette.ts";
import { type Cell, Xterm } from "../../hosted/screen/xterm.ts";
import type { Snapshot } from "../../runtime/program.ts";
import type { Picture } from "../../web/entry-routes.ts";

type Run = Picture["runs"][number];

/** A screen with a few words on it is enlarged this far and no further. */
const LEAST = { cols: 36, rows: 10 };
/** On a card, more than this could not be read. */
const MOST = { cols: 120, rows: 36 };
/** This bounds the page's size, however many colours a program uses. */
const MOST_RUNS = 1500;
/** The palette has the colours of the text and the background at these indexes. */
const [TEXT, BACKGROUND] = [256, 257];
const START_LINE = "Running startup command: ";

/** Gives undefined for an empty screen. */
export function pictureOf({ cols, rows, text }: Snapshot): Picture | undefined {
  const xterm = new Xterm({ cols, rows });
  xterm.parse(text);
  const buffer = xterm.terminal.buffer.active;
  const runs: Run[] = [];
  for (let row = 0; row < rows; row++) {
    const line = buffer.getLine(buffer.baseY + row);
    if (!line || line.translateToString().startsWith(START_LINE)) continue;
    const cells = Array.from({ length: Math.min(cols, MOST.cols) }, (_, col) => line.getCell(col) as Cell);
    runs.push(...runsOf(cells, row));
  }
  xterm.terminal.dispose();
  return runs.length > 0 ? cropped(runs.slice(0, MOST_RUNS)) : undefined;
}

function runsOf(cells: Cell[], row: number): Run[] {
  const runs: Run[] = [];
  for (const [col, cell] of cells.entries()) {
    const cols = cell.getWidth();
    if (cols === 0) continue;
    const text = (!cell.isInvisible() && cell.getChars()) || " ";
    const run = { col, row, cols, text, bold: cell.isBold() !== 0, ...coloursOf(cell) };
    const last = runs.at(-1);
    // A run is stretched to its width, so a character whose own width may be odd stands alone.
    const joins = last && isNarrow(text) && isNarrow(last.text);
    if (joins && last.colour === run.colour && last.fill === run.fill && last.bold === run.bold) {
      last.text += text;
      last.cols += cols;
    } else runs.push(run);
  }
  return runs.map(trimmed).filter(({ cols }) => cols > 0);
}

/** These are Latin, Greek and Cyrillic letters, punctuation, and the characters of boxes and blocks. */
function isNarrow(text: string): boolean {
  return /^[ -\u02ff\u0370-\u052f\u2010-\u2027\u2500-\u259f]+$/.test(text);
}

function trimmed(run: Run): Run {
  if (run.fill) return run;
  const text = run.text.replace(/^ +| +$/g, "");
  return {
    ...run,
    text,
    col: run.col + run.text.search(/[^ ]/),
    cols: run.cols - (run.text.length - text.length),
  };
}

function coloursOf(cell: Cell): Pick<Run, "colour" | "fill"> {
  const fill = cell.isBgDefault() ? undefined : cssOf(cell.getBgColor(), cell.isBgRGB());
  const index = cell.isFgDefault() ? TEXT : cell.getFgColor();
  // The eight deep colours are hard to read on the dark screen, where the page lightens them too.
  const lightened = !cell.isFgRGB() && index < 8 && !fill;
  const colour = cssOf(lightened ? index + 8 : index, cell.isFgRGB());
  return cell.isInverse() ? { colour: fill ?? cssOf(BACKGROUND, false), fill: colour } : { colour, fill };
}

function cssOf(colour: number, isRgb: boolean): string {
  const channels = isRgb ? [colour >> 16, (colour >> 8) & 255, colour & 255] : standardColour(colour);
  return `#${Buffer.from(channels).toString("hex")}`;
}

function cropped(all: Run[]): Picture {
  const top = all[0]?.row ?? 0;
  const shown = all.filter(({ row }) => row < top + MOST.rows);
  const left = Math.min(...shown.map(({ col }) => col));
  const runs = shown.map((run) => ({ ...run, col: run.col - left, row: run.row - top }));
  return {
    cols: Math.max(LEAST.cols, ...runs.map(({ col, cols }) => col + cols)),
    rows: Math.max(LEAST.rows, ...runs.map(({ row }) => row + 1)),
    runs,
  };
}
