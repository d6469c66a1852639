// Completes the owner's theme. A stylesheet may set any of the variables to any colour, so the page,
// the panel and the terminal each get their own shades of the rest, which can be read there.
import {
  type Colour,
  contrast,
  cssOf,
  isDark,
  mix,
  parseColour,
  readable,
  WHITE,
} from "../browser/contrast.ts";
import { create } from "../browser/page.ts";

const LIGHT_TEXT: Colour = [230, 233, 242];
const DARK_TEXT: Colour = [22, 24, 32];
/** Text with less contrast than this was meant for another background: it is replaced, and not just adjusted. */
const SALVAGEABLE = 3;

export function applyTheme(): void {
  // This element has the variables' own values, whatever the owner set around it.
  const stock = document.body.appendChild(create("i", { className: "stock" }));
  const variables = new Variables(stock);
  const rules = themeRules(variables);
  if (variables.anySet) {
    document.head.append(create("style", { textContent: rules }));
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  }
  stock.remove();
}

/**
 * The terminal measures each character once, while a browser would load a face only when it is first drawn.
 * They are all in the stylesheet already, so this fetches nothing.
 */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
}

function themeRules(variables: Variables): string {
  const page = variables.colour("page", WHITE);
  const terminal = variables.colour("terminal", page);
  const panel =
    variables.own("panel", page) ??
    (variables.own("terminal", page) ? raised(terminal) : variables.colour("panel", page));
  const wanted = variables.own("button", panel) ?? variables.colour("accent", panel);
  const label = variables.own("button-text", wanted);
  // White on a bright orange stays white, on an orange that is a little deeper.
  const button = label && contrast(label, wanted) >= SALVAGEABLE ? readable(wanted, label) : wanted;
  const shared = declarations({
    page,
    panel,
    terminal,
    button,
    "button-text": textOn(button, label),
    "button-line": readable(button, panel, 2),
  });
  const glow = variables.own("page", WHITE) ? "--glow:transparent;" : "";
  return `body{${shared}${glow}${shadesOn(page, variables)}}
    #console{${shadesOn(panel, variables)}}
    #viewport,#console input,.card{${shadesOn(terminal, variables)}}`;
}

function shadesOn(surface: Colour, variables: Variables): string {
  const text = textOn(surface, variables.own("text", surface));
  const key = raised(surface);
  const shades = declarations({
    surface,
    text,
    key,
    "key-text": readable(text, key),
    line: variables.own("line", surface) ?? mix(surface, text, 0.25),
    muted: readable(variables.own("muted", surface) ?? mix(text, surface, 0.3), surface),
    accent: readable(variables.colour("accent", surface), surface),
    link: readable(variables.colour("link", surface), surface),
  });
  return `${shades}color-scheme:${isDark(surface) ? "dark" : "light"}`;
}

function textOn(surface: Colour, wanted: Colour | undefined): Colour {
  const plain = isDark(surface) ? LIGHT_TEXT : DARK_TEXT;
  return readable(wanted && contrast(wanted, surface) >= SALVAGEABLE ? wanted : plain, surface);
}

function raised(surface: Colour): Colour {
  return mix(surface, textOn(surface, undefined), 0.08);
}

function declarations(colours: Record<string, Colour>): string {
  return Object.entries(colours)
    .map(([name, colour]) => `--${name}:${cssOf(colour)};`)
    .join("");
}

function valueAt(element: Element, name: string): string {
  return getComputedStyle(element).getPropertyValue(`--${name}`).trim();
}

/** Reads the theme's variables as colours. A translucent one is laid over `behind`. */
class Variables {
  /** This is true once a variable has been read that is the owner's. */
  anySet = false;

  constructor(private readonly stock: HTMLElement) {}

  colour(name: string, behind: Colour): Colour {
    return this.own(name, behind) ?? this.resolve(valueAt(this.stock, name), behind);
  }

  /** Returns undefined unless the owner set it. What is not a colour counts as the variable's own value. */
  own(name: string, behind: Colour): Colour | undefined {
    const value = valueAt(document.body, name);
    if (value === valueAt(this.stock, name)) return undefined;
    this.anySet = true;
    return CSS.supports("color", value) ? this.resolve(value, behind) : undefined;
  }

  private resolve(value: string, behind: Colour): Colour {
    this.stock.style.color = value;
    // This turns the likes of oklch() into sRGB. A browser that has no color-mix() ignores it.
    this.stock.style.color = `color-mix(in srgb,${value},${value})`;
    return parseColour(getComputedStyle(this.stock).color, behind);
  }
}
