// The owner's whole story in a real browser.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { OWNED, PASSWORD, play, signIn } from "../owner/owner.ts";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { violationsOn } from "../support/looks.ts";
import { arrive } from "../support/player.ts";
import { hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const SUMS = 'print("Share ten sweets")\npeople = int(input("People? "))\nprint("Each gets", 10 / people)';

describe.runIf(programs.chromium && programs.python3)("the owner's pages", () => {
  test("the owner finds a visitor's crash, plays the run, mends the file, and sees the difference", async () => {
    const server = await hostPython(SUMS, ["--record"], OWNED);
    const visitor = await open(server.url, DESKTOP);
    await visitor.see("People?");
    expect(await visitor.page.getByText("This run is recorded").isVisible()).toBe(true);
    await visitor.enter("0");
    await visitor.see("ZeroDivisionError");

    const owner = await open(`${server.url}/owner`, phone(360, 640));
    const { page } = owner;
    const faults = [];
    async function look(selector, text) {
      await owner.shows(selector, text);
      faults.push(...(await violationsOn(owner)));
      if (await page.evaluate(() => document.documentElement.scrollWidth > 360))
        faults.push(`${page.url()} is too wide`);
    }
    /** The keyboard alone reaches it and uses it. */
    async function use(name) {
      const focused = () => document.activeElement.closest("a, button")?.textContent ?? "";
      await page.waitForLoadState();
      for (let tabs = 0; !(await page.evaluate(focused)).includes(name); tabs++) {
        expect(tabs, name).toBeLessThan(30);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    }
    // A browser applies autofocus when it first draws the page, which can be after the page has loaded.
    await page.waitForSelector("input[type=password]:focus");
    await owner.enter(PASSWORD);
    await look(".health", "Works");
    await use("ZeroDivisionError: division by zero");
    await look("pre", "line 3");
    await use("See the run");
    await owner.shows("#clock", /0:\d\d of/);
    await look("#player", "ZeroDivisionError");
    await page.locator("#seek").press("Home");
    await owner.shows("#player", /^(?!.*ZeroDivisionError)/s);
    await use("Play");
    await owner.shows("#player", "ZeroDivisionError");

    writeFileSync(join(server.cwd, "run.py"), SUMS.replace("10 / people", "10 / people if people else 0"));
    await use("Replay");
    await look("#summary", "The output differs, after 1 answer.");
    expect(await page.locator("pre del").allTextContents()).toContain(
      "- ZeroDivisionError: division by zero",
    );
    expect(await page.locator("pre ins").allTextContents()).toContain("+ Each gets 0");
    expect(faults).toEqual([]);
    expect(owner.console).toEqual([]);

    await visitor.follow("What is kept");
    visitor.page.on("dialog", (dialog) => dialog.accept());
    await visitor.page.getByRole("button", { name: "Forget me" }).click();
    await visitor.shows("#notice", "has been erased");
    await use("Runs");
    await owner.shows(".lead", "No run is recorded yet");
    await use("Sign out");
    await owner.shows("h1", "Sign in");
  });

  test("a downloaded run plays in asciinema's own player, as that is published", async () => {
    const server = await hostPython(SUMS, ["--record"], OWNED);
    const player = await arrive(server);
    await play(player, ["People?", "4\r"]);
    await player.heard("exit");
    const owner = await signIn(server);
    const response = await owner.get(`${(await owner.runs())[0]}/cast`);
    expect(response.headers.get("content-disposition")).toMatch(
      /^attachment; filename="?main-[\d-]+\.cast"?$/,
    );

    const tab = await open("about:blank");
    const content = readFileSync("node_modules/asciinema-player/dist/bundle/asciinema-player.min.js", "utf8");
    await tab.page.addScriptTag({ content });
    await tab.page.evaluate(
      (data) => void window.AsciinemaPlayer.create({ data }, document.body, { autoPlay: true }),
      await response.text(),
    );
    await tab.shows("body", /Share ten sweets.*People\? 4.*Each gets 2.5/s);
    expect(tab.console).toEqual([]);
  });
});
