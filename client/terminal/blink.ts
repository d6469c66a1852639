// xterm.js notes which cells blink, and gives them spans of their own, but draws them steady.
import { cellBox, onSequence, terminal } from "./terminal.ts";

const BLINK = 5;
/** After these codes, a 5 chooses a colour from the palette. */
const COLOURS: unknown[] = [38, 48];

/** Most programs never ask for blinking, and their cells need not be looked at. */
let wasAskedFor = false;

onSequence({ final: "m" }, (codes) => {
  wasAskedFor ||= codes.some((code, at) => code === BLINK && !COLOURS.includes(codes[at - 1]));
});

/** Finds the spans whose cells blink, among the terminal's new ones, and gives them the class that animates them. */
export function markBlinking(spans: HTMLElement[]): void {
  if (!wasAskedFor) return;
  const buffer = terminal.buffer.active;
  const { x, y, width, height } = cellBox();
  const blinking = spans.filter((span) => {
    const box = span.getBoundingClientRect();
    const line = buffer.getLine(buffer.viewportY + Math.round((box.y - y) / height));
    return line?.getCell(Math.round((box.x - x) / width))?.isBlink();
  });
  for (const span of blinking) span.classList.add("blink");
}
