// Reads a program's output before any terminal does. What passes has only whole sequences, each of a
// bounded size and cost, and no queries: the server answers those, so no browser may answer them too.

import { LIMITS } from "../../config/limits.ts";
import { HOSTED_LIMITS } from "../limits.ts";

export interface FilterListener {
  text(text: string): void;
  /** A query is reported in its place among the text. */
  query(sequence: string): void;
}

const ESC = "\x1b";
const BEL = "\x07";
const ST = "\x1b\\";
/** Colours, cursor moves and erasing are nearly all of a busy screen, and pass without being taken apart. */
const UNUSUAL = /\x1b(?!\[[\d;]{0,64}[mA-HJKdf]|\([0B])/g;
const OPENS_STRING = /^\x1b[\]PX^_]$/;
const ENDS_OSC = /[\x07\x18\x1a\x1b]/g;
const ENDS_OTHER_STRING = /[\x18\x1a\x1b]/g;
const QUERY = /^\x1b\[[0-?]*(?:[nct]|\$p)$/;
const COUNTED = /^\x1b\[(\d+)[\d;:]*([LMSTIZb])$/;
const { maxCols, maxRows } = LIMITS.terminal;
/** xterm.js loops as often as these ask. `b` repeats a character. */
const HIGHEST_COUNT: Record<string, number> = { I: maxCols, Z: maxCols, b: HOSTED_LIMITS.repeatedCharacters };
/** Latin letters, symbols and box drawing need no closer look, which would be slow. */
const NEEDS_A_LOOK = /[\u0300-\u20ff\u2c00-\uffff\x80-\x9f]/;
/** These are the one-character forms of sequences that xterm.js knows. */
const SHORT_FORMS = "\x84\x85\x88\x90\x98\x9b\x9c\x9d\x9e\x9f";
const MARK = String.raw`[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]`;
const TOO_MANY_MARKS = new RegExp(`(${MARK}{${HOSTED_LIMITS.marksOnCharacter}})${MARK}+`, "gu");

export class OutputFilter {
  /** The end of the last output is kept, since a run of marks may go on in the next. */
  private tail = "";
  private passed = "";
  /** This is the sequence that is being read. It stops growing once it is too long. */
  private open = "";
  /** While `open` is a string, this finds its end. */
  private stringEnd: RegExp | undefined;

  constructor(private readonly listener: FilterListener) {}

  write(output: string): void {
    const text = this.filterCharacters(output);
    for (let at = 0; at < text.length; ) {
      if (!this.open) at = this.readText(text, at);
      else if (this.stringEnd) at = this.readString(text, at, this.stringEnd);
      else this.readSequence(text.charAt(at++));
    }
    this.flush();
  }

  /** Spells out one-character controls, and bounds runs of accents. */
  private filterCharacters(output: string): string {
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

  private readText(text: string, from: number): number {
    const first = text.indexOf(ESC, from);
    const end = first === -1 ? text.length : find(UNUSUAL, text, first);
    this.passed += text.slice(from, end);
    if (end < text.length) this.open = ESC;
    return end + 1;
  }

  private readSequence(character: string): void {
    const { open } = this;
    if (character === ESC) this.open = ESC;
    else if (character === "\x18" || character === "\x1a" || character > "\x7f") this.open = "";
    // A terminal acts on a control character even in the middle of a sequence.
    else if (character < " ") this.passed += character;
    else if (character !== "\x7f") {
      this.extend(character);
      if (open === ESC && OPENS_STRING.test(this.open))
        this.stringEnd = character === "]" ? ENDS_OSC : ENDS_OTHER_STRING;
      else if (this.open !== "\x1b[" && character >= (open[1] === "[" ? "@" : "0")) this.endSequence();
    }
  }

  private endSequence(): void {
    const sequence = this.take();
    const [, count, final = ""] = COUNTED.exec(sequence) ?? [];
    if (QUERY.test(sequence)) this.ask(sequence);
    else if (count) this.passed += `\x1b[${Math.min(Number(count), HIGHEST_COUNT[final] ?? maxRows)}${final}`;
    else if (sequence !== ST) this.passed += sequence;
  }

  private readString(text: string, from: number, ending: RegExp): number {
    const end = find(ending, text, from);
    this.extend(text.slice(from, end));
    if (end === text.length) return end;
    const string = this.take();
    if (text[end] === ESC) this.open = ESC;
    if (text[end] === ESC || text[end] === BEL) this.endString(string, text[end] === BEL ? BEL : ST);
    return end + 1;
  }

  /** Of the strings that are not OSC, xterm.js knows only the query DECRQSS. */
  private endString(string: string, terminator: string): void {
    if (/^\x1bP[\d;]*\$q/.test(string)) this.ask(string + ST);
    if (!string.startsWith("\x1b]")) return;
    for (const command of oneColourEach(string.slice(2).replace(/[\0-\x1f]/g, ""))) {
      if (/^(?:4;\d+|1[012]);\?$/.test(command)) this.ask(`\x1b]${command}${ST}`);
      else this.passed += `\x1b]${command}${terminator}`;
    }
  }

  private extend(text: string): void {
    if (this.open.length <= HOSTED_LIMITS.escapeSequence)
      this.open += text.slice(0, HOSTED_LIMITS.escapeSequence);
  }

  private take(): string {
    const { open } = this;
    this.open = "";
    this.stringEnd = undefined;
    return open.length > HOSTED_LIMITS.escapeSequence ? "" : open;
  }

  private ask(query: string): void {
    this.flush();
    this.listener.query(query);
  }

  private flush(): void {
    const { passed } = this;
    this.passed = "";
    if (passed) this.listener.text(passed);
  }
}

function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** One command may both set colours and ask for them. */
function oneColourEach(command: string): string[] {
  const [name, ...values] = command.split(";");
  const code = Number(name);
  if (!values.includes("?")) return [command];
  if (code === 4) return values.flatMap((value, at) => (at % 2 ? [`4;${values[at - 1]};${value}`] : []));
  if (code >= 10 && code <= 12) return values.slice(0, 13 - code).map((value, at) => `${code + at};${value}`);
  return [command];
}
