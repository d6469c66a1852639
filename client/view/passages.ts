// Decides how each line goes onto a narrow screen. Prose can wrap, but a banner, a board or a table cannot.
import type { Line } from "../terminal/lines.ts";

export interface Passage {
  /** Prose wraps, a rule is made shorter, and a drawing's lines shrink together until they fit. */
  kind: "prose" | "rule" | "drawing";
  lines: Line[];
}

const WORD = /\p{L}{3}|\p{Lo}/u;
/** A rule is a row of one symbol, perhaps with corners, and a title in it. */
const RULE = /^\s*\S?([^\p{L}\p{N}\s])\1{4,}(?:[\p{L}\p{N}\s].*)?\1{5}\S?$/u;
const BARS_OR_BLOCKS = /[│┃║▀-▟]|\|.*\|/;
const BETWEEN_SIDES = /^\s*([│┃║|#*])\s(.*)\1$/;
const COLUMNS = /\S {3,}\S.* {3,}\S/;
/** Two spaces after the end of a sentence are a habit of typing, and no gap between columns. */
const GAPS = /(?<=[^\s.!?:]) {2,}(?=\S)|(?<=\S) {3,}(?=\S)/g;
const UNDER_HEADINGS = /^\s*[-=─━]{2,}(?: +[-=─━]{2,})+$/;
/** A wide line or two beside a drawing are no part of it, if it is less than this share of their width. */
const STRAY = { lines: 2, share: 0.6 };
/** A picture that is this much wider than the screen is still clear once it has shrunk. */
const WIDEST_PICTURE = 1.25;
const REPEATS = /([^\p{L}\p{N}\s])\1{4,}/gu;
/** An indent up to this deep is structure, as in a list. A deeper one is there to centre the text. */
const DEEPEST_INDENT = 4;

/** Lays lines that were printed in `printedCols` columns out for `cols`. */
export function passagesOf(lines: Line[], printedCols: number, cols: number): Passage[] {
  // A line that ran over the terminal's edge was no drawing there either.
  const tabled = tableRowsIn(lines, printedCols);
  const drawn = lines.map((line, index) => tabled.has(index) || (line.width <= printedCols && isDrawn(line)));
  const passages: Passage[] = [];
  for (const [index, line] of lines.entries()) {
    const neighbours = [index - 1, index + 1].flatMap((at) => (drawn[at] && lines[at]) || []);
    const kind = tabled.has(index) ? "drawing" : drawn[index] ? kindOf(line, neighbours) : "prose";
    const last = passages.at(-1);
    if (kind === "drawing" && last?.kind === kind) last.lines.push(line);
    else passages.push({ kind, lines: [line] });
  }
  return passages
    .flatMap((passage) => withoutStrays(passage, cols))
    .flatMap((passage) => narrowed(passage, cols));
}

/**
 * Puts what stands beside a picture or a board below it, as a game does for a phone. It is for a game that was laid out
 * for somebody else's wider screen.
 */
export function stacked(lines: Line[], cols: number): Line[] {
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    if (line.text.trim() === "") paragraphs.push([line], []);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs.flatMap((paragraph) => {
    const at = gutterIn(paragraph, cols);
    if (at === undefined) return paragraph;
    const left = paragraph.map((line) => without(line, line.text.slice(0, at).trimEnd().length, Infinity));
    const right = paragraph.map((line) => without(line, 0, at));
    const gap = { runs: [], text: "", width: 0, hasCursor: false };
    return [
      ...left.filter(({ text }) => text !== ""),
      gap,
      ...right.slice(0, right.findLastIndex(({ text }) => text !== "") + 1),
    ];
  });
}

/** Finds the column where text begins after a picture, if a gap runs down between the two. */
function gutterIn(lines: Line[], cols: number): number | undefined {
  const widest = Math.max(0, ...lines.map(({ width }) => width));
  if (lines.length < 3 || widest <= cols || lines.some(({ hasCursor }) => hasCursor)) return undefined;
  const used = Array.from({ length: widest }, (_, at) =>
    lines.some(({ text }) => text[at]?.trim()) ? "x" : " ",
  );
  const isPicture = (end: number): boolean =>
    end <= WIDEST_PICTURE * cols &&
    3 * lines.filter(({ text }) => WORD.test(text.slice(0, end))).length < lines.length;
  // The last gap is taken, because a board has gaps between its own cells.
  const gap = [...used.join("").matchAll(/(?<=x) {3,}(?=x)/g)].findLast(({ index }) => isPicture(index));
  return gap && gap.index + gap[0].length;
}

/** Says whether a drawing is read word by word, so that it may not shrink until it is only a shape. */
export function isTable({ kind, lines }: Passage): boolean {
  return (
    kind === "drawing" &&
    3 * lines.filter(({ text }) => WORD.test(text)).length >= lines.length &&
    lines.length > 1
  );
}

/** Finds the rows of tables that have only spaces between their columns: three columns or more, or underlined headings. */
function tableRowsIn(lines: Line[], printedCols: number): Set<number> {
  const gaps = lines.map(({ text, width, hasCursor }) =>
    width > printedCols || hasCursor ? 0 : (text.match(GAPS)?.length ?? 0),
  );
  const rows = new Set<number>();
  for (const [index, { text }] of lines.entries()) {
    const isRule = UNDER_HEADINGS.test(text);
    if (rows.has(index) || !(isRule || Math.min(gaps[index] ?? 0, gaps[index + 1] ?? 0) >= 2)) continue;
    rows.add(index);
    for (const step of [-1, 1]) for (let at = index + step; gaps[at]; at += step) rows.add(at);
  }
  return rows;
}

/** Parts a small drawing from a wide line above or below it, which would make it shrink too. */
function withoutStrays(passage: Passage, cols: number): Passage[] {
  const { kind, lines } = passage;
  const from = lines.findIndex(({ width }) => width <= cols);
  const to = lines.findLastIndex(({ width }) => width <= cols) + 1;
  const parts = [lines.slice(0, from), lines.slice(from, to), lines.slice(to)] as const;
  const [above, own, below] = parts;
  const widthOf = (some: Line[]): number => Math.max(0, ...some.map(({ width }) => width));
  const areStray = (some: Line[]): boolean =>
    some.length <= STRAY.lines && some.every(({ width }) => widthOf(own) < STRAY.share * width);
  if (from === -1 || own.length < 3 || !areStray(above) || !areStray(below)) return [passage];
  return parts.filter((part) => part.length > 0).map((part) => ({ kind, lines: part }));
}

/** A line that looks drawn may still be a divider, or a sentence, that only stands next to a drawing. */
function kindOf({ text, width }: Line, drawnNeighbours: Line[]): Passage["kind"] {
  if (RULE.test(text))
    return drawnNeighbours.some((other) => Math.abs(other.width - width) < 3) ? "drawing" : "rule";
  return !WORD.test(text) || drawnNeighbours.some((other) => other.width > 0.7 * width) ? "drawing" : "prose";
}

function narrowed({ kind, lines }: Passage, cols: number): Passage[] {
  if (lines.every((line) => line.width <= cols)) return [{ kind, lines }];
  if (kind === "drawing" && !isPanel(lines)) return [{ kind, lines }];
  return lines.map((line) =>
    RULE.test(line.text) && !line.hasCursor
      ? { kind: "rule", lines: [narrowedRule(line, cols)] }
      : { kind: "prose", lines: [withLessIndent(kind === "drawing" ? unframed(line) : line, cols)] },
  );
}

/** A frame with nothing but sentences in it is worth less than they are. */
function isPanel(lines: Line[]): boolean {
  const insides = lines
    .filter(({ text }) => !RULE.test(text))
    .map(({ text }) => BETWEEN_SIDES.exec(text)?.[2]?.trim())
    .filter((inside) => inside !== "");
  return insides.length > 0 && insides.every((inside) => inside && readsAsProse(inside));
}

function isDrawn({ text, runs, hasCursor }: Line): boolean {
  if (runs.length === 0) return false;
  return BETWEEN_SIDES.test(text) || (hasCursor ? BARS_OR_BLOCKS.test(text) : !readsAsProse(text));
}

function readsAsProse(text: string): boolean {
  const symbols = text.replace(/[\p{L}\p{M}\p{N}\s]/gu, "").length;
  const mostlySymbols = symbols * 2 > text.replace(/\s/g, "").length;
  return WORD.test(text) && !mostlySymbols && !BARS_OR_BLOCKS.test(text) && !COLUMNS.test(text);
}

/** Takes the excess evenly from the rule's stretches, so that a title in it stays in the middle. */
function narrowedRule(line: Line, cols: number): Line {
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
function unframed(line: Line): Line {
  const end = line.text.slice(0, -1).trimEnd().length;
  return without(without(line, end, line.text.length), 0, line.text.search(/\S/) + 2);
}

/** Text that was centred in the terminal's columns is centred in these. */
function withLessIndent(line: Line, cols: number): Line {
  const indent = line.text.search(/\S/);
  if (indent <= DEEPEST_INDENT || line.width <= cols) return line;
  const kept = Math.max(0, Math.floor((cols - (line.width - indent)) / 2));
  return without(line, 0, indent - kept);
}

/** Cuts out a part of a line. `from` and `to` are places in the line's text. What lies between them must be one cell a character. */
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
