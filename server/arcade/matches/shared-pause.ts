// A pause that the players of a shared round take together: while one has paused, time stands still for all.
import { Presence } from "../../runtime/presence.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf } from "../../runtime/tokens.ts";
import { MATCH_LIMITS } from "./limits.ts";

export class SharedPause {
  /** This is called when `isHeld` changes. */
  onChange = (): void => {};
  /** This is true while another tab has paused. */
  isHeld = false;
  private paused = false;
  private readonly presence: Presence<boolean>;

  /** This tab stops holding the others up when `scope` closes, or when its server falls silent. */
  constructor(
    readonly scope: Scope,
    readonly invite: string,
  ) {
    this.presence = new Presence(scope, `pause:${idOf(invite)}`, {
      own: () => this.paused,
      listen: { silenceMs: MATCH_LIMITS.silenceMs, onReport: () => this.hear() },
    });
    scope.every(MATCH_LIMITS.heartbeatMs, () => this.presence.announce());
    this.presence.greet();
  }

  /** Holds the others up until `pause` is over. */
  async during<Result>(pause: Promise<Result>): Promise<Result> {
    this.set(true);
    return pause.finally(() => this.set(false));
  }

  private set(paused: boolean): void {
    this.paused = paused;
    this.presence.announce();
  }

  private hear(): void {
    const isHeld = this.presence.others.includes(true);
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.onChange();
  }
}
