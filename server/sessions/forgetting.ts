// A session's watch on its player, who may be forgotten at any time and from anywhere.
import { idOf } from "../runtime/tokens.ts";

export interface ForgottenPlayers {
  has(player: string): boolean;
  /** Returns the function that stops it. */
  watch(player: string, watcher: () => void): () => void;
}

export class ForgettingWatch {
  private unwatch: (() => void) | undefined;

  /** `players` is undefined on a site that stores nothing. */
  constructor(
    private readonly players: ForgottenPlayers | undefined,
    private readonly onForgotten: () => void,
  ) {}

  isForgotten(token: string): boolean {
    return this.players?.has(idOf(token)) ?? false;
  }

  /** In place of the player before. */
  follow(token: string): void {
    this.stop();
    this.unwatch = this.players?.watch(idOf(token), this.onForgotten);
  }

  stop(): void {
    this.unwatch?.();
  }
}
