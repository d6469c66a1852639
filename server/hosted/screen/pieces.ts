// What of a program's output the screen copy must parse, and how much of it at a time.

/** At worst, in insert mode on the widest screen, parsing this many characters takes about 2 ms. */
const LONGEST_PIECE = 1024;
/** These sequences may touch every cell. */
const SCREEN_WIDE = /\x1b(?:c|#8|\[[0-?]*(?:[JLMSTbhl]|[ '][@A}~]))/;
/** This matches from a reset to a later one, with no mode or colour set between them, since some of those outlast a reset. */
const RESET_AGAIN = /\x1bc(?:[^\x1b]*\x1b\[[\d;]*[mA-HJK])*[^\x1b]*(?=\x1bc)/g;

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
