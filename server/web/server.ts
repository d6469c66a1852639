// Puts the web parts together and listens, for the arcade and for a hosted program alike.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Router } from "express";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import type { DatabaseSetting, Settings } from "../config/settings.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Clock } from "../runtime/clock.ts";
import { within } from "../runtime/deadline.ts";
import type { Log } from "../runtime/log.ts";
import type { Launcher } from "../runtime/program.ts";
import { Sessions } from "../sessions/sessions.ts";
import type { Store } from "../store/store.ts";
import { createApp } from "./app.ts";
import { Assets } from "./assets.ts";
import { Gateway } from "./gateway.ts";
import { Metrics } from "./metrics.ts";
import { type PageStyle, Pages } from "./pages.ts";
import { releaseMemoryAfterCrowds } from "./release-memory.ts";

/** What differs between the arcade and a hosted program. */
export interface Site {
  launch: Launcher;
  keepMs: number;
  clock: Clock;
  hasGame(id: string): boolean;
  style(assets: Assets): PageStyle;
  routes?(pages: Pages, metrics: Metrics): Router;
  store?: Store;
  /** If this is PostgreSQL, the bus reaches the other servers through it. */
  database: DatabaseSetting | undefined;
}

export interface Running {
  port: number;
  sessions: Sessions;
  /** Writes everything, tells the clients, and frees every resource. */
  stop(): Promise<void>;
}

/** Longer than Heroku's router keeps a connection, so that it is never we who close one that it is reusing. */
const KEEP_ALIVE_MS = 95_000;
/** For the crowd that reconnects after a restart. The kernel may allow fewer. */
const BACKLOG = 4096;
const CLOSE_MS = 1000;

export async function startServer(site: Site, settings: Settings, bus: Bus, log: Log): Promise<Running> {
  const { store, database } = site;
  const sessions = new Sessions(settings, {
    launch: site.launch,
    keepMs: site.keepMs,
    clock: site.clock,
    bus,
    log,
  });
  const metrics = new Metrics(sessions, store);
  const assets = new Assets(settings.basePath);
  const pages = new Pages(settings, assets, site.style(assets));
  const routes = site.routes?.(pages, metrics);
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    createApp({ settings, assets, pages, metrics, log, store, routes }),
  );
  const gateway = new Gateway(http, {
    settings,
    sessions,
    bus,
    clock: site.clock,
    log,
    metrics,
    hasGame: (id) => site.hasGame(id),
  });
  const stopRelay =
    database?.engine === "postgres"
      ? (await import("./relay.ts")).startRelay(gateway.io, bus, database)
      : undefined;

  const stopCollecting = releaseMemoryAfterCrowds(() => sessions.counts.attached + sessions.counts.detached);

  async function stop(): Promise<void> {
    stopCollecting();
    gateway.announceStop();
    await sessions.endAll();
    // Before the sockets close: their browsers go straight to the next server, and expect their rounds there.
    await store?.close();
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
  log.info({ port }, `Listening on http://${settings.host ?? "localhost"}:${port}${settings.basePath}/`);
  return { port, sessions, stop };
}
