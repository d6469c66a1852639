// Local echo: shows typing before the server has echoed it. This is a script of its own, for slow links only.
import type { Terminal } from "@xterm/xterm";
import { ECHO_MARK } from "../../server/protocol.ts";
import { inArcade } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { Guesser } from "./guesser.ts";
import { Overlay } from "./overlay.ts";
import { textBeforeCursor } from "./typed-line.ts";

/** A guess that the server has not answered in this time is taken away. */
const PATIENCE_MS = 2000;

/** This is what happened before this script was loaded. */
export interface History {
  started?: boolean;
  typed?: boolean;
  /** This is the last mark in the output. */
  mark?: string;
}

export class LocalEcho {
  private readonly guesser: Guesser;
  private readonly overlay: Overlay;
  /** These calls wait for the server to have some keys. */
  private readonly receipts = new Set<() => void>();
  private awaited: string | undefined;
  private timer: number | undefined;

  constructor(
    session: Session,
    private readonly terminal: Terminal,
    history: History,
  ) {
    const guesser = new Guesser(inArcade, () => textBeforeCursor(terminal.buffer.active));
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
    const giveUp = (): void => this.afterOutput(() => guesser.giveUp());
    session.watch("starts", () => this.afterOutput(() => guesser.restart(true)));
    session.watch("withdrawals", giveUp);
    session.watch("prompt", ({ masked }) => masked && giveUp());
    session.onExit(giveUp);
    session.onDisconnect(() => {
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
