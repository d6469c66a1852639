// Shortens a flood of output to what can still be seen at its end. A terminal parses far more slowly than a program
// writes, and most of a flood scrolls away or is painted over before anybody could read it. The page and the server's
// copy of the screen both use this, and end up in the state that the whole text would have left.
import type { Size } from "../protocol.ts";

/** This matches anything but text, colours, and moves and erasing within a line. */
const NOT_FLOWING = /[\x0e\x0f]|\x1b(?!\[[\d;:]*[mKCDG])/;
/** Painting may also place the cursor. */
const NOT_PAINTING = /[\x0e\x0f]|\x1b(?!\[[\d;:]*[mKCDGH])/;
const PEN_CHANGE = /\x1b\[[\d;:]*m/g;
const PLACES_CURSOR = /\x1b\[(\d*)(?:;(\d*))?H/y;
const [ESC, BRACKET, SGR, CR, LF] = Array.from("\x1b[m\r\n", (character) => character.charCodeAt(0));

/** Flowing text only ever moves down the screen, and sets nothing but the pen. */
export function isFlowing(text: string): boolean {
  // Searching for one character is much quicker than the pattern.
  return !(["\x1b", "\x0e", "\x0f"].some((control) => text.includes(control)) && NOT_FLOWING.test(text));
}

export function isPainting(text: string): boolean {
  return !NOT_PAINTING.test(text);
}

/**
 * `text` has only whole sequences. The terminal must have no scroll region, and be in neither insert nor origin mode.
 * It keeps `scrollback` lines above its screen.
 */
export function withoutUnseen(text: string, size: Size, scrollback: number): string {
  const flowEnd = isFlowing(text) ? text.length : text.search(NOT_FLOWING);
  const flowing = withoutScrolledAway(text.slice(0, flowEnd), 2 * size.rows + scrollback);
  return flowing + withoutPaintedOver(text.slice(flowEnd), size);
}

function withoutScrolledAway(flowing: string, keep: number): string {
  let start = flowing.length;
  for (let lines = 0; lines <= keep && start > 0; lines++) start = flowing.lastIndexOf("\r\n", start - 1);
  return start <= 0 ? flowing : penChangesIn(flowing.slice(0, start)) + flowing.slice(start);
}

/** A stroke is the text from one placing of the cursor to the next. One whose cells are all painted again is left out. */
function withoutPaintedOver(text: string, size: Size): string {
  if (!text) return text;
  const { starts, lastPainters } = strokesIn(text, size);
  // The last stroke leaves the cursor in its place.
  const seen = [...new Set(lastPainters).add(starts.length - 1)]
    .filter((stroke) => stroke >= 0)
    .sort((a, b) => a - b);
  let done = starts[0] ?? text.length;
  let short = text.slice(0, done);
  for (const stroke of seen) {
    const [start, end = text.length] = [starts[stroke], starts[stroke + 1]];
    short += penChangesIn(text.slice(done, start)) + text.slice(start, end);
    done = end;
  }
  return short;
}

/**
 * Follows the cursor until the text does something else than paint, such as wrap or scroll. Returns where each stroke
 * starts, and the stroke that last painted each cell. Each row begins with an entry for whether it continues the row
 * above, and the scrollback has the very last entry.
 */
function strokesIn(text: string, { cols, rows }: Size): { starts: number[]; lastPainters: Int32Array } {
  const width = cols + 1;
  const screenEnd = rows * width;
  const lastPainters = new Int32Array(screenEnd + 1).fill(-1);
  const starts: number[] = [];
  let [x, y, stroke] = [0, 0, -1];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === ESC && text.charCodeAt(at + 1) === BRACKET) {
      const start = at;
      at += 2;
      while (isParameter(text.charCodeAt(at))) at++;
      if (text.charCodeAt(at) === SGR) continue;
      PLACES_CURSOR.lastIndex = start;
      const place = PLACES_CURSOR.exec(text);
      const command = place ? "" : text.slice(start + 2, at + 1);
      const cursor = y * width + (x === 0 ? 0 : x + 1);
      if (place) {
        y = Math.min(Number(place[1]) || 1, rows) - 1;
        x = Math.min(Number(place[2]) || 1, cols) - 1;
        stroke = starts.push(start) - 1;
      } else if (command === "2J") lastPainters.fill(stroke, 0, screenEnd);
      else if (command === "3J") lastPainters[screenEnd] = stroke;
      else if (command === "J" || command === "0J") lastPainters.fill(stroke, cursor, screenEnd);
      else if (command === "K" || command === "0K") lastPainters.fill(stroke, cursor, (y + 1) * width);
      else break;
    } else if (stroke < 0) break;
    else if (isNarrow(code) && x < cols) lastPainters[y * width + ++x] = stroke;
    else if (code === CR) x = 0;
    else if (code === LF && x === 0 && y < rows - 1) lastPainters[++y * width] = stroke;
    else break;
  }
  return { starts, lastPainters };
}

/** A digit, a colon or a semicolon. */
function isParameter(code: number): boolean {
  return code >= 0x30 && code <= 0x3b;
}

/** ASCII, Latin letters, box drawing and blocks each take one cell. */
function isNarrow(code: number): boolean {
  return (code >= 0x20 && code < 0x7f) || (code >= 0xc0 && code < 0x250) || (code >= 0x2500 && code < 0x25a0);
}

/** Returns what sets the pen as `text` does: the changes since its last reset, and of equal ones the last. */
function penChangesIn(text: string): string {
  if (!text.includes("\x1b")) return "";
  const reset = text.lastIndexOf("\x1b[0m");
  const changes =
    text.slice(Math.max(0, reset === -1 ? text.lastIndexOf("\x1b[m") : reset)).match(PEN_CHANGE) ?? [];
  return [...new Set(changes.reverse())].reverse().join("");
}
