// One process on a pseudo-terminal, with every byte of its output and none of its stalls.
import { closeSync, constants, existsSync, openSync, readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { ReadStream } from "node:tty";
import type { Size } from "../protocol.ts";
import { newToken } from "../runtime/tokens.ts";
import { InputQueue } from "./input-queue.ts";
import { fork, resize } from "./native.ts";
import { endProcessTree, TREE_MARK } from "./process-tree.ts";
import type { Launch } from "./provision.ts";
import { readModes } from "./terminal-mode.ts";

export interface PtyListener {
  output(text: string): void;
  /** After the last output. A signal gives 128 plus its number, as in a shell. */
  exit(code: number): void;
}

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
  private readonly mark = newToken();
  private readonly decoder = new StringDecoder("utf8");
  private readonly pid: number;
  private readonly master: number;
  /** Held open, because Node stops reading at a hang-up even when output is still waiting. */
  private readonly slave: number;
  /** Owns `master`. Once it is destroyed, that number may be another file's. */
  private readonly stream: ReadStream;
  private closing: Promise<void> | undefined;

  constructor(
    { command, folder, env }: Launch,
    size: Size,
    private readonly listener: PtyListener,
  ) {
    const child = fork(
      isolated(command),
      folder,
      { ...env, PWD: folder, [TREE_MARK]: this.mark },
      size,
      (code) => this.exited(code),
    );
    this.pid = child.pid;
    this.path = child.pty;
    this.master = child.fd;
    this.slave = openSync(child.pty, constants.O_RDWR | constants.O_NOCTTY);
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

  /** Ends the process and all its children. The listener hears nothing more. */
  close(): Promise<void> {
    if (!this.closing) {
      this.input.close();
      openMasters.delete(this.master);
      closeSync(this.slave);
      this.stream.destroy();
      this.closing = endProcessTree(this.pid, this.mark);
    }
    return this.closing;
  }

  private emit(length: number): void {
    const text = this.decoder.write(scratch.subarray(0, length));
    if (text) this.listener.output(text);
  }

  private exited(code: number): void {
    if (this.closing) return;
    for (let total = 0; total < MOST_LEFT_OVER && !this.stream.destroyed; ) {
      const length = unlessBusy(() => readSync(this.master, scratch));
      if (length === 0) break;
      total += length;
      this.emit(length);
    }
    void this.close();
    this.listener.exit(code);
  }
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

/**
 * A forked child inherits the other visitors' terminals, so a shell closes them and then becomes the
 * command, whose words it does not interpret. Only bash can name a descriptor above 9.
 */
function isolated(command: string[]): string[] {
  if (!existsSync("/bin/bash")) return ["/bin/sh", "-c", 'exec "$@"', "termcade", ...command];
  const closes = [...openMasters].map((fd) => `${fd}>&-`).join(" ");
  return ["/bin/bash", "--posix", "-c", `exec ${closes}; exec -- "$@"`, "termcade", ...command];
}
