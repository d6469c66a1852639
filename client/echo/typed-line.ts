// A run of typing and Backspace, and how far the screen has followed it.
import type { IBuffer } from "@xterm/headless";

/** A guess is drawn over the screen: it erases some cells before the cursor, and then shows its text. */
export interface Guess {
  erased: number;
  text: string;
}

const BACKSPACE = "\x7f";
/** This matches Backspace, and the Latin, Greek and Cyrillic characters that surely take one cell. */
const PLAIN = /^[ -\x7f\xa1-\xac\xae-\u02ff\u0386-\u0482\u048a-\u052f]+$/;
/** Anything longer is a paste. */
const MOST_KEYS = 32;

export class TypedLine {
  /** The line's guesses are shown only while it is trusted. */
  trusted = false;
  /** The screen has added this text in step with the keys, since it last did something else. */
  echoed = "";
  /** This stands before the typed text, while the screen is in step. */
  lead: string | undefined;
  /** The first step is the typed text that the screen shows. Each later one is the text after one more key. */
  private steps = [""];
  /** Only the prompt is before the typed text, so Backspace stops there. */
  private startsAtPrompt = false;

  /** The screen has yet to show each of these texts. */
  get awaited(): string[] {
    return this.steps.slice(1);
  }

  get shown(): string {
    return this.steps[0] ?? "";
  }

  private get latest(): string {
    return this.steps.at(-1) ?? "";
  }

  get guess(): Guess | undefined {
    const { shown, latest } = this;
    if (!this.trusted || shown === latest) return undefined;
    let same = 0;
    while (same < shown.length && shown[same] === latest[same]) same++;
    return { erased: shown.length - same, text: latest.slice(same) };
  }

  /** Returns false, and adds nothing, if there is no telling what the keys will do. */
  add(keys: string): boolean {
    if (keys.length > MOST_KEYS || !PLAIN.test(keys)) return false;
    const steps = [];
    let text = this.latest;
    for (const key of keys) {
      if (key !== BACKSPACE) steps.push((text += key));
      else if (text) steps.push((text = text.slice(0, -1)));
      else if (!this.startsAtPrompt) return false;
    }
    this.steps.push(...steps);
    return true;
  }

  /** Returns false if `text`, which is before the cursor, is not what the keys lead to. */
  follow(text: string | undefined): boolean {
    const { lead, shown } = this;
    const step = lead === undefined ? -1 : this.steps.findIndex((typed) => lead + typed === text);
    if (step === -1) return false;
    this.steps.splice(0, step);
    this.echoed = this.shown.startsWith(shown) ? this.echoed + this.shown.slice(shown.length) : "";
    return true;
  }

  /** Trust has to be earned again. */
  losePlace(): void {
    this.trusted = false;
    this.startsAtPrompt = false;
    this.echoed = "";
    this.lead = undefined;
  }

  /** Looks for the typed text on the screen afresh, after output that was no echo. */
  findIn(text: string | undefined): void {
    this.losePlace();
    const [longest] = this.steps.filter((typed) => text?.endsWith(typed)).sort((a, b) => b.length - a.length);
    if (text === undefined || longest === undefined) return;
    this.steps.splice(0, this.steps.indexOf(longest));
    this.lead = text.slice(0, text.length - longest.length);
  }

  /** The server says that the last `length` characters of `text` are all that it has of the line. */
  beginAt(text: string, length: number): void {
    const typed = text.slice(text.length - length);
    if (this.steps.length === 1 && !this.shown && PLAIN.test(typed)) this.steps = [typed];
    if (typed !== this.shown) return;
    this.startsAtPrompt = true;
    this.lead = text.slice(0, text.length - length);
  }

  /** Keys that undo each other may never be seen to arrive. This returns true if only such keys were awaited. */
  settle(): boolean {
    const settled = this.shown === this.latest;
    if (settled) this.steps = [this.shown];
    return settled;
  }
}

/** Returns undefined on a full screen or in the middle of a line, where a key may do anything. */
export function textBeforeCursor(rows: IBuffer): string | undefined {
  let y = rows.baseY + rows.cursorY;
  const row = rows.getLine(y);
  if (!row || rows.type === "alternate" || row.translateToString(true, rows.cursorX).trim()) return undefined;
  let text = row.translateToString(false, 0, rows.cursorX);
  while (y > 0 && rows.getLine(y)?.isWrapped) text = (rows.getLine(--y)?.translateToString() ?? "") + text;
  return text;
}
