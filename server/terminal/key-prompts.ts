// The two questions of a screen that is played by single keys: the keys themselves, and the pause.
import { clickable } from "./clickable.ts";
import { buttonsFor, type Controls, nameOf } from "./controls.ts";
import { isPrintable, type Typeahead } from "./keys.ts";
import type { Prompt } from "./prompts.ts";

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

export interface KeyListener {
  /** Gets each key of the controls. It returns true if that key is the answer. */
  onKey(name: string): boolean;
  /** The player wants a pause, the rules, or to quit. */
  onPause(): void;
  /** The last few letters, which may spell a command. It outlasts one question. */
  letters: string;
}

const PAUSE = { label: "Pause", value: "pause" };
const COMMANDS = [
  { label: "Rules", value: "help" },
  { label: "Quit", value: "quit" },
];
const WHILE_PAUSED = [{ label: "Go on", value: "" }, ...COMMANDS];

/** Time is `held` by another player's pause, and `unstoppable` in a game that has no pause. */
export type Pace = "running" | "held" | "unstoppable";

const LABELS: Record<Pace, string> = {
  running: clickable("Esc: pause, rules or quit", PAUSE.value),
  held: `Another player has paused. ${clickable("Esc: more", PAUSE.value)}`,
  unstoppable: `No pause. Type ${clickable("help", "help")} or ${clickable("quit", "quit")}`,
};

/** Its answer is a key's name, or "" for a pause. */
export function keysPrompt(
  controls: Controls,
  listener: KeyListener,
  pace: Pace = "running",
): AnyPrompt<string> {
  const stops = ["help", "quit", "interrupt", ...(pace === "unstoppable" ? [] : ["escape", "pause"])];
  return {
    label: LABELS[pace],
    choices: [...buttonsFor(controls), ...(pace === "unstoppable" ? COMMANDS : [PAUSE])],
    keysOnly: true,
    parse: (line) => (Object.hasOwn(controls, line) ? line : ""),
    takeKeys(typeahead) {
      while (typeahead.length > 0) {
        const word = nextWord(typeahead, listener);
        if (Object.hasOwn(controls, word)) {
          if (listener.onKey(word)) return { kind: "line", line: word };
        } else if (stops.includes(word)) {
          listener.onPause();
          return word === "interrupt" ? { kind: "interrupt" } : { kind: "line", line: word };
        }
      }
      return undefined;
    },
  };
}

/** Its answer is the key with which the player goes on, or "" if that is none of the game's. */
export function pausePrompt(controls: Controls): AnyPrompt<string> {
  return {
    label: `Paused: ${clickable("Enter goes on", "")}, or ${clickable("help", "help")} or ${clickable("quit", "quit")}`,
    choices: [...buttonsFor(controls), ...WHILE_PAUSED],
    parse: (line) => (Object.hasOwn(controls, line) ? line : ""),
    takeKeys(typeahead, line) {
      const name = nameOf(typeahead.first ?? "");
      // These begin the two commands, or end the line.
      const isMove = line === "" && Object.hasOwn(controls, name) && !["h", "q", "enter"].includes(name);
      if (!isMove && name !== "escape") return undefined;
      typeahead.take(1);
      return { kind: "line", line: name };
    },
  };
}

/** Takes a key's name, a command that was typed blind, or the whole line that a page's button or text field sent. */
function nextWord(typeahead: Typeahead, listener: KeyListener): string {
  const line = typeahead.first === "<erase-line>" ? typeahead.firstLine : undefined;
  if (line !== undefined) {
    typeahead.take(typeahead.length);
    return line.trim().toLowerCase() || "enter";
  }
  const [key = ""] = typeahead.take(1);
  const { letters } = listener;
  listener.letters = isPrintable(key) ? (letters + key.toLowerCase()).slice(-4) : "";
  return key === "<enter>" && (letters === "quit" || letters === "help") ? letters : nameOf(key);
}
