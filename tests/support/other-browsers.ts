// Firefox and WebKit as Debian ships them, behind one small interface. Playwright needs its own builds of
// both, so Puppeteer drives Firefox, and Selenium drives WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { DESKTOP } from "./browser.ts";
import { programs, reservedPort } from "./system.ts";

const START_MS = 60_000;
const SELENIUM_KEYS = {
  Enter: Key.RETURN,
  Control: Key.CONTROL,
  ArrowDown: Key.ARROW_DOWN,
};

async function startFirefox({ proxyPort, onStop }) {
  const browser = await launch({
    browser: "firefox",
    defaultViewport: DESKTOP.viewport,
    timeout: START_MS,
    executablePath: programs["firefox-esr"],
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.disabled": true,
    },
  });
  onStop(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    press: async (names) => {
      const keys = names.split("+");
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
  };
}

async function startWebKit({ proxyPort, onStop }) {
  const start = (file, args, options) => {
    const child = spawn(file, args, options);
    const exited = once(child, "exit");
    onStop(() => child.kill() && exited);
    return child;
  };
  const home = mkdtempSync(join(tmpdir(), "termcade-"));
  onStop(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  const xvfb = start(programs.xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(xvfb.stdout, "data");
  const port = await reservedPort();
  start(programs["webkit2gtk-driver"], [`--port=${port}`], {
    stdio: "ignore",
    // There is no graphics card, and drawing without OpenGL is quicker than emulating one.
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(display).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/status`), START_MS);
  const proxy = `127.0.0.1:${proxyPort}`;
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
    })
    .build();
  onStop(() => driver.quit());
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return {
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    press: (names) => {
      const keys = names.split("+").map((name) => SELENIUM_KEYS[name] ?? name);
      const actions = driver.actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.toReversed()) actions.keyUp(key);
      return actions.perform();
    },
  };
}

export const OTHER_BROWSERS = [
  { name: "Firefox", start: startFirefox, missing: !programs["firefox-esr"] },
  { name: "WebKit", start: startWebKit, missing: !programs["webkit2gtk-driver"] || !programs.xvfb },
];

/** Call it in a `describe`. Its tests share the one tab. Each server has a port, and so storage, of its own. */
export function useOtherBrowser(start) {
  const stops = [];
  const tab = {
    async text() {
      const rows = await tab.evaluate(
        '[...document.querySelectorAll(".xterm-rows > div")].map((row) => row.textContent)',
      );
      return rows
        .join(" ")
        .replace(/[│\s]+/g, " ")
        .trim();
    },
    see: (wanted) => expect.poll(() => tab.text()).toMatch(wanted),
    shows: (selector, wanted) =>
      expect.poll(() => tab.evaluate(`document.querySelector("${selector}").textContent`)).toMatch(wanted),
    async enter(line) {
      if (line) await tab.type(line);
      await tab.press("Enter");
    },
  };
  beforeAll(async () => {
    // Whatever a browser wants from outside goes to this proxy, which hangs up.
    const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    stops.push(() => proxy.close());
    Object.assign(
      tab,
      await start({ proxyPort: proxy.address().port, onStop: (stop) => stops.unshift(stop) }),
    );
  });
  afterAll(async () => {
    const failures = [];
    for (const stop of stops) await Promise.resolve(stop()).catch((error) => failures.push(error));
    expect(failures).toEqual([]);
  });
  return tab;
}
