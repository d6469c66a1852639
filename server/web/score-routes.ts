// The page of leaderboards, and the scores API.
import { type Request, type RequestHandler, type Response, Router } from "express";
import { LIMITS } from "../config/limits.ts";
import { type Board, boardKey, dayOf, type Period, scoreText } from "../games/api/leaderboard.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { unlessOutage } from "../runtime/outage.ts";
import { type Entry, scoreJson } from "../runtime/standing.ts";
import type { Store } from "../store/store.ts";
import { addressOf } from "./address.ts";
import { rateLimit } from "./address-limits.ts";
import type { WebParts } from "./parts.ts";

const NO_DATABASE = "The database is not answering. Please try again soon.";
const NO_PERIOD = "The period must be week or all.";
const TOO_MANY = "Too many requests from your network. Please try again in a minute.";

/** The site's catalogue may be another at each request. */
export function scoreRoutes(site: { readonly catalogue: Catalogue }, store: Store, parts: WebParts): Router {
  const { settings, pages, metrics, clock } = parts;
  const mayAsk = rateLimit(LIMITS.apiRequestsPerMinute, 60_000);
  const limitRequests =
    (refuse: (response: Response) => void): RequestHandler =>
    async (request, response, next) => {
      if (await mayAsk(addressOf(request, settings))) return next();
      metrics?.refused("api");
      refuse(response.set("Retry-After", "60"));
    };
  const limitPage = limitRequests((response) => pages.problem(response, 429, "Too many requests", TOO_MANY));
  const limitApi = limitRequests((response) => response.status(429).json({ error: TOO_MANY }));
  const entriesOf = async (board: Board, period: Period): Promise<Entry[]> =>
    (await store.boards.standing(boardKey(board, dayOf(clock.now()), period), board.shown)).entries;

  const router = Router();
  router.use("/scores", (_, __, next) => next(site.catalogue.boards.length > 0 ? undefined : "router"));
  router.get("/scores", limitPage, async (request, response) => {
    const title = "Leaderboards";
    const period = periodOf(request);
    if (!period) return pages.problem(response, 400, title, NO_PERIOD);
    const reads = site.catalogue.entries.flatMap(({ id, boards }) =>
      boards.map(async (board) => ({ game: id, board, entries: await entriesOf(board, period) })),
    );
    const tables = await unlessOutage(Promise.all(reads));
    if (!tables) return pages.problem(response, 503, title, NO_DATABASE);
    const description = "The best scores in every game.";
    pages.render(response, "scores", {
      title,
      description,
      tables,
      wiped: store.wiped,
      week: period === "week",
      scoreText,
      dayOf,
    });
  });

  router.use("/api", limitApi);
  router.get("/api/scores{/:board}", async (request, response) => {
    const { catalogue } = site;
    const board = catalogue.board(request.params.board ?? "");
    const period = periodOf(request);
    const entries = board && period && (await unlessOutage(entriesOf(board, period)));
    response.set("Cache-Control", "no-cache");
    if (!board)
      response
        .status(404)
        .json({ error: "There is no such board.", boards: catalogue.boards.map(({ id }) => id) });
    else if (!period) response.status(400).json({ error: NO_PERIOD });
    else if (!entries) response.status(503).json({ error: NO_DATABASE });
    else response.json({ scores: entries.map(scoreJson) });
  });
  return router;
}

function periodOf({ query: { period = "all" } }: Request): Period | undefined {
  return period === "all" || period === "week" ? period : undefined;
}
