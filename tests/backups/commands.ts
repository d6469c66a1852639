// `termcade backup` and `termcade restore`, as an operator runs them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { MAIN } from "../support/servers.ts";
import { tempFolder } from "../support/system.ts";

export function start(url, args, { env = {}, flags = [] } = {}) {
  return spawn(process.execPath, [...flags, MAIN, ...args], { env: { DATABASE_URL: url, ...env } });
}

export async function command(url, args, { input = "", keepProgress = false, ...options } = {}) {
  const child = start(url, args, options);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  // Whether there are any depends on the machine's speed.
  return { status, stdout, stderr: keepProgress ? stderr : stderr.replace(/^.* so far.*\n/gm, "") };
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
