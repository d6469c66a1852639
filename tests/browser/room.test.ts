// The layout in windows with little room.
import { describe, expect, test } from "vitest";
import { open, phone } from "../support/browser.ts";
import { drag, fontOf, inView, outOfView, resize, settled, violationsOn } from "../support/looks.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const CONTROLS = "#choices button, #field, #typing [type=submit], #run, #menu";
const FULL_SCREEN = `import curses
def main(screen):
    screen.box()
    screen.addstr(0, 0, "first")
    screen.addstr(23, 70, "last")
    screen.timeout(50)
    ticks = 0
    while True:
        ticks += 1
        screen.addstr(1, 1, "tick %d" % ticks)
        if screen.getch() == curses.KEY_UP: screen.addstr(2, 1, "up")
curses.wrapper(main)`;

async function zoomIn(tab, steps) {
  await tab.page.tap("#menu");
  for (let step = 0; step < steps; step++) await tab.page.tap("#larger");
  await tab.page.tap("#menu");
}

describe.skipIf(!programs.chromium)("with little room", () => {
  async function startHangman(device) {
    const tab = await open(`${(await arcade()).url}/play/hangman`, device);
    await tab.see("your name?");
    await tab.send("Sam");
    await tab.see("city?");
    await tab.send("Cork");
    await tab.choose("Start");
    await tab.see("Attempts left: 7");
    return tab;
  }

  test("on small phones the lobby's buttons, and Fleet's whole board and buttons, are in view", async () => {
    const tab = await open((await arcade()).url, phone(320, 454));
    async function atEachSize(wanted, selector) {
      for (const size of [
        [568, 320],
        [667, 325],
        [320, 454],
      ]) {
        await resize(tab, ...size);
        await tab.see(wanted);
        await inView(tab, selector);
        expect(await fontOf(tab)).toBeGreaterThanOrEqual(12);
      }
    }
    await tab.see("Choose a game");
    await atEachSize("Choose a game", CONTROLS);
    await tab.choose("Battleships");
    await tab.see("your name?");
    await tab.send("Sam");
    for (const label of ["Fleet", "Easy"]) await tab.choose(label);
    await atEachSize(/1 2 3 4 5 6 7 8 9 10.* A ~.* J ~.*Carrier \(5\) >$/, `${CONTROLS}, .xterm-screen`);
    for (const label of ["Random", "Start", "B", "2"]) await tab.choose(label);
    await atEachSize(
      /1 2 3 4 5 6 7 8 9 10.* A ?~.* J ?~.*You fire at B2.*Your shot >$/,
      `${CONTROLS}, .xterm-screen`,
    );
  });

  test("on its side, a phone shows all of Hangman's letters, and axe finds nothing", async () => {
    const tab = await startHangman(phone(844, 390));
    await expect.poll(() => tab.page.locator("#choices .short").count()).toBe(26);
    await inView(tab, `${CONTROLS}, .xterm-screen`);
    await tab.page.tap("#menu");
    expect(await violationsOn(tab)).toEqual([]);
  });

  test("the letter buttons give way to a keyboard, and not to a screen that is merely short", async () => {
    const tab = await startHangman(phone(320, 454));
    await tab.page.focus("#field");
    await inView(tab, CONTROLS);
    await tab.page.setViewportSize({ width: 320, height: 240 });
    await expect.poll(() => tab.page.locator("#choices .short:visible").count()).toBe(0);
    await inView(tab, "#field, .xterm-screen");
    await tab.page.setViewportSize({ width: 320, height: 454 });
    await inView(tab, CONTROLS);
    await tab.page.tap("#menu");
    await tab.page.getByRole("link", { name: "Scores" }).tap();
    await expect.poll(() => tab.page.url()).toMatch(/scores$/);
  });

  test("a desktop that is zoomed keeps its navigation", async () => {
    const tab = await open((await arcade()).url, {
      viewport: { width: 640, height: 400 },
      deviceScaleFactor: 2,
    });
    for (const size of [
      [640, 400],
      [960, 470],
    ]) {
      await resize(tab, ...size);
      await tab.see(/\[1\] Hangman.*Choose a game >$/);
      await inView(tab, "header a, .xterm-screen");
    }
  });

  test("after a drag to reread, tapping a button returns to the prompt", async () => {
    const tab = await open(`${(await arcade()).url}/play/dungeon`, phone(320, 454));
    await tab.see("your name?");
    await tab.send("Sam");
    await tab.see("The Doormat");
    const look = async () => {
      await tab.choose("look");
      await settled(tab);
    };
    for (let turn = 0; turn < 3; turn++) await look();
    await tab.see(/> look.*>$/);
    const scrolled = async () => {
      await drag(tab, [150, 60], [150, 120], [150, 240]);
      return tab.text();
    };
    await expect.poll(scrolled).not.toMatch(/>$/);
    await look();
    await tab.see(/>$/);
  });

  test("A− works at once after more A+ than could count, and Esc closes the menu", async () => {
    const tab = await open((await arcade()).url, phone(390, 844));
    await tab.see("Choose a game");
    await zoomIn(tab, 6);
    const largest = await fontOf(tab);
    await tab.page.tap("#menu");
    await tab.page.tap("#smaller");
    expect(await fontOf(tab)).toBeLessThan(largest);
    await tab.page.keyboard.press("Escape");
    expect(await tab.page.isVisible("#tools")).toBe(false);
    expect(await tab.page.evaluate(() => document.activeElement.id)).toBe("menu");
  });

  describe.skipIf(!programs.python3)("a full-screen program", () => {
    test("is whole at every size of phone, as it is turned", async () => {
      const tab = await open((await hostPython(FULL_SCREEN)).url, phone(390, 844));
      for (const [width, height, smallest] of [
        [844, 390, 12],
        [390, 844, 7.5],
        [568, 320, 7.5],
        [320, 454, 6],
      ]) {
        await resize(tab, width, height);
        await tab.see(/^first.*last/);
        await inView(tab, ".xterm-screen, #keys button, #field");
        expect(await fontOf(tab)).toBeGreaterThanOrEqual(smallest);
        expect(await tab.page.isVisible("#wrapped")).toBe(false);
      }
    });

    test("stays where it is dragged when zoomed, until a key is pressed", async () => {
      const tab = await open((await hostPython(FULL_SCREEN)).url, phone(844, 390));
      const scrollTop = () => tab.page.$eval("#viewport", (viewport) => viewport.scrollTop);
      await tab.see("tick");
      await zoomIn(tab, 4);
      await drag(tab, [300, 350], [300, 300], [300, 150]);
      await expect.poll(scrollTop).toBeGreaterThan(100);
      for (let tick = 0; tick < 3; tick++) await tab.turn(() => {});
      expect(await scrollTop()).toBeGreaterThan(100);
      await tab.page.getByRole("button", { name: "Up" }).tap();
      await expect.poll(scrollTop).toBe(0);
    });

    test("is followed sideways to its cursor when zoomed", async () => {
      const source = 'input("\\033[?1049h\\033[20;60HName? ")';
      const tab = await open((await hostPython(source)).url, phone(320, 454));
      await tab.see("Name?");
      await zoomIn(tab, 6);
      await inView(tab, ".xterm-cursor");
      expect(await outOfView(tab, ".xterm-screen")).not.toEqual([]);
    });
  });
});
