// A run of typing and Backspace, and how far the screen has followed it.

/** What to draw over the screen: so many cells before the cursor go, and then comes the text. */
export interface Guess {
  erased: number;
  text: string;
}

const BACKSPACE = "\x7f";
/** Backspace, and the Latin, Greek and Cyrillic characters that surely take one cell. */
const PLAIN = /^[ -\x7f\xa1-\xac\xae-\u02ff\u0386-\u0482\u048a-\u052f]+$/;
/** Anything longer is a paste. */
const MOST_KEYS = 32;

export class TypedLine {
  /** Whether its guesses may be shown. */
  trusted = false;
  /** What the screen has added in step with the keys, since it last did something else. */
  echoed = "";
  /** What stands before the typed text, while the screen is in step. */
  lead: string | undefined;
  /** The typed text that the screen shows, and then the text after each key that it does not show yet. */
  private steps = [""];
  /** Only the prompt is before the typed text, so Backspace stops there. */
  private startsAtPrompt = false;

  /** Each text that the screen has yet to show. */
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

  /** False, with nothing added, if there is no telling what the keys will do. */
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

  /** False if `text`, which is before the cursor, is not what the keys lead to. */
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

  /** Looks for its place afresh, after output that was no echo. */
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

  /** Keys that undo each other may never be seen to arrive. True if only such keys were awaited. */
  settle(): boolean {
    const settled = this.shown === this.latest;
    if (settled) this.steps = [this.shown];
    return settled;
  }
}
