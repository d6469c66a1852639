// No row is lost or doubled: beside another server, when a commit goes unconfirmed, and in an outage.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SHEET_LIMITS } from "../../server/hosted/sheets/limits.ts";
import { Outage } from "../../server/runtime/outage.ts";
import { withSample } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { unreliableRoute } from "../support/route.ts";
import { openStore } from "../support/stores.ts";
import { LONG, programs, tempDatabase } from "../support/system.ts";
import { clientOf, resized, UNFORMATTED, useDatabase } from "./client.ts";

/** Makes a server's connection report an outage after work that `lost` picks, although that work was done. */
function loseAnswers({ store: { connection } }, lost) {
  const run = connection.run.bind(connection);
  connection.run = async (work) => {
    const result = await run(work);
    if (await lost(result)) throw new Outage();
    return result;
  };
  onTestFinished(() => void (connection.run = run));
}

/** The usual wait for an outage to pass is a few seconds of real time, which a starved machine could use up. */
const waitOutOutages = () => withLimits({ outageMs: 60_000 }, SHEET_LIMITS);

/** The transaction that commits a call is the only work that gives no result. */
const isCommit = (result) => result === undefined;

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);
  const database = useDatabase(engine, 2);

  /** Gives one new program's client on each server. */
  function onTwoServers() {
    const one = database.openClient();
    return [one, clientOf(database.stores[1], { program: one.program })];
  }

  test("thirty visitors on two servers who append lose no row and double none, though answers are lost", async () => {
    const servers = onTwoServers();
    waitOutOutages();
    let answers = 0;
    for (const server of servers) loseAnswers(server, () => ++answers % 7 === 0);
    const rounds = LONG ? 40 : 4;
    const told = new Map();
    await Promise.all(
      Array.from({ length: 30 }, async (_, visitor) => {
        const book = await servers[visitor % 2].open();
        for (let round = 0; round < rounds; round++) {
          const { updates } = await book.append("'scores'", [[`${visitor}.${round}`]]);
          told.set(updates.updatedRange, `${visitor}.${round}`);
        }
      }),
    );
    const stored = await (await servers[0].open()).get("scores");
    expect(stored).toHaveLength(30 * rounds);
    expect(new Map(stored.map(([text], row) => [`scores!A${row + 1}`, text]))).toEqual(told);
  });

  test("a read sees one moment, also when another server replaces the rows that it has yet to fetch", async () => {
    const [reader, other] = onTwoServers();
    const writer = await other.open();
    const version = (letter) => Array(200).fill([letter.repeat(1000)]);
    await writer.put("A1", version("a"));
    const book = await reader.open();
    let pages = 0;
    loseAnswers(reader, async (result) => {
      if (result?.[0]?.cells && ++pages === 1) await writer.put("A1", version("b"));
    });
    expect(await book.get()).toEqual(version("b"));
  });

  test("a write that would be refused on what this server last saw is judged by what is stored now", async () => {
    const [one, other] = await Promise.all(onTwoServers().map((server) => server.open()));
    await one.batch(resized({ rowCount: 1 }));
    await other.append("Sheet1", [["a"], ["b"]]);
    await one.put("B2", [["c"]]);
    expect(await other.get()).toEqual([["a"], ["b", "c"]]);
  });

  test("a write that held the lock, and whose commit never reached the database, is made again", async () => {
    const servers = onTwoServers();
    const [one, other] = [await servers[0].open(), await servers[1].open()];
    // This overtakes what the first server wrote last, so its next write takes the lock.
    await other.append("Sheet1", [["first"]]);
    const db = await servers[0].store.connection.run(async (db) => db);
    const transaction = db.transaction();
    const spy = vi.spyOn(db, "transaction").mockReturnValueOnce({
      execute: (work) =>
        transaction.execute((locked) => work(locked).then(() => Promise.reject(new Outage()))),
    });
    onTestFinished(() => spy.mockRestore());
    await one.append("Sheet1", [["second"]]);
    expect(spy).toHaveBeenCalled();
    expect(await other.get()).toEqual([["first"], ["second"]]);
  });

  test("format 8 opens, with its rows, a frozen header, a blank and a deleted worksheet", async () => {
    const store = await openStore(await withSample(await newDatabase(), 8));
    const book = await clientOf(store, { program: "main" }).open("club");
    expect((await book.append("scores", [["Sam"]])).tableRange).toBe("scores!A1:D16");
    expect(await book.get("A15:D")).toEqual([
      ["Zoë 13", "13.5", "2026-12-25", "FALSE"],
      ["東京", "007"],
      ["Sam"],
    ]);
    expect(await book.get("B2:D2", UNFORMATTED)).toEqual([[0.5, 46381, true]]);
    expect(await book.worksheets()).toMatchObject([
      { gridProperties: { frozenRowCount: 1 } },
      { title: "blank" },
    ]);
    await expect(book.get("'old'")).rejects.toThrow("Unable to parse range");
  });

  test("one program never sees another's sheets, even by their key", async () => {
    const [one, other] = [database.openClient(), database.openClient()];
    const secret = await one.open();
    await secret.put("A1", [["secret"]]);
    expect(await other.find()).toEqual([]);
    expect(await (await other.open()).get()).toEqual([]);
    await other.spreadsheet(secret.id).put("B1", [["theirs"]]);
    expect(await other.spreadsheet(secret.id).get()).toEqual([["", "theirs"]]);
    expect(await secret.get()).toEqual([["secret"]]);
  });
});

test("a call whose commit is never confirmed waits longer, and says that it may have been stored", async () => {
  const client = clientOf(await openStore(tempDatabase()));
  const { clock } = client.store.connection;
  const book = await client.open();
  let down = false;
  loseAnswers(client, (result) => (down ||= isCommit(result)));
  const began = clock.now();
  await expect(clock.hurry(book.append("Sheet1", [[1]]))).rejects.toThrow(
    /^503 .* may have stored this change/,
  );
  expect(clock.now() - began).toBeGreaterThanOrEqual(SHEET_LIMITS.unconfirmedMs);
});

describe.runIf(programs.postgresql)("when the network to PostgreSQL fails", () => {
  const database = useDatabase("PostgreSQL", 0);

  test("a call waits for a short outage to pass, and after a long one raises an error and has changed nothing", async () => {
    const route = await unreliableRoute(database.url);
    const client = clientOf(await openStore(route.url));
    const { clock } = client.store.connection;
    const book = await client.open();
    route.cut(true);
    await expect(clock.hurry(book.get())).rejects.toThrow("503");
    await expect(clock.hurry(book.append("Sheet1", [["refused"]]))).rejects.toThrow(
      /^503 .* Nothing was changed/,
    );
    waitOutOutages();
    const waiting = book.append("Sheet1", [["waited"]]);
    clock.skip(1000);
    route.cut(false);
    await waiting;
    expect(await book.get()).toEqual([["waited"]]);
  });

  test.each([
    ["one statement", 'update "sheet_catalogs"', "first"],
    ["several", "commit", "first".repeat(300)],
  ])(
    "a call of %s is stored once if the connection breaks before the commit's answer",
    async (_, last, text) => {
      const route = await unreliableRoute(database.url);
      const client = clientOf(await openStore(route.url));
      const book = await client.open();
      waitOutOutages();
      route.loseAnswerTo = last;
      await Promise.all([book.append("Sheet1", [[text]]), book.append("Sheet1", [["second"]])]);
      expect(client.store.connection.errors).toBe(1);
      expect((await book.get()).flat().sort()).toEqual([text, "second"]);
    },
  );
});
