// A pseudo-terminal, with every byte of its output and none of its stalls.
//
// node-pty is not used. It takes a thread for each process and aborts the server if it cannot have one, drops the
// output which is unread when a process exits, and lets every child inherit the other terminals.

import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { ReadStream } from "node:tty";
import { orUndefined } from "../../config/operator-error.ts";
import type { Size } from "../../protocol.ts";
import type { Clock } from "../../runtime/clock.ts";
import { InputQueue } from "./input-queue.ts";
import { call, callForAddress, ints, ioctl, stringAt } from "./libc.ts";

export interface TerminalMode {
  /** The kernel gathers a line before the program gets it. Otherwise the program gets single keys. */
  lines: boolean;
  echo: boolean;
}

const { O_NOCTTY, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;
/** This is more than `struct termios` takes on any system. Its input flags come first. */
const TERMIOS_BYTES = 128;
const { LOCAL_FLAGS_AT, ICANON, TIOCSWINSZ, TIOCPKT } =
  process.platform === "darwin"
    ? { LOCAL_FLAGS_AT: 24, ICANON: 0x100, TIOCSWINSZ: 0x80087467, TIOCPKT: 0x80047470 }
    : { LOCAL_FLAGS_AT: 12, ICANON: 0x2, TIOCSWINSZ: 0x5414, TIOCPKT: 0x5420 };
const ECHO = 0x8;
/** These are BRKINT, IXANY, IMAXBEL and IUTF8. Backspace then removes a whole character, and any key undoes Ctrl-S. */
const USUAL_INPUT = 0x2 | 0x800 | 0x2000 | 0x4000;
/** In packet mode each read begins with a byte of news, which is 0 before output. This bit says that input was dropped. */
const INPUT_FLUSHED = 1;
const TCSANOW = 0;
export const POLLIN = 1;

/** A pseudo-terminal buffers less than this, so a child that goes on printing cannot hold up the exit. */
const MOST_LEFT_OVER = 256 * 1024;
/** All terminals read into this. It keeps nothing, because each read is decoded before the next begins. */
const scratch = Buffer.allocUnsafe(64 * 1024);

export class Pty {
  /** This is the terminal's device, as the program sees it. */
  readonly path: string;
  readonly input: InputQueue;
  /** This is called when the terminal has thrown away what was typed and not yet read. */
  onInputFlushed: (() => void) | undefined;
  private readonly decoder = new StringDecoder("utf8");
  /** Node opens every file so that no child inherits it. */
  private readonly master = openSync("/dev/ptmx", O_RDWR | O_NOCTTY | O_NONBLOCK);
  /** The program's end is held open, because Node stops reading at a hang-up even when output is still waiting. */
  private readonly slave: number;
  /** The stream owns `master`. Once it is destroyed, that number may be another file's. */
  private readonly stream: ReadStream;
  private closed = false;

  constructor(
    size: Size,
    clock: Clock,
    private onOutput: ((text: string) => void) | undefined,
  ) {
    try {
      call("grantpt", this.master);
      call("unlockpt", this.master);
      ioctl(this.master, TIOCPKT, ints(1));
      this.path = stringAt(callForAddress("ptsname", this.master));
      this.slave = openSync(this.path, O_RDONLY | O_NOCTTY | O_NONBLOCK);
    } catch (error) {
      closeSync(this.master);
      throw error;
    }
    this.input = new InputQueue(clock, {
      // A write through the stream would block the whole server while the program's input is full.
      write: (bytes) => (this.stream.destroyed ? 0 : unlessBusy(() => writeSync(this.master, bytes))),
      gathersLines: () => this.mode.lines,
      discardUnread: () => {
        while (unlessBusy(() => readSync(this.slave, scratch)) > 0);
      },
    });
    const onread = { buffer: scratch, callback: (length: number) => this.emit(length) };
    this.stream = new ReadStream(this.master, { onread } as object).on("error", () => {}).resume();
    this.resize(size);
    const termios = this.readTermios();
    termios.writeUInt32LE(termios.readUInt32LE() | USUAL_INPUT);
    call("tcsetattr", this.slave, TCSANOW, termios);
  }

  /** A terminal that has closed has neither lines nor echo. */
  get mode(): TerminalMode {
    const flags = this.readTermios().readUInt32LE(LOCAL_FLAGS_AT);
    return { lines: (flags & ICANON) !== 0, echo: (flags & ECHO) !== 0 };
  }

  /** Tells whether there is a line or a key that the program could read now. */
  get hasUnread(): boolean {
    if (this.closed) return false;
    if (this.input.waitingBytes > 0) return true;
    const request = ints(this.slave, POLLIN);
    return call("poll", request, 1, 0) > 0 && (request.readInt16LE(6) & POLLIN) !== 0;
  }

  resize({ cols, rows }: Size): void {
    if (!this.stream.destroyed) ioctl(this.master, TIOCSWINSZ, ints((cols << 16) | rows, 0));
  }

  setPaused(paused: boolean): void {
    if (paused && this.onOutput) this.stream.pause();
    else this.stream.resume();
  }

  /** From now on the program can print without anyone seeing it, and it gets no more input. */
  dropOutput(): void {
    this.onOutput = undefined;
    this.input.close();
    this.setPaused(false);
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

  /** The master answers for the program's end, also once that has been hung up. */
  private readTermios(): Buffer {
    const termios = Buffer.alloc(TERMIOS_BYTES);
    // It fails if the program has given its terminal another line discipline.
    if (!this.stream.destroyed) unlessBusy(() => call("tcgetattr", this.master, termios));
    return termios;
  }

  private emit(length: number): void {
    if (scratch.readUInt8() & INPUT_FLUSHED) this.onInputFlushed?.();
    const text = this.decoder.write(scratch.subarray(1, length));
    if (text) this.onOutput?.(text);
  }
}

/** Returns the number of bytes that a non-blocking read or write moved. */
function unlessBusy(transfer: () => number): number {
  return orUndefined(transfer) ?? 0;
}
