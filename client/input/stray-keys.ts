// Keeps keys that were meant for one question from answering the next: the second of a double Enter, and
// the rest of a line whose question was withdrawn.
import type { Terminal } from "@xterm/xterm";
import type { Click, PromptHints } from "../../server/protocol.ts";
import type { Session } from "../session/session.ts";
import { ChoiceShield, REPEAT_MS } from "./shield.ts";

/** After a pause this long, the visitor has seen that the question is gone. */
const PAUSE_MS = 1000;
/** The text field erases a game's line before it sends its own. */
const BARE_ENTER = /^\x15?\r$/;
/** Enter, Ctrl-C, Ctrl-D and Ctrl-U each end a line. */
const ENDS_LINE = /[\r\x03\x04\x15]$/;
/** These are the terminal's own replies to a program's queries, which nobody typed. */
const REPORT = /^\x1b(?:\[[?>]?[\d;]*(?:\$y|[IORcnt])$|[P\]].)/;
/** A prompt whose only button is one of these comes before a round, so Enter there wipes no result. */
const BEGINS = /^(?:Start|Play as .*|Skip)$/;

export class StrayKeys {
  private readonly taps: ChoiceShield;
  private midLine = false;
  private lastEnter = { at: -Infinity, endedText: false };
  /** These Enters look like repeats. They were type-ahead after all if more keys follow at once. */
  private held = "";
  private enterBegins = false;
  /** The last key of a game that reads single keys was sent at this time. No such key is stray. */
  private liveKeyAt = -Infinity;
  /** Until then, the player may still be steering in a round that has ended. */
  private steeringUntil = 0;
  /** Until then, typing belongs to a withdrawn question. */
  private dropUntil = 0;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
  ) {
    this.taps = new ChoiceShield(session, terminal);
    session.watch("prompt", (prompt) => this.prompted(prompt));
    for (const key of ["starts", "program", "link"] as const) session.watch(key, () => (this.held = ""));
    session.watch("withdrawals", () => {
      if (session.state.prompt.live) this.steeringUntil = this.liveKeyAt + PAUSE_MS;
      else if (this.midLine) this.dropUntil = performance.now() + PAUSE_MS;
      this.held = "";
    });
    // A phone's line stays in the text field until it is sent.
    addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.isRestOfLine(target.value !== "");
    });
  }

  /** Returns false if the keys could not be sent. Those that are dropped on purpose count as sent. */
  type(keys: string): boolean {
    const { link, program, prompt } = this.session.state;
    if (link !== "connected" || REPORT.test(keys)) return this.session.type(keys);
    const { midLine } = this;
    const tapped = this.taps.shieldTap();
    const now = performance.now();
    if (prompt.live) {
      this.liveKeyAt = now;
      return this.session.type(keys);
    }
    if ((this.isRestOfLine(!ENDS_LINE.test(keys)) || now < this.steeringUntil) && !tapped && keys !== "\x03")
      return true;
    const soon = now - this.lastEnter.at < REPEAT_MS;
    const bare = !midLine && BARE_ENTER.test(keys);
    if (bare && soon && !tapped && (program === "exited" || this.mayWipeResult())) {
      if (program !== "exited") this.held += keys;
      return true;
    }
    const typedAhead = soon && !tapped && keys !== "\x03" ? this.held : "";
    this.held = "";
    if (!this.session.type(typedAhead + keys)) return false;
    if (keys.endsWith("\r")) {
      this.lastEnter = { at: now, endedText: !bare };
      this.enterBegins = false;
    }
    return true;
  }

  /** A click on the screen takes the place of whatever was being typed. Returns false if it was not sent. */
  click(click: Click): boolean {
    this.midLine = false;
    this.held = "";
    return this.session.click(click);
  }

  /** An Enter that follows a bare Enter is no repeat: the visitor is paging, or holds the key down. */
  private mayWipeResult(): boolean {
    return this.lastEnter.endedText && !this.enterBegins && this.terminal.buffer.active.type === "normal";
  }

  /** Notes some typing, and says whether it goes on with a line whose question was withdrawn. */
  private isRestOfLine(lineGoesOn: boolean): boolean {
    const now = performance.now();
    const rest = now < this.dropUntil;
    this.midLine = lineGoesOn;
    this.dropUntil = rest && lineGoesOn ? now + PAUSE_MS : 0;
    return rest;
  }

  private prompted({ choices, live }: PromptHints): void {
    if (live) this.held = "";
    else this.liveKeyAt = -Infinity;
    this.enterBegins = choices.length === 1 && BEGINS.test(choices[0]?.label ?? "");
    if (!this.enterBegins || !this.held) return;
    this.session.type("\r");
    this.held = "";
    this.enterBegins = false;
  }
}
