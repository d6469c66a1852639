// Reads one line at a time: draws the screen and the prompt, echoes keys, and keeps those typed ahead.
import { LIMITS } from "../config/limits.ts";
import type { PromptHints } from "../protocol.ts";
import type { ProgramPort, Viewport } from "../runtime/program.ts";
import type { Display } from "./blocks.ts";
import { drawInputRow, type InputRow, inputRowFor, leadOf } from "./input-row.ts";
import { isPrintable, type Key, KeyDecoder } from "./keys.ts";
import { TYPEWRITER_MARK } from "./layout.ts";
import { LineEditor } from "./line-editor.ts";
import type { Prompt } from "./prompts.ts";
import { Screen } from "./screen.ts";
import { widthOf } from "./text.ts";
import { Typewriter } from "./typewriter.ts";

export type Outlet = Pick<ProgramPort, "write" | "hint">;

export interface Question<Answer = unknown> {
  prompt: Prompt<Answer>;
  /** The first key is the answer. */
  anyKey?: boolean;
  /** Ends the wait with no line. What was half typed stays for the next question. */
  until?: Promise<unknown>;
}

interface Waiting extends Question {
  resolve(line: string | undefined): void;
  reject(reason: Error): void;
}

const SKIP: PromptHints = { choices: [{ label: "Skip", value: "" }], numeric: false };

export class LineReader {
  readonly screen = new Screen();
  private readonly editor = new LineEditor();
  private readonly decoder = new KeyDecoder();
  private typeahead: Key[] = [];
  private waiting: Waiting | undefined;
  private typewriter: Typewriter | undefined;
  private animated: unknown;
  private interruption: Error | undefined;
  private closedBy: Error | undefined;

  constructor(
    private readonly outlet: Outlet,
    public viewport: Viewport,
  ) {}

  read(question: Question): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      const interruption = this.closedBy ?? this.interruption;
      this.interruption = undefined;
      if (interruption) throw interruption;
      const waiting = { ...question, resolve, reject };
      this.draw(question.prompt);
      this.waiting = waiting;
      void question.until?.then(() => this.waiting === waiting && this.release()?.resolve(undefined));
      // One line a tick, so that a pasted page of them does not hold up the other players.
      if (this.typeahead.length > 0) setTimeout(() => this.consume());
    });
  }

  input(chunk: string): void {
    this.typeahead = this.typeahead.concat(this.decoder.decode(chunk));
    this.consume();
    if (this.typeahead.length > LIMITS.typeaheadKeys) this.typeahead.length = LIMITS.typeaheadKeys;
  }

  /** Makes the current read throw, or else the next one. */
  interrupt(reason: Error): void {
    if (this.waiting) this.release()?.reject(reason);
    else this.interruption = reason;
  }

  cancelInterrupt(): void {
    this.interruption = undefined;
  }

  /** Makes every read throw from now on. */
  close(reason: Error): void {
    this.closedBy = reason;
    this.release()?.reject(reason);
  }

  /** Throws if closed. For code that has waited on something other than a read. */
  checkOpen(): void {
    if (this.closedBy) throw this.closedBy;
  }

  dropTypeahead(): void {
    this.typeahead = [];
    this.editor.take();
  }

  resize(viewport: Viewport): void {
    // A phone's buttons come and go with each prompt, which must not cut an animation short.
    const undisturbed =
      this.typewriter && viewport.cols === this.viewport.cols && viewport.rows !== this.viewport.rows;
    this.viewport = viewport;
    if (!undisturbed) this.redraw();
  }

  /** Also finishes an animation. */
  redraw(): void {
    this.stopTyping();
    this.outlet.write(this.frame(false));
    if (this.waiting) this.hint(this.waiting.prompt);
  }

  /** The whole screen as it stands, with the half-typed line. */
  frame(watcher: boolean): string {
    const prompt = this.waiting?.prompt;
    const row = prompt && this.rowFor(prompt);
    const text = this.screen.whole(this.display(watcher), row?.above ?? []).replace(TYPEWRITER_MARK, "");
    if (!row) return text;
    return text + (watcher && prompt.secret ? row.lead : drawInputRow(row, this.editor));
  }

  private draw(prompt: Prompt<unknown>): void {
    const row = this.rowFor(prompt);
    const text = this.screen.update(this.display(false), row.above);
    const [still = "", typed] = text.split(TYPEWRITER_MARK);
    const calm = this.viewport.reader || this.viewport.reducedMotion;
    if (typed === undefined || calm || this.animated === this.screen.content) {
      this.outlet.write(still + (typed ?? "") + drawInputRow(row, this.editor));
      return this.hint(prompt);
    }
    this.animated = this.screen.content;
    this.outlet.write(still);
    this.outlet.hint(SKIP);
    this.typewriter = new Typewriter(
      typed,
      (stroke) => this.outlet.write(stroke),
      () => this.redraw(),
    );
  }

  private stopTyping(): void {
    this.typewriter?.stop();
    this.typewriter = undefined;
  }

  private consume(): void {
    const { waiting, editor } = this;
    if (!waiting || this.typeahead.length === 0) return;
    if (this.typewriter) {
      this.redraw();
      // These keys only finish the animation, so that nothing is answered unseen. A button on the
      // page erases the line before it presses Enter.
      if (this.typeahead[0] === "<erase-line>") this.typeahead.shift();
      if (this.typeahead[0] === "<enter>" || this.typeahead[0] === " ") this.typeahead.shift();
    }
    const end = this.typeahead.findIndex((key) => key === "<enter>" || key === "<quit>");
    const keys = this.typeahead.splice(0, end === -1 ? this.typeahead.length : end + 1);
    const before = editor.line;
    for (const key of keys) editor.press(key);
    if (!waiting.anyKey) this.echo(waiting.prompt, before, end === -1 ? keys : keys.slice(0, -1));
    if (end === -1 && !(waiting.anyKey && keys.length > 0)) return;
    const line = editor.take();
    const { prompt } = waiting;
    if (!prompt.secret) editor.remember(line);
    this.screen.answered(leadOf(prompt.label) + (prompt.secret ? "" : line));
    this.release()?.resolve(keys.at(-1) === "<quit>" ? "quit" : line);
  }

  private echo(prompt: Prompt<unknown>, before: string, keys: Key[]): void {
    if (keys.length === 0) return;
    const row = this.rowFor(prompt);
    const { line, cursorAtEnd } = this.editor;
    const appended = cursorAtEnd && keys.every(isPrintable) && widthOf(line) <= row.room;
    const text = appended ? line.slice(before.length) : drawInputRow(row, this.editor);
    if (text) this.outlet.write(text);
  }

  private release(): Waiting | undefined {
    const { waiting } = this;
    this.waiting = undefined;
    this.stopTyping();
    return waiting;
  }

  private rowFor({ label }: Prompt<unknown>): InputRow {
    return inputRowFor(label, this.viewport.cols);
  }

  private hint({ choices = [], numeric = false, copy }: Prompt<unknown>): void {
    this.outlet.hint({ choices, numeric, copy });
  }

  private display(watcher: boolean): Display {
    return { ...this.viewport, reader: this.viewport.reader && !watcher, watcher };
  }
}
