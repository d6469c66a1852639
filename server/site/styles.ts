// How a site's pages look just now: its own, and those of each hosted program.
import { CODE_PATH } from "../web/code-routes.ts";
import { GALLERY_PATH, LOBBY_PATH, type SiteStyles } from "../web/entry-routes.ts";
import type { PageStyle } from "../web/pages.ts";
import type { LiveSite, OpenProgram } from "./live-site.ts";

export function stylesOf(live: LiveSite): SiteStyles {
  return {
    main() {
      const [alone] = live.site.home ? live.programs : [];
      return alone ? programStyle(live, alone) : lobbyStyle(live);
    },
    ofProgram(id) {
      const program = live.running(id);
      return program && programStyle(live, program);
    },
    file: (name) => live.programs.map(({ look }) => look.asset(name)).find(Boolean),
  };
}

function lobbyStyle(live: LiveSite): PageStyle {
  const { title, opensOnGallery } = live.site;
  const gallery = live.catalogue.programs.length > 0 && { [GALLERY_PATH]: "Gallery" };
  const first: Record<string, string> = opensOnGallery
    ? { "/": "Gallery", [LOBBY_PATH]: "Lobby" }
    : { "/": "Play", ...gallery };
  return {
    name: title ?? "Termcade",
    description: title
      ? "Games and programs in a terminal in your browser, with no account to make."
      : "Six text games in a terminal in your browser. No account, and you never lose a round.",
    navigation: { ...first, ...otherPages(live) },
    command: "termcade",
    terminal: { mode: "arcade", games: gameIds(live), lobby: opensOnGallery ? LOBBY_PATH : undefined },
  };
}

function programStyle(live: LiveSite, { spec, tagline, look }: OpenProgram): PageStyle {
  const { home, opensOnGallery } = live.site;
  const pages = otherPages(live);
  const whenAlone = Object.keys(pages).length > 0 ? { "/": "Play", ...pages } : {};
  return {
    name: spec.title,
    description: tagline || "A terminal program that runs in your browser.",
    navigation: home ? whenAlone : { ...pages, "/": opensOnGallery ? "Gallery" : "Lobby" },
    command: spec.command.join(" "),
    recorded: spec.record,
    terminal: { mode: "hosted", size: spec.size, games: home ? undefined : gameIds(live) },
    ...look.read(),
  };
}

function otherPages({ site, catalogue, programs }: LiveSite): Record<string, string> {
  return {
    ...(catalogue.boards.length > 0 && { "/scores": "Scores" }),
    ...(programs.some(({ spec }) => spec.ownFiles) && { [CODE_PATH]: "Player code" }),
    ...(!site.home && { "/about": "About" }),
  };
}

function gameIds({ catalogue }: LiveSite): string[] {
  return catalogue.everyGame.map(({ id }) => id);
}
