// Turns a screen, its prompt and the line being typed into text for the terminal. That text also tells the page what
// can be clicked.

import { CLICK_MARK, type ClickOffer, type Target } from "../protocol.ts";
import type { Viewport } from "../runtime/program.ts";
import { joins } from "../unicode/characters.ts";
import type { Display } from "./blocks.ts";
import { clickable, clickableIfOffered, hasClickCodes, targetsIn, withoutClickCodes } from "./clickable.ts";
import { bold, grey } from "./colour.ts";
import { CONTINUED, flow, joinLines, TYPEWRITER_START } from "./layout.ts";
import { isOnInputRow, type LineEditor, leadOf } from "./line-editor.ts";
import type { AnyPrompt } from "./prompts.ts";
import { Screen, type Transcript } from "./screen.ts";
import { shorten } from "./text.ts";

/** All terminals share this count, so that no number comes back after Run Program. */
let questionsAsked = 0;

/** Knows which question a click was meant for. */
class ClickOffers {
  question = ++questionsAsked;
  private screen: Screen | undefined;
  private label = "";
  /** This is true while the page knows of targets, which it must be told to forget. */
  private offering = false;
  /** The last offer is kept only for a screen of single keys, which may be drawn fifty times a second. */
  private lastOffer: string | undefined;

  /** A question that is asked again with no answer, as at each tick, is still the same one. */
  asking(screen: Screen, { label }: AnyPrompt): void {
    if (screen !== this.screen || label !== this.label) this.expire();
    this.screen = screen;
    this.label = label;
  }

  /** Makes the clicks that are on their way do nothing. */
  expire(): void {
    this.question = ++questionsAsked;
  }

  /** Gives the mark that follows a drawing. With `onlyIfNew` it gives "" when the page knows all this already. */
  offer(cols: number, targets: Target[] | "anywhere", onlyIfNew = false): string {
    const wasOffering = this.offering;
    this.offering = targets.length > 0;
    if (!this.offering && !wasOffering) return "";
    const offer = JSON.stringify({ question: this.question, cols, targets } satisfies ClickOffer);
    const known = onlyIfNew && offer === this.lastOffer;
    this.lastOffer = onlyIfNew ? offer : undefined;
    return known ? "" : `\x1b]${CLICK_MARK};${offer}\x1b\\`;
  }
}

/**
 * Makes a label clickable, unless some of it is already. A closing "(y/n)" stands for those two answers, and the
 * whole label stands for Enter if that is the only choice.
 */
function clickableLabel({ label, choices = [] }: AnyPrompt): string {
  if (hasClickCodes(label)) return label;
  const [, question, yes, no] = /^(.*)(\(y)\/(n\))$/is.exec(label) ?? [];
  if (yes && no) return `${question}${clickableIfOffered(yes, "y")}/${clickableIfOffered(no, "n")}`;
  return choices.length === 1 && choices[0]?.value === "" ? clickable(label, "") : label;
}

/** No screen shows more rows than this. */
const MOST_ROWS = 120;

/** Keeps the last rows of a transcript, as far back as anything on them can be clicked. */
class ClickableRows {
  rows: string[] = [];

  /** Notes that the whole transcript was drawn, as `lines`. */
  drawn({ blocks, current }: Transcript, lines: string[], display: Display): void {
    this.rows = [];
    if (current === 0 || !lines.some(hasClickCodes)) return;
    this.keep(current > blocks.length ? lines : flow(blocks.slice(-current), display));
  }

  /** Notes that only what the transcript has gained was drawn. */
  added({ current, undrawn }: Transcript, lines: string[]): void {
    this.keep(current > undrawn ? [...this.rows, ...lines] : lines);
  }

  /** An answered question stays on the terminal, and takes so many rows. */
  pushUp(count: number): void {
    if (this.rows.length > 0) this.keep([...this.rows, ...Array<string>(count).fill("")]);
  }

  private keep(lines: string[]): void {
    const first = lines.findIndex(hasClickCodes);
    this.rows = first === -1 ? [] : lines.slice(first).slice(-MOST_ROWS);
  }
}

const SHOW_CURSOR = "\x1b[?25h";
const HIDE_CURSOR = "\x1b[?25l";
/** `3J` empties the scrollback, which `2J` alone would leave. */
const CLEAR = `${SHOW_CURSOR}\x1b[0m\x1b[H\x1b[2J\x1b[3J`;

type Asked = AnyPrompt | undefined;

export class Renderer {
  screen = new Screen();
  readonly clicks = new ClickOffers();
  private readonly clickableRows = new ClickableRows();
  /** While the terminal shows a transcript, `goOn` takes the cursor over the `rowsBelow` to where that goes on. */
  private drawn: { content: Transcript; goOn: string; rowsBelow: number } | undefined;
  /** While the terminal shows a page that is played by single keys, these are its rows. */
  private rows: string[] | undefined;

  constructor(
    private readonly editor: LineEditor,
    public viewport: Viewport,
  ) {}

  /**
   * Gives the text that brings the terminal up to date, which may hold `TYPEWRITER_START`. A transcript is only added
   * to, so its scrollback stays.
   */
  update(prompt: AnyPrompt): string {
    const { drawn, screen } = this;
    if (prompt.keysOnly && screen.content.kind === "page") return this.nextRows(prompt);
    if (drawn?.content !== screen.content) return this.repaint(prompt);
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const { blocks, undrawn } = drawn.content;
    const lines = flow(blocks.slice(blocks.length - undrawn), display);
    this.clickableRows.added(drawn.content, lines);
    const text = drawn.goOn + joinLines([...lines, ...footer]) + this.inputRow(prompt);
    this.noteDrawn(footer, prompt);
    return text + this.offer([...this.clickableRows.rows, ...footer], prompt);
  }

