// Turns the browser's stream of keystrokes into keys, wherever the stream was cut, and queues them.
import { LIMITS } from "../config/limits.ts";

/** One printable code point, or a control key's name in angle brackets. */
export type Key = string;

const CONTROL_KEYS: Record<string, Key> = {
  "\r": "<enter>",
  "\n": "<enter>",
  "\t": " ",
  "\x7f": "<backspace>",
  "\b": "<backspace>",
  "\x01": "<home>",
  "\x05": "<end>",
  "\x15": "<erase-line>",
  "\x17": "<erase-word>",
  "\x03": "<interrupt>",
  "\x04": "<interrupt>",
};

const SEQUENCE_KEYS: Record<string, Key> = {
  A: "<up>",
  B: "<down>",
  C: "<right>",
  D: "<left>",
  H: "<home>",
  F: "<end>",
  "1~": "<home>",
  "7~": "<home>",
  "4~": "<end>",
  "8~": "<end>",
  "3~": "<delete>",
};

/** Controls, half surrogates, line separators and direction marks. The two joiners are part of words. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
/** A sequence arrives at once. After this long, an ESC was the Esc key. */
const SEQUENCE_MS = 250;

export function isPrintable(key: Key): boolean {
  return key.length <= 2;
}

class KeyDecoder {
  private state: "text" | "escape" | "csi" | "ss3" | "string" = "text";
  private parameter = "";
  private halfPoint = "";
  private afterReturn = false;
  private pausedAt = 0;

  decode(chunk: string): Key[] {
    if (this.state !== "text" && Date.now() - this.pausedAt > SEQUENCE_MS) this.state = "text";
    const text = this.halfPoint + chunk;
    this.halfPoint = /[\ud800-\udbff]$/.test(text) ? text.slice(-1) : "";
    const keys: Key[] = [];
    for (const point of this.halfPoint ? text.slice(0, -1) : text) {
      const key = this.afterReturn && point === "\n" ? undefined : this.next(point);
      this.afterReturn = point === "\r";
      if (key) keys.push(key);
    }
    if (this.state !== "text") this.pausedAt = Date.now();
    if (text.endsWith("\x1b")) keys.push("<escape>");
    return keys;
  }

  private next(point: string): Key | undefined {
    const state = this.state;
    this.state = "text";
    if (point === "\x1b") return this.enter("escape");
    if (state === "escape") return this.afterEscape(point);
    // A control key cancels a sequence, so that Enter and Ctrl-C always get through.
    if (state === "text" || point < " " || point === "\x7f") return plainKey(point);
    if (state === "string") return this.enter("string");
    if (state === "csi" && point < "@") {
      this.state = "csi";
      this.parameter = (this.parameter + point).slice(0, 8);
      return undefined;
    }
    return SEQUENCE_KEYS[point === "~" ? `${Number.parseInt(this.parameter, 10)}~` : point] ?? "<other>";
  }

  private afterEscape(point: string): Key | undefined {
    if (point === "[") return this.enter("csi");
    if (point === "O") return this.enter("ss3");
    if (point === "]") return this.enter("string");
    if (point === "\\") return undefined;
    return point === "\x7f" || point === "\b" ? "<erase-word>" : plainKey(point);
  }

  private enter(state: KeyDecoder["state"]): undefined {
    this.state = state;
    this.parameter = "";
    return undefined;
  }
}

function plainKey(point: string): Key {
  return CONTROL_KEYS[point] ?? (UNPRINTABLE.test(point) ? "<other>" : point);
}

export function endsLine(key: Key | undefined): boolean {
  return key === "<enter>" || key === "<interrupt>";
}

/** Holds the keys that have arrived and that no prompt has taken yet. */
export class Typeahead {
  private readonly decoder = new KeyDecoder();
  private keys: Key[] = [];

  get length(): number {
    return this.keys.length;
  }

  get first(): Key | undefined {
    return this.keys[0];
  }

  /** This is the text before the first Enter, if there is an Enter. */
  get firstLine(): string | undefined {
    const end = this.keys.indexOf("<enter>");
    return end === -1 ? undefined : this.keys.slice(0, end).filter(isPrintable).join("");
  }

  add(chunk: string): void {
    this.keys = this.keys.concat(this.decoder.decode(chunk));
    if (this.keys.length <= LIMITS.typeaheadKeys) return;
    // The first line is for the question that is being asked, so it is not typed ahead.
    const firstLine = Math.min(this.keys.findIndex(endsLine) + 1, LIMITS.typeaheadKeys);
    this.keys = this.keys.slice(0, firstLine + LIMITS.typeaheadKeys);
  }

  /** Takes the keys up to the end of the first line, but no more than `most`. */
  take(most: number): Key[] {
    const end = this.keys.findIndex(endsLine);
    return this.keys.splice(0, Math.min(most, end === -1 ? most : end + 1));
  }

  /** Takes one key, or the whole line that a page's button or text field sent. */
  takeOne(): Key {
    const isWholeLine = this.first === "<erase-line>" && this.firstLine !== undefined;
    return this.take(isWholeLine ? this.length : 1)[0] ?? "";
  }

  /** Takes a key that only says "go on". A letter stays, since it begins the next answer. */
  skipNudge(): void {
    // A button on the page erases the line before it presses Enter.
    if (this.first === "<erase-line>") this.keys.shift();
    const key = this.first ?? "<interrupt>";
    if (key === " " || !(isPrintable(key) || key === "<interrupt>")) this.keys.shift();
  }

  putBack(line: string): void {
    this.keys.unshift(...line, "<enter>");
  }

  clear(): void {
    this.keys = [];
  }
}
