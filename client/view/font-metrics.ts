// Measures how large the terminal's cells are at each size of type.
import type { Size } from "../../server/protocol.ts";
import { terminal } from "../terminal/terminal.ts";
import type { Box } from "./layout.ts";

/** Sizes of type go in steps of this many pixels. */
const STEP = 0.1;
const LARGE = 200;

const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function measure(character: string, pixels: number): TextMetrics {
  canvas.font = `${pixels}px ${terminal.options.fontFamily}`;
  return canvas.measureText(character);
}

/** A row's height is rounded up to the screen's own pixels, as xterm.js does it. */
export function cellAt(pixels: number): Box {
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = measure("W", pixels);
  const height = Math.ceil((fontBoundingBoxAscent + fontBoundingBoxDescent) * devicePixelRatio);
  return { width, height: height / devicePixelRatio };
}

/** Returns the CSS scale that makes the upright lines of a box reach from row to row. */
export function boxScaleAt(pixels: number): string {
  const { height } = cellAt(pixels);
  // Small type is measured in whole pixels, which would hide the gap.
  const line = measure("│", LARGE);
  const reach = ((line.actualBoundingBoxAscent + line.actualBoundingBoxDescent) * pixels) / LARGE;
  // Scaled glyphs are a little less sharp, so those that reach are left alone.
  return reach < height ? `1 ${(height + 1) / reach}` : "none";
}

/** Returns the sizes of type at which `size` would just fill the room's width, and its height. */
export function fontsFilling({ cols, rows }: Size, room: Box): Box {
  return { width: largest("width", (room.width - 1) / cols), height: largest("height", room.height / rows) };
}

/** Returns the largest type whose cells measure no more than `most` along that side. */
function largest(side: keyof Box, most: number): number {
  let steps = Math.floor((LARGE * most) / cellAt(LARGE)[side] / STEP);
  while (steps > 1 && cellAt(steps * STEP)[side] > most) steps--;
  return steps * STEP;
}
