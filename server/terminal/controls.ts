// The keys that a game reads one at a time, their names, and their buttons.
import type { Choice } from "../protocol.ts";
import type { Key } from "./keys.ts";

/**
 * The keys that a game reads, each with the label of its button, or "" for no button. A key is `up`, `down`,
 * `left`, `right`, `space`, `enter`, `backspace`, or one small letter, digit or sign.
 */
export type Controls<Name extends string = string> = Readonly<Record<Name, string>>;

/** The four arrow keys with their buttons, as controls for `io.key` and `io.tick`. */
export const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" } as const;

/** What a terminal sends for each key whose name is a word. */
const SEQUENCES = new Map([
  ["up", "\x1b[A"],
  ["down", "\x1b[B"],
  ["right", "\x1b[C"],
  ["left", "\x1b[D"],
  ["space", " "],
  ["enter", "\r"],
  ["backspace", "\x7f"],
]);

/** Throws if there is no such key. */
export function sequenceOf(name: string): string {
  const sequence = SEQUENCES.get(name) ?? (/^[!-@[-~]$/.test(name) ? name : undefined);
  if (sequence !== undefined) return sequence;
  const words = [...SEQUENCES.keys()].join(", ");
  throw new Error(
    `There is no key ${JSON.stringify(name)}. Use ${words}, or one small letter, digit or sign.`,
  );
}

/** A capital counts as its small letter, so that Caps Lock does no harm. */
export function nameOf(key: Key): string {
  return key === " " ? "space" : key.replace(/^<(.+)>$/, "$1").toLowerCase();
}

export function buttonsFor(controls: Controls): Choice[] {
  return Object.entries(controls)
    .map(([name, label]) => ({ label, value: name, key: sequenceOf(name) }))
    .filter(({ label }) => label !== "");
}
