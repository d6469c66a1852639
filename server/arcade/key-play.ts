// Play by single keys and by ticks. Its time stands still while the player is away, has paused or reads the rules.

import { LIMITS } from "../config/limits.ts";
import { schedule } from "../runtime/scheduler.ts";
import type { Controls } from "../terminal/controls.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { type KeyListener, keysPrompt, pausePrompt } from "../terminal/key-prompts.ts";
import type { ArcadeSession } from "./arcade-session.ts";

/** Fifty frames a second are as many as a page shows, and a loop that asks for no time must not spin. */
const SHORTEST_WAIT_MS = 20;

export class KeyPlay {
  /** When the last tick was due, which is a little before it came. */
  private tickAt = Number.NEGATIVE_INFINITY;
  private letters = "";

  /** A round that was resumed is `unseen`: the player needs a look at it before its time runs. */
  constructor(
    private readonly dialogue: Dialogue,
    private readonly session: ArcadeSession,
    private unseen: boolean,
  ) {}

  async key(controls: Controls, ms: number | undefined): Promise<string | undefined> {
    let pressed: string | undefined;
    const deadline = ms === undefined ? undefined : () => this.now + waitOf(ms);
    await this.wait(controls, deadline, (name) => {
      pressed = name;
      return true;
    });
    return pressed;
  }

  async tick(controls: Controls, ms: number): Promise<string[]> {
    const pressed: string[] = [];
    const deadline = (): number => {
      const steady = this.tickAt + waitOf(ms);
      // Ticks that were missed are not made up for: nobody could steer through a burst of them.
      this.tickAt = steady > this.now ? steady : this.now + waitOf(ms);
      return this.tickAt;
    };
    await this.wait(controls, deadline, (name) => {
      if (pressed.length < LIMITS.typeaheadKeys) pressed.push(name);
      return false;
    });
    return pressed;
  }

  /** Waits until `onKey` returns true, or the deadline comes. After a pause the deadline is set afresh. */
  private async wait(
    controls: Controls,
    deadline: (() => number) | undefined,
    onKey: KeyListener["onKey"],
  ): Promise<void> {
    let paused = deadline !== undefined && (this.unseen || !this.session.attached);
    this.unseen = false;
    for (; ; paused = true) {
      if (paused) {
        const name = await this.dialogue.ask(pausePrompt(controls));
        this.tickAt = Number.NEGATIVE_INFINITY;
        if (name && onKey(name)) return;
        if (deadline && !this.session.attached) continue;
      }
      if ((await this.listen(controls, deadline?.(), onKey)) === "over") return;
    }
  }

  private async listen(
    controls: Controls,
    deadline: number | undefined,
    onKey: KeyListener["onKey"],
  ): Promise<"over" | "paused"> {
    const scope = this.dialogue.scope.child();
    let result: "over" | "paused" = "over";
    const onPause = (): void => {
      result = "paused";
      scope.close();
    };
    if (deadline !== undefined) {
      // Many players' ticks may fall due at once, so each waits for its turn.
      scope.after(deadline - this.now, () => schedule(() => scope.close()));
      this.session.watchAttachment(scope, onPause);
    }
    const listener = { onKey, onPause, letters: this.letters };
    const ended = new Promise<void>((resolve) => scope.onClose(resolve));
    const name = await this.dialogue
      .askUntil(keysPrompt(controls, listener), ended)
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
