// The text field through which phones and screen readers type.
import { describe, expect, test } from "vitest";
import { CLIPBOARD, open, phone } from "../support/browser.ts";
import { stopTime } from "../support/page-clock.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { tinySite } from "../support/tiny-site.ts";

const PHONE = { ...phone(390, 844), ...CLIPBOARD };
const KEY_CODES = `import curses
def main(screen):
    curses.raw(); screen.addstr("keys")
    while True: screen.addstr(" %s" % curses.keyname(screen.getch()).decode())
curses.wrapper(main)`;

const holds = (tab, text) => expect.poll(() => tab.page.inputValue("#field")).toBe(text);
const hasType = (tab, type) => expect.poll(() => tab.page.$eval("#field", (field) => field.type)).toBe(type);
const copy = (tab, text) => tab.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);

describe.skipIf(!programs.chromium)("the text field", () => {
  test("a half-typed line outlasts a reload, but not a visit to another page or game", async () => {
    const { url } = await arcade();
    const tab = await open(url, PHONE);
    async function draft() {
      await tab.see("Choose a game");
      await tab.page.fill("#field", "hang");
    }
    await draft();
    await tab.page.reload();
    await holds(tab, "hang");

    for (const name of ["Scores", "Play"]) await tab.page.getByRole("link", { name, exact: true }).tap();
    await tab.see("Choose a game");
    await holds(tab, "");

    await draft();
    await tab.page.goto(`${url}/play/riddles`);
    await tab.see("Who splashes");
    await holds(tab, "");
    await tab.page.reload();
    await tab.see("Who splashes");
    await holds(tab, "");
  });

  test("a half-typed line is dropped for good when its question is withdrawn", async () => {
    const server = await tinySite();
    const tab = await open(server.url, PHONE);
    await tab.see("ready");
    await tab.page.fill("#field", "pla");
    server.ports[0].withdraw();
    await holds(tab, "");
    await tab.page.reload();
    await tab.see("again");
    await holds(tab, "");
  });

  test("a half-typed line does not follow the player Back to the lobby", async () => {
    const tab = await open((await arcade()).url, PHONE);
    await tab.choose("Hangman");
    await tab.see("your name?");
    await tab.page.fill("#field", "Sa");
    await tab.page.goBack();
    await tab.see("Choose a game");
    await holds(tab, "");
  });

  describe.skipIf(!programs.python3)("of a hosted program", () => {
    const run = async (source) => open((await hostPython(source)).url, PHONE);

    test("sends a hardware keyboard's arrows, Esc and Ctrl keys while Live is on", async () => {
      const tab = await run(KEY_CODES);
      await tab.see(/^keys$/);
      await tab.page.waitForSelector('#live[aria-pressed="true"]');
      await tab.page.focus("#field");
      for (const [key, name] of [
        ["a", "a"],
        ["ArrowLeft", "KEY_LEFT"],
        ["Shift+ArrowRight", "KEY_SRIGHT"],
        ["Home", "KEY_HOME"],
        ["PageDown", "KEY_NPAGE"],
        ["Delete", "KEY_DC"],
        ["Control+x", "^X"],
        ["Escape", "^["],
      ]) {
        const before = await tab.text();
        await tab.page.keyboard.press(key);
        await expect.poll(() => tab.text()).toBe(`${before} ${name}`);
      }
    });

    test.each(["by the line", "live"])("adds a paste to what was typed, once, %s", async (mode) => {
      const tab = await run('while True: print("got", repr(input("> ")))');
      await tab.see(/>$/);
      if (mode === "live") await tab.page.tap("#live");
      await copy(tab, "XY");
      await tab.page.type("#field", "ab");
      for (const button of ["#menu", "#paste"]) await tab.page.tap(button);
      await holds(tab, "abXY");
      await tab.page.keyboard.press("Enter");
      await tab.see("got 'abXY'");

      await copy(tab, "one\ntwo\n");
      await tab.page.type("#field", "cd");
      await tab.page.keyboard.press("Control+v");
      await tab.see(/got 'cdone'.*got 'two'/);
    });

    test("masks itself for a password, through a reload, and for that answer only", async () => {
      const tab = await run(
        'import getpass\nwhile True: print("length", len(getpass.getpass())); input("Name? ")',
      );
      await hasType(tab, "password");
      await tab.page.reload();
      await hasType(tab, "password");
      await tab.send("hunter2");
      await tab.see(/Password: length 7 Name\?$/);
      await hasType(tab, "text");
      await tab.send("Sam");
      await hasType(tab, "password");
    });

    test("does not reveal half a password when the program stops asking", async () => {
      const server = await tinySite(undefined, "hosted");
      const tab = await open(server.url, PHONE);
      await tab.see("ready");
      server.ports[0].hint({ choices: [], numeric: false, masked: true });
      await hasType(tab, "password");
      await tab.page.fill("#field", "hun");
      server.ports[0].hint({ choices: [], numeric: false, masked: false });
      await hasType(tab, "text");
      expect(await tab.page.inputValue("#field")).toBe("");
    });

    test("is edited by the key bar's arrows, and shortens an answer that was recalled", async () => {
      const tab = await run('while True: print("got", repr(input("> ")))');
      await tab.see(/>$/);
      await tab.page.fill("#field", "helllo");
      await tab.page.tap("[data-key=ArrowLeft]");
      await tab.page.keyboard.press("Backspace");
      await tab.send("X");
      await tab.see("got 'hellXo'");
      await tab.page.tap("[data-key=ArrowUp]");
      for (const _ of "Xo") await tab.page.keyboard.press("Backspace");
      await tab.send("!");
      await tab.see("got 'hell!'");
    });

    test("sends one key as one key, and a line as a line, as the program asks", async () => {
      const tab = await run(`import os, termios, tty
def key():
    usual = termios.tcgetattr(0); tty.setraw(0); pressed = os.read(0, 1).decode(); termios.tcsetattr(0, termios.TCSANOW, usual)
    return pressed
print("Any key"); first = key()
print("got", first, repr(input("Name? ")))
print("PIN? ", end="", flush=True); pin = ""
while (pressed := key()) != "\\r": pin += pressed; print("*", end="", flush=True)
print(" got", pin); input("End")`);
      const isLive = (on) => tab.page.waitForSelector(`#live[aria-pressed="${on}"]`);
      await isLive(true);
      await stopTime(tab);
      await tab.send("x");
      await isLive(false);
      await tab.send("Sam");
      await tab.see("got x 'Sam'");
      await isLive(true);
      await tab.page.keyboard.insertText("7");
      await tab.see("PIN? *");
      await tab.send("");
      await tab.see("got 7 End");
    });

    test("Hide masks one answer", async () => {
      const tab = await run('print("length", len(input("PIN? "))); input("Name? ")');
      await tab.see("PIN?");
      await tab.page.tap("#hide");
      await hasType(tab, "password");
      await tab.send("1234");
      await tab.see("length 4");
      await hasType(tab, "text");
    });
  });
});
