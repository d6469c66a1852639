// Draws a guess over the terminal, in the cells and the colours that its echo will have.
import type { IBufferCell } from "@xterm/xterm";
import { create, positionAt } from "../browser/page.ts";
import { addStyle } from "../terminal/lines.ts";
import { retouchRows } from "../terminal/retouch.ts";
import { cellBox, terminal, terminalPart, viewport } from "../terminal/terminal.ts";
import type { Guess } from "./typed-line.ts";

/** xterm.js has no public way to ask how the next character will look, so package.json pins its version. */
interface Internals {
  _core: { _inputHandler: { getAttrData(): IBufferCell } };
}

const root = create("div", { id: "guess", hidden: true });

export function addOverlay(): void {
  root.setAttribute("aria-hidden", "true");
  terminalPart("rows").after(root);
  retouchRows(root);
}

export function drawGuess(guess: Guess | undefined): void {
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
