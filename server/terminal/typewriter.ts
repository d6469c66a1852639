// Writes text a few letters at a time.

const TICK_MS = 30;
/** Three visible letters, with the spaces and colour codes before each. */
const STROKE = /(?:(?:\x1b\[[\d;]*m|\s)*[^\s\x1b]){1,3}/uy;

export class Typewriter {
  private readonly timer = setInterval(() => this.strike(), TICK_MS);

  constructor(
    private rest: string,
    private readonly write: (text: string) => void,
    private readonly done: () => void,
  ) {}

  stop(): void {
    clearInterval(this.timer);
  }

  private strike(): void {
    STROKE.lastIndex = 0;
    const stroke = STROKE.exec(this.rest)?.[0];
    if (stroke === undefined) return this.done();
    this.rest = this.rest.slice(stroke.length);
    this.write(stroke);
  }
}
