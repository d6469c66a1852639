// A line-by-line program on a narrow screen, as wrapped text.
import { describe, expect, test } from "vitest";
import { CLIPBOARD, open, phone } from "../support/browser.ts";
import {
  boxesOf,
  contrastOf,
  drag,
  fontOf,
  inView,
  outOfView,
  resize,
  violationsOn,
} from "../support/looks.ts";
import { hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const STORY =
  "The ferry leaves at dawn, and you have only the one coin, which the ferryman has already seen. ".repeat(2);
const QUIZ = `import os
print("${STORY}")
while True: print(repr(input("Pay the ferryman, or swim across the river in the dark? ")), os.get_terminal_size()[0])`;

const boxOf = async (tab, text) => (await boxesOf(tab, text, "#wrapped")).at(-1);
const scrollsSideways = (tab) => tab.page.$eval("#viewport", (box) => box.scrollWidth > box.clientWidth);

describe.skipIf(!programs.chromium || !programs.python3)("wrapped text", () => {
  const run = async (source, device = phone(320, 454)) => open((await hostPython(source)).url, device);

  test("on every phone it has a normal size and whole words, and the program keeps its 80 columns", async () => {
    const tab = await run(QUIZ, phone(390, 844));
    await tab.shows("#wrapped", "in the dark?");
    for (const [width, height, answer] of [
      [390, 844, "pay"],
      [320, 454, "swim"],
      [568, 320, "wait"],
    ]) {
      await resize(tab, width, height);
      expect(await tab.page.locator("#wrapped .prose").allTextContents()).toContain(STORY.trim());
      expect((await boxOf(tab, "ferry leaves")).font).toBeGreaterThanOrEqual(15);
      await tab.send(answer);
      await tab.shows("#wrapped", new RegExp(`'${answer}' 80Pay.*dark\\? +$`));
      await inView(tab, "#wrapped .caret");
      expect(await scrollsSideways(tab)).toBe(false);
    }
    expect(tab.console).toEqual([]);
  });

  test("the choice is remembered either way, and so is a larger size", async () => {
    const tab = await run(QUIZ, phone(390, 844));
    await tab.shows("#wrapped", "dark?");
    await tab.page.tap("#wrap");
    await tab.page.reload();
    await tab.see("dark?");
    expect(await tab.page.isVisible("#wrapped")).toBe(false);
    for (const button of ["#wrap", "#menu", "#larger"]) await tab.page.tap(button);
    // Here it would be off, but for the choice.
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await tab.page.reload();
    await tab.shows("#wrapped", "dark?");
    expect(await fontOf(tab, "#wrapped")).toBeGreaterThan(15);
  });

  test("it has the terminal's colours, a program's markup stays text, and axe finds nothing", async () => {
    const tab =
      await run(`print("\\033[97;44mwhite\\033[0;34m navy \\033[1;31m bold \\033[0;7m inverse \\033[0;38;2;9;200;9m true")
print("\\033[0;8msecret\\033[0m <b>tag</b> javascript:alert(1) https://example.com/a?b=1.")
input("end")`);
    await tab.shows("#wrapped", "end");
    for (const word of ["white", "navy", "bold", "inverse", "true"]) {
      const [{ colour, background }] = await boxesOf(tab, word);
      expect(await boxOf(tab, word)).toMatchObject({ colour, background });
      expect(contrastOf({ colour, background })).toBeGreaterThanOrEqual(4.5);
    }
    const text = await tab.page.textContent("#wrapped");
    expect([text.includes("secret"), text.includes("<b>tag</b>")]).toEqual([false, true]);
    expect(await tab.page.$$eval("#wrapped a", (links) => links.map((link) => link.href))).toEqual([
      "https://example.com/a?b=1",
    ]);
    expect(await violationsOn(tab)).toEqual([]);
  });

  test("a flag, a keycap and a joined emoji each take two cells of a table", async () => {
    const tab =
      await run(`for cell in ["ab", "🇮🇪", "1️⃣", "👩‍👩‍👧", "👍🏽", "❤️"]: print("| %s | @%50s |" % (cell, ""))
input("end")`);
    await tab.shows("#wrapped", "end");
    const places = (await boxesOf(tab, "@", "#wrapped")).map(({ x }) => x);
    expect(places).toHaveLength(6);
    expect(Math.max(...places) - Math.min(...places)).toBeLessThan(1);
  });

  test("a table keeps its columns, while a title, a divider and a framed sentence stay large", async () => {
    const tab = await run(`print("Welcome".center(80))
print(" Results ".center(80, "="))
print("Here they are.")
for name, prize in [("Ada", "★★★"), ("Grace", "漢 ")]: print("| %-40s | %s | @%20s |" % (name, prize, ""))
print()
print("╭" + "─" * 78 + "╮\\n│ " + "Thank you for playing, and do come back tomorrow.".ljust(77) + "│\\n╰" + "─" * 78 + "╯")
input("end")`);
    await tab.shows("#wrapped", "end");
    const [first, second] = await boxesOf(tab, "@", "#wrapped");
    expect(Math.abs(first.x - second.x)).toBeLessThan(1);
    expect(second.y - first.y).toBeLessThan(first.font * 1.3);
    for (const word of ["Welcome", "Results", "Thank you"]) expect((await boxOf(tab, word)).font).toBe(15);
    expect(first.font).toBeGreaterThan(10);
    for (const word of ["Welcome", "Results"]) {
      const { left, right } = await boxOf(tab, word);
      expect(Math.abs((left + right) / 2 - 160)).toBeLessThan(12);
    }
    expect(await scrollsSideways(tab)).toBe(false);
  });

  test("a table with no borders keeps its rows, and a board keeps its size above a wide line", async () => {
    const tab = await run(
      `print("""Name            Town                Best score
--------------  ----------------  ------------
Ada Lovelace    London                      12
Grace Hopper    New York City                7
That is all of them.  Do come again.  It was a pleasure to have you here.

 X | O | X
---+---+---
 O | Z | O
""" + "=-" * 40)
input("end")`,
      phone(390, 844),
    );
    await tab.shows("#wrapped", "end");
    const cells = await Promise.all(
      ["Town", "London", "New York", " 12", "Ada"].map((text) => boxOf(tab, text)),
    );
    const [town, london, newYork, score, ada] = cells;
    expect([london.x, newYork.x, score.y].map(Math.round)).toEqual([town.x, town.x, ada.y].map(Math.round));
    expect(ada.font).toBeGreaterThan(12);
    for (const text of ["Z", "Do come"]) expect((await boxOf(tab, text)).font).toBe(15);
  });

  /** The browser reports the page's own last scroll a frame late, which may be after the wheel has turned. */
  const turnWheel = (tab) =>
    tab.page.$eval("#viewport", (viewport) => {
      for (const name of ["wheel", "scroll"]) viewport.dispatchEvent(new Event(name));
      viewport.scrollBy(0, -200);
    });

  test.each([
    ["dragged", (tab) => drag(tab, [150, 60], [150, 120], [150, 300])],
    ["scrolled", turnWheel],
  ])(
    "it stays where it is %s while output goes on, and returns to the prompt with the next answer",
    async (_, move) => {
      const tab = await run(`import select, sys
for n in range(60): print("line", n)
while not select.select([sys.stdin], [], [], 0.1)[0]: n += 1; print("line", n)
input(); input("again?")`);
      await tab.shows("#wrapped", /line 0line 1.*line 60/);
      await move(tab);
      const place = (await boxOf(tab, "line 40")).y;
      for (let line = 0; line < 3; line++) await tab.turn(() => {});
      expect((await boxOf(tab, "line 40")).y).toBe(place);
      expect(await outOfView(tab, "#wrapped .caret")).not.toEqual([]);
      await tab.send("");
      await tab.shows("#wrapped", "again?");
      await inView(tab, "#wrapped .caret");
    },
  );

  test("after a flood it holds the last 500 rows, in order, with the prompt in view", async () => {
    const tab = await run('for n in range(3000): print("line", n)\ninput("end")');
    const wanted = [...Array.from({ length: 499 }, (_, at) => `line ${2501 + at}`), "end "];
    await expect.poll(() => tab.page.locator("#wrapped > div").allTextContents()).toEqual(wanted);
    await inView(tab, "#wrapped .caret");
  });

  test("it follows a redrawn line and a cleared screen, and gives way to a full-screen program", async () => {
    const tab = await run(`import curses, os
input("\\033c10%\\r99% go")
os.system("clear"); input("fresh")
curses.wrapper(lambda screen: (screen.addstr("grid"), screen.getch()))
input("back")`);
    await tab.shows("#wrapped", /^99% go $/);
    await tab.send("a");
    await tab.shows("#wrapped", /^fresh $/);
    await tab.send("b");
    await tab.see(/^grid$/);
    await expect.poll(() => tab.page.locator("#wrapped:visible, #wrap:visible").count()).toBe(0);
    await tab.page.waitForSelector('#live[aria-pressed="true"]');
    await tab.page.keyboard.insertText("q");
    await tab.shows("#wrapped", /^freshbback $/);
  });

  test("in a narrow desktop window it is typed at with no text field, and copied from", async () => {
    const device = {
      viewport: { width: 420, height: 600 },
      ...CLIPBOARD,
    };
    const tab = await run(QUIZ, device);
    await tab.shows("#wrapped", "dark?");
    const word = await boxOf(tab, "dawn");
    await tab.page.mouse.dblclick(word.x + 5, word.y + 5);
    await tab.page.keyboard.press("Control+c");
    await expect.poll(() => tab.clipboard()).toBe("dawn");
    await tab.page.mouse.click(200, 500);
    await tab.enter("pay");
    await tab.shows("#wrapped", "'pay' 80");
  });
});
