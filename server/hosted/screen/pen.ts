// Turns xterm.js's packed colours and styles back into the sequences that choose them.
import type { Pen } from "./xterm.ts";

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

/** A cell's `extended` is left over from another cell unless its flag is set. */
export function extrasOf(pen: Pen): Pen["extended"] {
  return pen.bg & EXTENDED ? pen.extended : PLAIN.extended;
}

/** Erasing leaves only a background colour. */
export function couldBeErased({ fg, bg }: Pen): boolean {
  return fg === 0 && (bg & ~COLOUR) === 0;
}

/** Chooses all of the pen but its link, whatever was chosen before. */
export function choosePen({ fg, bg }: Pen, { _ext: extras }: Pen["extended"]): string {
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
