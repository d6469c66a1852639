// `termcade host`: serves any terminal program.
import { rmSync, statSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { LIMITS } from "../config/limits.ts";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { readDatabaseSetting, readSettings, wholeNumberText } from "../config/settings.ts";
import { programEnvironment } from "../hosted/environment.ts";
import { HostedProgram, type Hosting } from "../hosted/hosted-program.ts";
import { Bus } from "../runtime/bus.ts";
import { SYSTEM_CLOCK } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Assets } from "../web/assets.ts";
import type { PageStyle } from "../web/pages.ts";
import { type Running, startServer } from "../web/server.ts";
import { readOptions } from "./options.ts";

const DEFAULT_COMMAND = ["python3", "run.py"];
const PICTURES = [".ico", ".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp", ".avif"];
const OPTIONS = {
  cols: { type: "string" },
  rows: { type: "string" },
  fit: { type: "boolean" },
  title: { type: "string" },
  favicon: { type: "string" },
  background: { type: "string" },
  stylesheet: { type: "string" },
  keep: { type: "string" },
  "plain-input": { type: "boolean" },
  "drop-typeahead": { type: "boolean" },
} as const;

export async function startHost(
  args: string[],
  env: NodeJS.ProcessEnv,
  log: Log,
  clock = SYSTEM_CLOCK,
): Promise<Running> {
  if (process.platform === "win32")
    throw new OperatorError("termcade host needs Linux or macOS. On Windows, use WSL.");
  const { values, positionals } = readOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.fit && (values.cols || values.rows))
    throw new OperatorError("--fit cannot be used with --cols or --rows.");
  const settings = readSettings(env, LIMITS.hostedPrograms);
  const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;
  const size = {
    cols: whole("cols", values.cols, minCols, maxCols) ?? 80,
    rows: whole("rows", values.rows, minRows, maxRows) ?? 24,
  };
  const keepSeconds = whole("keep", values.keep, 0, 3600);
  const command = positionals.length > 0 ? positionals : DEFAULT_COMMAND;
  const hosting: Hosting = {
    command,
    size: values.fit ? undefined : size,
    env: programEnvironment(env, {
      plainInput: values["plain-input"] === true,
      dropTypeahead: values["drop-typeahead"] === true,
    }),
    log,
  };
  const style = (assets: Assets): PageStyle => ({
    name: values.title || "Terminal",
    description: "A terminal program that runs in your browser.",
    navigation: {},
    command: command.join(" "),
    terminal: { mode: "hosted", size: hosting.size },
    favicon: ownFile(assets, "favicon", values.favicon, PICTURES),
    background: ownFile(assets, "background", values.background, PICTURES),
    stylesheet: ownFile(assets, "stylesheet", values.stylesheet, [".css"]),
  });
  if (env.CREDS !== undefined) writeCreds(env.CREDS);
  return startServer(
    {
      launch: (visitor, port) => new HostedProgram(hosting, visitor, port),
      keepMs: keepSeconds === undefined ? LIMITS.detachedProgramMs : keepSeconds * 1000,
      clock,
      hasGame: () => true,
      style,
      // DATABASE_URL may be the program's own, of any kind. PostgreSQL lets watchers be on another dyno.
      database: env.DATABASE_URL?.startsWith("postgres") ? readDatabaseSetting(env) : undefined,
    },
    settings,
    new Bus(),
    log,
  );
}

function whole(option: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  const { data } = wholeNumberText(min, max).safeParse(text);
  if (data === undefined)
    throw new OperatorError(`--${option} must be a whole number from ${min} to ${max}.`);
  return data;
}

/** The ending is checked so that a slip cannot publish `run.py` or `creds.json`. */
function ownFile(
  assets: Assets,
  option: string,
  path: string | undefined,
  endings: string[],
): string | undefined {
  if (path === undefined) return undefined;
  const ending = extname(path).toLowerCase();
  if (!endings.includes(ending))
    throw new OperatorError(`--${option} must be a file ending in ${endings.join(", ")}.`);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new OperatorError(`--${option}: there is no file ${path}.`);
  return assets.add(`own-${option}${ending}`, path);
}

/** Made anew, because a file that is already there would keep its wider permissions. */
function writeCreds(creds: string): void {
  try {
    rmSync("creds.json", { force: true });
    writeFileSync("creds.json", creds, { mode: 0o600, flag: "wx" });
  } catch (error) {
    throw new OperatorError(`CREDS cannot be written to creds.json: ${messageOf(error)}`);
  }
}
