// Opens what a site needs, and serves it.

import { randomInt } from "node:crypto";
import { arcadeLauncher } from "../arcade/arcade-program.ts";
import { createServices } from "../arcade/services.ts";
import { LIMITS } from "../config/limits.ts";
import { readSettings } from "../config/settings.ts";
import { Catalogue } from "../games/catalogue.ts";
import { HOSTED_LIMITS } from "../hosted/limits.ts";
import { Bus } from "../runtime/bus.ts";
import { type Clock, SYSTEM_CLOCK } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Launcher } from "../runtime/program.ts";
import { Scope } from "../runtime/scope.ts";
import type { Store } from "../store/store.ts";
import { type RunningServer, startServer } from "../web/server.ts";
import { listingOf, type OpenProgram, openPrograms } from "./open-programs.ts";
import { openStore } from "./open-store.ts";
import { ProgramInLobby } from "./program-in-lobby.ts";
import type { Site } from "./site.ts";
import { startWarnings } from "./start-warnings.ts";
import { stylesOf } from "./styles.ts";

/** Tests replace the clock and the source of randomness. */
export interface Overrides {
  clock: Clock;
  /** The store goes by `clock` too, unless that stands still: its writes and retries need time to pass. */
  storeClock: Clock;
  /** Returns 128 random bits, as four 32-bit integers. */
  seed: () => number[];
}

export interface RunningSite extends RunningServer {
  store: Store | undefined;
}

export async function serveSite(
  site: Site,
  env: NodeJS.ProcessEnv,
  log: Log,
  { clock = SYSTEM_CLOCK, storeClock = clock, seed = freshSeed }: Partial<Overrides> = {},
): Promise<RunningSite> {
  const settings = readSettings(env, site.home ? HOSTED_LIMITS.sessions : LIMITS.gameSessions);
  const bus = new Bus();
  const { store, database } = await openStore(site, env, settings, { bus, clock: storeClock, log });
  for (const warning of startWarnings(settings, store && database)) log.warn(warning);
  const folders = site.programs.map(({ spec }) => spec.folder);
  const scope = new Scope({ bus, clock, log }, (error) =>
    log.error({ err: error }, "Hosting a program failed"),
  );
  const parts = { env, log, bus, clock, scope, store, site: { file: site.file, folders } };
  const programs = await openPrograms(site, parts).catch(async (error: unknown) => {
    await store?.close();
    throw error;
  });
  const listings = programs.map((program) => listingOf(program, program.hosting !== undefined));
  const catalogue = new Catalogue(site.games.games, site.games.dailies, listings);
  const services = store && createServices({ title: site.title, catalogue, store, bus, log, clock, seed });
  const life = services?.life;
  const arcade = services && arcadeLauncher(services);
  const running = await startServer(
    {
      launch: launcherFor(site, programs, arcade),
      clock,
      catalogue,
      hasLobby: !site.home,
      styles: (assets) => stylesOf(site, programs, catalogue.boards.length > 0, assets),
      store,
      database,
      async close() {
        // Its players are on their way to other servers, and must not be counted twice.
        life?.close();
        await Promise.all(programs.map(async ({ hosting }) => hosting?.close()));
        scope.close();
        await store?.close();
      },
    },
    settings,
    bus,
    log,
  );
  if (life) life.countSessions = () => running.sessions.counts.attached;
  return { ...running, store };
}

/** A session runs the program that its place names, and otherwise the arcade. */
function launcherFor({ home }: Site, programs: OpenProgram[], arcade: Launcher | undefined): Launcher {
  return (info, port) => {
    const id = home?.spec.id ?? info.place.game;
    const launch = programs.find(({ spec }) => spec.id === id)?.hosting?.launch;
    if (launch && id) return home ? launch(info, port) : new ProgramInLobby(id, launch, info, port);
    if (!arcade) throw new Error("This site has neither a lobby nor a program");
    return arcade(info, port);
  };
}

/** `randomInt` draws on a pool, where `randomBytes` would go to the system for each move of a shared world. */
function freshSeed(): number[] {
  return Array.from({ length: 4 }, () => randomInt(-(2 ** 31), 2 ** 31));
}
