// The menu: copy, paste, full screen, sharing, and on a phone the commands that a number pad cannot type.
import type { Terminal } from "@xterm/xterm";
import { copyText } from "../browser/clipboard.ts";
import { config, element, onClick } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { selectedText } from "../terminal/elements.ts";
import { linesOf } from "../terminal/lines.ts";
import type { Field } from "./field.ts";

export function offerMenu(session: Session, terminal: Terminal, field: Field, focus: () => void): void {
  const frame = element("console");
  onClick("menu", () => showMenu(!frame.classList.contains("menu-open")));
  element("viewport").addEventListener("pointerdown", () => showMenu(false));
  addEventListener("keydown", closeMenuOnEscape, { capture: true });
  offerSharing(session);
  onClick("copy", async () => {
    const text = selectedText(terminal) || linesOf(terminal).join("\n").trimEnd();
    session.notify(await copyText(text));
  });
  onClick("paste", async () => {
    const text = await pastedText(session);
    if (session.typesByField) field.paste(text);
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
    const byMouse = event.detail > 0 && !session.typesByField;
    if (byMouse && event.target instanceof HTMLButtonElement) focus();
  });
}

function offerSharing(session: Session): void {
  const link = element<HTMLInputElement>("watch-link");
  onClick("share", () => session.toggleSharing());
  onClick("copy-link", async () => session.notify(await copyText(link.value)));
  session.watch("sharing", (sharing) => {
    element("share").textContent = sharing ? "Stop sharing" : "Let friends watch";
    element("sharing").hidden = !sharing;
    element("menu").textContent = sharing ? `Menu (${sharing.watchers} 👁)` : "Menu";
    if (!sharing) return;
    link.value = `${location.origin}${config.base}/watch/${sharing.id}`;
    element("watchers").textContent = `${sharing.watchers} watching`;
  });
}

async function pastedText(session: Session): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    session.notify("This browser does not let the page paste. Use Ctrl-V, or hold the text field.");
    return "";
  }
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
