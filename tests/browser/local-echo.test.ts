// Local echo in a real browser, behind a slow link.
import { describe, expect, onTestFinished, test } from "vitest";
import { slowLinkTo } from "../../bench/slow-link.ts";
import { DESKTOP, open } from "../support/browser.ts";
import { proxyTo } from "../support/proxy.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

describe.skipIf(!programs.chromium || !programs.python3)("local echo", () => {
  /** `hold` keeps the server's answers back, until the function that it returns is called. */
  async function farFrom(server, path, prompt) {
    const link = await slowLinkTo(Number(new URL(server.url).port), 60);
    onTestFinished(() => link.close());
    const proxy = await proxyTo({ port: new URL(link.url).port });
    const tab = await open(proxy.url + path, DESKTOP, (page) => page.clock.install());
    await tab.see(prompt);
    await tab.page.waitForSelector("#guess", { state: "attached" });
    return Object.assign(tab, {
      guess: () => tab.page.textContent("#guess"),
      async hold() {
        // Otherwise a busy machine could outlast the page's patience with a guess.
        await tab.page.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 5000);
        const release = proxy.holdAnswers();
        return () => (release(), tab.page.clock.resume());
      },
    });
  }

  test("a game's typing shows before its echo, in the same cells, and is no part of the terminal", async () => {
    const tab = await farFrom(await arcade(), "/", /Choose a game.*>$/);
    const release = await tab.hold();
    await tab.page.keyboard.type("hanx");
    await tab.page.keyboard.press("Backspace");
    expect(await tab.guess()).toBe("han");
    expect(await tab.text()).toMatch(/>$/);
    expect(await tab.page.getAttribute("#guess", "aria-hidden")).toBe("true");
    const guessed = await tab.page.locator("#guess > :last-child").boundingBox();
    await release();
    await tab.see(/> han$/);
    await expect.poll(tab.guess).toBe("");
    await expect
      .poll(async () => {
        const cursor = await tab.page.locator(".xterm-cursor").boundingBox();
        return Math.hypot(cursor.x - guessed.x, cursor.y - guessed.y);
      })
      .toBeLessThan(1.5);
    expect(tab.console).toEqual([]);
  });

  test("where the round trip takes no time, nothing is guessed", async () => {
    const proxy = await proxyTo(await arcade());
    const tab = await open(proxy.url, DESKTOP, (page) =>
      page.addInitScript(() => (performance.now = () => 0)),
    );
    await tab.see(/Choose a game.*>$/);
    const release = proxy.holdAnswers();
    await tab.page.keyboard.type("han");
    expect(await tab.page.locator("#guess").count()).toBe(0);
    release();
    await tab.see(/> han$/);
  });

  test("a guess that gets no answer goes, and leaves nothing", async () => {
    const tab = await farFrom(await arcade(), "/", /Choose a game.*>$/);
    const before = await tab.screen();
    await tab.hold();
    await tab.page.keyboard.type("lost");
    expect(await tab.guess()).toBe("lost");
    await tab.page.clock.runFor(2100);
    expect([await tab.guess(), await tab.screen()]).toEqual(["", before]);
  });

  test("input() is guessed in its own colour, and neither a password nor hidden text is", async () => {
    const server = await hostPython(`from getpass import getpass
input("Name: \\033[32m"); getpass()`);
    const tab = await farFrom(server, "/", /Name:$/);
    const release = await tab.hold();
    await tab.page.keyboard.type("bob\nbob");
    expect(await tab.guess()).toBe("bob");
    expect(await tab.page.locator("#guess .xterm-fg-2").count()).toBe(3);
    await release();
    await tab.see(/Password:$/);
    await tab.hold();
    await tab.page.keyboard.type("secret");
    expect(await tab.guess()).toBe("");

    const hidden = await farFrom(await hostPython(`input("PIN: \\033[8m")`), "/", /PIN:$/);
    await hidden.hold();
    await hidden.page.keyboard.type("1234");
    expect(await hidden.guess()).toBe("");
  });
});
