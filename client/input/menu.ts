// The menu: copy, paste, full screen, sharing, and on a phone the commands that a number pad cannot type.
import { config, element, onClick } from "../browser/page.ts";
import { store, toggleSharing, typesByField } from "../session/index.ts";
import { plainLines } from "../terminal/lines.ts";
import { selectedText, terminal, viewport } from "../terminal/terminal.ts";
import { copyAndNotify, pastedText } from "./clipboard.ts";
import { focusTyping, pasteInField, submitLine } from "./field.ts";

const frame = element("console");

export function offerMenu(): void {
  onClick("menu", () => showMenu(!frame.classList.contains("menu-open")));
  viewport.addEventListener("pointerdown", () => showMenu(false));
  addEventListener("keydown", closeMenuOnEscape, { capture: true });
  offerSharing();
  onClick("copy", () => copyAndNotify(selectedText() || plainLines().join("\n").trimEnd()));
  onClick("paste", async () => {
    const text = await pastedText();
    if (typesByField()) pasteInField(text);
    else terminal.paste(text);
    showMenu(false);
    focusTyping();
  });
  // An iPhone has no full screen for pages.
  element("fullscreen").hidden = !document.fullscreenEnabled;
  onClick("fullscreen", async () => {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
    showMenu(false);
    focusTyping();
  });
  for (const button of frame.querySelectorAll<HTMLElement>("[data-line]")) {
    button.addEventListener("click", () => {
      submitLine(button.dataset.line);
      showMenu(false);
    });
  }
  // After a click with the mouse, typing should go on. Someone who came by Tab keeps their place.
  frame.addEventListener("click", (event) => {
    const byMouse = event.detail > 0 && !typesByField();
    if (byMouse && event.target instanceof HTMLButtonElement) focusTyping();
  });
}

function offerSharing(): void {
  const link = element<HTMLInputElement>("watch-link");
  onClick("share", toggleSharing);
  onClick("copy-link", () => copyAndNotify(link.value));
  store.watch("sharing", (sharing) => {
    element("share").textContent = sharing ? "Stop sharing" : "Let friends watch";
    element("sharing").hidden = !sharing;
    element("menu").textContent = sharing ? `Menu (${sharing.watchers} 👁)` : "Menu";
    if (!sharing) return;
    link.value = `${location.origin}${config.base}/watch/${sharing.id}`;
    element("watchers").textContent = `${sharing.watchers} watching`;
  });
}

/** The key goes no further, so the program does not get it. */
function closeMenuOnEscape(event: KeyboardEvent): void {
  const open = frame.classList.contains("menu-open") && element("menu").offsetParent;
  if (event.key !== "Escape" || !open) return;
  event.stopPropagation();
  if (element("tools").contains(document.activeElement)) element("menu").focus();
  showMenu(false);
}

function showMenu(open: boolean): void {
  frame.classList.toggle("menu-open", open);
  element("menu").setAttribute("aria-expanded", String(open));
}
