// Loads local echo where the round trip is long enough to be felt, and tells it of the keys that are sent.
import type { Terminal } from "@xterm/xterm";
import { type Click, ECHO_MARK } from "../server/protocol.ts";
import type { History, LocalEcho } from "./local-echo.ts";
import { config } from "./page.ts";
import { emitNow, type PageSocket } from "./socket.ts";

const SLOW_MS = 40;
/** The handshake and two more round trips must all be slow, since one may only have met a busy server. */
const PROBES = 2;

export class SlowLink {
  private echo: LocalEcho | undefined;
  private history: History = {};

  constructor(private readonly socket: PageSocket) {}

  echoOn(terminal: Terminal): void {
    const { socket } = this;
    let since = 0;
    const measure = async (): Promise<void> => {
      for (let probe = 0; !this.echo && performance.now() - since > SLOW_MS; probe++) {
        since = performance.now();
        if (probe < PROBES) await socket.emitWithAck("input", "");
        else {
          const loaded: typeof import("./local-echo.ts") = await import(config.localEcho);
          this.echo ??= new loaded.LocalEcho(terminal, socket, this.history);
        }
      }
    };
    socket.io.on("open", () => (since = performance.now()));
    socket.on("connect", () => {
      this.history = { typed: this.history.typed };
      // If that fails, typing is only shown later, and the next connection tries again.
      measure().catch(() => {});
    });
    socket.on("started", () => (this.history.started = true));
    terminal.parser.registerOscHandler(ECHO_MARK, (mark) => {
      this.history.mark = mark;
      return true;
    });
  }

  /** False if the connection is down. */
  type(keys: string): boolean {
    const received = this.sending(keys);
    return received ? emitNow(this.socket, "input", keys, received) : emitNow(this.socket, "input", keys);
  }

  /** To local echo, a click is a line that was erased and entered. */
  click(click: Click): boolean {
    const received = this.sending("\x15\r");
    return received ? emitNow(this.socket, "click", click, received) : emitNow(this.socket, "click", click);
  }

  /** If it returns a function, call that when the server has the keys. */
  sending(keys: string): (() => void) | undefined {
    this.history.typed = true;
    return this.echo?.typed(keys);
  }
}
