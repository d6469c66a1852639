// A site of many programs, in a tab of its own and in frames on another site.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSite } from "../../server/site/site-file.ts";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { coursePage, frameIn } from "../support/frames.ts";
import { times } from "../support/seeds.ts";
import { hostPython, serveHosted } from "../support/servers.ts";
import { entry } from "../support/sites.ts";
import { programs, tempFolder } from "../support/system.ts";

const GREETER =
  'import os\nopen("started-%d" % os.getpid(), "w")\nprint("Hello", input("Name? "))\nprint("Bye", input("Age? "))';
const IDS = times(20, (index) => `p${index + 1}`);

async function showcase(env) {
  const files = Object.fromEntries(IDS.map((id) => [`${id}/run.py`, GREETER]));
  const toml = `games = ["hangman"]\n${IDS.map((id) => entry(id, "cols = 60")).join("")}`;
  const folder = tempFolder({ "termcade.toml": toml, ...files });
  const server = await serveHosted(await readSite(join(folder, "termcade.toml")), folder, env);
  const started = () =>
    readdirSync(folder, { recursive: true }).filter((path) => path.includes("started-")).length;
  return Object.assign(server, { started });
}

function blockStorage() {
  if (window === top) return;
  const refuse = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
  for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: refuse });
  Object.defineProperty(document, "cookie", { get: () => "", set() {} });
}

