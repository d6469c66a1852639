// The socket: the session, coming back after a drop, and saying how things stand.
import type { Terminal } from "@xterm/xterm";
import {
  type Click,
  FORGOTTEN_NOTICE,
  type Handshake,
  type Place,
  type Preferences,
} from "../server/protocol.ts";
import { Identity } from "./identity.ts";
import { KeySender } from "./key-sender.ts";
import { Navigation } from "./navigation.ts";
import { config, element, notify, watching } from "./page.ts";
import { SlowLink } from "./slow-link.ts";
import { emitNow, openSocket, type PageSocket } from "./socket.ts";
import { StrayKeys } from "./stray-keys.ts";

const RETRY_REFUSED_MS = 5000;
const RESIZE_MS = 40;

export class Connection {
  readonly socket: PageSocket = openSocket(() => this.handshake());
  private readonly identity = new Identity(this.socket, () => this.followPlayer());
  private readonly navigation = new Navigation(this.socket, (place) => this.open(place));
  private readonly link = new SlowLink(this.socket);
  private readonly sender = new KeySender(this.socket, this.link, () =>
    this.keepNotice("The connection dropped, and the rest of the paste was not sent."),
  );
  private readonly strayKeys = new StrayKeys(
    this.socket,
    (keys) => this.sender.send(keys),
    () => this.terminal.buffer.active.type === "alternate",
  );
  private state: "running" | "exited" | "closed" = "running";
  /** A notice that outlasts connecting, and goes at the next key. */
  private keptNotice = "";

  constructor(
    private readonly terminal: Terminal,
    private readonly preferences: () => Preferences,
  ) {
    this.followSession();
    this.followNetwork();
    if (!watching) this.link.echoOn(terminal);
    let resizing = 0;
    terminal.onResize(() => {
      clearTimeout(resizing);
      resizing = setTimeout(() => this.sendSize(), RESIZE_MS);
    });
  }

  /** False if the keys could not be sent, as when offline. They are never replayed. */
  type(keys: string): boolean {
    if (this.state === "closed" && keys.includes("\r")) this.run();
    if (!this.socket.connected) return false;
    this.notePlay();
    return this.strayKeys.type(keys);
  }

  /** False if it could not be sent. */
  click(click: Click): boolean {
    if (!this.socket.connected) return false;
    this.notePlay();
    this.strayKeys.clicked();
    return this.link.click(click);
  }

  run(): void {
    if (this.socket.connected) this.socket.emit("restart");
    else this.reconnect();
  }

  sendPreferences(): void {
    if (this.socket.connected && !watching) this.socket.emit("preferences", this.preferences());
  }

  private notePlay(): void {
    if (this.state === "running") this.keepNotice("");
    this.identity.noteTyping();
    this.navigation.noteTyping();
  }

  private sendSize(): void {
    const { cols, rows } = this.terminal;
    if (this.socket.connected && !watching) this.socket.emit("resize", { cols, rows });
  }

  private handshake(): Handshake {
    if (watching) return config.target;
    const { cols, rows } = this.terminal;
    // Before the place is read, since a change of player may change it.
    const tokens = this.identity.tokens();
    return {
      ...this.navigation.place,
      ...this.preferences(),
      ...tokens,
      cols,
      rows,
      confirms: true,
      clicks: true,
    };
  }

  private open(place: Place): void {
    if (emitNow(this.socket, "open", place)) return;
    this.identity.forgetSession();
    this.reconnect();
  }

  /** The address of a tab that was in use may be the old player's match, or would begin the new one's only try. */
  private followPlayer(): void {
    if (this.identity.tabWasUsed && config.mode === "arcade") {
      this.navigation.show({});
      this.keepNotice(
        this.identity.replacesForgotten
          ? FORGOTTEN_NOTICE
          : "This browser is now another player. Any round that you had here is saved.",
      );
    }
    if (this.socket.connected) this.socket.disconnect().connect();
  }

  private keepNotice(text: string): void {
    this.keptNotice = text;
    notify(text);
  }

  private followSession(): void {
    const { socket } = this;
    socket.on("output", (text, drawn) => this.terminal.write(text, drawn));
    socket.on("notice", ({ text }) => notify(text));
    socket.on("started", () => {
      this.state = "running";
      notify(this.keptNotice);
    });
    socket.on("withdrawn", (confirm) => confirm?.());
    socket.on("exit", ({ code }, confirm) => {
      this.state = "exited";
      confirm?.();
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
      notify(this.keptNotice);
      this.sendSize();
    });
    socket.on("disconnect", () => {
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
}

function showStatus(state: "connected" | "waiting" | "closed", text: string): void {
  const status = element("status");
  status.dataset.state = state;
  if (status.textContent !== text) status.textContent = text;
}
