// Measures how large the terminal's cells are at each size of type.
import type { Size } from "../../server/protocol.ts";
import type { Box } from "./layout.ts";

/** Sizes of type go in steps of this many pixels. */
const STEP = 0.1;
const LARGE = 200;

export class FontMetrics {
  private readonly context = document.createElement("canvas").getContext("2d");

  constructor(private readonly family: string) {}

  /** A row's height is rounded up to the screen's own pixels, as xterm.js does it. */
  cellAt(pixels: number): Box {
    const { context } = this;
    if (!context) return { width: 0.61 * pixels, height: 1.25 * pixels };
    context.font = `${pixels}px ${this.family}`;
    const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText("W");
    const height = Math.ceil((fontBoundingBoxAscent + fontBoundingBoxDescent) * devicePixelRatio);
    return { width, height: height / devicePixelRatio };
  }

  /** Returns the CSS scale that makes the upright lines of a box reach from row to row. */
  boxScaleAt(pixels: number): string {
    const { height } = this.cellAt(pixels);
    // Small type is measured in whole pixels, which would hide the gap.
    this.cellAt(LARGE);
    const line = this.context?.measureText("│");
    const reach = line
      ? ((line.actualBoundingBoxAscent + line.actualBoundingBoxDescent) * pixels) / LARGE
      : height;
    // Scaled glyphs are a little less sharp, so those that reach are left alone.
    return reach < height ? `1 ${(height + 1) / reach}` : "none";
  }

  /** Returns the sizes of type at which `size` would just fill the room's width, and its height. */
  filling({ cols, rows }: Size, room: Box): Box {
    const large = this.cellAt(LARGE);
    const largest = (side: keyof Box, most: number): number => {
      let steps = Math.floor((LARGE * most) / large[side] / STEP);
      while (steps > 1 && this.cellAt(steps * STEP)[side] > most) steps--;
      return steps * STEP;
    };
    return {
      width: largest("width", (room.width - 1) / cols),
      height: largest("height", room.height / rows),
    };
  }
}
