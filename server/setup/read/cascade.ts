// Which colour and background an element ends up with, as a browser would decide.
import { type CssNode, find, generate, lexer, parse } from "css-tree";
import { type Element, isTag } from "domhandler";
import type { Declaration } from "./stylesheets.ts";

/** Variables may be made of variables, and so also of themselves. */
const MAX_VARIABLE_DEPTH = 5;

export interface StyleValue {
  value: string;
  declaration: Declaration;
}

export class Cascade {
  /** They are sorted so that the first one that matches wins. */
  private readonly declarations: Declaration[];

  constructor(declarations: Declaration[]) {
    this.declarations = declarations.toSorted((a, b) => a.weight - b.weight).reverse();
  }

  /** Returns the element's own text colour, and not one that it inherits. */
  textColour(element: Element): StyleValue | undefined {
    return this.part(element, ["color"], isColour);
  }

  backgroundColour(element: Element): StyleValue | undefined {
    return this.part(element, ["background", "background-color"], isColour);
  }

  /** Returns the link in the background's `url()`. */
  backgroundLink(element: Element): StyleValue | undefined {
    return this.part(element, ["background", "background-image"], ({ type }) => type === "Url");
  }

  gradient(element: Element): StyleValue | undefined {
    return this.part(
      element,
      ["background", "background-image"],
      (node) => !lexer.matchType("gradient", node).error,
    );
  }

  /** Returns the wanted part of the winning declaration. One that a browser would refuse does not win. */
  private part(
    element: Element,
    properties: string[],
    wanted: (node: CssNode) => boolean,
  ): StyleValue | undefined {
    for (const declaration of this.declarations) {
      if (!properties.includes(declaration.property) || !declaration.matches.includes(element)) continue;
      const text = this.withVariables(declaration.value, element);
      if (lexer.matchProperty(declaration.property, text).error) continue;
      const parts = parse(text, { context: "value" });
      const node = parts.type === "Value" ? parts.children.toArray().find(wanted) : undefined;
      return node && { value: node.type === "Url" ? node.value : generate(node), declaration };
    }
    return undefined;
  }

  private withVariables(value: string, element: Element, depth = 0): string {
    if (depth === MAX_VARIABLE_DEPTH) return value;
    return value.replace(/var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g, (whole, name, fallback) => {
      const [variable] = lineageOf(element).flatMap((each) =>
        this.declarations.filter(({ property, matches }) => property === name && matches.includes(each)),
      );
      return this.withVariables(variable?.value ?? fallback ?? whole, element, depth + 1);
    });
  }
}

/** Returns the element, then its parent, and so on outwards. */
export function lineageOf(element: Element): Element[] {
  return element.parent && isTag(element.parent) ? [element, ...lineageOf(element.parent)] : [element];
}

export function firstColourIn(gradient: string): string | undefined {
  const colour = find(parse(gradient, { context: "value" }), isColour);
  return colour ? generate(colour) : undefined;
}

function isColour(node: CssNode): boolean {
  return !lexer.matchType("color", node).error;
}
