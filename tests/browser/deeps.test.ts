// The Deeps in two browsers, on two servers that share only PostgreSQL.
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../server/games/list.ts";
import { DESKTOP, open, phone, withReader } from "../support/browser.ts";
import { listening, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { arcade, scoresAt, serveHosted, termcade } from "../support/servers.ts";
import { programs, reservedPort, tempFolder } from "../support/system.ts";

/** Taps each button once it is there, and is no longer taken for the second of a double tap. */
async function tap(tab, ...labels) {
  for (const label of labels) await tab.turn(() => tab.choose(label));
}

describe.skipIf(!programs.chromium || !programs.postgresql)("the Deeps", () => {
  const newDatabase = useEngine("PostgreSQL");

  test("a desktop and a phone with buttons alone meet, talk and share a monster, through a reload and a restart", async () => {
    const DATABASE_URL = await newDatabase();
    const second = { DATABASE_URL, PORT: String(await reservedPort()) };
    const serve = (env) => serveHosted({ games: CATALOGUE, programs: [] }, tempFolder(), env);
    // Only the server that is to be killed needs a process of its own.
    const [one, two] = [await serve({ DATABASE_URL }), await termcade([], second)];
    await listening(DATABASE_URL, 2);

    const ada = await open(`${one.url}/play/deeps`);
    await ada.see("What is your name?");
    await ada.enter("Ada");
    await ada.see("Settling Square");
    const guest = await open(`${two.url}/play/deeps`, phone(390, 844));
    await tap(guest, "Play as Guest");
    await ada.see("Guest turns up.");
    await ada.enter("say hello");
    await guest.see('Ada says: "Hello!"');
    await tap(guest, "People", "Say", "Hello!");
    await ada.see('Guest says: "Hello!"');

    await tap(guest, "People", "Follow");
    await ada.see("Guest follows you.");
    await ada.enter("s, d, s");
    for (const tab of [ada, guest]) await tab.see("Rogue teaspoon: 5/5");
    await tap(guest, "Dodge");
    await ada.enter("dodge");
    for (const tab of [ada, guest]) await tab.see("Openings: 1");

    await ada.page.reload();
    await ada.see(/Spaghetti Junction.*Rogue teaspoon: 5\/5/);
    await two.kill("SIGKILL");
    await listening(DATABASE_URL, 1);
    await serve(second);
    await listening(DATABASE_URL, 2);
    await guest.see(/^(?!.*You follow).*Spaghetti Junction.*Rogue teaspoon: 5\/5/);

    for (let text = await guest.text(); !text.includes("You get"); text = await guest.text()) {
      await tap(guest, /like an egg[^>]*>$/.test(text) ? "Dodge" : "Attack");
      await guest.see(/\d >$/);
    }
    await guest.see(/You get 3 coins and 6 experience\. You share the spoils with 1 other\./);
    await ada.see("You and Guest have beaten the rogue teaspoon. You get 3 coins and 6 experience.");
    await ada.enter("inventory");
    // On some days the teaspoon carries a bounty of 20.
    await ada.see(/You have 2?3 coins/);
    await expect
      .poll(async () => (await scoresAt(one, "deeps")).map(({ name }) => name).sort())
      .toEqual(["Ada", "Guest"]);
    expect(ada.console).toEqual([]);
  });

  test("a screen reader hears each event once, and the prompt and a half-typed line stay", async () => {
    const server = await arcade();
    const ada = await open(`${server.url}/play/deeps`, DESKTOP, withReader);
    await ada.shows("#announcements", "What is your name?");
    await ada.page.focus("#field");
    await ada.enter("Ada");
    await ada.shows("#announcements", /Health: 10\/10 >$/);
    await ada.page.keyboard.type("examine cl");

    const bob = await arrive(server, { game: "deeps" });
    const latest = "#announcements > :last-child";
    await bob.say("Bob");
    await ada.shows(latest, /^Bob turns up\.$/);
    await bob.say("wave");
    await ada.shows(latest, /^Bob waves\.$/);
    await bob.say("wave");
    await expect
      .poll(async () => (await ada.page.textContent("#announcements")).match(/Bob waves/g))
      .toHaveLength(2);
    await ada.shows("#screen-text > :last-child", /^Health: 10\/10 >$/);

    await ada.enter("ock");
    await ada.shows(latest, /^The big hand .*\nHealth: 10\/10 >$/);
  });
});
