// Local echo: on a slow link, the page shows typing before the server has echoed it. The guess is drawn above the
// terminal and never written to it. So a wrong guess leaves no trace, and copying, wrapped text and the screen reader
// know only what the server sent.
import type { IBufferCell } from "@xterm/xterm";
import { ECHO_MARK } from "../../server/protocol.ts";
import { create, inArcade, positionAt } from "../browser/page.ts";
import { beforeSending, store } from "../session/index.ts";
import { addStyle } from "../terminal/lines.ts";
import { afterOutput } from "../terminal/output.ts";
import { retouchRows } from "../terminal/retouch.ts";
import { cellBox, terminal, terminalPart, viewport } from "../terminal/terminal.ts";
import { Guesser } from "./guesser.ts";
import { type Guess, textBeforeCursor } from "./typed-line.ts";

/** xterm.js has no public way to ask how the next character will look, so package.json pins its version. */
interface Internals {
  _core: { _inputHandler: { getAttrData(): IBufferCell } };
}

const root = create("div", { id: "guess", hidden: true });

function addOverlay(): void {
  root.setAttribute("aria-hidden", "true");
  terminalPart("rows").after(root);
  retouchRows(root);
}

function drawGuess(guess: Guess | undefined): void {
  const { cursorX, cursorY, baseY, viewportY } = terminal.buffer.active;
  const pen = (terminal as unknown as Internals)._core._inputHandler.getAttrData();
  const left = cursorX - (guess?.erased ?? 0);
  const top = baseY + cursorY - viewportY;
  // The last column is left to the server, which may wrap the line there or slide it.
  const room = terminal.cols - 1 - left;
  // A program may hide a password by printing it invisibly.
  if (!guess || pen.isInvisible() || left < 0 || room < 0 || top >= terminal.rows) {
    if (root.hidden) return;
    root.hidden = true;
    return root.replaceChildren();
  }
  const text = guess.text.slice(0, room);
  const look = { text, classes: "", css: "" };
  addStyle(look, pen);
  const { width, height } = cellBox();
  const { color, fontFamily, fontSize } = getComputedStyle(terminalPart("rows"));
  // The guess reaches far enough to cover the terminal's own cursor.
  const cells = Math.max(text.length, guess.erased) + 1;
  root.style.cssText = `position:absolute;display:flex;pointer-events:none;user-select:none;white-space:pre;
    ${positionAt(new DOMRect(left * width, top * height, cells * width, height))};
    font:${fontSize}/${height}px ${fontFamily};color:${color};
    background:${getComputedStyle(viewport).backgroundColor}`;
  const cell = `flex:none;width:${width}px;`;
  root.replaceChildren(
    ...[...text].map((textContent) =>
      create("span", { textContent, className: look.classes }, cell + look.css),
    ),
    create("span", {}, `${cell}background:var(--accent)`),
  );
  root.hidden = false;
}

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
  terminal.parser.registerEscHandler({ final: "c" }, () => {
    guesser.giveUp();
    return false;
  });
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
