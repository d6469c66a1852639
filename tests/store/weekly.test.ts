import { describe, expect, test, vi } from "vitest";
import { writeBest } from "../../server/store/scores.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { resultOf } from "../support/stores.ts";

const [SUNDAY, MONDAY] = [Date.parse("2027-01-03T23:59:59.999Z"), Date.parse("2027-01-04")];

function put(store, player, score, at, options = {}) {
  const row = { ...resultOf(player, score, options).score, recorded_at: at };
  return store.connection.transactionAbout([player], (transaction) =>
    writeBest(transaction, row, { shown: 3, ...options }),
  );
}
const on = async (store, key) =>
  (await store.boards.standing(key, 10)).entries.map(({ name, score }) => `${name} ${score}`);

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  test("a week begins on Monday in UTC, and has each player's best of that week", async () => {
    const store = await database.openStore();
    await put(store, "ada", 90, SUNDAY);
    expect(await put(store, "ada", 40, MONDAY)).toBe("recorded");
    await put(store, "ada", 30, MONDAY + 1);
    await put(store, "bob", 50, MONDAY + 2);
    expect(await on(store, "hangman")).toEqual(["ada 90", "bob 50"]);
    expect(await on(store, "hangman@2026-12-28")).toEqual(["ada 90"]);
    expect(await on(store, "hangman@2027-01-04")).toEqual(["bob 50", "ada 40"]);
  });

  test("a daily try counts for the week of its day, and a removed one leaves that to the next best", async () => {
    const store = await database.openStore();
    await put(store, "ada", 10, SUNDAY - 86_400_000, { board: "daily:2027-01-02" });
    await put(store, "ada", 20, MONDAY, { board: "daily:2027-01-03" });
    expect(await on(store, "daily@2026-12-28")).toEqual(["ada 20"]);
    await store.boards.remove("daily:2027-01-03", { player: "ada", name: "ada" });
    expect(await on(store, "daily@2026-12-28")).toEqual(["ada 10"]);
  });

  test("an entry that is removed for all time leaves every week of that board", async () => {
    const store = await database.openStore();
    await put(store, "ada", 90, SUNDAY);
    await put(store, "ada", 5, SUNDAY, { board: "hangman-run" });
    await store.boards.remove("hangman", { player: "ada", name: "ada" });
    expect(await on(store, "hangman@2026-12-28")).toEqual([]);
    expect(await on(store, "hangman-run@2026-12-28")).toEqual(["ada 5"]);
  });

  test("a rating replaces the last one, under whichever name", async () => {
    const store = await database.openStore();
    await put(store, "ada", 1216, MONDAY, { latest: true });
    await put(store, "ada", 1199, MONDAY + 1, { latest: true, name: "Countess" });
    for (const key of ["hangman", "hangman@2027-01-04"])
      expect(await on(store, key)).toEqual(["Countess 1199"]);
  });

  test("a tie is not overtaking", async () => {
    const store = await database.openStore();
    await put(store, "ada", 50, MONDAY);
    await put(store, "bob", 50, MONDAY + 1);
    expect(await store.players.takeNotes("ada", 3)).toEqual([]);
    await put(store, "bob", 51, MONDAY + 2);
    await put(store, "eve", 51, MONDAY + 3);
    expect(await store.players.takeNotes("ada", 3)).toMatchObject([{ rival: "eve", rank: 3 }]);
    expect(await store.players.takeNotes("bob", 3)).toEqual([]);
  });

  test("a hosted board that changes its order turns this week round too", async () => {
    const store = await database.openStore();
    await put(store, "ada", 1, MONDAY);
    await put(store, "bob", 2, MONDAY);
    vi.spyOn(store.connection.clock, "now").mockReturnValue(MONDAY);
    await store.boards.orderBy("hangman", -1);
    expect(await on(store, "hangman@2027-01-04")).toEqual(["ada 1", "bob 2"]);
  });
});

test("the page and the API give this week, and refuse another period", async () => {
  const server = await arcade();
  server.clock.setDate("2027-01-06T12:00:00Z");
  await put(server.store, "Olde", 90, SUNDAY);
  await put(server.store, "Newt", 50, MONDAY);
  expect(await scoresAt(server, "hangman?period=week")).toMatchObject([{ rank: 1, name: "Newt" }]);
  expect(await scoresAt(server, "hangman")).toHaveLength(2);
  const page = await (await fetch(`${server.url}/scores?period=week`)).text();
  expect(page).toMatch(/since Monday.*Newt/s);
  expect(page).not.toContain("Olde");
  for (const path of ["/scores?period=year", "/api/scores/hangman?period=week&period=all"])
    expect((await fetch(server.url + path)).status).toBe(400);
});
