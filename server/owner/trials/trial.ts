// One run of a program that no visitor sees.
import { messageOf, OperatorError } from "../../config/operator-error.ts";
import type { Launch, LaunchRequest, StartedRun } from "../../hosted/launch.ts";
import type { CastEvent, Seeds } from "../../hosted/runs/cast.ts";
import { type Crash, CrashWatch } from "../../hosted/runs/crash.ts";
import { RUN_LIMITS } from "../../hosted/runs/limits.ts";
import { giveSeeds } from "../../hosted/runs/seeds.ts";
import type { Size } from "../../protocol.ts";
import { type Clock, sleep } from "../../runtime/clock.ts";
import type { Launcher, Program, SessionInfo } from "../../runtime/program.ts";
import { newToken } from "../../runtime/tokens.ts";

export type Pause =
  | { state: "waiting" }
  | { state: "busy"; silent: boolean }
  | { state: "ended"; code: number; crash: Crash | undefined };

export interface TrialOptions {
  /** This is used if the program's terminal follows the window. */
  size: Size;
  seeds: Seeds;
  signal: AbortSignal | undefined;
}

const LOOK_MS = 15;
/** A game may go on drawing while it waits for a key. It counts as waiting once it has been seen to wait this often. */
const LOOKS_WHILE_DRAWING = 30;

export class Trial {
  readonly session: SessionInfo;
  /** The output and the changes of size. Output is kept up to twice the limit of a recording. */
  readonly events: CastEvent[] = [];
  /** It has not been started yet when the constructor returns. */
  readonly program: Program;
  private run: StartedRun | undefined;
  private ended: Pause | undefined;
  private failure: string | undefined;
  private printed = 0;
  private activeAt = 0;

  /** `linked` has the paths outside the folder's copy that the run may read. */
  constructor(
    launch: Launcher,
    private readonly options: TrialOptions,
    private readonly linked: string[],
    private readonly clock: Clock,
  ) {
    this.session = {
      player: newToken(),
      earlierSession: undefined,
      place: {},
      viewport: { ...options.size, reader: false, reducedMotion: false },
      address: "",
      siteUrl: "",
    };
    const fail = (error: unknown): void => void (this.failure ??= messageOf(error));
    const ignore = (): void => {};
    this.program = launch(this.session, {
      token: newToken(),
      write: ignore,
      hint: ignore,
      withdraw: ignore,
      moveTo: ignore,
      open: ignore,
      notify: ignore,
      becomePlayer: ignore,
      exit: ignore,
      end: (reason) => fail(reason ?? "it was ended."),
      fail,
    });
  }

  /** Does for this run what a plugin's `prepare` does. */
  prepare(launch: Launch, { events }: LaunchRequest): void {
    giveSeeds(launch, this.options.seeds);
    // python/_termcade/sheets.py acts on this.
    launch.env.TERMCADE_TRIAL = "1";
    launch.reaches.push(...this.linked.map((path) => ({ path, writable: false })));
    const watch = new CrashWatch();
    events.on("started", (run) => {
      this.run = run;
    });
    events.on("output", (text) => {
      watch.printed(text);
      this.activeAt = this.clock.now();
      this.printed += text.length;
      if (this.printed <= 2 * RUN_LIMITS.recordingBytes) this.events.push([0, "o", text]);
    });
    events.on("resize", ({ cols, rows }) => this.events.push([0, "r", `${cols}x${rows}`]));
    events.on("ended", (ending) => {
      this.ended = { state: "ended", code: ending.code, crash: watch.crashOf(ending, launch.folder) };
    });
  }

  /** Waits until the program asks or ends, or for one of these times. Rejects with an `OperatorError` if it cannot run. */
  async pause({ busyMs, silentMs }: { busyMs: number; silentMs: number }): Promise<Pause> {
    const { clock } = this;
    let began: number | undefined;
    let [looks, printedAtLook] = [0, -1];
    for (; ; await sleep(clock, LOOK_MS)) {
      this.options.signal?.throwIfAborted();
      if (this.failure) throw new OperatorError(this.failure);
      if (this.ended) return this.ended;
      // The wait for a seat is not the program's fault.
      if (!this.run) continue;
      began ??= clock.now();
      const { waiting: waits, reading } = this.run.reader;
      if (waits && (printedAtLook === this.printed || ++looks > LOOKS_WHILE_DRAWING))
        return { state: "waiting" };
      printedAtLook = waits ? this.printed : -1;
      const silent = clock.now() - Math.max(began, this.activeAt) > silentMs;
      if (!silent && clock.now() - began <= busyMs) continue;
      // A game may look for keys without ever resting.
      return reading.unit === "key" ? { state: "waiting" } : { state: "busy", silent };
    }
  }
}
