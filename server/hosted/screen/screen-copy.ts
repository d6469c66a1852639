// A copy of a hosted program's terminal. It answers the program's queries, and brings a returning browser
// or a watcher up to date. All its work is done in order, a short step for each turn on the event loop.

import type { Size } from "../../protocol.ts";
import type { Snapshot } from "../../runtime/program.ts";
import { schedule } from "../../runtime/scheduler.ts";
import { isFlowing, isPainting, withoutUnseen } from "../../terminal/unseen.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { restore } from "./restore.ts";
import { Xterm } from "./xterm.ts";

/** Flowing text is only parsed when this much has gathered, or when something must follow it. */
const BACKLOG = 512 * 1024;
/** Less is gathered of text that paints, since all of it is read to find what can be skipped. */
const PAINTING_BACKLOG = 128 * 1024;
const BACKLOG_WRITES = 1000;
/** Parsing lags this far before the program is paused. A reload waits for it, so it is short. */
const MOST_UNPARSED = 8 * 1024;
/** A large screen is sent in parts of about this size. */
const LARGEST_PART = 64 * 1024;
/** At worst, in insert mode on the widest screen, parsing this many characters takes about 2 ms. */
const LONGEST_PIECE = 1024;
/** These sequences may touch every cell. */
const SCREEN_WIDE = /\x1b(?:c|#8|\[[0-?]*(?:[JLMSTbhl]|[ '][@A}~]))/;
/** This matches from a reset to a later one, with no mode or colour set between them, since some of those outlast a reset. */
const RESET_AGAIN = /\x1bc(?:[^\x1b]*\x1b\[[\d;]*[mA-HJK])*[^\x1b]*(?=\x1bc)/g;

/** A job yields wherever others may have a turn. */
export type Job = (xterm: Xterm) => Iterable<unknown> | undefined;

export class ScreenCopy {
  /** It is made for the first job. That takes milliseconds, in which the program can be starting. */
  private xterm: Xterm | undefined;
  private readonly jobs: Iterator<unknown>[] = [];
  private backlog = "";
  private writes = 0;
  private paints = false;
  private unparsed = 0;
  /** This is the size of the last job, if that is a resize that has not begun. */
  private nextSize: Size | undefined;

  constructor(
    private readonly firstSize: Size,
    private readonly listener: { caughtUp(): void; failed(error: unknown): void },
  ) {}

  get lagging(): boolean {
    return this.unparsed > MOST_UNPARSED;
  }

  /** `text` has been through the output filter. */
  write(text: string): void {
    const flows = isFlowing(text);
    if (!flows && !isPainting(text))
      return this.enqueue((xterm) => parse(xterm, withoutWiped(text)), text.length);
    this.paints ||= !flows;
    this.backlog += text;
    if (this.backlog.length > (this.paints ? PAINTING_BACKLOG : BACKLOG) || ++this.writes > BACKLOG_WRITES)
      this.queueBacklog();
  }

  ask(query: string, reply: (answer: string) => void): void {
    this.enqueue((xterm) => {
      reply(xterm.answer(query));
    }, query.length);
  }

  /** A burst of resizes is done once. */
  resize({ cols, rows }: Size): void {
    if (this.nextSize && !this.backlog) return void Object.assign(this.nextSize, { cols, rows });
    const size = { cols, rows };
    this.enqueue(({ terminal }) => {
      if (this.nextSize === size) this.nextSize = undefined;
      terminal.resize(size.cols, size.rows);
    });
    this.nextSize = size;
  }

  /** Sends all that a terminal needs after a reset. */
  redraw(send: (part: string) => void, withScrollback = true): void {
    this.enqueue(function* (xterm) {
      let part = "";
      for (const text of restore(xterm, withScrollback)) {
        if (part.length > LARGEST_PART) {
          send(part);
          part = "";
        }
        part += text;
        yield;
      }
      send(part);
    });
  }

  snapshot(): Promise<Snapshot> {
    let text = "";
    this.redraw((part) => (text += part), false);
    return new Promise((resolve) => {
      this.enqueue(({ terminal: { cols, rows } }) => {
        resolve({ cols, rows, text });
      });
    });
  }

  /** The job sees all that was written before this call, and nothing that is written after it. */
  enqueue(job: Job, characters = 0): void {
    this.queueBacklog();
    this.nextSize = undefined;
    this.unparsed += characters;
    this.jobs.push(this.run(job, characters));
    schedule(this.step);
  }

  private queueBacklog(): void {
    const { backlog } = this;
    if (!backlog) return;
    this.backlog = "";
    this.writes = 0;
    this.paints = false;
    // Most of it is skipped, so the program need not wait unless earlier work is still undone.
    const weight = this.jobs.length > 0 ? backlog.length : 0;
    this.enqueue((xterm) => {
      const { terminal } = xterm;
      const isPlain = !xterm.hasScrollRegion() && !terminal.modes.insertMode && !terminal.modes.originMode;
      return parse(xterm, isPlain ? withoutUnseen(backlog, terminal, HOSTED_LIMITS.scrollback) : backlog);
    }, weight);
  }

  private *run(job: Job, characters: number): Generator<unknown> {
    try {
      this.xterm ??= new Xterm(this.firstSize);
      yield* job(this.xterm) ?? [];
    } catch (error) {
      this.listener.failed(error);
    }
    const { lagging } = this;
    this.unparsed -= characters;
    if (lagging && !this.lagging) this.listener.caughtUp();
  }

  private readonly step = (): void => {
    if (this.jobs[0]?.next().done) this.jobs.shift();
    if (this.jobs.length > 0) schedule(this.step);
  };
}

/** Parses text in pieces that are each quick, whatever they hold. */
function* parse(xterm: Xterm, text: string): Generator<void> {
  for (let at = 0; at < text.length; ) {
    const ahead = text.slice(at, at + LONGEST_PIECE);
    const costly = SCREEN_WIDE.exec(ahead);
    const piece = costly ? ahead.slice(0, costly.index + costly[0].length) : ahead;
    at += piece.length;
    yield xterm.parse(piece);
  }
}

/** Leaves out what a later reset wipes. */
export function withoutWiped(text: string): string {
  return text.includes("\x1bc") ? text.replace(RESET_AGAIN, "") : text;
}
