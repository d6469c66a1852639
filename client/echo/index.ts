// Local echo: on a slow link, the page shows typing before the server has echoed it. The guess is drawn above the
// terminal and never written to it. So a wrong guess leaves no trace, and copying, wrapped text and the screen reader
// know only what the server sent.
import { ECHO_MARK } from "../../server/protocol.ts";
import { inArcade } from "../browser/page.ts";
import { beforeSending, store } from "../session/index.ts";
import { afterOutput } from "../terminal/output.ts";
import { onReset, terminal } from "../terminal/terminal.ts";
import { Guesser } from "./guesser.ts";
import { addOverlay, drawGuess } from "./overlay.ts";
import { textBeforeCursor } from "./typed-line.ts";

/** A guess that the server has not answered in this time is taken away. */
const PATIENCE_MS = 2000;

const guesser = new Guesser(inArcade, () => textBeforeCursor(terminal.buffer.active));
/** These calls wait for the server to have some keys. */
const receipts = new Set<() => void>();
let awaited: string | undefined;
let timer: number | undefined;

export function startLocalEcho(): void {
  beforeSending(typed);
  terminal.parser.registerOscHandler(ECHO_MARK, (mark) => {
    guesser.marked(mark);
    return true;
  });
  onReset(() => guesser.giveUp());
  terminal.onWriteParsed(() => {
    guesser.drawn();
    show();
  });
  terminal.onRender(show);
  const giveUp = (): void => afterOutput(() => guesser.giveUp());
  store.watch("slowLink", addOverlay);
  store.watch("starts", () => afterOutput(() => guesser.restart(true)));
  store.watch("withdrawals", giveUp);
  store.watch("prompt", ({ masked }) => masked && giveUp());
  store.onExit(giveUp);
  store.onDisconnect(() => {
    for (const receipt of receipts) receipt();
    afterOutput(() => guesser.restart(false));
  });
}

/** If this returns a function, call that when the server has the keys. */
function typed(keys: string): (() => void) | undefined {
  if (!store.state.slowLink) {
    guesser.missedKeys();
    return undefined;
  }
  const received = guesser.typed(keys);
  show();
  if (!received) return undefined;
  const receipt = (): void => {
    if (receipts.delete(receipt)) afterOutput(received);
  };
  receipts.add(receipt);
  return receipt;
}

function show(): void {
  drawGuess(guesser.guess);
  if (guesser.awaited === awaited) return;
  awaited = guesser.awaited;
  clearTimeout(timer);
  if (awaited === undefined) return;
  timer = setTimeout(() => {
    guesser.overdue();
    show();
  }, PATIENCE_MS);
}
