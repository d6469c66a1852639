// One browser is one player, in every tab and after its storage is cleared; and who owns a watching link.
import { describe, expect, test } from "vitest";
import { DESKTOP, open, Tab } from "../support/browser.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";
import { programs, reservedPort } from "../support/system.ts";

const cookieOf = async (tab) => (await tab.page.context().cookies())[0]?.value;
const playerOf = (tab) => tab.page.evaluate(() => sessionStorage.getItem("termcade:player"));

/** A window that a page opens gets a copy of its session storage, as a duplicated tab does. */
async function duplicate(tab) {
  const opened = tab.page.waitForEvent("popup");
  await tab.page.evaluate(() => void window.open(location.href));
  return new Tab(await opened);
}

describe.skipIf(!programs.chromium)("the player", () => {
  /** A browser that has only a token in its storage, with a round saved. */
  async function returning(server, path, name = "Sam") {
    const saved = await server.resume("hangman", hangmanRound(["P"]), { profile: { name, city: "Cork" } });
    saved.socket.disconnect();
    const { player } = saved.tokens;
    const origins = [{ origin: server.url, localStorage: [{ name: "termcade:player", value: player }] }];
    return {
      player,
      tab: await open(server.url + path, { ...DESKTOP, storageState: { cookies: [], origins } }),
    };
  }

  test("gains the cookie, which brings them back once the page's storage is cleared", async () => {
    const server = await arcade();
    const { player, tab } = await returning(server, "/");
    await expect.poll(() => cookieOf(tab)).toBe(player);
    await tab.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await tab.page.goto(`${server.url}/play/hangman`);
    await tab.see("Continue it?");
    expect([await tab.token(), await tab.page.evaluate(() => document.cookie)]).toEqual([player, ""]);
  });

  test("is the same in two tabs that a new browser opens at once, and each keeps its address", async () => {
    const server = await arcade();
    // Neither tab hears of its player until the server has made one for each.
    const answers = [];
    const holdAnswers = (page) => {
      page.connectToServer().onMessage((message) => {
        if (server.sessions.counts.attached + server.sessions.counts.detached < 2 && message[0] !== "0")
          return void answers.push(() => page.send(message));
        for (const answer of answers.splice(0)) answer();
        page.send(message);
      });
    };
    const first = await open(`${server.url}/play/hangman`, DESKTOP, (page) =>
      page.context().routeWebSocket(/socket\.io/, holdAnswers),
    );
    const second = await first.another(`${server.url}/play/riddles`);
    const views = async () => [
      await playerOf(first),
      await playerOf(second),
      await first.token(),
      await cookieOf(first),
    ];
    await Promise.all([first.see("What is your name?"), second.see("Who splashes")]);
    await expect.poll(async () => new Set(await views()).size).toBe(1);
    expect([first.page.url(), second.page.url()]).toEqual([
      `${server.url}/play/hangman`,
      `${server.url}/play/riddles`,
    ]);
  });

  test("changes with a code in every tab and in the cookie, but not on another device", async () => {
    const server = await arcade();
    const { player: ada, tab: playing } = await returning(server, "/play/hangman", "Ada");
    const sam = (await server.resume("hangman", hangmanRound())).tokens.player;
    await playing.see("Continue it?");
    for (const line of ["y", "l"]) await playing.enter(line);
    await playing.see("P L _");
    const away = await playing.another(server.url);
    await away.see("Choose a game");
    await away.page.goto(`${server.url}/about`);
    const origins = (await playing.page.context().storageState()).origins;
    const device = await open(server.url, { ...DESKTOP, storageState: { cookies: [], origins } });
    await device.see("Choose a game");

    const entering = await playing.another(server.url);
    await entering.see("Choose a game");
    for (const line of ["p", sam, "y"]) await entering.enter(line);
    await entering.see("This device now plays as Sam");

    await playing.see("Choose a game");
    await playing.shows("#notice", "This browser is now another player");
    await away.page.goto(server.url);
    for (const tab of [playing, away, device]) {
      await tab.see("Choose a game");
      await tab.enter("3");
      await tab.see(tab === device ? "play as Ada" : "play as Sam");
    }
    await expect.poll(() => cookieOf(playing)).toBe(sam);
    expect(JSON.stringify(await server.roundOf(ada, "hangman"))).toContain('["P","L"]');
  });
});

describe.skipIf(!programs.chromium)("a watching link", () => {
  async function shared(server) {
    const player = await open(`${server.url}/play/riddles`);
    await player.see("Who splashes");
    await player.page.click("#share");
    await player.shows("#watchers", "0 watching");
    const watcher = await open(await player.page.inputValue("#watch-link"));
    await watcher.see("Who splashes");
    return { player, watcher };
  }

  async function enterToGoOn(tab) {
    await tab.page.click("#viewport");
    await tab.enter("");
    await tab.shows("#status", "Connected");
  }

  test("goes on after a click on Play, and after a server restart", async () => {
    const first = await arcade({ PORT: String(await reservedPort()) });
    const { player, watcher } = await shared(first);
    await player.page.getByRole("link", { name: "Play", exact: true }).click();
    await watcher.see("Choose a game");
    await player.shows("#share", "Stop sharing");
    await first.stop();
    await player.shows("#status", "Reconnecting");
    await arcade(first.env);
    await player.shows("#status", "Connected");
    await player.page.keyboard.type("back");
    await watcher.see("> back");
  });

  test("that is stopped in a copy of the tab stays ended when the first goes on", async () => {
    const { player, watcher } = await shared(await arcade());
    const copy = await duplicate(player);
    await player.shows("#notice", "moved to another tab");
    await copy.page.getByRole("button", { name: "Stop sharing" }).click();
    await watcher.shows("#notice", "The player has ended it");
    await watcher.see(/^$/);
    await enterToGoOn(player);
    await player.page.keyboard.type("secret");
    await player.see("secret");
    expect(await player.page.textContent("#share")).toBe("Let friends watch");
  });

  test("is not revived after a restart by a tab that was away when it was stopped", async () => {
    const first = await arcade({ PORT: String(await reservedPort()) });
    const { player } = await shared(first);
    const address = player.page.url();
    await player.page.goto(`${first.url}/about`);
    const opened = player.page.waitForEvent("popup");
    await player.page.evaluate((url) => void window.open(url), address);
    const copy = await opened;
    await copy.getByRole("button", { name: "Stop sharing" }).click();
    await copy.close();
    await first.stop();
    await arcade(first.env);
    await player.page.goto(address);
    await player.see("Who splashes");
    await player.page.keyboard.type("secret");
    await player.see("secret");
    expect(await player.page.textContent("#share")).toBe("Let friends watch");
  });

  test("that is stopped while the page is offline ends when it is back", async () => {
    const { player, watcher } = await shared(await arcade());
    await player.page.context().setOffline(true);
    await player.shows("#status", "Reconnecting");
    await player.page.click("#share");
    await player.page.context().setOffline(false);
    await watcher.shows("#notice", "The player has ended it");
  });
});
