// This is the script of the pages that have no terminal. They can all be read without it.
import { keepLinksInFrame } from "./browser/frame.ts";
import { config, create, siteCode } from "./browser/page.ts";
import { tabStorage } from "./browser/storage.ts";
import { applyTheme } from "./view/theme.ts";

applyTheme();
keepLinksInFrame();
leadBackToRun();

/** Play leads back to the site's program that this tab was running. A game needs no such help, as its round is saved. */
function leadBackToRun(): void {
  const path = tabStorage.session.get() && tabStorage.path.get();
  const [, , id] = path?.slice(config.base.length).split("/") ?? [];
  const links = document.querySelector("header nav");
  if (!id || config.games?.includes(id) !== false || !links) return;
  const play = [...links.querySelectorAll("a")].find((link) => link.text === "Play");
  const link = play ?? links.insertBefore(create("a", { text: "Play" }), links.firstChild);
  link.href = `${path}?${siteCode}`.replace(/\?$/, "");
}
