// A hosted program's colours and its bell.
import { describe, expect, test } from "vitest";
import { open } from "../support/browser.ts";
import { boxesOf, contrastOf, partsOf } from "../support/looks.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const WHITE = "rgb(255, 255, 255)";

describe.skipIf(!programs.chromium || !programs.python3)("a program's colours", () => {
  /** Prints each word with its SGR codes, and gives how each is drawn. */
  async function drawn(codes, before = "") {
    const words = Object.entries(codes).map(([word, code]) => `\\033[${code}m${word}\\033[0m`);
    const tab = await open((await hostPython(`input("${before}${words.join("\\n")} END")`)).url);
    await tab.see("END");
    const looks = {};
    for (const word of Object.keys(codes)) looks[word] = (await boxesOf(tab, word)).at(-1);
    return looks;
  }

  test("a pair that it chose is drawn as it chose it, and a colour that meets one of the page's can be read", async () => {
    const { sea, fire, grass, hidden, exact, ...lone } = await drawn({
      sea: "97;44",
      fire: "97;41",
      grass: "97;42",
      hidden: "31;41",
      exact: "38;2;90;90;90;48;2;70;70;70",
      blue: "34",
      magenta: "35",
      black: "30",
      navy: "38;5;17",
      ink: "38;2;0;0;80",
      plain: "47",
    });
    expect([sea.colour, fire.colour, grass.colour]).toEqual([WHITE, WHITE, WHITE]);
    const [red, green, blue] = partsOf(sea.background);
    expect(blue).toBeGreaterThan(2 * Math.max(red, green));
    for (const look of [sea, fire]) expect(contrastOf(look)).toBeGreaterThanOrEqual(4.5);
    expect(hidden.colour).toBe(hidden.background);
    expect([exact.colour, exact.background]).toEqual(["rgb(90, 90, 90)", "rgb(70, 70, 70)"]);

    for (const look of Object.values(lone)) expect(contrastOf(look)).toBeGreaterThanOrEqual(4.5);
    const [paleRed, , paleBlue] = partsOf(lone.blue.colour);
    expect(paleBlue).toBeGreaterThan(paleRed + 80);
  });

  test("a palette and a background of its own are respected", async () => {
    const own = "\\033]4;4;rgb:ff/88/00\\007\\033]11;rgb:ff/ff/ff\\007";
    const { orange, plain } = await drawn({ orange: "30;44", plain: "0" }, own);
    expect([orange.background, plain.background]).toEqual(["rgb(255, 136, 0)", WHITE]);
    expect(contrastOf(plain)).toBeGreaterThanOrEqual(4.5);
  });

  test("the games keep their own paler ones", async () => {
    const tab = await open((await arcade()).url);
    await tab.see("Choose a game");
    expect((await boxesOf(tab, "Welcome"))[0].colour).toBe("rgb(143, 186, 255)");
  });

  test("the bell lights the terminal's edge, once for a burst, and again for the next", async () => {
    const tab = await open((await hostPython('while True: input("> "); print("\\a" * 50)')).url);
    await tab.see(/>$/);
    await tab.page.$eval("#viewport", (viewport) => {
      window.rings = [];
      viewport.onanimationstart = () => window.rings.push(getComputedStyle(viewport).outlineStyle);
    });
    for (const rings of [1, 2]) {
      await tab.enter("ring");
      await expect.poll(() => tab.page.evaluate(() => window.rings.length)).toBe(rings);
      await tab.page.$eval("#viewport", (box) => box.getAnimations()[0]?.finish());
      await expect.poll(() => tab.page.getAttribute("#viewport", "class")).toBe("");
    }
    expect(await tab.page.evaluate(() => window.rings)).toContain("solid");
  });
});
