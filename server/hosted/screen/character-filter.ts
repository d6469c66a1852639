// The output filter's first step: it spells out one-character controls, and bounds runs of accents.
import { HOSTED_LIMITS } from "../limits.ts";

/** Latin letters, symbols and box drawing need no closer look, which would be slow. */
const NEEDS_A_LOOK = /[\u0300-\u20ff\u2c00-\uffff\x80-\x9f]/;
/** These are the one-character forms of sequences that xterm.js knows. */
const SHORT_FORMS = "\x84\x85\x88\x90\x98\x9b\x9c\x9d\x9e\x9f";
const MARK = String.raw`[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]`;
const TOO_MANY_MARKS = new RegExp(`(${MARK}{${HOSTED_LIMITS.marksOnCharacter}})${MARK}+`, "gu");

export class CharacterFilter {
  /** The end of the last output is kept, since a run of marks may go on in the next. */
  private tail = "";

  filter(output: string): string {
    if (Buffer.byteLength(output) === output.length || !NEEDS_A_LOOK.test(output)) {
      this.tail = "";
      return output;
    }
    const text = (this.tail + output).replace(TOO_MANY_MARKS, "$1");
    const fresh = text.slice(this.tail.length);
    this.tail = text.slice(-2 * HOSTED_LIMITS.marksOnCharacter);
    return fresh.replace(/[\x80-\x9f]/g, (control) =>
      SHORT_FORMS.includes(control) ? `\x1b${String.fromCharCode(control.charCodeAt(0) - 0x40)}` : "",
    );
  }
}
