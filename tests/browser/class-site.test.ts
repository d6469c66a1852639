// A class's site in a browser: its code, its gallery and a program's introduction.
import { describe, expect, test } from "vitest";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { coursePage, frameIn } from "../support/frames.ts";
import { violationsOn } from "../support/looks.ts";
import { entry, pageAt, save, siteWith } from "../support/sites.ts";
import { programs } from "../support/system.ts";

const GREETER = 'print("Hello", input("Name? "))';
const INTRO = `# How to play\n\nLog in as **assessor**. See [the rules](https://example.org).\n\n${"More words. ".repeat(300)}`;
const FILES = {
  "quiz/run.py": GREETER,
  "quiz/intro.md": INTRO,
  "quiz/own.css": ":root { --page: #ccddee }",
};
const QUIZ = entry("quiz", 'title = "Pub Quiz"\nauthor = "Ada"\nintro = "intro.md"\nstylesheet = "own.css"');
const overflows = ({ page }) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

describe.skipIf(!programs.chromium || !programs.python3)("a class's site", () => {
  test("asks a browser for its code once, and leaves that out of the address", async () => {
    const server = await siteWith(QUIZ, FILES, { SITE_CODE: "blue fox" });
    const tab = await open(`${server.url}/play/quiz`, phone(390, 844));
    // A browser applies autofocus when it first draws the page, which can be after the page has loaded.
    await tab.page.waitForSelector("#code:focus");
    await tab.enter("red fox");
    await tab.shows("[role=alert]", "That is not this site's code.");
    expect(await violationsOn(tab)).toEqual([]);
    await tab.page.fill("#code", "blue fox ");
    await tab.page.tap("button");
    await tab.see("Name?");
    expect(tab.page.url()).toBe(`${server.url}/play/quiz`);
    await tab.page.goto(`${server.url}/about`);
    await tab.shows("h1", "About the games");
  });

  test("works in a frame that gets no cookie, by a link or by typing the code", async () => {
    const course = await coursePage();
    const server = await siteWith(QUIZ, FILES, { SITE_CODE: "fox", EMBED_ORIGINS: course.url });
    for (const query of ["?code=fox", ""]) {
      course.frames = [`${server.url}/play/quiz${query}`];
      const tab = await open(course.url);
      const frame = await frameIn(tab, 0);
      if (!query) {
        await frame.page.fill("#code", "fox");
        await Promise.all([frame.page.waitForNavigation(), frame.page.click("button")]);
      }
      await frame.page.click("#cover");
      await frame.see("Name?");
      await frame.enter("Sam");
      await frame.see("Hello Sam");
      expect(await tab.page.context().cookies()).toEqual([]);
      expect(tab.console.map((line) => line.includes("401"))).toEqual(query ? [] : [true]);
    }
  });

  test.each([
    ["beside the terminal on a desktop", DESKTOP, (intro, terminal) => intro.x + intro.width <= terminal.x],
    [
      "above it on a phone",
      phone(390, 844),
      (intro, terminal) => intro.y + intro.height <= terminal.y && terminal.height > 450,
    ],
  ])("has a program's introduction %s", async (_, device, isArranged) => {
    const tab = await open(`${(await siteWith(QUIZ, FILES)).url}/play/quiz`, device);
    await tab.see("Name?");
    const [intro, terminal] = await Promise.all(
      ["#intro", "#console"].map((id) => tab.page.locator(id).boundingBox()),
    );
    expect([isArranged(intro, terminal), await overflows(tab)]).toEqual([true, false]);
    expect(terminal.y + terminal.height).toBeLessThanOrEqual(device.viewport.height);
    expect([await violationsOn(tab), tab.console]).toEqual([[], []]);
  });

  test("leads from an open lobby to the own page of a program that was added since", async () => {
    const server = await siteWith('games = ["hangman"]', FILES);
    const tab = await open(server.url);
    await tab.see("Choose a game");
    await save(server, "termcade.toml", `games = ["hangman"]\n${QUIZ}`, async () =>
      (await tab.text()).includes("Pub Quiz"),
    );
    await tab.enter("quiz");
    await tab.page.waitForSelector("#console.hosted");
    await tab.see("Name?");
  });

  test("opens on its gallery, comes back to it after a program, and keeps the lobby at its own address", async () => {
    const server = await siteWith(`home = "gallery"\ngames = ["hangman"]\n${QUIZ}`, FILES);
    await expect.poll(async () => (await pageAt(server, "/")).match(/<svg/g)).toHaveLength(2);
    const tab = await open(server.url, phone(360, 740));
    expect([await overflows(tab), await violationsOn(tab)]).toEqual([false, []]);
    const { x, y } = await tab.page.locator("#quiz svg").boundingBox();
    await tab.tap(x + 50, y + 50);
    await tab.page.waitForSelector("#console.hosted");
    await tab.see("Name?");
    await tab.send("Sam");
    await tab.shows("#notice", "gallery");
    await tab.choose("Back to the gallery");
    await tab.page.waitForSelector(".gallery");
    await tab.page.getByRole("link", { name: "Lobby" }).tap();
    await tab.see(/\[1\] Pub Quiz.*\[2\] Hangman/);
    expect([tab.page.url(), tab.console]).toEqual([`${server.url}/lobby`, []]);
  });
});
