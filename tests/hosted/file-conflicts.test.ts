// Files under two tabs, two servers, an outage and damaged rows.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Files } from "../../server/hosted/files/queries.ts";
import { Outage } from "../../server/runtime/outage.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { operate } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { query } from "../support/postgres.ts";
import { unreliableRoute } from "../support/route.ts";
import { openStore } from "../support/stores.ts";
import { commanding, hostObedient, storedCopies, storedFiles, visit } from "./data-sites.ts";

const OWN = ["--own-files"];
const SHARING = [[[]], [OWN]];
const EVERYTHING = "{path: read(path) for path in tree() if path != 'run.py'}";

test("two tabs of one player on one server work in one folder, which outlasts the first", async () => {
  const server = await hostObedient(OWN);
  const first = await visit(server);
  const second = await visit(server, first);
  await first.run("write('diary', 'one ', 'a')");
  await first.quit();
  await second.run("write('diary', 'two', 'a')");
  await expect.poll(() => storedFiles(server.store, first)).toEqual({ diary: "one two" });
});

test("a damaged row is left alone, a path that leads outside is ignored, and the other files load", async () => {
  const server = await hostObedient(OWN);
  const ada = await visit(server);
  await ada.run("write('good', '1'); write('bad', '2'); write('stray', '3')");
  await ada.quit();
  await expect.poll(() => storedFiles(server.store, ada)).toEqual({ good: "1", bad: "2", stray: "3" });
  await server.store.connection.run(async (db) => {
    await db.updateTable("files").set({ content: "WA==" }).where("path", "=", "bad").execute();
    await db.updateTable("files").set({ path: "../stray" }).where("path", "=", "stray").execute();
  });
  const next = await hostObedient(OWN, { database: server.database });
  const back = await visit(next, ada);
  await back.told(/bad is damaged in the database/);
  expect(await back.run("tree(), os.path.exists('../stray')")).toEqual([["good", "run.py"], false]);
  await back.run("write('bad', 'new'); write('good', 'new')");
  await expect.poll(() => storedFiles(next.store, ada)).toEqual({ good: "new", bad: "X", "../stray": "3" });
});

