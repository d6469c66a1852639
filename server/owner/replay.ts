// Gives a recorded run's answers to the program as it is now, and compares the two runs as text. Nothing here prints.
import { type Cast, type CastEvent, exitCodeOf, MARKS, sizeOf } from "../hosted/runs/cast.ts";
import { transcriptOf } from "../hosted/runs/transcript.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import type { Size } from "../protocol.ts";
import type { Site } from "../site/site.ts";
import { OWNER_LIMITS } from "./limits.ts";
import type { Pause, Trial } from "./trials/trial.ts";
import { hasStoredData, withTrials } from "./trials/trials.ts";

export interface DiffLine {
  /** A line is in both runs, only in the recorded one, or only in the new one. `skipped` stands for many that are in both. */
  kind: "same" | "removed" | "added" | "skipped";
  text: string;
}

interface Replayed {
  /** This is empty if the two runs are alike. */
  difference: DiffLine[];
  /** A sentence or two that say what came of it. */
  summary: string;
}

/** What the visitor did at one question. */
interface Answer {
  keys: string;
  size?: Size;
  /** The program printed for this long afterwards. */
  printingMs: number;
}

const CONTEXT_LINES = 3;
/** Enter, Ctrl-C and Ctrl-D each end an answer. */
const UP_TO_END = /[^\r\n\x03\x04]*[\r\n\x03\x04]|.+/gs;
/** A traceback names files by their whole path, which is another in each copy of the folder. */
const SOURCE_FOLDER = /(?<![\w/.])\/(?:[^\n":/]+\/)+(?=[^\n":/]+\.(?:py"|[cm]?js:))/g;
const ON_STARTING_DATA = "This is on the program's starting data, which came closer than what is stored now.";
/** A recording is of no use beyond one of these markers. Each has the remark that says so. */
const SHORT_RECORDINGS: Record<string, string> = {
  [MARKS.hidden]:
    "Then the visitor typed something that was not shown and so was not recorded. The runs are compared up to there.",
  [MARKS.cut]: "Then the recording reached its limit. The runs are compared up to there.",
};

/** Rejects with an `OperatorError` if the program is unavailable. */
export async function replay(
  site: Site,
  spec: ProgramSpec,
  whole: Cast,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Promise<Replayed> {
  const { header } = whole;
  const stop = whole.events.find(([, kind, label]) => kind === "m" && Object.hasOwn(SHORT_RECORDINGS, label));
  const cast = { header, events: stop ? whole.events.slice(0, whole.events.indexOf(stop)) : whole.events };
  const options = { size: { cols: header.width, rows: header.height }, seeds: header.termcade ?? {}, signal };
  const replayWith = (data: ProgramSpec[]): Promise<Replayed> =>
    withTrials(site, data, env, (tryProgram) =>
      tryProgram({ ...spec, size: undefined }, options, (trial) => compare(cast, trial)),
    );
  // The data that the run began with is not kept. A run that signed up needs data without its own row, and one that
  // signed in needs the stored rows.
  const replays = [replayWith([spec]), ...(hasStoredData(spec, env) ? [replayWith([])] : [])] as const;
  const [stored, starting] = await Promise.all(replays).finally(() => Promise.allSettled(replays));
  const closer = starting && changesIn(starting) < changesIn(stored) ? starting : stored;
  const remarks = [stop && SHORT_RECORDINGS[stop[2]], closer === starting && ON_STARTING_DATA];
  return { ...closer, summary: [closer.summary, ...remarks].filter(Boolean).join(" ") };
}

function changesIn({ difference }: Replayed): number {
  return difference.filter(({ kind }) => kind === "added" || kind === "removed").length;
}

async function compare(cast: Cast, trial: Trial): Promise<Replayed> {
  const answers = answersOf(cast.events);
  const { pause, given } = await answerAll(trial, answers);
  const now = await comparable({ header: cast.header, events: [...trial.events] });
  const code = exitCodeOf(cast);
  const then = await comparable(cast);
  const asked = answers.filter(({ keys }) => keys).length;
  const crashes = pause.state === "ended" && pause.crash;
  // Nobody knows how a run would have gone on after its recording ends.
  const alikeSoFar =
    code === undefined && given === asked && !crashes && now.join("\n").startsWith(then.join("\n"));
  if (code !== undefined) then.push(endingLine({ state: "ended", code, crash: undefined }));
  if (code !== undefined || crashes || given < asked) now.push(endingLine(pause));
  const difference = alikeSoFar ? [] : await differenceOf(then, now);
  const count = `${given === asked ? "" : `${given} of `}${asked} ${asked === 1 ? "answer" : "answers"}`;
  const summary = `The output ${difference.length > 0 ? "differs" : "is the same"}, after ${count}.`;
  return { difference, summary };
}

/** Groups the typing into answers. The first has no keys, and stands for the program's start. */
function answersOf(events: CastEvent[]): Answer[] {
  let answer: Answer = { keys: "", printingMs: 0 };
  const answers = [answer];
  let [answeredAt, isOpen] = [0, false];
  function begin(next: Answer): void {
    answer = next;
    answers.push(next);
  }
  for (const [seconds, kind, text] of events) {
    if (kind === "o") {
      answer.printingMs = (seconds - answeredAt) * 1000;
      // A program that takes single keys moves on without Enter.
      isOpen &&= !text.includes("\n");
    } else if (kind === "i" || kind === "r") answeredAt = seconds;
    if (kind === "r") {
      begin({ keys: "", size: sizeOf(text), printingMs: 0 });
      isOpen = false;
    }
    for (const keys of (kind === "i" && text.match(UP_TO_END)) || []) {
      if (isOpen) answer.keys += keys;
      else begin({ keys, printingMs: 0 });
      isOpen = !/[\r\n\x03\x04]$/.test(keys);
    }
  }
  return answers;
}

async function answerAll(trial: Trial, answers: Answer[]): Promise<{ pause: Pause; given: number }> {
  let pause: Pause = { state: "waiting" };
  let given = 0;
  for (const { keys, size, printingMs } of answers) {
    if (pause.state !== "waiting") break;
    if (size) trial.program.resize({ ...trial.session.viewport, ...size });
    if (keys) {
      // As a paste, a long answer is fed as fast as the program reads it.
      void trial.program.paste?.(keys);
      given++;
    }
    const { busyMs, silentMs } = OWNER_LIMITS;
    pause = await trial.pause({ busyMs: busyMs + printingMs, silentMs: silentMs + printingMs });
  }
  return { pause, given };
}

/** Gives a run's lines, without the folders that a traceback names. */
async function comparable(cast: Cast): Promise<string[]> {
  return (await transcriptOf(cast)).map((line) =>
    line.length > 500 ? line : line.replace(SOURCE_FOLDER, ""),
  );
}

function endingLine(pause: Pause): string {
  if (pause.state === "waiting") return "[The program waits for more input.]";
  if (pause.state === "busy") return "[The program is busy, and neither asks nor ends.]";
  return `[The program ended${pause.code === 0 ? "" : ` with exit code ${pause.code}`}.]`;
}

async function differenceOf(then: string[], now: string[]): Promise<DiffLine[]> {
  // Most servers never replay a run, and so do not load this library.
  const { diffArrays } = await import("diff");
  const changes = diffArrays(then, now, { maxEditLength: OWNER_LIMITS.differingLines }) ?? [
    { value: then, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  if (!changes.some(({ added, removed }) => added || removed)) return [];
  return changes.flatMap(({ value, added, removed }, index): DiffLine[] => {
    const lines = value.map(
      (text): DiffLine => ({ kind: added ? "added" : removed ? "removed" : "same", text }),
    );
    const before = index === 0 ? 0 : CONTEXT_LINES;
    const after = index === changes.length - 1 ? 0 : CONTEXT_LINES;
    const skipped = lines.length - before - after;
    if (added || removed || skipped < 2) return lines;
    return lines.toSpliced(before, skipped, { kind: "skipped", text: `${skipped} lines are the same` });
  });
}
