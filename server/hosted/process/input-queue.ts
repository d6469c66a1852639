// Input on its way to a program, in order, and as fast as the program reads it.

import { LIMITS } from "../../config/limits.ts";
import { type Clock, sleep } from "../../runtime/clock.ts";
import { HOSTED_LIMITS } from "../limits.ts";

export interface InputTarget {
  /** Returns how many of the bytes the terminal had room for. */
  write(bytes: Buffer): number;
  /** Tells whether the kernel gathers a line before the program gets it. */
  gathersLines(): boolean;
  /** Throws away what the terminal holds and the program has not read. */
  discardUnread(): void;
}

/** The wait for room starts short, for a program that is reading, and grows for one that is not. */
const RETRY_MS = { first: 1, longest: 32 };
/** The kernel drops the rest of a line past 4,095 bytes, or 1,023 on macOS. */
const LONGEST_LINE = process.platform === "darwin" ? 1000 : 4000;
/** Ctrl-D in the middle of a line hands the program what there is so far, and is not itself read. */
const HAND_OVER = Buffer.from("\x04");
/** Enter, Ctrl-C, Ctrl-D and Ctrl-U each send or discard a line. */
const LINE_ENDS = [0x0d, 0x0a, 0x03, 0x04, 0x15];
const BACKSPACE = 0x7f;

export class InputQueue {
  private waiting: Buffer = Buffer.alloc(0);
  /** These pastes are not yet all written. Each ends when `written` reaches its `end`. */
  private readonly pastes: { end: number; done: (taken: boolean) => void }[] = [];
  private written = 0;
  private lineLength = 0;
  /** After a Backspace the line may be empty, and Ctrl-D would then end the input. */
  private endsInText = false;
  private pasted = false;
  private busy = false;
  private closed = false;

  constructor(
    private readonly clock: Clock,
    private readonly target: InputTarget,
  ) {}

  /** This much input is waiting for room in the terminal. */
  get waitingBytes(): number {
    return this.waiting.length;
  }

  /** Returns false, and writes nothing, when the program is too far behind with its reading. */
  type(keys: string): boolean {
    if (this.pasted && keys.endsWith("\x03")) this.dropPaste();
    return this.add(keys, HOSTED_LIMITS.inputBytes);
  }

  /** Resolves once the terminal has all of it, or with false if it never will. */
  paste(text: string): Promise<boolean> {
    this.pasted = true;
    return new Promise((done) => {
      if (this.closed || !this.add(text, LIMITS.pasteBytes + HOSTED_LIMITS.inputBytes)) done(false);
      else if (this.waiting.length === 0) done(true);
      else this.pastes.push({ end: this.written + this.waiting.length, done });
    });
  }

  close(): void {
    this.closed = true;
    this.dropPaste();
  }

  /** The kernel does not see a Ctrl-C that stands behind 4 KB of unread input. */
  private dropPaste(): void {
    this.pasted = false;
    this.waiting = Buffer.alloc(0);
    for (const { done } of this.pastes.splice(0)) done(false);
    if (!this.closed) this.target.discardUnread();
  }

  private add(text: string, room: number): boolean {
    const bytes = Buffer.from(text);
    if (this.waiting.length + bytes.length > room) return false;
    if (this.closed) return true;
    this.waiting = this.waiting.length > 0 ? Buffer.concat([this.waiting, bytes]) : bytes;
    if (!this.busy) void this.drain();
    return true;
  }

  private async drain(): Promise<void> {
    this.busy = true;
    let wait = RETRY_MS.first;
    while (this.waiting.length > 0) {
      const lineIsFull = this.lineLength >= LONGEST_LINE && this.endsInText;
      if (lineIsFull ? this.handOver() : this.writeSome()) wait = RETRY_MS.first;
      else {
        await sleep(this.clock, wait);
        wait = Math.min(2 * wait, RETRY_MS.longest);
      }
    }
    this.busy = false;
  }

  private handOver(): boolean {
    if (this.target.gathersLines() && this.target.write(HAND_OVER) === 0) return false;
    this.lineLength = 0;
    return true;
  }

  private writeSome(): boolean {
    const count = this.target.write(this.waiting.subarray(0, Math.max(1, LONGEST_LINE - this.lineLength)));
    for (const byte of this.waiting.subarray(0, count)) {
      this.lineLength = LINE_ENDS.includes(byte) ? 0 : this.lineLength + 1;
      this.endsInText = byte >= 0x20 && byte !== BACKSPACE;
    }
    this.waiting = this.waiting.subarray(count);
    this.written += count;
    while (this.pastes[0] && this.pastes[0].end <= this.written) this.pastes.shift()?.done(true);
    return count > 0;
  }
}
