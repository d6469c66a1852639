// Shows Hebrew, Arabic and their like in their own direction. xterm.js draws each cell by itself, from the left. So
// a run of such words is made one piece, which the browser then orders and shapes within the same cells.
import { cellsOf } from "../../server/unicode/characters.ts";
import { cellBox, terminal } from "./terminal.ts";

/** Arabic's presentation forms are left out, since a program that prints those has put them in order itself. */
const LETTER = "\\u0590-\\u08ff";
/** Two spaces or a bar end a run, so that the columns of a table keep their places. */
const RUN = new RegExp(`[${LETTER}](?:(?:[\\d,.:'"\\u200c-]| (?! ))*[${LETTER}])+`, "g");

export function joinRightToLeft(): void {
  terminal.registerCharacterJoiner((text) =>
    Array.from(text.matchAll(RUN), ({ index, 0: run }) => [index, index + run.length]),
  );
}

/** xterm.js would space the letters of a run out as if each were alone in all its cells. */
export function fitRightToLeft(spans: HTMLElement[]): void {
  const runs = spans.filter(({ textContent }) => textContent.search(RUN) === 0);
  const cell = runs.length > 0 ? cellBox().width : 0;
  for (const { style, textContent } of runs) {
    style.letterSpacing = "0";
    style.width = `${cellsOf(textContent) * cell}px`;
    style.direction = "rtl";
  }
}
