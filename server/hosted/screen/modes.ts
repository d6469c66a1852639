// The modes that a program has changed, as the sequences that set them and that undo them.
import type { Xterm } from "./xterm.ts";

const MOUSE_TRACKING = { none: 0, x10: 9, vt200: 1000, drag: 1002, any: 1003 };
const MOUSE_ENCODINGS: Record<string, number> = { SGR: 1006, SGR_PIXELS: 1016 };
const CURSOR_STYLES = ["block", "underline", "bar"];

/** xterm.js keeps these through a reset: a hidden cursor, a blinking one, and new-line mode. */
export const RESET_LASTING_MODES = "\x1b[?25h\x1b[?12l\x1b[20l";

export interface Mode {
  set: string;
  undo: string;
}

/** None of these moves the cursor, which is why origin mode is not among them. */
export function changedModes({ terminal, core }: Xterm): Mode[] {
  const { modes, options } = terminal;
  const { cursorStyle, cursorBlink } = core.coreService.decPrivateModes;
  const tracking = MOUSE_TRACKING[modes.mouseTrackingMode];
  const encoding = MOUSE_ENCODINGS[core.coreMouseService.activeEncoding];
  const style = cursorStyle && 2 * CURSOR_STYLES.indexOf(cursorStyle) + (cursorBlink ? 1 : 2);
  return [
    modes.insertMode && on("4"),
    options.convertEol && on("20"),
    modes.applicationCursorKeysMode && on("?1"),
    !modes.wraparoundMode && off("?7"),
    options.cursorBlink && on("?12"),
    core.coreService.isCursorHidden && off("?25"),
    modes.reverseWraparoundMode && on("?45"),
    modes.applicationKeypadMode && on("?66"),
    tracking && on(`?${tracking}`),
    modes.sendFocusMode && on("?1004"),
    encoding && on(`?${encoding}`),
    modes.bracketedPasteMode && on("?2004"),
    modes.synchronizedOutputMode && on("?2026"),
    style && { set: `\x1b[${style} q`, undo: "\x1b[0 q" },
  ].filter((mode): mode is Mode => Boolean(mode));
}

const on = (mode: string): Mode => ({ set: `\x1b[${mode}h`, undo: `\x1b[${mode}l` });
const off = (mode: string): Mode => ({ set: `\x1b[${mode}l`, undo: `\x1b[${mode}h` });