describe.skipIf(!programs.chromium || !programs.python3)("a site of programs", () => {
  test("the lobby leads to a program's own page, and back by Enter at its end or by the browser's Back", async () => {
    const server = await showcase();
    const tab = await open(server.url);
    await tab.see("Choose a game");
    await tab.enter("p12");
    await tab.page.waitForSelector("#console.hosted");
    await tab.see("Name?");
    expect([tab.page.url(), await tab.page.title(), server.started()]).toEqual([
      `${server.url}/play/p12`,
      "p12",
      1,
    ]);
    async function answerAll(age) {
      await tab.enter("Sam");
      await tab.see("Age?");
      await tab.enter(age);
      await tab.shows("#notice", "Press Enter for the lobby");
      await tab.see(`Bye ${age}`);
    }
    await answerAll("9");
    // As under `termcade host`, a reload after the end starts the program again.
    await tab.page.reload();
    await tab.see(/Name\?$/);
    await answerAll("10");
    await tab.skipRepeatTime();
    await tab.enter("");
    await tab.page.waitForSelector("#console.arcade");
    await tab.see("Choose a game");
    await tab.enter("2");
    await tab.page.waitForSelector("#console.hosted");
    await tab.see("Name?");
    await tab.page.goBack();
    await tab.page.waitForSelector("#console.arcade");
    await tab.see("Choose a game");
    expect([server.started(), tab.console]).toEqual([3, []]);
  });

  test.each(["on a site", "from /play/main"])(
    "Scores and then Play lead back to the run, %s",
    async (where) => {
      const alone = () => hostPython('print("Hello", input("Name? ")); input("Age? ")', ["--board", "most"]);
      const url =
        where === "on a site" ? `${(await showcase()).url}/play/p3` : `${(await alone()).url}/play/main`;
      const tab = await open(url);
      await tab.see("Name?");
      await tab.enter("Sam");
      await tab.see("Age?");
      for (const name of ["Scores", "Play"]) await tab.follow(name);
      await tab.see("Hello Sam Age?");
    },
  );

  test("a frame counts an early click, has the site's links in its menu, and comes back to the program that it went to", async () => {
    const course = await coursePage();
    const server = await showcase({ EMBED_ORIGINS: "*" });
    course.frames = [`${server.url}/play/p1`];
    const tab = await open(`${server.url}/about`);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await tab.page.route(/main.*\.js/, (route) => released.then(() => route.continue()), { times: 1 });
    await tab.page.goto(course.url, { waitUntil: "commit" });
    const entries = await tab.page.evaluate(() => history.length);
    await tab.page.frameLocator("iframe").locator("#cover").click();
    release();
    const frame = await frameIn(tab, 0);
    async function follow(name) {
      if (name !== "Play") await frame.page.click("#menu");
      await frame.follow(name);
    }
    await frame.see("Name?");
    await follow("Lobby");
    await frame.see("Choose a game");
    await frame.page.click("#viewport");
    await frame.enter("p7");
    await frame.page.waitForSelector("#console.hosted");
    await frame.see("Name?");
    await frame.enter("Sam");
    await frame.see("Hello Sam");
    for (const name of ["Scores", "Play"]) await follow(name);
    await frame.see("Hello Sam Age?");
    await tab.page.reload();
    await (await frameIn(tab, 0)).see("Hello Sam Age?");
    expect([server.started(), await tab.page.evaluate(() => history.length)]).toEqual([2, entries]);
  });

  test("a frame of a program with its own files shows that frame's player code", async () => {
    const course = await coursePage();
    course.frames = [
      `${(await hostPython('input("Name? ")', ["--own-files"], { EMBED_ORIGINS: "*" })).url}/`,
    ];
    const frame = await frameIn(await open(course.url), 0);
    await frame.page.click("#cover");
    await frame.see("Name?");
    const token = await frame.token();
    await frame.page.click("#menu");
    await frame.page.getByRole("link", { name: "Player code" }).click();
    await frame.shows("#own-code", token.replace(/.{4}(?!$)/g, "$&-"));
  });

  test("on a phone, any program is reached by taps", async () => {
    const tab = await open((await showcase()).url, phone(390, 844));
    for (const page of [1, 2]) {
      await tab.see(`(${page}/3`);
      await tab.choose("More");
    }
    await tab.choose("p20");
    await tab.page.waitForSelector("#console.hosted");
    await tab.see("Name?");
  });

  test("a page with several frames starts nothing until one is clicked, which then plays and survives a reload", async () => {
    const course = await coursePage();
    const server = await showcase({ EMBED_ORIGINS: `https://moodle.example.org, ${course.url}/` });
    const framed = IDS.slice(0, 4);
    course.frames = framed.map((id) => `${server.url}/play/${id}`);
    const sockets = [];
    const tab = await open(course.url, DESKTOP, (page) =>
      page.on("websocket", (socket) => sockets.push(socket)),
    );
    const covers = () =>
      Promise.all(framed.map(async (_, index) => (await frameIn(tab, index)).page.locator("#cover").count()));
    expect(await covers()).toEqual([1, 1, 1, 1]);
    await tab.page.locator("input").pressSequentially("mine");
    expect([await tab.page.inputValue("input"), sockets.length, server.started()]).toEqual(["mine", 0, 0]);

    const third = await frameIn(tab, 2);
    // A frame that is out of view is not drawn.
    await tab.page.locator("iframe").nth(2).scrollIntoViewIfNeeded();
    await third.page.click("#cover");
    await third.see("Name?");
    await third.enter("Sam");
    await third.see("Hello Sam Age?");
    const screen = await third.page.evaluate(() =>
      document.querySelector(".xterm-screen").getBoundingClientRect().toJSON(),
    );
    expect([
      screen.right <= 800,
      screen.bottom <= 560,
      screen.height > 400,
      await third.page.isVisible("header"),
    ]).toEqual([true, true, true, false]);

    await tab.page.reload();
    const again = await frameIn(tab, 2);
    await tab.page.locator("iframe").nth(2).scrollIntoViewIfNeeded();
    await again.see("Hello Sam Age?");
    await again.page.click("#viewport");
    await again.enter("9");
    await again.see("Bye 9");
    expect([(await covers()).filter(Boolean).length, server.started()]).toEqual([3, 1]);
  });

  test("a frame with no storage and no cookies plays, survives its own reload, and leaves Back to the page", async () => {
    const course = await coursePage();
    const server = await showcase({ EMBED_ORIGINS: "*" });
    course.frames = [`${server.url}/`];
    const tab = await open(course.url, DESKTOP, (page) => page.addInitScript(blockStorage));
    const entries = await tab.page.evaluate(() => history.length);
    const frame = await frameIn(tab, 0);
    await frame.page.click("#cover");
    await frame.see("Choose a game");
    await frame.enter("p7");
    await frame.page.waitForSelector("#console.hosted");
    await frame.see("Name?");
    await frame.enter("Sam");
    await frame.see("Hello Sam");
    await Promise.all([frame.page.waitForNavigation(), frame.page.evaluate(() => location.reload())]);
    await frame.see("Hello Sam Age?");
    expect([
      server.started(),
      await tab.page.evaluate(() => history.length),
      await tab.page.context().cookies(),
    ]).toEqual([1, entries, []]);
  });

  test("another site's frame is refused, whether EMBED_ORIGINS is empty or names a third site", async () => {
    const course = await coursePage();
    for (const EMBED_ORIGINS of ["", "https://moodle.example.org"])
      course.frames.push(`${(await showcase({ EMBED_ORIGINS })).url}/play/p1`);
    const tab = await open(course.url);
    await expect.poll(() => tab.console.filter((line) => line.includes("frame-ancestors"))).toHaveLength(2);
  });
});
