// The page's configuration, and small functions for its elements, its clipboard and its requests.
import type { PageConfig, Place } from "../../server/protocol.ts";

export const config: PageConfig = JSON.parse(document.body.dataset.config ?? "");
export const watching = config.target.watch !== undefined;
/** This is false on the page of a hosted program. */
export const inArcade = config.mode === "arcade";
/** A private site's code stays in the address of a page that may have no cookies, and its requests carry it. */
export const siteCode = new URLSearchParams(
  [...new URLSearchParams(location.search)].filter(([name]) => name === "code"),
);
export const touch = matchMedia("(pointer: coarse)");
export const NO_ANSWER = "The server is not answering. Try again in a while.";

export function element<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  css = "",
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  if (css) created.style.cssText = css;
  return created;
}

/** Returns the CSS that puts a positioned element at `box`. */
export function positionAt({ x, y, width, height }: DOMRect): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

export function onClick(id: string, act: () => unknown): void {
  element(id).addEventListener("click", () => void act());
}

export function isPressed(id: string): boolean {
  return element(id).getAttribute("aria-pressed") === "true";
}

export function setPressed(id: string, pressed: boolean): void {
  element(id).setAttribute("aria-pressed", String(pressed));
}

/** Reads an address such as /play/GAME/INVITE. */
export function placeAt(path: string): Place {
  const [, , game, invite] = path.slice(config.base.length).split("/");
  return { game, invite };
}

export function withSiteCode(path: string): string {
  return `${path}?${siteCode}`.replace(/\?$/, "");
}

/** `player` is the token of the player whom the request is about. */
export function post(path: string, player = "", headers: Record<string, string> = {}): Promise<Response> {
  return fetch(withSiteCode(config.base + path), {
    method: "POST",
    headers: { "Termcade-Player": player, ...headers },
    // Under the page's own referrer policy, some browsers would send no Origin header.
    referrerPolicy: "same-origin",
    keepalive: true,
  });
}

/** Copies text, and returns the notice that tells the visitor whether it worked. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    // A page that is served over plain HTTP has no clipboard API.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied ? "Copied." : "This browser does not let the page copy.";
  }
}
