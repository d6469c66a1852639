// A run as plain text: every line that it showed, as a terminal drew it, with a rule wherever the screen was cleared.
import type { Size } from "../../protocol.ts";
import { schedule } from "../../runtime/scheduler.ts";
import { OutputFilter } from "../screen/output-filter.ts";
import { Xterm } from "../screen/xterm.ts";
import { type Cast, sizeOf } from "./cast.ts";

export const CLEARED = "──── the screen was cleared ────";

/** These wipe the screen, or change to or from the alternate one. */
const WIPES = /(\x1b\[2J|\x1b\[(?:1;1)?H\x1b\[0?J|\x1bc|\x1b\[\?(?:47|1047|1049)[hl])/;
/** A piece is one whole sequence or some text, so that a sequence of our own can follow it. */
const PIECE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*.)|[^\x1b]{1,1024}/gu;
const DROP_SCROLLBACK = "\x1b[3J";
/** No piece of output scrolls further than this, and what has scrolled away is read after each. */
const SCROLLBACK = 2048;

export async function transcriptOf({ header, events }: Cast): Promise<string[]> {
  const transcript = new Transcript(header.width, header.height);
  let output = "";
  const filter = new OutputFilter({ text: (text) => void (output += text), query() {} });
  for (const [, kind, text] of events) {
    if (kind === "o") filter.write(text);
    if (kind !== "r") continue;
    await transcript.draw(output);
    output = "";
    transcript.resize(sizeOf(text));
  }
  await transcript.draw(output);
  return transcript.finish();
}

class Transcript {
  private readonly xterm: Xterm;
  private readonly screens: string[] = [];
  /** These lines of the present screen have scrolled off its top. */
  private scrolled = "";

  constructor(cols: number, rows: number) {
    this.xterm = new Xterm({ cols, rows });
    this.xterm.terminal.options.scrollback = SCROLLBACK;
  }

  async draw(output: string): Promise<void> {
    for (const [index, part] of output.split(WIPES).entries()) {
      if (index % 2 === 1) this.endScreen();
      for (const [piece] of part.matchAll(PIECE)) {
        this.xterm.parse(piece);
        this.takeScrolled();
        // A server may be doing this, and its visitors must not notice.
        await new Promise<void>((resolve) => schedule(resolve));
      }
      // The screen that comes back from behind the alternate one has been read already.
      if (index % 2 === 1 && part.endsWith("l")) this.xterm.parse("\x1b[H\x1b[J");
    }
  }

  resize(size: Size | undefined): void {
    if (size) this.xterm.terminal.resize(size.cols, size.rows);
  }

  finish(): string[] {
    this.endScreen();
    this.xterm.terminal.dispose();
    return this.screens.length === 0 ? [] : this.screens.join(`\n${CLEARED}\n`).split("\n");
  }

  private endScreen(): void {
    const rows = this.scrolled + this.read(this.xterm.terminal.buffer.active.length);
    const text = rows
      .split("\n")
      .map((line) => line.trimEnd())
      .join("\n")
      .replace(/^\n+/, "")
      .trimEnd();
    if (text && text !== this.screens.at(-1)) this.screens.push(text);
    this.scrolled = "";
    this.xterm.parse(DROP_SCROLLBACK);
  }

  private takeScrolled(): void {
    const { baseY } = this.xterm.terminal.buffer.active;
    if (baseY === 0) return;
    this.scrolled += this.read(baseY);
    this.xterm.parse(DROP_SCROLLBACK);
  }

  /** Reads the first rows. Those that a long line was wrapped into are joined again. */
  private read(rows: number): string {
    const { active } = this.xterm.terminal.buffer;
    let text = "";
    for (let row = 0; row < rows; row++) {
      const wraps = row + 1 < active.length && active.getLine(row + 1)?.isWrapped;
      text += (active.getLine(row)?.translateToString(true) ?? "") + (wraps ? "" : "\n");
    }
    return text;
  }
}
