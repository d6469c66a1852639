// The core of the page in Firefox and WebKit. The other files here cover the rest, in Chromium.
import { describe, expect, test } from "vitest";
import { OTHER_BROWSERS, useOtherBrowser } from "../support/other-browsers.ts";
import { missesFor } from "../support/rounds.ts";
import { arcade, hostPython, scoresAt } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const MENU = `import curses
def choose(screen):
    curses.init_pair(1, curses.COLOR_WHITE, curses.COLOR_BLUE)
    dishes, at = ["Soup", "Pie", "Cake"], 0
    screen.box()
    while True:
        for row, dish in enumerate(dishes):
            screen.addstr(row + 1, 2, ("* " if row == at else "  ") + dish, curses.color_pair(row == at))
        key = screen.getch()
        if key == 10:
            return dishes[at]
        at += key == curses.KEY_DOWN
name = input("Name? ")
print(name, "gets", curses.wrapper(choose))
`;
const SLAB = `print("\\033c\\033[97m" + ("█" * 20 + "\\n") * 8, end="")
input("end")`;

describe.for(OTHER_BROWSERS)("in $name", ({ start, missing }) => {
  describe.skipIf(missing)("the page", () => {
    const tab = useOtherBrowser(start);

    test("plays Hangman from the lobby to a recorded win, and after a reload takes keys without a click", async () => {
      const server = await arcade();
      await tab.goto(server.url);
      await tab.see("Choose a game");
      await tab.enter("1");
      await tab.see("What is your name?");
      for (const line of ["Sam", "Cork", ""]) await tab.enter(line);
      await tab.see("Attempts left: 7");
      const token = await tab.evaluate('localStorage.getItem("termcade:player")');
      const { word } = await server.roundOf(token, "hangman");
      await tab.enter(missesFor(word)[0]);
      await tab.see("Attempts left: 6");
      await tab.reload();
      await tab.see("Attempts left: 6");
      for (const letter of new Set(word)) await tab.enter(letter);
      await tab.see(/You win!.*Score recorded/);
      expect(await scoresAt(server, "hangman")).toMatchObject([{ name: "Sam" }]);
    });

    test.skipIf(!programs.python3)("blocks are painted, and meet those of the next row", async () => {
      await tab.goto((await hostPython(SLAB)).url);
      await tab.see("end");
      const slab =
        await tab.evaluate(`[...document.querySelectorAll(".xterm-rows i:first-of-type")].map((block) => {
        const { top, bottom } = block.getBoundingClientRect();
        return { top, bottom, paint: getComputedStyle(block).backgroundColor };
      })`);
      expect(slab.map(({ paint }) => paint)).toEqual(Array(8).fill("rgb(255, 255, 255)"));
      for (let row = 1; row < slab.length; row++) expect(slab[row].top).toBeCloseTo(slab[row - 1].bottom, 1);
    });

    test.skipIf(!programs.python3)("copies lines to the clipboard, and pastes them with Ctrl-V", async () => {
      const server = await hostPython(
        'print("\\033ccrème brûlée\\n漢字")\nprint("got", [input(), input()])\ninput()',
      );
      await tab.goto(server.url);
      await tab.see(/^crème brûlée 漢字$/);
      await tab.click("#copy");
      await tab.shows("#notice", "Copied");
      await tab.click("#terminal");
      await tab.press("Control+v");
      await tab.see(/漢字 crème brûlée 漢字$/);
      await tab.press("Enter");
      await tab.see("got ['crème brûlée', '漢字']");
    });

    test.skipIf(!programs.python3)(
      "runs a curses program by arrow keys, through a reload, and again after its end",
      async () => {
        await tab.goto((await hostPython(MENU)).url);
        await tab.see("Name?");
        await tab.enter("Sam");
        await tab.see("* Soup Pie Cake");
        await tab.press("ArrowDown");
        await tab.see("Soup * Pie Cake");
        const before = await tab.text();
        await tab.reload();
        await expect.poll(() => tab.text()).toBe(before);
        await tab.press("ArrowDown");
        await tab.see("Soup Pie * Cake");
        await tab.press("Enter");
        await tab.see("Sam gets Cake");
        await tab.shows("#notice", "The program ended");
        await tab.click("#run");
        await tab.see(/Name\?$/);
      },
    );
  });
});
