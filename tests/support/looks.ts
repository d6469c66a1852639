// What a page looks like: where its text is drawn, in which colours, and what axe makes of it.
import { readFileSync } from "node:fs";
import { expect } from "vitest";

const AXE = "node_modules/axe-core/axe.min.js";

/** Where each occurrence of `wanted` is drawn, and how. */
export function boxesOf(tab, wanted, within = ".xterm-rows") {
  return tab.page.evaluate(
    ([text, selector]) => {
      const walker = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
      const boxes = [];
      while (walker.nextNode()) {
        const at = walker.currentNode.data.indexOf(text);
        if (at === -1) continue;
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + text.length);
        let holder = walker.currentNode.parentElement;
        const { color, fontSize } = getComputedStyle(holder);
        while (getComputedStyle(holder).backgroundColor === "rgba(0, 0, 0, 0)") holder = holder.parentElement;
        boxes.push({
          ...range.getBoundingClientRect().toJSON(),
          colour: color,
          background: getComputedStyle(holder).backgroundColor,
          font: Number.parseFloat(fontSize),
        });
      }
      return boxes;
    },
    [wanted, within],
  );
}

export const partsOf = (colour) => colour.match(/[\d.]+/g).map(Number);

function luminance(colour) {
  const [r, g, b] = partsOf(colour).map((value) =>
    value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

export function contrastOf({ colour, background }) {
  const ratio = (luminance(colour) + 0.05) / (luminance(background) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function fontOf(tab, selector = ".xterm-rows") {
  return tab.page.$eval(selector, (found) => Number.parseFloat(getComputedStyle(found).fontSize));
}

/** Those of the matching elements that are not wholly on show: off the screen, scrolled away or not displayed. */
export async function outOfView(tab, selector) {
  const missing = await tab.page.$$eval(selector, (all) =>
    all.map((each) => {
      const box = each.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      const scroller = each.closest("#viewport, #choices");
      if (scroller) frames.push(scroller.getBoundingClientRect());
      const inside = ({ left, top, right, bottom }) =>
        box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
      return box.height > 0 && frames.every(inside) ? undefined : each.textContent || each.className;
    }),
  );
  return missing.length === 0
    ? [`nothing matches ${selector}`]
    : missing.filter((each) => each !== undefined);
}

export const inView = (tab, selector) => expect.poll(() => outOfView(tab, selector)).toEqual([]);

export async function resize(tab, width, height) {
  await tab.page.setViewportSize({ width, height });
  await settled(tab);
}

/** Resolves when the page has drawn whatever it was going to. */
export function settled(tab) {
  return tab.page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** One finger, through these points. It rests before it lifts, so that nothing glides on. */
export async function drag(tab, ...points) {
  const touch = await tab.page.context().newCDPSession(tab.page);
  const start = Date.now() / 1000;
  for (const [step, [x, y]] of points.entries()) {
    const type = step === 0 ? "touchStart" : "touchMove";
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x, y }],
      timestamp: start + step / 50,
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + 0.3 });
  await settled(tab);
}

/** Loads axe once, minified. Its Playwright wrapper sends the whole source twice, which costs more than the check. */
export async function violationsOn({ page }) {
  await page.waitForLoadState();
  await page.evaluate(`${readFileSync(AXE, "utf8")};undefined`);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(
      ({ id, nodes }) => `${location.href} ${id}: ${nodes.map((node) => node.html).join(" ")}`,
    );
  });
}
