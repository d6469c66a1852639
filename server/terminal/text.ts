// Measuring and cutting text in terminal cells.
import { cellsOf, characters } from "../unicode/characters.ts";
import { unpainted } from "./colour.ts";

/** ASCII, box drawing, blocks and the few signs that the games use take one cell each. ESC begins a colour. */
const NARROW = /^[\x1b -~·…■\u2500-\u259f]*$/;
const ESC = 0x1b;
const END_OF_CODE = "m".charCodeAt(0);

/** Splits text into its colour codes and its characters. */
export function piecesOf(text: string): string[] {
  return text.split(/(\x1b\[[\d;]*m)/).flatMap((part, index) => (index % 2 ? part : characters(part)));
}

/** Gives as many of the first pieces as fit in `width` cells. */
export function fitting(pieces: string[], width: number): string[] {
  let used = 0;
  const overflow = pieces.findIndex((piece) => {
    used += widthOf(piece);
    return used > width;
  });
  return overflow === -1 ? pieces : pieces.slice(0, overflow);
}

/** Measures text in terminal cells. Colours take none, and a CJK character or an emoji takes two. */
export function widthOf(text: string): number {
  return narrowWidthOf(text) ?? cellsOf(unpainted(text));
}

/** Every line of every screen is measured, so the usual kind is measured without making any garbage. */
function narrowWidthOf(text: string): number | undefined {
  if (!NARROW.test(text)) return undefined;
  const first = text.indexOf("\x1b");
  if (first === -1) return text.length;
  let width = first;
  let inCode = false;
  for (let at = first; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (inCode) inCode = unit !== END_OF_CODE;
    else if (unit === ESC) inCode = true;
    else width++;
  }
  return width;
}

/** Adds spaces after text until it is `width` cells wide. Wider text is left as it is. */
export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Adds spaces before text until it is `width` cells wide. Wider text is left as it is. */
export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/**
 * Cuts text to `width` cells, and ends it with an ellipsis if something was cut. Its colours and clickable
 * parts are still closed.
 */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const pieces = piecesOf(text);
  const kept = fitting(pieces, width - 1);
  const codes = pieces.slice(kept.length).filter((piece) => piece.startsWith("\x1b"));
  return `${kept.join("")}…${codes.join("")}`;
}

/** Gives an amount with its noun, as in "1 apple" or "2 apples". The plural is always the noun with an s. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
