// Names each part of a project's page that Termcade's page does not take over, and what to do about it.
import type { Element } from "domhandler";
import { isKeptLink } from "./intro.ts";
import { webAddress } from "./links.ts";
import { setsFontSize, themeIn } from "./scripts.ts";
import { type Declaration, isVisibleColour, type Stylesheets } from "./stylesheets.ts";
import { elements, textOf, type Views } from "./views.ts";

/** A note quotes this much of a text, which is enough to find it by. */
const QUOTE_LENGTH = 60;

/** The template has these itself, so nobody chose them. */
const STOCK_STYLES = new Set([
  "body font-family: arial",
  "button width: 200px",
  "button height: 40px",
  "button border: 1px solid grey",
  "button margin: 10px",
  "button border-radius: 8px",
  "button background-color: #e84610",
  "button color: white",
  "button text-transform: uppercase",
]);

interface ReadPage {
  views: Views;
  sheets: Stylesheets;
  carried: Set<Declaration>;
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
    [
      "pictures, buttons and links to its own pages",
      contentOf(page),
      "An intro has text, and links to other sites.",
    ],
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

/** The intro takes over the text, and the links to other sites. */
function contentOf({ views, runButton }: ReadPage): string[] {
  return elements(views.document, "body *:not(script, style, link)").flatMap((element) => {
    const { src, href = "#" } = element.attribs;
    if (element.name === "button" && element !== runButton)
      return `the button "${shortened(textOf(element))}"`;
    if (src) return shortened(src);
    return href.startsWith("#") || isKeptLink(href) ? [] : shortened(href);
  });
}

/** Lists the lost styles by selector. It leaves out xterm's and the template's own styles, and rules that style nothing. */
function stylesOf({ sheets, carried }: ReadPage): string[] {
  const bySelector = new Map<string, Set<string>>();
  const isReplaced = ({ property, matches }: Declaration): boolean =>
    [...carried].some(
      (winner) => winner.property === property && matches.every((each) => winner.matches.includes(each)),
    );
  for (const declaration of sheets.declarations) {
    const { selector, property, value, matches } = declaration;
    if (STOCK_STYLES.has(`${selector} ${property}: ${value}`.toLowerCase())) continue;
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
