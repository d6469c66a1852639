// Cuts paragraphs into screenfuls.
import type { Viewport } from "../runtime/program.ts";
import type { Block } from "./blocks.ts";
import { blue } from "./colour.ts";
import { flow } from "./layout.ts";

/** Rows of a page that its heading and its prompt take. */
const MARGIN = 5;

export function paginate(paragraphs: readonly string[], viewport: Viewport): Block[][] {
  const display = { ...viewport, watcher: false };
  const pages: Block[][] = [];
  for (const paragraph of paragraphs) {
    const page = pages.at(-1);
    const longer = [...(page ?? []), "", blue(paragraph)];
    if (page && flow(longer, display).length <= display.rows - MARGIN) pages[pages.length - 1] = longer;
    else pages.push(["", blue(paragraph)]);
  }
  return pages;
}
