// Flow control: how much output the browser has been sent and has not yet drawn.
import { LIMITS } from "../config/limits.ts";
import type { Peer } from "../protocol.ts";

/** An acknowledgement is asked for once in so many characters, so an echo needs none. */
const ACK_EVERY = 32 * 1024;

export class FlowControl {
  paused = false;
  private unacknowledged = 0;
  private unmarked = 0;

  /** With no peer, output counts as never drawn: a program that nobody sees comes to a halt. */
  constructor(
    readonly peer: Peer | undefined,
    private readonly onChange: () => void,
  ) {}

  send(text: string): void {
    this.unmarked += text.length;
    const marked = this.unmarked;
    if (marked < ACK_EVERY) this.peer?.emit("output", text);
    else {
      this.unmarked = 0;
      this.peer?.emit("output", text, () => this.adjust(-marked));
    }
    this.adjust(text.length);
  }

  private adjust(change: number): void {
    this.unacknowledged += change;
    const paused = this.unacknowledged > LIMITS.unacknowledgedOutput / (this.paused ? 2 : 1);
    if (paused === this.paused) return;
    this.paused = paused;
    this.onChange();
  }
}
