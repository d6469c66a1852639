// Pointing at text in the page's terminal.
import { expect } from "vitest";
import { settled } from "./looks.ts";

/** The middle of the first cell of the last `text` on the screen, in its frame's pixels. The row must have no wide characters. */
export async function spotOf(frame, text, offset = 0) {
  const find = ([wanted, more]) => {
    const rows = [...document.querySelectorAll(".xterm-rows > div")];
    const row = rows.findLast((each) => each.textContent.replaceAll("\u00a0", " ").includes(wanted));
    if (!row) return undefined;
    let at = row.textContent.replaceAll("\u00a0", " ").lastIndexOf(wanted) + more;
    const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && at >= walker.currentNode.length) at -= walker.currentNode.length;
    const range = document.createRange();
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    const [cell, line] = [range.getBoundingClientRect(), row.getBoundingClientRect()];
    return { x: cell.x + cell.width / 2, y: line.y + line.height / 2 };
  };
  let spot;
  await expect.poll(async () => (spot = await frame.evaluate(find, [text, offset]))).toBeDefined();
  return spot;
}

/** Clicks or taps, once the page no longer takes that for the second of a double click. */
export async function point(tab, text, offset = 0) {
  const { page } = tab;
  await tab.skipRepeatTime();
  const touch = await page.evaluate(() => matchMedia("(pointer: coarse)").matches);
  // On a phone, new buttons change the terminal's size, and the text moves.
  if (touch) await settled(tab);
  const { x, y } = await spotOf(page, text, offset);
  await (touch ? tab.tap(x, y) : page.mouse.click(x, y));
}
