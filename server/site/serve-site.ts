// Opens what a site needs, and serves it.

import { randomInt } from "node:crypto";
import { arcadeLauncher } from "../arcade/arcade-program.ts";
import { createServices } from "../arcade/services.ts";
import { LIMITS } from "../config/limits.ts";
import { readSettings } from "../config/settings.ts";
import { HOSTED_LIMITS } from "../hosted/limits.ts";
import { RunHistory } from "../hosted/runs/history.ts";
import { ownerPages } from "../owner/pages/index.ts";
import { Bus } from "../runtime/bus.ts";
import { type Clock, SYSTEM_CLOCK } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Launcher } from "../runtime/program.ts";
import { Scope } from "../runtime/scope.ts";
import type { Store } from "../store/store.ts";
import type { Engine } from "../store/tables.ts";
import { type RunningServer, startServer } from "../web/server.ts";
import { Gallery } from "./gallery/gallery.ts";
import { LiveSite } from "./live-site.ts";
import { openStore } from "./open-store.ts";
import type { Site } from "./site.ts";
import { startWarnings } from "./start-warnings.ts";
import { stylesOf } from "./styles.ts";

/** Tests replace the clock, the source of randomness and the database. */
export interface Overrides {
  clock: Clock;
  /** The store goes by `clock` too, unless that stands still: its writes and retries need time to pass. */
  storeClock: Clock;
  /** Returns 128 random bits, as four 32-bit integers. */
  seed: () => number[];
  /** If false, no program is started for its picture until the gallery is opened. */
  picturesUnasked: boolean;
  /** The store uses this in the place of the database that the settings name. */
  engine: Engine;
}

export interface RunningSite extends RunningServer {
  store: Store | undefined;
  live: LiveSite;
}

export async function serveSite(
  site: Site,
  env: NodeJS.ProcessEnv,
  log: Log,
  {
    clock = SYSTEM_CLOCK,
    storeClock = clock,
    seed = freshSeed,
    picturesUnasked = true,
    engine,
  }: Partial<Overrides> = {},
): Promise<RunningSite> {
  const settings = readSettings(env, site.home ? HOSTED_LIMITS.sessions : LIMITS.gameSessions);
  const bus = new Bus();
  const { store, database } = await openStore(site, env, settings, { bus, clock: storeClock, log }, engine);
  for (const warning of startWarnings(settings, store && database)) log.warn(warning);
  const scope = new Scope({ bus, clock, log }, (error) =>
    log.error({ err: error }, "Hosting a program failed"),
  );
  const databaseFile = store && database?.engine === "sqlite" ? database.path : undefined;
  const history = store && new RunHistory(store, scope, settings.ownerPassword !== undefined);
  const live = new LiveSite(site, { env, log, bus, clock, scope, store, history }, databaseFile);
  const owner = store && history && ownerPages({ settings, env, live, store, history, scope });
  const gallery = new Gallery(live, env, scope.child());
  async function close(): Promise<void> {
    await Promise.all([gallery.close(), owner?.close(), live.close()]);
    await history?.close();
    scope.close();
    await store?.close();
  }
  await live.open().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const services =
    store && createServices({ title: site.title, catalogue: live.catalogue, store, bus, log, clock, seed });
  const life = services?.life;
  const running = await startServer(
    {
      launch: launcherFor(live, services && arcadeLauncher(services)),
      clock,
      get catalogue() {
        return live.catalogue;
      },
      hasLobby: !site.home,
      styles: stylesOf(live),
      cards: () => gallery.cards(),
      routes: owner?.routes,
      store,
      database,
      close() {
        // Its players are on their way to other servers, and must not be counted twice.
        life?.close();
        return close();
      },
    },
    settings,
    bus,
    log,
  );
  if (life) life.countSessions = () => running.sessions.counts.attached;
  live.onChange = () => {
    const { catalogue } = live;
    if (services && services.catalogue !== catalogue) {
      Object.assign(services, { title: live.site.title, catalogue });
      services.life.follow(catalogue);
    }
    if (picturesUnasked) gallery.takePicturesSoon();
  };
  live.onChange();
  return { ...running, store, live };
}

/** A session runs the program that its place names, and otherwise the arcade. */
function launcherFor(live: LiveSite, arcade: Launcher | undefined): Launcher {
  return (info, port) => {
    const { home, opensOnGallery } = live.site;
    const id = home?.spec.id ?? info.place.game;
    const program = live.programs.find(({ spec }) => spec.id === id);
    const launch = program?.hosting?.launch;
    if (launch && home) return launch(info, port);
    if (launch) return launch({ ...info, backTo: opensOnGallery ? "gallery" : "lobby" }, port);
    if (!arcade) throw new Error(program?.problem);
    return arcade(info, port);
  };
}

/** `randomInt` draws on a pool, where `randomBytes` would go to the system for each move of a shared world. */
function freshSeed(): number[] {
  return Array.from({ length: 4 }, () => randomInt(-(2 ** 31), 2 ** 31));
}
