// Keeps keys that were meant for one question from answering the next: the second of a double Enter, and
// the rest of a line whose question was withdrawn.
import type { PromptHints } from "../server/protocol.ts";
import type { PageSocket } from "./socket.ts";
import { REPEAT_MS, TapShield } from "./tap-shield.ts";

/** After a pause this long, the visitor has seen that the question is gone. */
const PAUSE_MS = 1000;
/** The text field erases a game's line before it sends its own. */
const BARE_ENTER = /^\x15?\r$/;
/** Enter, Ctrl-C, Ctrl-D or Ctrl-U. */
const ENDS_LINE = /[\r\x03\x04\x15]$/;
/** The terminal's own replies to a program's queries, which nobody typed. */
const REPORT = /^\x1b(?:\[[?>]?[\d;]*(?:\$y|[IORcnt])$|[P\]].)/;
/** A prompt whose only button is one of these comes before a round, so Enter there wipes no result. */
const BEGINS = /^(?:Start|Play as .*|Skip)$/;

export class StrayKeys {
  private readonly taps: TapShield;
  private midLine = false;
  private lastEnter = { at: -Infinity, endedText: false };
  /** Enters that look like repeats. They were type-ahead after all if more keys follow at once. */
  private held = "";
  private enterBegins = false;
  private exited = false;
  /** While a game reads single keys, none of which is stray: when the last was sent. */
  private live: { keyAt: number } | undefined;
  /** Until then, the player may still be steering in a round that has ended. */
  private steeringUntil = 0;
  /** Until then, typing belongs to a withdrawn question. */
  private dropUntil = 0;

  constructor(
    socket: PageSocket,
    private readonly send: (keys: string) => boolean,
    private readonly isFullScreen: () => boolean,
  ) {
    this.taps = new TapShield(socket);
    socket.on("prompt", (hints) => this.prompted(hints));
    socket.on("exit", () => this.setExited(true));
    socket.on("started", () => this.setExited(false));
    socket.on("connect", () => this.setExited(false));
    socket.on("withdrawn", () => {
      if (this.live) this.steeringUntil = this.live.keyAt + PAUSE_MS;
      else if (this.midLine) this.dropUntil = performance.now() + PAUSE_MS;
      this.held = "";
    });
    // A phone's line stays in the text field until it is sent.
    addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.isRestOfLine(target.value !== "");
    });
  }

  /** False if the keys could not be sent. Those that are dropped on purpose count as sent. */
  type(keys: string): boolean {
    if (REPORT.test(keys)) return this.send(keys);
    const { midLine } = this;
    const tapped = this.taps.shieldTap();
    const now = performance.now();
    if (this.live) {
      this.live.keyAt = now;
      return this.send(keys);
    }
    if ((this.isRestOfLine(!ENDS_LINE.test(keys)) || now < this.steeringUntil) && !tapped && keys !== "\x03")
      return true;
    const soon = now - this.lastEnter.at < REPEAT_MS;
    const bare = !midLine && BARE_ENTER.test(keys);
    if (bare && soon && !tapped && this.mayWipeResult()) {
      if (!this.exited) this.held += keys;
      return true;
    }
    const typedAhead = soon && !tapped && keys !== "\x03" ? this.held : "";
    this.held = "";
    if (!this.send(typedAhead + keys)) return false;
    if (keys.endsWith("\r")) {
      this.lastEnter = { at: now, endedText: !bare };
      this.enterBegins = false;
    }
    return true;
  }

  /** A click on the screen takes the place of whatever was being typed. */
  clicked(): void {
    this.midLine = false;
    this.held = "";
  }

  /** Enter after Enter alone is paging, or a held key. */
  private mayWipeResult(): boolean {
    return this.exited || (this.lastEnter.endedText && !this.enterBegins && !this.isFullScreen());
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
    this.live = live ? (this.live ?? { keyAt: -Infinity }) : undefined;
    if (live) this.held = "";
    this.enterBegins = choices.length === 1 && BEGINS.test(choices[0]?.label ?? "");
    if (!this.enterBegins || !this.held) return;
    this.send("\r");
    this.held = "";
    this.enterBegins = false;
  }

  private setExited(exited: boolean): void {
    this.exited = exited;
    this.live = undefined;
    this.held = "";
  }
}
