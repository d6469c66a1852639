// This is the script of the pages that have no terminal. They can all be read without it.
import { keepLinksInFrame } from "./browser/frame.ts";
import { config, create, placeAt, withSiteCode } from "./browser/page.ts";
import { sessionPath } from "./browser/storage.ts";
import { applyTheme } from "./view/theme.ts";

applyTheme();
keepLinksInFrame();
leadBackToRun();

/** Play leads back to the site's program that this tab was running. A game needs no such help, as its round is saved. */
function leadBackToRun(): void {
  const path = sessionPath() ?? "";
  const id = placeAt(path).game;
  const links = document.querySelector("header nav");
  if (!id || config.games?.includes(id) !== false || !links) return;
  const play = [...links.querySelectorAll("a")].find((link) => link.text === "Play");
  const link = play ?? links.insertBefore(create("a", { text: "Play" }), links.firstChild);
  link.href = withSiteCode(path);
}
