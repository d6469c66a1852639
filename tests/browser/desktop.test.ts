import { describe, expect, test } from "vitest";
import { CLIPBOARD, DESKTOP, open } from "../support/browser.ts";
import { settled } from "../support/looks.ts";
import { proxyTo } from "../support/proxy.ts";
import { FLEET_HITS, FLEET_MISSES, missesFor, PLACING_ORDERS } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";
import { programs, reservedPort } from "../support/system.ts";

describe.skipIf(!programs.chromium)("on a desktop", () => {
  async function startHangman(server, tab) {
    await tab.see("What is your name?");
    for (const line of ["Sam", "Cork", ""]) await tab.enter(line);
    await tab.see("Attempts left: 7");
    return (await server.roundOf(await tab.token(), "hangman")).word;
  }

  test("the page opens on an 80x24 terminal with the focus, and Hangman is played to a win and a loss", async () => {
    const server = await arcade();
    const tab = await open(server.url, { ...DESKTOP, reducedMotion: "no-preference" });
    await tab.see("Choose a game");
    await tab.shows("#status", "Connected");
    await tab.shows(".startup", "Running startup command: termcade");
    expect(await tab.page.locator(".xterm-rows > div").count()).toBe(24);
    await tab.page.keyboard.insertText("x".repeat(100));
    await expect.poll(async () => (await tab.screen()).split("\n").at(-1).length).toBe(79);
    await tab.page.keyboard.press("Control+u");
    await tab.enter("1");
    for (const letter of new Set(await startHangman(server, tab))) await tab.enter(letter);
    await tab.see(/You win!.*Score recorded/);
    expect(tab.page.url()).toBe(`${server.url}/play/hangman`);
    await tab.enter("a");
    await tab.see("Attempts left: 7");
    const { word } = await server.roundOf(await tab.token(), "hangman");
    for (const letter of missesFor(word)) await tab.enter(letter);
    await tab.see(new RegExp(`You lose.*The word was ${word}`));
    expect(tab.console).toEqual([]);
  });

  test("a key draws only its own row again", async () => {
    const tab = await open(`${(await arcade()).url}/play/hangman`);
    await tab.see("What is your name?");
    await tab.page.keyboard.type("a");
    await tab.see(/> a$/);
    await settled(tab);
    const top = await tab.page.evaluateHandle(() => document.querySelector(".xterm-rows span"));
    await tab.page.keyboard.type("b");
    await tab.see(/> ab$/);
    expect(await top.evaluate((span) => span.isConnected)).toBe(true);
  });

  test("Run Program restarts without a reload, and gives the focus back", async () => {
    const server = await arcade();
    const tab = await open(`${server.url}/play/hangman`);
    await startHangman(server, tab);
    await tab.page.evaluate(() => (document.body.dataset.mark = "same page"));
    await tab.page.click("#run");
    await tab.see("unfinished round");
    await tab.enter("y");
    await tab.see("Attempts left: 7");
    expect(await tab.page.getAttribute("body", "data-mark")).toBe("same page");
  });

  test("a round outlasts a reload in mid-word, a lost network and a server restart", async () => {
    const first = await arcade({ PORT: String(await reservedPort()) });
    const tab = await open(`${first.url}/play/hangman`);
    const word = await startHangman(first, tab);
    await tab.enter(word[0]);
    await tab.page.keyboard.type(word.slice(0, 3));
    const midWord = new RegExp(`Score: 25.*> ${word.slice(0, 3)}$`);
    await tab.see(midWord);
    await tab.page.reload();
    await tab.see(midWord);

    await tab.page.context().setOffline(true);
    await tab.shows("#status", "Reconnecting");
    await tab.enter("offline");
    await tab.page.context().setOffline(false);
    await tab.shows("#status", "Connected");
    await tab.page.keyboard.type(word[3]);
    await tab.see(new RegExp(`Attempts left: 7.*> ${word.slice(0, 4)}$`));

    await first.stop();
    await tab.shows("#status", "Reconnecting");
    await arcade(first.env);
    await tab.see(/Score: 25.*Letter or word >$/);
    await tab.enter(word);
    await tab.see(/Score: 725.*Score recorded/);
  });

  test("a link to another game opens that game, though the tab has a live session", async () => {
    const tab = await open((await arcade()).url);
    await tab.see("Choose a game");
    await tab.page.getByRole("link", { name: "About" }).click();
    await tab.page.getByRole("link", { name: "Play Gollum's Cave" }).click();
    await tab.see("Who splashes");
  });

  test("a full server says so, and the page gets in by itself when there is room", async () => {
    const server = await arcade({ MAX_SESSIONS: "1" });
    const first = await open(server.url);
    await first.see("Choose a game");
    const second = await open(server.url, DESKTOP, (page) => page.clock.install());
    await second.shows("#notice", "every seat is taken");
    await first.page.close();
    expect(await second.page.textContent("#status")).not.toBe("Disconnected");
    await expect.poll(() => server.sessions.counts.attached).toBe(0);
    await second.page.clock.fastForward(10_000);
    await second.see("Choose a game");
  });

  test("everything works behind a proxy, under BASE_PATH", async () => {
    const server = await arcade({ BASE_PATH: "/a/b/" });
    const proxy = await proxyTo(server, { prefix: "/a/b/" });
    const tab = await open(`${proxy.url}/a/b/`);
    await tab.see("Choose a game");
    for (const line of ["6", "Ada"]) await tab.enter(line);
    await tab.see(`${proxy.url}/a/b/play/duel/`);
    await tab.page.reload();
    await tab.see("Waiting for a rival");
    for (const name of ["Scores", "About", "Play Hangman"])
      await tab.page.getByRole("link", { name }).click();
    await tab.see("Enter to play as Ada");
    expect((await fetch(`${proxy.url}/a/b/api/scores/hangman`)).status).toBe(200);
    expect([proxy.strays, tab.console]).toEqual([[], []]);
  });

  test("two pages play a match to its end, one reloading on the way, while a third watches", async () => {
    const { url } = await arcade();
    const ada = await open(`${url}/play/duel`, CLIPBOARD);
    await ada.see("What is your name?");
    await ada.enter("Ada");
    await ada.page.getByRole("button", { name: "Copy invitation" }).click();
    await ada.shows("#notice", "Copied");
    const bob = await open(await ada.clipboard());
    await bob.see("Captain Ada challenges you");
    await bob.enter("Bob");
    for (const captain of [ada, bob]) {
      await captain.see("Place your Carrier");
      for (const order of PLACING_ORDERS) await captain.enter(order);
    }
    let watcher;
    for (const [turn, cell] of FLEET_HITS.entries()) {
      if (turn === 13) {
        await ada.page.click("#share");
        await ada.shows("#watchers", "0 watching");
        watcher = await open(await ada.page.inputValue("#watch-link"));
        await ada.shows("#watchers", "1 watching");
      }
      if (turn === 15) await ada.page.reload();
      for (const captain of turn > 0 ? [bob, ada] : [ada]) {
        const shot = captain === ada ? cell : FLEET_MISSES[turn];
        await captain.see("Your turn");
        await captain.enter(shot);
        await captain.see(`You fire at ${shot}:`);
      }
    }
    await Promise.all([ada.see("You win!"), bob.see("You lose!"), watcher.see("Their fleet is sunk")]);
    await ada.page.getByRole("button", { name: "Stop sharing" }).click();
    await watcher.shows("#notice", "Nobody is sharing");
    expect([ada.console, bob.console, watcher.console]).toEqual([[], [], []]);
  });
});
