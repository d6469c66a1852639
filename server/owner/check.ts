// Starts programs with no visitor, and says how far each one comes. Nothing here prints.
import pLimit from "p-limit";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { suggestion } from "../config/suggest.ts";
import { CLEARED, transcriptOf } from "../hosted/runs/transcript.ts";
import { missingCredentialsWarning } from "../hosted/sheets/advice.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import type { Snapshot } from "../runtime/program.ts";
import type { Site } from "../site/site.ts";
import { OWNER_LIMITS } from "./limits.ts";
import type { Pause, Trial } from "./trials/trial.ts";
import { type TryProgram, withTrials } from "./trials/trials.ts";

export interface Checked {
  id: string;
  state: "waiting" | "finished" | "crashed" | "busy" | "unavailable";
  /** This is one line: the question that the program asks, its last words, or what is wrong. */
  detail: string;
  /** The screen at that moment, unless the program is unavailable. */
  screen?: Snapshot;
}

interface CheckOptions {
  ids: string[];
  atOnce?: number;
  /** It ends the trials, and the call then rejects. */
  signal?: AbortSignal;
  onChecked?: (checked: Checked) => void;
}

const USUAL_SIZE = { cols: 80, rows: 24 };
const LONGEST_WORDS = 80;
/** The last line is looked for in this much of the output. */
const LAST_CHARACTERS = 16 * 1024;

export function isBroken({ state }: Pick<Checked, "state">): boolean {
  return state !== "waiting" && state !== "finished";
}

/** One program's trouble is its result. This rejects only for an unknown id, or a database that cannot be read. */
export async function checkPrograms(
  site: Site,
  env: NodeJS.ProcessEnv,
  { ids, atOnce = OWNER_LIMITS.checksAtOnce, signal, onChecked }: CheckOptions,
): Promise<Checked[]> {
  const specs = [...new Set(ids)].map((id) => programWithId(site, id));
  if (specs.length === 0) return [];
  return withTrials(site, specs, env, async (tryProgram) => {
    const limit = pLimit(atOnce);
    const checks = specs.map((spec) =>
      limit(async () => {
        const checked = await checkOne(spec, env, tryProgram, signal);
        onChecked?.(checked);
        return checked;
      }),
    );
    // Every trial must have ended before its store is closed.
    await Promise.allSettled(checks);
    return Promise.all(checks);
  });
}

export function programWithId({ programs }: Site, id: string): ProgramSpec {
  const found = programs.find(({ spec }) => spec.id === id);
  if (found) return found.spec;
  const ids = programs.map(({ spec }) => spec.id);
  const hint = suggestion(id, ids) || (ids.length > 0 ? ` The programs are ${ids.join(", ")}.` : "");
  throw new OperatorError(`There is no program ${JSON.stringify(id)} here.${hint}`);
}

async function checkOne(
  spec: ProgramSpec,
  env: NodeJS.ProcessEnv,
  tryProgram: TryProgram,
  signal: AbortSignal | undefined,
): Promise<Checked> {
  const { id, size = USUAL_SIZE } = spec;
  try {
    return await tryProgram(spec, { size, seeds: {}, signal }, async (trial) => {
      const pause = await trial.pause(OWNER_LIMITS);
      const screen = await trial.program.snapshot();
      const { state, detail } = verdictOf(pause, await lastWords(trial));
      const advice =
        /cred|\.json/i.test(detail) && state === "crashed" && missingCredentialsWarning(spec, env);
      return { id, state, detail: advice ? `${detail}. ${advice}` : detail, screen };
    });
  } catch (error) {
    signal?.throwIfAborted();
    return unavailable(id, messageOf(error));
  }
}

export function unavailable(id: string, cause: string): Checked {
  return { id, state: "unavailable", detail: cause.replace(/^./, (first) => first.toUpperCase()) };
}

function verdictOf(pause: Pause, words: string): Omit<Checked, "id"> {
  if (pause.state === "waiting") return { state: "waiting", detail: words };
  if (pause.state === "busy") {
    const detail = pause.silent
      ? `It printed nothing for ${OWNER_LIMITS.silentMs / 1000} s, and neither asked nor ended.`
      : `It was still printing after ${OWNER_LIMITS.busyMs / 1000} s, and had not asked anything.`;
    return { state: "busy", detail };
  }
  const { crash } = pause;
  if (!crash) return { state: "finished", detail: words || "It printed nothing." };
  if (crash.place) return { state: "crashed", detail: `${crash.error} (${crash.place})` };
  return {
    state: "crashed",
    detail: crash.error.includes(words) ? crash.error : `${crash.error}, after: ${words}`,
  };
}

/** Returns the last line that has a letter or digit in it. */
async function lastWords({ events, session }: Trial): Promise<string> {
  const output = events
    .map(([, , text]) => text)
    .join("")
    .slice(-LAST_CHARACTERS);
  const header = { version: 2, width: session.viewport.cols, height: session.viewport.rows } as const;
  const lines = await transcriptOf({ header, events: [[0, "o", output]] });
  const last = lines.findLast((line) => line !== CLEARED && /[\p{L}\p{N}]/u.test(line)) ?? "";
  const characters = [...last.replace(/\s+/g, " ").trim()];
  return characters.slice(0, LONGEST_WORDS).join("") + (characters.length > LONGEST_WORDS ? "…" : "");
}
