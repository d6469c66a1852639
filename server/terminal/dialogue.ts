// A screen and the questions on it, at which `quit` and `help` always work.

import type { Viewport } from "../runtime/program.ts";
import { type Scope, unlessAborted } from "../runtime/scope.ts";
import type { Block } from "./blocks.ts";
import { blue, bold, yellow } from "./colour.ts";
import { flow } from "./layout.ts";
import type { LineReader } from "./line-reader.ts";
import { type AnyPrompt, Complaint, enter, type Prompt, tidy, yesNo } from "./prompts.ts";
import { Quit, unlessQuit } from "./quit.ts";
import { Screen } from "./screen.ts";

/** What the owner of a dialogue decides. */
export interface DialogueHost {
  /** Shows the rules, in a dialogue of their own. */
  help?: (dialogue: Dialogue) => Promise<void>;
  /** Gives the reason for which Ctrl-C should ask before it quits, if there is one. */
  quitWarning?(): string | undefined;
  /** Takes a line that was typed on a page that is read, in place of turning the page. */
  passOn?: (line: string) => void;
  /** Runs after each answer, before the asker gets it. */
  afterAnswer?(): Promise<unknown> | undefined;
}

/** This quit came from a single key, and so may have been a slip. */
class Interrupted extends Quit {}

/** The reason for which a wait is aborted when nothing is wrong. */
const OVER = Symbol("over");
/** The heading and the prompt take so many rows of a page that is read. */
const PAGE_MARGIN = 5;
const TURNS_PAGE = /^(?:|more|next|back|continue|enter|ok)$/i;

export class Dialogue {
  readonly screen = new Screen();
  /** The rules or a warning may stand in front of this screen. `quits` says whether the player chose to quit there. */
  private overlay: { quits: Promise<boolean>; closer: Scope } | undefined;
  /** The label of the last question, if it ended with no answer. */
  private unanswered: string | undefined;
  /** This is true if the last question takes a line that is typed on a page of the rules. */
  private fromHelp = false;
  /** This is true once a question has rejected because the dialogue is over. */
  private unwinding = false;
  private quitting = false;

  /** Every question rejects once `scope` has closed, with its reason. */
  constructor(
    private readonly reader: LineReader,
    readonly scope: Scope,
    private readonly host: DialogueHost = {},
  ) {}

  get signal(): AbortSignal {
    return this.scope.signal;
  }

  get viewport(): Viewport {
    return this.reader.viewport;
  }

  print(blocks: Block[]): void {
    this.screen.print(blocks, this.reader.isAskingOn(this.screen));
    this.refresh();
  }

  remark(text: string): void {
    this.screen.remarks = [...this.screen.remarks, text];
    this.refresh();
  }

  /** The tab's title says `text` for as long as this dialogue lasts. */
  setTitle(text: string): void {
    if (!this.scope.closed) this.reader.setTitle(text, this.signal);
  }

  /** Draws the view again, if a question is waiting. */
  refresh(): void {
    this.reader.refresh(this.screen);
  }

  /** What is being typed on an open help page is for that page, and stays. */
  dropTyping(): void {
    if (!this.scope.closed && (this.overlay?.closer.closed ?? true)) this.reader.dropTyping();
  }

  /** Closes the rules or the warning, and drops what was typed. It is called at the end of a round. */
  clearAway(): void {
    this.overlay?.closer.close(new Interrupted());
    this.dropTyping();
  }

  /** The next question is not shown, and throws as if the player had typed `quit`. */
  quitAtNextQuestion(): void {
    this.quitting = true;
  }

  ask<Answer>(prompt: Prompt<Answer>): Promise<Answer> {
    return this.converse(prompt, this.signal);
  }

  async askUntil<Answer>(prompt: Prompt<Answer>, until: Promise<unknown>): Promise<Answer | undefined> {
    const wait = this.scope.child();
    until.then(
      () => wait.close(OVER),
      (error: unknown) => wait.close(error),
    );
    try {
      return await this.converse(prompt, wait.signal);
    } catch (error) {
      if (error !== OVER) throw error;
      this.unanswered = prompt.label;
      return undefined;
    } finally {
      wait.close(OVER);
    }
  }

  async anyKey(label: string, button: string): Promise<void> {
    await this.converse({ ...enter(label, button), anyKey: true }, this.signal);
  }

