// An operator's command, run in the test's own process.
import { Readable, Writable } from "node:stream";
import { dispatch } from "../../server/cli/dispatch.ts";
import { OperatorError } from "../../server/config/operator-error.ts";

/** Runs a command that does not serve. Returns what its process would have printed, and its exit status. */
export async function runCommand(args, { env = {}, input = "", cwd = "." } = {}) {
  const printed = { stdout: "", stderr: "" };
  const stream = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const stdin = Readable.from([Buffer.from(input)]);
  const context = { env, stdin, stdout: stream("stdout"), stderr: stream("stderr"), exitCode: 0 };
  const before = process.cwd();
  process.chdir(cwd);
  try {
    await dispatch(args, context);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    printed.stderr += `termcade: ${error.message}\n`;
    context.exitCode = 1;
  } finally {
    process.chdir(before);
  }
  return { status: context.exitCode, ...printed };
}

export function operate(DATABASE_URL, ...args) {
  return runCommand(args, { env: { DATABASE_URL } });
}
