// What a screen is made of. A plain string is a paragraph, wrapped to the terminal's width.
import type { Viewport } from "../runtime/program.ts";
import { blue, type Paint } from "./colour.ts";
import { padEnd } from "./text.ts";
import { wrap } from "./wrap.ts";

export interface Display extends Viewport {
  /** The screen is being drawn for a watcher: leave secrets out. */
  watcher: boolean;
}

export interface Figure {
  kind: "art" | "grid";
  lines: string[];
  words: string | string[];
}

export type Block =
  | string
  | Figure
  | { kind: "item"; label: string; text: string }
  | { kind: "beside"; figure: Figure; blocks: Block[] }
  | { kind: "link"; url: string }
  | { kind: "typewriter" }
  | { kind: "fill" };

/** `complaint` is only passed to a view that was shown with `ownComplaints`. */
export type View = (display: Display, complaint?: string) => Block[];

/** A picture, left out when there is no room. A screen reader gets `words` in its place. */
export function art(lines: string[], words = ""): Figure {
  return { kind: "art", lines, words };
}

/** Lines that the game cannot do without, such as a board. A screen reader gets `words`. */
export function grid(lines: string[], words: string | string[]): Figure {
  return { kind: "grid", lines, words };
}

/** A paragraph that hangs from its label, as in a menu. */
export function item(label: string, text: string): Block {
  return { kind: "item", label, text };
}

/** The blocks to the right of the figure, or below it on a narrow screen. */
export function beside(figure: Figure, blocks: Block[]): Block {
  return { kind: "beside", figure, blocks };
}

/** A web address that stays one clickable link when it runs over the edge. */
export function link(url: string): Block {
  return { kind: "link", url };
}

/** What follows is typed out letter by letter, the first time that the screen is drawn. */
export const TYPEWRITER: Block = { kind: "typewriter" };

/** Takes up the spare rows, which keeps the prompt at the bottom. */
export const FILL: Block = { kind: "fill" };

/** The lines of a picture, written as a template with its backslashes as they are. */
export function picture(template: TemplateStringsArray): string[] {
  return template.raw.join("").split("\n").slice(1, -1);
}

/** Paragraphs in a box that is `width` cells wide. */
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
