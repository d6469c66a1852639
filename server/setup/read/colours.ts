// Turns a page's colours into the variables of Termcade's page, which itself keeps text readable on them.
import { blend, formatHex, parse, wcagContrast } from "culori";

/** WCAG allows no less for large, bold text. */
const HEADING_CONTRAST = 3;
const WHITE = "#ffffff";

/** The colours that a project's page states, each as it is written in CSS. */
export interface StatedColours {
  page?: string;
  pageText?: string;
  heading?: string;
  button?: string;
  buttonText?: string;
  terminal?: string;
  terminalText?: string;
}

export interface Colours {
  /** These are the CSS variables to set on `:root`. */
  variables: Map<string, string>;
  heading: string | undefined;
  notes: string[];
}

export function isVisibleColour(text: string): boolean {
  const colour = parse(text.toLowerCase());
  return colour !== undefined && colour.alpha !== 0;
}

export function chooseColours(stated: StatedColours): Colours {
  const page = solid(stated.page);
  const pageText = solid(stated.pageText, page);
  const terminal = solid(stated.terminal, page);
  // --text is the terminal's text as well as the page's.
  const text = solid(stated.terminalText, terminal) ?? pageText;
  const button = solid(stated.button, page);
  const chosen = { page, terminal, text, button, "button-text": solid(stated.buttonText, button) };
  const variables = new Map<string, string>();
  for (const [name, colour] of Object.entries(chosen)) if (colour) variables.set(`--${name}`, colour);

  const notes: string[] = [];
  const heading = solid(stated.heading, page) ?? pageText;
  const keepsHeading = heading && page && wcagContrast(heading, page) >= HEADING_CONTRAST;
  if (heading && !keepsHeading && heading !== text)
    notes.push(
      `The page's text colour ${heading} might not be readable here, and is left out. To use it, add this to your stylesheet: .site .brand { color: ${heading}; }`,
    );
  return { variables, heading: keepsHeading ? heading : undefined, notes };
}

/** Returns the opaque colour that `text` gives in front of `behind`. */
function solid(text: string | undefined, behind = WHITE): string | undefined {
  return text && isVisibleColour(text) ? formatHex(blend([behind, text.toLowerCase()])) : undefined;
}
