// Marks text as clickable, and finds the marks again in lines that are laid out. A mark has the form of a colour
// code, so whatever measures, wraps or cuts coloured text keeps it, and nothing that a player types can be one.
import type { Choice, Target } from "../protocol.ts";
import { widthOf } from "./text.ts";

/** Opening marks carry the answer's code points as their parameters. */
const ALWAYS = 1001;
const IF_OFFERED = 1002;
const CLOSE = "\x1b[1000m";
const MARK_START = "\x1b[100";
const MARK = /\x1b\[100[012][\d;]*m/g;

/**
 * Makes text on which a click or a tap answers the question. The result can be painted, padded, wrapped and
 * shortened.
 * @param answer What the click types before Enter. At `io.key` or `io.tick` it is the name of a key.
 */
export function clickable(text: string, answer: string | number): string {
  return marked(text, ALWAYS, String(answer));
}

/** The same, but only while `answer` is one of the question's choices. */
export function clickableIfOffered(text: string, answer: string): string {
  return marked(text, IF_OFFERED, answer);
}

function marked(text: string, kind: number, answer: string): string {
  let open = `\x1b[${kind}`;
  for (const point of answer) {
    const code = point.codePointAt(0) ?? 0;
    // A control character would be a key of its own.
    open += `;${code < 0x20 || (code >= 0x7f && code < 0xa0) ? 0x20 : code}`;
  }
  open += "m";
  if (!text.includes(CLOSE) && !text.includes("\n")) return open + text + CLOSE;
  // It goes on after an inner one, and on each further line.
  return open + text.replaceAll(CLOSE, CLOSE + open).replace(/\r?\n/g, `${CLOSE}\n${open}`) + CLOSE;
}

export function hasMarks(text: string): boolean {
  return text.includes(MARK_START);
}

/** No terminal is sent a mark. */
export function unmarked(text: string): string {
  return hasMarks(text) ? text.replace(MARK, "") : text;
}

/** Each of the lines is a row, and the cursor is on the last. A grid has a hundred, so this makes little garbage. */
export function targetsIn(lines: string[], offered: readonly Choice[]): Target[] {
  const targets: Target[] = [];
  for (const [row, line] of lines.entries()) {
    let answer: string | undefined;
    for (let from = 0, col = 0; ; ) {
      const mark = line.indexOf(MARK_START, from);
      if (mark === -1) break;
      const width = mark > from ? widthOf(line.slice(from, mark)) : 0;
      if (answer !== undefined && width > 0) targets.push([lines.length - 1 - row, col, width, answer]);
      col += width;
      from = line.indexOf("m", mark) + 1 || line.length;
      // Any other code that begins so, such as 100 for a grey background, changes nothing.
      if (line.startsWith(CLOSE, mark)) answer = undefined;
      else answer = answerOf(line.slice(mark + 2, from - 1), offered) ?? answer;
    }
  }
  return targets;
}

/** `parameters` are those of an opening mark. */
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
