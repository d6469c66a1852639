// Play by single keys and by ticks. Its time stands still while the player is away, has paused or reads the rules,
// unless the game has chosen another kind of pause.

import { LIMITS } from "../config/limits.ts";
import type { TimeOptions } from "../games/api/io.ts";
import { schedule } from "../runtime/scheduler.ts";
import type { Controls } from "../terminal/controls.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { type KeyListener, keysPrompt, type Pace, pausePrompt } from "../terminal/key-prompts.ts";
import type { ArcadeSession } from "./arcade-session.ts";
import { SharedPause } from "./matches/shared-pause.ts";

/** Fifty frames a second are as many as a page shows, and a loop that asks for no time must not spin. */
const SHORTEST_WAIT_MS = 20;

/** One call of `key` or `tick`. */
interface Wait extends TimeOptions {
  controls: Controls;
  /** Gives the time at which the wait is over. It is asked afresh after a pause. */
  deadline: (() => number) | undefined;
  onKey: KeyListener["onKey"];
}

export class KeyPlay {
  /** When the last tick was due, which is a little before it came. */
  private tickAt = Number.NEGATIVE_INFINITY;
  private letters = "";
  private shared: SharedPause | undefined;

  /** A round that was resumed is `unseen`: the player needs a look at it before its time runs. */
  constructor(
    private readonly dialogue: Dialogue,
    private readonly session: ArcadeSession,
    private unseen: boolean,
  ) {}

  async key(
    controls: Controls,
    ms: number | undefined,
    { pause }: TimeOptions = {},
  ): Promise<string | undefined> {
    let pressed: string | undefined;
    const deadline = ms === undefined ? undefined : () => this.now + waitOf(ms);
    const onKey = (name: string): boolean => {
      pressed = name;
      return true;
    };
    await this.wait({ controls, deadline, onKey, pause });
    return pressed;
  }

  async tick(controls: Controls, ms: number, { pause }: TimeOptions = {}): Promise<string[]> {
    const pressed: string[] = [];
    const deadline = (): number => {
      const steady = this.tickAt + waitOf(ms);
      // Ticks that were missed are not made up for: nobody could steer through a burst of them.
      this.tickAt = steady > this.now ? steady : this.now + waitOf(ms);
      return this.tickAt;
    };
    const onKey = (name: string): boolean => {
      if (pressed.length < LIMITS.typeaheadKeys) pressed.push(name);
      return false;
    };
    await this.wait({ controls, deadline, onKey, pause });
    return pressed;
  }

  /** Waits until `onKey` returns true, or the deadline comes. */
  private async wait(wait: Wait): Promise<void> {
    const { controls, deadline, onKey, pause } = wait;
    const pausesByItself = deadline !== undefined && pause !== "none";
    const shared = this.share(typeof pause === "object" ? pause.invite : undefined);
    let paused = pausesByItself && this.unseen;
    this.unseen = false;
    for (;;) {
      if (paused || (pausesByItself && !this.session.attached)) {
        const asked = this.dialogue.ask(pausePrompt(controls));
        const name = await (shared?.during(asked) ?? asked);
        paused = false;
        if (name && !shared?.isHeld && onKey(name)) return;
      } else {
        const end = await this.listen(
          wait,
          pause === "none" ? "unstoppable" : shared?.isHeld ? "held" : "running",
        );
        if (end === "over") return;
        paused = end === "paused";
      }
      this.tickAt = Number.NEGATIVE_INFINITY;
    }
  }

  /** Joins the pause of the shared round with that invitation, and leaves any other. */
  private share(invite: string | undefined): SharedPause | undefined {
    if (invite === this.shared?.invite) return this.shared;
    this.shared?.scope.close();
    this.shared = invite === undefined ? undefined : new SharedPause(this.dialogue.scope.child(), invite);
    return this.shared;
  }

  /** The end is `changed` when another player has paused or gone on. */
  private async listen(
    { controls, deadline, onKey }: Wait,
    pace: Pace,
  ): Promise<"over" | "paused" | "changed"> {
    const scope = this.dialogue.scope.child();
    let result: "over" | "paused" | "changed" = "over";
    const endAs = (end: typeof result): void => {
      if (pace === "unstoppable" || scope.closed) return;
      result = end;
      scope.close();
    };
    const onPause = (): void => endAs("paused");
    if (this.shared) this.shared.onChange = () => endAs("changed");
    if (deadline) {
      // Many players' ticks may fall due at once, so each waits for its turn.
      if (pace !== "held") scope.after(deadline() - this.now, () => schedule(() => scope.close()));
      this.session.watchAttachment(scope, onPause);
    }
    const listener = { onKey: pace === "held" ? () => false : onKey, onPause, letters: this.letters };
    const ended = new Promise<void>((resolve) => scope.onClose(resolve));
    const name = await this.dialogue
      .askUntil(keysPrompt(controls, listener, pace), ended)
      .finally(() => scope.close());
    this.letters = listener.letters;
    return name ? "over" : result;
  }

  private get now(): number {
    return this.session.services.clock.now();
  }
}

function waitOf(ms: number): number {
  // Node's timers take no more.
  if (!(ms < 2 ** 31)) throw new Error(`${ms} is not a time in milliseconds that can be waited for`);
  return Math.max(SHORTEST_WAIT_MS, ms);
}
