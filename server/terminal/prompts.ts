// Questions and how their answers are read. Games only word them.
import type { Choice, PromptHints } from "../protocol.ts";
import { recogniseAcrossCopies } from "../runtime/across-copies.ts";
import { type Block, item } from "./blocks.ts";
import { bold, yellow } from "./colour.ts";

/** Why an answer will not do. The prompt is asked again, and nothing is spent. */
export class Complaint {
  constructor(readonly text: string) {}
}
recogniseAcrossCopies(Complaint, "Complaint");

export interface Prompt<Answer> extends Partial<Omit<PromptHints, "masked" | "live" | "title">> {
  label: string;
  /** Gets the line tidied, and in lower case as `line`; `typed` keeps its letter case. */
  parse(line: string, typed: string): Answer | Complaint;
  /** Watchers and the history never see the answer. */
  secret?: boolean;
  /** Lines that were typed ahead are dropped. */
  fresh?: boolean;
}

/** Full-width letters and digits become plain ones, and stray spaces go. */
export function tidy(line: string): string {
  return line.normalize("NFKC").replace(/\s+/gu, " ").trim();
}

/** Reads `1000`, `1,000` and `1 000`. */
export function wholeNumberIn(line: string, min: number, max: number): number | undefined {
  if (!/^(?:\d+|\d{1,3}(?:[, ]\d{3})+)$/.test(line)) return undefined;
  const value = Number(line.replace(/[, ]/g, ""));
  return value >= min && value <= max ? value : undefined;
}

export function buttons(values: readonly (string | number)[]): Choice[] {
  return values.map((value) => ({ label: String(value), value: String(value) }));
}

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

export function isYes(line: string): boolean {
  return line === "y" || line === "yes";
}

export const YES_NO: Choice[] = [
  { label: "Yes", value: "y" },
  { label: "No", value: "n" },
];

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

/** Waits for Enter, whatever was typed before it. */
export function enter(label: string, button = "Continue"): Prompt<true> {
  return { label, choices: [{ label: button, value: "" }], parse: () => true };
}

export interface Option<Value> {
  key: string;
  label: string;
  value: Value;
  /** Shown after the label in the list. */
  detail?: string;
  /** Other words that choose it, in lower case. */
  aliases?: string[];
}

/** Takes an option's key or its label. Enter takes `onEnter`, if there is one. */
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

export function listed<Value>(options: Option<Value>[]): Block[] {
  return options.map(({ key, label, detail }) =>
    item(yellow(`[${key}]`), detail ? `${bold(label)}: ${detail}` : bold(label)),
  );
}
