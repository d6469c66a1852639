// An entry's scores, and the banned names. The changes are those of `termcade scores` and `termcade names`.
import { Router } from "express";
import { z } from "zod";
import { type Board, boardKey, dayOf, scoreText } from "../../games/api/leaderboard.ts";
import type { Entry as Score } from "../../runtime/standing.ts";
import { changeBan, removeOnlyMatch } from "../moderation.ts";
import { fieldsOf, formText, nameIn, pageOf } from "./forms.ts";
import type { OwnerParts } from "./parts.ts";
import { type Entry, NotFound, type Views } from "./views.ts";

const WHICH_BOARD = { board: z.string().optional(), period: z.enum(["all", "week"]).default("all") };

export function moderationPages({ store, scope }: OwnerParts, views: Views): Router {
  function boardOf({ listing }: Entry, given: unknown): { board: Board; period: string; key: string } {
    const { board: id, period } = fieldsOf(given, WHICH_BOARD);
    const board = listing.boards.find((each) => id === undefined || each.id === id);
    if (!board) throw new NotFound("There is no such board.");
    return { board, period, key: boardKey(board, dayOf(scope.runtime.clock.now()), period) };
  }

  const router = Router();
  router.get("/entries/:id/scores", async (request, response) => {
    const entry = views.entry(request.params.id);
    const { board, period, key } = boardOf(entry, request.query);
    const { page, skip, most } = pageOf(request);
    const scores: Score[] = [];
    for await (const score of store.boards.everyEntry(key, Math.min(5000, skip + most + 1)))
      if (score.rank > skip && scores.push(score) > most) break;
    const facts = { entry, board, period, scores: scores.slice(0, most), page, more: scores.length > most };
    views.show(response, "scores", { title: "Scores", ...facts, scoreText });
  });
  router.post("/entries/:id/scores/remove", async (request, response) => {
    const entry = views.entry(request.params.id);
    const { board, period, key } = boardOf(entry, request.body);
    const { name, player } = fieldsOf(request.body, { name: formText, player: z.string().regex(/^\w+$/) });
    const matches = await removeOnlyMatch(store, key, { name, tag: player });
    const news =
      matches.length === 1 ? `The score of ${name} is removed.` : "That score is not there any more.";
    views.goTo(response, `/entries/${entry.listing.id}/scores?board=${board.id}&period=${period}`, news);
  });

  router.get("/names", async (_, response) => {
    views.show(response, "names", { title: "Banned names", bans: await store.bans.list() });
  });
  router.post("/names/ban", async (request, response) => {
    const { name, entries } = await changeBan(store, "ban", nameIn(request.body));
    views.goTo(response, "/names", `${name} is banned.${spellings(" Hidden on the boards", entries)}`);
  });
  return router.post("/names/unban", async (request, response) => {
    const { name, entries } = await changeBan(store, "unban", nameIn(request.body));
    views.goTo(response, "/names", `${name} is allowed again.${spellings(" Back on the boards", entries)}`);
  });
}

/** The owner must see whom a ban has caught. */
function spellings(title: string, entries: Map<string, number>): string {
  return entries.size > 0 ? `${title}: ${[...entries.keys()].join(", ")}.` : "";
}
