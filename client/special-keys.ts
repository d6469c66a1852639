// What a terminal sends for the keys that type no character, by their names in a KeyboardEvent.

const PLAIN: Record<string, string> = { Escape: "\x1b", Tab: "\t" };
const LETTERED: Record<string, string> = {
  ArrowUp: "A",
  ArrowDown: "B",
  ArrowRight: "C",
  ArrowLeft: "D",
  Home: "H",
  End: "F",
};
const NUMBERED: Record<string, number> = { Delete: 3, PageUp: 5, PageDown: 6 };

export type Modifiers = Partial<Pick<KeyboardEvent, "shiftKey" | "altKey" | "ctrlKey">>;

/** Undefined for any other key. `application` is the mode of the cursor keys that curses asks for. */
export function sequenceFor(key: string, held: Modifiers, application: boolean): string | undefined {
  const code = 1 + (held.shiftKey ? 1 : 0) + (held.altKey ? 2 : 0) + (held.ctrlKey ? 4 : 0);
  const modifiers = code > 1 ? `;${code}` : "";
  if (key in NUMBERED) return `\x1b[${NUMBERED[key]}${modifiers}~`;
  if (key in LETTERED)
    return (modifiers ? `\x1b[1${modifiers}` : application ? "\x1bO" : "\x1b[") + LETTERED[key];
  return PLAIN[key];
}

export function controlCode(letter: string): string {
  return String.fromCharCode(letter.toUpperCase().charCodeAt(0) & 31);
}
