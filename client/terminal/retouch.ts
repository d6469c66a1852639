// Improves rows of text after they are built and before they are painted: it makes their colours readable,
// and their block and box characters solid.
import {
  BLACK,
  type Colour,
  contrast,
  cssOf,
  isDark,
  parseColour,
  READABLE,
  readable,
} from "../browser/contrast.ts";
import { create } from "../browser/page.ts";
import { fitRightToLeft } from "./right-to-left.ts";
import { viewport } from "./terminal.ts";

/** Faint text is brought up to this contrast. Thin strokes in a deep colour need more than the usual minimum. */
const CLEAR = 5.5;
/** Programs expect light plain text on a coloured background, so it stays light down to this contrast. */
const LIGHT_ON_COLOUR = 2.4;
/** Blocks are the pixels of a picture, and have to match the backgrounds beside them. */
const NO_TEXT = /^[\s▀-▟]*$/;

/** This matches a run of box lines, a run of one block that spans its cell's width, or any other block but the shades. */
const PIECE = /[─-╿]+|([▀-█▔])\1*|[▉-▐▕-▟]/g;
const UPPER_HALF = 0x2580;
const FULL = 0x2588;
/** Each of these blocks grows towards a side, and has a size in eighths. */
const ODD_BARS: Record<string, [string, number]> = {
  "▀": ["bottom", 4],
  "▐": ["left", 4],
  "▔": ["bottom", 1],
  "▕": ["left", 1],
};
/** For each quarter of a cell, these blocks fill it. The quarters go clockwise from the upper right. */
const QUARTERS = ["▛▜▝▞▟", "▗▙▚▜▟", "▖▙▛▞▟", "▘▙▚▛▜"];

/** `finish` gets each new span last. */
export function retouchRows(rows: Element, finish?: (spans: HTMLElement[]) => void): void {
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    const spans = added.flatMap((node) => {
      if (!node.isConnected || !(node instanceof HTMLElement)) return [];
      return node instanceof HTMLSpanElement ? [node] : [...node.querySelectorAll("span")];
    });
    for (const span of spans) makeSolid(span);
    makeLegible(spans, matchBackground());
    fitRightToLeft(spans);
    finish?.(spans);
    // Those changes need no retouching themselves.
    observer.takeRecords();
  });
  observer.observe(rows, { childList: true, subtree: true });
}

/** A program can change the terminal's background. This gives the margin the same one, and returns it. */
function matchBackground(): string {
  const screen = viewport.querySelector(".xterm-scrollable-element") ?? viewport;
  const { backgroundColor } = getComputedStyle(screen);
  viewport.style.backgroundColor = backgroundColor;
  return backgroundColor;
}

/**
 * Keeps text readable where a program could not know what it would meet: its colour on the page's background,
 * or the page's text on its colour. A pair that the program chose is left as it is, which xterm.js's
 * minimumContrastRatio would not do. `backdrop` is the terminal's computed background.
 */
function makeLegible(spans: HTMLElement[], backdrop: string): void {
  const background = parseColour(backdrop, BLACK);
  const known = new Map<string, string>();
  // All colours are read before any is changed, so that the browser works out styles only once.
  const colours = spans.map((span) => {
    if (NO_TEXT.test(span.textContent)) return "";
    const look = span.className + span.style.cssText;
    if (!known.has(look)) known.set(look, betterColour(span, background));
    return known.get(look);
  });
  for (const [index, span] of spans.entries()) span.style.color = colours[index] || span.style.color;
}

/** Returns an empty string if the span is best left alone. */
function betterColour(span: HTMLElement, background: Colour): string {
  const { className, style } = span;
  const selected = className.includes("xterm-decoration-top");
  const onColour = !selected && (className.includes("xterm-bg-") || style.backgroundColor !== "");
  if (onColour && (className.includes("xterm-fg-") || style.color !== "")) return "";
  const computed = getComputedStyle(span);
  const behind = parseColour(computed.backgroundColor, background);
  const text = parseColour(computed.color, behind);
  const least = onColour && !isDark(text) ? LIGHT_ON_COLOUR : READABLE;
  return contrast(text, behind) >= least ? "" : cssOf(readable(text, behind, CLEAR));
}

/**
 * Block and box characters are meant to touch their neighbours, but a font's glyphs fall short of a cell that
 * was rounded to whole pixels. So blocks are painted, and the lines of boxes are marked to be stretched. The
 * characters stay in the page, to be copied and read.
 */
function makeSolid(span: HTMLElement): void {
  const text = span.textContent;
  const parts: (string | HTMLElement)[] = [];
  let done = 0;
  for (const { index, 0: piece } of text.matchAll(PIECE)) {
    const drawn = create("i", { textContent: piece });
    if (piece.charCodeAt(0) < UPPER_HALF) drawn.className = "box";
    else drawn.style.background = paintFor(piece.charAt(0));
    parts.push(text.slice(done, index), drawn);
    done = index + piece.length;
  }
  if (done > 0) span.replaceChildren(...parts, text.slice(done));
}

function paintFor(block: string): string {
  const code = block.charCodeAt(0);
  if (code === FULL) return "currentColor";
  if (block >= "▖") {
    const stops = QUARTERS.map(
      (filled, at) => `${filled.includes(block) ? "currentColor" : "#0000"} 0 ${25 * (at + 1)}%`,
    );
    return `conic-gradient(${stops.join()})`;
  }
  // Up to the full block they rise by eighths, and after it they narrow by eighths.
  const [towards, eighths] =
    ODD_BARS[block] ?? (code < FULL ? ["top", code - UPPER_HALF] : ["right", FULL + 8 - code]);
  return `linear-gradient(to ${towards},currentColor ${eighths * 12.5}%,#0000 0)`;
}
