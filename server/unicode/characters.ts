// What a character is, and how many cells it takes. The page, the screen copy, the line editor and the layout all go
// by this, and by its own table, so they agree whichever Unicode their platforms know. A character is a grapheme
// cluster, and is as wide as Python's wcwidth makes it. hosted/python/_termcade/characters.py has the same rules.
import { Kind } from "./kinds.ts";
import { RUNS } from "./table.ts";

const KINDS = new Uint8Array(0x11_0000);
let filled = 0;
for (const [run] of RUNS.matchAll(/[A-Z][^A-Z]+/g)) {
  const end = filled + Number.parseInt(run.slice(1), 36);
  // Most of Unicode is unassigned, and memory that is never written costs nothing.
  if (run[0] !== Kind.narrow) KINDS.fill(run.charCodeAt(0), filled, end);
  filled = end;
}

/** What a character may still take after it, besides marks. */
const [NOTHING, EMOJI_PARTS, EMOJI, FLAG_HALF, VIRAMA, CONSONANT] = [0, 1, 2, 3, 4, 5];
/** The longest emoji has ten code points. Past this many only marks join, so that no cell grows without end. */
const LONGEST = 16;

/**
 * A state describes a character as far as it has been read, and 0 stands before any. xterm.js reads its lowest three
 * bits, which are the width and whether the last code point joined the one before.
 */
function stateOf(length: number, awaits: number, width: number, joined: 0 | 1): number {
  return (length << 6) | (awaits << 3) | (width << 1) | joined;
}

function widthIn(state: number): number {
  return (state >> 1) & 3;
}

/** Gives the state after one more code point. */
function step(code: number, before: number): number {
  const stored = KINDS[code];
  if (!stored) return stateOf(1, NOTHING, 1, 0);
  const kind = String.fromCharCode(stored);
  const length = Math.min(LONGEST, (before >> 6) + 1);
  const awaits = (before >> 3) & 7;
  const width = widthIn(before);
  const open = width > 0 && length < LONGEST;
  switch (kind) {
    case Kind.wide:
      return stateOf(1, NOTHING, 2, 0);
    case Kind.emoji:
    case Kind.textEmoji: {
      const own = kind === Kind.emoji ? 2 : 1;
      // Digits count as emoji only for the sake of keycaps.
      const joins = open && awaits === EMOJI && code > 0x7f;
      return joins ? stateOf(length, EMOJI_PARTS, Math.max(width, own), 1) : stateOf(1, EMOJI_PARTS, own, 0);
    }
    case Kind.skinTone:
      return open && awaits === EMOJI_PARTS
        ? stateOf(length, awaits, width, 1)
        : stateOf(1, EMOJI_PARTS, 2, 0);
    case Kind.flagHalf:
      return awaits === FLAG_HALF ? stateOf(length, NOTHING, 2, 1) : stateOf(1, FLAG_HALF, 1, 0);
    case Kind.consonant:
      return open && awaits === CONSONANT ? stateOf(length, VIRAMA, 2, 1) : stateOf(1, VIRAMA, 1, 0);
    case Kind.spacingMark:
      return open ? stateOf(length, NOTHING, 2, 1) : stateOf(1, NOTHING, 1, 0);
  }
  // The other kinds have no width of their own.
  if (width === 0) return 0;
  if (awaits === EMOJI_PARTS && kind === Kind.emojiStyle) return stateOf(length, awaits, 2, 1);
  if (awaits === EMOJI_PARTS && kind === Kind.joiner) return stateOf(length, EMOJI, width, 1);
  if (awaits === VIRAMA && kind === Kind.virama) return stateOf(length, CONSONANT, width, 1);
  return stateOf(length, awaits === EMOJI || awaits === FLAG_HALF ? NOTHING : awaits, width, 1);
}

/** Calls `visit` for each code point, with its index and the states before and after it. */
function walk(text: string, visit: (index: number, before: number, after: number) => void): void {
  for (let index = 0, state = 0; index < text.length; ) {
    const code = text.codePointAt(index) ?? 0;
    const after = step(code, state);
    visit(index, state, after);
    state = after;
    index += code > 0xffff ? 2 : 1;
  }
}

/** Gives the index at which each character begins. */
export function characterStarts(text: string): number[] {
  const starts: number[] = [];
  walk(text, (index, _, after) => after & 1 || starts.push(index));
  return starts;
}

/**
 * Splits text into characters as a reader sees them, such as a letter with its accents or an emoji with its
 * skin tone.
 */
export function characters(text: string): string[] {
  return characterStarts(text).map((start, index, starts) => text.slice(start, starts[index + 1]));
}

/** Says whether the start of `next` becomes a part of the last character of `text`. */
export function joins(text: string, next: string): boolean {
  // Nothing that joins comes before the copyright sign, which is the first emoji.
  return next >= "©" && !characterStarts(text + next).includes(text.length);
}

/** Counts the cells that text with no control codes takes. */
export function cellsOf(text: string): number {
  let cells = 0;
  walk(text, (_, before, after) => (cells += widthIn(after) - (after & 1 ? widthIn(before) : 0)));
  return cells;
}

const PROVIDER = {
  version: "termcade",
  charProperties: step,
  wcwidth: (code: number): 0 | 1 | 2 => widthIn(step(code, 0)) as 0 | 1 | 2,
};

/** Makes a terminal of xterm.js, with a page or without, go by these rules. */
export function useCharacters({
  unicode,
}: {
  unicode: { activeVersion: string; register(provider: typeof PROVIDER): void };
}): void {
  unicode.register(PROVIDER);
  unicode.activeVersion = PROVIDER.version;
}
