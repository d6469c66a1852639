// What a project is called, and who made it.
import { basename } from "node:path";
import { parseDocument } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { README } from "../../site/markdown.ts";
import type { Project } from "../project.ts";
import { ownSources } from "./languages.ts";
import { readManifest } from "./manifest.ts";
import { elements, textOf, type Views } from "./views.ts";

const STOCK_TITLE = "Python Terminal by Code Institute";
const STOCK_PACKAGE_NAME = "terminal";
/** Such a heading begins a section of a README, and is not the project's name. */
const SECTION =
  /^(?:(?:table of )?contents?|index|readme|reminders|introduction|overview|about|description|purpose.*)\W*$/i;
const LONGEST_TITLE = 60;

/**
 * Returns the first of these that the template did not supply: the page's title or heading, the README's heading, the
 * package's name, or `name`, which is what the project's folder or file is called.
 */
export function readTitle(project: Project, { document }: Views, name: string): string {
  const stated = ["title", "h1"]
    .map((tag) => textOf(elements(document, tag)[0]))
    .find((text) => text && text.toLowerCase() !== STOCK_TITLE.toLowerCase());
  const packageName = readManifest(project).name;
  const slug = packageName && packageName !== STOCK_PACKAGE_NAME ? basename(packageName) : name;
  return stated ?? readmeHeading(project) ?? (inWords(slug) || "Terminal");
}

export function inWords(slug: string): string {
  const words = slug.split(/[-_\s\p{Cc}]+/u).filter(Boolean);
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" ");
}

/** The name is the first heading of any size, or else one of the first two main ones. */
function readmeHeading(project: Project): string | undefined {
  const [readme] = project.sources(README);
  const document = parseDocument(new MarkdownIt({ html: true }).render(readme?.text ?? ""));
  return [...elements(document, "h1, h2, h3").slice(0, 1), ...elements(document, "h1").slice(0, 2)]
    .map((heading) => {
      // A link after the name leads to the live site.
      const [first] = elements(heading, "a");
      const whole = textOf(heading);
      return (first && whole.endsWith(textOf(first)) && whole.replace(textOf(first), "").trim()) || whole;
    })
    .find((text) => text && text.length <= LONGEST_TITLE && !SECTION.test(text));
}

/** Returns the name that the project's own files give. */
export function readAuthor(project: Project): string | undefined {
  const { author } = readManifest(project);
  const inSource = ownSources(project).map(
    ({ text }) => /^(?:__author__ *= *["']|[#/* ]*(?:Author:|@author) *)([^"'\n]+)/im.exec(text)?.[1],
  );
  return [typeof author === "string" ? author : undefined, ...inSource]
    .map((name) => name?.replace(/[<(].*|\S+@.*|\p{Cc}/gsu, "").trim())
    .find((name) => name && name.length <= LONGEST_TITLE);
}
