// Tells the page, within a game's output, what can be clicked, and knows which question a click was meant for.
import { CLICK_MARK, type ClickOffer, type Target } from "../protocol.ts";
import { clickable, clickableIfOffered, hasMarks } from "./clickable.ts";
import type { AnyPrompt } from "./key-prompts.ts";
import type { Screen } from "./screen.ts";

/** Shared by all terminals, so that no number comes back after Run Program. */
let questionsAsked = 0;

export class ClickOffers {
  question = ++questionsAsked;
  /** The question is answered by any key, and so by a click anywhere. */
  anyKey = false;
  private screen: Screen | undefined;
  private label = "";
  /** Whether the page has anything to forget. */
  private offering = false;
  /** Kept only for a screen of single keys, which may be drawn fifty times a second. */
  private lastOffer: string | undefined;

  /** A question that is asked again with no answer, as at each tick, is still the same one. */
  asking(screen: Screen, { label }: AnyPrompt, anyKey: boolean): void {
    if (screen !== this.screen || label !== this.label) this.expire();
    this.screen = screen;
    this.label = label;
    this.anyKey = anyKey;
  }

  /** Clicks that are on their way will do nothing. */
  expire(): void {
    this.question = ++questionsAsked;
  }

  /** What goes after a drawing. With `onlyIfNew` it is "" when the page knows all this already. */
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

/** A label that marks nothing itself stands for Enter if that is the only choice, and a closing "(y/n)" for those two. */
export function clickableLabel({ label, choices = [] }: AnyPrompt): string {
  if (hasMarks(label)) return label;
  const [, question, yes, no] = /^(.*)(\(y)\/(n\))$/is.exec(label) ?? [];
  if (yes && no) return `${question}${clickableIfOffered(yes, "y")}/${clickableIfOffered(no, "n")}`;
  return choices.length === 1 && choices[0]?.value === "" ? clickable(label, "") : label;
}
