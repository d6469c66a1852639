// The xterm.js terminal: its colours, its links and its bell.
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebLinksAddon } from "@xterm/addon-web-links";
import { type ITheme, Terminal } from "@xterm/xterm";
import { BLACK, isDark, parseColour } from "../browser/contrast.ts";
import { config, element, inArcade, watching } from "../browser/page.ts";
import { terminalPart } from "./elements.ts";
import { GAME_COLOURS, USUAL_COLOURS } from "./palettes.ts";
import { retouchRows } from "./retouch.ts";

export function openTerminal(): Terminal {
  const style = getComputedStyle(element("viewport"));
  const terminal = new Terminal({
    ...config.size,
    allowProposedApi: true,
    disableStdin: watching,
    fontFamily: style.getPropertyValue("--mono").trim(),
    cursorInactiveStyle: "bar",
    logLevel: "off",
    linkHandler: { activate: openLink },
    theme: themeFrom(style),
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.loadAddon(new WebLinksAddon(openLink));
  terminal.open(element("terminal"));
  terminal.textarea?.setAttribute("aria-describedby", "leaving");
  retouchRows(terminalPart("rows"));
  showBell(terminal);
  // After a copy, the next Ctrl-C interrupts again.
  terminal.element?.addEventListener("copy", () => terminal.clearSelection());
  return terminal;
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

/** The terminal's edge lights up. Rings in the meantime add nothing, so that no program can make it flicker. */
function showBell(terminal: Terminal): void {
  const viewport = element("viewport");
  terminal.onBell(() => viewport.classList.add("ringing"));
  viewport.addEventListener("animationend", () => viewport.classList.remove("ringing"));
}
