// Questions and how their answers are read. Games only word them.
import type { Choice } from "../protocol.ts";
import { recogniseAcrossCopies } from "../runtime/across-copies.ts";
import { type Block, item } from "./blocks.ts";
import { bold, yellow } from "./colour.ts";
import type { Typeahead } from "./keys.ts";

/**
 * Refuses an answer. When a prompt's `parse` returns one, its text is shown and the question is asked again.
 */
export class Complaint {
  constructor(readonly text: string) {}
}
recogniseAcrossCopies(Complaint, "Complaint");

/** A question for `io.ask`. */
export interface Prompt<Answer> {
  /** The words before the cursor. */
  label: string;
  /**
   * Reads the answer, or refuses it. It never gets `quit` or `help`.
   * @param line The line after `tidy`, in lower case.
   * @param typed The same in the letter case that was typed.
   */
  parse(line: string, typed: string): Answer | Complaint;
  /** The buttons that a phone shows for the question. */
  choices?: Choice[];
  /** If true, a phone brings up its number pad. */
  numeric?: boolean;
  /** Adds a button with this label, which copies the text. */
  copy?: { label: string; text: string };
  /** If true, neither watchers nor the line editor's history get the answer. */
  secret?: boolean;
  /** If true, lines that were typed ahead are dropped. */
  fresh?: boolean;
  /**
   * If true, a line that is typed on a page of the rules closes them, and answers this question. Use it where the rules
   * list commands to try.
   */
  fromHelp?: boolean;
}

/** `interrupt` is Ctrl-C or Ctrl-D. */
export type Reply = { kind: "line"; line: string } | { kind: "interrupt" };

/** A question as the terminal sees it, with the options that games cannot set themselves. */
export interface AnyPrompt<Answer = unknown> extends Prompt<Answer> {
  /** Gets the keys before the line editor does, and may answer with them. */
  takeKeys?(typeahead: Typeahead, line: string): Reply | undefined;
  /** No line is typed: the label stands alone, with no cursor. */
  keysOnly?: boolean;
  /** Any key or click answers with an empty line, unless `quit` or `help` was typed ahead. */
  anyKey?: boolean;
}

/** Turns full-width letters and digits into plain ones, trims the line, and makes each run of spaces one. */
export function tidy(line: string): string {
  return line.normalize("NFKC").replace(/\s+/gu, " ").trim();
}

/**
 * Reads a whole number that is written as `1000`, `1,000` or `1 000`. It takes no sign.
 * @returns The number, or undefined if the line is none or lies outside `min` to `max`.
 */
export function wholeNumberIn(line: string, min: number, max: number): number | undefined {
  if (!/^(?:\d+|\d{1,3}(?:[, ]\d{3})+)$/.test(line)) return undefined;
  const value = Number(line.replace(/[, ]/g, ""));
  return value >= min && value <= max ? value : undefined;
}

/** Makes a prompt's `choices`: one button for each value, which types that value. */
export function buttons(values: readonly (string | number)[]): Choice[] {
  return values.map((value) => ({ label: String(value), value: String(value) }));
}

/** Makes a question for a whole number from `min` to `max`. Up to ten numbers get a button each. */
export function wholeNumber(label: string, min: number, max: number): Prompt<number> {
  const few = max - min < 10;
  return {
    label,
    numeric: true,
    choices: few ? buttons(Array.from({ length: max - min + 1 }, (_, index) => min + index)) : [],
    parse: (line) =>
      wholeNumberIn(line, min, max) ?? new Complaint(`Type a whole number from ${min} to ${max}.`),
  };
}

/** Says whether a line in lower case is "y" or "yes". */
export function isYes(line: string): boolean {
  return line === "y" || line === "yes";
}

/** The buttons Yes and No, as a prompt's `choices`. They type "y" and "n". */
export const YES_NO: Choice[] = [
  { label: "Yes", value: "y" },
  { label: "No", value: "n" },
];

/**
 * Makes a question whose answer is true for yes and false for no.
 * @param onEnter The answer that an empty line gives. Without it, an empty line is refused.
 */
export function yesNo(question: string, onEnter?: boolean): Prompt<boolean> {
  return {
    label: `${question} (${onEnter ? "Y" : "y"}/n)`,
    choices: YES_NO,
    parse(line) {
      if (line === "" && onEnter !== undefined) return onEnter;
      if (line === "n" || line === "no") return false;
      return isYes(line) || new Complaint("Type y for yes or n for no.");
    },
  };
}

/**
 * Makes a question that waits for Enter, whatever was typed before it. `button` is the label of its button on
 * a phone.
 */
export function enter(label: string, button = "Continue"): Prompt<true> {
  return { label, choices: [{ label: button, value: "" }], parse: () => true };
}

/** One line of a menu. */
export interface Option<Value> {
  /** What the player types to choose it, in either letter case. */
  key: string;
  /** Its name, which also chooses it. */
  label: string;
  /** The answer that it gives. */
  value: Value;
  /** The words that `listed` shows after the label. */
  detail?: string;
  /** Other words that choose it, in lower case. */
  aliases?: string[];
}

/**
 * Makes a question that takes an option's key, label or alias, and gives its value. Show the options with
 * `listed`.
 * @param onEnter The answer that an empty line gives. Without it, an empty line is refused.
 */
export function menu<Value>(label: string, options: Option<Value>[], onEnter?: Value): Prompt<Value> {
  return {
    label,
    choices: options.map((option) => ({ label: option.label, value: option.key })),
    parse(line) {
      if (line === "" && onEnter !== undefined) return onEnter;
      const wanted = line.replaceAll("’", "'");
      const chosen = options.find(({ key, label, aliases = [] }) =>
        [key.toLowerCase(), label.toLowerCase(), ...aliases].includes(wanted),
      );
      if (chosen) return chosen.value;
      const keys = options.map((option) => option.key);
      return new Complaint(`Type ${keys.slice(0, -1).join(", ")} or ${keys.at(-1)}.`);
    },
  };
}

/** Draws a menu's options, one line for each. They can be clicked while `menu` asks for them. */
export function listed<Value>(options: Option<Value>[]): Block[] {
  return options.map(({ key, label, detail }) =>
    item(yellow(`[${key}]`), detail ? `${bold(label)}: ${detail}` : bold(label)),
  );
}
