// Decides what a game's terminal is sent and when: a screen at once or by typewriter, and the prompt's buttons.
import { ECHO_MARK, type PromptHints } from "../protocol.ts";
import type { ProgramPort } from "../runtime/program.ts";
import { withoutClickCodes } from "./clickable.ts";
import { unpainted } from "./colour.ts";
import { TYPEWRITER_START } from "./layout.ts";
import type { AnyPrompt } from "./prompts.ts";
import type { Renderer } from "./renderer.ts";
import type { Content } from "./screen.ts";
import { shorten } from "./text.ts";

export type Outlet = Pick<ProgramPort, "write" | "hint" | "withdraw" | "fail">;

const SKIP: PromptHints = { choices: [{ label: "Skip", value: "" }], numeric: false };
const LONGEST_TITLE = 60;
const STROKE_MS = 30;
/** The typewriter's stroke is three visible letters, with the spaces and colour codes before each. */
const STROKE = /(?:(?:\x1b\[[\d;]*m|\s)*[^\s\x1b]){1,3}/guy;

export class TerminalOutput {
  private typewriter: ReturnType<typeof setInterval> | undefined;
  /** A screen is typed out only the first time that it is drawn. */
  private typedOut: Content | undefined;
  private title: { text: string; until: AbortSignal } | undefined;
  private localEcho = false;

  constructor(
    private readonly outlet: Outlet,
    private readonly renderer: Renderer,
    /** Gives the length of the typed line, if the page may show further keys before their echo comes. */
    private readonly echoFrom: (prompt: AnyPrompt) => number | undefined,
    /** Is called when the typewriter has reached the end. */
    private readonly onTyped: () => void,
  ) {}

  get animating(): boolean {
    return this.typewriter !== undefined;
  }

  update(prompt: AnyPrompt): void {
    if (this.animating) return this.repaint(prompt);
    const { renderer, outlet } = this;
    const text = withoutClickCodes(renderer.update(prompt));
    const start = text.indexOf(TYPEWRITER_START);
    const calm = renderer.viewport.reader || renderer.viewport.reducedMotion || prompt.takeKeys !== undefined;
    if (start === -1 || calm || this.typedOut === renderer.screen.content) return this.send(text, prompt);
    this.typedOut = renderer.screen.content;
    const { cols, clicks } = renderer.viewport;
    const skipByClick = clicks ? renderer.clicks.offer(cols, "anywhere") : "";
    outlet.write(this.echoMark(undefined) + text.slice(0, start) + skipByClick);
    // The input row is left for the end, when everything is drawn again.
    const strokes = text.slice(start + 1, text.lastIndexOf("\n") + 1).matchAll(STROKE);
    this.typewriter = setInterval(() => {
      const stroke = strokes.next().value;
      if (stroke) outlet.write(stroke[0]);
      else this.onTyped();
    }, STROKE_MS);
    this.hint(prompt);
  }

  /** Draws everything again, which also finishes an animation. */
  repaint(prompt: AnyPrompt | undefined): void {
    this.stopTyping();
    this.send(withoutClickCodes(this.renderer.repaint(prompt)), prompt);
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
    clearInterval(this.typewriter);
    this.typewriter = undefined;
    this.renderer.forget();
    // A click that was meant to skip the typing must not answer what it had hidden.
    this.renderer.clicks.expire();
  }

  /** Gives the mark that turns the page's local echo on or off. It goes before output that draws the input row. */
  echoMark(prompt: AnyPrompt | undefined): string {
    const wasOn = this.localEcho;
    const length = prompt && this.echoFrom(prompt);
    this.localEcho = length !== undefined;
    if (this.localEcho) return `\x1b]${ECHO_MARK};game;${length}\x1b\\`;
    return wasOn ? `\x1b]${ECHO_MARK};off\x1b\\` : "";
  }

  private send(text: string, prompt: AnyPrompt | undefined): void {
    if (text) this.outlet.write(this.echoMark(prompt) + text.replaceAll(TYPEWRITER_START, ""));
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
