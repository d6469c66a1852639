// Our line editor for Python marks in its output where it begins to wait at input(), and where it stops.
import { ECHO_MARK } from "../protocol.ts";

const MARK = `\x1b]${ECHO_MARK};`;

/** What the last mark in `output` says, if it has one. */
export function saysInputWaits(output: string): boolean | undefined {
  if (!output.includes("\x1b") || !output.includes(MARK)) return undefined;
  return output.startsWith("input;", output.lastIndexOf(MARK) + MARK.length);
}
