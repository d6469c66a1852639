// Measuring and cutting text in terminal cells.
import stringWidth from "string-width";
import { unpainted } from "./colour.ts";

/** ASCII, box drawing, blocks and the few signs that the games use take one cell each. ESC begins a colour. */
const NARROW = /^[\x1b -~·…■\u2500-\u259f]*$/;
const ESC = 0x1b;
const END_OF_CODE = "m".charCodeAt(0);
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const segmenter = new Intl.Segmenter();
/** By code point: its width plus one, once it has been measured. string-width takes 7 µs over each. */
const knownWidths = new Uint8Array(0x11_0000);

/**
 * Splits text into characters as a reader sees them, such as a letter with its accents or an emoji with its
 * skin tone.
 */
export function characters(text: string): string[] {
  return NARROW.test(text) ? text.split("") : Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Gives the whole character that the code unit at `index` belongs to, or "". */
export function characterAt(text: string, index: number): string {
  return segmenter.segment(text).containing(index)?.segment ?? "";
}

/**
 * Splits text into colour codes and what a terminal draws as one: a code point with its accents. It is far
 * quicker than `characters`.
 */
export function glyphs(text: string): string[] {
  return text.match(/\x1b\[[\d;]*m|.[\p{M}\p{Cf}]*/gsu) ?? [];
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

/**
 * Measures text in terminal cells. Colours take none, and a CJK character takes two. A joined emoji counts as
 * its parts, since xterm.js draws it so.
 */
export function widthOf(text: string): number {
  const narrow = narrowWidthOf(text);
  if (narrow !== undefined) return narrow;
  let width = 0;
  for (const point of unpainted(text)) width += pointWidth(point);
  return width;
}

function pointWidth(point: string): number {
  const code = point.codePointAt(0) ?? 0;
  const known = knownWidths[code] || 1 + (ZERO_WIDTH.test(point) ? 0 : Math.max(1, stringWidth(point)));
  knownWidths[code] = known;
  return known - 1;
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
  const pieces = text
    .split(/(\x1b\[[\d;]*m)/)
    .flatMap((part, index) => (index % 2 ? part : characters(part)));
  const kept = fitting(pieces, width - 1);
  const codes = pieces.slice(kept.length).filter((piece) => piece.startsWith("\x1b"));
  return `${kept.join("")}…${codes.join("")}`;
}

/** Gives an amount with its noun, as in "1 apple" or "2 apples". The plural is always the noun with an s. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
