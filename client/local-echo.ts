// Local echo: shows typing before the server has echoed it. This is a script of its own, for slow links only.
import type { Terminal } from "@xterm/xterm";
import { ECHO_MARK } from "../server/protocol.ts";
import { textBeforeCursor } from "./echo/cursor-line.ts";
import { Guesser } from "./echo/guesser.ts";
import { Overlay } from "./echo/overlay.ts";
import { config } from "./page.ts";
import type { PageSocket } from "./socket.ts";

/** A guess that the server has not answered in this time is taken away. */
const PATIENCE_MS = 2000;

/** What happened before this script was loaded. */
export interface History {
  started?: boolean;
  typed?: boolean;
  /** The last one in the output. */
  mark?: string;
}

export class LocalEcho {
  private readonly guesser: Guesser;
  private readonly overlay: Overlay;
  /** The calls that wait for the server to have some keys. */
  private readonly receipts = new Set<() => void>();
  private awaited: string | undefined;
  private timer: number | undefined;

  constructor(
    private readonly terminal: Terminal,
    socket: PageSocket,
    history: History,
  ) {
    const guesser = new Guesser(config.mode === "arcade", () => textBeforeCursor(terminal.buffer.active));
    this.guesser = guesser;
    this.overlay = new Overlay(terminal);
    this.catchUp(history);
    terminal.parser.registerOscHandler(ECHO_MARK, (mark) => {
      guesser.marked(mark);
      return true;
    });
    terminal.parser.registerEscHandler({ final: "c" }, () => {
      guesser.giveUp();
      return false;
    });
    terminal.onWriteParsed(() => {
      guesser.drawn();
      this.show();
    });
    terminal.onRender(() => this.show());
    socket.on("started", () => this.afterOutput(() => guesser.restart(true)));
    for (const event of ["exit", "withdrawn"] as const)
      socket.on(event, () => this.afterOutput(() => guesser.giveUp()));
    socket.on("prompt", ({ masked }) => masked && this.afterOutput(() => guesser.giveUp()));
    socket.on("disconnect", () => {
      for (const receipt of this.receipts) receipt();
      this.afterOutput(() => guesser.restart(false));
    });
  }

  /** If it returns a function, call that when the server has the keys. */
  typed(keys: string): (() => void) | undefined {
    const received = this.guesser.typed(keys);
    this.show();
    if (!received) return undefined;
    const receipt = (): void => {
      if (this.receipts.delete(receipt)) this.afterOutput(received);
    };
    this.receipts.add(receipt);
    return receipt;
  }

  /** Keys that were typed before now are unknown, so no mark from that time can vouch for a line. */
  private catchUp({ started = false, typed, mark }: History): void {
    const { guesser } = this;
    guesser.restart(started && !typed);
    if (mark) guesser.marked(mark);
    if (typed) guesser.giveUp();
    guesser.drawn();
  }

  /** xterm.js reads output later than it arrives. An empty write takes a place in its queue. */
  private afterOutput(step: () => void): void {
    this.terminal.write("", step);
  }

  private show(): void {
    const { guess, awaited } = this.guesser;
    this.overlay.draw(guess);
    if (awaited === this.awaited) return;
    this.awaited = awaited;
    clearTimeout(this.timer);
    if (awaited === undefined) return;
    this.timer = setTimeout(() => {
      this.guesser.overdue();
      this.show();
    }, PATIENCE_MS);
  }
}
