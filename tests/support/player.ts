// A player at the end of a real socket, with a headless terminal for a screen.

import headless from "@xterm/headless";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { useCharacters } from "../../server/unicode/characters.ts";

const GIVE_UP_MS = 30_000;

export function headlessTerminal(cols, rows) {
  const terminal = new headless.Terminal({ cols, rows, allowProposedApi: true, logLevel: "off" });
  useCharacters(terminal);
  return terminal;
}

/** The rows in view, or from `first` on. */
export function textOf(terminal, first = terminal.buffer.active.baseY) {
  const buffer = terminal.buffer.active;
  const rows = Array.from({ length: buffer.length - first }, (_, row) =>
    buffer
      .getLine(first + row)
      .translateToString(true)
      .trimEnd(),
  );
  return rows.join("\n").trimEnd();
}

export class Player {
  /** Every event but `output`, as [name, payload]. */
  events = [];
  /** All output that the terminal has drawn, as it came. */
  raw = "";
  acknowledges = true;
  #checks = new Set();

  constructor(server, auth = {}, options = {}) {
    this.server = server;
    this.auth = { reducedMotion: true, ...auth };
    this.terminal = headlessTerminal(auth.cols ?? 80, auth.rows ?? 24);
    this.socket = io(server.url, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      auth: this.auth,
      ...options,
    });
    onTestFinished(() => void this.socket.disconnect());
    for (const event of ["connect_error", "disconnect"])
      this.socket.on(event, (payload) => this.#note(event, payload));
    this.socket.onAny((event, payload, drawn) => {
      if (event === "size") this.terminal.resize(payload.cols, payload.rows);
      // Through the terminal's queue, so that an event is seen after the output that came before it.
      this.terminal.write(event === "output" ? payload : "", () => {
        if (event !== "output") return this.#note(event, payload);
        this.raw += payload;
        if (this.acknowledges) drawn?.();
        for (const check of this.#checks) check();
      });
    });
  }

  get screen() {
    return textOf(this.terminal);
  }

  /** The screen as one line, for a sentence that may have wrapped. */
  get text() {
    return this.screen.replace(/[│\s]+/g, " ");
  }

  get prompt() {
    return this.screen.split("\n").at(-1);
  }

  get tokens() {
    return this.last("session");
  }

  last(name) {
    return this.events.findLast(([event]) => event === name)?.[1];
  }

  until(condition, what = String(condition)) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never happened: ${what}\n${this.screen}`)),
        GIVE_UP_MS,
      );
      const check = () => {
        const result = condition();
        if (!result) return;
        clearTimeout(timer);
        this.#checks.delete(check);
        resolve(result);
      };
      this.#checks.add(check);
      check();
    });
  }

  async see(wanted) {
    await this.until(
      () => (typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text)),
      String(wanted),
    );
    return this.text;
  }

  heard(name) {
    return this.until(() => this.last(name), `the event ${name}`);
  }

  type(keys) {
    this.socket.emit("input", keys);
  }

  /** Sends keys to a built-in game, and returns the screen's text once it has answered. */
  async press(keys) {
    // What the server sent before it had the keys is no answer to them.
    let start = Number.POSITIVE_INFINITY;
    this.socket.emit("input", keys, () =>
      this.terminal.write("", () => {
        start = this.raw.length;
      }),
    );
    await this.until(
      () => /\x1b\[2J|\r\n/.test(this.raw.slice(start)),
      `an answer to ${JSON.stringify(keys)}`,
    );
    return this.text;
  }

  async say(...lines) {
    for (const line of lines) await this.press(`${line}\r`);
    return this.text;
  }

  /** The same tab, back again, on this server or another. */
  reconnect(server = this.server) {
    this.socket.disconnect();
    const { game: _, invite: __, ...rest } = this.auth;
    return arrive(server, { ...rest, ...this.last("place"), ...this.tokens });
  }

  /** The same player in a new tab. */
  newTab(auth = {}, server = this.server) {
    return arrive(server, { player: this.tokens.player, ...auth });
  }

  #note(event, payload) {
    this.events.push([event, payload]);
    for (const check of this.#checks) check();
  }
}

/** Connects, and waits for the first screen. */
export async function arrive(server, auth, options) {
  const player = new Player(server, auth, options);
  await player.until(() => player.raw || player.last("connect_error"));
  if (player.last("connect_error")) throw player.last("connect_error");
  return player;
}
