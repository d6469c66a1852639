// Holds the keys that are typed while a program is not reading, until its next prompt. The terminal would otherwise echo
// them into the middle of whatever the program is printing.
import { sleep } from "../../runtime/clock.ts";
import type { Scope } from "../../runtime/scope.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import type { InputWatch } from "./input-watch.ts";
import { field, readText, sum } from "./proc.ts";
import type { ProcessTree } from "./processes.ts";
import type { Pty } from "./pty.ts";

const LOOK_MS = 25;
/** Ctrl-C, Ctrl-\ and Ctrl-Z make the terminal drop what was typed, and signal the program. */
const SIGNAL = /^.*[\x03\x1c\x1a]/s;
/** Ctrl-S and Ctrl-Q stop and start the output. */
const FLOW = /^[\x11\x13]+$/;
const FIRST_LINE = /^[^\r\n\x04]*.?/s;
const ENTER = /[\r\n]/;

export interface HeldKeysParts {
  pty: Pty;
  reader: InputWatch;
  tree: ProcessTree;
  scope: Scope;
  /** How long a whole line is held, in case the program looks for one in a way that cannot be seen. */
  patienceMs: number;
  /** Hands keys to the terminal. Returns false if the program is too far behind with its reading. */
  write: (keys: string) => boolean;
}

export class HeldKeys {
  private keys = "";
  /** This is when the held keys were first seen to have an Enter among them. */
  private lineSince: number | undefined;
  /** The program looks for keys between other things, and never waits for them. Nothing is held until it does wait. */
  private polls = false;
  private watching = false;

  constructor(private readonly parts: HeldKeysParts) {
    // A program throws away what was typed ahead before a password, and with --drop-typeahead.
    parts.pty.onInputFlushed = () => this.take();
  }

  /** Tells whether keys that are typed now would be held. */
  get holding(): boolean {
    const { pty, reader } = this.parts;
    if (this.keys) return true;
    // Only the terminal's own echo can land in the wrong place, and our editor has turned that off.
    if (reader.atVisibleLine || !pty.mode.echo) return false;
    if (!reader.waiting) return !this.polls;
    this.polls = false;
    return false;
  }

  /** Returns false if there is no room for the keys. */
  type(keys: string): boolean {
    const { reader, write } = this.parts;
    if (FLOW.test(keys)) return write(keys);
    const interrupt = SIGNAL.exec(keys)?.[0];
    if (interrupt && this.holding) {
      this.take();
      return write(interrupt.slice(-1)) && (interrupt === keys || this.type(keys.slice(interrupt.length)));
    }
    // A game that reads single keys may be too busy ever to be seen waiting.
    if (this.keys && reader.reading.unit === "key") this.releaseAll();
    if (!this.holding) {
      // Several lines at `input()` answer one prompt each, so a recording can tell which of them were shown.
      const first = (reader.atVisibleLine && !interrupt && FIRST_LINE.exec(keys)?.[0]) || keys;
      return write(first) && (first === keys || this.hold(keys.slice(first.length)));
    }
    return this.hold(keys);
  }

  private hold(keys: string): boolean {
    // They are refused now if there would be no room when they are released, since only now can the player be told.
    const unread = this.parts.pty.input.waitingBytes + Buffer.byteLength(this.keys + keys);
    if (unread > HOSTED_LIMITS.inputBytes) return false;
    this.keys += keys;
    if (!this.watching) this.parts.scope.run(() => this.watch());
    return true;
  }

  releaseAll(): void {
    if (this.keys) this.parts.write(this.take());
  }

  /** Gives one line to each prompt, since the next prompt may be for a password. */
  releaseIfWaiting(): void {
    // Asking whether it waits reads the terminal, which may bring news that the keys are to be dropped.
    if (this.keys && this.parts.reader.waiting && this.keys)
      this.parts.write(this.take(FIRST_LINE.exec(this.keys)?.[0].length ?? 0));
  }

  private async watch(): Promise<void> {
    const { scope, patienceMs, tree } = this.parts;
    const { clock } = scope.runtime;
    this.watching = true;
    for (let before = readsOf(tree); this.keys && !scope.closed; ) {
      if (ENTER.test(this.keys)) this.lineSince ??= clock.now();
      await sleep(clock, LOOK_MS);
      this.releaseIfWaiting();
      const after = readsOf(tree);
      const foundNothing = after.calls > before.calls && after.bytes === before.bytes;
      before = after;
      const overdue = clock.now() > (this.lineSince ?? Infinity) + patienceMs;
      if (this.keys && (foundNothing || overdue)) {
        this.polls = true;
        this.releaseAll();
      }
    }
    this.watching = false;
  }

  private take(length = this.keys.length): string {
    const taken = this.keys.slice(0, length);
    this.keys = this.keys.slice(length);
    this.lineSince = undefined;
    return taken;
  }
}

/** A program that looks for a key, and finds none, makes a call to read that brings no bytes. */
function readsOf(tree: ProcessTree): { calls: number; bytes: number } {
  const counts = [...tree.members.keys()].map((pid) => readText(`/proc/${pid}/io`));
  const total = (name: string): number => sum(counts.map((text) => field(text, name) ?? 0));
  return { calls: total("syscr"), bytes: total("rchar") };
}
