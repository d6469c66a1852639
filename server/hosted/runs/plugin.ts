// Follows each run of a program: it logs how the run ended, and has it counted and, with `record`, recorded.
import { constants } from "node:os";
import { RECORDED_NOTICE } from "../../protocol.ts";
import type { HostingParts, Launch, LaunchPlugin, LaunchRequest } from "../launch.ts";
import type { ProgramSpec } from "../spec.ts";
import { type Crash, CrashWatch } from "./crash.ts";
import { newRun, type OpenRecording, type RunIdentity } from "./history.ts";
import { Recorder } from "./recorder.ts";
import { giveSeeds, newSeeds } from "./seeds.ts";
import type { RecordingRow } from "./tables.ts";

const { SIGINT, SIGQUIT, SIGHUP, SIGTERM } = constants.signals;
/** These come from Ctrl-C and the like, or from a host that is stopping, and are no fault of the program. */
const TOLD_TO_STOP = [SIGINT, SIGQUIT, SIGHUP, SIGTERM].map((signal) => 128 + signal);

export function runsPlugin(spec: ProgramSpec, { history, log, clock }: HostingParts): LaunchPlugin {
  /** Returns the function that closes the recording. */
  function record(run: RunIdentity, launch: Launch, { events, port }: LaunchRequest): OpenRecording["close"] {
    port.notify(RECORDED_NOTICE);
    const seeds = giveSeeds(launch, newSeeds());
    let recording: OpenRecording | undefined;
    events.on("started", ({ hashSeed }, { cols, rows }) => {
      recording = history?.record(run);
      if (!recording) return;
      const header = {
        version: 2,
        width: cols,
        height: rows,
        timestamp: Math.floor(clock.now() / 1000),
        title: spec.title,
        env: { TERM: launch.env.TERM ?? null },
        termcade: { program: spec.id, ...seeds, ...(hashSeed && { hashSeed }) },
      } as const;
      const recorder = new Recorder(header, clock, recording);
      events.on("output", (text) => recorder.printed(text));
      events.on("input", (keys, echoed) => recorder.typed(keys, echoed));
      events.on("resize", (size) => recorder.resized(size));
      events.on("ended", ({ code }) => recorder.exited(code));
    });
    return (outcome) => recording?.close(outcome);
  }

  return {
    async prepare(launch, request) {
      const { events } = request;
      const run = history && newRun(spec.id, request.session.player);
      const close = run && spec.record ? record(run, launch, request) : undefined;
      const watch = new CrashWatch();
      let outcome: RecordingRow["outcome"] = "left";
      events.on("started", () => history?.started(spec.id));
      events.on("output", (text) => watch.printed(text));
      events.on("input", (keys, echoed) => watch.typed(keys, echoed));
      events.on("ended", (ending) => {
        const found = watch.crashOf(ending, launch.folder);
        const stopped = TOLD_TO_STOP.includes(ending.code) || found?.name === "KeyboardInterrupt";
        const crash = stopped && !ending.excess ? undefined : found;
        log.info(
          { code: ending.code, program: spec.id, ...(crash && forLog(crash, watch)) },
          "A program exited",
        );
        if (crash && run) history?.crashed(run, crash);
        outcome = crash ? "crashed" : "finished";
      });
      return async () => close?.(outcome);
    },
  };
}

/** An error's message may quote an answer, and no typing goes into the log. */
function forLog({ name, error, place }: Crash, { wasTypedTo }: CrashWatch): object {
  return { error: wasTypedTo ? name : error, place: place || undefined };
}
