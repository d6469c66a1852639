// A pseudo-terminal, with every byte of its output and none of its stalls.
import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { ReadStream } from "node:tty";
import type { Size } from "../../protocol.ts";
import { InputQueue } from "./input-queue.ts";
import { openTerminal, resize } from "./native.ts";
import { readModes } from "./terminal-mode.ts";

/** A pseudo-terminal buffers less than this, so a child that goes on printing cannot hold up the exit. */
const MOST_LEFT_OVER = 256 * 1024;
/** Shared, because each read is decoded before the next begins. */
const scratch = Buffer.allocUnsafe(64 * 1024);
const openMasters = new Set<number>();

export class Pty {
  /** The terminal's device, as the program sees it. */
  readonly path: string;
  readonly input = new InputQueue({
    // Not through the stream, which would block the whole server while the program's input is full.
    write: (bytes) => (this.stream.destroyed ? 0 : unlessBusy(() => writeSync(this.master, bytes))),
    gathersLines: async () => (await readModes([this.path]))[0]?.lines ?? false,
    discardUnread: () => discardUnread(this.path),
  });
  private readonly decoder = new StringDecoder("utf8");
  private readonly master: number;
  /** Held open, because Node stops reading at a hang-up even when output is still waiting. */
  private readonly slave: number;
  /** Owns `master`. Once it is destroyed, that number may be another file's. */
  private readonly stream: ReadStream;
  private closed = false;

  constructor(
    size: Size,
    private readonly onOutput: (text: string) => void,
  ) {
    ({ master: this.master, slave: this.slave, path: this.path } = openTerminal(size));
    openMasters.add(this.master);
    const onread = { buffer: scratch, callback: (length: number) => this.emit(length) };
    this.stream = new ReadStream(this.master, { onread } as object).on("error", () => {}).resume();
  }

  resize(size: Size): void {
    if (!this.stream.destroyed) resize(this.master, size);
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
    openMasters.delete(this.master);
    closeSync(this.slave);
    this.stream.destroy();
  }

  private emit(length: number): void {
    const text = this.decoder.write(scratch.subarray(0, length));
    if (text) this.onOutput(text);
  }
}

/** The server's ends of all terminals. A child inherits them, and must close them. */
export function inheritedDescriptors(): number[] {
  return [...openMasters];
}

function discardUnread(path: string): void {
  const terminal = openSync(path, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  while (unlessBusy(() => readSync(terminal, scratch)) > 0);
  closeSync(terminal);
}

/** The bytes that a non-blocking read or write moved. */
function unlessBusy(transfer: () => number): number {
  try {
    return transfer();
  } catch {
    return 0;
  }
}
