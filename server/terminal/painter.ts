// Turns a screen, its prompt and the line being typed into text for the terminal.
import type { Target } from "../protocol.ts";
import type { Viewport } from "../runtime/program.ts";
import type { Display } from "./blocks.ts";
import { changedRows } from "./changed-rows.ts";
import { ClickOffers, clickableLabel } from "./click-offers.ts";
import { targetsIn, unmarked } from "./clickable.ts";
import { ClickableRows } from "./clickable-rows.ts";
import { grey } from "./colour.ts";
import { drawInputRow, inputRowFor, leadOf, roomFor } from "./input-row.ts";
import type { AnyPrompt } from "./key-prompts.ts";
import { CONTINUED, flow, join, TYPEWRITER_MARK } from "./layout.ts";
import type { LineEditor } from "./line-editor.ts";
import { Screen, type Transcript } from "./screen.ts";
import { shorten, widthOf } from "./text.ts";

const SHOW_CURSOR = "\x1b[?25h";
const HIDE_CURSOR = "\x1b[?25l";
/** `3J` empties the scrollback, which `2J` alone would leave. */
const CLEAR = `${SHOW_CURSOR}\x1b[0m\x1b[H\x1b[2J\x1b[3J`;

type Asked = AnyPrompt | undefined;

export class Painter {
  screen = new Screen();
  readonly clicks = new ClickOffers();
  private readonly clickableRows = new ClickableRows();
  /** The transcript that the terminal shows, what takes the cursor to where that goes on, and the rows below it. */
  private drawn: { content: Transcript; goOn: string; rowsBelow: number } | undefined;
  /** The rows that the terminal shows, while that is a page that is played by single keys. */
  private rows: string[] | undefined;

  constructor(
    private readonly editor: LineEditor,
    public viewport: Viewport,
  ) {}

  /** Brings the terminal up to date. A transcript is only added to, so its scrollback stays. It may hold the typewriter's mark. */
  update(prompt: AnyPrompt): string {
    const { drawn, screen } = this;
    if (prompt.keysOnly && screen.content.kind === "page") return this.nextRows(prompt);
    if (drawn?.content !== screen.content) return this.repaint(prompt);
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const lines = screen.newLines(display);
    this.clickableRows.added(drawn.content, lines);
    const text = drawn.goOn + join([...lines, ...footer]) + this.inputRow(prompt);
    this.noteDrawn(footer, prompt);
    return text + this.offer([...this.clickableRows.rows, ...footer], prompt);
  }

  /** The same, for a terminal that shows anything or nothing. */
  repaint(prompt: Asked): string {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const { content } = this.screen;
    const lines = this.contentLines(display, footer);
    if (content.kind === "transcript") this.clickableRows.drawn(content, lines, display);
    const text = CLEAR + join([...lines, ...footer]) + (prompt ? this.inputRow(prompt) : "");
    this.noteDrawn(footer, prompt);
    return (
      text + this.offer([...(content.kind === "page" ? lines : this.clickableRows.rows), ...footer], prompt)
    );
  }

  /** Whether a click can give this answer now. A page is laid out again, so that no session has to keep its targets. */
  offers(prompt: AnyPrompt, answer: string): boolean {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const lines =
      this.screen.content.kind === "page" ? this.contentLines(display, footer) : this.clickableRows.rows;
    return this.targets([...lines, ...footer], prompt).some((target) => target[3] === answer);
  }

  /** The whole screen as a watcher may see it. */
  frame(prompt: Asked): string {
    const display = this.display(true);
    const { curtain } = this.screen;
    if (curtain) return CLEAR + join(flow([curtain], display));
    const text =
      CLEAR + join(this.linesAbove(display, this.footer(prompt, display))).replace(TYPEWRITER_MARK, "");
    if (!prompt) return text;
    return text + (prompt.secret ? inputRowFor(prompt.label, display.cols).lead : this.inputRow(prompt));
  }

  /** Shows an edit of the line. `appended` is what was typed, if that only lengthened it. */
  echo(prompt: AnyPrompt, appended: string | undefined): string {
    const { cols } = this.viewport;
    return appended !== undefined && widthOf(this.editor.line) <= roomFor(prompt.label, cols)
      ? appended
      : drawInputRow(inputRowFor(prompt.label, cols), this.editor);
  }

  /** The prompt and its answer stay where they are. */
  answered(prompt: AnyPrompt, line: string): void {
    this.screen.answered(leadOf(unmarked(prompt.label)) + (prompt.secret ? "" : line));
    if (!this.drawn) return;
    this.drawn.goOn = "\r\n";
    this.clickableRows.pushUp(this.drawn.rowsBelow);
  }

  /** The terminal no longer shows what it was sent. */
  forget(): void {
    this.drawn = undefined;
    this.rows = undefined;
  }

  private nextRows(prompt: AnyPrompt): string {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const lines = this.linesAbove(display, footer).filter((line) => line !== TYPEWRITER_MARK);
    const lastRow = this.inputRow(prompt);
    const before = this.rows;
    this.noteDrawn(footer, prompt);
    // A link that runs over the edge cannot be drawn a row at a time.
    if (!lines.includes(CONTINUED)) this.rows = [...lines, lastRow].slice(-display.rows);
    const text = before && this.rows ? changedRows(before, this.rows) : CLEAR + join(lines) + lastRow;
    return text + this.offer(lines, prompt, true);
  }

  /** `lines` end just above the input row. */
  private offer(lines: string[], prompt: Asked, onlyIfNew = false): string {
    const { clicks, viewport } = this;
    if (!viewport.clicks) return "";
    const targets = !prompt ? [] : clicks.anyKey ? "anywhere" : this.targets(lines, prompt);
    return clicks.offer(viewport.cols, targets, onlyIfNew);
  }

  private targets(lines: string[], prompt: AnyPrompt): Target[] {
    const label = clickableLabel(prompt);
    const lastRow = prompt.keysOnly ? label : inputRowFor(label, this.viewport.cols).lead;
    return targetsIn([...lines.filter((line) => line !== TYPEWRITER_MARK), lastRow], prompt.choices ?? []);
  }

  private linesAbove(display: Display, footer: string[]): string[] {
    return [...this.contentLines(display, footer), ...footer];
  }

  private contentLines(display: Display, footer: string[]): string[] {
    return this.screen.lines(display, display.rows - footer.length - 1);
  }

  private footer(prompt: Asked, display: Display): string[] {
    const label = prompt && !prompt.keysOnly ? inputRowFor(clickableLabel(prompt), display.cols).above : [];
    return flow([...this.screen.footer(), ...label], display);
  }

  private inputRow({ label, keysOnly }: AnyPrompt): string {
    if (keysOnly) return HIDE_CURSOR + grey(shorten(label, this.viewport.cols - 1));
    return drawInputRow(inputRowFor(label, this.viewport.cols), this.editor);
  }

  private noteDrawn(footer: string[], prompt: Asked): void {
    const { content } = this.screen;
    this.screen.markDrawn();
    // The footer and the input row are erased before new text is added, and then drawn again below it.
    const up = footer.length > 0 ? `\x1b[${footer.length}A` : "";
    const canGoOn = content.kind === "transcript" && footer.length < this.viewport.rows;
    const cursor = prompt?.keysOnly ? SHOW_CURSOR : "";
    this.drawn = canGoOn
      ? { content, goOn: `${cursor}${up}\r\x1b[J`, rowsBelow: footer.length + 1 }
      : undefined;
    this.rows = undefined;
  }

  private display(watcher: boolean): Display {
    return { ...this.viewport, reader: this.viewport.reader && !watcher, watcher };
  }
}
