// Names each part of a project's page that Termcade's page does not take over, and what to do about it.
import { type Element, isText } from "domhandler";
import { lineageOf } from "./cascade.ts";
import { isVisibleColour } from "./colours.ts";
import { webAddress } from "./links.ts";
import { setsFontSize, themeIn } from "./scripts.ts";
import type { Declaration, Stylesheets } from "./stylesheets.ts";
import { elements, textOf, type Views } from "./views.ts";

/** A note quotes this much of a text, which is enough to find it by. */
const QUOTE_LENGTH = 60;

export interface ReadPage {
  views: Views;
  sheets: Stylesheets;
  carried: Set<Declaration>;
  title: string;
  runButton: Element | undefined;
  font: string | undefined;
}

export function leftBehind(page: ReadPage): string[] {
  const { views, sheets, font } = page;
  const links = sheets.unread.filter((link) => !/xterm/i.test(link));
  const hasWebFont = sheets.atRules.has("@font-face") || links.some((link) => /font/i.test(link));
  const theme = [...themeIn(views.script)].filter(
    ([name, colour]) => !(/^(?:back|fore)ground$/.test(name) && isVisibleColour(colour ?? "")),
  );
  const kinds: [string, string[], string][] = [
    ["text and pictures around the terminal", contentOf(page), "Let your program print what visitors need."],
    ["other pages", views.otherPages, "Termcade serves the terminal's page alone."],
    [
      "styles",
      [...stylesOf(page), ...sheets.atRules],
      "Termcade lays the page out itself, to fit any screen. In your stylesheet, Run Program is #run and the terminal's frame is #console.",
    ],
    [
      "stylesheets on other sites",
      links.filter(webAddress),
      "The page loads nothing from other sites. Copy any rule that you need into your stylesheet.",
    ],
    [
      "stylesheets that are not in the project",
      links.filter((link) => !webAddress(link)),
      "Copy any rule that you need into your stylesheet.",
    ],
    [
      "the file of the terminal's font",
      font && hasWebFont ? [font] : [],
      "Only visitors who have it will see it, unless your stylesheet has an @font-face for it with a data: URL.",
    ],
    [
      "parts of xterm's theme",
      theme.map(([name]) => name),
      "Your stylesheet can set --terminal and --text on :root. The other colours are Termcade's own.",
    ],
    [
      "xterm's option",
      setsFontSize(views.script) ? ["fontSize"] : [],
      "Visitors choose the size with A− and A+.",
    ],
  ];
  return kinds
    .filter(([, items]) => items.length > 0)
    .map(
      ([kind, items, advice]) => `Not carried over, ${kind}: ${[...new Set(items)].join(", ")}. ${advice}`,
    );
}

function contentOf({ views, title, runButton }: ReadPage): string[] {
  return elements(views.document, "body, body *:not(script, style, title)").flatMap((element) => {
    const source = element.attribs.src ?? (element.name === "a" ? element.attribs.href : undefined);
    const text = element.children.filter(isText).map(textOf).join(" ").trim();
    const isKept =
      text === title || (runButton && lineageOf(element).includes(runButton) && /^run program$/i.test(text));
    return [...(text && !isKept ? [`"${shortened(text)}"`] : []), ...(source ? [shortened(source)] : [])];
  });
}

/** Lists the lost styles by selector. It leaves out xterm's own styles, and rules that style nothing. */
function stylesOf({ sheets, carried }: ReadPage): string[] {
  const bySelector = new Map<string, Set<string>>();
  const isReplaced = ({ property, matches }: Declaration): boolean =>
    [...carried].some(
      (winner) => winner.property === property && matches.every((each) => winner.matches.includes(each)),
    );
  for (const declaration of sheets.declarations) {
    const { selector, property, matches } = declaration;
    const stylesNothing = matches.length === 0 && !selector.includes(":");
    if (selector.includes(".xterm") || property.startsWith("--") || stylesNothing) continue;
    if (matches.length > 0 && isReplaced(declaration)) continue;
    bySelector.set(selector, (bySelector.get(selector) ?? new Set<string>()).add(property));
  }
  return Array.from(bySelector, ([selector, properties]) => `${selector} {${[...properties].join(" ")}}`);
}

function shortened(text: string): string {
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}
