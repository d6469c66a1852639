// The keys that belong to the browser, and those that a program may have.
import { describe, expect, test } from "vitest";
import { CLIPBOARD, open } from "../support/browser.ts";
import { boxesOf } from "../support/looks.ts";
import { hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

const LINE_THEN_KEYS = `import curses
print("got", repr(input("copy me> ")))
input("Again? ")
def main(screen):
    curses.raw(); screen.addstr("keys")
    while True: screen.addstr(" %s" % curses.keyname(screen.getch()).decode())
curses.wrapper(main)`;

/** Presses each key, and gives those whose usual effect the page did not prevent. */
async function leftToBrowser({ page }, ...keys) {
  const left = [];
  await page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), true));
  for (const key of keys) {
    await page.keyboard.press(key);
    if (!(await page.evaluate(() => window.lastKey.defaultPrevented))) left.push(key);
  }
  return left;
}

describe.skipIf(!programs.chromium || !programs.python3)("the browser's keys", () => {
  test("work at input(), and a program that reads single keys gets them, also through the reader's field", async () => {
    const tab = await open((await hostPython(LINE_THEN_KEYS)).url, CLIPBOARD);
    await tab.see("copy me>");
    const keys = ["F5", "Control+r", "Control+f", "F11", "F12"];
    expect(await leftToBrowser(tab, ...keys)).toEqual(keys);
    const [word] = await boxesOf(tab, "copy me");
    await tab.page.mouse.dblclick(word.x + 5, word.y + 5);
    expect(await leftToBrowser(tab, "Control+Shift+C")).toEqual([]);
    await expect.poll(() => tab.clipboard()).toBe("copy");
    await tab.enter("a");
    await tab.see("got 'a' Again?");
    await tab.enter("b");
    await tab.page.waitForSelector('#live[aria-pressed="true"]', { state: "attached" });
    expect(await leftToBrowser(tab, ...keys)).toEqual(["F11", "F12"]);
    await tab.see(/keys KEY_F\(5\) \^R \^F$/);

    await tab.page.click("#reader");
    await tab.page.focus("#field");
    const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect(await leftToBrowser(tab, ...numbers.map((number) => `F${number}`))).toEqual([]);
    await expect
      .poll(async () => (await tab.text()).replaceAll(" ", ""))
      .toContain(`^F${numbers.map((number) => `KEY_F(${number})`).join("")}`);
  });

  test("at Ctrl-W the browser asks first, and the next tab has the run back", async () => {
    const { url } = await hostPython('print("Hello", input("Name? ")); input("Age? ")');
    const tab = await open(url);
    const dialogs = [];
    tab.page.on("dialog", (dialog) => {
      dialogs.push(dialog.type());
      void dialog.accept();
    });
    await tab.see("Name?");
    await tab.enter("Sam");
    await tab.see("Age?");
    await tab.page.reload();
    await tab.see("Hello Sam Age?");
    await tab.page.click("#viewport");
    // A test cannot press the browser's own shortcut. This is all that the page sees of it.
    await tab.page.keyboard.down("Control");
    await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
    expect(dialogs).toEqual(["beforeunload"]);
    for (const screen of [/Hello Sam Age\?$/, /Name\?$/]) await (await tab.another(url)).see(screen);
  });
});
