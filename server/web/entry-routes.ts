// The site's first page, the page of each game and program, and the pages about them all.
import { type RequestHandler, Router } from "express";
import type { Catalogue } from "../games/catalogue.ts";
import type { PageStyle, Pages } from "./pages.ts";

export const GALLERY_PATH = "/gallery";
/** The lobby is here when the site opens on its gallery. */
export const LOBBY_PATH = "/lobby";
/** While pictures are being taken, the gallery loads itself again this often. */
const REFRESH_SECONDS = 4;

/** These are asked at each request, since a site changes while it runs. */
export interface SiteStyles {
  main(): PageStyle;
  /** It gives undefined unless a program with this id can run. */
  ofProgram(id: string): PageStyle | undefined;
  /** It gives one of the files that a style names. */
  file(name: string): Buffer | undefined;
}

/** A screen, cut down to the part that is used. Places and sizes are in cells. */
export interface Picture {
  cols: number;
  rows: number;
  runs: {
    col: number;
    row: number;
    cols: number;
    text: string;
    colour: string;
    bold: boolean;
    fill?: string;
  }[];
}

export interface Card {
  id: string;
  title: string;
  author: string;
  summary: string;
  picture: Picture | "coming" | "none" | "unavailable";
}

export interface Entries {
  readonly catalogue: Catalogue;
  styles: SiteStyles;
  hasLobby: boolean;
  cards(): Card[];
}

export function entryRoutes(site: Entries, pages: Pages): Router {
  const terminal: RequestHandler = (_, response) => pages.terminal(response, {});
  const gallery: RequestHandler = (_, response) => {
    const cards = site.cards();
    if (cards.some(({ picture }) => picture === "coming")) response.set("Refresh", String(REFRESH_SECONDS));
    const description = "Choose a program, and run it in your browser.";
    pages.render(response, "gallery", { title: "Gallery", description, cards });
  };

  const router = Router();
  router.get("/", (request, response, next) => {
    const opensOnGallery = site.hasLobby && site.styles.main().terminal.lobby && !("embed" in request.query);
    return (opensOnGallery ? gallery : terminal)(request, response, next);
  });
  router.get("/play/:id{/:invite}", (request, response, next) => {
    const { id, invite } = request.params;
    const { catalogue } = site;
    if (invite && !(catalogue.game(id) && /^\w{1,40}$/.test(invite))) return next();
    const style = site.styles.ofProgram(id);
    if (style) return pages.inStyle(style).terminal(response, { game: id });
    const entry = catalogue.entry(id);
    if (!entry) return next();
    const description = invite
      ? `You are invited to ${entry.title}.`
      : `Play ${entry.title} in your browser${entry.tagline && `: ${entry.tagline}`}.`;
    pages.terminal(response, { game: id, invite }, { title: entry.title, description });
  });
  if (!site.hasLobby) return router;
  router.get(LOBBY_PATH, terminal);
  router.get(GALLERY_PATH, gallery);
  return router.get("/about", (_, response) => {
    const description = "The background and the rules of every game.";
    pages.render(response, "about", { title: "About the games", description, catalogue: site.catalogue });
  });
}
