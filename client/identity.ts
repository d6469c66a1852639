// The tokens of the player and of this tab's session. A browser is one player: its storage says which, every
// tab follows that, and the server keeps a copy in a cookie.
import type { Handshake } from "../server/protocol.ts";
import { config, watching } from "./page.ts";
import type { PageSocket } from "./socket.ts";
import { forGood, forTab } from "./storage.ts";

/** Some hosts put a server to sleep after 30 minutes without an HTTP request, whatever its sockets do. */
const KEEP_AWAKE_MS = 5 * 60_000;

export class Identity {
  /** False in a tab that has only just been opened. */
  tabWasUsed = false;
  private session: string | undefined;
  private player: string | undefined;
  private cookieSentAt = 0;

  /** `onChange` is called when another tab has made the browser another player. This tab's session is forgotten. */
  constructor(
    socket: PageSocket,
    private readonly onChange: () => void,
  ) {
    if (watching) return;
    if (forTab.path.get() !== location.pathname) {
      for (const value of [forTab.session, forTab.player, forTab.draft]) value.set(undefined);
    }
    this.session = forTab.session.get();
    this.player = forTab.player.get();
    this.tabWasUsed = this.player !== undefined;
    socket.on("session", ({ player, session, forgotten }) => {
      if (forgotten) forGood.successor.set(player);
      this.receive(player, session);
    });
    socket.on("started", () => forTab.session.set(this.session));
    // A reload should run it again, while a dropped network should leave its last words on screen.
    socket.on("exit", () => forTab.session.set(undefined));
    // A tab that is not connected follows at its next handshake.
    addEventListener("storage", () => socket.connected && this.followBrowser());
  }

  tokens(): Pick<Handshake, "player" | "session"> {
    this.followBrowser();
    this.player ??= forGood.player.get();
    return { player: this.player, session: this.session };
  }

  get replacesForgotten(): boolean {
    return this.player === forGood.successor.get();
  }

  forgetSession(): void {
    this.session = undefined;
    forTab.session.set(undefined);
  }

  noteTyping(): void {
    this.tabWasUsed = true;
    if (Date.now() - this.cookieSentAt > KEEP_AWAKE_MS) this.renewCookie();
  }

  private receive(player: string, session: string): void {
    this.player ??= player;
    // Unless a code was entered here, another tab may have stored its player while the server was answering.
    if (player === this.player && this.followBrowser()) return;
    this.session = session;
    this.player = player;
    forGood.player.set(player);
    forTab.player.set(player);
    forTab.session.set(session);
    forTab.path.set(location.pathname);
    this.renewCookie();
  }

  /** True if the browser has become another player than this tab's. */
  private followBrowser(): boolean {
    const stored = forGood.player.get();
    if (!stored || !this.player || stored === this.player) return false;
    this.player = stored;
    this.forgetSession();
    this.onChange();
    return true;
  }

  /** If it fails, the next visit or some more typing tries again. */
  private renewCookie(): void {
    const player = forGood.player.get() ?? this.player;
    if (!player) return;
    this.cookieSentAt = Date.now();
    fetch(`${config.base}/player`, {
      method: "POST",
      headers: { "Termcade-Player": player },
      keepalive: true,
      // Under the page's own policy, some browsers would send no Origin.
      referrerPolicy: "same-origin",
    }).catch(() => {});
  }
}
