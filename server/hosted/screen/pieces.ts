// What of a program's output the screen copy must parse, and how much of it at a time.

/** At its dearest, in insert mode on the widest screen, this takes about 2 ms. */
const LONGEST_PIECE = 1024;
/** These sequences may touch every cell. */
const SCREEN_WIDE = /\x1b(?:c|#8|\[[0-?]*(?:[JLMSTbhl]|[ '][@A}~]))/;
/** This matches anything but text, colours, and moves and erasing within a line. */
const NOT_FLOWING = /\x1b(?!\[[\d;:]*[mKCDG])/;
/** This matches from a reset to a later one, with no mode or colour set between them, since some of those outlast a reset. */
const RESET_AGAIN = /\x1bc(?:[^\x1b]*\x1b\[[\d;]*[mA-HJK])*[^\x1b]*(?=\x1bc)/g;

/** Flowing text only ever moves down the screen, and sets nothing but the pen. */
export function isFlowing(text: string): boolean {
  return !(
    text.includes("\x0e") ||
    text.includes("\x0f") ||
    (text.includes("\x1b") && NOT_FLOWING.test(text))
  );
}

/** Cuts text into pieces that are each quick to parse, whatever they hold. */
export function* piecesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; ) {
    const ahead = text.slice(at, at + LONGEST_PIECE);
    const costly = SCREEN_WIDE.exec(ahead);
    const piece = costly ? ahead.slice(0, costly.index + costly[0].length) : ahead;
    at += piece.length;
    yield piece;
  }
}

/** Leaves out what a later reset wipes. */
export function withoutWiped(text: string): string {
  return text.includes("\x1bc") ? text.replace(RESET_AGAIN, "") : text;
}

/**
 * Parsing is far slower than sending, and of a flood of flowing lines only the last `keep` can still be
 * seen. The others are left out, as far as the last that resets the pen.
 */
export function withoutScrolledAway(flowing: string, keep: number): string {
  let start = flowing.length;
  for (let lines = 0; lines <= keep && start > 0; lines++) start = flowing.lastIndexOf("\r\n", start - 1);
  if (start <= 0) return flowing;
  const gone = flowing.slice(0, start);
  if (!gone.includes("\x1b")) return flowing.slice(start);
  const reset = gone.lastIndexOf("\x1b[0m");
  const penKnown = reset === -1 ? gone.lastIndexOf("\x1b[m") : reset;
  return flowing.slice(Math.max(0, gone.lastIndexOf("\r\n", penKnown)));
}
