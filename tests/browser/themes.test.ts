// An operator's stylesheet and background picture.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { onPath } from "../support/find.ts";
import { boxesOf, contrastOf, violationsOn } from "../support/looks.ts";
import { hostPython } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";

const PROGRAM = 'print("plain \\033[34mblue \\033[93myellow \\033[97mwhite \\033[30mblack \\033[0;2mdim")';
const WHITE_PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="white"/></svg>';
const LIGHT = "--page: #fafafa; --panel: #eee; --terminal: white; --text: #222; --accent: #0050b3";
const THEMES = {
  "only a white page": "--page: white",
  "only a light terminal": "--terminal: #fdf6e3",
  "colours that clash":
    "--page: gray; --panel: gray; --terminal: gray; --text: gray; --button: gray; --button-text: gray",
  "other notations, and a slip":
    "--page: oklch(0.95 0.05 200); --panel: #fff8; --text: hsl(0 0% 10%); --button: nonsense",
  ...(LONG && {
    "a whole light theme": LIGHT,
    "only black text": "--text: black",
    "only a light panel and a dark accent": "--panel: pink; --accent: navy",
    "a student's page": "--page: #ffe4b5; --text: #333; --button: #e84610; --button-text: white",
  }),
};

/** Each piece of text on show that has too little contrast with what is behind it. */
async function faintText(tab) {
  const texts = await tab.page.evaluate(() =>
    [...document.querySelectorAll("body :not(style, .unseen)")]
      .filter((each) => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .filter((each) => [...each.childNodes].some((node) => node.data?.trim()) || each.id === "field")
      .map((each) => {
        let holder = each;
        while (getComputedStyle(holder).backgroundColor === "rgba(0, 0, 0, 0)") holder = holder.parentElement;
        const { backgroundColor, backgroundImage } = getComputedStyle(holder);
        // The only picture in these tests is white.
        const background = backgroundImage.includes("url") ? "rgb(255, 255, 255)" : backgroundColor;
        return { text: each.textContent, colour: getComputedStyle(each).color, background };
      }),
  );
  expect(texts.length).toBeGreaterThan(3);
  return texts.filter((text) => contrastOf(text) < 4.5);
}

describe.skipIf(!programs.chromium || !programs.python3)("a theme", () => {
  const host = (css, source = PROGRAM) =>
    hostPython(source, ["--stylesheet", "own.css"], {}, { "own.css": css });
  const styleOf = (tab, selector) =>
    tab.page.$eval(selector, (found) => {
      const { color, backgroundColor } = getComputedStyle(found);
      return [color, backgroundColor];
    });

  test("leaves everything readable, whichever variables it sets and to whatever colours", async () => {
    const { url } = await host("");
    const tab = await open(`${url}/nowhere`);
    await tab.page.evaluate(() => localStorage.setItem("termcade:reader", "on"));
    for (const [name, variables] of Object.entries(THEMES)) {
      // One server does for them all.
      const stylesheet = { contentType: "text/css", body: `:root { ${variables} }` };
      await tab.page.route("**/own-stylesheet.*", (route) => route.fulfill(stylesheet));
      await tab.page.goto(url);
      await tab.shows("#notice", "The program ended");
      await tab.see("dim");
      expect(await faintText(tab), name).toEqual([]);
      const [, variable] = /(--\w+):/.exec(variables);
      const applied = (named) => getComputedStyle(document.documentElement).getPropertyValue(named);
      expect(variables).toContain(`${variable}: ${await tab.page.evaluate(applied, variable)}`);
      await tab.page.goto(`${url}/nowhere`);
      expect(await faintText(tab), name).toEqual([]);
    }
    expect(tab.console.filter((message) => !message.includes("404"))).toEqual([]);
  });

  test("is used as it is written where that can be read, and a dark terminal keeps light text", async () => {
    const tab = await open(
      (await host(":root { --page: wheat; --text: #333; --button: navy; --button-text: yellow }")).url,
    );
    await tab.see("plain");
    expect(await styleOf(tab, "body")).toEqual(["rgb(51, 51, 51)", "rgb(245, 222, 179)"]);
    expect(await styleOf(tab, "#run")).toEqual(["rgb(255, 255, 0)", "rgb(0, 0, 128)"]);
    expect(await styleOf(tab, "#viewport")).toEqual(["rgb(230, 233, 242)", "rgb(17, 21, 31)"]);
  });

  test("keeps white on a bright button by deepening the button", async () => {
    const tab = await open((await host(":root { --button: #e84610; --button-text: white }")).url);
    await tab.see("plain");
    const [colour, background] = await styleOf(tab, "#run");
    expect(colour).toBe("rgb(255, 255, 255)");
    expect(contrastOf({ colour, background })).toBeGreaterThanOrEqual(4.5);
    expect(contrastOf({ colour: "rgb(232, 70, 16)", background })).toBeLessThan(1.3);
  });

  test("that is light gives buttons its accent, and satisfies axe on a phone", async () => {
    const tab = await open((await host(`:root { ${LIGHT} }`)).url, phone(390, 844));
    await tab.shows("#notice", "The program ended");
    expect((await styleOf(tab, "#run"))[1]).toBe("rgb(0, 80, 179)");
    expect(await faintText(tab)).toEqual([]);
    expect(await violationsOn(tab)).toEqual([]);
  });

  test("with a white picture behind it keeps the title readable", async () => {
    const options = ["--background", "white.svg", "--title", "Quiz"];
    const { url } = await hostPython(PROGRAM, options, {}, { "white.svg": WHITE_PICTURE });
    const tab = await open(url, DESKTOP);
    await tab.see("dim");
    expect(await faintText(tab)).toEqual([]);
    await tab.page.goto(`${url}/nowhere`);
    expect(await faintText(tab)).toEqual([]);
  });

  test.skipIf(!onPath("fc-match"))("with a font of its own keeps the columns in line", async () => {
    function face(family, range) {
      const file = execFileSync("fc-match", ["--format=%{file}", `${family}:fontformat=TrueType`]);
      const url = `data:font/ttf;base64,${readFileSync(file, "base64")}`;
      return `@font-face { font-family: Own; src: url(${url}); unicode-range: ${range} }`;
    }
    // Nothing draws Cyrillic until the program does. It is of another width, so a measure taken too early shows.
    const css = `${face("monospace", "U+0-FF")} ${face("serif", "U+400-4FF")} :root { --mono: Own, monospace }`;
    const tab = await open((await host(css, 'input("W" * 70 + "#\\n" + "Ж" * 70 + "#\\nend")')).url);
    await tab.see("end");
    await tab.page.evaluate(() => document.fonts.ready.then(() => {}));
    expect(await tab.page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual([
      "loaded",
      "loaded",
    ]);
    const [latin, cyrillic] = await boxesOf(tab, "#");
    const screen = await tab.page.locator(".xterm-screen").boundingBox();
    for (const { x } of [latin, cyrillic])
      expect(Math.abs(x - screen.x - (screen.width * 70) / 80)).toBeLessThan(2);
  });
});
