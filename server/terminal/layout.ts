// Lays blocks out as lines for one terminal size.
import type { Block, Display, Figure } from "./blocks.ts";
import { clickableIfOffered } from "./clickable.ts";
import { unpainted } from "./colour.ts";
import { padEnd, widthOf } from "./text.ts";
import { wrap } from "./wrap.ts";

/** This line stands for each further row that a link runs over. */
export const CONTINUED = "\0";
/** This line takes no row, and says where the typewriter starts. */
export const TYPEWRITER_START = "\x02";
const FILL_LINE = "\x03";
const GUTTER = 3;
const NARROWEST_COLUMN = 30;

interface Room {
  cols: number;
  reader: boolean;
  /** How many more pictures to leave out, from the top. */
  artToDrop: number;
}

/** Lays out every block, however many rows that takes. */
export function flow(blocks: Block[], display: Display): string[] {
  const lines = linesOf(blocks, { cols: display.cols, reader: display.reader, artToDrop: 0 });
  return lines.filter((line) => line !== FILL_LINE);
}

/** Fits `rows` where it can: pictures give way first, then blank lines. What is still too tall scrolls. */
export function fit(blocks: Block[], display: Display, rows: number): string[] {
  for (let artToDrop = 0; ; artToDrop++) {
    const room = { cols: display.cols, reader: display.reader, artToDrop };
    const lines = linesOf(blocks, room);
    const spare = rows - lines.filter((line) => !isPlaceholder(line)).length;
    if (spare >= 0) return lines.includes(FILL_LINE) ? filled(lines, spare) : lines;
    if (room.artToDrop > 0) return withoutBlanks(lines, -spare);
  }
}

export function joinLines(lines: string[]): string {
  let text = "";
  for (const line of lines) if (line !== CONTINUED) text += line === TYPEWRITER_START ? line : `${line}\r\n`;
  return text;
}

function isPlaceholder(line: string): boolean {
  return line === FILL_LINE || line === TYPEWRITER_START;
}

function filled(lines: string[], spare: number): string[] {
  return lines.flatMap((line) => (line === FILL_LINE ? Array(spare).fill("") : line));
}

function withoutBlanks(lines: string[], excess: number): string[] {
  let left = excess;
  return lines.filter((line) => line !== FILL_LINE && !(line === "" && left-- > 0));
}

function linesOf(blocks: Block[], room: Room): string[] {
  const lines = blocks.flatMap((block) => blockLines(block, room));
  // A picture that was left out leaves its margins behind.
  return lines.filter((line, index) => line !== "" || lines[index - 1] !== "");
}

function blockLines(block: Block, room: Room): string[] {
  if (typeof block === "string") return wrap(block, room.cols);
  switch (block.kind) {
    case "art":
    case "grid":
      return figureLines(block, room);
    case "item":
      return itemLines(block.label, block.text, room.cols);
    case "beside":
      return besideLines(block.figure, block.blocks, room);
    case "link":
      return [block.url, ...Array(Math.ceil(block.url.length / room.cols) - 1).fill(CONTINUED)];
    case "typewriter":
      return [TYPEWRITER_START];
    case "fill":
      return room.reader ? [] : [FILL_LINE];
  }
}

/** An item with a label such as `[A]` is a line of a menu. */
function itemLines(label: string, text: string, cols: number): string[] {
  const indent = widthOf(label) + 1;
  const lines = wrap(text, cols - indent).map(
    (line, index) => padEnd(index === 0 ? label : "", indent) + line,
  );
  const key = /^ *\[(.+)\]$/.exec(unpainted(label))?.[1];
  return key === undefined ? lines : lines.map((line) => clickableIfOffered(line, key));
}

function figureLines(figure: Figure, room: Room): string[] {
  const words = (): string[] => [figure.words].flat().flatMap((text) => (text ? wrap(text, room.cols) : []));
  if (room.reader) return words();
  if (widest(figure.lines) > room.cols) return figure.kind === "art" ? [] : words();
  if (figure.kind === "grid" || room.artToDrop === 0) return figure.lines;
  room.artToDrop--;
  return [];
}

function besideLines(figure: Figure, blocks: Block[], room: Room): string[] {
  const left = figureLines(figure, room);
  if (left.length === 0) return linesOf(blocks, room);
  const indent = widest(left) + GUTTER;
  if (room.reader || room.cols - indent < NARROWEST_COLUMN) return [...left, "", ...linesOf(blocks, room)];
  const right = linesOf(blocks, { ...room, cols: room.cols - indent });
  return sideBySide(left, right, indent);
}

/** Joins two lists of lines row by row, so that `right` starts in the column `indent`. */
export function sideBySide(left: string[], right: string[], indent: number): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    right[row] ? padEnd(left[row] ?? "", indent) + right[row] : (left[row] ?? ""),
  );
}

function widest(lines: string[]): number {
  return Math.max(0, ...lines.map(widthOf));
}
