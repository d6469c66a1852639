// A hosted Python program with no server around it, which starts far sooner than one with.
import { expect, onTestFinished } from "vitest";
import { siteOfHost } from "../../server/cli/host.ts";
import { WaitingLine } from "../../server/hosted/capacity/admission.ts";
import { allowanceOf } from "../../server/hosted/capacity/allowance.ts";
import { Occupancy } from "../../server/hosted/capacity/capacity.ts";
import { Machine } from "../../server/hosted/capacity/machine.ts";
import { HostedProgram } from "../../server/hosted/hosted-program.ts";
import { programEnvironment } from "../../server/hosted/process/environment.ts";
import { warmProvision } from "../../server/hosted/warm/plugin.ts";
import { SYSTEM_CLOCK } from "../../server/runtime/clock.ts";
import { createLog } from "../../server/runtime/log.ts";
import { textOf } from "../support/player.ts";
import { starts, tempFolder } from "../support/system.ts";
import { drawn } from "./terminals.ts";

export function runPython(source, { cols = 80, rows = 24, prepare, ...options } = {}) {
  const folder = tempFolder({ "run.py": source });
  const terminal = drawn("", cols, rows);
  const run = { folder, terminal, logs: [], hints: [], code: undefined };
  const spec = { ...siteOfHost([]).home.spec, folder, size: { cols, rows }, ...options };
  const env = { ...process.env, HOME: folder };
  const launch = {
    command: spec.command,
    folder,
    env: programEnvironment(env, spec),
    reaches: [],
  };
  const machine = new Machine({});
  const occupancy = new Occupancy(machine);
  // A warning would mean a plain start, and so a test that proves nothing of a warm one.
  const log = { info() {}, warn: (_, text) => expect.unreachable(text) };
  const warm = starts.warm && warmProvision(spec, { env, log, clock: SYSTEM_CLOCK }, machine, occupancy);
  if (warm) onTestFinished(() => warm.close());
  const hosting = {
    spec,
    line: new WaitingLine(occupancy),
    limits: { allowed: allowanceOf(spec, machine.total), measured() {} },
    log: createLog({ write: (line) => run.logs.push(JSON.parse(line)) }),
    prepare: async (guest) => ({
      launch,
      release: warm ? await warm.supply(launch, guest) : async () => {},
      ...prepare?.(launch),
    }),
  };
  const program = new HostedProgram(
    hosting,
    {},
    {
      write: (text) => terminal._core._inputHandler.parse(text),
      hint: (hints) => run.hints.push(hints),
      exit: (code) => (run.code = code),
      notify: expect.unreachable,
      fail: (error) => (prepare ? (run.failure = error) : expect.unreachable(String(error))),
    },
  );
  program.start();
  onTestFinished(() => program.stop());
  /** All that the program has shown, without the opening line. */
  const screen = () => textOf(terminal, 0).replace(/^Running.*?\.py\n*/s, "");
  return Object.assign(run, {
    program,
    screen,
    type: (keys) => program.input(keys),
    see: (wanted) => expect.poll(screen).toMatch(wanted),
    async ended() {
      await expect.poll(() => run.code).toBeDefined();
      return screen();
    },
  });
}