  async read(heading: string, paragraphs: readonly string[]): Promise<void> {
    const pages = paginate(paragraphs, this.reader.viewport);
    for (const [index, page] of pages.entries()) {
      const position = pages.length > 1 ? ` (${index + 1}/${pages.length})` : "";
      this.screen.show(() => [bold(blue(heading)) + position, ...page]);
      const last = index === pages.length - 1;
      const prompt = last ? enter("Enter to go back", "Back") : enter("Enter for more", "More");
      const line = await this.ask({ ...prompt, parse: (_, typed) => typed });
      if (this.host.passOn && !TURNS_PAGE.test(line)) return this.host.passOn(line);
    }
  }

  async help(): Promise<void> {
    this.openHelp();
    await this.waitForOverlay(this.signal);
  }

  private async converse<Answer>(prompt: AnyPrompt<Answer>, signal: AbortSignal): Promise<Answer> {
    // A game that catches the abort and asks again would otherwise spin for ever.
    if (this.unwinding) return new Promise(() => {});
    this.unwinding = this.scope.closed;
    if (this.quitting) {
      this.quitting = false;
      throw new Quit();
    }
    // "It is not your turn" must not stay on screen once it is.
    if (this.unanswered !== undefined && this.unanswered !== prompt.label) {
      this.screen.complaint = undefined;
      this.screen.closeQuestion();
    }
    this.unanswered = undefined;
    this.fromHelp = prompt.fromHelp === true;
    for (;;) {
      if (this.overlay) await this.waitForOverlay(signal);
      signal.throwIfAborted();
      if (prompt.fresh) this.reader.dropTyping();
      const reply = await this.reader.read({ screen: this.screen, prompt }, signal);
      if (reply.kind === "interrupt") {
        this.interrupt();
        continue;
      }
      const typed = tidy(reply.line);
      const line = typed.toLowerCase();
      if (line === "quit") throw new Quit();
      if (line === "help" && this.openHelp()) continue;
      const answer = prompt.parse(line, typed);
      if (!(answer instanceof Complaint)) {
        this.screen.closeQuestion();
        await this.host.afterAnswer?.();
        this.signal.throwIfAborted();
        return answer;
      }
      this.screen.complaint = answer.text;
    }
  }

  /** Opens the rules if there are any, and says whether it did. Typing `quit` there only closes them. */
  private openHelp(): boolean {
    const { help } = this.host;
    if (help) this.open((dialogue) => unlessQuit(help(dialogue)).then(() => false));
    return help !== undefined;
  }

  private interrupt(): void {
    const warning = this.host.quitWarning?.();
    if (!warning) throw new Interrupted();
    this.open((dialogue) => {
      dialogue.screen.show(() => [yellow(warning)]);
      return dialogue.ask(yesNo("Quit?")).catch((error: unknown) => {
        if (!(error instanceof Quit)) throw error;
        return !(error instanceof Interrupted);
      });
    });
  }

  private open(run: (dialogue: Dialogue) => Promise<boolean>): void {
    const closer = this.scope.child();
    // The screen is drawn again afterwards, and a screen reader would speak all of it.
    if (this.viewport.reader) this.screen.keepLastParagraph();
    const passOn = this.fromHelp ? (line: string) => this.reader.putBack(line) : undefined;
    const quits = run(new Dialogue(this.reader, closer, { passOn })).finally(() => closer.close(OVER));
    this.overlay = { quits, closer };
  }

  private async waitForOverlay(signal: AbortSignal): Promise<void> {
    const quits = this.overlay && (await unlessAborted(signal, this.overlay.quits));
    this.overlay = undefined;
    if (quits) throw new Quit();
  }
}

/** Cuts paragraphs into screenfuls. */
function paginate(paragraphs: readonly string[], viewport: Viewport): Block[][] {
  const display = { ...viewport, watcher: false };
  const pages: Block[][] = [];
  for (const paragraph of paragraphs) {
    const page = pages.at(-1);
    const longer = [...(page ?? []), "", blue(paragraph)];
    if (page && flow(longer, display).length <= display.rows - PAGE_MARGIN) pages[pages.length - 1] = longer;
    else pages.push(["", blue(paragraph)]);
  }
  return pages;
}
