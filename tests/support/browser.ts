// Chromium, and a visitor's view of a page in it.
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { within } from "../../server/runtime/clock.ts";
import { shared } from "./system.ts";

const CLOSE_MS = 10_000;
const GIVE_UP_MS = 30_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** A visitor with this may copy and paste. */
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const phone = (width, height) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 2,
});

/** Give this to `open` as `prepare`, and the page starts with Screen reader on. */
export const withReader = (page) => page.addInitScript(() => localStorage.setItem("termcade:reader", "on"));

/** Runs in the page. Returns an element's text, or without a selector the terminal's rows as one line. */
function textIn(selector) {
  if (selector) return document.querySelector(selector)?.textContent;
  const rows = [...document.querySelectorAll(".xterm-rows > div")].map((row) => row.textContent);
  return rows
    .join("\n")
    .trimEnd()
    .replace(/[│\s]+/g, " ");
}

/** Runs in the page. Resolves once `check` passes, which it tries again whenever the page changes. */
function whenever(check) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!check()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document, { childList: true, characterData: true, subtree: true });
    look();
  });
}

/**
 * Runs in the page. The page takes a second press within 0.6 s for a repeat. Once the screen has answered the
 * last press, this skips that time.
 */
async function skipRepeatTime(textIn, whenever) {
  const shields = () => document.querySelectorAll(".shield");
  await whenever(() => shields().length === 0 || textIn() !== window.textAtPress);
  for (const shield of shields()) shield.remove();
  const now = performance.now.bind(performance);
  performance.now = () => now() + 601;
  const next = { once: true, capture: true };
  addEventListener("pointerdown", () => (window.textAtPress = textIn()), next);
  // The browser still counts two quick taps on one spot as a double tap, at which the terminal would select a word.
  const ignoreDouble = (event) => event.detail > 1 && event.stopPropagation();
  document.querySelector("#terminal").addEventListener("mousedown", ignoreDouble, next);
}

/** Runs in the page. Returns the middle of a button, once it stands still and a finger would reach it. */
async function reachable([selector, label]) {
  for (let before; ; await new Promise(requestAnimationFrame)) {
    const all = [...document.querySelectorAll(selector)];
    const button = all.find((each) => each.textContent === label && !each.disabled);
    if (!button) continue;
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = button.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (before?.x === x && before.y === y && document.elementFromPoint(x, y) === button) return before;
    before = { x, y };
  }
}

/** Waits inside the page, because polling it from here costs more than the page's own work. */
export class Tab {
  /** Whatever reached the browser's console. */
  console = [];

  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.console.push(message.text()));
    page.on("pageerror", (error) => this.console.push(error.message));
  }

  async screen() {
    const rows = await this.page.evaluate(() =>
      [...document.querySelectorAll(".xterm-rows > div")].map((row) => row.textContent),
    );
    return rows
      .map((row) => row.replaceAll("\u00a0", " ").trimEnd())
      .join("\n")
      .trimEnd();
  }

  text() {
    return this.page.evaluate(textIn);
  }

  see(wanted) {
    return this.shows("", wanted);
  }

  async shows(selector, wanted) {
    const check =
      typeof wanted === "string" ? `text.includes(${JSON.stringify(wanted)})` : `${wanted}.test(text)`;
    if (!(await this.#waitForText(selector, check)))
      expect(await this.page.evaluate(textIn, selector)).toMatch(wanted);
  }

  /** Types a line and presses Enter. A word goes in at once, since each key by itself would cost a frame. */
  async enter(line) {
    const { keyboard } = this.page;
    await (line.length > 1 ? keyboard.insertText(line) : keyboard.type(line));
    await keyboard.press("Enter");
  }

  /** As a phone's keyboard does it: text arrives in the field with no key events. */
  async send(line) {
    const { x, y } = await this.page.evaluate(reachable, ["#typing button", "Send"]);
    await this.page.evaluate(() => document.querySelector("#field").focus());
    await this.page.keyboard.insertText(line);
    await this.tap(x, y);
  }

  /** Waits for the tap's click too, which the browser sends some time after the finger has lifted. */
  async tap(x, y) {
    await this.page.evaluate(() => {
      window.clicked = new Promise((resolve) =>
        addEventListener("click", () => resolve(), { capture: true, once: true }),
      );
    });
    await this.page.touchscreen.tap(x, y);
    await this.#wait("window.clicked", "the click of a tap");
  }

  /** Clicks a link, and waits until the next page has its script and its styles. */
  async follow(name) {
    await Promise.all([
      this.page.waitForNavigation(),
      this.page.getByRole("link", { name, exact: true }).click(),
    ]);
  }

  /** Opens a URL in another tab of the same browser. */
  async another(url) {
    const tab = new Tab(await this.page.context().newPage());
    await tab.page.goto(url);
    return tab;
  }

  /** Taps one of the prompt's choices. */
  async choose(label) {
    await this.skipRepeatTime();
    const { x, y } = await this.#wait(`(${reachable})(["#choices button", ${JSON.stringify(label)}])`, label);
    await this.tap(x, y);
  }

  skipRepeatTime() {
    return this.#wait(`(${skipRepeatTime})(${textIn}, ${whenever})`, "the answer to a press");
  }

  /** Does something, and waits for the screen to change. */
  async turn(act) {
    const before = await this.text();
    await act();
    expect(await this.#waitForText("", `text !== ${JSON.stringify(before)}`), before).toBe(true);
  }

  /** Returns false if `check`, an expression about `text`, never comes true. */
  async #waitForText(selector, check) {
    const passes = `(text = (${textIn})(${JSON.stringify(selector)})) => text !== undefined && ${check}`;
    return this.#wait(`(${whenever})(${passes})`, check).then(
      () => true,
      () => false,
    );
  }

  /** Evaluates an expression, and again in the next document if the page goes on to another meanwhile. */
  async #wait(expression, what) {
    const evaluate = () =>
      this.page.evaluate(expression).catch((error) => {
        if (!/context was destroyed/.test(error.message)) throw error;
        return evaluate();
      });
    let timer;
    const overdue = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Never came: ${what}`)), GIVE_UP_MS);
    });
    return Promise.race([evaluate(), overdue]).finally(() => clearTimeout(timer));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  token() {
    return this.page.evaluate(() => localStorage.getItem("termcade:player"));
  }
}

/** This is the worker's one connection to Chromium, which ends with the worker. */
let connection;

/** Opens a URL as a new visitor. `prepare` gets the page before it loads. */
export async function open(url, device = DESKTOP, prepare) {
  connection ??= shared("chromium").then((address) => chromium.connect(address));
  const context = await (await connection).newContext({ reducedMotion: "reduce", ...DESKTOP, ...device });
  // Chromium can hang over closing a page in mid-navigation. Such a page goes when the connection does.
  onTestFinished(() => within(CLOSE_MS, context.close()));
  const tab = new Tab(await context.newPage());
  await prepare?.(tab.page);
  await tab.page.goto(url);
  return tab;
}
