// Block and box characters are meant to touch their neighbours, but a font's glyphs fall short of a
// cell that was rounded to whole pixels. So blocks are painted, and the lines of boxes can be stretched.

/** A run of box lines, a run of one block that spans its cell's width, or any other block but the shades. */
const PIECE = /[─-╿]+|([▀-█▔])\1*|[▉-▐▕-▟]/g;
const UPPER_HALF = 0x2580;
const FULL = 0x2588;
/** The side that each grows towards, and its size in eighths. */
const ODD_BARS: Record<string, [string, number]> = {
  "▀": ["bottom", 4],
  "▐": ["left", 4],
  "▔": ["bottom", 1],
  "▕": ["left", 1],
};
/** The blocks that have each quarter filled, clockwise from the upper right. */
const QUARTERS = ["▛▜▝▞▟", "▗▙▚▜▟", "▖▙▛▞▟", "▘▙▚▛▜"];

/** The characters stay in the page, to be copied and read. */
export function makeSolid(span: HTMLElement): void {
  const text = span.textContent;
  const parts: (string | HTMLElement)[] = [];
  let done = 0;
  for (const { index, 0: piece } of text.matchAll(PIECE)) {
    const drawn = Object.assign(document.createElement("i"), { textContent: piece });
    if (piece.charCodeAt(0) < UPPER_HALF) drawn.className = "box";
    else drawn.style.background = paintFor(piece.charAt(0));
    parts.push(text.slice(done, index), drawn);
    done = index + piece.length;
  }
  if (done > 0) span.replaceChildren(...parts, text.slice(done));
}

function paintFor(block: string): string {
  const code = block.charCodeAt(0);
  if (code === FULL) return "currentColor";
  if (block >= "▖") {
    const stops = QUARTERS.map(
      (filled, at) => `${filled.includes(block) ? "currentColor" : "#0000"} 0 ${25 * (at + 1)}%`,
    );
    return `conic-gradient(${stops.join()})`;
  }
  // Up to the full block they rise by eighths, and after it they narrow by eighths.
  const [towards, eighths] =
    ODD_BARS[block] ?? (code < FULL ? ["top", code - UPPER_HALF] : ["right", FULL + 8 - code]);
  return `linear-gradient(to ${towards},currentColor ${eighths * 12.5}%,#0000 0)`;
}