  /** Gives the text that draws everything, whatever the terminal showed before. */
  repaint(prompt: Asked): string {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const { content } = this.screen;
    const lines = this.contentLines(display, footer);
    if (content.kind === "transcript") this.clickableRows.drawn(content, lines, display);
    const text = CLEAR + joinLines([...lines, ...footer]) + (prompt ? this.inputRow(prompt) : "");
    this.noteDrawn(footer, prompt);
    return (
      text + this.offer([...(content.kind === "page" ? lines : this.clickableRows.rows), ...footer], prompt)
    );
  }

  /** Says whether a click can give this answer now. A page is laid out again, so no session keeps its targets. */
  offers(prompt: AnyPrompt, answer: string): boolean {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const lines =
      this.screen.content.kind === "page" ? this.contentLines(display, footer) : this.clickableRows.rows;
    return this.targets([...lines, ...footer], prompt).some((target) => target[3] === answer);
  }

  /** Draws the whole screen as a watcher may see it. */
  frame(prompt: Asked): string {
    const display = this.display(true);
    const { curtain } = this.screen;
    if (curtain) return CLEAR + joinLines(flow([curtain], display));
    const text =
      CLEAR + joinLines(this.linesAbove(display, this.footer(prompt, display))).replace(TYPEWRITER_START, "");
    if (!prompt) return text;
    return text + (prompt.secret ? leadOf(prompt.label, display.cols) : this.inputRow(prompt));
  }

  /** Shows an edit of the line. `appended` is what was typed, if that only lengthened it. */
  echo(prompt: AnyPrompt, appended: string | undefined): string {
    const { cols } = this.viewport;
    const { line } = this.editor;
    // A terminal joins the parts of a character only if nothing comes between them.
    const standsAlone =
      appended !== undefined && !joins(line.slice(0, line.length - appended.length), appended);
    return standsAlone && this.editor.fits(prompt.label, cols)
      ? appended
      : this.editor.draw(prompt.label, cols);
  }

  /** Notes an answer. The prompt and the answer stay where they are. */
  answered(prompt: AnyPrompt, line: string): void {
    this.screen.answered(leadOf(withoutClickCodes(prompt.label), Infinity) + (prompt.secret ? "" : line));
    if (!this.drawn) return;
    this.drawn.goOn = "\r\n";
    this.clickableRows.pushUp(this.drawn.rowsBelow);
  }

  /** Notes that the terminal no longer shows what it was sent. */
  forget(): void {
    this.drawn = undefined;
    this.rows = undefined;
  }

  private nextRows(prompt: AnyPrompt): string {
    const display = this.display(false);
    const footer = this.footer(prompt, display);
    const lines = this.linesAbove(display, footer).filter((line) => line !== TYPEWRITER_START);
    const lastRow = this.inputRow(prompt);
    const before = this.rows;
    this.noteDrawn(footer, prompt);
    // A link that runs over the edge cannot be drawn a row at a time.
    if (!lines.includes(CONTINUED)) this.rows = [...lines, lastRow].slice(-display.rows);
    const text = before && this.rows ? changedRows(before, this.rows) : CLEAR + joinLines(lines) + lastRow;
    return text + this.offer(lines, prompt, true);
  }

  /** `lines` end just above the input row. */
  private offer(lines: string[], prompt: Asked, onlyIfNew = false): string {
    const { clicks, viewport } = this;
    if (!viewport.clicks) return "";
    const targets = !prompt ? [] : prompt.anyKey ? "anywhere" : this.targets(lines, prompt);
    return clicks.offer(viewport.cols, targets, onlyIfNew);
  }

  private targets(lines: string[], prompt: AnyPrompt): Target[] {
    const label = clickableLabel(prompt);
    const lastRow = prompt.keysOnly ? label : leadOf(label, this.viewport.cols);
    return targetsIn([...lines.filter((line) => line !== TYPEWRITER_START), lastRow], prompt.choices ?? []);
  }

  private linesAbove(display: Display, footer: string[]): string[] {
    return [...this.contentLines(display, footer), ...footer];
  }

  private contentLines(display: Display, footer: string[]): string[] {
    return this.screen.lines(display, display.rows - footer.length - 1);
  }

  private footer(prompt: Asked, display: Display): string[] {
    const isAbove = prompt && !prompt.keysOnly && !isOnInputRow(prompt.label, display.cols);
    const label = isAbove ? [bold(clickableLabel(prompt))] : [];
    return flow([...this.screen.footer(), ...label], display);
  }

  private inputRow({ label, keysOnly }: AnyPrompt): string {
    if (keysOnly) return HIDE_CURSOR + grey(shorten(label, this.viewport.cols - 1));
    return this.editor.draw(label, this.viewport.cols);
  }

  private noteDrawn(footer: string[], prompt: Asked): void {
    const { content } = this.screen;
    this.screen.noteDrawn();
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
    const { cols, rows, reader, reducedMotion, clicks } = this.viewport;
    return { cols, rows, reader: reader && !watcher, reducedMotion, clicks, watcher };
  }
}

/**
 * Rewrites only the rows that differ between two screenfuls, and leaves the cursor on the last row. It gives "" if
 * nothing has changed.
 */
function changedRows(before: string[], after: string[]): string {
  let text = "";
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    // The row is erased first, because erasing after a full row would take its last cell.
    if (before[row] !== after[row]) text += `\x1b[${row + 1}H\x1b[K${after[row] ?? ""}`;
  }
  return text && `${text}\x1b[${after.length}H`;
}
