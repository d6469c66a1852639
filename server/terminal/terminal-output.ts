// Decides what a game's terminal is sent and when: a screen at once or by typewriter, and the prompt's buttons.
import type { PromptHints } from "../protocol.ts";
import type { ProgramPort } from "../runtime/program.ts";
import { unmarked } from "./clickable.ts";
import { unpainted } from "./colour.ts";
import type { EchoMarks } from "./echo-marks.ts";
import type { AnyPrompt } from "./key-prompts.ts";
import { TYPEWRITER_MARK } from "./layout.ts";
import type { Painter } from "./painter.ts";
import type { Content } from "./screen.ts";
import { shorten } from "./text.ts";
import { Typewriter } from "./typewriter.ts";

export type Outlet = Pick<ProgramPort, "write" | "hint" | "withdraw" | "fail">;

const SKIP: PromptHints = { choices: [{ label: "Skip", value: "" }], numeric: false };
const LONGEST_TITLE = 60;

export class TerminalOutput {
  private typewriter: Typewriter | undefined;
  /** A screen is typed out only the first time that it is drawn. */
  private typedOut: Content | undefined;
  private title: { text: string; until: AbortSignal } | undefined;

  constructor(
    private readonly outlet: Outlet,
    private readonly painter: Painter,
    private readonly marks: EchoMarks,
    /** Called when the typewriter has reached the end. */
    private readonly onTyped: () => void,
  ) {}

  get animating(): boolean {
    return this.typewriter !== undefined;
  }

  update(prompt: AnyPrompt): void {
    if (this.animating) return this.repaint(prompt);
    const { painter, outlet } = this;
    const text = unmarked(painter.update(prompt));
    const mark = text.indexOf(TYPEWRITER_MARK);
    const calm = painter.viewport.reader || painter.viewport.reducedMotion || prompt.takeKeys !== undefined;
    if (mark === -1 || calm || this.typedOut === painter.screen.content) return this.send(text, prompt);
    this.typedOut = painter.screen.content;
    const { cols, clicks } = painter.viewport;
    const skipByClick = clicks ? painter.clicks.offer(cols, "anywhere") : "";
    outlet.write(this.marks.before(undefined, cols) + text.slice(0, mark) + skipByClick);
    // The input row is left for the end, when everything is drawn again.
    const typed = text.slice(mark + 1, text.lastIndexOf("\n") + 1);
    this.typewriter = new Typewriter(typed, (stroke) => outlet.write(stroke), this.onTyped);
    this.hint(prompt);
  }

  /** Also finishes an animation. */
  repaint(prompt: AnyPrompt | undefined): void {
    this.stopTyping();
    this.send(unmarked(this.painter.repaint(prompt)), prompt);
  }

  /** `prompt` is the question that is being asked, if there is one. */
  setTitle(text: string, until: AbortSignal, prompt: AnyPrompt | undefined): void {
    const plain = shorten(unpainted(text), LONGEST_TITLE);
    this.title = plain ? { text: plain, until } : undefined;
    if (prompt) this.hint(prompt);
  }

  /** What was left untyped is missing from the terminal, so the next update draws everything. */
  stopTyping(): void {
    if (!this.typewriter) return;
    this.typewriter.stop();
    this.typewriter = undefined;
    this.painter.forget();
    // A click that was meant to skip the typing must not answer what it had hidden.
    this.painter.clicks.expire();
  }

  private send(text: string, prompt: AnyPrompt | undefined): void {
    const { cols } = this.painter.viewport;
    if (text) this.outlet.write(this.marks.before(prompt, cols) + text.replaceAll(TYPEWRITER_MARK, ""));
    if (prompt) this.hint(prompt);
  }

  private hint(prompt: AnyPrompt): void {
    const { choices = [], numeric = false, copy } = prompt;
    if (this.title?.until.aborted) this.title = undefined;
    const title = this.title?.text;
    const live = prompt.takeKeys ? true : undefined;
    this.outlet.hint(this.animating ? { ...SKIP, title } : { choices, numeric, copy, live, title });
  }
}
