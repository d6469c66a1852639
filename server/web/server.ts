// Puts the web parts together and listens.

import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { Router } from "express";
import { codeOf, messageOf, OperatorError, orUndefined } from "../config/operator-error.ts";
import type { DatabaseSetting, Settings } from "../config/settings.ts";
import type { Bus } from "../runtime/bus.ts";
import { type Clock, SYSTEM_CLOCK, within } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Launcher } from "../runtime/program.ts";
import { Scope } from "../runtime/scope.ts";
import { Sessions } from "../sessions/sessions.ts";
import type { Store } from "../store/store.ts";
import { createApp } from "./app.ts";
import { Assets } from "./assets.ts";
import { CODE_PATH, codeRoutes } from "./code-routes.ts";
import { type Entries, entryRoutes } from "./entry-routes.ts";
import { Gateway } from "./gateway.ts";
import { Pages } from "./pages.ts";
import type { WebParts } from "./parts.ts";
import { releaseMemoryAfterCrowds } from "./release-memory.ts";
import { scoreRoutes } from "./score-routes.ts";
import { SiteCode } from "./site-code.ts";

/** What the web server needs to know of a site. */
export interface ServedSite extends Entries {
  launch: Launcher;
  clock: Clock;
  store: Store | undefined;
  /** Makes the routes that the site adds of its own. */
  routes: ((web: { sessions: Sessions; assets: Assets; pages: Pages }) => Promise<Router>) | undefined;
  /** If this is PostgreSQL, the bus reaches the other servers through it. */
  database: DatabaseSetting | undefined;
  /** Writes what is waiting, once every session has ended. */
  close(): Promise<void>;
}

export interface RunningServer {
  port: number;
  sessions: Sessions;
  /** Writes everything, tells the clients, and frees every resource. */
  stop(): Promise<void>;
}

/** This is longer than Heroku's router keeps a connection, so the server never closes one that it is reusing. */
const KEEP_ALIVE_MS = 95_000;
/** A whole crowd reconnects at once after a restart. The kernel may let fewer connections wait. */
const BACKLOG = 4096;
const CLOSE_MS = 1000;

export async function startServer(
  site: ServedSite,
  settings: Settings,
  bus: Bus,
  log: Log,
): Promise<RunningServer> {
  const { store, database, styles, hasLobby, clock } = site;
  const runtime = { bus, clock, log };
  const sessions = new Sessions(settings, { ...runtime, launch: site.launch, forgotten: store?.forgotten });
  // Its library takes several megabytes, so it is loaded only where somebody can ask.
  const metrics = settings.metricsToken
    ? new (await import("./metrics.ts")).Metrics(settings.metricsToken, sessions, store)
    : undefined;
  const assets = new Assets(settings, (name) => styles.file(name));
  const pages = new Pages(settings, assets, () => styles.main());
  const siteCode = settings.siteCode ? new SiteCode(settings.siteCode, settings, clock) : undefined;
  const parts: WebParts = { ...runtime, settings, sessions, metrics, assets, pages, siteCode };

  const routes = Router().use(entryRoutes(site, pages));
  if (store) {
    routes.use(scoreRoutes(site, store, parts));
    routes.use(codeRoutes(store, parts, () => CODE_PATH in styles.main().navigation));
  }
  if (site.routes) routes.use(await site.routes({ sessions, assets, pages }));
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, createApp(parts, store, routes));
  const gateway = new Gateway(http, parts, (id) => !hasLobby || site.catalogue.entry(id) !== undefined);
  const stopRelay =
    database?.engine === "postgres"
      ? (await import("./relay.ts")).startRelay(gateway.io, bus, database)
      : undefined;

  // The heap belongs to the process, so it is watched in real time, whatever clock the sessions go by.
  const scope = new Scope({ bus, log, clock: SYSTEM_CLOCK }, (err) => log.error({ err }, "A timer failed"));
  releaseMemoryAfterCrowds(scope, () => sessions.counts.attached + sessions.counts.detached);

  async function stop(): Promise<void> {
    scope.close();
    gateway.announceStop();
    await sessions.endAll();
    // Rounds are written before the sockets close, since browsers go straight to the next server and resume there.
    await site.close();
    await within(CLOSE_MS, gateway.io.close());
    http.closeAllConnections();
    await stopRelay?.();
  }

  try {
    await once(http.listen({ port: settings.port, host: settings.host, backlog: BACKLOG }), "listening");
  } catch (error) {
    await stop();
    const setting = ["EADDRINUSE", "EACCES"].includes(codeOf(error)) ? "PORT" : "HOST";
    throw new OperatorError(`${setting} cannot be used: ${messageOf(error)}`);
  }
  const { port } = http.address() as AddressInfo;
  const everywhere = settings.host === undefined || ["::", "0.0.0.0"].includes(settings.host);
  const host = (everywhere ? undefined : settings.host) ?? networkAddress();
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}${settings.basePath}/`;
  log.info({ port }, `Listening on ${url}${everywhere ? " and on every other address of this machine" : ""}`);
  return { port, sessions, stop };
}

/** Returns the address by which others on its network most likely reach this machine. */
function networkAddress(): string {
  // Some sandboxes do not let a process list them.
  const addresses = Object.values(orUndefined(networkInterfaces) ?? {}).flat();
  return addresses.find((each) => each?.family === "IPv4" && !each.internal)?.address ?? "127.0.0.1";
}
