// Improves rows of text after they are built and before they are painted.
import { makeLegible } from "./legibility.ts";
import { element } from "./page.ts";
import { makeSolid } from "./solid-art.ts";

export function retouchRows(rows: Element): void {
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    const spans = added.flatMap((node) => {
      if (!node.isConnected || !(node instanceof HTMLElement)) return [];
      return node instanceof HTMLSpanElement ? [node] : [...node.querySelectorAll("span")];
    });
    makeLegible(spans, matchBackground());
    for (const span of spans) makeSolid(span);
    // Those changes need no retouching themselves.
    observer.takeRecords();
  });
  observer.observe(rows, { childList: true, subtree: true });
}

/** A program can change the terminal's background. Gives the margin round it the same one, and returns it. */
function matchBackground(): string {
  const viewport = element("viewport");
  const screen = viewport.querySelector(".xterm-scrollable-element") ?? viewport;
  const { backgroundColor } = getComputedStyle(screen);
  viewport.style.backgroundColor = backgroundColor;
  return backgroundColor;
}
