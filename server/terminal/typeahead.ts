// Keys that have arrived and that no prompt has taken yet.
import { LIMITS } from "../config/limits.ts";
import { isPrintable, type Key, KeyDecoder } from "./keys.ts";

export function endsLine(key: Key | undefined): boolean {
  return key === "<enter>" || key === "<interrupt>";
}

export class Typeahead {
  private readonly decoder = new KeyDecoder();
  private keys: Key[] = [];

  get length(): number {
    return this.keys.length;
  }

  get first(): Key | undefined {
    return this.keys[0];
  }

  /** The text before the first Enter, if there is an Enter. */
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

  /** As far as the end of the first line, and `most` keys at the most. */
  take(most: number): Key[] {
    const end = this.keys.findIndex(endsLine);
    return this.keys.splice(0, Math.min(most, end === -1 ? most : end + 1));
  }

  /** Takes a key that only says "go on". A letter stays, since it begins the next answer. */
  skipNudge(): void {
    // A button on the page erases the line before it presses Enter.
    if (this.first === "<erase-line>") this.keys.shift();
    const key = this.first ?? "<interrupt>";
    if (key === " " || !(isPrintable(key) || key === "<interrupt>")) this.keys.shift();
  }

  clear(): void {
    this.keys = [];
  }
}
