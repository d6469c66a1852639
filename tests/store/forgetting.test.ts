// Forgetting a player, with the command and from the lobby.

import { describe, expect, test } from "vitest";
import { createMatch, replaceMatch } from "../../server/arcade/matches/matches.ts";
import { stateOf } from "../../server/arcade/worlds/state.ts";
import { StoredWorld } from "../../server/arcade/worlds/stored-world.ts";
import { Files, NO_VERSION } from "../../server/hosted/files/queries.ts";
import { Outage } from "../../server/runtime/outage.ts";
import { idOf, newToken } from "../../server/runtime/tokens.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { operate } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { beginRound, openStore, record } from "../support/stores.ts";
import { tempDatabase } from "../support/system.ts";
import { tablesHolding } from "../support/traces.ts";

const profile = { name: "Quillon", city: "Zennor" };
const diary = new Map([["diary", { kind: "file", size: 7, digest: "", content: Buffer.from("Quillon") }]]);
const becameNew = (tab, token) => tab.until(() => tab.last("session").player !== token, "a new player");

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  test("no table holds the player afterwards, and their tabs go on as a new player", async () => {
    const [server, other] = [
      await arcade({ DATABASE_URL: database.url }),
      await arcade({ DATABASE_URL: database.url }),
    ];
    const { store } = server;
    const player = newToken();
    const traces = [idOf(player), ...Object.values(profile)];
    await record(store, "rival", 1, { name: "Ada" });
    const scorer = await server.resume("hangman", hangmanRound([]), { profile, player });
    await scorer.say("planet");
    await scorer.see("Score recorded");
    await new Files(store.connection).change({ player: idOf(player), program: "main" }, NO_VERSION, diary, 7);
    const lost = { path: "diary", reason: "conflict", version: [...diary.values()][0] };
    await new Files(store.connection).keepCopy({ player: idOf(player), program: "main" }, lost);
    const daily = await arrive(server, { player, game: "daily-hangman" });
    await daily.say("", "e");
    const away = await arrive(server, { player });
    away.socket.disconnect();
    const elsewhere = await other.resume("hangman", hangmanRound([]), { profile, player });
    await store.outbox.flush();
    expect(await tablesHolding(store, traces)).toEqual(
      expect.arrayContaining([
        "file_copies",
        "files",
        "folders",
        "notes",
        "profiles",
        "results",
        "rounds",
        "scores",
      ]),
    );

    expect((await operate(database.url, "players", "forget", "--name", "Quillon")).stdout).toContain(
      "Forgot the player",
    );
    elsewhere.type("planet\r");
    for (const each of [server, other]) each.store.connection.clock.skip(2000);
    for (const tab of [scorer, daily, elsewhere]) {
      await becameNew(tab, player);
      await tab.see("Choose a game");
      expect(tab.text).not.toContain("Quillon");
    }
    const back = await arrive(server, away.tokens);
    await becameNew(back, player);
    await Promise.all([store.outbox.flush(), other.store.outbox.flush()]);
    expect(await tablesHolding(store, traces)).toEqual([]);
    expect(await scoresAt(server, "hangman")).toMatchObject([{ rank: 1, name: "Ada" }]);

    const anew = await server.resume("hangman", hangmanRound([]), { player: back.last("session").player });
    await anew.say("planet");
    await anew.see("Score recorded");
  });

  test("their rivals' matches end cleanly, and a rival can be matched again", async () => {
    const server = await arcade({ DATABASE_URL: database.url });
    const seek = (tab) => arrive(server, { game: "duel", invite: "quick", player: tab?.tokens.player });
    const [ada, cyd, bob] = [await seek(), await seek(), await arrive(server, { game: "duel" })];
    await Promise.all([ada.say("Ada"), cyd.say("Cyd"), bob.say("Bob")]);
    await Promise.all([ada.see("Place your Carrier"), cyd.see("Place your Carrier")]);
    await bob.see("Waiting for a rival");
    const { player } = ada.tokens;
    const second = await arrive(server, { ...bob.last("place"), player });
    await second.say("1");
    await second.say("");
    await Promise.all([second.see("Captain Bob is here"), bob.see("Captain Ada is here")]);
    expect(await tablesHolding(server.store, [idOf(player)])).toEqual(
      expect.arrayContaining(["matches", "pairings"]),
    );

    await operate(database.url, "players", "forget", "--code", player);
    server.store.connection.clock.skip(2000);
    await becameNew(second, player);
    for (const rival of [bob, cyd]) {
      rival.type("random\r");
      expect(await rival.see("your rival has left for good")).not.toContain("(saved)");
    }
    await server.store.outbox.flush();
    expect(await tablesHolding(server.store, [idOf(player), "Ada"])).toEqual([]);
    for (const tab of [await seek(bob), await seek(cyd)]) await tab.see("Place your Carrier");
  });

  test("others do not write them into a shared world, nor does a stale tab into a match", async () => {
    const store = await database.openStore();
    const gone = idOf("gone");
    const world = new StoredWorld(store.connection, "deeps");
    const mention = () =>
      world.change("ada", (draft) => {
        const state = stateOf(draft, { player: "ada", name: "Ada", now: 1, shows: () => true });
        state.setCharacter("ada", { ignores: [gone] });
        state.setCharacter(gone, { coins: 1 });
        state.setShared(`party:${gone}`, []);
      });
    await mention();
    await createMatch(store.connection, "open", "{}", "ada");
    await store.forgotten.forget(gone);
    expect(await tablesHolding(store, [gone])).toEqual([]);
    await mention();
    await expect(createMatch(store.connection, "new", gone, gone)).rejects.toThrow(Outage);
    await expect(
      replaceMatch(store.connection, { id: "open", revision: 1, state: gone }, gone),
    ).rejects.toThrow(Outage);
    expect(await tablesHolding(store, [gone])).toEqual([]);
    expect(await tablesHolding(store, ["ignores"])).toEqual(["world_records"]);
  });

  test("a server that has not heard of it writes nothing back, and still writes for others", async () => {
    const [stale, store] = [await database.openStore(), await database.openStore()];
    await store.forgotten.forget("gone");
    for (const player of ["gone", "stays"]) {
      stale.players.remember(player, "name", player, () => {});
      stale.rounds.save(beginRound(stale, player), "{}");
    }
    expect(await record(stale, "gone", 5)).toBe("forgotten");
    await new Files(stale.connection).change({ player: "gone", program: "main" }, NO_VERSION, diary, 7);
    await expect.poll(() => stale.outbox.empty).toBe(true);
    expect(await tablesHolding(store, ["gone"])).toEqual([]);
    expect(await tablesHolding(store, ["stays"])).toEqual(["profiles", "rounds"]);
  });

  test("nor does one that is writing at that very moment", async () => {
    const [writer, store] = [await database.openStore(), await database.openStore()];
    const players = Array.from({ length: 20 }, (_, index) => `racer${index}`);
    for (const player of players)
      await Promise.all([record(writer, player, 5), store.forgotten.forget(player)]);
    await expect.poll(() => writer.outbox.empty).toBe(true);
    expect(await tablesHolding(store, ["racer"])).toEqual([]);
  });
});

