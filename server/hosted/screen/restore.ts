// Writes the sequences that take a terminal from a reset to the state of another.

import { CellWriter, PLAIN } from "./cell-writer.ts";
import { changedModes, RESET_LASTING_MODES } from "./modes.ts";
import { nameOf, type Screen, type Xterm } from "./xterm.ts";

const TAB_WIDTH = 8;
/** These say what chooses each of the four character sets, and what shifts to it. */
const DESIGNATORS = "()*+";
const SHIFTS = ["", "\x0e", "\x1bn", "\x1bo"];

/** Yields about a row at a time, so that the work can be spread out. `xterm` must not change meanwhile. */
export function* restore(xterm: Xterm, withScrollback: boolean): Generator<string> {
  const { normal, alt, active } = xterm.core.buffers;
  const { rows } = xterm.terminal;
  const writer = new CellWriter(xterm);
  yield RESET_LASTING_MODES + xterm.palette.restore();
  // The alternate screen keeps its saved cursor while it is not in use.
  const savedOnAlt = active === normal && savedCursor(alt, writer);
  if (savedOnAlt) yield `\x1b[?47h${savedOnAlt}\x1b[?47l\x1b[H`;
  for (const screen of active === alt ? [normal, alt] : [normal]) {
    if (screen === alt) yield "\x1b[?47h\x1b[H";
    yield* writer.rows(screen, withScrollback ? 0 : screen.ybase, screen.ybase + rows - 1);
    yield tabStops(screen, xterm.terminal.cols) + savedCursor(screen, writer);
    if (xterm.hasScrollRegion(screen)) yield `\x1b[${screen.scrollTop + 1};${screen.scrollBottom + 1}r`;
  }
  yield cursorAndModes(xterm, writer);
}

function tabStops({ tabs }: Screen, cols: number): string {
  const columns = Array.from({ length: cols }, (_, x) => x);
  if (columns.every((x) => Boolean(tabs[x]) === (x % TAB_WIDTH === 0))) return "";
  return `\x1b[3g${columns.map((x) => (tabs[x] ? `\x1b[${x + 1}G\x1bH` : "")).join("")}`;
}

function savedCursor(screen: Screen, writer: CellWriter): string {
  const { savedX, savedY, savedCharset, savedCurAttrData: pen } = screen;
  if (!(savedX || savedY || savedCharset || pen.fg || pen.bg)) return "";
  const place = `\x1b[${Math.max(savedY - screen.ybase, 0) + 1};${savedX + 1}H`;
  return `${place}${writer.use(pen)}\x1b(${nameOf(savedCharset)}\x1b7\x1b(B${writer.use(PLAIN)}`;
}

/** The order matters, because most ways to set one of these disturb another. */
function cursorAndModes(xterm: Xterm, writer: CellWriter): string {
  const { core, terminal } = xterm;
  const screen = core.buffers.active;
  const { charset, glevel, _charsets: charsets } = core._charsetService;
  const { originMode, insertMode } = terminal.modes;
  const line = screen.lines.get(screen.ybase + screen.y);
  const moveTo = (x: number): string =>
    `\x1b[${screen.y - (originMode ? screen.scrollTop : 0) + 1};${x + 1}H`;
  const chosen = charsets.map((each, level) => (each ? `\x1b${DESIGNATORS[level]}${nameOf(each)}` : ""));
  const chooseCharsets = chosen.join("") + SHIFTS[glevel];
  // Restoring the cursor brings its character set into use without choosing it.
  const fromSaved = charset !== charsets[glevel] && charset === screen.savedCharset;

  let text = originMode ? "\x1b[?6h" : "";
  if (fromSaved) text += `${chooseCharsets}\x1b8\x1b[0m`;
  if (screen.x < terminal.cols) text += moveTo(screen.x);
  else {
    // Only printing in the last column leaves a wrap pending.
    const { column, cell } = writer.before(line, screen.x);
    text += moveTo(column) + writer.use(cell) + (cell.getChars() || " ");
  }
  if (!fromSaved) text += chooseCharsets;
  if (!fromSaved && charset !== charsets[glevel]) text += `\x1b${DESIGNATORS[glevel]}${nameOf(charset)}`;
  const pen = core._inputHandler.getAttrData();
  text += writer.use(pen, pen.extended);
  for (const { set } of changedModes(xterm)) text += set;
  if (!core._inputHandler._parser.precedingJoinState || screen.x === 0) return text;

  // What comes next may repeat the last character or add a mark to it, so it is printed last here too.
  const { column, cell } = writer.before(line, screen.x);
  const makeRoom = insertMode ? `\x1b[${screen.x - column}P` : "";
  return cell.getChars() ? text + moveTo(column) + makeRoom + cell.getChars() : text;
}
