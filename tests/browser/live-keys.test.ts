// The page while a game reads single keys.
import { describe, expect, test } from "vitest";
import { ARROWS, enter, most } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { open as browse, DESKTOP, phone } from "../support/browser.ts";
import { tinyGame } from "../support/games.ts";
import { stopTime } from "../support/page-clock.ts";
import { arcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const BOARD = { id: "tiny", title: "Tiny", shown: 5, heading: "Score", merit: most };

/** Lists its keys. At a time-out one round follows another, and space ends the keys. */
async function listKeys(io) {
  const keys = [];
  io.begin({});
  while (keys.at(-1) !== "space") {
    io.show(() => [`Keys: ${keys.join(" ")}.`]);
    keys.push((await io.key({ ...ARROWS, space: "Stop", enter: "", w: "" }, 1000)) ?? "level");
    if (keys.at(-1) !== "level") continue;
    await io.finish({ board: BOARD, score: 1 });
    io.begin({});
  }
  io.show(() => ["Stopped."]);
  await io.ask(enter("Leave?", "Leave"));
}

describe.skipIf(!programs.chromium)("single keys", () => {
  async function open(device, play = listKeys) {
    const server = await arcade({}, new Catalogue([tinyGame("tiny", play)]));
    const tab = await browse(`${server.url}/play/tiny`, device);
    await tab.see("Keys: .");
    return Object.assign(tab, { server });
  }

  async function press(tab, ...keys) {
    for (const key of keys) await tab.page.keyboard.press(key);
  }

  test("no key is held back as a repeat, or as the rest of a line whose round has ended", async () => {
    const tab = await open(DESKTOP);
    await press(tab, "ArrowUp", "Enter", "Enter");
    await tab.see("Keys: up enter enter.");
    await press(tab, "w");
    await tab.see("enter w.");
    await tab.server.clock.advance(1000);
    await tab.see("level.");
    await press(tab, "ArrowLeft");
    await tab.see("level left.");
  });

  test("keys that go on steering after the round has ended stay out of the next question", async () => {
    const tab = await open(DESKTOP, async (io) => {
      io.begin({});
      io.show(() => ["Keys: ."]);
      await io.key(ARROWS);
      io.show(() => ["Steering."]);
      await io.tick(ARROWS, 1000);
      await io.finish({ board: BOARD, score: 1 });
      await io.ask(enter("Again?"));
    });
    const pass = await stopTime(tab);
    await press(tab, "ArrowUp");
    await tab.see("Steering.");
    await tab.server.clock.advance(1000);
    await tab.see("Again? >");
    await press(tab, "w", "Enter");
    await pass(1000);
    await press(tab, "a");
    await tab.see(/Again\? > a$/);
  });

  test("a reload pauses, and the rules and the way out are typed there", async () => {
    const tab = await open(DESKTOP);
    await tab.page.reload();
    await tab.see("Paused");
    await tab.enter("help");
    await tab.see("No rules.");
    await tab.enter("quit");
    await tab.see("Paused");
    await tab.enter("quit");
    await tab.see("Choose a game");
  });

  test("one finger draws several strokes, and a button counts once for each tap", async () => {
    const tab = await open(phone(390, 844));
    const touches = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...touchPoints) => touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 40, y: 100 });
    for (const [x, y, seen] of [
      [100, 105, "right."],
      [160, 100, "right."],
      [165, 200, "right down."],
      [100, 200, "down left."],
      [100, 120, "left up."],
    ]) {
      await touch("touchMove", { x, y });
      await tab.see(seen);
    }
    await touch("touchEnd");
    for (const label of ["←", "←", "↓"]) await tab.choose(label);
    await tab.see("Keys: right down left up left left down.");
  });

  test.each([
    [390, 844],
    [320, 568],
    [844, 390],
  ])(
    "at %ix%i a pause moves neither the arrows nor the terminal, and the text field comes back afterwards",
    async (...size) => {
      const tab = await open(phone(...size));
      const boxes = () =>
        Promise.all([".arrows", "#viewport"].map((part) => tab.page.locator(part).boundingBox()));
      await tab.page.locator(".arrows").waitFor();
      const before = await boxes();
      expect(await tab.page.isVisible("#field")).toBe(false);
      await tab.choose("Pause");
      await tab.page.getByRole("button", { name: "Go on" }).waitFor();
      expect(await boxes()).toEqual(before);
      await tab.choose("Stop");
      await tab.see("Stopped.");
      await tab.page.locator("#field").waitFor();
      await tab.choose("Leave");
      await tab.see("Choose a game");
    },
  );

  test("the menu pauses, and so does leaving for another app", async () => {
    const tab = await open(phone(390, 844));
    await tab.page.tap("#menu");
    await tab.see("Paused");
    await tab.page.tap("#menu");
    await tab.choose("Go on");
    await tab.page.getByRole("button", { name: "Pause" }).waitFor();
    await tab.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.see("Paused");
  });

  test("with a screen reader, keys in the text field go at once", async () => {
    const tab = await open(DESKTOP);
    await tab.page.click("#reader");
    await tab.page.focus("#field");
    await press(tab, "ArrowDown", "w", "Enter");
    await tab.see("Keys: down w enter.");
    expect(await tab.page.inputValue("#field")).toBe("");
  });
});
