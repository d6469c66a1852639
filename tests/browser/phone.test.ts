import { describe, expect, test } from "vitest";
import { cellName } from "../../server/games/battleships/grid.ts";
import { open, phone } from "../support/browser.ts";
import { boxesOf, drag, fontOf, resize } from "../support/looks.ts";
import { questCommand } from "../support/rounds.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

/** Nothing scrolls sideways, and the cursor's row is in view above the text field. */
function layoutOf(tab) {
  return tab.page.evaluate(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const viewport = document.querySelector("#viewport");
    const lastRow = [...document.querySelectorAll(".xterm-rows > div")].findLast((row) =>
      row.textContent.trim(),
    );
    return {
      sideways:
        document.documentElement.scrollWidth > innerWidth ||
        viewport.scrollWidth > viewport.clientWidth ||
        box(".xterm-screen").right > innerWidth,
      promptInView:
        lastRow.getBoundingClientRect().bottom <= box("#viewport").bottom &&
        box("#field").bottom <= innerHeight,
    };
  });
}
const fits = (tab) => expect.poll(() => layoutOf(tab)).toEqual({ sideways: false, promptInView: true });

describe.skipIf(!programs.chromium)("on a phone", () => {
  test("on the smallest screen, each game is played to its end by touch alone", async () => {
    const server = await arcade();
    const tab = await open(server.url, phone(320, 568));
    const secrets = async (game) => server.roundOf(await tab.token(), game);
    async function step(act, wanted) {
      await act();
      await tab.see(wanted);
      await fits(tab);
      expect(await fontOf(tab)).toBeGreaterThanOrEqual(12);
    }
    const tap = (label, wanted) => step(() => tab.choose(label), wanted);
    const send = (line, wanted) => step(() => tab.send(line), wanted);

    await tap("Hangman", "your name?");
    await send("Sam", "city?");
    await send("Cork", "Press any key");
    await tap("Start", "Attempts left: 7");
    for (const letter of new Set((await secrets("hangman")).word))
      await tap(letter, new RegExp(`Yes, ${letter} is|You win`));
    await tap("Exit", "Choose a game");

    await tap("Battleships", "play as Sam");
    await tap("Play as Sam", "Welcome aboard");
    await tap("Classic", "Turns left: 12");
    const [ship] = (await secrets("battleships")).ships;
    await tap(String(Math.floor(ship / 5)), "Guess a column");
    await tap(String(ship % 5), "You win");
    await tap("No", "Choose a game");
    await tap("Battleships", "play as Sam");
    await tap("Play as Sam", "Welcome aboard");
    await tap("Fleet", "choose your enemy");
    await tap("Easy", "Place your Carrier");
    for (const part of ["A", "B", "3", "2"]) await tab.choose(part);
    expect(await tab.page.inputValue("#field")).toBe("B2");
    await tap("Down", "Place your Battleship");
    await tap("Random", "Your fleet is ready");
    await tap("Start", "You fire first");
    const target = cellName((await secrets("battleships")).enemy.ships[0][0], 10);
    await tab.choose(target[0]);
    await tap(target.slice(1), `You fire at ${target}: hit!`);
    await tab.page.tap("#menu");
    await step(() => tab.page.getByRole("button", { name: "Quit game" }).tap(), "Choose a game");

    await tap("Gollum's Cave", "play as Sam");
    await tap("Play as Sam", "[2] Story");
    await tap("Play", "Riddle 1 of 5");
    for (const [index, { answers }] of (await secrets("riddles")).riddles.entries())
      await send(answers[0], index < 4 ? `Riddle ${index + 2}` : "You escape");
    await tap("Exit", "Choose a game");

    await tap("Le Juste Prix", "play as Sam");
    await tap("Play as Sam", "What shall we do?");
    await tap("Play", "Which level?");
    await tap("Beginner", "Your guess");
    await expect.poll(() => tab.page.getAttribute("#field", "inputmode")).toBe("numeric");
    await send(String((await secrets("number")).secret), "Bravo!");
    await tap("Quit", "Choose a game");

    await tap("The Dungeon", "play as Sam");
    await tap("Play as Sam", "The Doormat");
    for (
      let round = await secrets("dungeon");
      round && !round.escaped && round.health > 0;
      round = await secrets("dungeon")
    ) {
      await tab.choose(questCommand(round));
      await expect.poll(() => secrets("dungeon")).not.toEqual(round);
    }
    await step(() => {}, /You escaped|You have died/);
    expect(tab.console).toEqual([]);
  });

  test("a desktop's game can be read by a watcher, and the links of /scores are tall enough to tap", async () => {
    const { url } = await arcade();
    const player = await open(`${url}/play/hangman`);
    await player.see("your name?");
    for (const line of ["Sam", "Cork", ""]) await player.turn(() => player.enter(line));
    await player.see("Attempts left");
    await player.page.click("#share");
    await player.shows("#watchers", "0 watching");
    const tab = await open(await player.page.inputValue("#watch-link"), phone(390, 844));
    await tab.shows("#wrapped", "Attempts left");
    for (const text of ["Hint:", "Attempts left", "[Z]", "╔"])
      expect((await boxesOf(tab, text, "#wrapped"))[0].font, text).toBe(15);
    await tab.page.goto(`${url}/scores`);
    const heights = await tab.page.$$eval("a", (links) =>
      links.map((link) => link.getBoundingClientRect().height),
    );
    expect(Math.min(...heights)).toBe(44);
  });

  test("a game is drawn again on rotation, and keeps its prompt above a keyboard", async () => {
    const tab = await open((await arcade()).url, phone(390, 844));
    await tab.see(/Hangman \[2\]/);
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await tab.see("Hangman find the word");
    await fits(tab);
    await tab.page.setViewportSize({ width: 390, height: 330 });
    await tab.see(/^(?!.*█).*Hangman \[2\].*Choose a game >$/);
    await fits(tab);
  });

  describe.skipIf(!programs.python3)("a hosted program", () => {
    const run = async (source) => open((await hostPython(source)).url, phone(390, 844));

    test("with Wrap off keeps its 80 columns, scaled to fit, with the prompt above the keyboard, and can be zoomed", async () => {
      const tab = await run('input(("<" + "-" * 78 + ">\\n") * 30 + "Name?")');
      await tab.see(/<-{78}> Name\?$/);
      await tab.page.tap("#wrap");
      await fits(tab);
      await tab.page.setViewportSize({ width: 390, height: 300 });
      await fits(tab);
      const fitted = await fontOf(tab);
      await tab.page.tap("#menu");
      await tab.page.tap("#larger");
      await expect.poll(() => fontOf(tab)).toBeGreaterThan(fitted);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });

    test.each(["by the line", "live"])("gets ls once from a composing keyboard, %s", async (mode) => {
      const tab = await run('print("got", repr(input("> ")))');
      await tab.see(/>$/);
      if (mode === "live") await tab.page.tap("#live");
      await tab.page.tap("#field");
      const keyboard = await tab.page.context().newCDPSession(tab.page);
      const compose = (text, more = {}) =>
        keyboard.send("Input.imeSetComposition", {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
          ...more,
        });
      await compose("l");
      await compose("ls");
      await keyboard.send("Input.insertText", { text: "ls " });
      await tab.page.keyboard.press("Backspace");
      // Android's keyboards now take the word up again.
      await compose("ls", { replacementStart: 0, replacementEnd: 2 });
      await tab.page.tap("#typing [type=submit]");
      await tab.see(/got '.*'/);
      expect(await tab.text()).toContain("got 'ls'");
    });

    test("gets Esc, Tab, arrows and Ctrl from the key bar, and single keys in a full-screen program", async () => {
      const tab = await run(
        'import curses\ndef main(s):\n    curses.raw(); s.addstr("keys")\n    while True: s.addstr(" %d" % s.getch())\ncurses.wrapper(main)',
      );
      await tab.page.waitForSelector('#live[aria-pressed="true"]');
      for (const [name, code] of [
        ["Up", 259],
        ["Left", 260],
        ["Tab", 9],
        ["Esc", 27],
      ]) {
        await tab.page.locator("#keys").getByRole("button", { name, exact: true }).tap();
        await tab.see(new RegExp(` ${code}$`));
      }
      await tab.page.tap("#ctrl");
      for (const letter of "cq") await tab.page.keyboard.insertText(letter);
      await tab.see(/ 3 113$/);
      await resize(tab, 844, 390);
      const rows = await tab.page.$$eval("[data-key^=Arrow]", (arrows) =>
        arrows.map(({ offsetTop }) => offsetTop),
      );
      expect(rows).toEqual(Array(4).fill(rows[0]));
      expect(tab.console).toEqual([]);
    });

    test("with Wrap off scrolls when it is dragged", async () => {
      const tab = await run('for n in range(100): print("line", n)\ninput()');
      await tab.see("line 99");
      await tab.page.tap("#wrap");
      await drag(tab, [200, 120], [200, 180], [200, 300]);
      await tab.see("line 70 ");
      expect(await tab.text()).not.toContain("line 99");
    });
  });
});
