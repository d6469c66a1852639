// The line being typed: editing by whole characters, history, and drawing it within one row.
import { LIMITS } from "../config/limits.ts";
import { characterStarts, characters } from "../unicode/characters.ts";
import { bold, cyan } from "./colour.ts";
import { isPrintable, type Key } from "./keys.ts";
import { fitting, widthOf } from "./text.ts";

const HISTORY_LINES = 20;
/** With less room than this beside it, a prompt's label goes on the row above. */
const TYPING_ROOM = 12;

export function isOnInputRow(label: string, cols: number): boolean {
  return widthOf(label) + TYPING_ROOM <= cols;
}

/** Gives what stands before the typed text on the input row. */
export function leadOf(label: string, cols: number): string {
  return `${label && isOnInputRow(label, cols) ? `${bold(label)} ` : ""}${cyan(">")} `;
}

/** Counts the cells that are left for the typed text. Every key asks this, so nothing is drawn to find out. */
function roomFor(label: string, cols: number): number {
  return cols - (label && isOnInputRow(label, cols) ? widthOf(label) + 1 : 0) - "> ".length - 1;
}

export class LineEditor {
  private before = "";
  private after = "";
  private history: string[] = [];
  /** How far back in the history the line is from, and what was being typed before going there. */
  private recalled = 0;
  private draft = "";

  get line(): string {
    return this.before + this.after;
  }

  get cursorAtEnd(): boolean {
    return this.after === "";
  }

  press(key: Key): void {
    if (isPrintable(key)) {
      if (this.line.length + key.length <= LIMITS.lineLength) this.before += key;
    } else if (key === "<backspace>") this.takeBefore();
    else if (key === "<delete>") this.takeAfter();
    else if (key === "<left>") this.after = this.takeBefore() + this.after;
    else if (key === "<right>") this.before += this.takeAfter();
    else if (key === "<home>") this.set("", this.line);
    else if (key === "<end>") this.set(this.line, "");
    else if (key === "<erase-line>") this.before = "";
    else if (key === "<erase-word>") this.before = withoutLastWord(this.before);
    else if (key === "<up>") this.recall(this.recalled + 1);
    else if (key === "<down>") this.recall(this.recalled - 1);
  }

  /** Empties the editor and returns what it held. */
  take(): string {
    const line = this.line;
    this.set("", "");
    this.recalled = 0;
    return line;
  }

  remember(line: string): void {
    if (line.trim() === "" || line === this.history[0]) return;
    this.history = [line].concat(this.history.slice(0, HISTORY_LINES - 1));
  }

  /** Draws the whole input row. A line that is too long for it slides sideways. */
  draw(label: string, cols: number): string {
    const room = roomFor(label, cols);
    const before = fitting(characters(this.before).reverse(), room).reverse().join("");
    const after = fitting(characters(this.after), room - widthOf(before)).join("");
    // The terminal itself saves the cursor's place, so no doubt about a character's width can move it.
    return `\r\x1b[K${leadOf(label, cols)}${before}${after && `\x1b7${after}\x1b8`}`;
  }

  /** Says whether the whole line is in view on the input row. */
  fits(label: string, cols: number): boolean {
    return widthOf(this.line) <= roomFor(label, cols);
  }

  private set(before: string, after: string): void {
    this.before = before;
    this.after = after;
  }

  private takeBefore(): string {
    const character = this.before.slice(characterStarts(this.before).at(-1));
    this.before = this.before.slice(0, this.before.length - character.length);
    return character;
  }

  private takeAfter(): string {
    const character = this.after.slice(0, characterStarts(this.after)[1]);
    this.after = this.after.slice(character.length);
    return character;
  }

  private recall(depth: number): void {
    if (depth < 0 || depth > this.history.length) return;
    if (this.recalled === 0) this.draft = this.line;
    this.recalled = depth;
    this.set(this.history[depth - 1] ?? this.draft, "");
  }
}

function withoutLastWord(text: string): string {
  return /^.*\s/su.exec(text.trimEnd())?.[0] ?? "";
}
