// Marks text as clickable, and finds the marks again in lines that are laid out. A mark has the form of a colour
// code, so whatever measures, wraps or cuts coloured text keeps it, and nothing that a player types can be one.
import type { Choice, Target } from "../protocol.ts";
import { widthOf } from "./text.ts";

/** Opening marks carry the answer's code points as their parameters. */
const ALWAYS = 1001;
const IF_OFFERED = 1002;
const CLOSE = "\x1b[1000m";
const MARK_START = "\x1b[100";
const MARK = /\x1b\[(100[012])([\d;]*)m/g;

/** A click or a tap on `text` answers the question as typing `answer` would. With `key` or `tick`, it is a key's name. */
export function clickable(text: string, answer: string | number): string {
  return marked(text, ALWAYS, String(answer));
}

/** The same, but only while `answer` is one of the question's choices. */
export function clickableIfOffered(text: string, answer: string): string {
  return marked(text, IF_OFFERED, answer);
}

function marked(text: string, kind: number, answer: string): string {
  let open = `\x1b[${kind}`;
  for (const point of answer.replace(/\p{Cc}/gu, " ")) open += `;${point.codePointAt(0)}`;
  open += "m";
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

/** Each of the lines is a row, and the cursor is on the last. */
export function targetsIn(lines: string[], offered: readonly Choice[]): Target[] {
  const targets: Target[] = [];
  for (const [row, line] of lines.entries()) {
    if (!hasMarks(line)) continue;
    // Text, then a mark's kind and parameters, then text again.
    const parts = line.split(MARK);
    for (let at = 0, col = 0; at < parts.length; at += 3) {
      const width = widthOf(parts[at] ?? "");
      const answer = width > 0 ? answerOf(Number(parts[at - 2]), parts[at - 1] ?? "", offered) : undefined;
      if (answer !== undefined) targets.push([lines.length - 1 - row, col, width, answer]);
      col += width;
    }
  }
  return targets;
}

function answerOf(kind: number, parameters: string, offered: readonly Choice[]): string | undefined {
  if (kind !== ALWAYS && kind !== IF_OFFERED) return undefined;
  const answer = String.fromCodePoint(...parameters.split(";").slice(1).map(Number));
  const isAnswer = ({ value, part, disabled }: Choice): boolean =>
    !disabled && part === undefined && value.toLowerCase() === answer.toLowerCase();
  return kind === ALWAYS || offered.some(isAnswer) ? answer : undefined;
}
