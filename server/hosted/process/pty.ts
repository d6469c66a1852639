// A pseudo-terminal, with every byte of its output and none of its stalls.
//
// node-pty's `spawn` is not used. It takes a thread for each process and aborts the server if it cannot have one,
// drops the output which is unread when a process exits, and blocks when a process does not read its input. The native
// calls that are used instead are not its public API, which is why package.json pins its exact version.
import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { StringDecoder } from "node:string_decoder";
import { ReadStream } from "node:tty";
import type { Size } from "../../protocol.ts";
import type { Clock } from "../../runtime/clock.ts";
import { InputQueue } from "./input-queue.ts";
import { readModes } from "./terminal-mode.ts";

const load = createRequire(createRequire(import.meta.url).resolve("@lydell/node-pty"));
const native: {
  open(cols: number, rows: number): { master: number; slave: number; pty: string };
  resize(master: number, cols: number, rows: number): void;
} = load("./requireBinary").requireBinary("pty.node");

/** A pseudo-terminal buffers less than this, so a child that goes on printing cannot hold up the exit. */
const MOST_LEFT_OVER = 256 * 1024;
/** All terminals read into this. It keeps nothing, because each read is decoded before the next begins. */
const scratch = Buffer.allocUnsafe(64 * 1024);

export class Pty {
  /** This is the terminal's device, as the program sees it. */
  readonly path: string;
  readonly input: InputQueue;
  private readonly decoder = new StringDecoder("utf8");
  private readonly master: number;
  /** The program's end is held open, because Node stops reading at a hang-up even when output is still waiting. */
  private readonly slave: number;
  /** The stream owns `master`. Once it is destroyed, that number may be another file's. */
  private readonly stream: ReadStream;
  private closed = false;

  constructor(
    { cols, rows }: Size,
    clock: Clock,
    private readonly onOutput: (text: string) => void,
  ) {
    ({ master: this.master, slave: this.slave, pty: this.path } = native.open(cols, rows));
    this.input = new InputQueue(clock, {
      // A write through the stream would block the whole server while the program's input is full.
      write: (bytes) => (this.stream.destroyed ? 0 : unlessBusy(() => writeSync(this.master, bytes))),
      gathersLines: async () => (await readModes([this.path]))[0]?.lines ?? false,
      discardUnread: () => discardUnread(this.path),
    });
    const onread = { buffer: scratch, callback: (length: number) => this.emit(length) };
    this.stream = new ReadStream(this.master, { onread } as object).on("error", () => {}).resume();
  }

  resize({ cols, rows }: Size): void {
    if (!this.stream.destroyed) native.resize(this.master, cols, rows);
  }

  setPaused(paused: boolean): void {
    if (paused) this.stream.pause();
    else this.stream.resume();
  }

  /** Passes on the output that is still waiting, even while paused. */
  drain(): void {
    for (let total = 0; total < MOST_LEFT_OVER && !this.stream.destroyed; ) {
      const length = unlessBusy(() => readSync(this.master, scratch));
      if (length === 0) break;
      total += length;
      this.emit(length);
    }
  }

  /** Hangs up. There is no more output. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.input.close();
    closeSync(this.slave);
    this.stream.destroy();
  }

  private emit(length: number): void {
    const text = this.decoder.write(scratch.subarray(0, length));
    if (text) this.onOutput(text);
  }
}

function discardUnread(path: string): void {
  const terminal = openSync(path, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  while (unlessBusy(() => readSync(terminal, scratch)) > 0);
  closeSync(terminal);
}

/** Returns the number of bytes that a non-blocking read or write moved. */
function unlessBusy(transfer: () => number): number {
  try {
    return transfer();
  } catch {
    return 0;
  }
}
