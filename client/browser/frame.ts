// The page in a frame on another site: its cover, and its links.
import { config, element } from "./page.ts";
import { sessionIsForThisPage, sessionPath, tabStorage } from "./storage.ts";

/** This is true if the visitor came here by a link inside the frame. */
const cameByLink = tabStorage.followsLink.get() !== undefined;

/** The site's own links stay in the frame, whose player is its own, and add nothing to the browser's history. */
export function keepLinksInFrame(): void {
  if (!config.embed) return;
  tabStorage.followsLink.set(undefined);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.target || link.hasAttribute("download")) return;
    if (link.origin !== location.origin) return void (link.target = "_blank");
    event.preventDefault();
    const url = new URL(link.href);
    url.searchParams.set("embed", "");
    tabStorage.followsLink.set("yes");
    location.replace(url);
  });
}

/** A terminal in a frame starts nothing, and takes no keys, until its cover is clicked. */
export async function uncovered(): Promise<void> {
  if (!config.embed) return;
  // The cover opens with no script, so a click counts that came before this one was loaded.
  const covering = element<HTMLDetailsElement>("covering");
  const path = sessionPath();
  if (!cameByLink && !(path && sessionIsForThisPage())) {
    // When the page around it is reloaded, a frame is sent to its first address, wherever it had gone since.
    if (path && tabStorage.frameSource.get() === location.pathname)
      return new Promise(() => location.replace(path + location.search));
    if (!covering.open) await new Promise((resolve) => covering.addEventListener("toggle", resolve));
    tabStorage.frameSource.set(location.pathname);
  }
  covering.remove();
  element("console").inert = false;
}
