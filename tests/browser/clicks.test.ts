// Clicks and taps on the terminal itself.
import { describe, expect, test } from "vitest";
import { ARROWS, clickable, link } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { open as browse, DESKTOP, phone } from "../support/browser.ts";
import { tinyGame } from "../support/games.ts";
import { settled } from "../support/looks.ts";
import { stopTime } from "../support/page-clock.ts";
import { point, spotOf } from "../support/pointing.ts";
import { arcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";

async function listAnswers(io) {
  for (const said = []; ; said.push(await io.ask({ label: "Say", parse: (line) => line }))) {
    io.setTitle(said.at(-1) ?? "");
    io.show(({ cols }) => [
      `${"Words that wrap. ".repeat(cols / 8)}`,
      "",
      `${clickable("left", "l")} # ${clickable("right", "r")}`,
      "",
      "",
      `Said: ${said.join(" ")}.`,
    ]);
  }
}

describe.skipIf(!programs.chromium)("clicks", () => {
  async function open(device, play = listAnswers, query = "") {
    const server = await arcade({}, new Catalogue([tinyGame("tiny", play)]));
    return Object.assign(await browse(`${server.url}/play/tiny${query}`, device), { server });
  }
  const cursorOf = ({ page }) =>
    page.locator(".xterm-screen").evaluate((each) => getComputedStyle(each).cursor);

  test("the pointer shows a target, a double click answers once, and a drag selects", async () => {
    const tab = await open(DESKTOP);
    const { mouse } = tab.page;
    const [left, right] = [await spotOf(tab.page, "left"), await spotOf(tab.page, "right", 4)];
    await mouse.move(left.x, left.y);
    expect([await cursorOf(tab), await tab.page.isVisible("#highlight")]).toEqual(["pointer", true]);
    await mouse.move(left.x, left.y + 20);
    expect([await cursorOf(tab), await tab.page.isVisible("#highlight")]).toEqual(["text", false]);
    await mouse.move(left.x, left.y);
    await mouse.down();
    await mouse.move(right.x, right.y, { steps: 3 });
    await mouse.up();
    await expect.poll(() => tab.page.locator(".xterm-selection > div").count()).toBeGreaterThan(0);
    await stopTime(tab);
    await mouse.click(right.x, right.y);
    await tab.see("Said: r.");
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await tab.enter("typed");
    await tab.see("Said: r typed.");
    expect(tab.console).toEqual([]);
  });

  test("it works after a reload and a resize, and the title follows the game", async () => {
    const tab = await open(DESKTOP);
    await point(tab, "left");
    await expect.poll(() => tab.page.title()).toMatch(/^l · /);
    await tab.page.reload();
    await expect.poll(() => tab.page.title()).toMatch(/^l · /);
    await point(tab, "right");
    await tab.see("Said: l r.");
    await tab.turn(() => tab.page.setViewportSize({ width: 420, height: 700 }));
    await expect.poll(async () => (await tab.text()).match(/Words/g).length).toBeLessThan(10);
    // The terminal wraps the old screen anew before the server's next one comes, and only that has targets.
    await tab.skipRepeatTime();
    const highlightsLeft = async () => {
      const { x, y } = await spotOf(tab.page, "left");
      await tab.page.mouse.move(x, y);
      return tab.page.isVisible("#highlight");
    };
    await expect.poll(highlightsLeft).toBe(true);
    await point(tab, "left");
    await tab.see("Said: l r l.");
    await tab.enter("quit");
    await expect.poll(() => tab.page.title()).not.toContain("·");
  });

  test.each([
    [390, 844],
    [844, 390],
  ])(
    "at %ix%i a near miss counts, a tap on other text does not, and no keyboard comes up",
    async (...size) => {
      const tab = await open(phone(...size));
      const typing = () => tab.page.evaluate(() => document.activeElement.id === "field");
      await tab.see("Said: .");
      await settled(tab);
      const { x, y } = await spotOf(tab.page, "right", 2);
      await tab.tap(x, y + 18);
      await tab.see("Said: r.");
      expect(await typing()).toBe(false);
      await point(tab, "#");
      await expect.poll(typing).toBe(true);
      await tab.send("typed");
      await tab.see("Said: r typed.");
    },
  );

  test("a link opens, and answers nothing, where any click would", async () => {
    const tab = await open(DESKTOP, async (io) => {
      io.show(() => ["Read this.", link(`${tab.server.url}/about`)]);
      await io.anyKey("Any key", "Go");
      await listAnswers(io);
    });
    const { x, y } = await spotOf(tab.page, "/about");
    await tab.page.mouse.move(x, y);
    await tab.page.waitForSelector(".xterm-cursor-pointer");
    const [popup] = await Promise.all([tab.page.waitForEvent("popup"), tab.page.mouse.click(x, y)]);
    await popup.close();
    await point(tab, "Read this.");
    await tab.see("Said: .");
  });

  test.each([
    ["a mouse", DESKTOP],
    ["a finger", phone(390, 844)],
  ])("%s presses a key on a screen that is drawn again meanwhile", async (_, device) => {
    const tab = await open(device, async (io) => {
      for (let keys = []; ; keys.push(...(await io.tick(ARROWS, 100))))
        io.show(() => [`${clickable("[^]", "up")} ${io.now()}`, `Keys: ${keys.join(" ")}.`]);
    });
    if (device.hasTouch) await point(tab, "[^]");
    else {
      const { x, y } = await spotOf(tab.page, "[^]");
      await tab.page.mouse.move(x, y);
      await tab.page.mouse.down();
      await tab.turn(() => tab.server.clock.advance(100));
      await tab.page.mouse.up();
    }
    await expect.poll(() => tab.server.clock.advance(100).then(() => tab.text())).toContain("Keys: up.");
  });

  test("an embedded terminal takes clicks once its cover is gone", async () => {
    const tab = await open({ viewport: { width: 640, height: 480 } }, listAnswers, "?embed");
    await tab.page.click("#cover");
    await point(tab, "right");
    await tab.see("Said: r.");
  });
});
