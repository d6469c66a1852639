// Reads one line at a time. A lone key is echoed at once; all other work waits for this terminal's turn,
// so a burst of keys or resizes is drawn once and holds up nobody else.
import type { Click } from "../protocol.ts";
import type { Viewport } from "../runtime/program.ts";
import { schedule } from "../runtime/scheduler.ts";
import { withoutClickCodes } from "./clickable.ts";
import { endsLine, isPrintable, Typeahead } from "./keys.ts";
import { LineEditor } from "./line-editor.ts";
import { type AnyPrompt, type Reply, tidy } from "./prompts.ts";
import { Renderer } from "./renderer.ts";
import type { Screen } from "./screen.ts";
import { type Outlet, TerminalOutput } from "./terminal-output.ts";

export interface Question {
  screen: Screen;
  prompt: AnyPrompt;
}

/** One turn edits up to a whole line, which takes about a millisecond at the worst. */
const KEYS_A_TURN = 256;
/** Keys that follow each other faster than this are no typing, but a burst. */
const BURST_MS = 4;

export class LineReader {
  private readonly editor = new LineEditor();
  private readonly typeahead = new Typeahead();
  private readonly renderer: Renderer;
  private readonly output: TerminalOutput;
  private waiting: (Question & { answer(reply: Reply): void }) | undefined;
  /** This is true if the last question was cancelled. */
  private unanswered = false;
  private due: "update" | "repaint" | undefined;
  private clicked: Click | undefined;
  /** This key answered "press any key". It may turn out to be the first letter of `quit` or `help`. */
  private spentKey = "";
  private keyAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly outlet: Outlet,
    viewport: Viewport,
  ) {
    this.renderer = new Renderer(this.editor, viewport);
    this.output = new TerminalOutput(outlet, this.renderer, this.echoFrom, () => this.schedule("repaint"));
  }

  get viewport(): Viewport {
    return this.renderer.viewport;
  }

  /** Rejects with the signal's reason if that is aborted. What was half typed stays for the next question. */
  read(question: Question, signal: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.renderer.screen = question.screen;
      this.renderer.clicks.asking(question.screen, question.prompt);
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
        this.renderer.clicks.expire();
        end(false);
        resolve(reply);
      };
      signal.addEventListener("abort", cancel);
      this.waiting = { screen: question.screen, prompt: question.prompt, answer };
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
    if (click.question !== this.renderer.clicks.question) return;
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
    if (!this.waiting) this.renderer.clicks.expire();
    if (this.unanswered && !this.waiting) this.outlet.withdraw();
    this.unanswered = false;
  }

  /** Leaves a line that was read for the next question, before any other that was typed ahead. */
  putBack(line: string): void {
    this.typeahead.putBack(line);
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
    this.renderer.viewport = viewport;
    // A phone's buttons come and go with each prompt, which must not cut an animation short.
    if (!this.output.animating || viewport.cols !== cols || viewport.rows === rows) this.schedule("repaint");
  }

  /** Draws the whole screen again now, or another one on which nothing is asked. */
  redraw(screen = this.renderer.screen): void {
    this.due = undefined;
    this.renderer.screen = screen;
    this.output.repaint(this.waiting?.prompt);
  }

  /** Draws the whole screen as a watcher may see it. */
  frame(): string {
    return withoutClickCodes(this.renderer.frame(this.waiting?.prompt));
  }

  private schedule(drawing: "update" | "repaint"): void {
    this.due = drawing;
    schedule(this.work);
  }

  private readonly echoFrom = (prompt: AnyPrompt): number | undefined => {
    const { editor } = this;
    if (prompt.secret || prompt.takeKeys || prompt.anyKey) return undefined;
    // Behind a line that was typed ahead, the next key is for another question.
    if (this.typeahead.firstLine !== undefined || !editor.cursorAtEnd) return undefined;
    return !editor.line || editor.fits(prompt.label, this.viewport.cols) ? editor.line.length : undefined;
  };

  private isCommandAhead(): boolean {
    const { first, firstLine = "" } = this.typeahead;
    return first === "<interrupt>" || isCommand(firstLine);
  }

  /** Does the drawing and the editing that are due. That calls the game's view, which may throw. */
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
    const { clicked, waiting, renderer } = this;
    if (!clicked || !waiting) return;
    this.clicked = undefined;
    if (clicked.question !== renderer.clicks.question || this.typeahead.length > 0) return;
    const anywhere = this.output.animating || waiting.prompt.anyKey;
    if (anywhere ? clicked.answer !== "" : !renderer.offers(waiting.prompt, clicked.answer)) return;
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
    if (waiting.prompt.anyKey && !this.isCommandAhead()) {
      this.spentKey = typeahead.takeOne();
      this.renderer.answered(waiting.prompt, "");
      return waiting.answer({ kind: "line", line: "" });
    }
    const keys = typeahead.take(KEYS_A_TURN);
    const ending = endsLine(keys.at(-1)) ? keys.pop() : undefined;
    const before = editor.line.length;
    for (const key of keys) editor.press(key);
    const appended = editor.cursorAtEnd && keys.every(isPrintable) ? editor.line.slice(before) : undefined;
    const echo = keys.length > 0 ? withoutClickCodes(this.renderer.echo(waiting.prompt, appended)) : "";
    if (echo && echo === appended) this.outlet.write(echo);
    else if (echo) this.outlet.write(this.output.echoMark(ending ? undefined : waiting.prompt) + echo);
    if (!ending) return typeahead.length > 0 ? schedule(this.work) : undefined;
    const typed = editor.take();
    const line = isCommand(this.spentKey + typed) ? this.spentKey + typed : typed;
    this.spentKey = "";
    if (!waiting.prompt.secret) editor.remember(line);
    this.renderer.answered(waiting.prompt, line);
    waiting.answer(ending === "<enter>" ? { kind: "line", line } : { kind: "interrupt" });
  }
}

function isCommand(line: string): boolean {
  return /^(?:quit|help)$/i.test(tidy(line));
}
