// `termcade backup` and `termcade restore`, as an operator runs them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { runCommand } from "../support/operator.ts";
import { MAIN } from "../support/servers.ts";
import { tempFolder } from "../support/system.ts";

export function start(url, args, { env = {}, flags = [] } = {}) {
  return spawn(process.execPath, [...flags, MAIN, ...args], { env: { DATABASE_URL: url, ...env } });
}

/** Runs in this process. With a list of `flags` for Node, even an empty one, it gets a process of its own. */
export async function command(url, args, { input = "", keepProgress = false, env = {}, flags } = {}) {
  const result = flags
    ? await finished(start(url, args, { env, flags }), input)
    : await runCommand(args, { env: { DATABASE_URL: url, ...env }, input });
  // Whether there are any lines of progress depends on the machine's speed.
  return keepProgress ? result : { ...result, stderr: result.stderr.replace(/^.* so far.*\n/gm, "") };
}

async function finished(child, input) {
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { status, stdout, stderr };
}

/** Returns the path of a new backup. */
export async function backupOf(url, options) {
  const file = join(tempFolder(), "arcade.backup");
  const { status, stderr } = await command(url, ["backup", file], options);
  expect(status, stderr).toBe(0);
  return file;
}

export async function restored(file, url, ...flags) {
  const { status, stderr } = await command(url, ["restore", file, ...flags]);
  expect(status, stderr).toBe(0);
  return url;
}
