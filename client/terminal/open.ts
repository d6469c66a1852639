// Puts the terminal on the page, with its colours, its links and its bell.
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebLinksAddon } from "@xterm/addon-web-links";
import type { ITheme } from "@xterm/xterm";
import { BLACK, isDark, parseColour } from "../browser/contrast.ts";
import { element, inArcade } from "../browser/page.ts";
import { GAME_COLOURS, USUAL_COLOURS } from "./palettes.ts";
import { retouchRows } from "./retouch.ts";
import { terminal, terminalPart, viewport } from "./terminal.ts";

export function openTerminal(): void {
  const style = getComputedStyle(viewport);
  terminal.options.fontFamily = style.getPropertyValue("--mono").trim();
  terminal.options.theme = themeFrom(style);
  terminal.options.linkHandler = { activate: openLink };
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.loadAddon(new WebLinksAddon(openLink));
  terminal.open(element("terminal"));
  terminal.textarea?.setAttribute("aria-describedby", "leaving");
  retouchRows(terminalPart("rows"));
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
