// `termcade`: serves the arcade.
import { randomFillSync } from "node:crypto";
import { arcadeLauncher } from "../arcade/arcade-program.ts";
import { createQuotas } from "../arcade/services.ts";
import { LIMITS } from "../config/limits.ts";
import { readDatabaseSetting, readSettings } from "../config/settings.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { Bus } from "../runtime/bus.ts";
import { SYSTEM_CLOCK } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import { Store } from "../store/store.ts";
import { arcadeRoutes } from "../web/arcade-routes.ts";
import type { PageStyle } from "../web/pages.ts";
import { type Running, startServer } from "../web/server.ts";

const STYLE: PageStyle = {
  name: "Termcade",
  description: "Five text games in a terminal in your browser. No account, and you never lose a round.",
  navigation: { "/": "Play", "/scores": "Scores", "/about": "About" },
  command: "termcade",
  terminal: { mode: "arcade" },
};

const CHANCE_AND_TIME = {
  clock: SYSTEM_CLOCK,
  seed: () => [...randomFillSync(new Int32Array(4))],
};

export async function startArcade(
  env: NodeJS.ProcessEnv,
  catalogue: Catalogue,
  log: Log,
  { clock, seed } = CHANCE_AND_TIME,
): Promise<Running & { store: Store }> {
  const settings = readSettings(env, LIMITS.gameSessions);
  const database = readDatabaseSetting(env);
  if (env.DYNO && database.engine === "sqlite") {
    log.warn(
      "Scores and saved rounds will not last: DATABASE_URL names no PostgreSQL database, and Heroku wipes " +
        "this dyno's disk at every restart. Run: heroku addons:create heroku-postgresql:essential-0",
    );
  }
  const now = (): number => clock.now();
  const bus = new Bus();
  const store = await Store.open(database, bus, log);
  await store.sweep();
  const services = { catalogue, store, bus, log, clock, seed, quotas: createQuotas(clock) };
  const running = await startServer(
    {
      launch: arcadeLauncher(services),
      keepMs: LIMITS.detachedGameMs,
      clock,
      hasGame: (id) => catalogue.game(id) !== undefined,
      style: () => STYLE,
      routes: (pages, metrics) => arcadeRoutes({ catalogue, store, settings, pages, metrics, now }),
      store,
      database,
    },
    settings,
    bus,
    log,
  );
  return { ...running, store };
}
