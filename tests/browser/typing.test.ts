// Repeats and withdrawn questions. Where timing matters, the page's clock stands still until moved.
import { describe, expect, test } from "vitest";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { stopTime } from "../support/page-clock.ts";
import { proxyTo } from "../support/proxy.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { tinySite } from "../support/tiny-site.ts";

/** Keys, where `|` is Enter. */
const press = (tab, keys) => tab.page.keyboard.type(keys.replaceAll("|", "\n"));

describe.skipIf(!programs.chromium)("typing", () => {
  async function visit(server, device = DESKTOP) {
    const tab = await open(server.url, device);
    await tab.see("ready");
    return tab;
  }

  describe("a double Enter", () => {
    test("does not answer a game's last screen, and a later Enter does", async () => {
      const server = await arcade();
      const tab = await open(`${server.url}/play/hangman`);
      await tab.see("What is your name?");
      const pass = await stopTime(tab);
      await press(tab, "Sam|Cork||");
      await tab.see("Attempts left: 7");
      await press(tab, `${(await server.roundOf(await tab.token(), "hangman")).word}||`);
      await tab.see("WINNER!");
      await pass(599);
      await press(tab, "|");
      await pass(1);
      await press(tab, "x");
      await tab.see(/WINNER!.*> x$/);
      expect(await tab.text()).not.toContain("Type A, B");
      await tab.page.keyboard.press("Backspace");
      await press(tab, "|");
      await tab.see("Type A, B");
    });

    test.skipIf(!programs.python3)("does not wipe a hosted program's result", async () => {
      const source =
        'input("Answer? ")\nprint("Right!")\nprint("\\033[2J\\033[HGot", repr(input("Enter to go on ")))';
      const tab = await open((await hostPython(source)).url);
      await tab.see("Answer?");
      const pass = await stopTime(tab);
      await press(tab, "42||");
      await tab.see("Right! Enter to go on");
      await pass(600);
      await press(tab, "seen|");
      await tab.see("Got 'seen'");
    });

    test.each([
      ["is one Enter", "42||", "42|"],
      ["is not seen in a repeated line", "n|n|", "n|n|"],
      ["is not seen in paging", "|||", "|||"],
      ["is type-ahead if more follows", "a||b|", "a||b|"],
      ["reaches a full-screen program", "a|||", "a|||", "\x1b[?1049h"],
    ])("%s", async (_, keys, wanted, setUp = "") => {
      const server = await tinySite((port) => ({ start: () => port.write(`${setUp}ready `) }), "hosted");
      const tab = await visit(server);
      const pass = await stopTime(tab);
      await press(tab, keys);
      await pass(600);
      await press(tab, ".");
      await tab.see(".");
      expect(await tab.text()).toBe(`ready ${wanted}.`);
    });

    test.each(["before", "after"])(
      "does not run a program again, %s the page hears that it ended",
      async (when) => {
        const server = await tinySite(
          (port) => ({
            input: () => [port.write("result "), port.exit(0)],
            redraw: async () => port.write("again"),
          }),
          "hosted",
        );
        const proxy = await proxyTo(server);
        const tab = await visit(proxy);
        const pass = await stopTime(tab);
        const release = proxy.holdAnswers();
        await press(tab, when === "before" ? "||" : "|");
        release();
        await tab.shows("#notice", "The program ended");
        await press(tab, "|");
        // The server answers this after all that came before it.
        await tab.page.click("#share");
        await tab.shows("#watchers", "0 watching");
        expect(await tab.text()).toBe("ready result");
        await pass(600);
        await press(tab, "|");
        await tab.see("ready result ready");
      },
    );
  });

  describe("a double tap", () => {
    /** Each answer brings the next button, in the same place. */
    async function withButtons(...labels) {
      const lines = [];
      const server = await tinySite((port) => {
        const ask = () => {
          const label = labels[lines.length] ?? "Done";
          port.write(`ready ${lines.length} `);
          port.hint({ choices: [{ label, value: label }], numeric: false });
        };
        return { start: ask, input: (keys) => [lines.push(keys.slice(1, -1)), ask()] };
      });
      const proxy = await proxyTo(server);
      const tab = await open(proxy.url, phone(390, 844));
      await tab.shows("#choices", labels[0]);
      await tab.see("ready 0");
      const pass = await stopTime(tab);
      const { x, y, height } = await tab.page.locator("#choices button").boundingBox();
      return { tab, proxy, lines, pass, tap: () => tab.tap(x + 20, y + height / 2) };
    }

    test("does not press the button that has taken the first one's place, for 0.6 s", async () => {
      const { tab, lines, pass, tap } = await withButtons("Fire", "Exit");
      await tap();
      await tab.shows("#choices", "Exit");
      await pass(599);
      await tap();
      await pass(1);
      await tab.page.fill("#field", "typed");
      await tab.page.keyboard.press("Enter");
      await expect.poll(() => lines).toEqual(["Fire", "typed"]);
      await tab.shows("#choices", "Done");
      await tap();
      await expect.poll(() => lines).toEqual(["Fire", "typed", "Done"]);
    });

    test("is one tap until the server answers, and then the same button can be pressed again at once", async () => {
      const { tab, proxy, lines, tap } = await withButtons("Fire", "Fire", "Exit");
      const release = proxy.holdAnswers();
      await tap();
      await tap();
      release();
      await tab.see("ready 1");
      await tab.page.waitForSelector(".shield", { state: "hidden" });
      expect(lines).toEqual(["Fire"]);
      await tap();
      await expect.poll(() => lines).toEqual(["Fire", "Fire"]);
    });
  });

  describe("when the question is withdrawn", () => {
    async function withdraw(server, tab) {
      server.ports[0].withdraw();
      server.ports[0].write(" gone ");
      await tab.see("gone");
    }

    test.each([
      ["the rest of a half-typed line is dropped, up to its Enter", "pla", 900, "net|y|", "pla gone y|"],
      ["a line that is begun after a pause counts", "pla", 1000, "y|", "pla gone y|"],
      ["nothing is dropped if no line was begun", "a|", 0, "y|", "a| gone y|"],
    ])("%s", async (_, before, pause, after, wanted) => {
      const server = await tinySite();
      const tab = await visit(server);
      const pass = await stopTime(tab);
      await press(tab, before);
      await tab.see(before);
      await withdraw(server, tab);
      await pass(pause);
      await press(tab, after);
      await tab.see("y|");
      expect(await tab.text()).toBe(`ready ${wanted}`);
    });

    test("the rest of a line in a phone's field is dropped, however long it takes to type", async () => {
      const server = await tinySite();
      const tab = await visit(server, phone(390, 844));
      const pass = await stopTime(tab);
      await tab.page.fill("#field", "pl");
      await withdraw(server, tab);
      for (const letter of "ane") {
        await pass(900);
        await tab.page.keyboard.insertText(letter);
      }
      await tab.send("t");
      await tab.send("y");
      await expect.poll(() => server.received).toBe("\x15y\r");
    });
  });
});
