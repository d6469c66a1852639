// Accessibility, the tools around the terminal, and the weight of a first visit.
import { describe, expect, test } from "vitest";
import { DESKTOP, open, phone, withReader } from "../support/browser.ts";
import { fontOf, violationsOn } from "../support/looks.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, host } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";

describe.skipIf(!programs.chromium)("for everyone", () => {
  // Only the terminal's page has other elements on a desktop, so the short form checks the rest on a phone alone.
  test.each([
    ["a desktop", DESKTOP, LONG],
    ["a small phone", phone(320, 568), true],
  ])(
    "on %s, axe finds nothing on any page, the console stays empty, and nothing scrolls sideways",
    async (_, device, everyPage) => {
      const [server, hosted] = [await arcade({ SOURCE_URL: "https://example.com" }), await host(["cat"])];
      await (
        await server.resume("hangman", hangmanRound(), {
          profile: { name: "山".repeat(16), city: "W".repeat(30) },
        })
      ).say("planet");
      const tab = await open(server.url, device);
      await tab.see("Choose a game");
      if (device.hasTouch) await tab.page.tap("#menu");
      await tab.page.click("#share");
      await tab.page.click("#reader");
      await tab.shows("#watchers", "0 watching");
      const watcher = await open(await tab.page.inputValue("#watch-link"), device);
      await watcher.see("Choose a game");
      const faults = [...(await violationsOn(tab)), ...(await violationsOn(watcher))];
      await tab.page.click("#reader");
      const others = everyPage ? ["/play/hangman", "/scores", "/about"] : [];
      for (const url of [hosted.url, ...[...others, "/nowhere"].map((path) => server.url + path)]) {
        await tab.page.goto(url);
        if (await tab.page.locator("#status").count()) await tab.see(/name|cat/);
        faults.push(...(await violationsOn(tab)));
        expect(await tab.page.evaluate(() => document.documentElement.scrollWidth), url).toBe(
          device.viewport.width,
        );
      }
      expect(faults).toEqual([]);
      // Chromium itself notes the status of the 404 page.
      expect([...tab.console, ...watcher.console]).toEqual([expect.stringContaining("404")]);
    },
  );

  test("the first visit transfers 115 KB or less, all from our own host", async () => {
    const { url } = await arcade();
    const seen = { bytes: 0, urls: [] };
    const tab = await open(url, DESKTOP, async (page) => {
      const network = await page.context().newCDPSession(page);
      network.on("Network.requestWillBeSent", ({ request }) => seen.urls.push(request.url));
      network.on("Network.loadingFinished", ({ encodedDataLength }) => (seen.bytes += encodedDataLength));
      network.on(
        "Network.webSocketFrameReceived",
        ({ response }) => (seen.bytes += Buffer.byteLength(response.payloadData)),
      );
      await network.send("Network.enable");
    });
    await tab.see("Choose a game");
    expect(seen.urls.filter((each) => !each.startsWith(url))).toEqual([]);
    expect(seen.bytes).toBeGreaterThan(50_000);
    expect(seen.bytes).toBeLessThanOrEqual(115_000);
  });

  test("screen-reader mode is remembered, puts words in place of art, and announces only what is new", async () => {
    const server = await arcade();
    const tab = await open(`${server.url}/play/hangman`);
    await tab.see("╔═");
    await tab.page.click("#reader");
    await tab.see("The gallows is empty.");
    await tab.page.reload();
    await tab.see("The gallows is empty.");
    for (const line of ["Sam", "Cork", ""]) await tab.enter(line);
    await tab.shows("#announcements", "Attempts left: 7");
    await tab.enter("q".repeat((await server.roundOf(await tab.token(), "hangman")).word.length));
    await tab.shows(
      "#announcements > :last-child",
      /^On the gallows: rope\.\nWrong: Q+\nAttempts left: 6\nNo, it is not .*\nLetter or word >$/,
    );
    expect((await tab.page.textContent("#announcements")).match(/Hint:/g)).toHaveLength(1);
    await tab.page.keyboard.press("Control+c");
    await tab.see("Choose a game");
  });

  test("a screen reader hears the same reply each time that it is given", async () => {
    const tab = await open((await arcade()).url, DESKTOP, withReader);
    await tab.shows("#announcements", "Choose a game");
    await tab.page.focus("#field");
    const heard = () => tab.page.locator("#announcements > p").allTextContents();
    const replies = [];
    for (let turn = 0; turn < 3; turn++) {
      const before = (await heard()).length;
      await tab.enter("pinball");
      await expect.poll(async () => (await heard()).length).toBeGreaterThan(before);
      replies.push((await heard()).at(-1));
    }
    const [reply] = (await tab.screen()).split("\n").slice(-2);
    expect(replies).toEqual(Array(3).fill(expect.stringContaining(`${reply}\nChoose a game`)));
  });

  test("a screen reader hears all of the rules, and after them only the present room", async () => {
    const tab = await open(`${(await arcade()).url}/play/dungeon`, DESKTOP, withReader);
    const last = "#announcements > :last-child";
    await tab.shows(last, "your name?");
    await tab.page.focus("#field");
    await tab.enter("Sam");
    await tab.shows(last, "Health");
    await tab.enter("x mat, i, map, look");
    await tab.shows(last, "Moves: 0");
    await tab.enter("help");
    await tab.shows(last, /^The Dungeon.*\nFind the Brass Cockerel/);
    await tab.enter("more");
    await tab.shows(last, "Enter to go back");
    await tab.enter("back");
    await tab.shows(last, /^The Doormat\n[^]*Exits: .*\nHealth: 10\/10 > help\nHealth: 10\/10 >$/);
  });

  test.each([
    ["reduce", false],
    ["no-preference", true],
  ])("with motion set to %s, the typewriter runs: %s", async (reducedMotion, runs) => {
    const frames = [];
    const listen = (page) =>
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
    const tab = await open(`${(await arcade()).url}/play/hangman`, { ...DESKTOP, reducedMotion }, listen);
    await tab.see("What is your name?");
    expect(frames.filter((frame) => frame.includes('"output"')).length > 10).toBe(runs);
  });

  test("Tab leaves a game's terminal for the tools, where the text size is remembered and full screen can be entered", async () => {
    const tab = await open((await arcade()).url);
    await tab.see("Choose a game");
    await tab.page.keyboard.press("Tab");
    expect(await tab.page.evaluate(() => document.activeElement.id)).toBe("smaller");
    const standard = await fontOf(tab);
    await tab.page.click("#larger");
    await tab.page.reload();
    await tab.see("Choose a game");
    expect(await fontOf(tab)).toBeGreaterThan(standard);
    await tab.page.click("#fullscreen");
    await expect.poll(() => tab.page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });

  test("/scores needs no JavaScript", async () => {
    const server = await arcade();
    await (await server.resume("hangman", hangmanRound())).say("planet");
    const tab = await open(`${server.url}/scores`, { ...DESKTOP, javaScriptEnabled: false });
    expect(await tab.page.getByRole("table", { name: "Hangman" }).innerText()).toMatch(
      /1\s+Sam\s+700\s+Cork/,
    );
  });

  test("on /scores an empty board is not stretched to the height of a full one", async () => {
    const server = await arcade();
    for (const name of ["Ada", "Bob", "Cy"])
      await (await server.resume("hangman", hangmanRound(), { profile: { name, city: "Cork" } })).say(
        "planet",
      );
    const tab = await open(`${server.url}/scores`);
    const heights = await tab.page.$$eval(".card:not(:has(table))", (cards) =>
      cards.map((card) => card.offsetHeight),
    );
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
    expect((await tab.page.locator("#hangman").boundingBox()).height).toBeGreaterThan(heights[0]);
  });
});
