// `termcade check` and `termcade replay`.
import { readFileSync, statSync } from "node:fs";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { decodeText } from "../config/text-file.ts";
import { type Cast, parseCast } from "../hosted/runs/cast.ts";
import { RUN_LIMITS } from "../hosted/runs/limits.ts";
import { checkPrograms, isBroken, programWithId } from "../owner/check.ts";
import { type DiffLine, replay } from "../owner/replay.ts";
import { green, red } from "../terminal/colour.ts";
import { type Context, plain, print } from "./context.ts";
import { siteHere } from "./program.ts";

const WAITING = "waiting for input";
const SIGNS: Record<DiffLine["kind"], string> = { same: "  ", removed: "- ", added: "+ ", skipped: "… " };
const COLOURS: Partial<Record<DiffLine["kind"], typeof red>> = { removed: red, added: green };
/** An editor may have saved a recording as UTF-16. */
const LARGEST_CAST = 4 * RUN_LIMITS.recordingBytes;

export async function check(
  ids: string[],
  { config, json }: { config?: string; json?: boolean },
  context: Context,
): Promise<void> {
  const site = await siteHere(config);
  const wanted = ids.length > 0 ? [...new Set(ids)] : site.programs.map(({ spec }) => spec.id);
  let done = 0;
  context.stderr.write(`Starting ${wanted.length === 1 ? "the program" : `${wanted.length} programs`}…\n`);
  const results = await untilInterrupted((signal) =>
    checkPrograms(site, context.env, {
      ids: wanted,
      signal,
      onChecked: ({ id }) => void context.stderr.write(`Checked ${++done} of ${wanted.length}: ${id}\n`),
    }),
  );
  const broken = results.filter(isBroken).length;
  if (broken > 0) context.exitCode = 1;
  if (json) return print(context, `${JSON.stringify(results, ["id", "state", "detail"], 2)}\n`);
  if (results.length === 0) return print(context, "This site has no programs to check.\n");
  const width = Math.max(...wanted.map((id) => id.length));
  const rows = results.map((result) => {
    const state = (result.state === "waiting" ? WAITING : result.state).padEnd(WAITING.length);
    const coloured = context.stdout.isTTY ? (isBroken(result) ? red : green)(state) : state;
    return `${result.id.padEnd(width)}  ${coloured}  ${plain(result.detail)}`.trimEnd();
  });
  const all = results.length === 1 ? "The program starts." : `All ${results.length} programs start.`;
  const verdict =
    broken === 0 ? all : `${broken} of ${results.length} ${broken === 1 ? "is" : "are"} broken.`;
  await print(context, `${rows.join("\n")}\n\n${verdict}\n`);
}

export async function replayFile(
  file: string,
  { config, program }: { config?: string; program?: string },
  context: Context,
): Promise<void> {
  const cast = readCast(file);
  const site = await siteHere(config);
  const id = program ?? site.home?.spec.id ?? cast.header.termcade?.program;
  if (id === undefined)
    throw new OperatorError(`${file} does not say which program it is of. Add --program ID.`);
  const spec = programWithId(site, id);
  const { difference, summary } = await untilInterrupted((signal) =>
    replay(site, spec, cast, context.env, signal),
  ).catch((error: unknown) => {
    throw error instanceof OperatorError
      ? new OperatorError(`${id} is unavailable: ${error.message}`)
      : error;
  });
  if (difference.length === 0) return print(context, `${summary}\n`);
  context.exitCode = 1;
  const lines = difference.map(({ kind, text }) => {
    const line = (SIGNS[kind] + plain(text)).trimEnd();
    return context.stdout.isTTY ? (COLOURS[kind]?.(line) ?? line) : line;
  });
  await print(
    context,
    `- is the recorded run, and + is the program now.\n\n${lines.join("\n")}\n\n${summary}\n`,
  );
}

function readCast(file: string): Cast {
  try {
    const stats = statSync(file);
    if (stats.size > LARGEST_CAST) throw new OperatorError("it is larger than any recording of Termcade's.");
    return parseCast(decodeText(readFileSync(file), "it"));
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "there is no such file." : messageOf(error);
    throw new OperatorError(`${file}: ${cause}`);
  }
}

/** The programs have terminals of their own, and so they would outlive a Ctrl-C that ended this process at once. */
async function untilInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => interruption.abort(signal);
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason);
  }
}
