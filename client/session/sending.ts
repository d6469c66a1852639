// Sends keys and clicks in order. A long text goes a piece at a time, as fast as the program reads it.
import { type Click, PASTE_BYTES } from "../../server/protocol.ts";
import { inArcade } from "../browser/page.ts";
import { emitNow, reconnect, socket } from "./socket.ts";
import { store } from "./state.ts";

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
type BeforeSending = (keys: string) => (() => void) | undefined;

let hook: BeforeSending = () => undefined;
/** This holds the unsent part of a paste, with the keys that were typed after it. */
let pending: { rest: string } | undefined;

/** Sets the one function that sees keys just before they are sent, which local echo needs. */
export function beforeSending(look: BeforeSending): void {
  hook = look;
}

export function dropStalePastes(): void {
  const drop = (): void => (pending = undefined);
  store.watch("starts", drop);
  store.watch("withdrawals", drop);
  store.onExit(drop);
  store.onDisconnect(() => {
    if (pending?.rest) store.dispatch({ type: "lasting notice", text: CUT_SHORT });
    drop();
  });
}

/** Returns false if the connection is down. */
export function sendClick(click: Click): boolean {
  if (!socket.connected) return false;
  store.dispatch({ type: "sent", keys: "" });
  // To local echo, a click is a line that was erased and entered.
  return emitNow("click", click, ...receiptFor("\x15\r"));
}

/** Returns false if the connection is down, or the text is too long. Such keys are never sent later. */
export function sendKeys(keys: string): boolean {
  if (store.state.program === "closed" && keys.includes("\r")) runProgram();
  if (!socket.connected) return false;
  store.dispatch({ type: "sent", keys });
  return sendInOrder(keys);
}

export function runProgram(): void {
  if (socket.connected) socket.emit("restart");
  else reconnect();
}

function sendInOrder(keys: string): boolean {
  if (!pending && keys.length <= LONGEST_TYPED) return emitNow("input", keys, ...receiptFor(keys));
  if (keys === INTERRUPT) {
    // Without the closing mark, the program would take Ctrl-C as more of the paste.
    const closing = pending?.rest.includes(PASTE_END) ? PASTE_END : "";
    pending = undefined;
    return sendInOrder(closing + keys);
  }
  if (bytesIn(keys.replace(PASTE_START, "").replace(PASTE_END, "")) > PASTE_BYTES) {
    store.notify("That is too long to paste: the most is 1 MB. None of it was sent.");
    return false;
  }
  if (pending) {
    pending.rest += keys;
    return true;
  }
  pending = { rest: keys };
  return sendPiece(pending);
}

/** The server is asked for a receipt only when one is wanted. */
function receiptFor(keys: string): [received?: () => void] {
  const received = hook(keys);
  return received ? [received] : [];
}

function sendPiece(paste: { rest: string }): boolean {
  const piece = firstPiece(paste.rest);
  const received = hook(piece);
  const sent = emitNow("paste", piece, (accepted) => {
    received?.();
    if (pending !== paste) return;
    if (accepted && paste.rest) sendPiece(paste);
    else pending = undefined;
  });
  if (sent) paste.rest = paste.rest.slice(piece.length);
  return sent;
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
