// The page of each game and program, and the page about them all.
import { Router } from "express";
import type { Catalogue } from "../games/catalogue.ts";
import type { PageStyle, Pages } from "./pages.ts";

export interface SiteStyles {
  main: PageStyle;
  /** The key is the program's id. */
  ofPrograms: Map<string, PageStyle>;
}

export function entryRoutes(
  catalogue: Catalogue,
  hasLobby: boolean,
  pages: Pages,
  ownPages: Map<string, Pages>,
): Router {
  const router = Router();
  router.get("/play/:id{/:invite}", (request, response, next) => {
    const { id, invite } = request.params;
    const entry = catalogue.entry(id);
    if (!entry || (invite && !(catalogue.game(id) && /^\w{1,40}$/.test(invite)))) return next();
    const own = ownPages.get(id);
    if (own) return own.terminal(response, { game: id });
    const description = invite
      ? `You are invited to ${entry.title}.`
      : `Play ${entry.title} in your browser${entry.tagline && `: ${entry.tagline}`}.`;
    pages.terminal(response, { game: id, invite }, { title: entry.title, description });
  });
  if (!hasLobby) return router;
  return router.get("/about", (_, response) => {
    const description = "The background and the rules of every game.";
    pages.render(response, "about", { title: "About the games", description, catalogue });
  });
}
