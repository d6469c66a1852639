// Battleships by mouse and by finger.
import { describe, expect, test } from "vitest";
import { cellName } from "../../server/games/battleships/grid.ts";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { settled } from "../support/looks.ts";
import { stopTime } from "../support/page-clock.ts";
import { point } from "../support/pointing.ts";
import { arcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";

/** The middle of a cell of the leftmost board, found from its labels as a player would. */
function cellAt({ page }, name) {
  return page.evaluate(
    ([letter, column]) => {
      const rows = [...document.querySelectorAll(".xterm-rows > div")];
      const texts = rows.map((row) => row.textContent.replaceAll("\u00a0", " "));
      const top = texts.findIndex((text) => /^ +1 +2 +3 /.test(text));
      const row = rows[texts.findIndex((text, index) => index > top && text.startsWith(letter))];
      const [first, second] = [texts[top].indexOf("1"), texts[top].indexOf("2")];
      const { x, y, height } = row.getBoundingClientRect();
      const range = document.createRange();
      range.selectNodeContents(rows[top]);
      const width = range.getBoundingClientRect().width / texts[top].length;
      return { x: x + (first + (column - 1) * (second - first) + 0.5) * width, y: y + height / 2 };
    },
    [name[0], Number(name.slice(1))],
  );
}

describe.skipIf(!programs.chromium)("Battleships", () => {
  test.each([
    ["mouse", DESKTOP, 0],
    ["taps at 390 px, each 11 px off the middle", phone(390, 844), 11],
  ])("Fleet is played from the lobby to its end by %s", async (_, device, off) => {
    const server = await arcade();
    const tab = await open(server.url, device);
    const { page } = tab;
    const press = (x, y) => (off ? tab.tap(x, y) : page.mouse.click(x, y));
    async function hit(name, shown, times = 1) {
      await tab.skipRepeatTime();
      const { x, y } = await cellAt(tab, name);
      for (let time = 0; time < times; time++) await press(x - off, y + off);
      await tab.see(shown);
    }
    await stopTime(tab);
    await point(tab, "[2] Battleships");
    for (const line of ["Guest", "[2] Fleet", "[1] Easy"]) await point(tab, line);
    await tab.see("Place your Carrier");
    await hit("B2", "From B2");
    await hit("E2", "Place your Battleship");
    await hit("C2", "Place your Carrier");
    await hit("J9", "From J9");
    await hit("J6", "Place your Battleship");
    await point(tab, "[Random]");
    await point(tab, "[Start]");
    await tab.see("You fire first");
    const round = async () => server.roundOf(await tab.token(), "battleships");
    const { own, enemy } = await round();
    expect(own.ships[0]).toEqual([94, 95, 96, 97, 98]);

    const [first, ...others] = enemy.ships.flat().map((cell) => cellName(cell, 10));
    await hit(first, `You fire at ${first}:`, 2);
    for (const name of others) await hit(name, `You fire at ${name}:`);
    await tab.see("You win in 17 shots");
    await point(tab, "[C] Exit");
    await tab.see("Choose a game");
    expect(tab.console).toEqual([]);
  });

  test("two browsers meet in a quick match, and each tab's title says when it is its turn", async () => {
    const { url } = await arcade();
    const tabs = [
      await open(`${url}/play/duel/quick`),
      await open(`${url}/play/duel/quick`, phone(390, 844)),
    ];
    for (const tab of tabs) await tab.see("your name?");
    await tabs[0].enter("Ada");
    await tabs[1].send("Bob");
    for (const tab of tabs) for (const action of ["[Random]", "[Start]"]) await point(tab, action);
    await tabs[0].see(/Your turn|Their turn/);
    const [first, second] = (await tabs[0].text()).includes("Your turn") ? tabs : tabs.toReversed();
    const titled = () =>
      Promise.all([first, second].map(async ({ page }) => (await page.title()).includes("Your turn")));
    await expect.poll(titled).toEqual([true, false]);
    await Promise.all([first.see("Your turn"), second.see("Their turn")]);
    await settled(tabs[1]);
    const before = await cellAt(tabs[1], "J1");
    await first.skipRepeatTime();
    const { x, y } = await cellAt(first, "C3");
    await first.page.mouse.click(x, y);
    await second.see("fires at C3");
    await expect.poll(titled).toEqual([false, true]);
    expect(await cellAt(tabs[1], "J1")).toEqual(before);
  });
});
