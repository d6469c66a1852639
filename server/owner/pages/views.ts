// Renders the templates in views/owner/, which escape whatever they are given. They have a layout of their own,
// so that no program's stylesheet ever applies to them.
import { parse } from "cookie";
import type { Response } from "express";
import type { Game } from "../../games/api/game.ts";
import type { Listing } from "../../games/catalogue.ts";
import { sharedPatternsOf } from "../../hosted/files/unasked.ts";
import type { OpenProgram } from "../../site/live-site.ts";
import { tagOf } from "../../store/boards.ts";
import { templatesIn } from "../../web/templates.ts";
import type { OwnerParts } from "./parts.ts";

export interface Entry {
  listing: Game | Listing;
  /** This is undefined for a game. */
  program: OpenProgram | undefined;
  keepsFiles(): boolean;
}

/** It becomes a page with the status 404. */
export class NotFound extends Error {}

/** This carries what a change has to say to the page that follows it. */
const NEWS_COOKIE = "termcade-owner-news";
const LONGEST_NEWS = 300;
const NUMBERS = new Intl.NumberFormat("en");

export class Views {
  /** The path of the first page. */
  readonly root: string;
  private readonly eta = templatesIn("views/owner");

  constructor(private readonly parts: OwnerParts) {
    this.root = `${parts.settings.basePath}/owner`;
  }

  show(response: Response, view: string, facts: object): void {
    const news = parse(response.req.headers.cookie ?? "")[NEWS_COOKIE];
    if (news) response.clearCookie(NEWS_COOKIE, { path: this.root });
    response.type("html").send(this.html(response, view, { news, ...facts }));
  }

  html(response: Response, view: string, facts: object): string {
    const { live, settings, assets } = this.parts;
    return this.eta.render(view, {
      ...facts,
      siteName: live.site.title ?? "Termcade",
      base: settings.basePath,
      root: this.root,
      path: response.req.baseUrl + response.req.path,
      formToken: response.locals.formToken,
      asset: (name: string) => assets.url(name),
      time: timeElement,
      count: counted,
      size: sizeText,
      duration: durationText,
      tagOf,
    });
  }

  problem(response: Response, status: number, title: string, explanation: string): void {
    this.show(response.status(status), "problem", { title, explanation });
  }

  /** Sends the browser on after a change. `path` begins below /owner, and that page shows the `news`. */
  goTo(response: Response, path: string, news?: string): void {
    const options = { path: this.root, httpOnly: true, sameSite: "strict", maxAge: 60_000 } as const;
    if (news) response.cookie(NEWS_COOKIE, [...news].slice(0, LONGEST_NEWS).join(""), options);
    response.redirect(303, this.root + path);
  }

  entry(id: unknown): Entry {
    const { catalogue, programs } = this.parts.live;
    const program = programs.find(({ spec }) => spec.id === id);
    const listing = catalogue.entries.find((each) => each.id === id);
    if (!listing) throw new NotFound("This site has no such program or game.");
    const { env, store } = this.parts;
    const spec = program?.spec;
    return {
      listing,
      program,
      keepsFiles: () =>
        spec !== undefined && (spec.ownFiles || sharedPatternsOf(spec, { env, store }).length > 0),
    };
  }
}

/** Sends a file that the browser saves, and never shows or runs. */
export function download(response: Response, name: string, content: string | Uint8Array): void {
  response
    .attachment(name.replace(/[\p{Cc}\\/]/gu, "_"))
    .type("application/octet-stream")
    .send(Buffer.from(content));
}

/** The page's script puts it into the owner's own time zone. */
function timeElement(ms: number): string {
  const iso = new Date(ms).toISOString();
  return `<time datetime="${iso}">${iso.slice(0, 16).replace("T", " ")} UTC</time>`;
}

function counted(number: number, one: string, many = `${one}s`): string {
  return `${NUMBERS.format(number)} ${number === 1 ? one : many}`;
}

function sizeText(bytes: number): string {
  return bytes < 1024 ? counted(bytes, "byte") : `${NUMBERS.format(Math.round(bytes / 1024))} KB`;
}

function durationText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
