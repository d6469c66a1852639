// Shows the session: the terminal at a fitting size, the state of the link, the notice and the tab's title.
import type { Terminal } from "@xterm/xterm";
import { element, watching } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { CursorFollower, scrollByTouch } from "./scrolling.ts";
import { Sizing } from "./sizing.ts";
import { WrappedView } from "./wrapped-view.ts";

/** Each state of the link has a text, and a name by which the stylesheet colours it. */
const STATUSES = {
  connecting: ["Connecting", "waiting"],
  connected: ["Connected", "connected"],
  reconnecting: ["Reconnecting…", "waiting"],
  waiting: ["Waiting…", "waiting"],
  disconnected: ["Disconnected", "closed"],
} as const;

export function startView(session: Session, terminal: Terminal): void {
  const follower = new CursorFollower(session, terminal);
  new Sizing(session, terminal, new WrappedView(terminal, follower), follower);
  scrollByTouch(terminal);
  const status = element("status");
  session.watch("link", (link) => ([status.textContent, status.dataset.state] = STATUSES[link]));
  session.watch("notice", ({ text }) => (element("notice").textContent = text));
  if (!watching) showTitle(session);
}

/** Puts what the game has to say, such as whose turn it is, before the tab's title. */
function showTitle(session: Session): void {
  let { title } = document;
  const show = (news?: string): string => (document.title = news ? `${news} · ${title}` : title);
  session.watch("prompt", (prompt) => show(prompt.title));
  session.watch("program", (program) => program === "closed" && show());
  session.watch("place", (place, before) => {
    if (place.game === before.game) return;
    title = document.querySelector(".brand")?.textContent ?? "";
    show();
  });
}
