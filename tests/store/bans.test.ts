// Banning a name with the command, beside a running server.
import { describe, expect, test, vi } from "vitest";
import { accept, invite, placeFleets, shoot } from "../support/duel.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { operate } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { openStore, record, resultOf } from "../support/stores.ts";
import { tempDatabase } from "../support/system.ts";

const on = async (store, key) =>
  (await store.boards.standing(key, 10)).entries.map(({ rank, name }) => `${rank} ${name}`);
const KEYS = ["hangman", "hangman@2025-12-29", "daily-hangman:2026-01-01", "daily-hangman@2025-12-29"];

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  test("a ban hides a name and its disguises on every board and in notes, until it is lifted", async () => {
    const store = await database.openStore();
    for (const board of [KEYS[0], KEYS[2]]) {
      for (const [index, name] of ["Trollope", "Tr0ll", "Troll"].entries())
        await record(store, `p${index}`, index, { name, board, details: { city: "troll" } });
    }
    expect((await operate(database.url, "names", "ban", "troll")).stdout).toMatch(
      /Banned troll.*4 {2}"Tr0ll".*4 {2}"Troll"/s,
    );
    for (const key of KEYS) expect(await on(store, key)).toEqual(["1 Trollope"]);
    expect(await store.players.takeNotes("p0", 3)).toEqual([]);

    expect(await record(store, "p1", 9, { name: "Tr0ll" })).toBe("banned");
    expect(await store.players.takeNotes("p0", 3)).toEqual([]);
    await store.bans.refresh();
    expect((await store.boards.standing("hangman", 9)).entries).toMatchObject([{ details: { city: "" } }]);
    expect((await operate(database.url, "names", "list")).stdout).toMatch(/^troll +\d{4}-\d\d-\d\d\n$/);

    expect((await operate(database.url, "names", "unban", "TROLL")).stdout).toContain("Unbanned troll.");
    expect(await on(store, KEYS[1])).toEqual(["1 Tr0ll", "2 Troll", "3 Trollope"]);
    expect(await on(store, KEYS[2])).toEqual(["1 Troll", "2 Tr0ll", "3 Trollope"]);
  });

  test("it reaches past a page of rows, and those that are written while it runs", async () => {
    const [store, other] = [await database.openStore(), await database.openStore()];
    const rows = times(
      5100,
      (index) => resultOf(`p${index}`, index, { name: index % 20 ? "Ada" : "Troll" }).score,
    );
    while (rows.length > 0)
      await store.connection.run((db) => db.insertInto("scores").values(rows.splice(0, 1000)).execute());
    const scoring = times(30, (index) => record(other, `q${index}`, 1, { name: "Troll" }));
    await Promise.all([store.bans.ban("Troll"), ...scoring]);
    const names = [];
    for await (const { name } of store.boards.everyEntry("hangman")) names.push(name);
    expect(names).toEqual(times(4845, () => "Ada"));
  });

  test("a running server lets a round end unseen, and then asks for another name", async () => {
    const server = await arcade({ DATABASE_URL: database.url });
    const troll = await server.resume("hangman", hangmanRound([]), {
      profile: { name: "Troll", city: "Cork" },
    });
    await operate(database.url, "names", "ban", "Troll");
    server.store.connection.clock.skip(2000);
    await vi.waitUntil(() => server.store.bans.has("Troll"), 30_000);
    await troll.say("planet");
    await troll.see("This score is not shown");
    expect(troll.text).not.toContain("Troll");
    expect(await scoresAt(server, "hangman")).toEqual([]);
    await troll.say("a");
    await troll.see("can no longer go on a public board");

    const tab = await arrive(server, { player: troll.tokens.player });
    expect(tab.text).not.toContain("Troll");
    expect(await tab.say("number")).toContain("What is your name?");
    expect(await tab.say("Tr0ll 2")).toContain("cannot go on a public board");
    expect(await tab.say("Trollope")).toContain("What shall we do?");
  });
});

test("a duel goes on, and the rival no longer sees the name", async () => {
  const server = await arcade();
  const ada = await invite(server);
  const bob = await accept(ada);
  await server.store.bans.ban("Ada");
  await placeFleets(ada, bob);
  await shoot(ada, "A1");
  expect(await bob.see("Captain Anonymous fires at A1")).not.toContain("Ada");
});

test("a name stays hidden while another ban covers it, and mistakes are clear errors", async () => {
  const url = tempDatabase();
  const store = await openStore(url);
  await record(store, "p", 1, { name: "Tr0ll" });
  for (const name of ["Troll", "Tr0ll"]) await store.bans.ban(name);
  expect((await operate(url, "names", "unban", "Tr0ll")).stdout).toContain("a disguise of Troll");
  expect(await on(store, "hangman")).toEqual([]);
  for (const [args, message] of [
    [["unban", "Ada"], "Ada is not on the list"],
    [["ban", "Big", "Troll"], "in quotes"],
    [["ban", "?!"], "a letter or digit"],
  ]) {
    expect(await operate(url, "names", ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  }
});
