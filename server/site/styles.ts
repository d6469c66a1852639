// How a site's pages look: its own, and those of each hosted program.
import { extname, resolve } from "node:path";
import type { Assets } from "../web/assets.ts";
import { CODE_PATH } from "../web/code-routes.ts";
import type { SiteStyles } from "../web/entry-routes.ts";
import type { PageStyle } from "../web/pages.ts";
import type { OpenProgram } from "./open-programs.ts";
import type { PageFiles, Site } from "./site.ts";

export function stylesOf(
  site: Site,
  programs: OpenProgram[],
  hasBoards: boolean,
  assets: Assets,
): SiteStyles {
  const hasOwnFiles = programs.some(({ spec }) => spec.ownFiles);
  const pages = {
    ...(hasBoards && { "/scores": "Scores" }),
    ...(hasOwnFiles && { [CODE_PATH]: "Player code" }),
    ...(!site.home && { "/about": "About" }),
  };
  const navigation = Object.keys(pages).length > 0 ? { "/": "Play", ...pages } : {};
  const running = programs.filter(({ hosting }) => hosting);
  // A program has a page of its own, which the script loads when a session moves there or away.
  const ownPages = site.home || running.length === 0 ? undefined : running.map(({ spec }) => spec.id);
  const ofPrograms = new Map(
    running.map(({ spec, pageFiles, tagline }): [string, PageStyle] => {
      const url = (kind: keyof PageFiles): string | undefined => {
        const path = pageFiles[kind];
        return path && assets.add(`own-${kind}${extname(path).toLowerCase()}`, resolve(spec.folder, path));
      };
      const style: PageStyle = {
        name: spec.title,
        description: tagline || "A terminal program that runs in your browser.",
        navigation: site.home ? navigation : { ...pages, "/": "Lobby" },
        command: spec.command.join(" "),
        terminal: { mode: "hosted", size: spec.size, ownPages },
        favicon: url("favicon"),
        background: url("background"),
        stylesheet: url("stylesheet"),
      };
      return [spec.id, style];
    }),
  );
  const lobby: PageStyle = {
    name: site.title ?? "Termcade",
    description: site.title
      ? "Games and programs in a terminal in your browser, with no account to make."
      : "Six text games in a terminal in your browser. No account, and you never lose a round.",
    navigation,
    command: "termcade",
    terminal: { mode: "arcade", ownPages },
  };
  return { main: ofPrograms.get(site.home?.spec.id ?? "") ?? lobby, ofPrograms };
}
