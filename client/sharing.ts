// The switch and the link that let others watch.
import { copyText } from "./clipboard.ts";
import type { Connection } from "./connection.ts";
import { config, element, onClick } from "./page.ts";
import { forTab } from "./storage.ts";

export function offerSharing({ socket }: Connection): void {
  const link = element<HTMLInputElement>("watch-link");
  let sharingNow = false;
  onClick("share", () => socket.connected && socket.emit("share", { on: !sharingNow }));
  onClick("copy-link", () => copyText(link.value));
  // A new session, as after a server restart, takes the old link over.
  socket.on("session", () => {
    const key = forTab.shareKey.get();
    if (key) socket.emit("share", { on: true, key });
  });
  socket.on("sharing", (sharing) => {
    forTab.shareKey.set(sharing?.key);
    sharingNow = sharing !== null;
    element("share").textContent = sharing ? "Stop sharing" : "Let friends watch";
    element("sharing").hidden = !sharing;
    element("menu").textContent = sharing ? `Menu (${sharing.watchers} 👁)` : "Menu";
    if (!sharing) return;
    link.value = `${location.origin}${config.base}/watch/${sharing.id}`;
    element("watchers").textContent = `${sharing.watchers} watching`;
  });
}
