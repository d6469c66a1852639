// Awkward networks, and the browser's history.
import { describe, expect, test } from "vitest";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { withLimits } from "../support/limits.ts";
import { pauseClock } from "../support/page-clock.ts";
import { proxyTo } from "../support/proxy.ts";
import { arcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";

/** Moves the page's date and none of its timers, as sleep does. */
const sleepFor = (tab, ms) =>
  tab.page.evaluate((skipped) => {
    const now = Date.now.bind(Date);
    Date.now = () => now() + skipped;
  }, ms);

describe.skipIf(!programs.chromium)("the connection", () => {
  test("without WebSocket it falls back to polling", async () => {
    const tab = await open((await proxyTo(await arcade(), { webSocket: false })).url);
    await tab.see("Choose a game");
    await tab.enter("3");
    expect(await tab.see("Who splashes").then(() => tab.page.url())).toMatch(/riddles$/);
  });

  test("when a WebSocket is never answered, it is polling within 8 s", async () => {
    const proxy = await proxyTo(await arcade(), { webSocket: "unanswered" });
    const tab = await open(proxy.url, DESKTOP, pauseClock);
    const polling = tab.page.waitForRequest(/transport=polling/);
    await tab.page.clock.runFor(7000);
    await polling;
    await tab.page.clock.resume();
    await tab.see("Choose a game");
  });

  test("a page whose pongs come back later than the next ping is due stays connected", async () => {
    withLimits({ ping: { everyMs: 100, answerWithinMs: 20_000 } });
    const proxy = await proxyTo(await arcade(), { pongDelayMs: 300 });
    const tab = await open(proxy.url);
    await proxy.latePong;
    await tab.see("Choose a game");
    await tab.enter("3");
    await tab.see("Who splashes");
    expect(proxy.webSockets).toBe(1);
  });

  test("typing makes an HTTP request every five minutes, so that the host does not sleep", async () => {
    withLimits({ ping: { everyMs: 3_600_000, answerWithinMs: 20_000 } });
    const tab = await open((await arcade()).url, DESKTOP, (page) =>
      page.addInitScript(() => {
        const fetch = window.fetch.bind(window);
        window.requests = 0;
        window.fetch = (...request) => (window.requests++, fetch(...request));
      }),
    );
    await tab.see("Choose a game");
    const counts = [];
    for (const minutes of [4, 2, 0, 6]) {
      await sleepFor(tab, minutes * 60_000);
      await tab.page.keyboard.type("ab");
      counts.push(await tab.page.evaluate(() => window.requests));
    }
    expect(counts).toEqual([1, 2, 2, 3]);
  });

  test("a line that is sent just as a phone wakes stays in the field, and can be sent again", async () => {
    const proxy = await proxyTo(await arcade());
    const tab = await open(proxy.url, phone(390, 844));
    await tab.see("Choose a game");
    await tab.page.fill("#field", "3");
    await tab.page.evaluate(() => {
      const woken = Date.now() + 60_000;
      Date.now = () => woken;
      document.querySelector("#typing").requestSubmit();
    });
    expect(await tab.page.inputValue("#field")).toBe("3");
    await expect.poll(() => proxy.webSockets).toBe(2);
    await tab.shows("#status", "Connected");
    await tab.page.tap("#typing [type=submit]");
    await tab.see(/Who splashes.*> ?$/);
  });
});

describe.skipIf(!programs.chromium)("the browser's history", () => {
  const pathOf = (tab) => new URL(tab.page.url()).pathname;

  async function beginRiddles(tab) {
    await tab.see("Who splashes");
    for (const line of ["Sam", "1"]) await tab.enter(line);
    await tab.see("Riddle 1 of 5");
  }

  test("Back from a game is the lobby, Forward offers the round, and a reload changes neither", async () => {
    const server = await arcade({ BASE_PATH: "/a" });
    const tab = await open(`${server.url}/a/`);
    await tab.see("Choose a game");
    await tab.enter("3");
    await beginRiddles(tab);
    for (const reload of [false, true]) {
      if (reload) await tab.page.reload();
      await tab.see("Riddle 1 of 5");
      await tab.page.goBack();
      await tab.see("Choose a game");
      expect(pathOf(tab)).toBe("/a/");
      await tab.page.goForward();
      await tab.see("Continue it?");
      await tab.enter("y");
      await tab.see("Riddle 1 of 5");
    }
    expect([pathOf(tab), server.sessions.counts.attached, tab.console]).toEqual(["/a/play/riddles", 1, []]);
  });

  test("however many games were opened and quit, one Back leaves the lobby", async () => {
    const server = await arcade();
    const tab = await open(`${server.url}/about`);
    await tab.page.goto(server.url);
    for (let visit = 0; visit < 3; visit++) {
      await tab.see("Choose a game");
      await tab.enter("3");
      await tab.see("Who splashes");
      await tab.enter("quit");
    }
    await tab.see("Choose a game");
    await tab.page.evaluate(() => history.back());
    await expect.poll(() => pathOf(tab)).toBe("/about");
  });

  test("someone who came straight to a game goes back where they came from, or to the lobby once they play", async () => {
    const server = await arcade();
    const tab = await open(`${server.url}/about`);
    await tab.page.goto(`${server.url}/play/riddles`);
    await tab.see("Who splashes");
    await tab.page.goBack();
    expect(pathOf(tab)).toBe("/about");
    await tab.page.goForward();
    await beginRiddles(tab);
    await tab.page.goBack();
    await tab.see("Choose a game");
  });

  test("Back while offline is the lobby once the page is online", async () => {
    const tab = await open(`${(await arcade()).url}/play/riddles`);
    await beginRiddles(tab);
    await tab.page.context().setOffline(true);
    await tab.shows("#status", "Reconnecting");
    await tab.page.goBack();
    await tab.page.context().setOffline(false);
    await tab.see("Choose a game");
  });
});
