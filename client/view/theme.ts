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

const VARIABLES = [
  "page",
  "panel",
  "terminal",
  "line",
  "text",
  "muted",
  "accent",
  "link",
  "button",
  "button-text",
] as const;
type Variable = (typeof VARIABLES)[number];

const LIGHT_TEXT: Colour = [230, 233, 242];
const DARK_TEXT: Colour = [22, 24, 32];
/** Text with less contrast than this was meant for another background: it is replaced, and not just adjusted. */
const SALVAGEABLE = 3;

/** This element has the variables' own values, whatever the owner set around it. */
const stock = create("i", { className: "stock" });

export function applyTheme(): void {
  document.body.append(stock);
  if (VARIABLES.some(isOwn)) {
    document.head.append(create("style", { textContent: themeRules() }));
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  }
  stock.remove();
}

function themeRules(): string {
  const page = colourOf("page", WHITE);
  const terminal = colourOf("terminal", page);
  const panel =
    ownColour("panel", page) ?? (ownColour("terminal", page) ? raised(terminal) : colourOf("panel", page));
  const wanted = ownColour("button", panel) ?? colourOf("accent", panel);
  const label = ownColour("button-text", wanted);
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
  const glow = ownColour("page", WHITE) ? "--glow:transparent;" : "";
  return `body{${shared}${glow}${shadesOn(page)}}
    #console,#intro{${shadesOn(panel)}}
    #viewport,#console input,.card{${shadesOn(terminal)}}`;
}

function shadesOn(surface: Colour): string {
  const text = textOn(surface, ownColour("text", surface));
  const key = raised(surface);
  const shades = declarations({
    surface,
    text,
    key,
    "key-text": readable(text, key),
    line: ownColour("line", surface) ?? mix(surface, text, 0.25),
    muted: readable(ownColour("muted", surface) ?? mix(text, surface, 0.3), surface),
    accent: readable(colourOf("accent", surface), surface),
    link: readable(colourOf("link", surface), surface),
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

function valueAt(element: Element, name: Variable): string {
  return getComputedStyle(element).getPropertyValue(`--${name}`).trim();
}

/** Reads one of the theme's variables as a colour. A translucent one is laid over `behind`. */
function colourOf(name: Variable, behind: Colour): Colour {
  return ownColour(name, behind) ?? resolve(valueAt(stock, name), behind);
}

function isOwn(name: Variable): boolean {
  return valueAt(document.body, name) !== valueAt(stock, name);
}

/** Returns undefined unless the owner set the variable to a colour. */
function ownColour(name: Variable, behind: Colour): Colour | undefined {
  const value = valueAt(document.body, name);
  return isOwn(name) && CSS.supports("color", value) ? resolve(value, behind) : undefined;
}

function resolve(value: string, behind: Colour): Colour {
  stock.style.color = value;
  // This turns the likes of oklch() into sRGB. A browser that has no color-mix() ignores it.
  stock.style.color = `color-mix(in srgb,${value},${value})`;
  return parseColour(getComputedStyle(stock).color, behind);
}
