// The last rows of a transcript, as far back as anything on them can be clicked. Most transcripts keep none.

import type { Display } from "./blocks.ts";
import { hasMarks } from "./clickable.ts";
import { flow } from "./layout.ts";
import type { Transcript } from "./screen.ts";

/** More than any screen shows. */
const MOST_ROWS = 120;

export class ClickableRows {
  rows: string[] = [];

  /** The whole transcript was drawn, as `lines`. */
  drawn({ blocks, current }: Transcript, lines: string[], display: Display): void {
    this.rows = [];
    if (current === 0 || !lines.some(hasMarks)) return;
    this.keep(current > blocks.length ? lines : flow(blocks.slice(-current), display));
  }

  /** Only what the transcript has gained was drawn. */
  added({ current, undrawn }: Transcript, lines: string[]): void {
    this.keep(current > undrawn ? [...this.rows, ...lines] : lines);
  }

  /** An answered question stays on the terminal, and takes so many rows. */
  pushUp(count: number): void {
    if (this.rows.length > 0) this.keep([...this.rows, ...Array<string>(count).fill("")]);
  }

  private keep(lines: string[]): void {
    const first = lines.findIndex(hasMarks);
    this.rows = first === -1 ? [] : lines.slice(first).slice(-MOST_ROWS);
  }
}
