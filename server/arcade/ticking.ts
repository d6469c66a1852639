// Keeps a clock on a game's screen going.
import type { View } from "../terminal/blocks.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import type { Visit } from "./visit.ts";

const SECOND_MS = 1000;

export class Ticking {
  private cancel: (() => void) | undefined;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly visit: Visit,
  ) {}

  /** Has the view that it returns drawn again at each whole second after `since`, until `stop`. */
  start(view: View, since: number): View {
    const { clock } = this.visit.services;
    // A screen reader would read the clock out every second.
    let reader = false;
    const wait = (): void => {
      const pastSecond = Math.max(0, clock.now() - since) % SECOND_MS;
      this.cancel = clock.after(SECOND_MS - pastSecond, () => {
        wait();
        if (this.visit.attached && !reader) this.dialogue.refresh();
      });
    };
    const { signal } = this.dialogue;
    signal.addEventListener("abort", this.stop);
    if (!signal.aborted) wait();
    return (display, complaint) => {
      if (!display.watcher) reader = display.reader;
      return view(display, complaint);
    };
  }

  readonly stop = (): void => {
    this.cancel?.();
  };
}
