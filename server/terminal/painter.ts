// Turns a screen, its prompt and the line being typed into text for the terminal.
import type { Viewport } from "../runtime/program.ts";
import type { Display } from "./blocks.ts";
import { drawInputRow, inputRowFor, leadOf } from "./input-row.ts";
import { flow, join, TYPEWRITER_MARK } from "./layout.ts";
import type { LineEditor } from "./line-editor.ts";
import type { Prompt } from "./prompts.ts";
import { type Content, Screen } from "./screen.ts";
import { widthOf } from "./text.ts";

/** `3J` empties the scrollback, which `2J` alone would leave. */
const CLEAR = "\x1b[0m\x1b[H\x1b[2J\x1b[3J";

type Asked = Prompt<unknown> | undefined;

export class Painter {
  screen = new Screen();
  /** The transcript that the terminal shows, and what takes the cursor to where that goes on. */
  private drawn: { content: Content; goOn: string } | undefined;

  constructor(
    private readonly editor: LineEditor,
    public viewport: Viewport,
  ) {}

  /** Brings the terminal up to date. A transcript is only added to, so its scrollback stays. It may hold the typewriter's mark. */
  update(prompt: Prompt<unknown>): string {
    const { drawn, screen } = this;
    if (drawn?.content !== screen.content) return this.repaint(prompt);
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const text = drawn.goOn + join([...screen.newLines(display), ...footer]) + this.inputRow(prompt);
    this.noteDrawn(footer);
    return text;
  }

  /** The same, for a terminal that shows anything or nothing. */
  repaint(prompt: Asked): string {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const text = this.whole(display, footer) + (prompt ? this.inputRow(prompt) : "");
    this.noteDrawn(footer);
    return text;
  }

  /** The whole screen as a watcher may see it. */
  frame(prompt: Asked): string {
    const display = this.display(true);
    const { curtain } = this.screen;
    if (curtain) return CLEAR + join(flow([curtain], display));
    const text = this.whole(display, this.footer(prompt, display)).replace(TYPEWRITER_MARK, "");
    if (!prompt) return text;
    return text + (prompt.secret ? inputRowFor(prompt.label, display.cols).lead : this.inputRow(prompt));
  }

  /** Shows an edit of the line. `appended` is what was typed, if that only lengthened it. */
  echo(prompt: Prompt<unknown>, appended: string | undefined): string {
    const row = inputRowFor(prompt.label, this.viewport.cols);
    return appended !== undefined && widthOf(this.editor.line) <= row.room
      ? appended
      : drawInputRow(row, this.editor);
  }

  /** The prompt and its answer stay where they are. */
  answered(prompt: Prompt<unknown>, line: string): void {
    this.screen.answered(leadOf(prompt.label) + (prompt.secret ? "" : line));
    if (this.drawn) this.drawn.goOn = "\r\n";
  }

  /** The terminal no longer shows what it was sent. */
  forget(): void {
    this.drawn = undefined;
  }

  private whole(display: Display, footer: string[]): string {
    return CLEAR + join([...this.screen.lines(display, display.rows - footer.length - 1), ...footer]);
  }

  private footer(prompt: Asked, display: Display): string[] {
    return flow(
      [...this.screen.footer(), ...(prompt ? inputRowFor(prompt.label, display.cols).above : [])],
      display,
    );
  }

  private inputRow({ label }: Prompt<unknown>): string {
    return drawInputRow(inputRowFor(label, this.viewport.cols), this.editor);
  }

  private noteDrawn(footer: string[]): void {
    const { content } = this.screen;
    this.screen.markDrawn();
    // The footer and the input row are erased before new text is added, and then drawn again below it.
    const up = footer.length > 0 ? `\x1b[${footer.length}A` : "";
    const canGoOn = content.kind === "transcript" && footer.length < this.viewport.rows;
    this.drawn = canGoOn ? { content, goOn: `${up}\r\x1b[J` } : undefined;
  }

  private display(watcher: boolean): Display {
    return { ...this.viewport, reader: this.viewport.reader && !watcher, watcher };
  }
}
