// The menu of tools: copy, paste and full screen, and on a phone the commands that a number pad cannot type.
import type { Terminal } from "@xterm/xterm";
import { copyText, pastedText } from "./clipboard.ts";
import type { Field } from "./field.ts";
import { element, onClick, typesByField } from "./page.ts";
import { linesOf, selectedText } from "./terminal.ts";

export function offerTools(terminal: Terminal, field: Field, focus: () => void): void {
  const frame = element("console");
  onClick("menu", () => showMenu(!frame.classList.contains("menu-open")));
  element("viewport").addEventListener("pointerdown", () => showMenu(false));
  addEventListener("keydown", closeMenuOnEscape, { capture: true });
  onClick("copy", () => copyText(selectedText(terminal) || linesOf(terminal).join("\n").trimEnd()));
  onClick("paste", async () => {
    const text = await pastedText();
    if (typesByField()) field.paste(text);
    else terminal.paste(text);
    showMenu(false);
    focus();
  });
  // An iPhone has no full screen for pages.
  element("fullscreen").hidden = !document.fullscreenEnabled;
  onClick("fullscreen", async () => {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
    showMenu(false);
    focus();
  });
  for (const button of frame.querySelectorAll<HTMLElement>("[data-line]")) {
    button.addEventListener("click", () => {
      field.submit(button.dataset.line);
      showMenu(false);
    });
  }
  // After a click with the mouse, typing should go on. Someone who came by Tab keeps their place.
  frame.addEventListener("click", (event) => {
    const byMouse = event.detail > 0 && !typesByField();
    if (byMouse && event.target instanceof HTMLButtonElement) focus();
  });
}

/** The key goes no further, so the program does not get it. */
function closeMenuOnEscape(event: KeyboardEvent): void {
  const open = element("console").classList.contains("menu-open") && element("menu").offsetParent;
  if (event.key !== "Escape" || !open) return;
  event.stopPropagation();
  if (element("tools").contains(document.activeElement)) element("menu").focus();
  showMenu(false);
}

function showMenu(open: boolean): void {
  element("console").classList.toggle("menu-open", open);
  element("menu").setAttribute("aria-expanded", String(open));
}
