import { describe, expect, test } from "vitest";
import { idOf, newToken } from "../../server/runtime/tokens.ts";
import { open, phone } from "../support/browser.ts";
import { arcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { tablesHolding } from "../support/traces.ts";

describe.skipIf(!programs.chromium)("Forget me", () => {
  test("makes every tab of the browser one new player, who outlasts a reload", async () => {
    const server = await arcade();
    const game = await open(`${server.url}/play/daily-hangman`, phone(390, 844));
    await game.see(/What is your name/);
    await game.send("Quillon");
    await game.see(/begin your one try/);
    await game.choose("Begin");
    await game.see(/Attempts left/);
    const old = await game.token();

    const lobby = await game.another(server.url);
    await lobby.see(/Quillon/);
    await lobby.choose("Player code");
    await lobby.see(/type forget/);
    await lobby.choose("Forget me");
    await lobby.see(/Forget Quillon for good/);
    await lobby.choose("Yes");
    for (const tab of [lobby, game]) await tab.see(/^(?!.*Quillon).*Choose a game/);
    for (const tab of [lobby, game]) await tab.shows("#notice", /has been erased/);
    const playerOf = (tab) => tab.page.evaluate(() => sessionStorage.getItem("termcade:player"));
    await expect
      .poll(async () => new Set([await playerOf(game), await playerOf(lobby), await game.token()]).size)
      .toBe(1);
    const token = await game.token();
    expect(token).not.toBe(old);

    await lobby.page.reload();
    await lobby.see(/Choose a game/);
    expect(await lobby.token()).toBe(token);
    expect(await tablesHolding(server.store, [idOf(old), "Quillon"])).toEqual([]);

    // Each tab is given a new player, and whichever is stored last wins. The other tab still knows why.
    const last = newToken();
    await lobby.page.evaluate((player) => localStorage.setItem("termcade:player", player), last);
    await expect.poll(() => playerOf(game)).toBe(last);
    await game.shows("#notice", /has been erased/);
  });
});
