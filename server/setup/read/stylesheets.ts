// Every CSS declaration of the page, from style blocks, linked files and style attributes, and which of them an
// element ends up with, as a browser would decide.

import Specificity from "@bramus/specificity";
import {
  type Atrule,
  type Block,
  type CssNode,
  type DeclarationList,
  find,
  generate,
  lexer,
  parse,
} from "css-tree";
import { parse as parseColour } from "culori";
import { type Document, type Element, isTag } from "domhandler";
import { DomUtils } from "htmlparser2";
import { orUndefined } from "../../config/operator-error.ts";
import type { Project } from "../project.ts";
import { linkedFile } from "./links.ts";
import { elements, LAYOUT } from "./views.ts";

const INLINE_WEIGHT = 1e6;
const IMPORTANT_WEIGHT = 1e7;
/** Variables may be made of variables, and so also of themselves. */
const MAX_VARIABLE_DEPTH = 5;

/** Each style that can be asked for has the properties that set it, and the test for its part of their values. */
const STYLES = {
  text: { properties: ["color"], isPart: ofType("color") },
  fill: { properties: ["background", "background-color"], isPart: ofType("color") },
  picture: { properties: ["background", "background-image"], isPart: ({ type }: CssNode) => type === "Url" },
  gradient: { properties: ["background", "background-image"], isPart: ofType("gradient") },
};

export interface StyleValue {
  /** For a picture, this is the link in its `url()`. */
  value: string;
  declaration: Declaration;
}

export interface Declaration {
  selector: string;
  matches: Element[];
  property: string;
  value: string;
  /** The heaviest declaration wins, and among equals the last. */
  weight: number;
  /** The file that holds it. Its links are relative to that. */
  file: string;
}

export class Stylesheets {
  readonly declarations: Declaration[] = [];
  /** Links to stylesheets that are not in the project. */
  readonly unread: string[] = [];
  /** The rules within `@media` and the like hold only at times, so they are named here and not applied. */
  readonly atRules = new Set<string>();
  private readonly files = new Set<string>();
  /** The first of these that matches wins. */
  private readonly byPrecedence: Declaration[];

  constructor(
    private readonly project: Project,
    private readonly document: Document,
  ) {
    for (const element of elements(document, "style, link[rel~=stylesheet i][href]")) {
      const { media = "all", href = "" } = element.attribs;
      if (!/^(?:all|screen|)$/i.test(media.trim())) this.atRules.add("@media");
      else if (element.name === "link") this.addLinked(href.trim(), LAYOUT);
      else this.addSheet(DomUtils.textContent(element), LAYOUT);
    }
    for (const element of elements(document, "[style]")) {
      const list = parse(element.attribs.style ?? "", { context: "declarationList", parseValue: false });
      if (list.type !== "DeclarationList") continue;
      this.addBlock(list, {
        selector: element.name,
        matches: [element],
        weight: INLINE_WEIGHT,
        file: LAYOUT,
      });
    }
    this.byPrecedence = this.declarations.toSorted((a, b) => a.weight - b.weight).reverse();
  }

  /** Returns the style of each element that has its own. One that an element only inherits does not count. */
  stylesOf(among: Element[], style: keyof typeof STYLES): StyleValue[] {
    const { properties, isPart } = STYLES[style];
    return among.flatMap((element) => {
      for (const declaration of this.byPrecedence) {
        if (!properties.includes(declaration.property) || !declaration.matches.includes(element)) continue;
        const text = this.withVariables(declaration.value, element);
        // A declaration that a browser would refuse does not win.
        if (lexer.matchProperty(declaration.property, text).error) continue;
        const parts = parse(text, { context: "value" });
        const node = parts.type === "Value" ? parts.children.toArray().find(isPart) : undefined;
        return node ? { value: node.type === "Url" ? node.value : generate(node), declaration } : [];
      }
      return [];
    });
  }

  private withVariables(value: string, element: Element, depth = 0): string {
    if (depth === MAX_VARIABLE_DEPTH) return value;
    return value.replace(/var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g, (whole, name, fallback) => {
      const [variable] = lineageOf(element).flatMap((each) =>
        this.byPrecedence.filter(({ property, matches }) => property === name && matches.includes(each)),
      );
      return this.withVariables(variable?.value ?? fallback ?? whole, element, depth + 1);
    });
  }

  private addLinked(link: string, from: string): void {
    const file = linkedFile(this.project, link, from);
    if (file === undefined) this.unread.push(link);
    else if (!this.files.has(file)) {
      this.files.add(file);
      this.addSheet(this.project.read(file) ?? "", file);
    }
  }

  private addSheet(css: string, file: string): void {
    const sheet = parse(css, { parseValue: false });
    for (const node of sheet.type === "StyleSheet" ? sheet.children : []) {
      if (node.type === "Atrule") this.addAtRule(node, file);
      if (node.type !== "Rule" || node.prelude.type !== "SelectorList") continue;
      for (const each of node.prelude.children) {
        if (each.type !== "Selector") continue;
        const selector = generate(each);
        // An id outweighs any likely number of classes, and a class any likely number of element names.
        const { a: ids, b: classes, c: names } = Specificity.calculateForAST(each);
        const weight = ids * 1e4 + classes * 100 + names;
        // A selector such as `::before` names no element.
        const matches = orUndefined(() => elements(this.document, selector)) ?? [];
        this.addBlock(node.block, { selector, matches, weight, file });
      }
    }
  }

  private addAtRule(rule: Atrule, file: string): void {
    const name = rule.name.toLowerCase();
    const link = name === "import" && find(rule, ({ type }) => type === "Url" || type === "String");
    if (link && (link.type === "Url" || link.type === "String")) this.addLinked(link.value, file);
    else if (name !== "charset") this.atRules.add(`@${name}`);
  }

  private addBlock(block: Block | DeclarationList, rule: Omit<Declaration, "property" | "value">): void {
    for (const node of block.children) {
      if (node.type !== "Declaration") continue;
      this.declarations.push({
        ...rule,
        property: node.property.startsWith("--") ? node.property : node.property.toLowerCase(),
        value: generate(node.value).trim(),
        weight: rule.weight + (node.important ? IMPORTANT_WEIGHT : 0),
      });
    }
  }
}

/** Returns the element, then its parent, and so on outwards. */
export function lineageOf(element: Element): Element[] {
  return element.parent && isTag(element.parent) ? [element, ...lineageOf(element.parent)] : [element];
}

export function firstColourIn(gradient: string): string | undefined {
  const colour = find(parse(gradient, { context: "value" }), ofType("color"));
  return colour ? generate(colour) : undefined;
}

export function isVisibleColour(text: string): boolean {
  const colour = parseColour(text.toLowerCase());
  return colour !== undefined && colour.alpha !== 0;
}

function ofType(type: string): (node: CssNode) => boolean {
  return (node) => !lexer.matchType(type, node).error;
}
