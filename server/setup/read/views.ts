// The template's page, put together from views/, with the project's own scripts.
import { selectAll } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Project } from "../project.ts";
import { linkedFile, webAddress } from "./links.ts";
import { withoutComments } from "./scripts.ts";

export const LAYOUT = "views/layout.html";
const INDEX = "views/index.html";
const XTERM_ELEMENTS = '<div class="terminal xterm"><div class="xterm-viewport"></div></div>';

export interface Views {
  document: Document;
  /** Inline and linked scripts, without comments. */
  script: string;
  /** Files in views/ that are no part of this page. */
  otherPages: string[];
}

export function readViews(project: Project): Views {
  const used = new Set<string>();
  const read = (file: string): string => {
    if (used.has(file)) return "";
    used.add(file);
    return (project.readOwn(file) ?? "").replace(/@\{view\(['"]([\w-]+)['"][^}]*\}/g, (_, name) =>
      read(`views/${name}.html`),
    );
  };
  const [head = "", ...tail] = read(LAYOUT).split(/@\{body\}|@body\b/);
  const index = read(INDEX);
  // A browser supplies these two elements where they are left out, and styles rely on them.
  const within = (tag: string, inner: string): string =>
    (head + index).toLowerCase().includes(`<${tag}`) ? inner : `<${tag}>${inner}</${tag}>`;
  const document = parseDocument(within("html", [head, within("body", index), ...tail].join("")));
  // xterm.js adds these elements when it starts, and styles name them.
  for (const terminal of elements(document, "#terminal"))
    for (const node of parseDocument(XTERM_ELEMENTS).children) DomUtils.appendChild(terminal, node);
  const pages = project.list("views").map((name) => `views/${name}`);
  return {
    document,
    script: elements(document, "script")
      .map((script) => withoutComments(sourceOf(project, script)))
      .join("\n"),
    otherPages: pages.filter((file) => file.endsWith(".html") && !used.has(file)),
  };
}

export function elements(within: Document | Element, selector: string): Element[] {
  return selectAll<AnyNode, Element>(selector, within);
}

/** Returns a node's text on one line. */
export function textOf(node: AnyNode | undefined): string {
  return node
    ? DomUtils.textContent(node)
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim()
    : "";
}

function sourceOf(project: Project, script: Element): string {
  const { src } = script.attribs;
  if (src === undefined) return DomUtils.textContent(script);
  // A copy of a library states its defaults, which are not the project's choices.
  if (webAddress(src) || /(?:xterm|jquery|attach)[^/]*$|\.min\.js/i.test(src)) return "";
  const file = linkedFile(project, src, LAYOUT);
  return (file && project.read(file)) ?? "";
}
