// Faults that people report in web terminals, as far as they concern the page on a desktop.
import { describe, expect, test } from "vitest";
import { CLIPBOARD, DESKTOP, open } from "../support/browser.ts";
import { boxesOf } from "../support/looks.ts";
import { stopTime } from "../support/page-clock.ts";
import { hostPython } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";

const ECHO = 'while True: print("got", repr(input("> ")))';

describe.skipIf(!programs.chromium || !programs.python3)("the page of a hosted program", () => {
  const run = async (source, options, device, prepare) =>
    open((await hostPython(source, options)).url, device, prepare);

  test("after clear there is nothing old to scroll back to", async () => {
    const tab = await run(
      'import os\nfor n in range(40): print("old", n)\ninput("go")\nos.system("clear")\ninput("new")',
      [],
      CLIPBOARD,
    );
    await tab.see("old 39 go");
    await tab.enter("");
    await tab.see(/^new$/);
    await tab.page.click("#copy");
    await expect.poll(() => tab.clipboard()).toBe("new");
  });

  test("a flood leaves the same last lines, scrollback and colour as if all of it had been drawn", async () => {
    const line = (number) => `line ${number} ${"-".repeat(60)}`;
    const tab = await run(
      'input("go")\nprint("\\033[35m" + "".join(f"line {n} {\'-\' * 60}\\n" for n in range(50000)), end="")\ninput("end")',
      [],
      CLIPBOARD,
    );
    await tab.see("go");
    await tab.enter("");
    await tab.see(/line 49999 -+ end$/);
    expect(await tab.page.locator(".xterm-rows .xterm-fg-5").first().textContent()).toContain("line");
    await tab.page.click("#copy");
    const kept = Array.from({ length: 1023 }, (_, index) => line(50_000 - 1023 + index));
    await expect.poll(() => tab.clipboard()).toBe(`${kept.join("\n")}\nend`);
  });

  test("--cols 120 --rows 40 is the terminal's size, and all of it is in the window", async () => {
    const tab = await run('input("<" + "-" * 118 + ">")', ["--cols", "120", "--rows", "40"]);
    await tab.see(/<-{118}>/);
    expect(await tab.page.locator(".xterm-rows > div").count()).toBe(40);
    const box = await tab.page.locator(".xterm-screen").boundingBox();
    expect([box.x + box.width <= 1280, box.y + box.height <= 800]).toEqual([true, true]);
  });

  test("--fit fills the window", async () => {
    const tab = await run('import os\ninput("size %d %d" % os.get_terminal_size())', ["--fit"]);
    await tab.see(/size 1\d\d/);
    expect(await tab.text()).toContain(` ${await tab.page.locator(".xterm-rows > div").count()}`);
  });

  test("after Ctrl-C the page says that the program ended, and Enter or Run Program starts it again", async () => {
    const tab = await run(ECHO);
    for (const restart of [() => tab.enter(""), () => tab.page.click("#run")]) {
      await tab.see(/run\.py >$/);
      await tab.page.keyboard.press("Control+c");
      await tab.shows("#notice", "The program ended with exit code 130");
      await tab.see("KeyboardInterrupt");
      await restart();
      await tab.shows("#notice", /^$/);
    }
    expect(tab.console).toEqual([]);
  });

  test("Ctrl-C copies a selection and does not interrupt, and Ctrl-V pastes", async () => {
    const tab = await run(`print("pelican")\n${ECHO}`, [], CLIPBOARD);
    await tab.see("pelican >");
    const [word] = await boxesOf(tab, "pelican");
    await tab.page.mouse.dblclick(word.x + 10, word.y + 5);
    for (const key of ["Control+c", "Control+v", "Enter"]) await tab.page.keyboard.press(key);
    await tab.see("got 'pelican'");
    await tab.page.click("#paste");
    await tab.see(/'pelican' > pelican$/);
    await tab.page.keyboard.press("Control+c");
    await tab.shows("#notice", "The program ended");
  });

  test("columns line up after any emoji, and after Hebrew and Arabic, which run from the right; and text has padding", async () => {
    const cells = ["ab", "🐤", "❤️", "⚠️", "🪙", "👍🏽", "🇮🇪", "👩‍👩‍👧"];
    const phrases = ["|שלום עולם|  אב", "|مرحبا بكم|  אב", "|wxyz efgh|  ij"];
    const tab = await run(`input("${cells.join("#\\n")}#\\n${phrases.join("@\\n")}@end")`);
    await tab.see("@end");
    for (const [mark, rows] of [
      ["#", cells],
      ["@", phrases],
    ]) {
      const places = (await boxesOf(tab, mark)).map(({ x }) => x);
      expect(places).toHaveLength(rows.length);
      expect(Math.max(...places) - Math.min(...places)).toBeLessThan(1);
    }
    const xOf = async (text) => (await boxesOf(tab, text))[0].x;
    for (const [first, later] of ["שו", "וע", "رك"])
      expect(await xOf(first)).toBeGreaterThan(await xOf(later));
    const frame = await tab.page.locator("#viewport").boundingBox();
    expect((await xOf("ab")) - frame.x).toBeGreaterThanOrEqual(12);
  });

  test("text blinks, unless motion is reduced", async () => {
    const tab = await run('input("steady \\033[5mblinking\\033[25;38;5;5m purple")');
    await tab.see("purple");
    const animated = () =>
      tab.page.evaluate(() => document.getAnimations().map(({ effect }) => effect.target.textContent));
    expect(await animated()).toEqual([]);
    await tab.page.emulateMedia({ reducedMotion: "no-preference" });
    await expect.poll(animated).toEqual(["blinking"]);
    await expect.poll(async () => (await boxesOf(tab, "blinking"))[0].colour).toBe("rgba(0, 0, 0, 0)");
  });

  test("underscores are drawn, whatever size of type the window leads to", async () => {
    const tab = await run('input("\\033[?25l_____\\n")');
    await tab.see("_____");
    for (let height = 640; height <= 860; height += LONG ? 20 : 70) {
      await tab.page.setViewportSize({ width: 1280, height });
      const differsFromBlank = async () => {
        const [{ x, y, width, height: row }] = await boxesOf(tab, "_____");
        const shot = (left) =>
          tab.page.screenshot({
            clip: { x: left, y: y + row / 2, width: Math.floor(width), height: Math.floor(row) },
          });
        return !(await shot(Math.floor(x))).equals(await shot(Math.floor(x) + 200));
      };
      await expect.poll(differsFromBlank).toBe(true);
    }
  });

  test("a lost network returns to the same program, and keys typed while offline are not replayed", async () => {
    const tab = await run(ECHO);
    await tab.see(/>$/);
    await tab.enter("one");
    await tab.see("got 'one' >");
    await tab.page.context().setOffline(true);
    await tab.shows("#status", "Reconnecting");
    await tab.enter("lost");
    await tab.page.context().setOffline(false);
    await tab.shows("#status", "Connected");
    await tab.enter("two");
    await tab.see("got 'two'");
    expect(await tab.text()).toBe(
      "Running startup command: python3 run.py > one got 'one' > two got 'two' >",
    );
  });

  test("a flood stops at Ctrl-C", async () => {
    const tab = await run("n = 0\nwhile True: n += 1; print(n)");
    await tab.see(/\d{5}/);
    await tab.page.keyboard.press("Control+c");
    await tab.shows("#notice", "exit code 130");
    await tab.see("KeyboardInterrupt");
    expect(tab.console).toEqual([]);
  });

  test("a link that wraps is one link, and only http and https open", async () => {
    const source =
      'print("https://example.com/" + "a" * 90)\nprint("\\033]8;;javascript:alert(1)\\007trap\\033]8;;\\007 file:///etc")\ninput("end")';
    const recordOpens = () => (window.open = (url) => void (window.opened = [...(window.opened ?? []), url]));
    const tab = await run(source, [], DESKTOP, (page) => page.addInitScript(recordOpens));
    await tab.see("etc end");
    for (const text of ["trap", "file", "aaa"]) {
      const box = (await boxesOf(tab, text)).at(-1);
      await tab.page.mouse.move(box.x + 5, box.y + 5, { steps: 3 });
      if (text === "aaa") await tab.page.waitForSelector(".xterm-cursor-pointer");
      await tab.page.mouse.click(box.x + 5, box.y + 5);
    }
    expect(await tab.page.evaluate(() => window.opened)).toEqual([`https://example.com/${"a".repeat(90)}`]);
  });

  test("an error stays on screen, with the exit code", async () => {
    const tab = await run("import a_missing_package");
    await tab.shows("#notice", "exit code 1.");
    await tab.see("No module named 'a_missing_package'");
    expect(await tab.page.textContent("#status")).toBe("Connected");
  });

  test("a screen that is cleared and then redrawn is painted in one go", async () => {
    const frames = LONG ? 30 : 12;
    const source = `import os, time
input("go")
for n in range(${frames}): os.write(1, b"\\033[H\\033[2J"); time.sleep(0.02); os.write(1, b"top %d\\nbottom %d" % (n, n)); time.sleep(0.04)
input()`;
    const tab = await run(source);
    await tab.see("go");
    await tab.page.evaluate(() => {
      const rows = document.querySelector(".xterm-rows");
      window.painted = [];
      new MutationObserver(() => window.painted.push(rows.textContent.trim())).observe(rows, {
        childList: true,
        subtree: true,
      });
    });
    await tab.enter("");
    await tab.see(`bottom ${frames - 1}`);
    const painted = await tab.page.evaluate(() => window.painted);
    // Unless output is gathered, every frame is painted blank first. A busy machine may stretch a few.
    expect(painted.filter((text) => text === "").length).toBeLessThan(frames / 2);
  });

  test("Tab reaches the program, and the stated keys leave the terminal", async () => {
    const tab = await run(ECHO);
    const focused = () =>
      tab.page.evaluate(() => document.activeElement.id || document.activeElement.className);
    await tab.see(/>$/);
    await tab.enter("\t");
    await tab.see("got '\\t'");
    await tab.shows("#leaving", "Shift+Tab, or Esc and then Tab");
    await tab.page.keyboard.press("Shift+Tab");
    expect(await focused()).toBe("run");
    await tab.page.keyboard.press("Tab");
    expect(await focused()).toContain("xterm");
    for (const key of ["Escape", "Tab"]) await tab.page.keyboard.press(key);
    expect(await focused()).toBe("smaller");
  });

  test("the Esc before a Tab does not reach the program, and any other Esc does", async () => {
    const tab = await run(
      'import os, tty\ntty.setcbreak(0)\nprint("keys")\nwhile True: print(*os.read(0, 1))',
    );
    await tab.see(/keys$/);
    const pass = await stopTime(tab);
    // These events have no default action, so the focus stays where it is.
    await tab.page.evaluate(() => {
      for (const [key, keyCode] of [
        ["Escape", 27],
        ["Tab", 9],
      ])
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode }));
    });
    await tab.page.keyboard.press("a");
    await tab.see(/keys 97$/);
    await tab.page.keyboard.press("Escape");
    await pass(600);
    await tab.see(/keys 97 27$/);
    for (const key of ["Escape", "b"]) await tab.page.keyboard.press(key);
    await tab.see(/keys 97 27 27 98$/);
  });

  test("a screen reader hears a word's blanks, and a reply that a cleared screen repeats", async () => {
    const tab = await run(`lives = 9
while True:
    print("\\033c |___|\\n_ _ _ _\\nLives:", lives, "\\nWrong." * (lives < 9))
    input("Guess? "); lives -= 1`);
    await tab.see("Guess?");
    await tab.page.click("#reader");
    await tab.shows("#announcements", /^blank blank blank blank\nLives: 9\nGuess\?$/);
    await tab.page.focus("#field");
    for (const lives of [8, 7]) {
      await tab.enter("x");
      await tab.shows("#announcements", new RegExp(`Lives: ${lives}\\s*Wrong.\\s*Guess\\?$`));
    }
  });

  test("a screen reader hears new output once, and not the echo", async () => {
    const tab = await run(ECHO);
    await tab.see(/>$/);
    await tab.page.click("#reader");
    await tab.shows("#announcements", "startup command");
    await tab.page.focus("#field");
    for (const word of ["one", "two"]) {
      await tab.enter(word);
      await tab.shows("#announcements", `got '${word}'`);
    }
    expect((await tab.page.textContent("#announcements")).match(/startup|one|two/g)).toEqual([
      "startup",
      "one",
      "two",
    ]);
  });
});
