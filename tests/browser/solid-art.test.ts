// Block and box characters leave no seams, by the pixels of a screenshot.
import { describe, expect, test } from "vitest";
import { open } from "../support/browser.ts";
import { hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

// In white: a slab of blocks in columns 0 to 19, halves that meet in 22 to 29, and an upright line in 32.
const ART = `print("\\033c\\033[97m", end="")
for half in "▄▀" * 4: print("█" * 20 + "  " + half * 8 + "  │")
input("end")`;

/** Runs in the page. How bright the dimmest point of each shape is, from 0 to 255. */
function dimmest(canvas) {
  const { x, y, width, height } = document.querySelector(".xterm-screen").getBoundingClientRect();
  const rowsOf = (left, top, right, bottom) => {
    const [across, down] = [((right - left) * width) / 80, ((bottom - top) * height) / 24].map(Math.floor);
    const { data } = canvas.getImageData(x + (left * width) / 80, y + (top * height) / 24, across, down);
    const reds = [...data].filter((_, index) => index % 4 === 0);
    return Array.from({ length: down }, (_, row) => reds.slice(row * across, (row + 1) * across));
  };
  const line = rowsOf(32, 0.5, 33, 7.5).map((row) =>
    row.reduce((sum, red) => sum + red - Math.min(...row), 0),
  );
  return {
    slab: Math.min(...rowsOf(0.5, 0.5, 19.5, 7.5).flat()),
    halves: Math.min(...rowsOf(22.5, 0.7, 29.5, 1.3).flat()),
    besideHalves: Math.max(...rowsOf(22.5, 1.7, 29.5, 2.3).flat()),
    // As a share of the line's usual weight.
    line: Math.min(...line) / line.toSorted((a, b) => a - b)[line.length >> 1],
  };
}

async function measure(browser) {
  const png = Buffer.from(await browser.screenshot()).toString("base64");
  return browser.evaluate(`(async () => {
    const picture = Object.assign(new Image(), { src: "data:image/png;base64,${png}" });
    await picture.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    canvas.getContext("2d").drawImage(picture, 0, 0);
    return (${dimmest})(canvas.getContext("2d"));
  })()`);
}

/** At several sizes of type, since seams come from rounding. */
async function seamsIn(browser) {
  const seams = [];
  for (let size = 0; size < 3; size++) {
    const seen = await measure(browser);
    if (seen.slab < 255 || seen.halves < 255 || seen.besideHalves > 30 || !(seen.line > 0.7))
      seams.push(seen);
    await browser.click("#smaller");
    await browser.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }
  return seams;
}

describe.skipIf(!programs.chromium || !programs.python3)("in Chromium", () => {
  test("blocks and lines are solid", async () => {
    const tab = await open((await hostPython(ART)).url);
    await tab.see("end");
    expect(await seamsIn(tab.page)).toEqual([]);
  });
});
