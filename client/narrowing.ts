// Ways to make a line narrower that lose none of its words or colours.
import type { Line } from "./styled-lines.ts";

const REPEATS = /([^\p{L}\p{N}\s])\1{4,}/gu;
/** An indent up to this deep is structure, as in a list. A deeper one is there to centre the text. */
const DEEPEST_INDENT = 4;

/** Takes the excess evenly from the rule's stretches, so that a title in it stays in the middle. */
export function narrowedRule(line: Line, cols: number): Line {
  const stretches = [...line.text.matchAll(REPEATS)];
  const cut = (rest: Line, stretchesLeft: number): number =>
    Math.max(0, Math.ceil((rest.width - cols) / stretchesLeft));
  return stretches.reduceRight(
    (rest, { index, 0: stretch }, at) =>
      without(rest, index, index + Math.min(cut(rest, at + 1), stretch.length - 1)),
    line,
  );
}

/** Drops the two sides of a frame, and the padding next to them. */
export function unframed(line: Line): Line {
  const end = line.text.slice(0, -1).trimEnd().length;
  return without(without(line, end, line.text.length), 0, line.text.search(/\S/) + 2);
}

/** Text that was centred in the terminal's columns is centred in these. */
export function withLessIndent(line: Line, cols: number): Line {
  const indent = line.text.search(/\S/);
  if (indent <= DEEPEST_INDENT || line.width <= cols) return line;
  const kept = Math.max(0, Math.floor((cols - (line.width - indent)) / 2));
  return without(line, 0, indent - kept);
}

/** `from` and `to` are places in the line's text. What lies between them must be one cell a character. */
function without(line: Line, from: number, to: number): Line {
  const cut = (text: string, start: number): string =>
    text.slice(0, Math.max(0, from - start)) + text.slice(Math.max(0, to - start));
  let passed = 0;
  const runs = line.runs.map((run) => {
    const start = passed;
    passed += run.text.length;
    return { ...run, text: cut(run.text, start) };
  });
  const text = cut(line.text, 0);
  return { ...line, runs, text, width: line.width - (line.text.length - text.length) };
}
