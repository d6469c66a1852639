// A program whose bugs reach only its own session: no call to it throws or rejects.
import type { Program } from "../runtime/program.ts";

export class GuardedProgram {
  private program: Program | undefined;
  /** Programs that were launched earlier, and are still freeing what they held. */
  private stopping: Promise<unknown> | undefined;

  /** `onBug` gets a throw or a rejection. One while stopping goes to `onStopBug`, as there is no more to stop. */
  constructor(
    private readonly onBug: (error: unknown) => void,
    private readonly onStopBug: (error: unknown) => void,
  ) {}

  /** This is undefined before the first launch, and after one that threw. */
  get current(): Program | undefined {
    return this.program;
  }

  replace(launch: () => Program): void {
    if (this.program) this.stopping = this.stop();
    this.program = undefined;
    try {
      this.program = launch();
    } catch (error) {
      this.onBug(error);
    }
  }

  call(work: (program: Program) => unknown): void {
    try {
      const result = this.program && work(this.program);
      if (result instanceof Promise) result.catch(this.onBug);
    } catch (error) {
      this.onBug(error);
    }
  }

  async stop(): Promise<void> {
    const earlier = this.stopping;
    try {
      await this.program?.stop();
    } catch (error) {
      this.onStopBug(error);
    }
    await earlier;
  }
}
