// Puts the terminal on the page, with its sixteen colours, its links and its bell.

import { WebLinksAddon } from "@xterm/addon-web-links";
import type { ITheme } from "@xterm/xterm";
import { USUAL_COLOURS } from "../../server/terminal/usual-colours.ts";
import { useCharacters } from "../../server/unicode/characters.ts";
import { BLACK, isDark, parseColour } from "../browser/contrast.ts";
import { element, inArcade } from "../browser/page.ts";
import { markBlinking } from "./blink.ts";
import { retouchRows } from "./retouch.ts";
import { joinRightToLeft } from "./right-to-left.ts";
import { terminal, terminalPart, viewport } from "./terminal.ts";

/** The games use these on a dark terminal. They are pale, because games colour only text. */
const GAME_COLOURS: ITheme = {
  black: "#11151f",
  red: "#f47070",
  green: "#63d471",
  yellow: "#e8c34f",
  blue: "#6ea4ff",
  magenta: "#d68cf0",
  cyan: "#4cc9d0",
  white: "#d3d8e5",
  brightBlack: "#8f99b3",
  brightRed: "#ff8a8a",
  brightGreen: "#7ee787",
  brightYellow: "#ffd866",
  brightBlue: "#8fbaff",
  brightMagenta: "#e9a8ff",
  brightCyan: "#5fe0e6",
  brightWhite: "#ffffff",
};

export function openTerminal(): void {
  const style = getComputedStyle(viewport);
  terminal.options.fontFamily = style.getPropertyValue("--mono").trim();
  terminal.options.theme = themeFrom(style);
  terminal.options.linkHandler = { activate: openLink };
  useCharacters(terminal);
  terminal.loadAddon(new WebLinksAddon(openLink));
  terminal.open(element("terminal"));
  terminal.textarea?.setAttribute("aria-describedby", "leaving");
  joinRightToLeft();
  retouchRows(terminalPart("rows"), markBlinking);
  // The bell lights the terminal's edge. Rings in the meantime add nothing, so no program can make it flicker.
  terminal.onBell(() => viewport.classList.add("ringing"));
  viewport.addEventListener("animationend", () => viewport.classList.remove("ringing"));
  // After a copy, the next Ctrl-C interrupts again.
  terminal.element?.addEventListener("copy", () => terminal.clearSelection());
}

function themeFrom(style: CSSStyleDeclaration): ITheme {
  const background = style.backgroundColor;
  const dark = isDark(parseColour(background, BLACK));
  return {
    ...(dark && inArcade ? GAME_COLOURS : USUAL_COLOURS),
    background,
    foreground: style.color,
    cursor: style.getPropertyValue("--accent").trim(),
    cursorAccent: background,
    selectionBackground: dark ? "#3d4f86" : "#b3ccff",
  };
}

function openLink(_: MouseEvent, url: string): void {
  if (/^https?:\/\//i.test(url)) window.open(url, "_blank", "noopener");
}
