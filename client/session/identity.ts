// The tokens of the player and of this tab's session. A browser is one player: its storage says which, every
// tab follows that, and the server keeps a copy in a cookie.
import type { Handshake } from "../../server/protocol.ts";
import { post, watching } from "../browser/page.ts";
import { browserStorage, tabStorage } from "../browser/storage.ts";
import type { PageSocket } from "./socket.ts";
import type { Store } from "./state.ts";

/** Some hosts put a server to sleep after 30 minutes without an HTTP request, whatever its sockets do. */
const KEEP_AWAKE_MS = 5 * 60_000;

export class Identity {
  /** This is false in a tab that has only just been opened. */
  tabWasUsed = false;
  private session: string | undefined;
  private player: string | undefined;
  private cookieSentAt = 0;

  /** `onChange` is called when another tab has made the browser another player. This tab's session is forgotten. */
  constructor(
    socket: PageSocket,
    store: Store,
    private readonly onChange: () => void,
  ) {
    if (watching) return;
    if (tabStorage.path.get() !== location.pathname) {
      for (const value of [tabStorage.session, tabStorage.player, tabStorage.draft]) value.set(undefined);
    }
    this.session = tabStorage.session.get();
    this.player = tabStorage.player.get();
    this.tabWasUsed = this.player !== undefined;
    socket.on("session", ({ player, session, forgotten }) => {
      // Each tab is sent a new player of its own, but all store the same reason, so their order does not matter.
      if (forgotten) browserStorage.forgotten.set("yes");
      else if (this.player && player !== this.player) browserStorage.forgotten.set(undefined);
      this.receive(player, session);
    });
    store.watch("starts", () => tabStorage.session.set(this.session));
    // A reload then runs the program again, while a dropped network leaves its last output on the screen.
    store.onExit(() => tabStorage.session.set(undefined));
    store.watch("lastSent", () => {
      this.tabWasUsed = true;
      if (Date.now() - this.cookieSentAt > KEEP_AWAKE_MS) this.renewCookie();
    });
    // A tab that is not connected follows at its next handshake.
    addEventListener("storage", () => socket.connected && this.followBrowser());
  }

  tokens(): Pick<Handshake, "player" | "session"> {
    this.followBrowser();
    this.player ??= browserStorage.player.get();
    return { player: this.player, session: this.session };
  }

  forgetSession(): void {
    this.session = undefined;
    tabStorage.session.set(undefined);
  }

  private receive(player: string, session: string): void {
    this.player ??= player;
    // Unless a code was entered here, another tab may have stored its player while the server was answering.
    if (player === this.player && this.followBrowser()) return;
    this.session = session;
    this.player = player;
    browserStorage.player.set(player);
    tabStorage.player.set(player);
    tabStorage.session.set(session);
    tabStorage.path.set(location.pathname);
    this.renewCookie();
  }

  /** Takes on the browser's player, and returns true, if that is no longer this tab's player. */
  private followBrowser(): boolean {
    const stored = browserStorage.player.get();
    if (!stored || !this.player || stored === this.player) return false;
    this.player = stored;
    this.forgetSession();
    this.onChange();
    return true;
  }

  /** If the request fails, the next visit or some more typing tries again. */
  private renewCookie(): void {
    const player = browserStorage.player.get() ?? this.player;
    if (!player) return;
    this.cookieSentAt = Date.now();
    post("/player", { "Termcade-Player": player }).catch(() => {});
  }
}
