// Writes the sequences that draw a screen's cells again. xterm.js's serializer is not used: it works in one
// long step, and it loses links, styles of underline and some wrapped lines.
import { joins } from "../../unicode/characters.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import type { Cell, Line, Pen, Screen, Xterm } from "./xterm.ts";

/** Any character that is two cells wide would do. */
const WIDE_SPACE = "\u3000";

// xterm.js packs a pen's colours and styles into these bits.
const COLOUR = 0x3ffffff;
const UNDERLINE = 1 << 28;
const EXTENDED = 1 << 28;
const PROTECTED = 1 << 29;
/** Each pair is a style's bit and its SGR number. */
const FG_STYLES = [
  [26, 7],
  [27, 1],
  [29, 5],
  [30, 8],
  [31, 9],
] as const;
const BG_STYLES = [
  [26, 3],
  [27, 2],
  [30, 53],
] as const;

export const PLAIN: Pen = { fg: 0, bg: 0, extended: { _ext: 0, urlId: 0 } };

export class CellWriter {
  private readonly cell: Cell;
  private readonly cols: number;
  private readonly pen = { ...PLAIN };
  private linkText = 0;

  constructor(private readonly xterm: Xterm) {
    this.cell = xterm.newCell();
    this.cols = xterm.terminal.cols;
  }

  /** Writes one row at a time, from the start of an empty line. Rows are counted from the top of the scrollback. */
  *rows(screen: Screen, first: number, last: number): Generator<string> {
    for (let row = first; row <= last; row++) {
      const line = screen.lines.get(row);
      const cells = this.cells(line);
      if (row === last) yield cells + this.use(PLAIN);
      else if (screen.lines.get(row + 1).isWrapped) yield cells + this.wrap(line);
      else yield `${cells}${this.use(PLAIN)}\r\n`;
    }
  }

  /** Returns the sequences that change the pen to this one. */
  use(pen: Pen, extended = extrasOf(pen)): string {
    const { pen: old } = this;
    const same = pen.fg === old.fg && pen.bg === old.bg && extended._ext === old.extended._ext;
    const link = extended.urlId === old.extended.urlId ? "" : this.link(extended.urlId);
    old.fg = pen.fg;
    old.bg = pen.bg;
    old.extended = extended;
    return same ? link : choosePen(pen, extended) + link;
  }

  /** Finds the character that ends just left of column `x`. The cell is only good until the next call. */
  before(line: Line, x: number): { column: number; cell: Cell } {
    const column = x > 1 && line.loadCell(x - 2, this.cell).getWidth() === 2 ? x - 2 : x - 1;
    return { column, cell: line.loadCell(column, this.cell) };
  }

  private cells(line: Line): string {
    const { cell, cols } = this;
    let text = "";
    let cursor = 0;
    let previous = "";
    for (let x = 0; x < cols; ) {
      const width = line.loadCell(x, cell).getWidth();
      const characters = x + width > cols ? "" : cell.getChars();
      const erased = !characters && couldBeErased(cell);
      if (erased && cell.bg === 0) {
        x++;
        continue;
      }
      // After a move, a mark or half a flag that has a cell of its own does not join the character before it.
      if (cursor !== x || width === 0 || joins(previous, characters)) text += `\x1b[${x + 1}G`;
      text += this.use(cell);
      cursor = x;
      if (erased) {
        x = this.endOfErased(line, x);
        text += `\x1b[${x - cursor}X`;
      } else {
        previous = characters || " ";
        text += previous;
        x += characters ? width || 1 : 1;
        cursor = x;
      }
    }
    return text;
  }

  private endOfErased(line: Line, from: number): number {
    const { cell } = this;
    const { bg } = cell;
    let x = from + 1;
    while (x < this.cols && !line.loadCell(x, cell).getChars() && cell.fg === 0 && cell.bg === bg) x++;
    return x;
  }

  /** Only printing past the edge joins two rows. A wide character does so and leaves the last cell empty. */
  private wrap(line: Line): string {
    const { column, cell } = this.before(line, this.cols);
    const full = cell.getChars() !== "" && column + cell.getWidth() <= this.cols;
    const overflow = full ? " " : `\x1b[${this.cols}G${this.use(cell)}${WIDE_SPACE}`;
    return `${overflow}${this.use(PLAIN)}\r\x1b[${this.cols}X`;
  }

  private link(link: number): string {
    const target = this.linkText < HOSTED_LIMITS.redrawnLinks ? this.xterm.links.peek(link) : undefined;
    this.linkText += target?.length ?? 0;
    return `\x1b]8;${target ?? ";"}\x1b\\`;
  }
}

/** A cell's `extended` is left over from another cell unless its flag is set. */
function extrasOf(pen: Pen): Pen["extended"] {
  return pen.bg & EXTENDED ? pen.extended : PLAIN.extended;
}

/** Erasing leaves only a background colour. */
function couldBeErased({ fg, bg }: Pen): boolean {
  return fg === 0 && (bg & ~COLOUR) === 0;
}

/** Chooses all of the pen but its link, whatever was chosen before. */
function choosePen({ fg, bg }: Pen, { _ext: extras }: Pen["extended"]): string {
  let codes = `0${colour(fg, 30)}${colour(bg, 40)}${colour(extras, 50)}`;
  for (const [bit, code] of FG_STYLES) if (fg & (1 << bit)) codes += `;${code}`;
  for (const [bit, code] of BG_STYLES) if (bg & (1 << bit)) codes += `;${code}`;
  const underline = (extras >> 26) & 7;
  if (fg & UNDERLINE) codes += underline > 1 ? `;4:${underline}` : ";4";
  return `\x1b[${codes}m${bg & PROTECTED ? '\x1b[1"q' : ""}`;
}

function colour(packed: number, base: number): string {
  const index = packed & 255;
  switch ((packed & COLOUR) >> 24) {
    case 1:
      return `;${index < 8 ? base + index : base + 52 + index}`;
    case 2:
      return `;${base + 8};5;${index}`;
    case 3:
      return `;${base + 8};2;${(packed >> 16) & 255};${(packed >> 8) & 255};${index}`;
    default:
      return "";
  }
}
