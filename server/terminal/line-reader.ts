// Reads one line at a time. A lone key is echoed at once; all other work waits for this terminal's turn,
// so a burst of keys or resizes is drawn once and holds up nobody else.
import type { Click } from "../protocol.ts";
import type { Viewport } from "../runtime/program.ts";
import { schedule } from "../runtime/scheduler.ts";
import { unmarked } from "./clickable.ts";
import { EchoMarks } from "./echo-marks.ts";
import type { AnyPrompt, Reply } from "./key-prompts.ts";
import { isPrintable } from "./keys.ts";
import { LineEditor } from "./line-editor.ts";
import { Painter } from "./painter.ts";
import type { Screen } from "./screen.ts";
import { type Outlet, TerminalOutput } from "./terminal-output.ts";
import { endsLine, Typeahead } from "./typeahead.ts";

export interface Question {
  screen: Screen;
  prompt: AnyPrompt;
  /** The first key answers with an empty line, unless it begins a whole line that `unless` accepts. */
  anyKey?: { unless(line: string): boolean };
}

/** A whole line, which is about a millisecond of editing at the worst. */
const KEYS_A_TURN = 256;
/** Keys that follow each other faster than this are no typing, but a burst. */
const BURST_MS = 4;

export class LineReader {
  private readonly editor = new LineEditor();
  private readonly typeahead = new Typeahead();
  private readonly marks = new EchoMarks(this.editor, this.typeahead);
  private readonly painter: Painter;
  private readonly output: TerminalOutput;
  private waiting: (Question & { answer(reply: Reply): void }) | undefined;
  /** Whether the last question was cancelled. */
  private unanswered = false;
  private due: "update" | "repaint" | undefined;
  private clicked: Click | undefined;
  private keyAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly outlet: Outlet,
    viewport: Viewport,
  ) {
    this.painter = new Painter(this.editor, viewport);
    this.output = new TerminalOutput(outlet, this.painter, this.marks, () => this.schedule("repaint"));
  }

  get viewport(): Viewport {
    return this.painter.viewport;
  }

  /** Rejects with the signal's reason if that is aborted. What was half typed stays for the next question. */
  read(question: Question, signal: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.painter.screen = question.screen;
      this.marks.anyKey = question.anyKey !== undefined;
      this.painter.clicks.asking(question.screen, question.prompt, this.marks.anyKey);
      this.output.update(question.prompt);
      const end = (unanswered: boolean): void => {
        signal.removeEventListener("abort", cancel);
        this.waiting = undefined;
        this.unanswered = unanswered;
        this.output.stopTyping();
      };
      const cancel = (): void => {
        end(true);
        reject(signal.reason);
      };
      const answer = (reply: Reply): void => {
        this.painter.clicks.expire();
        end(false);
        resolve(reply);
      };
      signal.addEventListener("abort", cancel);
      this.waiting = { ...question, answer };
      if (this.due === "update") this.due = undefined;
      if (this.typeahead.length > 0 || this.clicked) schedule(this.work);
    });
  }

  input(chunk: string): void {
    const now = performance.now();
    const calm = now - this.keyAt > BURST_MS && !this.due;
    this.keyAt = now;
    this.typeahead.add(chunk);
    if (calm && this.typeahead.length === 1 && !endsLine(this.typeahead.first)) this.work();
    else schedule(this.work);
  }

  click(click: Click): void {
    if (click.question !== this.painter.clicks.question) return;
    this.clicked ??= click;
    schedule(this.work);
  }

  setTitle(text: string, until: AbortSignal): void {
    this.output.setTitle(text, until, this.waiting?.prompt);
  }

  /** Drops every key that no prompt has taken, and the half-typed line. */
  dropTyping(): void {
    this.typeahead.clear();
    this.editor.take();
    if (!this.waiting) this.painter.clicks.expire();
    if (this.unanswered && !this.waiting) this.outlet.withdraw();
    this.unanswered = false;
  }

  isAskingOn(screen: Screen): boolean {
    return this.waiting?.screen === screen;
  }

  /** Shows what has changed on a screen at once, if a question waits on it. */
  refresh(screen: Screen): void {
    if (this.isAskingOn(screen)) this.schedule(this.due ?? "update");
  }

  resize(viewport: Viewport): void {
    const { cols, rows } = this.viewport;
    this.painter.viewport = viewport;
    // A phone's buttons come and go with each prompt, which must not cut an animation short.
    if (!this.output.animating || viewport.cols !== cols || viewport.rows === rows) this.schedule("repaint");
  }

  /** Draws the whole screen again now, or another one on which nothing is asked. */
  redraw(screen = this.painter.screen): void {
    this.due = undefined;
    this.painter.screen = screen;
    this.output.repaint(this.waiting?.prompt);
  }

  /** The whole screen as a watcher may see it. */
  frame(): string {
    return unmarked(this.painter.frame(this.waiting?.prompt));
  }

  private schedule(drawing: "update" | "repaint"): void {
    this.due = drawing;
    schedule(this.work);
  }

  /** It calls the game's view, which may throw. */
  private readonly work = (): void => {
    try {
      if (this.due === "repaint") this.redraw();
      else if (this.due && this.waiting) this.output.update(this.waiting.prompt);
      this.due = undefined;
      this.takeClick();
      this.takeKeys();
    } catch (error) {
      this.outlet.fail(error);
    }
  };

  /** A click is typed, as a button on the page types its line. Between two ticks it waits for the next. */
  private takeClick(): void {
    const { clicked, waiting, painter } = this;
    if (!clicked || !waiting) return;
    this.clicked = undefined;
    if (clicked.question !== painter.clicks.question || this.typeahead.length > 0) return;
    const anywhere = this.output.animating || waiting.anyKey !== undefined;
    if (anywhere ? clicked.answer !== "" : !painter.offers(waiting.prompt, clicked.answer)) return;
    this.editor.take();
    this.typeahead.add(`\x15${clicked.answer}\r`);
  }

  private takeKeys(): void {
    const { waiting, typeahead, editor } = this;
    if (!waiting || typeahead.length === 0) return;
    if (this.output.animating) {
      // Such a key only finishes the animation, so that nothing is answered unseen.
      this.redraw();
      typeahead.skipNudge();
      if (typeahead.length === 0) return;
    }
    if (waiting.prompt.takeKeys) waiting.screen.dropNews();
    const reply = waiting.prompt.takeKeys?.(typeahead, editor.line);
    if (reply) {
      editor.take();
      return waiting.answer(reply);
    }
    if (typeahead.length === 0) return;
    if (
      waiting.anyKey &&
      typeahead.first !== "<interrupt>" &&
      !waiting.anyKey.unless(typeahead.firstLine ?? "")
    ) {
      typeahead.skipNudge();
      this.painter.answered(waiting.prompt, "");
      return waiting.answer({ kind: "line", line: "" });
    }
    const keys = typeahead.take(KEYS_A_TURN);
    const ending = endsLine(keys.at(-1)) ? keys.pop() : undefined;
    const before = editor.line.length;
    for (const key of keys) editor.press(key);
    const appended = editor.cursorAtEnd && keys.every(isPrintable) ? editor.line.slice(before) : undefined;
    const echo = keys.length > 0 ? unmarked(this.painter.echo(waiting.prompt, appended)) : "";
    if (echo && echo === appended) this.outlet.write(echo);
    else if (echo)
      this.outlet.write(this.marks.before(ending ? undefined : waiting.prompt, this.viewport.cols) + echo);
    if (!ending) return typeahead.length > 0 ? schedule(this.work) : undefined;
    const line = editor.take();
    if (!waiting.prompt.secret) editor.remember(line);
    this.painter.answered(waiting.prompt, line);
    waiting.answer(ending === "<enter>" ? { kind: "line", line } : { kind: "interrupt" });
  }
}
