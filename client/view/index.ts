// Shows the session: the terminal at a fitting size, the state of the link, the notice and the tab's title.
import { element, watching } from "../browser/page.ts";
import { store } from "../session/index.ts";
import { offerDownloads } from "./downloads.ts";
import { followCursor, scrollByTouch } from "./scrolling.ts";
import { keepFitted } from "./sizing.ts";
import { startWrappedView } from "./wrapped-view.ts";

const STATUSES = {
  connecting: "Connecting",
  connected: "Connected",
  reconnecting: "Reconnecting…",
  waiting: "Waiting…",
  disconnected: "Disconnected",
};

export function startView(): void {
  followCursor();
  startWrappedView();
  keepFitted();
  scrollByTouch();
  offerDownloads();
  const status = element("status");
  store.watch("link", (link) => {
    status.textContent = STATUSES[link];
    status.dataset.state = link;
  });
  store.watch("notice", ({ text }) => (element("notice").textContent = text));
  if (!watching) showTitle();
}

/** Puts what the game has to say, such as whose turn it is, before the tab's title. */
function showTitle(): void {
  let { title } = document;
  const show = (news?: string): string => (document.title = news ? `${news} · ${title}` : title);
  store.watch("prompt", (prompt) => show(prompt.title));
  store.watch("program", (program) => program === "closed" && show());
  store.watch("place", (place, before) => {
    if (place.game === before.game) return;
    title = document.querySelector(".brand")?.textContent ?? "";
    show();
  });
}
