// The text around a project's terminal, as Markdown for `--intro`.
import { type AnyNode, type Element, hasChildren, isTag, isText } from "domhandler";
import { textOf, type Views } from "./views.ts";

const NO_TEXT = new Set(
  "head title script style noscript template svg button select textarea iframe".split(" "),
);
const BLOCKS = new Set(
  "p div section article aside header footer main nav ul ol dl dt dd table tr blockquote pre figure form".split(
    " ",
  ),
);
const MARKS: Record<string, string> = { b: "**", strong: "**", i: "*", em: "*" };

/** Returns undefined if the page has no text but its title and Run Program. */
export function readIntro({ document }: Views, title: string): string | undefined {
  const isShownAlready = (element: Element): boolean =>
    element.attribs.id === "terminal" ||
    /^run program$/i.test(textOf(element)) ||
    (/^h\d$/.test(element.name) && textOf(element) === title);
  function markdownOf(node: AnyNode): string {
    if (isText(node)) return escaped(node.data.replace(/[\s\p{Cc}]+/gu, " "));
    if (isTag(node) && (NO_TEXT.has(node.name) || "hidden" in node.attribs || isShownAlready(node)))
      return "";
    const inner = hasChildren(node) ? node.children.map(markdownOf).join("") : "";
    return isTag(node) ? marked(node, inner) : inner;
  }
  const text = markdownOf(document)
    // Total.js fills these in.
    .replace(/@\{[^}]*\}/g, "")
    .replace(/^ +| +$/gm, "")
    .replace(/ {2,}/g, " ")
    .replace(/\\\n(?=\n|$)|^\\\n/g, "\n")
    .replace(/^\\$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  return text ? `${text}\n` : undefined;
}

/** Says whether a link is one that the intro keeps. The project's other pages are not served. */
export function isKeptLink(href: string): boolean {
  return /^(?:https?:\/\/|mailto:)/i.test(href.trim());
}

function marked({ name, attribs, parent }: Element, inner: string): string {
  const line = inner.replace(/\\\n|\s+/g, " ").trim();
  const around = (before: string, after: string): string =>
    inner.replace(/\S.*\S|\S/s, () => before + line + after);
  if (name === "br") return "\\\n";
  if (name === "a" && attribs.href && isKeptLink(attribs.href)) {
    const address = attribs.href
      .trim()
      .replace(/[\s<>()\\]/g, (mark) => `%${Buffer.from(mark).toString("hex")}`);
    // A link that is only an icon is named by its label, or else by its address.
    const label = attribs["aria-label"] ?? attribs.title ?? address.replace(/^\w+:\/*(?:www\.)?/, "");
    return line ? around("[", `](${address})`) : ` [${escaped(label)}](${address}) `;
  }
  if (!line) return BLOCKS.has(name) ? "\n\n" : inner;
  if (/^h\d$/.test(name)) return `\n\n${name < "h3" ? "##" : "###"} ${line}\n\n`;
  if (name === "li") return `\n${parent && isTag(parent) && parent.name === "ol" ? "1." : "-"} ${line}`;
  if (name === "td" || name === "th") return `${line} `;
  const mark = Object.hasOwn(MARKS, name) ? MARKS[name] : undefined;
  if (mark) return around(mark, mark);
  return BLOCKS.has(name) ? `\n\n${inner}\n\n` : inner;
}

/** Text such as a password must stay as it is. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~]/g, "\\$&").replace(/^( ?)(\d*)([#+=.)-])/, "$1$2\\$3");
}
