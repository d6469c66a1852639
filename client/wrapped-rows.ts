// The elements of wrapped text, one for each line.
import type { Passage } from "./passages.ts";
import type { Run } from "./styled-lines.ts";

export interface Row {
  kind: Passage["kind"];
  css: string;
  runs: Run[];
}

const SYMBOL = /([^\0-\u036f]\p{M}*)/u;
const LINK = /(https?:\/\/[^\s"'<>]*[^\s"'<>.,:;!?)])/;

export function elementFor({ kind, css, runs }: Row): HTMLElement {
  const row = Object.assign(document.createElement("div"), { className: kind });
  row.style.cssText = css;
  row.append(...(kind === "prose" ? runs : runs.flatMap(inCells)).map(spanOf));
  return row;
}

/** A symbol may come from another font, with another width. A span of its own holds it to its cell. */
function inCells(run: Run): Run[] {
  return run.text
    .split(SYMBOL)
    .map((text, index) => ({ ...run, text, classes: run.classes + (index % 2 === 1 ? " cell" : "") }))
    .filter(({ text }) => text !== "");
}

function spanOf({ text, classes, css }: Run): HTMLElement {
  const span = Object.assign(document.createElement("span"), { className: classes });
  span.style.cssText = css;
  span.append(...text.split(LINK).map((piece, index) => (index % 2 === 1 ? linkTo(piece) : piece)));
  return span;
}

function linkTo(href: string): HTMLElement {
  return Object.assign(document.createElement("a"), {
    href,
    textContent: href,
    target: "_blank",
    rel: "noopener",
  });
}
