// The xterm.js terminal: its colours, its links and its bell.
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebLinksAddon } from "@xterm/addon-web-links";
import { type ITheme, Terminal } from "@xterm/xterm";
import { leaveKeysToBrowser } from "./browser-keys.ts";
import { BLACK, isDark, parseColour } from "./contrast.ts";
import { config, element, watching } from "./page.ts";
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
  leaveKeysToBrowser(terminal);
  retouchRows(terminalPart("rows"));
  showBell(terminal);
  // After a copy, the next Ctrl-C interrupts again.
  terminal.element?.addEventListener("copy", () => terminal.clearSelection());
  return terminal;
}

/** One of the elements that xterm.js makes. */
export function terminalPart(name: "rows" | "screen"): Element {
  return element("terminal").querySelector(`.xterm-${name}`) ?? element("terminal");
}

function themeFrom(style: CSSStyleDeclaration): ITheme {
  const background = style.backgroundColor;
  const dark = isDark(parseColour(background, BLACK));
  return {
    ...(dark && config.mode === "arcade" ? GAME_COLOURS : USUAL_COLOURS),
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

/** In the terminal, or in its wrapped text. */
export function selectedText(terminal: Terminal): string {
  const selection = getSelection();
  const inWrapped = element("wrapped").contains(selection?.anchorNode ?? null);
  return inWrapped ? String(selection) : terminal.getSelection();
}

/** Every line, the scrollback included. A line that wrapped is one line. */
export function linesOf(terminal: Terminal): string[] {
  const buffer = terminal.buffer.active;
  const lines: string[] = [];
  for (let row = 0; row < buffer.length; row++) {
    const line = buffer.getLine(row);
    const text = line?.translateToString(!buffer.getLine(row + 1)?.isWrapped) ?? "";
    lines.push(line?.isWrapped ? (lines.pop() ?? "") + text : text);
  }
  return lines.map((line) => line.trimEnd());
}
