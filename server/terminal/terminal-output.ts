// Decides what a game's terminal is sent and when: a screen at once or by typewriter, and the prompt's buttons.
import type { PromptHints } from "../protocol.ts";
import type { ProgramPort } from "../runtime/program.ts";
import type { EchoMarks } from "./echo-marks.ts";
import type { AnyPrompt } from "./key-prompts.ts";
import { TYPEWRITER_MARK } from "./layout.ts";
import type { Painter } from "./painter.ts";
import type { Content } from "./screen.ts";
import { Typewriter } from "./typewriter.ts";

export type Outlet = Pick<ProgramPort, "write" | "hint" | "withdraw" | "fail">;

const SKIP: PromptHints = { choices: [{ label: "Skip", value: "" }], numeric: false };

export class TerminalOutput {
  private typewriter: Typewriter | undefined;
  /** A screen is typed out only the first time that it is drawn. */
  private typedOut: Content | undefined;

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
    const text = painter.update(prompt);
    const mark = text.indexOf(TYPEWRITER_MARK);
    const calm = painter.viewport.reader || painter.viewport.reducedMotion || prompt.takeKeys !== undefined;
    if (mark === -1 || calm || this.typedOut === painter.screen.content) return this.send(text, prompt);
    this.typedOut = painter.screen.content;
    outlet.write(this.marks.before(undefined, painter.viewport.cols) + text.slice(0, mark));
    outlet.hint(SKIP);
    // The input row is left for the end, when everything is drawn again.
    const typed = text.slice(mark + 1, text.lastIndexOf("\n") + 1);
    this.typewriter = new Typewriter(typed, (stroke) => outlet.write(stroke), this.onTyped);
  }

  /** Also finishes an animation. */
  repaint(prompt: AnyPrompt | undefined): void {
    this.stopTyping();
    this.send(this.painter.repaint(prompt), prompt);
  }

  /** What was left untyped is missing from the terminal, so the next update draws everything. */
  stopTyping(): void {
    if (!this.typewriter) return;
    this.typewriter.stop();
    this.typewriter = undefined;
    this.painter.forget();
  }

  private send(text: string, prompt: AnyPrompt | undefined): void {
    const { cols } = this.painter.viewport;
    if (text) this.outlet.write(this.marks.before(prompt, cols) + text.replaceAll(TYPEWRITER_MARK, ""));
    if (prompt)
      this.outlet.hint({
        choices: prompt.choices ?? [],
        numeric: prompt.numeric ?? false,
        copy: prompt.copy,
        live: prompt.takeKeys ? true : undefined,
      });
  }
}
