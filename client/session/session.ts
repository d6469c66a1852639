// The session as the rest of the page sees it: one state, which is fed from the socket, and the things that
// the visitor can ask of the server.
import type { Terminal } from "@xterm/xterm";
import { type Click, FORGOTTEN_NOTICE, type Handshake, type Preferences } from "../../server/protocol.ts";
import { config, inArcade, touch, watching } from "../browser/page.ts";
import { browserStorage } from "../browser/storage.ts";
import { Identity } from "./identity.ts";
import { type BeforeSending, KeySender } from "./key-sender.ts";
import { Navigation } from "./navigation.ts";
import { followSharing, toggleSharing } from "./sharing.ts";
import { createSocket, emitNow, followLink, type PageSocket, reconnect } from "./socket.ts";
import { initialState, Store } from "./state.ts";

const RESIZE_MS = 40;
const OTHER_PLAYER_NOTICE = "This browser is now another player. Any round that you had here is saved.";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Session extends Store {
  private readonly socket: PageSocket = createSocket(() => this.handshake());
  private readonly identity = new Identity(this.socket, this, () => this.followPlayer());
  private readonly navigation = new Navigation(this.socket, this, () => this.openPlace());
  private readonly sender = new KeySender(this.socket, this);

  constructor(private readonly terminal: Terminal) {
    const reader = browserStorage.reader.get() === "on";
    super(initialState({ place: config.target, size: config.size, reader }));
  }

  /** This is true when typing goes through the text field, and not straight into the terminal. */
  get typesByField(): boolean {
    return touch.matches || this.state.reader;
  }

  /** Call this once the terminal has its size, which the server draws the first screen for. */
  connect(): void {
    this.followServer();
    followLink(this.socket, this);
    if (!watching) {
      followSharing(this.socket, this);
      this.reportChanges();
    }
    this.socket.connect();
  }

  /** Returns false if the keys could not be sent, as when the page is offline. They are never sent later. */
  type(keys: string): boolean {
    if (this.state.program === "closed" && keys.includes("\r")) this.run();
    if (!this.socket.connected) return false;
    this.dispatch({ type: "sent", keys });
    return this.sender.type(keys);
  }

  /** Returns false if the click could not be sent. */
  click(click: Click): boolean {
    if (!this.socket.connected) return false;
    this.dispatch({ type: "sent", keys: "" });
    return this.sender.click(click);
  }

  run(): void {
    if (this.socket.connected) this.socket.emit("restart");
    else reconnect(this.socket);
  }

  toggleSharing(): void {
    toggleSharing(this.socket, this);
  }

  /** Sets the one function that sees keys just before they are sent, which local echo needs. */
  beforeSending(hook: BeforeSending): void {
    this.sender.beforeSending = hook;
  }

  private followServer(): void {
    const { socket } = this;
    socket.on("output", (text, drawn) => this.terminal.write(text, drawn));
    socket.on("prompt", (prompt) => this.set({ prompt }));
    socket.on("size", (size) => this.set({ size }));
    socket.on("notice", ({ text }) => this.notify(text));
    socket.on("started", () => this.dispatch({ type: "started" }));
    socket.on("withdrawn", (confirm) => {
      this.dispatch({ type: "withdrawn" });
      confirm?.();
    });
    socket.on("exit", ({ code }, confirm) => {
      this.dispatch({ type: "exited", code });
      confirm?.();
    });
    socket.on("closed", ({ text }) =>
      this.dispatch({ type: "closed", text: watching ? text : `${text} Press Enter to go on here.` }),
    );
  }

  /** Tells the server when the terminal's size or the visitor's preferences change. */
  private reportChanges(): void {
    const { socket, terminal } = this;
    const sendSize = (): boolean => emitNow(socket, "resize", { cols: terminal.cols, rows: terminal.rows });
    const sendPreferences = (): boolean => emitNow(socket, "preferences", this.preferences());
    let resizing = 0;
    terminal.onResize(() => {
      clearTimeout(resizing);
      resizing = setTimeout(sendSize, RESIZE_MS);
    });
    socket.on("connect", () => void sendSize());
    this.watch("reader", sendPreferences);
    reducedMotion.addEventListener("change", sendPreferences);
  }

  private preferences(): Preferences {
    return { reader: this.state.reader, reducedMotion: reducedMotion.matches };
  }

  private handshake(): Handshake {
    if (watching) return config.target;
    const { cols, rows } = this.terminal;
    // The tokens are read before the place, because a change of player may change the place.
    const tokens = this.identity.tokens();
    return {
      ...this.state.place,
      ...this.preferences(),
      ...tokens,
      cols,
      rows,
      confirms: true,
      clicks: true,
    };
  }

  /** An offline page gives up its session, so that the next one begins at the new place. */
  private openPlace(): void {
    if (emitNow(this.socket, "open", this.state.place)) return;
    this.identity.forgetSession();
    reconnect(this.socket);
  }

  /**
   * Reconnects as the browser's new player. A tab that was in use goes to the lobby, because its address may be
   * the old player's match, or would begin the new player's only try at a daily game.
   */
  private followPlayer(): void {
    if (this.identity.tabWasUsed && inArcade) {
      this.navigation.show({});
      const text = browserStorage.forgotten.get() ? FORGOTTEN_NOTICE : OTHER_PLAYER_NOTICE;
      this.dispatch({ type: "lasting notice", text });
    }
    if (this.socket.connected) this.socket.disconnect().connect();
  }
}
