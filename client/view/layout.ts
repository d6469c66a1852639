// Measures the room that the window really has. The stylesheet lays the page out by the classes that this puts on the body.
import { element, touch } from "../browser/page.ts";
import { viewport } from "../terminal/terminal.ts";

export interface Box {
  width: number;
  height: number;
}

/** A touch screen lower than this moves the site's header into the menu. */
const SHORT = 520;
/** From this width, a short one has its buttons beside the terminal. */
const WIDE = 520;
/** Below this, buttons under the terminal get one row, which scrolls sideways. */
const CRAMPED = 400;
/** A keyboard takes more than this, and a browser's own bars less. */
const LOWEST_KEYBOARD = 120;
const SCROLL_BAR = 14;
const BORDERS = 2;

/** This holds the greatest height that the window has had at each width, which is its height with no keyboard. */
const tallest = new Map<number, number>();

export function arrangePage(): void {
  const view = window.visualViewport;
  // iOS does not shrink the page for its keyboard, only the visual viewport. So does a pinch, which is left alone.
  if (!view || Math.abs(view.scale - 1) > 0.01) return;
  const { height } = view;
  const full = Math.max(tallest.get(innerWidth) ?? 0, innerHeight);
  tallest.set(innerWidth, full);
  const { style, classList } = document.body;
  style.setProperty("--height", `${height}px`);
  style.setProperty("--top", `${view.offsetTop}px`);
  const short = touch.matches && height < SHORT;
  const beside = short && innerWidth >= WIDE;
  const keyboard =
    short && document.activeElement instanceof HTMLInputElement && height < full - LOWEST_KEYBOARD;
  const cramped = short && !beside && (keyboard || height < CRAMPED);
  for (const [name, on] of Object.entries({ short, beside, keyboard, cramped })) classList.toggle(name, on);
}

export function pageIs(state: "short" | "beside" | "keyboard"): boolean {
  return document.body.classList.contains(state);
}

/** A compact console fills the window, as on a phone. Any other is only as large as its terminal. */
export function isCompact(): boolean {
  return getComputedStyle(element("console")).getPropertyValue("--compact") !== "";
}

/** Returns the largest box that the terminal's cells can take. */
export function roomForCells(): Box {
  const frame = element("console");
  const main = frame.parentElement ?? frame;
  const style = getComputedStyle(viewport);
  const [left = 0, right = 0, top = 0] = [style.paddingLeft, style.paddingRight, style.paddingTop].map(
    Number.parseFloat,
  );
  const outer = isCompact()
    ? viewport.getBoundingClientRect()
    : {
        width: main.clientWidth - SCROLL_BAR - BORDERS,
        height: main.clientHeight - (frame.offsetHeight - viewport.offsetHeight),
      };
  return { width: outer.width - left - right, height: outer.height - 2 * top - BORDERS };
}

export function onRoomChange(act: () => void): void {
  let pending = 0;
  const changed = (): void => {
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(act);
  };
  const observer = new ResizeObserver(changed);
  // Folding an introduction away changes only the room around the console.
  for (const box of [viewport, element("console").parentElement ?? viewport, document.body])
    observer.observe(box);
  for (const name of ["resize", "scroll"]) window.visualViewport?.addEventListener(name, changed);
  for (const name of ["focusin", "focusout"]) addEventListener(name, changed);
}
