// Hangman with no keyboard, and the clock of Le Juste Prix over a line that is being typed.
import { describe, expect, test } from "vitest";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { point, spotOf } from "../support/pointing.ts";
import { missesFor } from "../support/rounds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { programs } from "../support/system.ts";

describe.skipIf(!programs.chromium)("in a browser", () => {
  async function visit(device, path = "") {
    const server = await arcade();
    const tab = await open(server.url + path, device);
    const choose = async (...texts) => {
      for (const text of texts) await tab.turn(() => point(tab, text, 1));
    };
    /** As fast as the screen answers, which `point` would not be. */
    async function guess(letters) {
      await tab.skipRepeatTime();
      for (const letter of new Set(letters)) {
        const { x, y } = await spotOf(tab.page, `[${letter.toUpperCase()}]`, 1);
        await tab.turn(() => (device.isMobile ? tab.tap(x, y) : tab.page.mouse.click(x, y)));
      }
    }
    const round = async (game = "hangman") => server.roundOf(await tab.token(), game);
    return { server, tab, choose, guess, round };
  }

  async function winFirstWord(device, pitch) {
    const visitor = await visit(device);
    const { tab, choose, guess, round } = visitor;
    await tab.see("Choose a game");
    await choose("[1] Hangman", "[Play as Guest]", "[From Nowhere]", "Press any key");
    await tab.see("Attempts left: 7");
    const [a, b, j] = [
      await spotOf(tab.page, "[A]"),
      await spotOf(tab.page, "[B]"),
      await spotOf(tab.page, "[J]"),
    ];
    expect(Math.min(b.x - a.x, j.y - a.y)).toBeGreaterThanOrEqual(pitch);
    await guess((await round()).word);
    await tab.see("You win!");
    return visitor;
  }

  test("a newcomer plays a word by mouse alone", async () => {
    expect((await winFirstWord(DESKTOP, 16)).tab.console).toEqual([]);
  });

  test("a newcomer plays a word, a run and the daily word by taps alone", async () => {
    const { server, tab, choose, guess, round } = await winFirstWord(phone(390, 844), 32);
    await choose("[D] Run");
    await guess((await round()).current.word);
    await tab.see("Words solved: 1");
    await guess(missesFor((await round()).current.word));
    await tab.see("The run is over");
    expect(await scoresAt(server, "hangman-run")).toMatchObject([{ name: "Guest", score: 1 }]);

    await choose("[C] Exit", "[D] Daily", "Daily Hangman", "Enter to play");
    await tab.see("Attempts left: 7");
    await guess((await round("daily-hangman")).word);
    await choose("Enter for your result", "Enter to exit", "[R] My record");
    await tab.see(/Hangman Rounds: 2, wins: 1.*Daily Hangman Rounds: 1, wins: 1/);
    expect(tab.console).toEqual([]);
  });

  test.each([
    ["a keyboard", DESKTOP],
    ["a phone's field", phone(390, 844)],
  ])("the clock of five numbers ticks while a guess is half typed on %s", async (_, device) => {
    const { server, tab, choose, round } = await visit(device, "/play/number");
    await tab.see("What is your name?");
    await (device.isMobile ? tab.send("Sam") : tab.enter("Sam"));
    await tab.see("What shall we do?");
    await choose("[1] Play", "[6] Five");
    const guess = (await round("number")).current.secret === 500 ? "501" : "500";
    if (device.isMobile) await tab.page.tap("#field");
    await tab.page.keyboard.type(guess.slice(0, 2));
    await server.clock.advance(2000);
    await tab.see("Time: 2 s");
    await tab.enter(guess.slice(2));
    await tab.see(new RegExp(`It's (?:more|less) than ${guess}!`));
  });
});
