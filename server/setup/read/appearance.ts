// A project's appearance: what Termcade's page can take over, and what it cannot.
import { generate, lexer, parse } from "css-tree";
import type { Element } from "domhandler";
import type { Project } from "../project.ts";
import { Cascade, firstColourIn, lineageOf, type StyleValue } from "./cascade.ts";
import { chooseColours, isVisibleColour, type StatedColours } from "./colours.ts";
import { readIntro } from "./intro.ts";
import { leftBehind } from "./left-behind.ts";
import { type Picture, readPicture } from "./pictures.ts";
import { fontIn, themeIn } from "./scripts.ts";
import { type Declaration, Stylesheets } from "./stylesheets.ts";
import { elements, LAYOUT, textOf, type Views } from "./views.ts";

/** The template's own styles make the terminal black, so that is no choice of the project's. */
const STOCK_TERMINAL = /^(?:#000|#000000|black|rgb\(0,0,0\))$/;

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
  const cascade = new Cascade(sheets.declarations);
  const parts = partsOf(views);
  const carried = new Set<Declaration>();
  const carry = (found: StyleValue | undefined): string | undefined => {
    if (found) carried.add(found.declaration);
    return found?.value;
  };
  const firstColour = (found: (StyleValue | undefined)[]): string | undefined =>
    carry(found.find((each) => each && isVisibleColour(each.value)));

  const picture = parts.backdrops.map((each) => cascade.backgroundLink(each)).find(Boolean);
  const backgroundLink = carry(picture) ?? parts.body?.attribs.background;
  const gradient = backgroundLink
    ? undefined
    : carry(parts.backdrops.map((each) => cascade.gradient(each)).find(Boolean));

  const theme = themeIn(views.script);
  const button = firstColour(parts.buttons.map((each) => cascade.backgroundColour(each)));
  const stated: StatedColours = {
    page:
      firstColour(parts.backdrops.map((each) => cascade.backgroundColour(each))) ??
      parts.body?.attribs.bgcolor ??
      (gradient && firstColourIn(gradient)),
    pageText: firstColour(parts.backdrops.map((each) => cascade.textColour(each))),
    heading: firstColour(parts.headings.map((each) => cascade.textColour(each))),
    button,
    buttonText: button && firstColour(parts.buttons.map((each) => cascade.textColour(each))),
    terminal:
      theme.get("background") ??
      firstColour(
        parts.terminals
          .map((each) => cascade.backgroundColour(each))
          .filter((each) => !STOCK_TERMINAL.test(each?.value ?? "")),
      ),
    terminalText: theme.get("foreground"),
  };
  const { variables, heading, notes } = chooseColours(stated);
  const font = fontFamily(fontIn(views.script));
  if (font) variables.set("--mono", font);

  const iconLink = parts.icon?.attribs.href?.trim();
  const iconFile = iconLink ?? project.find("public/favicon.ico");
  const rules = [
    ...rule(":root", [...variables]),
    ...rule("body", gradient ? [["background", `var(--page) ${gradient} fixed`]] : []),
    ...rule(".site .brand", heading ? [["color", heading]] : []),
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

function rule(selector: string, declarations: [string, string][]): string[] {
  const lines = declarations.map(([property, value]) => `  ${property}: ${value};\n`);
  return lines.length > 0 ? [`${selector} {\n${lines.join("")}}\n`] : [];
}
