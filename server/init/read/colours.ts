// Turns a page's colours into the variables of Termcade's page, so that every text stays readable.
import { blend, formatHex, parse, wcagContrast } from "culori";

/** The least that WCAG allows for large or bold text, and for other text. */
const HEADING_CONTRAST = 3;
const TEXT_CONTRAST = 4.5;
const WHITE = "#ffffff";
const BLACK = "#000000";

/** Each as CSS would write it. */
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
  /** For `:root`, by name. */
  variables: Map<string, string>;
  heading: string | undefined;
  notes: string[];
}

export function isVisibleColour(text: string): boolean {
  const colour = parse(text.toLowerCase());
  return colour !== undefined && colour.alpha !== 0;
}

export function chooseColours(stated: StatedColours): Colours {
  const variables = new Map<string, string>();
  const notes: string[] = [];
  const readableOn = (background: string, text: string | undefined, variable: string): string => {
    if (text && wcagContrast(text, background) >= HEADING_CONTRAST) return text;
    const plain = wcagContrast(WHITE, background) > wcagContrast(BLACK, background) ? WHITE : BLACK;
    if (text)
      notes.push(
        `${text} is hard to read on ${background}, so ${variable} is ${plain}. You can change it back in the stylesheet.`,
      );
    return plain;
  };

  const page = solid(stated.page, WHITE);
  if (page) variables.set("--page", page);

  // xterm.js is black unless it is told otherwise, and --text is the terminal's text as well as the page's.
  const terminal = solid(stated.terminal, page ?? WHITE);
  const behindText = terminal ?? BLACK;
  const pageText = solid(stated.pageText, page ?? WHITE);
  const suitsTerminal = pageText && wcagContrast(pageText, behindText) >= TEXT_CONTRAST;
  const text = solid(stated.terminalText, behindText) ?? (suitsTerminal ? pageText : undefined);
  if (terminal ?? text) {
    variables.set("--panel", behindText).set("--terminal", behindText);
    variables.set("--text", readableOn(behindText, text, "--text"));
  }

  const button = solid(stated.button, page ?? WHITE);
  const buttonText = solid(stated.buttonText, button ?? WHITE);
  if (button)
    variables.set("--button", button).set("--button-text", readableOn(button, buttonText, "--button-text"));

  const heading = solid(stated.heading, page ?? WHITE) ?? pageText;
  const keepsHeading = heading && page && wcagContrast(heading, page) >= HEADING_CONTRAST;
  if (heading && !keepsHeading && heading !== text)
    notes.push(
      `The page's text colour ${heading} might not be readable here, and is left out. To use it, add this to your stylesheet: .site .brand { color: ${heading}; }`,
    );
  return { variables, heading: keepsHeading ? heading : undefined, notes };
}

/** As it looked in front of `behind`. */
function solid(text: string | undefined, behind: string): string | undefined {
  return text && isVisibleColour(text) ? formatHex(blend([behind, text.toLowerCase()])) : undefined;
}
