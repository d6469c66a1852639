// `termcade backup` and `termcade restore`.
import { isatty } from "node:tty";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { type DatabaseSetting, readDatabaseSetting } from "../config/settings.ts";
import { backUp, type Progress } from "../store/backups/back-up.ts";
import { restore } from "../store/backups/restore.ts";
import { readingFrom, STANDARD_STREAM, writingTo } from "./backup-files.ts";
import { existingDatabase } from "./database.ts";
import { readOptions, UsageError } from "./options.ts";

const PROGRESS_MS = 2000;

export async function runBackup(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const file = fileIn(readOptions({ args, allowPositionals: true }).positionals);
  const setting = existingDatabase(env);
  // `heroku run` and a terminal both mix standard error into standard output.
  const mixed = file === STANDARD_STREAM && (env.DYNO !== undefined || isatty(1));
  const say = mixed ? () => {} : console.error;
  // For a reader of standard output that goes away before the end.
  process.exitCode = 1;
  const { rows } = await writingTo(file, (write) => backUp(setting, write, reporter(say))).catch((error) => {
    throw explained(error, setting, "No backup was made.");
  });
  process.exitCode = 0;
  say(`Backed up ${rowsText(rows)} from ${nameOf(setting)}${file === STANDARD_STREAM ? "" : ` to ${file}`}.`);
}

export async function runRestore(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const options = { replace: { type: "boolean", default: false } } as const;
  const { values, positionals } = readOptions({ args, options, allowPositionals: true });
  const file = fileIn(positionals);
  const setting = readDatabaseSetting(env);
  const { rows, taken, wasInUse } = await readingFrom(file, (read) =>
    restore(setting, { read, replace: values.replace, progress: reporter(console.error) }),
  ).catch((error) => {
    throw explained(error, setting, "Nothing was changed.");
  });
  const moment = `${taken.slice(0, 10)} at ${taken.slice(11, 16)} UTC`;
  console.error(`Restored ${rowsText(rows)} to ${nameOf(setting)}, as they were on ${moment}.`);
  if (wasInUse) console.error("Restart any server that is running on this database.");
}

function fileIn(positionals: string[]): string {
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new UsageError("Name one file, or - for a pipe.");
  return file;
}

function reporter(say: (line: string) => void): Progress {
  let last = performance.now();
  return (rows, of) => {
    if (rows === 0 || performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    const share = of ? ` (${Math.floor((100 * rows) / of)}%)` : "";
    say(`${of ? "Copied" : "Checked"} ${rowsText(rows)} so far${share}.`);
  };
}

function rowsText(rows: number): string {
  return `${rows.toLocaleString("en")} ${rows === 1 ? "row" : "rows"}`;
}

/** With no password. */
function nameOf(setting: DatabaseSetting): string {
  if (setting.engine === "sqlite") return setting.path;
  const { host, pathname } = new URL(setting.url);
  return `postgres://${host}${pathname}`;
}

/** Whatever a database or a disk can do wrong is the operator's to put right, and gets one line. */
function explained(error: unknown, setting: DatabaseSetting, outcome: string): OperatorError {
  const message = messageOf(error);
  if (error instanceof OperatorError)
    return message.includes("Nothing was changed") ? error : new OperatorError(`${message} ${outcome}`);
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error))) {
    return new OperatorError(
      `${nameOf(setting)} is damaged or is no database (${message}). ${outcome} To restore a backup in its ` +
        "place, first move it away, with any -wal and -shm file beside it.",
    );
  }
  const hint = /does not support SSL/.test(message) ? " Add ?sslmode=disable to do without." : "";
  return new OperatorError(`The database ${nameOf(setting)} failed: ${message}.${hint} ${outcome}`);
}
