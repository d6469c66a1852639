// What a screen is made of. A plain string is a paragraph, wrapped to the terminal's width.
import { blue, type Paint } from "./colour.ts";
import { padEnd } from "./text.ts";
import { wrap } from "./wrap.ts";

/** The terminal that a view is drawn for, and who is looking at it. */
export interface Display {
  /** The width in cells. */
  cols: number;
  /** The height in rows. */
  rows: number;
  /** True if the player uses a screen reader, and so gets words in place of figures. */
  reader: boolean;
  /** True if the player has asked for no animation. */
  reducedMotion: boolean;
  /** True if the page passes on clicks and taps. */
  clicks?: boolean;
  /** True if the screen is drawn for a watcher, from whom secrets should be left out. */
  watcher: boolean;
}

/** Lines that are shown as they are, without wrapping. `art`, `grid`, `logo` and `framed` make one. */
export interface Figure {
  /** Art is left out when there is no room for it, and a grid is not. */
  kind: "art" | "grid";
  /** The rows of the figure. */
  lines: string[];
  /** What a screen reader gets in its place. */
  words: string | string[];
}

/** One part of a screen. A string is a paragraph, which is wrapped to the terminal's width. */
export type Block =
  | string
  | Figure
  | { kind: "item"; label: string; text: string }
  | { kind: "beside"; figure: Figure; blocks: Block[] }
  | { kind: "link"; url: string }
  | { kind: "typewriter" }
  | { kind: "fill" };

/**
 * Gives a screen's blocks. It is called again at a reload or a resize, and for watchers, so it must change
 * nothing. It gets a `complaint` only if it was shown with `ownComplaints`.
 */
export type View = (display: Display, complaint?: string) => Block[];

/** Makes a picture, which is left out when there is no room. A screen reader gets `words` in its place. */
export function art(lines: string[], words = ""): Figure {
  return { kind: "art", lines, words };
}

/**
 * Makes a figure that the game cannot do without, such as a board. `words` stand in for it for a screen
 * reader, and on a screen that is too narrow.
 */
export function grid(lines: string[], words: string | string[]): Figure {
  return { kind: "grid", lines, words };
}

/**
 * Makes a paragraph that hangs from its label. With a label such as `[A]` it can be clicked while the
 * question offers that key.
 */
export function item(label: string, text: string): Block {
  return { kind: "item", label, text };
}

/** Puts blocks to the right of a figure, or below it where less than 30 columns would be left for them. */
export function beside(figure: Figure, blocks: Block[]): Block {
  return { kind: "beside", figure, blocks };
}

/** Shows a web address, which stays one link when it runs over the edge. */
export function link(url: string): Block {
  return { kind: "link", url };
}

/**
 * A block after which the screen is typed out letter by letter, the first time that it is drawn. Any key
 * finishes the typing.
 */
export const TYPEWRITER: Block = { kind: "typewriter" };

/** A block that takes up the spare rows, and so keeps the prompt at the bottom. */
export const FILL: Block = { kind: "fill" };

/**
 * A template tag that gives a picture's lines, with backslashes as they are written. The template's first and
 * last lines are dropped.
 */
export function picture(template: TemplateStringsArray): string[] {
  return template.raw.join("").split("\n").slice(1, -1);
}

/**
 * Draws paragraphs in a box that is `width` cells wide. `paint` colours the frame, which is blue by default.
 */
export function framed(paragraphs: string[], width: number, paint: Paint = blue): Figure {
  const inner = width - 4;
  const edge = "─".repeat(width - 2);
  const side = paint("│");
  const body = paragraphs.flatMap((text) => wrap(text, inner));
  return grid(
    [paint(`╭${edge}╮`), ...body.map((line) => `${side} ${padEnd(line, inner)} ${side}`), paint(`╰${edge}╯`)],
    paragraphs,
  );
}
