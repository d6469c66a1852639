// `termcade backup` and `termcade restore`.
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { type DatabaseSetting, readDatabaseSetting } from "../config/settings.ts";
import { backUp, type Progress } from "../store/backups/back-up.ts";
import { restore } from "../store/backups/restore.ts";
import { readingFrom, STANDARD_STREAM, writingTo } from "./backup-files.ts";
import type { Context } from "./context.ts";
import { existingDatabase } from "./database.ts";

const PROGRESS_MS = 2000;

export async function runBackup(file: string, context: Context): Promise<void> {
  const { env, stdout, stderr } = context;
  const setting = existingDatabase(env);
  // `heroku run` and a terminal both mix standard error into standard output.
  const mixed = file === STANDARD_STREAM && (env.DYNO !== undefined || stdout.isTTY);
  const say = (line: string): unknown => mixed || stderr.write(`${line}\n`);
  // The command must fail if the reader of standard output goes away before the end.
  context.exitCode = 1;
  const { rows } = await writingTo(file, context, (write) => backUp(setting, write, reporter(say))).catch(
    (error) => {
      throw explained(error, setting, "No backup was made.");
    },
  );
  context.exitCode = 0;
  say(`Backed up ${rowsText(rows)} from ${nameOf(setting)}${file === STANDARD_STREAM ? "" : ` to ${file}`}.`);
}

export async function runRestore(file: string, { replace = false }, context: Context): Promise<void> {
  const setting = readDatabaseSetting(context.env);
  const say = (line: string): unknown => context.stderr.write(`${line}\n`);
  const { rows, taken, wasInUse } = await readingFrom(file, context, (read) =>
    restore(setting, { read, replace, progress: reporter(say) }),
  ).catch((error) => {
    throw explained(error, setting, "Nothing was changed.");
  });
  const moment = `${taken.slice(0, 10)} at ${taken.slice(11, 16)} UTC`;
  say(`Restored ${rowsText(rows)} to ${nameOf(setting)}, as they were on ${moment}.`);
  if (wasInUse) say("Restart any server that is running on this database.");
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

/** Names a database without its password. */
function nameOf(setting: DatabaseSetting): string {
  if (setting.engine === "sqlite") return setting.path;
  const { host, pathname } = new URL(setting.url);
  return `postgres://${host}${pathname}`;
}

/** Turns any failure of a database or a disk into one line for the operator, which ends with `outcome`. */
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
