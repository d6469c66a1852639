// The link that lets others watch. The server's session owns it, and the tab keeps its key for the next session.
import { browserStorage, tabStorage } from "../browser/storage.ts";
import { emitNow, socket } from "./socket.ts";
import { store } from "./state.ts";

/** This many characters hold the keys of 20 links. */
const ENDED_LENGTH = 400;

export function followSharing(): void {
  store.watch("sharing", (sharing) => tabStorage.shareKey.set(sharing?.key));
  // A new session, as after a server restart or a click on Play, takes over the tab's link.
  socket.on("session", () => {
    const key = tabStorage.shareKey.get();
    if (key && !hasEnded(key)) socket.emit("share", { on: true, key });
    else store.set({ sharing: null });
  });
  socket.on("sharing", (sharing) => {
    // The player may have stopped sharing while the page was offline.
    if (sharing && hasEnded(sharing.key)) socket.emit("share", { on: false });
    else store.set({ sharing });
  });
}

export function toggleSharing(): void {
  const { sharing } = store.state;
  emitNow("share", { on: !sharing });
  if (!sharing) return;
  // Every tab must know, because a copy of this tab has the key too, and would bring the link back.
  const { endedLinks } = browserStorage;
  endedLinks.set((sharing.key + (endedLinks.get() ?? "")).slice(0, ENDED_LENGTH));
  store.set({ sharing: null });
}

function hasEnded(key: string): boolean {
  return browserStorage.endedLinks.get()?.includes(key) === true;
}
