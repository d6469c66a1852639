// The targets of OSC 8 links. It stands in for xterm.js's own list, which grows with every link that is
// printed and slows every scroll.
import { HOSTED_LIMITS } from "../limits.ts";

/** What a link costs besides its text, so that tiny ones cannot be countless. */
const OVERHEAD = 64;

export class Links {
  private readonly targets = new Map<number, string>();
  private oldest = 1;
  private newest = 0;
  private kept = 0;

  registerLink({ id, uri }: { id?: string; uri: string }): number {
    const target = `${id ? `id=${id}` : ""};${uri}`;
    this.targets.set(++this.newest, target);
    this.kept += target.length + OVERHEAD;
    while (this.kept > HOSTED_LIMITS.keptLinks) {
      this.kept -= (this.targets.get(this.oldest)?.length ?? 0) + OVERHEAD;
      this.targets.delete(this.oldest++);
    }
    return this.newest;
  }

  /** xterm.js calls this to learn when a link has scrolled away. Here, age decides. */
  addLineToLink(): void {}

  /** What follows `OSC 8;` to open this link. */
  target(link: number): string | undefined {
    return this.targets.get(link);
  }
}
