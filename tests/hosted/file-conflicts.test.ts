// Files under two tabs, two servers, an outage and damaged rows.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { idOf } from "../../server/runtime/tokens.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { query } from "../support/postgres.ts";
import { unreliableRoute } from "../support/route.ts";
import { tempFolder } from "../support/system.ts";
import { commanding, hostObedient, storedFiles, visit } from "./data-sites.ts";

const OWN = ["--own-files"];

test("two tabs of one player on one server work in one folder, which outlasts the first", async () => {
  const server = await hostObedient(OWN);
  const first = await visit(server);
  const second = await visit(server, first);
  await first.run("write('diary', 'one ', 'a')");
  await first.quit();
  await second.run("write('diary', 'two', 'a')");
  await expect.poll(() => storedFiles(server.store, first)).toEqual({ diary: "one two" });
});

test("kept files reach a running player's own copy, also one who has the file open", async () => {
  const server = await hostObedient([...OWN, "--keep-files", "shared"], {
    files: { "shared/wall": "hello\n" },
  });
  const [ada, bob] = [await visit(server), await visit(server)];
  await bob.run("wall = open('shared/wall', 'a', buffering=1); 0");
  await ada.run("write('shared/wall', 'ada\\n', 'a'); write('diary', 'mine')");
  await expect.poll(() => bob.run("read('shared/wall')")).toBe("hello\nada\n");
  await bob.run("wall.write('bob\\n')");
  await expect.poll(() => ada.run("read('shared/wall')")).toBe("hello\nada\nbob\n");
  expect(await bob.run("tree()")).toEqual(["run.py", "shared", "shared/wall"]);
});

test("a kept file is not written through a link that a program has put in its way", async () => {
  const outside = tempFolder();
  const server = await hostObedient([...OWN, "--keep-files", "saves/*.json"]);
  const [ada, bob] = [await visit(server), await visit(server)];
  await bob.run(`os.symlink('${outside}', 'saves')`);
  await ada.run("os.mkdir('saves'); write('saves/a.json', '1')");
  await bob.told(/saves\/a.json was stored, but cannot be put back/);
  expect(readdirSync(outside)).toEqual([]);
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
      save: "there",
      [beside]: "here",
      here: "",
      there: "",
      edited: "there",
      deleted: "here",
    };
    await expect.poll(() => storedFiles(near.store, here)).toEqual(all);
    for (const tab of [here, there])
      await expect
        .poll(() => tab.run("{path: read(path) for path in tree() if path != 'run.py'}"))
        .toEqual(all);
  });

  test("of two servers that rewrite one kept file, the later stands on both, and says so", async () => {
    const { near, far, route } = await twoServers(["--keep-files", "top.json"], { "top.json": "[]" });
    const [ada, bob] = [await visit(near), await visit(far)];
    route.cut(true);
    await ada.run("write('top.json', '[1]')");
    await bob.run("write('top.json', '[2]')");
    await expect.poll(() => storedFiles(near.store)).toEqual({ "top.json": "[1]" });
    route.cut(false);
    await bob.told(/Someone else changed top.json at the same moment/);
    await expect.poll(() => ada.run("read('top.json')")).toBe("[2]");
    expect(JSON.stringify(far.logs)).toContain("changed a shared file at once");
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

  test("a server that stops in an outage logs whose changes were never stored", async () => {
    const { far, route } = await twoServers(OWN);
    const ada = await visit(far);
    route.cut(true);
    await ada.run("write('diary', 'lost')");
    const hurry = setInterval(() => far.clock.skip(1000), 20);
    await far.stop().finally(() => clearInterval(hurry));
    const { owners } = far.logs.find(({ msg }) => msg.includes("the database never took"));
    expect(owners).toEqual([{ player: idOf(ada.tokens.player), program: "main" }]);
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