test("Forget me asks first, and Enter is no", async () => {
  const server = await arcade();
  expect(await (await arrive(server)).say("p", "forget")).toContain("Nothing is stored about you");
  const { tokens } = await server.resume("hangman", hangmanRound([]), { profile });
  const tab = await arrive(server, { player: tokens.player });
  expect(await tab.say("p", "forget")).toContain("Forget Quillon for good?");
  expect(await tab.say("")).toMatch(/Welcome back, Quillon.*Nothing was erased/);
  await tab.say("p", "forget me", "y");
  await becameNew(tab, tokens.player);
  expect(await tablesHolding(server.store, [idOf(tokens.player), "Quillon", "Zennor"])).toEqual([]);
  await tab.see("Choose a game");
  expect(await tab.say("p", tokens.player)).toContain("No player has that code");
});

test("the command never guesses which player is meant", async () => {
  const url = tempDatabase();
  const store = await openStore(url);
  const code = "SAMP1E00000000000001";
  for (const player of ["aaaa1", "aaaa2", "bbbb1", idOf(code)])
    await record(store, player, 5, { name: "Sam" });
  const forget = (...args) => operate(url, "players", "forget", ...args);
  const refusals = [
    [["--name", "Sam"], /4 players have that name.*bbbb {2}used it on 2026.*aaaa2/s],
    [["--name", "Sam", "--tag", "aaaa"], /2 players/],
    [["--name", "Sam", "--tag", ""], /--tag must be/],
    [["--name", "sam"], /No player has the name "sam"/],
    [["--code", newToken()], /No player has that code/],
    [["--code", code, "--name", "Sam"], /either with --code or/],
  ];
  for (const [args, message] of refusals)
    expect(await forget(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  await forget("--name", "Sam", "--tag", "#BBBB");
  await forget("--code", "samp-le00-0000-0000-ooo1");
  expect((await forget("--code", code)).stdout).toContain("already forgotten");
  expect((await store.boards.standing("hangman", 9)).entries.map(({ player }) => player)).toEqual([
    "aaaa2",
    "aaaa1",
  ]);
});
