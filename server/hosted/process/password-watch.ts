// Notices when a program reads a password: whole lines, with the echo off. Nothing announces that, so the
// terminal is looked at when its output pauses, and when a key gets no echo.
import { saysInputWaits } from "../input-marks.ts";
import { readModes } from "./terminal-mode.ts";

const CONTROL_KEY = /[\0-\x1f]/;
const QUIET_MS = 30;
/** A look starts processes, so the server rests this many times as long as the last one took. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 1000;

const due = new Set<PasswordWatch>();
let looking = false;

export class PasswordWatch {
  /** Our own editor has said that it waits at `input()`, so there is no need to look. */
  atVisibleLine = false;
  private masked = false;
  private timer: NodeJS.Timeout | undefined;
  /** The timer is only there in case a key gets no echo. */
  private awaitingEcho = false;
  private stopped = false;

  constructor(
    readonly path: string,
    private readonly onChange: (masked: boolean) => void,
  ) {}

  typed(keys: string): void {
    const plain = !CONTROL_KEY.test(keys);
    this.atVisibleLine &&= plain;
    if (this.atVisibleLine) return;
    this.awaitingEcho = !this.masked && (this.awaitingEcho || !this.timer) && plain;
    this.lookSoon();
  }

  printed(text: string): void {
    this.atVisibleLine = saysInputWaits(text) ?? this.atVisibleLine;
    if (this.atVisibleLine) {
      this.cancel();
      due.delete(this);
      this.found(false);
    } else if (this.awaitingEcho && /^.$/u.test(text)) this.cancel();
    else if (!this.timer) this.lookSoon();
    // A flood after a password must not keep the field masked.
    else if (!this.masked) this.timer.refresh();
    this.awaitingEcho = false;
  }

  found(masked: boolean): void {
    if (this.stopped || masked === this.masked || (masked && this.atVisibleLine)) return;
    this.masked = masked;
    this.onChange(masked);
  }

  stop(): void {
    this.found(false);
    this.stopped = true;
    this.cancel();
    due.delete(this);
  }

  private lookSoon(): void {
    if (this.stopped) return;
    this.timer ??= setTimeout(() => {
      this.cancel();
      due.add(this);
      if (!looking) void look();
    }, QUIET_MS);
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.awaitingEcho = false;
  }
}

async function look(): Promise<void> {
  const watches = [...due];
  due.clear();
  looking = watches.length > 0;
  if (!looking) return;
  const start = performance.now();
  const modes = await readModes(watches.map(({ path }) => path));
  for (const [index, mode] of modes.entries()) if (mode) watches[index]?.found(mode.lines && !mode.echo);
  setTimeout(() => void look(), Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - start))).unref();
}
