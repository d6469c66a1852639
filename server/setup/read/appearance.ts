// A project's appearance: what Termcade's page can take over, and what it cannot.
import { generate, lexer, parse } from "css-tree";
import { blend, formatHex, wcagContrast } from "culori";
import type { Element } from "domhandler";
import type { Project } from "../project.ts";
import { readIntro } from "./intro.ts";
import { leftBehind } from "./left-behind.ts";
import { type Picture, readPicture } from "./pictures.ts";
import { fontIn, themeIn } from "./scripts.ts";
import {
  type Declaration,
  firstColourIn,
  isVisibleColour,
  lineageOf,
  Stylesheets,
  type StyleValue,
} from "./stylesheets.ts";
import { elements, LAYOUT, textOf, type Views } from "./views.ts";

/** The template's own styles make the terminal black, so that is no choice of the project's. */
const STOCK_TERMINAL = /^(?:#000|#000000|black|rgb\(0,0,0\))$/;
/** WCAG allows no less for large, bold text. */
const HEADING_CONTRAST = 3;
const WHITE = "#ffffff";

export interface Appearance {
  /** The text of a file for `--stylesheet`. */
  stylesheet: string | undefined;
  favicon: Picture | undefined;
  background: Picture | undefined;
  /** The text of a file for `--intro`. */
  intro: string | undefined;
  /** What is not carried over, and what to do about it. */
  notes: string[];
}

/** The elements that Termcade's page has too. In each list, the first element that has a style gives it. */
interface Parts {
  backdrops: Element[];
  headings: Element[];
  buttons: Element[];
  terminals: Element[];
  body: Element | undefined;
  icon: Element | undefined;
}

export function readAppearance(project: Project, views: Views, title: string): Appearance {
  const sheets = new Stylesheets(project, views.document);
  const parts = partsOf(views);
  const carried = new Set<Declaration>();
  const carry = (found: StyleValue | undefined): string | undefined => {
    if (found) carried.add(found.declaration);
    return found?.value;
  };
  const firstColour = (found: StyleValue[]): string | undefined =>
    carry(found.find(({ value }) => isVisibleColour(value)));

  const [picture] = sheets.stylesOf(parts.backdrops, "picture");
  const backgroundLink = carry(picture) ?? parts.body?.attribs.background;
  const gradient = backgroundLink ? undefined : carry(sheets.stylesOf(parts.backdrops, "gradient")[0]);

  // The colours become variables of Termcade's page, which itself keeps text readable on them.
  const theme = themeIn(views.script);
  const page = solid(
    firstColour(sheets.stylesOf(parts.backdrops, "fill")) ??
      parts.body?.attribs.bgcolor ??
      (gradient && firstColourIn(gradient)),
  );
  const pageText = solid(firstColour(sheets.stylesOf(parts.backdrops, "text")), page);
  const ofTerminal = sheets
    .stylesOf(parts.terminals, "fill")
    .filter(({ value }) => !STOCK_TERMINAL.test(value));
  const terminal = solid(theme.get("background") ?? firstColour(ofTerminal), page);
  // --text is the terminal's text as well as the page's.
  const text = solid(theme.get("foreground"), terminal) ?? pageText;
  const button = solid(firstColour(sheets.stylesOf(parts.buttons, "fill")), page);
  const buttonText = button && solid(firstColour(sheets.stylesOf(parts.buttons, "text")), button);
  const font = fontFamily(fontIn(views.script));

  const notes: string[] = [];
  const heading = solid(firstColour(sheets.stylesOf(parts.headings, "text")), page) ?? pageText;
  const keepsHeading = heading && page && wcagContrast(heading, page) >= HEADING_CONTRAST;
  if (heading && !keepsHeading && heading !== text)
    notes.push(
      `The page's text colour ${heading} might not be readable here, and is left out. To use it, add this to your stylesheet: .site .brand { color: ${heading}; }`,
    );

  const iconLink = parts.icon?.attribs.href?.trim();
  const iconFile = iconLink ?? project.find("public/favicon.ico");
  const rules = [
    ...rule(":root", { page, terminal, text, button, "button-text": buttonText, mono: font }, "--"),
    ...rule("body", { background: gradient && `var(--page) ${gradient} fixed` }),
    ...rule(".site .brand", { color: keepsHeading ? heading : undefined }),
  ];
  return {
    stylesheet: rules.length > 0 ? rules.join("\n") : undefined,
    favicon: iconFile ? readPicture(project, iconFile, LAYOUT) : undefined,
    background: backgroundLink
      ? readPicture(project, backgroundLink, picture?.declaration.file ?? LAYOUT)
      : undefined,
    intro: readIntro(views, title),
    notes: [...notes, ...leftBehind({ views, sheets, carried, runButton: parts.buttons[0], font })],
  };
}

function partsOf({ document }: Views): Parts {
  const all = (selector: string): Element[] => elements(document, selector);
  const wrappers = all("#terminal").flatMap((terminal) => lineageOf(terminal).slice(1).reverse());
  const runs = (each: Element): boolean =>
    /reload/.test(each.attribs.onclick ?? "") || /run program/i.test(textOf(each));
  const buttons = all("button, input[type=button], a[onclick]");
  return {
    backdrops: [...all("body"), ...all("html"), ...wrappers],
    headings: all("h1").slice(0, 1),
    buttons: [...buttons.filter(runs), ...buttons].slice(0, 1),
    terminals: [...all(".xterm-viewport"), ...all(".xterm")],
    body: all("body")[0],
    icon: [...all("link[rel~=icon i][href]"), ...all("link[rel*=icon i][href]")][0],
  };
}

/** The list of fonts is made to end in `monospace`, since a visitor may not have the font. */
function fontFamily(stated: string | undefined): string | undefined {
  if (stated === undefined || lexer.matchProperty("font-family", stated).error) return undefined;
  const fonts = generate(parse(stated, { context: "value" }));
  return fonts.endsWith("monospace") ? fonts : `${fonts},monospace`;
}

/** Returns the opaque colour that `text` gives in front of `behind`. */
function solid(text: string | undefined, behind = WHITE): string | undefined {
  return text && isVisibleColour(text) ? formatHex(blend([behind, text.toLowerCase()])) : undefined;
}

/** A property with no value is left out, and so is a rule with no properties. */
function rule(selector: string, values: Record<string, string | undefined>, prefix = ""): string[] {
  const lines = Object.entries(values).flatMap(([name, value]) =>
    value ? `  ${prefix}${name}: ${value};\n` : [],
  );
  return lines.length > 0 ? [`${selector} {\n${lines.join("")}}\n`] : [];
}
