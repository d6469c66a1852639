// Hosted programs inside the test's process, where `withLimits` applies and the clock can skip ahead.
import { readdirSync, readlinkSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { MB } from "../../server/hosted/limits.ts";
import { describeSite } from "../../server/site/describe.ts";
import { arrive } from "../support/player.ts";
import { serveHosted } from "../support/servers.ts";
import { tempFolder } from "../support/system.ts";

/** `entries` are the keys of each program by its id, with its Python as `source`, and any other `files`. */
export async function siteOf(entries, env = {}) {
  const files = {};
  const program = Object.entries(entries).map(([id, { source = "", files: own = {}, ...keys }]) => {
    for (const [name, text] of Object.entries({ "run.py": source, ...own })) files[`${id}/${name}`] = text;
    return { id, folder: id, ...keys };
  });
  const folder = tempFolder(files);
  const server = await serveHosted(await describeSite({ games: [], program }, folder), folder, env);
  return { ...server, folder, visit: (game) => arrive(server, { game }) };
}

/** Returns a dyno's settings. The test's process then counts as a server of the usual size, whatever it holds. */
export function dyno(megabytes = 512) {
  const size = vi.spyOn(process.memoryUsage, "rss").mockReturnValue(80 * MB);
  onTestFinished(() => size.mockRestore());
  return { DYNO: "web.1", MEMORY_AVAILABLE: String(megabytes) };
}

/** Waits for a prompt, answers it, and waits for what must follow. */
export async function answer(player, line, wanted) {
  await player.see(/>\s*$/);
  player.type(`${line}\r`);
  return player.see(wanted);
}

/** Lists the processes whose working folder this is. */
export function runningIn(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readlinkSync(`/proc/${pid}/cwd`) === folder;
    } catch {
      return false;
    }
  });
}
