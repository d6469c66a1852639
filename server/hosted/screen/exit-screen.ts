// Puts the terminal right when its program has ended, so that the last thing it said can be read.

import { CellWriter } from "./cell-writer.ts";
import { changedModes } from "./modes.ts";
import { RESET_COLOURS } from "./palette.ts";
import type { Xterm } from "./xterm.ts";

/** This much output is remembered, which is enough for a long traceback. */
const LONGEST = 8 * 1024;
const STYLE_OR_MODE = /\x1b\[[0-?]*[mhlK]|\x1b[()*+].|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\x0e\x0f]/g;
/** These match up to the last sequence that changes screens, and up to the last of any kind. */
const EARLIER_SCREEN = /^.*\x1b\[\?(?:47|1047|1049)[hl]/s;
const DRAWING = /^.*\x1b(?:\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])/s;
/** A soft reset undoes the pen, the character sets and the scroll region, and leaves the cursor. */
const SOFT_RESET = "\x1b[!p";

export class ExitScreen {
  private recent = "";

  remember(text: string): void {
    this.recent = (text.length < LONGEST ? this.recent + text : text).slice(-LONGEST);
  }

  /** Yields what to write after the program's last output, in parts. There are none if it left all in order. */
  *tidyUp(xterm: Xterm, failed: boolean): Generator<string> {
    const { core, terminal, palette } = xterm;
    const onAlt = core.buffers.active === core.buffers.alt;
    const garbled = core._charsetService.charset !== undefined || xterm.hasScrollRegion();
    for (const { undo } of changedModes(xterm)) yield undo;
    if (failed && palette.isChanged) yield RESET_COLOURS;
    if (!onAlt && !garbled) return;

    const words = failed ? this.plainText() : "";
    if (onAlt) yield `${SOFT_RESET}\x1b[?1049l`;
    yield SOFT_RESET;
    if (!onAlt && words) yield xterm.hasScrollRegion() ? `\x1b[${terminal.rows}H\r\n` : "\r\n";
    if (onAlt) yield core.buffers.normal.savedX > 0 ? "\r\n\x1b[J" : "\x1b[J";
    // Whole lines are a message, such as a traceback. Anything else was drawn, and is kept as a picture.
    if (onAlt && !words.includes("\n")) yield* picture(xterm);
    else if (words) yield words;
  }

  /** Returns the text since the cursor was last moved. curses turns off the carriage returns, so they are put back. */
  private plainText(): string {
    const text = this.recent.replace(EARLIER_SCREEN, "").replace(STYLE_OR_MODE, "").replace(DRAWING, "");
    return text.trim() ? text.replace(/\r*\n/g, "\r\n") : "";
  }
}

function* picture(xterm: Xterm): Generator<string> {
  const { alternate } = xterm.terminal.buffer;
  let last = xterm.terminal.rows - 1;
  while (last >= 0 && !alternate.getLine(last)?.translateToString().trim()) last--;
  yield* new CellWriter(xterm).rows(xterm.core.buffers.alt, 0, last);
}
