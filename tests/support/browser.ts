// Chromium, and a visitor's view of a page in it.
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { within } from "../../server/runtime/deadline.ts";
import { shared } from "./system.ts";

const CLOSE_MS = 10_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const phone = (width, height) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 2,
});

export class Tab {
  /** Whatever reached the browser's console. */
  console = [];

  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.console.push(message.text()));
    page.on("pageerror", (error) => this.console.push(error.message));
  }

  async screen() {
    const rows = await this.page.locator(".xterm-rows > div").allTextContents();
    return rows
      .map((row) => row.replaceAll("\u00a0", " ").trimEnd())
      .join("\n")
      .trimEnd();
  }

  async text() {
    return (await this.screen()).replace(/[│\s]+/g, " ");
  }

  async see(wanted) {
    await expect.poll(() => this.text()).toMatch(wanted);
  }

  async shows(selector, wanted) {
    await expect.poll(() => this.page.locator(selector).textContent()).toMatch(wanted);
  }

  /** With real key presses. */
  async enter(line) {
    await this.page.keyboard.type(line);
    await this.page.keyboard.press("Enter");
  }

  /** As a phone's keyboard does it: text arrives in the field with no key events. */
  async send(line) {
    await this.page.tap("#field");
    await this.page.keyboard.insertText(line);
    await this.page.tap("#typing [type=submit]");
  }

  async choose(label) {
    await this.page.locator("#choices").getByRole("button", { name: label, exact: true }).tap();
  }

  /** Does something, and waits for the screen to change. */
  async turn(act) {
    const before = await this.text();
    await act();
    await expect.poll(() => this.text()).not.toBe(before);
  }

  token() {
    return this.page.evaluate(() => localStorage.getItem("termcade:player"));
  }
}

/** Call it in a `describe`. Returns a function that opens a URL as a new visitor. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.connect(await shared("chromium"));
  });
  afterAll(() => browser.close());
  return async (url, device = DESKTOP, prepare) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    // Chromium can hang over closing a page in mid-navigation. Disconnecting from the browser ends that one too.
    onTestFinished(() => within(CLOSE_MS, context.close()));
    const tab = new Tab(await context.newPage());
    await prepare?.(tab.page);
    await tab.page.goto(url);
    return tab;
  };
}
