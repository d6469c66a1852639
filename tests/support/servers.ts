// Real servers: inside the test's process, or as the built command in a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { inject, onTestFinished } from "vitest";
import { siteOfHost } from "../../server/cli/host.ts";
import { CATALOGUE } from "../../server/games/list.ts";
import { createLog } from "../../server/runtime/log.ts";
import { idOf, newToken } from "../../server/runtime/tokens.ts";
import { serveSite } from "../../server/site/serve-site.ts";
import { TestClock } from "./clock.ts";
import { arrive } from "./player.ts";
import { RunningClock } from "./running-clock.ts";
import { seeded } from "./seeds.ts";
import { memoryDatabase, memoryEngine } from "./sqlite.ts";
import { beginRound, savedRound } from "./stores.ts";
import { PATH, tempFolder } from "./system.ts";

export const MAIN = resolve("dist/main.js");
const LOOPBACK = { PORT: "0", HOST: "127.0.0.1" };

/** A database that is moved out of a program's reach must not land in the user's home. */
const USUAL = { PATH, HOME: process.env.HOME, XDG_STATE_HOME: inject("stateFolder"), ...LOOPBACK };

export async function arcade(env = {}, catalogue = CATALOGUE) {
  const logs = [];
  const clock = new TestClock();
  let seeds = 0;
  const settings = { ...LOOPBACK, DATABASE_URL: memoryDatabase(), ...env };
  const running = await serveSite(
    { games: catalogue, programs: [] },
    settings,
    createLog({ write: (line) => logs.push(line) }),
    {
      clock,
      storeClock: new RunningClock(),
      seed: () => seeded(++seeds).seed,
      engine: memoryEngine(settings),
    },
  );
  let stopped;
  const stop = () => (stopped ??= running.stop());
  onTestFinished(stop);
  const server = { ...running, stop, logs, clock, env: settings, url: `http://127.0.0.1:${running.port}` };

  /** The secrets of the round that a player is in, as the server has saved them. */
  server.roundOf = async (token, game) => {
    const saved = await savedRound(running.store, idOf(token), game);
    return saved && JSON.parse(saved.state);
  };
  /** Saves a round for a player, and returns them resumed in it. */
  server.resume = (
    game,
    round,
    { profile = { name: "Sam", city: "Cork" }, player = newToken(), ...auth } = {},
  ) => {
    const { rounds, players } = running.store;
    const session = newToken();
    for (const [key, value] of Object.entries(profile)) players.remember(idOf(player), key, value, () => {});
    const lease = beginRound(running.store, idOf(player), { game, ...profile, holder: idOf(session) });
    rounds.save(lease, typeof round === "string" ? round : JSON.stringify(round));
    rounds.release(lease);
    return arrive(server, { game, player, session, ...auth });
  };
  return server;
}

/** Starts a command that serves, and waits until it listens. */
export async function launch([file, ...args], env = {}, cwd = tempFolder()) {
  const child = spawn(file, args, {
    cwd,
    env: { ...USUAL, XDG_STATE_HOME: tempFolder(), ...env },
  });
  const exited = once(child, "exit").then(([code]) => code);
  const server = { child, exited, cwd, output: "", url: "" };
  server.kill = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => server.kill());
  await new Promise((resolve, reject) => {
    const read = (chunk) => {
      server.output += chunk;
      const port = /"port":(\d+)/.exec(server.output)?.[1];
      if (!port) return;
      server.url = `http://127.0.0.1:${port}`;
      resolve();
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.once("close", (code) => reject(new Error(`Exited with ${code}: ${server.output}`)));
  });
  return server;
}

export function termcade(args = [], env = {}, cwd) {
  return launch([process.execPath, MAIN, ...args], env, cwd);
}

/** Serves a site of hosted programs in this process. Its clock runs, since they do, and a test can skip ahead. */
export async function serveHosted(site, cwd, env = {}) {
  const [logs, clock] = [[], new RunningClock()];
  const settings = { ...USUAL, DATABASE_URL: memoryDatabase(), ...env };
  const log = createLog({ write: (line) => logs.push(JSON.parse(line)) });
  const running = await serveSite(site, settings, log, {
    clock,
    picturesUnasked: site.opensOnGallery === true,
    engine: memoryEngine(settings),
  });
  let stopped;
  const stop = () => (stopped ??= running.stop());
  onTestFinished(stop);
  const url = `http://127.0.0.1:${running.port}`;
  return { ...running, stop, cwd, logs, clock, database: settings.DATABASE_URL, url };
}

/** Does what `termcade host ARGS` does in the folder `cwd`, in this process. */
export async function host(args, env = {}, cwd = tempFolder()) {
  const site = siteOfHost(args);
  site.home.spec.folder = cwd;
  return serveHosted(site, cwd, env);
}

/** Hosts a Python program as `run.py`, in this process. */
export function hostPython(source, options = [], env = {}, files = {}) {
  return host(options, env, tempFolder({ "run.py": source, ...files }));
}

/** Hosts it with the built command, for a test of signals, of the command line or of the server's own process. */
export function spawnPythonHost(source, options = [], env = {}, files = {}) {
  return termcade(["host", ...options], env, tempFolder({ "run.py": source, ...files }));
}

export async function scoresAt(server, board) {
  return (await (await fetch(`${server.url}/api/scores/${board}`)).json()).scores;
}