describe.runIf(ENGINES.includes("PostgreSQL"))("on PostgreSQL", () => {
  const newDatabase = useEngine("PostgreSQL");

  /** Two servers on one database. The way from the second to it can be cut. */
  async function twoServers(options, files = {}) {
    const database = await newDatabase();
    const route = await unreliableRoute(database);
    const near = await hostObedient(options, { files, database });
    return { near, far: await hostObedient(options, { files, database: route.url }), route };
  }

  test("one player on two servers loses nothing: lines are joined, and a rewritten file is kept beside", async () => {
    const { near, far, route } = await twoServers(OWN, {
      diary: "start\n",
      save: "0",
      edited: "0",
      deleted: "0",
    });
    const here = await visit(near);
    const there = await visit(far, here);
    route.cut(true);
    const change = (word) =>
      `write('diary', '${word}\\n', 'a'); write('save', '${word}'); write('${word}', '')`;
    await here.run(`${change("here")}; os.remove('edited'); write('deleted', 'here')`);
    await there.run(`${change("there")}; write('edited', 'there'); os.remove('deleted')`);
    await there.told(/Your files will be stored when it returns/);
    await expect.poll(() => storedFiles(near.store, here)).toMatchObject({ deleted: "here" });
    route.cut(false);
    const [, beside] = /kept as (save\.conflict-\w{6})\./.exec(await there.told(/another tab or device/));
    const all = {
      diary: "start\nhere\nthere\n",
      save: "here",
      [beside]: "there",
      here: "",
      there: "",
      edited: "there",
      deleted: "here",
    };
    await expect.poll(() => storedFiles(near.store, here)).toEqual(all);
    for (const tab of [here, there]) await expect.poll(() => tab.run(EVERYTHING)).toEqual(all);
  });

  test.each(SHARING)(
    "lines that each server appends are joined, and of two rewrites the first stands and only the other's writer is told, with %j",
    async (own) => {
      const { near, far, route } = await twoServers([...own, "--keep-files", "*.{json,txt}"], {
        "top.json": "[]",
        "seeded.txt": "start\n",
      });
      const [ada, bob, eve] = [await visit(near), await visit(far), await visit(far)];
      // Neither of the text files has been stored before.
      const change = (word, score) =>
        `write('top.json', '[${score}]'); write('new.txt', '${word}\\n', 'a'); write('seeded.txt', 'visit\\n', 'a')`;
      route.cut(true);
      await ada.run(change("ada", 1));
      await bob.run(change("bob", 2));
      await expect
        .poll(() => storedFiles(near.store))
        .toEqual({ "top.json": "[1]", "new.txt": "ada\n", "seeded.txt": "start\nvisit\n" });
      route.cut(false);
      const [, name] = /Yours is kept as (.*)\.$/.exec(
        await bob.told(/top.json was changed by someone else/),
      );
      const settled = { "top.json": "[1]", "new.txt": "ada\nbob\n", "seeded.txt": "start\nvisit\nvisit\n" };
      await expect.poll(() => storedFiles(near.store)).toEqual(settled);
      for (const player of [ada, bob, eve]) await expect.poll(() => player.run(EVERYTHING)).toEqual(settled);
      expect(await operate(near.database, "files", "get", name)).toMatchObject({ stdout: "[2]" });
      expect(JSON.stringify([ada.events, eve.events])).not.toContain("was changed");
      expect(far.logs).toContainEqual(expect.objectContaining({ level: "warn", copy: name }));
    },
  );

  test("a change from another server waits until no run has the file open, and added lines are stored meanwhile", async () => {
    const { near, far } = await twoServers(["--keep-files", "*.txt"], { "log.txt": "start\n" });
    const [ada, bob] = [await visit(near), await visit(far)];
    await bob.run("log = open('log.txt', 'a', buffering=1); 0");
    await ada.run("write('log.txt', 'ada\\n', 'a'); write('sign.txt', 'later')");
    await expect.poll(() => bob.run("read('sign.txt')")).toBe("later");
    expect(await bob.run("log.write('bob\\nhalf'); log.flush(); read('log.txt')")).toBe("start\nbob\nhalf");
    await expect.poll(() => storedFiles(near.store)).toMatchObject({ "log.txt": "start\nada\nbob\n" });
    await bob.run("log.write(' a line\\n'); log.close()");
    await expect.poll(() => bob.run("read('log.txt')")).toBe("start\nada\nbob\nhalf a line\n");
  });

  test("a version that a run writes over just after its arrival is kept", async () => {
    const { near, far } = await twoServers(["--keep-files", "top.json"], { "top.json": "[]" });
    const [ada, bob] = [await visit(near), await visit(far)];
    const overtaking = bob.run(
      "import time; exec(\"while read('top.json') == '[]': time.sleep(.02)\"); write('top.json', '[2]')",
    );
    await ada.run("write('top.json', '[1]')");
    await overtaking;
    await expect.poll(() => storedFiles(near.store)).toEqual({ "top.json": "[2]" });
    expect(await storedCopies(near.store)).toContainEqual(["top.json", "overtaken", "[1]"]);
  });

  test("the files of one shelf lose a conflict together", async () => {
    const { near, far, route } = await twoServers(["--keep-files", "shelf.*"]);
    const [ada, bob] = [await visit(near), await visit(far)];
    const store = (key, value) =>
      `import dbm.dumb; shelf = dbm.dumb.open('shelf'); shelf['${key}'] = '${value}'; shelf.close()`;
    const whole =
      "import dbm.dumb; [(key.decode(), value.decode()) for key, value in dbm.dumb.open('shelf', 'r').items()]";
    await ada.run(store("a", "1"));
    await expect.poll(() => bob.run(whole)).toEqual([["a", "1"]]);
    route.cut(true);
    await Promise.all([ada.run(store("a", "2")), bob.run(store("b", "3"))]);
    await expect.poll(() => storedFiles(near.store)).toMatchObject({ "shelf.dat": "2" });
    route.cut(false);
    await bob.told(/shelf.dir was changed/);
    await expect.poll(() => bob.run(whole)).toEqual([["a", "2"]]);
  });

  test("lines are not added twice when the answer to their commit is lost", async () => {
    const { near, far } = await twoServers(["--keep-files", "log.txt"], { "log.txt": "start\n" });
    const [ada, bob] = [await visit(near), await visit(far)];
    const spy = vi.spyOn(Files.prototype, "change").mockImplementationOnce(async function (...given) {
      await this.change(...given);
      await ada.run("write('log.txt', 'ada\\n', 'a')");
      await expect.poll(() => storedFiles(near.store)).toEqual({ "log.txt": "start\nbob\nada\n" });
      throw new Outage();
    });
    onTestFinished(() => spy.mockRestore());
    await bob.run("write('log.txt', 'bob\\n', 'a')");
    await bob.told(/Your files are stored/);
    expect(await storedFiles(near.store)).toEqual({ "log.txt": "start\nbob\nada\n" });
  });

  test("two servers in one folder store each line once", async () => {
    const near = await hostObedient(["--keep-files", "log.txt"], { database: await newDatabase() });
    const twin = await hostObedient(["--keep-files", "log.txt"], {
      database: near.database,
      files: near.folder,
    });
    const players = [await visit(near), await visit(twin)];
    let all = "";
    for (const line of [0, 1, 2, 3]) {
      await players[line % 2].run(`write('log.txt', '${line}\\n', 'a')`);
      all += `${line}\n`;
      await expect.poll(() => storedFiles(near.store)).toEqual({ "log.txt": all });
    }
    await Promise.all([near.stop(), twin.stop()]);
    expect(await storedFiles(await openStore(near.database))).toEqual({ "log.txt": all });
  });

  test("in an outage a newcomer's program waits for its files, and an ended one's changes wait too", async () => {
    const { near, far, route } = await twoServers(OWN);
    const ada = await visit(near);
    await ada.run("write('diary', 'old')");
    await expect.poll(() => storedFiles(near.store, ada)).toEqual({ diary: "old" });
    const bob = await visit(far);
    route.cut(true);
    const copy = await bob.run("write('diary', 'late'); os.getcwd()");
    await bob.quit();
    const waiting = await arrive(far, { player: ada.tokens.player });
    expect((await waiting.heard("notice")).text).toContain("starts as soon as its files can be loaded");
    expect(waiting.raw).not.toContain("ready");
    route.cut(false);
    expect(await (await commanding(waiting)).run("read('diary')")).toBe("old");
    await expect.poll(() => storedFiles(near.store, bob)).toEqual({ diary: "late" });
    await expect.poll(() => existsSync(join(copy, "diary"))).toBe(false);
  });

  test("a server that stops in an outage logs an error that names the files that were never stored", async () => {
    const route = await unreliableRoute(await newDatabase());
    const server = await hostObedient(OWN, { database: route.url });
    const ada = await visit(server);
    route.cut(true);
    await ada.run("write('diary', 'lost')");
    const hurry = setInterval(() => server.clock.skip(1000), 20);
    await server.stop().finally(() => clearInterval(hurry));
    const error = server.logs.find(({ msg }) => msg.includes("the database never took"));
    expect(error).toMatchObject({
      level: "error",
      player: idOf(ada.tokens.player),
      program: "main",
      files: ["diary"],
    });
  });

  test("a file that the database rejects holds up no other", async () => {
    const database = await newDatabase();
    const server = await hostObedient(OWN, { database });
    await query(database, "alter table files add check (path <> 'bad')");
    const ada = await visit(server);
    await ada.run("write('a', '1'); write('bad', '2'); write('c', '3')");
    await ada.told(/bad was refused by the database/);
    await expect.poll(() => storedFiles(server.store, ada)).toEqual({ a: "1", c: "3" });
  });
});
