// A site of hosted programs inside the test's process, where `withLimits` applies.
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startSite } from "../../server/site/index.ts";
import { arrive } from "../support/player.ts";
import { starts, tempDatabase, tempFolder } from "../support/system.ts";

/** `entries` are the keys of each program by its id, with its Python as `source`. */
export async function siteOf(entries, env = {}) {
  const folder = tempFolder(
    Object.fromEntries(Object.entries(entries).map(([id, { source = "" }]) => [`${id}/run.py`, source])),
  );
  const logs = [];
  const site = await startSite({
    games: [],
    programs: Object.entries(entries).map(([id, keys]) => ({
      id,
      folder: join(folder, id),
      warm: starts.warm,
      ...Object.fromEntries(Object.entries(keys).filter(([key]) => key !== "source")),
    })),
    env: { PATH: process.env.PATH, PORT: "0", HOST: "127.0.0.1", DATABASE_URL: tempDatabase(), ...env },
    log: { write: (line) => logs.push(JSON.parse(line)) },
  });
  onTestFinished(() => site.stop());
  const server = { folder, logs, url: `http://127.0.0.1:${site.port}` };
  return { ...server, visit: (game) => arrive(server, { game }) };
}

/** Waits for a prompt, answers it, and waits for what must follow. */
export async function answer(player, line, wanted) {
  await player.see(/>\s*$/);
  player.type(`${line}\r`);
  return player.see(wanted);
}
