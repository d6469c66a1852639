// The Express app: headers, assets, and the routes that every site has.
import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from "express";
import helmet from "helmet";
import type { Settings } from "../config/settings.ts";
import type { Store } from "../store/store.ts";
import { originOf } from "./address.ts";
import type { WebParts } from "./parts.ts";
import { setPlayerCookie } from "./player-cookie.ts";

/** Anyone can send X-Forwarded-For, so this bounds what they can add to the log. */
const MOST_PROXIES = 5;

export function createApp(parts: WebParts, store: Store | undefined, routes: Router): Express {
  const { settings, assets, pages, metrics, log, siteCode } = parts;
  const site = Router();
  site.get("/assets/:file", assets.serve);
  site.get("/watch/:id", (request, response, next) => {
    if (!/^[0-9a-f]{24}$/.test(request.params.id)) return next();
    const description = "Someone has invited you to watch them play, live.";
    pages.terminal(response, { watch: request.params.id }, { title: "Watching", description });
  });
  site.post("/player", setPlayerCookie(settings));
  if (metrics) site.get("/metrics", metrics.serve);
  site.use(routes);

  const failed: ErrorRequestHandler = (error, _, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof URIError)
      return pages.problem(response, 400, "Bad address", "That address cannot be read.");
    log.error({ err: error }, "A request failed");
    pages.problem(response, 500, "Something went wrong", "That was our fault. Please try again.");
  };

  const app = express().use(proxyHint(parts), securityHeaders(settings));
  // The status is always 200. Games go on without the database, so a monitor should not restart the server for it.
  app.get(`${settings.basePath}/healthz`, (_, response) => {
    const health = store?.health;
    response
      .set("Cache-Control", "no-store")
      .json({ status: health?.database === "down" ? "degraded" : "ok", ...health });
  });
  if (siteCode) app.use(siteCode.gate(pages, () => metrics?.refused("code")));
  return app
    .use(settings.basePath || "/", site)
    .use((_, response) => pages.problem(response, 404, "Page not found", "There is nothing at this address."))
    .use(failed);
}

/** Tells an operator who has not set TRUST_PROXY what to set it to. The header itself is not believed. */
function proxyHint({ settings, log }: WebParts): RequestHandler {
  const told = new Set<number>();
  return (request, _, next) => {
    const count = settings.proxiesKnown ? undefined : request.get("x-forwarded-for")?.split(",").length;
    if (count && count <= MOST_PROXIES && !told.has(count)) {
      told.add(count);
      log.warn(
        `A request says that it came through ${count === 1 ? "1 proxy" : `${count} proxies`}. If it was your own ` +
          `visit, set TRUST_PROXY=${count}. Until then, all visitors behind a proxy share the limits of one address.`,
      );
    }
    next();
  };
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
