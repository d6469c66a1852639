// The socket: tokens, coming back after a drop, and saying how things stand.
import type { Terminal } from "@xterm/xterm";
import { io, type Socket } from "socket.io-client";
import type { ClientEvents, Handshake, Place, Preferences, ServerEvents } from "../server/protocol.ts";
import { config, element, notify, watching } from "./page.ts";
import { forGood, forTab } from "./storage.ts";

/** Well within the server's limit on a message, even at six bytes a character. */
const PIECE = /[\s\S]{1,1000}/gu;
const RETRY_REFUSED_MS = 5000;
const RESIZE_MS = 40;

export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  private target = config.target;
  private session: string | undefined;
  private player: string | undefined;
  private state: "running" | "exited" | "closed" = "running";

  constructor(
    private readonly terminal: Terminal,
    private readonly preferences: () => Preferences,
  ) {
    if (forTab.path.get() !== location.pathname && !watching)
      for (const value of Object.values(forTab)) value.set(undefined);
    this.session = forTab.session.get();
    this.socket = io({
      path: `${config.base}/socket.io`,
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 4000,
      auth: (send) => send(this.handshake()),
    });
    this.followSession();
    this.followNetwork();
    let resizing = 0;
    terminal.onResize(() => {
      clearTimeout(resizing);
      resizing = setTimeout(() => this.sendSize(), RESIZE_MS);
    });
  }

  /** False if offline: keys are dropped then, and never replayed. */
  type(keys: string): boolean {
    if (this.state === "closed" && keys.includes("\r")) this.run();
    if (!this.socket.connected) return false;
    if (this.state === "running") notify("");
    for (const [piece] of keys.matchAll(PIECE)) this.socket.emit("input", piece);
    return true;
  }

  run(): void {
    if (this.socket.connected) this.socket.emit("restart");
    else this.reconnect();
  }

  sendPreferences(): void {
    if (this.socket.connected && !watching) this.socket.emit("preferences", this.preferences());
  }

  private sendSize(): void {
    const { cols, rows } = this.terminal;
    if (this.socket.connected && !watching) this.socket.emit("resize", { cols, rows });
  }

  private handshake(): Handshake {
    if (watching) return this.target;
    const { cols, rows } = this.terminal;
    return {
      ...this.target,
      ...this.preferences(),
      cols,
      rows,
      player: forGood.player.get(),
      session: this.session,
    };
  }

  private followSession(): void {
    const { socket } = this;
    socket.on("output", (text, drawn) => this.terminal.write(text, drawn));
    socket.on("notice", ({ text }) => notify(text));
    socket.on("place", (place) => this.moveTo(place));
    socket.on("session", ({ player, session }) => {
      // A session that was begun before a player code was entered in another tab must not undo that.
      const stale = session === this.session && player === (this.player ?? player) && forGood.player.get();
      if (!stale) forGood.player.set(player);
      this.session = session;
      this.player = player;
      forTab.session.set(session);
      forTab.path.set(location.pathname);
    });
    socket.on("started", () => {
      this.state = "running";
      forTab.session.set(this.session);
      notify("");
    });
    socket.on("exit", ({ code }) => {
      this.state = "exited";
      // A reload should run it again, while a dropped network should leave its last words on screen.
      forTab.session.set(undefined);
      notify(`The program ended with exit code ${code}. Press Enter or Run Program to start it again.`);
    });
    socket.on("closed", ({ text }) => {
      this.state = "closed";
      notify(watching ? text : `${text} Press Enter to go on here.`);
    });
  }

  private followNetwork(): void {
    const { socket } = this;
    socket.on("connect", () => {
      this.state = "running";
      showStatus("connected", "Connected");
      notify("");
      this.sendSize();
    });
    socket.on("disconnect", () => {
      socket.sendBuffer = [];
      if (this.state === "closed") showStatus("closed", "Disconnected");
      else showStatus("waiting", "Reconnecting…");
    });
    socket.on("connect_error", (error: Error & { data?: { retry: boolean } }) => {
      if (socket.active) return showStatus("waiting", "Reconnecting…");
      notify(error.message);
      showStatus(error.data?.retry ? "waiting" : "closed", error.data?.retry ? "Waiting…" : "Disconnected");
      if (error.data?.retry) setTimeout(() => socket.connect(), RETRY_REFUSED_MS * (1 + Math.random()));
    });
    // The socket itself would take up to 45 s to notice.
    addEventListener("offline", () => this.pause());
    addEventListener("pagehide", () => this.pause());
    addEventListener("online", () => this.state !== "closed" && this.reconnect());
    addEventListener("pageshow", ({ persisted }) => persisted && this.reconnect());
  }

  /** It goes on trying, since a server on this machine can be reached with no network at all. */
  private pause(): void {
    this.socket.io.engine?.close();
  }

  private reconnect(): void {
    if (!this.socket.connected) this.socket.disconnect().connect();
  }

  private moveTo(place: Place): void {
    if (place.game !== this.target.game) document.title = document.querySelector(".brand")?.textContent ?? "";
    this.target = place;
    const path = place.game ? ["/play", place.game, place.invite].filter(Boolean).join("/") : "/";
    history.replaceState(null, "", config.base + path);
    forTab.path.set(location.pathname);
  }
}

function showStatus(state: "connected" | "waiting" | "closed", text: string): void {
  const status = element("status");
  status.dataset.state = state;
  if (status.textContent !== text) status.textContent = text;
}
