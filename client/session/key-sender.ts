// Sends keys and clicks in order. A long text goes a piece at a time, as fast as the program reads it.
import { type Click, PASTE_BYTES } from "../../server/protocol.ts";
import { inArcade } from "../browser/page.ts";
import { emitNow, type PageSocket } from "./socket.ts";
import type { Store } from "./state.ts";

/** Anything longer is a paste. */
const LONGEST_TYPED = 256;
/** A piece of this size, as JSON, is within the server's limit of 16 KB on a message. */
const PIECE_BYTES = 12_000;
const INTERRUPT = "\x03";
/** A terminal puts these round a paste for a program that asks for them. */
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const CUT_SHORT = "The connection dropped, and the rest of the paste was not sent.";

/** If this returns a function, that is called when the server has the keys. */
export type BeforeSending = (keys: string) => (() => void) | undefined;

export class KeySender {
  beforeSending: BeforeSending | undefined;
  /** This holds the unsent part of a paste, with the keys that were typed after it. */
  private paste: { rest: string } | undefined;

  constructor(
    private readonly socket: PageSocket,
    private readonly store: Store,
  ) {
    const drop = (): void => (this.paste = undefined);
    store.watch("starts", drop);
    store.watch("withdrawals", drop);
    store.onExit(drop);
    store.onDisconnect(() => {
      if (this.paste?.rest) store.dispatch({ type: "lasting notice", text: CUT_SHORT });
      drop();
    });
  }

  /** Returns false if the connection is down. */
  click(click: Click): boolean {
    // To local echo, a click is a line that was erased and entered.
    return emitNow(this.socket, "click", click, ...this.receiptFor("\x15\r"));
  }

  /** Returns false if the connection is down, or the text is too long. */
  type(keys: string): boolean {
    const { paste } = this;
    if (!paste && keys.length <= LONGEST_TYPED)
      return emitNow(this.socket, "input", keys, ...this.receiptFor(keys));
    if (keys === INTERRUPT) {
      this.paste = undefined;
      // Without the closing mark, the program would take Ctrl-C as more of the paste.
      return this.type(paste?.rest.includes(PASTE_END) ? PASTE_END + keys : keys);
    }
    if (bytesIn(keys.replace(PASTE_START, "").replace(PASTE_END, "")) > PASTE_BYTES) {
      this.store.notify("That is too long to paste: the most is 1 MB. None of it was sent.");
      return false;
    }
    if (paste) {
      paste.rest += keys;
      return true;
    }
    this.paste = { rest: keys };
    return this.sendPiece(this.paste);
  }

  /** The server is asked for a receipt only when one is wanted. */
  private receiptFor(keys: string): [received?: () => void] {
    const received = this.beforeSending?.(keys);
    return received ? [received] : [];
  }

  private sendPiece(paste: { rest: string }): boolean {
    const piece = firstPiece(paste.rest);
    const received = this.beforeSending?.(piece);
    const sent = emitNow(this.socket, "paste", piece, (accepted) => {
      received?.();
      if (this.paste !== paste) return;
      if (accepted && paste.rest) this.sendPiece(paste);
      else this.paste = undefined;
    });
    if (sent) paste.rest = paste.rest.slice(piece.length);
    return sent;
  }
}

/** A piece never ends in the middle of a character. */
function firstPiece(text: string): string {
  // A game counts each character against its limit on keystrokes, so it would refuse a larger piece whole.
  let piece = text.slice(0, inArcade ? 1000 : PIECE_BYTES);
  while (bytesIn(JSON.stringify(piece)) > PIECE_BYTES + 2) piece = piece.slice(0, piece.length * 0.75);
  return piece === text ? piece : piece.replace(/[\ud800-\udbff]$/, "");
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}
