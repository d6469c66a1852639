// The page's elements, its configuration, and its line of notices.
import type { PageConfig } from "../server/protocol.ts";

export function element<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Found;
}

export const config: PageConfig = JSON.parse(document.body.dataset.config ?? "");
export const watching = config.target.watch !== undefined;
export const touch = matchMedia("(pointer: coarse)");

export function onClick(id: string, act: () => unknown): void {
  element(id).addEventListener("click", () => void act());
}

export function isPressed(id: string): boolean {
  return element(id).getAttribute("aria-pressed") === "true";
}

export function setPressed(id: string, pressed: boolean): void {
  element(id).setAttribute("aria-pressed", String(pressed));
}

/** Whether typing goes through the text field, and not straight into the terminal. */
export function typesByField(): boolean {
  return touch.matches || isPressed("reader");
}

/** An empty text takes the notice away. */
export function notify(text: string): void {
  element("notice").textContent = text;
}
