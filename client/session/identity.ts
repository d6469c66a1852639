// The tokens of the player and of this tab's session. A browser is one player: its storage says which, every
// tab follows that, and the server keeps a copy in a cookie.
import { FORGOTTEN_NOTICE, type Handshake } from "../../server/protocol.ts";
import { inArcade, post } from "../browser/page.ts";
import { browserStorage, sessionIsForThisPage, tabStorage } from "../browser/storage.ts";
import { guardAgainstCtrlW, takeClosedSession } from "./closing.ts";
import { showPlace } from "./navigation.ts";
import { socket } from "./socket.ts";
import { store } from "./state.ts";

/** Some hosts put a server to sleep after 30 minutes without an HTTP request, whatever its sockets do. */
const KEEP_AWAKE_MS = 5 * 60_000;
const OTHER_PLAYER_NOTICE = "This browser is now another player. Any round that you had here is saved.";

/** This is false in a tab that has only just been opened. */
let tabWasUsed = false;
let session: string | undefined;
let player: string | undefined;
let cookieSentAt = 0;

export function keepIdentity(): void {
  if (!sessionIsForThisPage()) {
    for (const value of [tabStorage.session, tabStorage.player, tabStorage.draft]) value.set(undefined);
  }
  const closed = takeClosedSession();
  session = tabStorage.session.get() ?? closed;
  guardAgainstCtrlW(() => session);
  player = tabStorage.player.get();
  tabWasUsed = player !== undefined;
  socket.on("session", (sent) => {
    // Each tab is sent a new player of its own, but all store the same reason, so their order does not matter.
    if (sent.forgotten) browserStorage.forgotten.set("yes");
    else if (player && sent.player !== player) browserStorage.forgotten.set(undefined);
    receive(sent);
  });
  store.watch("starts", () => tabStorage.session.set(session));
  // A reload then runs the program again, while a dropped network leaves its last output on the screen.
  store.onExit(() => tabStorage.session.set(undefined));
  store.watch("lastSent", () => {
    tabWasUsed = true;
    if (Date.now() - cookieSentAt > KEEP_AWAKE_MS) renewCookie();
  });
  // A tab that is not connected follows at its next handshake.
  addEventListener("storage", () => socket.connected && followBrowser());
}

export function tokens(): Pick<Handshake, "player" | "session"> {
  followBrowser();
  player ??= browserStorage.player.get();
  return { player, session };
}

export function forgetSession(): void {
  session = undefined;
  tabStorage.session.set(undefined);
}

function receive(sent: { player: string; session: string }): void {
  player ??= sent.player;
  // Unless a code was entered here, another tab may have stored its player while the server was answering.
  if (sent.player === player && followBrowser()) return;
  ({ session, player } = sent);
  browserStorage.player.set(player);
  tabStorage.player.set(player);
  tabStorage.session.set(session);
  tabStorage.path.set(location.pathname);
  renewCookie();
}

/** Reconnects as the browser's player, and returns true, if that is no longer this tab's player. */
function followBrowser(): boolean {
  const stored = browserStorage.player.get();
  if (!stored || !player || stored === player) return false;
  player = stored;
  forgetSession();
  // The tab's address may be the old player's match, or would begin the new player's only try at a daily game.
  if (tabWasUsed && inArcade) {
    showPlace({});
    const text = browserStorage.forgotten.get() ? FORGOTTEN_NOTICE : OTHER_PLAYER_NOTICE;
    store.dispatch({ type: "lasting notice", text });
  }
  if (socket.connected) socket.disconnect().connect();
  return true;
}

/** If the request fails, the next visit or some more typing tries again. */
function renewCookie(): void {
  const token = browserStorage.player.get() ?? player;
  if (!token) return;
  cookieSentAt = Date.now();
  post("/player", token).catch(() => {});
}
