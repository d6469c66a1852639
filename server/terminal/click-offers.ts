// Tells the page, within a game's output, what can be clicked, and knows which question a click was meant for.
import { CLICK_MARK, type ClickOffer, type Target } from "../protocol.ts";
import type { Display } from "./blocks.ts";
import { clickable, clickableIfOffered, hasClickCodes } from "./clickable.ts";
import type { AnyPrompt } from "./key-prompts.ts";
import { flow } from "./layout.ts";
import type { Screen, Transcript } from "./screen.ts";

/** All terminals share this count, so that no number comes back after Run Program. */
let questionsAsked = 0;

export class ClickOffers {
  question = ++questionsAsked;
  private screen: Screen | undefined;
  private label = "";
  /** This is true while the page knows of targets, which it must be told to forget. */
  private offering = false;
  /** The last offer is kept only for a screen of single keys, which may be drawn fifty times a second. */
  private lastOffer: string | undefined;

  /** A question that is asked again with no answer, as at each tick, is still the same one. */
  asking(screen: Screen, { label }: AnyPrompt): void {
    if (screen !== this.screen || label !== this.label) this.expire();
    this.screen = screen;
    this.label = label;
  }

  /** Makes the clicks that are on their way do nothing. */
  expire(): void {
    this.question = ++questionsAsked;
  }

  /** Gives the mark that follows a drawing. With `onlyIfNew` it gives "" when the page knows all this already. */
  offer(cols: number, targets: Target[] | "anywhere", onlyIfNew = false): string {
    const wasOffering = this.offering;
    this.offering = targets.length > 0;
    if (!this.offering && !wasOffering) return "";
    const offer = JSON.stringify({ question: this.question, cols, targets } satisfies ClickOffer);
    const known = onlyIfNew && offer === this.lastOffer;
    this.lastOffer = onlyIfNew ? offer : undefined;
    return known ? "" : `\x1b]${CLICK_MARK};${offer}\x1b\\`;
  }
}

/**
 * Makes a label clickable, unless some of it is already. A closing "(y/n)" stands for those two answers, and the
 * whole label stands for Enter if that is the only choice.
 */
export function clickableLabel({ label, choices = [] }: AnyPrompt): string {
  if (hasClickCodes(label)) return label;
  const [, question, yes, no] = /^(.*)(\(y)\/(n\))$/is.exec(label) ?? [];
  if (yes && no) return `${question}${clickableIfOffered(yes, "y")}/${clickableIfOffered(no, "n")}`;
  return choices.length === 1 && choices[0]?.value === "" ? clickable(label, "") : label;
}

/** No screen shows more rows than this. */
const MOST_ROWS = 120;

/** Keeps the last rows of a transcript, as far back as anything on them can be clicked. */
export class ClickableRows {
  rows: string[] = [];

  /** Notes that the whole transcript was drawn, as `lines`. */
  drawn({ blocks, current }: Transcript, lines: string[], display: Display): void {
    this.rows = [];
    if (current === 0 || !lines.some(hasClickCodes)) return;
    this.keep(current > blocks.length ? lines : flow(blocks.slice(-current), display));
  }

  /** Notes that only what the transcript has gained was drawn. */
  added({ current, undrawn }: Transcript, lines: string[]): void {
    this.keep(current > undrawn ? [...this.rows, ...lines] : lines);
  }

  /** An answered question stays on the terminal, and takes so many rows. */
  pushUp(count: number): void {
    if (this.rows.length > 0) this.keep([...this.rows, ...Array<string>(count).fill("")]);
  }

  private keep(lines: string[]): void {
    const first = lines.findIndex(hasClickCodes);
    this.rows = first === -1 ? [] : lines.slice(first).slice(-MOST_ROWS);
  }
}
