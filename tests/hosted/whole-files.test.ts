// Only whole versions are stored, and a run that is cut off leaves no kept file unfinished.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { statOf } from "../../server/hosted/process/proc.ts";
import { arrive } from "../support/player.ts";
import { hostObedient, storedCopies, storedFiles, storedRows, visit } from "./data-sites.ts";

const KEEP = ["--keep-files", "data"];
const WAYS = [[KEEP], [["--own-files"]], [["--own-files", ...KEEP]]];
const ASKS_WHILE_WRITING = `
import json
path = f"data/{input('File? ')}.json"
while True:
    names = json.load(open(path))
    with open(path, "w") as file:
        json.dump(names + [input(f"After {names}? ")], file)
`;

describe.each(WAYS)("with %j", (options) => {
  const ownerOf = (player) => (options.includes("--keep-files") ? undefined : player);
  const host = (files, database) => hostObedient([...options, "--keep", "0"], { files, database });

  test("a closed tab, Ctrl-C or a stop at a prompt inside `with open(…, 'w')` leaves the last whole version, also after a deploy", async () => {
    const cuts = ["closed", "interrupted", "stopped"];
    const starts = Object.fromEntries(cuts.map((cut) => [`data/${cut}.json`, "[]"]));
    const files = { "run.py": ASKS_WHILE_WRITING, ...starts };
    async function opening(arriving, name) {
      const player = await arriving;
      await player.see("File?");
      player.type(`${name}\r`);
      return player;
    }
    const server = await host(files);
    const players = await Promise.all(cuts.map((cut) => opening(arrive(server), cut)));
    for (const player of players) {
      await player.see("After []?");
      player.type("Ada\r");
      await player.see("After ['Ada']?");
    }
    const [closed, interrupted] = players;
    closed.socket.disconnect();
    interrupted.type("\x03");
    await interrupted.until(() => interrupted.raw.includes("KeyboardInterrupt"));
    await server.stop();

    const next = await host(files, server.database);
    for (const [index, player] of players.entries()) {
      const own = ownerOf(player) ? [cuts[index]] : cuts;
      expect(await storedFiles(next.store, ownerOf(player))).toEqual(
        Object.fromEntries(own.map((cut) => [`data/${cut}.json`, '["Ada"]'])),
      );
      await (await opening(player.newTab({}, next), cuts[index])).see("After ['Ada']?");
    }
  });

  test("what a cut-off run was rewriting goes back, what it wrote is kept as a copy, and the rest stays", async () => {
    const files = {
      "data/table.csv": "a\nb\n",
      "data/done.txt": "long",
      "data/cleared.txt": "x",
      "data/r.bin": "000",
    };
    const server = await host(files);
    const ada = await visit(server);
    const watcher = await visit(server, ada);
    const opened = [
      "table = open('data/table.csv', 'w'); table.write('c'); table.flush(); new = open('data/new.json', 'w')",
      "log = open('data/log.txt', 'w'); log.write('one\\ntwo'); log.flush()",
      "binary = open('data/r.bin', 'r+b', 0); binary.write(b'1')",
      "write('data/done.txt', 'new'); write('data/cleared.txt', '')",
    ];
    const pid = await ada.run(`${opened.join("; ")}; os.getpid()`);
    await expect.poll(() => statOf(pid).busy).toBe(false);
    ada.socket.disconnect();
    const stays = {
      "data/done.txt": "new",
      "data/cleared.txt": "",
      "data/log.txt": "one\ntwo",
      "data/r.bin": "100",
    };
    const everything = "{path: read(path) for path in tree() if '/' in path}";
    await expect.poll(() => watcher.run(everything)).toEqual({ ...stays, "data/table.csv": "a\nb\n" });
    await expect.poll(() => storedFiles(server.store, ownerOf(ada))).toEqual(stays);
    expect(await storedCopies(server.store, ownerOf(ada))).toContainEqual([
      "data/table.csv",
      "unfinished",
      "c",
    ]);
  });

  test("a database in WAL mode has its rows after a stop and a clean folder, and no unfinished transaction", async () => {
    const server = await host({ "data/.keep": "" });
    const ada = await visit(server);
    const setUp =
      "import sqlite3; db = sqlite3.connect('data/game.db'); db.execute('pragma journal_mode=wal'); db.execute('create table t (n)')";
    await ada.run(
      `${setUp}; db.executemany('insert into t values (?)', [[n] for n in range(5)]); db.commit()`,
    );
    await ada.run(
      "import signal; signal.signal(signal.SIGHUP, lambda *_: os._exit(1)); db.execute('insert into t values (9)').rowcount",
    );
    await expect.poll(() => storedRows(server.store, "data/game.db", ownerOf(ada))).toEqual([0, 1, 2, 3, 4]);
    await server.stop();
    const back = await visit(await host({ "data/.keep": "" }, server.database), ada);
    expect(
      await back.run(
        "import sqlite3; sqlite3.connect('data/game.db').execute('select count(*) from t').fetchone()",
      ),
    ).toEqual([5]);
  });
});

test("a crash in the middle of json.dump leaves the last whole version", async () => {
  const source = "import json\nwith open('data', 'w') as file: json.dump([1, 2, {3}], file)";
  const server = await hostObedient(KEEP, { files: { "run.py": source, data: "[1]" } });
  await (await arrive(server)).heard("exit");
  await expect.poll(() => storedCopies(server.store)).toEqual([["data", "unfinished", "[1, 2, "]]);
  expect([readFileSync(join(server.folder, "data"), "utf8"), await storedFiles(server.store)]).toEqual([
    "[1]",
    {},
  ]);
});

test("a shell's redirection is undone too", async () => {
  const command = ["--", "sh", "-c", "exec 3> data; echo half >&3; echo ready; read line"];
  const server = await hostObedient([...KEEP, ...command], { files: { data: "whole\n" } });
  await (await arrive(server)).see(/ ready$/);
  await server.stop();
  expect(readFileSync(join(server.folder, "data"), "utf8")).toBe("whole\n");
});

test("a file that is rewritten around a prompt is stored once it is closed, whatever happens next", async () => {
  const server = await hostObedient([...KEEP, "--keep", "0"], {
    files: { "data/a": "old and long", "data/sign": "" },
  });
  const ada = await visit(server);
  await ada.run("file = open('data/a', 'w'); file.write('ne'); file.flush(); write('data/sign', '!')");
  await expect.poll(() => storedFiles(server.store)).toEqual({ "data/sign": "!" });
  await ada.run("file.write('w'); file.close()");
  ada.socket.disconnect();
  await expect.poll(() => storedFiles(server.store)).toMatchObject({ "data/a": "new" });
});
