// The colours that a program has changed, and the answers to its questions about colours.
import { USUAL_COLOURS } from "../../terminal/usual-colours.ts";

type Rgb = [number, number, number];

/** This is how xterm.js reports OSC 4, 10, 11 and 12 and their resets. A reset with no index is of all 256. */
export type ColourRequest =
  | { type: typeof REPORT; index: number }
  | { type: typeof SET; index: number; color: Rgb }
  | { type: typeof RESTORE; index?: number };

const REPORT = 0;
const SET = 1;
const RESTORE = 2;
/** The indexes from here on are the text, the background and the cursor. */
const INDEXED = 256;

/** The server cannot know what an operator's stylesheet makes of these. */
const ANSI = Object.values(USUAL_COLOURS).map((colour) => Number.parseInt(colour.slice(1), 16));
const TEXT_BACKGROUND_CURSOR = [0xe6e9f2, 0x11151f, 0xffd866];

/** A terminal's reset leaves its colours as they are. */
export const RESET_COLOURS = "\x1b]104\x1b\\\x1b]110\x1b\\\x1b]111\x1b\\\x1b]112\x1b\\";

export class Palette {
  /** Once true, a browser may hold colours that are out of date. */
  private touched = false;
  private readonly changed = new Map<number, Rgb>();

  get isChanged(): boolean {
    return this.changed.size > 0;
  }

  /** Returns the answer, if the request asks for one. */
  handle(request: ColourRequest): string {
    if (request.type === REPORT)
      return describe(request.index, this.changed.get(request.index) ?? standardColour(request.index));
    if (request.type === SET) {
      this.touched = true;
      this.changed.set(request.index, request.color);
    } else if (request.index !== undefined) this.changed.delete(request.index);
    else for (const index of this.changed.keys()) if (index < INDEXED) this.changed.delete(index);
    return "";
  }

  /** Returns the sequences that give another terminal these colours. */
  restore(): string {
    if (!this.touched) return "";
    return RESET_COLOURS + [...this.changed].map(([index, colour]) => describe(index, colour)).join("");
  }
}

/** An answer has the same form as the command that sets the colour. */
function describe(index: number, colour: Rgb): string {
  const channels = colour.map((channel) => channel.toString(16).padStart(2, "0").repeat(2));
  return `\x1b]${index < INDEXED ? `4;${index}` : 10 + index - INDEXED};rgb:${channels.join("/")}\x1b\\`;
}

/** After the theme's 16 come a cube of six levels a channel, and 24 greys. */
export function standardColour(index: number): Rgb {
  const themed = ANSI[index] ?? TEXT_BACKGROUND_CURSOR[index - INDEXED];
  if (themed !== undefined) return [themed >> 16, (themed >> 8) & 255, themed & 255];
  const channel = (place: number): number => {
    if (index >= 232) return 8 + 10 * (index - 232);
    const level = Math.floor((index - 16) / place) % 6;
    return level && 55 + 40 * level;
  };
  return [channel(36), channel(6), channel(1)];
}
