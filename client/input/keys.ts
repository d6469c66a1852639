// The keys that type no character: a phone's bar of them, and what a terminal sends for each.
import { create, element } from "../browser/page.ts";

export const ESCAPE = "\x1b";
export const BACKSPACE = "\x7f";

/**
 * A phone shows these buttons under a hosted program, in this order, and four to a row on its side. `key` is a name
 * from the tables below, and `toggle` is the id of a switch that field.ts reads. A screen reader says `spoken` in place
 * of the label.
 */
const KEY_BAR: { label: string; key?: string; toggle?: string; spoken?: string }[] = [
  { label: "Esc", key: "Escape" },
  { label: "Tab", key: "Tab" },
  { label: "Ctrl", toggle: "ctrl" },
  { label: "Live", toggle: "live", spoken: "Live: send each key at once" },
  { label: "←", key: "ArrowLeft", spoken: "Left" },
  { label: "↑", key: "ArrowUp", spoken: "Up" },
  { label: "↓", key: "ArrowDown", spoken: "Down" },
  { label: "→", key: "ArrowRight", spoken: "Right" },
];

// These tables name each key as a KeyboardEvent does.
const PLAIN: Record<string, string> = { Escape: ESCAPE, Tab: "\t" };
const LETTERED: Record<string, string> = {
  ArrowUp: "A",
  ArrowDown: "B",
  ArrowRight: "C",
  ArrowLeft: "D",
  Home: "H",
  End: "F",
  F1: "P",
  F2: "Q",
  F3: "R",
  F4: "S",
};
const NUMBERED: Record<string, number> = {
  Delete: 3,
  PageUp: 5,
  PageDown: 6,
  F5: 15,
  F6: 17,
  F7: 18,
  F8: 19,
  F9: 20,
  F10: 21,
};

export const FUNCTION_KEY = /^F\d+$/;

export type Modifiers = Partial<Pick<KeyboardEvent, "shiftKey" | "altKey" | "ctrlKey">>;

export function showKeyBar(): void {
  for (const { label, key, toggle, spoken } of KEY_BAR) {
    const button = element("keys").appendChild(create("button", { type: "button", textContent: label }));
    if (key) button.dataset.key = key;
    if (spoken) button.setAttribute("aria-label", spoken);
    if (!toggle) continue;
    button.id = toggle;
    button.setAttribute("aria-pressed", "false");
  }
}

/** Returns undefined for a key that is in no table. `application` is the mode of the cursor keys that curses asks for. */
export function sequenceFor(key: string, held: Modifiers = {}, application = false): string | undefined {
  const code = 1 + (held.shiftKey ? 1 : 0) + (held.altKey ? 2 : 0) + (held.ctrlKey ? 4 : 0);
  const modifiers = code > 1 ? `;${code}` : "";
  if (key in NUMBERED) return `\x1b[${NUMBERED[key]}${modifiers}~`;
  if (!(key in LETTERED)) return PLAIN[key];
  if (modifiers) return `\x1b[1${modifiers}${LETTERED[key]}`;
  return (application || FUNCTION_KEY.test(key) ? "\x1bO" : "\x1b[") + LETTERED[key];
}

export function controlCode(letter: string): string {
  return String.fromCharCode(letter.toUpperCase().charCodeAt(0) & 31);
}
