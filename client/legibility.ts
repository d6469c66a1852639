// Keeps text readable where a program could not know what it would meet: a colour on the page's own
// background, or the page's own text on a colour. A pair that the program chose is left as it is, which
// xterm.js's minimumContrastRatio would not do.
import { BLACK, type Colour, contrast, cssOf, isDark, parseColour, READABLE, readable } from "./contrast.ts";

/** The contrast that text is brought up to. Thin strokes in a deep colour need more than the usual least. */
const CLEAR = 5.5;
/** Programs expect light plain text on a coloured background, so it stays light down to this contrast. */
const LIGHT_ON_COLOUR = 2.4;
/** Blocks are the pixels of a picture, and have to match the backgrounds beside them. */
const NO_TEXT = /^[\s▀-▟]*$/;

/** `spans` are runs of cells, marked up as xterm.js does it. `backdrop` is the terminal's computed background. */
export function makeLegible(spans: HTMLElement[], backdrop: string): void {
  const background = parseColour(backdrop, BLACK);
  const known = new Map<string, string>();
  // All are read before any is changed, so that the browser works out styles only once.
  const colours = spans.map((span) => {
    if (NO_TEXT.test(span.textContent)) return "";
    const look = span.className + span.style.cssText;
    if (!known.has(look)) known.set(look, betterColour(span, background));
    return known.get(look);
  });
  for (const [index, span] of spans.entries()) span.style.color = colours[index] || span.style.color;
}

/** Empty if the span is best left alone. */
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
