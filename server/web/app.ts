// The Express app: headers, assets, and the routes that every site has.
import express, { type ErrorRequestHandler, type Express, Router } from "express";
import helmet from "helmet";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../runtime/log.ts";
import type { Store } from "../store/store.ts";
import { originOf } from "./address.ts";
import type { Assets } from "./assets.ts";
import type { Metrics } from "./metrics.ts";
import type { Pages } from "./pages.ts";
import { setPlayerCookie } from "./player-cookie.ts";
import { proxyHint } from "./proxy-hint.ts";
import type { SiteCode } from "./site-code.ts";

export interface AppParts {
  settings: Settings;
  assets: Assets;
  pages: Pages;
  metrics: Metrics;
  log: Log;
  store: Store | undefined;
  routes: Router;
  siteCode: SiteCode | undefined;
}

export function createApp({
  settings,
  assets,
  pages,
  metrics,
  log,
  store,
  routes,
  siteCode,
}: AppParts): Express {
  const site = Router();
  site.get("/assets/:file", assets.serve);
  site.get("/watch/:id", (request, response, next) => {
    if (!/^[0-9a-f]{24}$/.test(request.params.id)) return next();
    const description = "Someone has invited you to watch them play, live.";
    pages.terminal(response, { watch: request.params.id }, { title: "Watching", description });
  });
  site.post("/player", setPlayerCookie(settings));
  if (settings.metricsToken) site.get("/metrics", metrics.serve(settings.metricsToken));
  site.use(routes);

  const failed: ErrorRequestHandler = (error, _, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof URIError)
      return pages.problem(response, 400, "Bad address", "That address cannot be read.");
    log.error({ err: error }, "A request failed");
    pages.problem(response, 500, "Something went wrong", "That was our fault. Please try again.");
  };

  const app = express().use(proxyHint(settings, log), securityHeaders(settings));
  // The status is always 200. Games go on without the database, so a monitor should not restart the server for it.
  app.get(`${settings.basePath}/healthz`, (_, response) => {
    const health = store?.health;
    response
      .set("Cache-Control", "no-store")
      .json({ status: health?.database === "down" ? "degraded" : "ok", ...health });
  });
  if (siteCode) app.use(siteCode.gate(pages, () => metrics.refused("code")));
  return app
    .use(settings.basePath || "/", site)
    .use((_, response) => pages.problem(response, 404, "Page not found", "There is nothing at this address."))
    .use(failed);
}

function securityHeaders({ trustProxy, embedOrigins }: Settings): ReturnType<typeof helmet> {
  return helmet({
    contentSecurityPolicy: {
      // The defaults include upgrade-insecure-requests, which would break plain HTTP on a home network.
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        // xterm.js writes its own style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:"],
        fontSrc: ["data:"],
        // Older Safari does not count a WebSocket as 'self'.
        connectSrc: [
          "'self'",
          (request) => originOf(request, trustProxy).replace(/^http/, "ws").replace(/[;,']/g, ""),
        ],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'", ...embedOrigins],
      },
    },
    // This older header cannot name other sites.
    xFrameOptions: embedOrigins.length === 0 && { action: "sameorigin" },
    // Over plain HTTP, browsers answer these two with a warning in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Other sites show the preview picture of a shared link.
    crossOriginResourcePolicy: { policy: "cross-origin" },
    // The deployer's other subdomains are not ours to bind to HTTPS.
    strictTransportSecurity: { includeSubDomains: false },
  });
}
