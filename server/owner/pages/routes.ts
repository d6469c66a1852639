// /owner. Every route here stands behind the sign-in.
import { type ErrorRequestHandler, Router } from "express";
import helmet from "helmet";
import { OperatorError } from "../../config/operator-error.ts";
import { Outage } from "../../runtime/outage.ts";
import { filePages } from "./files.ts";
import { moderationPages } from "./moderation.ts";
import { overviewPage } from "./overview.ts";
import type { OwnerParts } from "./parts.ts";
import { runPages } from "./runs.ts";
import { sheetPages } from "./sheets.ts";
import { signIn } from "./sign-in.ts";
import { NotFound, Views } from "./views.ts";

const PAGES = [overviewPage, runPages, moderationPages, sheetPages, filePages];

export function ownerRoutes(parts: OwnerParts): Router {
  const views = new Views(parts);
  const failed: ErrorRequestHandler = (error, _, response, next) => {
    if (response.headersSent) next(error);
    else if (error instanceof NotFound) views.problem(response, 404, "Not found", error.message);
    else if (error instanceof OperatorError)
      views.problem(response, 400, "That cannot be done", error.message);
    else if (error instanceof Outage)
      views.problem(response, 503, "No database", "The database is not answering. Try again in a while.");
    // This is how Express refuses a form that is too large or cannot be read.
    else if (error.expose)
      views.problem(response, error.status, "That cannot be done", "The form cannot be read.");
    else next(error);
  };
  return Router()
    .use(
      helmet.contentSecurityPolicy({
        useDefaults: false,
        directives: {
          defaultSrc: ["'none'"],
          // asciinema's player has its terminal in WebAssembly.
          scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
          styleSrc: ["'self'", "'unsafe-inline'"],
          imgSrc: ["'self'", "data:"],
          connectSrc: ["'self'"],
          baseUri: ["'none'"],
          formAction: ["'self'"],
          frameAncestors: ["'none'"],
        },
      }),
      helmet.xFrameOptions({ action: "deny" }),
      helmet.crossOriginResourcePolicy({ policy: "same-origin" }),
      // Under `no-referrer`, a browser would not say that a form comes from this site.
      helmet.referrerPolicy({ policy: "same-origin" }),
      (_, response, next) => {
        response.set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" });
        next();
      },
    )
    .use(signIn(parts, views))
    .use(PAGES.map((pages) => pages(parts, views)))
    .use((_, response) => views.problem(response, 404, "Not found", "There is nothing at this address."))
    .use(failed);
}
