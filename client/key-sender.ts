// Sends keys in order. A long text goes a piece at a time, as fast as the program reads it.
import { PASTE_BYTES } from "../server/protocol.ts";
import { config, notify } from "./page.ts";
import type { SlowLink } from "./slow-link.ts";
import { emitNow, type PageSocket } from "./socket.ts";

/** Anything longer is a paste. */
const LONGEST_TYPED = 256;
/** As JSON, within the server's limit of 16 KB on a message. */
const PIECE_BYTES = 12_000;
const INTERRUPT = "\x03";
/** A terminal puts these round a paste for a program that asks for them. */
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

export class KeySender {
  /** The paste that is being sent, with the keys that were typed after it. */
  private paste: { rest: string } | undefined;

  constructor(
    private readonly socket: PageSocket,
    private readonly link: SlowLink,
    onCutShort: () => void,
  ) {
    const drop = (): void => {
      this.paste = undefined;
    };
    socket.on("started", drop).on("exit", drop).on("withdrawn", drop);
    socket.on("disconnect", () => {
      if (this.paste?.rest) onCutShort();
      drop();
    });
  }

  /** False if the connection is down, or the text is too long. */
  send(keys: string): boolean {
    const { paste } = this;
    if (!paste && keys.length <= LONGEST_TYPED) return this.link.type(keys);
    if (keys === INTERRUPT) {
      this.paste = undefined;
      // Without the closing mark, the program would take Ctrl-C as more of the paste.
      return this.send(paste?.rest.includes(PASTE_END) ? PASTE_END + keys : keys);
    }
    if (bytesIn(keys.replace(PASTE_START, "").replace(PASTE_END, "")) > PASTE_BYTES) {
      notify("That is too long to paste: the most is 1 MB. None of it was sent.");
      return false;
    }
    if (paste) {
      paste.rest += keys;
      return true;
    }
    this.paste = { rest: keys };
    return this.sendPiece(this.paste);
  }

  private sendPiece(paste: { rest: string }): boolean {
    const piece = firstPiece(paste.rest);
    const received = this.link.sending(piece);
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

/** It never ends in the middle of a character. */
function firstPiece(text: string): string {
  // A game counts each character against its limit on keystrokes, so it would refuse a larger piece whole.
  let piece = text.slice(0, config.mode === "arcade" ? 1000 : PIECE_BYTES);
  while (bytesIn(JSON.stringify(piece)) > PIECE_BYTES + 2) piece = piece.slice(0, piece.length * 0.75);
  return piece === text ? piece : piece.replace(/[\ud800-\udbff]$/, "");
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}
