// Markdown that a pupil wrote. HTML in it stays text, and the library refuses links such as `javascript:`.
import { createRequire } from "node:module";
import type MarkdownIt from "markdown-it";

type Parser = ReturnType<typeof MarkdownIt>;

export const README = /^readme(?:\.md|\.markdown|\.txt)?$/i;

const SUMMARY_LENGTH = 160;
/** A README's first paragraph is looked for in this much of it. */
const SUMMARY_WITHIN = 10_000;
/** Captions and lines such as "Developed by Ada" are short, so a short paragraph is taken only if there is no other. */
const LETTERS = { enough: 45, fewest: 12 };
/** The README that comes with the Code Institute template says nothing about the project. */
const TEMPLATE = /This is the Code Institute student template/;

let loaded: Parser | undefined;

/** The library is loaded on first use, since most servers never need its memory. */
function parser(): Parser {
  loaded ??= (createRequire(import.meta.url)("markdown-it") as typeof MarkdownIt)({ linkify: true });
  return loaded;
}

export function htmlOf(text: string): string {
  const markdown = parser();
  const tokens = markdown.parse(text, {});
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The page has its own first heading.
    if (token.type.startsWith("heading_")) token.tag = `h${Math.min(6, Number(token.tag[1]) + 1)}`;
    // To follow a link in this tab would leave the program.
    if (token.type === "link_open") token.attrSet("target", "_blank");
    // The page may load no picture from elsewhere, so one is shown as its description.
    if (token.type === "image" && !String(token.attrGet("src")).startsWith("data:")) token.type = "text";
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** Returns the beginning of the first paragraph that says something, as plain text. */
export function summaryOf(readme: string): string {
  if (TEMPLATE.test(readme)) return "";
  const paragraphs = paragraphsOf(
    readme.slice(0, SUMMARY_WITHIN).replace(/<!--.*?-->|<\/?[a-z][^<>]*>/gis, ""),
  );
  const best =
    paragraphs.find(({ letters }) => letters >= LETTERS.enough) ??
    paragraphs.find(({ letters }) => letters >= LETTERS.fewest);
  return shortened(best?.text ?? "");
}

/** A list's items count as paragraphs. `letters` leaves out links, and so a table of contents has none. */
function paragraphsOf(markdown: string): { text: string; letters: number }[] {
  const tokens = parser().parse(markdown, {});
  return tokens.flatMap(({ children }, index) => {
    if (!children || tokens[index - 1]?.type !== "paragraph_open") return [];
    let [text, letters, inLink] = ["", 0, false];
    for (const { type, content } of children) {
      if (type.startsWith("link_")) inLink = type === "link_open";
      const words = type.endsWith("break") ? " " : type === "image" ? "" : content;
      text += words;
      if (!inLink) letters += words.match(/\p{L}/gu)?.length ?? 0;
    }
    return { text: text.replace(/\s+/g, " ").trim(), letters };
  });
}

/** Keeps as many whole sentences as fit, or else as many words. */
function shortened(text: string): string {
  const characters = [...text];
  if (characters.length <= SUMMARY_LENGTH) return text;
  const start = characters.slice(0, SUMMARY_LENGTH).join("");
  return /^.{40,}[.!?](?= )/.exec(start)?.[0] ?? `${start.replace(/[\s,;:]+\S*$/, "")}…`;
}
