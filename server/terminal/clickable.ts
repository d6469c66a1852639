// Wraps clickable text in click codes, and finds those again in lines that are laid out. A click code has the form of
// a colour code, so whatever measures, wraps or cuts coloured text keeps it, and nothing that a player types can be one.
import type { Choice, Target } from "../protocol.ts";
import { widthOf } from "./text.ts";

/** An opening code carries the answer's code points as its parameters. */
const ALWAYS = 1001;
const IF_OFFERED = 1002;
const CLOSE = "\x1b[1000m";
const CODE_START = "\x1b[100";
const CLICK_CODE = /\x1b\[100[012][\d;]*m/g;

/**
 * Makes text on which a click or a tap answers the question. The result can be painted, padded, wrapped and
 * shortened.
 * @param answer What the click types before Enter. At `io.key` or `io.tick` it is the name of a key.
 */
export function clickable(text: string, answer: string | number): string {
  return withClickCodes(text, ALWAYS, String(answer));
}

/** Makes text that is clickable only while `answer` is one of the question's choices. */
export function clickableIfOffered(text: string, answer: string): string {
  return withClickCodes(text, IF_OFFERED, answer);
}

function withClickCodes(text: string, kind: number, answer: string): string {
  let open = `\x1b[${kind}`;
  for (const point of answer) {
    const code = point.codePointAt(0) ?? 0;
    // A control character would be a key of its own.
    open += `;${code < 0x20 || (code >= 0x7f && code < 0xa0) ? 0x20 : code}`;
  }
  open += "m";
  if (!text.includes(CLOSE) && !text.includes("\n")) return open + text + CLOSE;
  // The code is opened again after an inner clickable text, and on each further line.
  return open + text.replaceAll(CLOSE, CLOSE + open).replace(/\r?\n/g, `${CLOSE}\n${open}`) + CLOSE;
}

export function hasClickCodes(text: string): boolean {
  return text.includes(CODE_START);
}

/** Removes the click codes, which no terminal is ever sent. */
export function withoutClickCodes(text: string): string {
  return hasClickCodes(text) ? text.replace(CLICK_CODE, "") : text;
}

/**
 * Finds what can be clicked in rows of text, of which the last has the cursor. A grid has a hundred targets, so
 * this takes care to make little garbage.
 */
export function targetsIn(lines: string[], offered: readonly Choice[]): Target[] {
  const targets: Target[] = [];
  for (const [row, line] of lines.entries()) {
    let answer: string | undefined;
    for (let from = 0, col = 0; ; ) {
      const start = line.indexOf(CODE_START, from);
      if (start === -1) break;
      const width = start > from ? widthOf(line.slice(from, start)) : 0;
      if (answer !== undefined && width > 0) targets.push([lines.length - 1 - row, col, width, answer]);
      col += width;
      from = line.indexOf("m", start) + 1 || line.length;
      // Any other code that begins so, such as 100 for a grey background, changes nothing.
      if (line.startsWith(CLOSE, start)) answer = undefined;
      else answer = answerOf(line.slice(start + 2, from - 1), offered) ?? answer;
    }
  }
  return targets;
}

/** Reads the answer from an opening code's parameters. It gives undefined if that answer cannot be given now. */
function answerOf(parameters: string, offered: readonly Choice[]): string | undefined {
  let answer = "";
  for (let at = parameters.indexOf(";"); at !== -1; at = parameters.indexOf(";", at + 1))
    answer += String.fromCodePoint(Number.parseInt(parameters.slice(at + 1), 10));
  const kind = Number.parseInt(parameters, 10);
  return kind === ALWAYS || (kind === IF_OFFERED && isOffered(answer, offered)) ? answer : undefined;
}

function isOffered(answer: string, offered: readonly Choice[]): boolean {
  const wanted = answer.toLowerCase();
  return offered.some(
    ({ value, part, disabled }) => !disabled && part === undefined && value.toLowerCase() === wanted,
  );
}
