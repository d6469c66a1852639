// Wrapping coloured text. wrap-ansi takes 1.4 ms over 200 wide characters, which a screenful makes a
// stall for everybody, and it does not measure as the terminal does.
import { piecesOf, widthOf } from "./text.ts";

/**
 * Breaks text into lines of at most `width` cells, between words and at each newline. Only a word that is
 * longer than a whole line is cut. Each line keeps its colours.
 */
export function wrap(text: string, width: number): string[] {
  if (!text.includes("\n") && widthOf(text) <= width) return [text];
  const lines = text.split(/\r?\n/).flatMap((line) => (widthOf(line) <= width ? line : breakUp(line, width)));
  return text.includes("\x1b") ? paintedOneByOne(lines) : lines;
}

function breakUp(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  let spaces = -1;

  function add(piece: string, size: number): void {
    if (size > 0) {
      if (used > 0 && used + spaces + size > width) {
        lines.push(line);
        line = "";
        used = 0;
      }
      const gap = used > 0 ? spaces : 0;
      line += " ".repeat(gap);
      used += gap + size;
      spaces = 0;
    }
    line += piece;
  }

  for (const word of text.split(" ")) {
    spaces++;
    const size = widthOf(word);
    if (size <= width) add(word, size);
    else for (const piece of piecesOf(word)) add(piece, widthOf(piece));
  }
  return [...lines, line];
}

/** Each line opens and closes its own colours, so that other text can stand beside it. */
function paintedOneByOne(lines: string[]): string[] {
  /** The sequences that are in force, by the code that ends each. */
  const open = new Map<number, string>();
  return lines.map((line) => {
    const opening = [...open.values()].join("");
    for (const [sequence, digits] of line.matchAll(/\x1b\[(\d*)[\d;]*m/g)) {
      const code = Number(digits);
      if (code === 0) open.clear();
      else if (code === closingCode(code)) open.delete(code);
      else open.set(closingCode(code), sequence);
    }
    return opening + line + [...open.keys()].map((code) => `\x1b[${code}m`).join("");
  });
}

/** Bold and dim share 22, other emphasis has its code plus 20, text colours 39, backgrounds 49, and clickable text 1000. */
function closingCode(code: number): number {
  if (code >= 1000) return 1000;
  if (code < 10) return Math.max(22, code + 20);
  if (code < 30) return code;
  return code < 40 || (code >= 90 && code < 100) ? 39 : 49;
}
