// The switch and the link that let others watch. The session owns the link, and the page shows what it says.
import type { Sharing } from "../server/protocol.ts";
import { copyText } from "./clipboard.ts";
import type { Connection } from "./connection.ts";
import { config, element, onClick } from "./page.ts";
import { emitNow } from "./socket.ts";
import { forGood, forTab } from "./storage.ts";

/** Room for the keys of 20 links. */
const ENDED_LENGTH = 400;

export function offerSharing({ socket }: Connection): void {
  const link = element<HTMLInputElement>("watch-link");
  let shown: Sharing | null = null;

  function show(sharing: Sharing | null): void {
    shown = sharing;
    forTab.shareKey.set(sharing?.key);
    element("share").textContent = sharing ? "Stop sharing" : "Let friends watch";
    element("sharing").hidden = !sharing;
    element("menu").textContent = sharing ? `Menu (${sharing.watchers} 👁)` : "Menu";
    if (!sharing) return;
    link.value = `${location.origin}${config.base}/watch/${sharing.id}`;
    element("watchers").textContent = `${sharing.watchers} watching`;
  }

  onClick("share", () => {
    emitNow(socket, "share", { on: !shown });
    if (!shown) return;
    // For every tab, since a copy of this one has the key too, and would bring it to its next session.
    forGood.endedLinks.set((shown.key + (forGood.endedLinks.get() ?? "")).slice(0, ENDED_LENGTH));
    show(null);
  });
  onClick("copy-link", () => copyText(link.value));
  // A new session, as after a server restart or a click on Play, takes the tab's link over.
  socket.on("session", () => {
    const key = forTab.shareKey.get();
    if (key && !hasEnded(key)) socket.emit("share", { on: true, key });
    else show(null);
  });
  socket.on("sharing", (sharing) => {
    // The player stopped it while the page was offline.
    if (sharing && hasEnded(sharing.key)) socket.emit("share", { on: false });
    else show(sharing);
  });
  // The link goes with the session, to the other tab or to its end.
  socket.on("closed", () => show(null));
}

function hasEnded(key: string): boolean {
  return forGood.endedLinks.get()?.includes(key) === true;
}
