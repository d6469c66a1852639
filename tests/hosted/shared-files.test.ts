// With own-files, a shared file is still one file for all the players on a server.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { times } from "../support/seeds.ts";
import { tempFolder } from "../support/system.ts";
import { hostObedient, storedCopies, storedFiles, storedRows, visit } from "./data-sites.ts";

async function players(count, patterns, files = {}, options = []) {
  const keep = patterns.flatMap((pattern) => ["--keep-files", pattern]);
  const server = await hostObedient(["--own-files", ...keep, ...options], { files });
  return [server, ...(await Promise.all(times(count, () => visit(server))))];
}

test("a write is seen at once, also by a player who has the file open, and a diary is not", async () => {
  const [, ada, bob] = await players(2, ["shared"], { "shared/wall": "hello\n" });
  await bob.run("wall = open('shared/wall', 'a', buffering=1); 0");
  await ada.run("write('shared/wall', 'ada\\n', 'a'); write('shared/new', 'new'); write('diary', 'mine')");
  expect(await bob.run("wall.write('bob\\n'); read('shared/new')")).toBe("new");
  expect(await ada.run("read('shared/wall')")).toBe("hello\nada\nbob\n");
  expect(await bob.run("tree()")).toEqual(["run.py", "shared", "shared/new", "shared/wall"]);
});

const COUNTER = `
import fcntl, json, os
def count(times):
    for _ in range(times):
        with open("count.lock", "a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                with open("count.json") as file: total = json.load(file)
            except FileNotFoundError: total = 0
            with open("count.new", "w") as file: json.dump(total + 1, file)
            os.replace("count.new", "count.json")
`;

test.each([
  [["count.json", "count.lock"], []],
  [["count.*"], []],
  [["count.json", "count.lock"], ["--warm"]],
])(
  "a file that is replaced by a rename, under a lock, loses no update with %j %j",
  async (patterns, options) => {
    const [server, ...all] = await players(4, patterns, { "counter.py": COUNTER }, options);
    expect(await Promise.all(all.map((each) => each.run("import counter; counter.count(50)")))).toEqual(
      times(4, () => null),
    );
    await expect.poll(() => storedFiles(server.store)).toEqual({ "count.json": "200", "count.lock": "" });
  },
);

test.each(["delete", "wal"])(
  "connections that stay open share one SQLite database in the mode %s",
  async (mode) => {
    const [server, ...all] = await players(3, ["*.db"]);
    const connect = `import sqlite3; db = sqlite3.connect('game.db', isolation_level=None); db.execute('pragma journal_mode=${mode}'); db.execute('create table if not exists t (n)').rowcount`;
    for (const each of all) expect(await each.run(connect)).toBe(-1);
    await Promise.all(
      all.map((each) => each.run("[db.execute('insert into t values (1)').rowcount for _ in range(20)]")),
    );
    await expect.poll(() => storedRows(server.store, "game.db")).toHaveLength(60);
    expect(Object.keys(await storedFiles(server.store))).toEqual(["game.db"]);
    expect(await storedFiles(server.store, all[0])).toEqual({});
  },
);

test.each(["dbm", "dbm.dumb"])(
  "a shelf of %s has every player's keys, on this server and the next",
  async (module) => {
    const [server, ...all] = await players(3, ["shelf*"]);
    const open = `import shelve, ${module}; shelf = shelve.Shelf(${module}.open('shelf', 'c'))`;
    await all[0].run(`${open}; shelf.close()`);
    for (const each of all) await expect.poll(() => each.run("len(tree())")).toBeGreaterThan(1);
    for (let key = 0; key < 12; key++)
      expect(await all[key % 3].run(`${open}; shelf['${key}'] = ${key}; shelf.close()`)).toBeNull();
    await server.stop();
    const next = await hostObedient(["--own-files", "--keep-files", "shelf*"], { database: server.database });
    expect(await (await visit(next)).run(`${open}; sorted(shelf.values())`)).toEqual(times(12, (key) => key));
  },
);

/** Python calls this hook after Termcade's own, and before it opens the file. */
const SLOW_TO_OPEN = `
import os, sys
def pause(event, arguments):
    if event == "open" and arguments[:2] == ("index.txt", "w"):
        with open("paused", "w"): pass
        sys.stdin.readline()
sys.addaudithook(pause)
`;

test("a file that is renamed and made anew is shared from its first byte, however slow its run is", async () => {
  const [server, ada, bob] = await players(2, ["*.txt"], { "index.txt": "old", "slow.py": SLOW_TO_OPEN });
  const writing = ada.run(
    "import slow; os.rename('index.txt', 'old.txt'); write('index.txt', 'new'); os.path.islink('index.txt')",
  );
  await expect.poll(() => storedFiles(server.store, ada)).toEqual({ paused: "" });
  ada.type("\r");
  expect(await writing).toBe(true);
  expect(await bob.run("read('index.txt'), read('old.txt')")).toEqual(["new", "old"]);
});

test("a file that one player renames, and another renames back, stays", async () => {
  const [, ada, bob] = await players(2, ["*.txt"], { "a.txt": "a" });
  await ada.run("os.rename('a.txt', 'b.txt')");
  await expect.poll(() => bob.run("tree()")).toEqual(["b.txt", "run.py"]);
  await bob.run("os.rename('b.txt', 'a.txt')");
  // Opening the file would make its link again, so that comes last.
  await expect.poll(() => ada.run("tree()")).toEqual(["a.txt", "run.py"]);
  expect(await ada.run("read('a.txt')")).toBe("a");
});

test("it also stays if the server sees the first rename while that is half done", async () => {
  const [, ada, bob] = await players(2, ["*.txt"], { "a.txt": "a" });
  // These are the steps of os.rename: it takes the lock, moves the shared file, and then removes its own link.
  await ada.run("import fcntl, posix; shared = os.environ['TERMCADE_SHARED_FOLDER']; 0");
  await ada.run("lock = os.open(shared, os.O_RDONLY); fcntl.flock(lock, fcntl.LOCK_SH)");
  await ada.run("posix.rename(shared + '/a.txt', shared + '/b.txt')");
  await expect.poll(() => bob.run("os.path.islink('b.txt')")).toBe(true);
  await ada.run("posix.unlink('a.txt')");
  await bob.run("os.rename('b.txt', 'a.txt')");
  await ada.run("os.close(lock)");
  await expect.poll(() => ada.run("tree()")).toEqual(["a.txt", "run.py"]);
  expect(await ada.run("read('a.txt')")).toBe("a");
});

/** Each step waits until the shared file `step.txt` holds its number, and then puts the next number there. */
const IN_STEPS = `
import os, time
def turn(number, act, *arguments):
    while open("step.txt").read() != str(number): time.sleep(0.005)
    act(*arguments)
    with open("step.txt", "w") as file: file.write(str(number + 1))
`;

/** Lets the programs take their steps while the server, which runs in this process, can see nothing. */
function unseenUntilStep(last, folder) {
  const file = join(folder, "step.txt");
  writeFileSync(file, "1");
  for (let tries = 0; tries < 6000 && readFileSync(file, "utf8") !== String(last + 1); tries++)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}

test.each([
  [
    "renamed it",
    "turn(1, os.rename, 'a.txt', 'b.txt'); turn(2, int)",
    "turn(3, os.rename, 'b.txt', 'a.txt')",
  ],
  [
    "was about to make it anew",
    "turn(2, sys.audit, 'open', 'a.txt', 'x', os.O_CREAT | os.O_EXCL)",
    "turn(1, os.rename, 'a.txt', 'b.txt'); turn(3, os.rename, 'b.txt', 'a.txt')",
  ],
])("it stays if it is back before the server sees that the first player %s", async (_, hers, his) => {
  const [server, ada, bob] = await players(2, ["*.txt"], {
    "a.txt": "a",
    "step.txt": "",
    "steps.py": IN_STEPS,
  });
  const folder = await ada.run("os.getcwd()");
  const begin = "from steps import turn; print('be' + 'gun')";
  const done = [ada.run(`${begin}; ${hers}`), bob.run(`${begin}; ${his}`)];
  for (const each of [ada, bob]) await each.until(() => each.raw.includes("begun"), "the first step");
  unseenUntilStep(3, folder);
  expect(await Promise.all(done)).toEqual([null, null]);
  await expect.poll(() => ada.run("os.path.islink('a.txt')")).toBe(true);
  expect(await bob.run("read('a.txt')")).toBe("a");
  // What the run then deletes without Python's help is still deleted.
  await ada.run("os.system('rm a.txt')");
  await expect.poll(async () => (await storedFiles(server.store))["a.txt"]).toBe("(absent)");
});

test("a shelf that is never closed saves itself as Python exits, and a database in memory makes no file", async () => {
  const [server, ada, bob] = await players(2, ["*"]);
  await ada.run("import sqlite3; sqlite3.connect(':memory:').close()");
  const open = "import shelve, dbm.dumb; shelf = shelve.Shelf(dbm.dumb.open('shelf'))";
  await ada.run(`${open}; shelf['key'] = 'short'; shelf['key'] = 'much longer'; 0`);
  await ada.quit();
  expect(await bob.run(`${open}; shelf['key']`)).toBe("much longer");
  await expect
    .poll(async () => Object.keys(await storedFiles(server.store)).sort())
    .toEqual(["shelf.bak", "shelf.dat", "shelf.dir"]);
});

describe.each([
  [
    "Python",
    {
      move: (from, to) => `os.rename('${from}', '${to}')`,
      remove: (path) => `os.remove('${path}')`,
      write: (path, text) => `write('${path}', '${text}')`,
    },
  ],
  [
    "a shell",
    {
      move: (from, to) => `os.system('mv ${from} ${to}')`,
      remove: (path) => `os.system('rm ${path}')`,
      write: (path, text) => `os.system('printf ${text} > ${path}')`,
    },
  ],
])("what %s does to a shared file's name", (_, { move, remove, write }) => {
  test("is done for everyone", async () => {
    const files = { "a.txt": "a", "b.txt": "b", "c.txt": "c", "d.txt": "d", "saves/s.txt": "s" };
    const [server, ada, bob] = await players(2, ["*.txt", "saves"], files);
    const acts = [
      [write("tmp", "A"), move("tmp", "a.txt")],
      [move("b.txt", "b.bak"), write("b.txt", "B")],
      [move("c.txt", "e.txt"), remove("d.txt"), write("f.txt", "F"), move("saves", "old")],
    ];
    await ada.run(acts.flat().join("; "));
    const shared = { "a.txt": "A", "b.txt": "B", "e.txt": "c", "f.txt": "F" };
    const everything = "{path: read(path) for path in tree() if path != 'run.py'}";
    await expect.poll(() => bob.run(everything)).toEqual(shared);
    const gone = { "c.txt": "(absent)", "d.txt": "(absent)", saves: "(absent)", "saves/s.txt": "(absent)" };
    await expect.poll(() => storedFiles(server.store)).toEqual({ ...shared, ...gone });
    await expect
      .poll(() => storedFiles(server.store, ada))
      .toEqual({ "b.bak": "b", old: "(folder)", "old/s.txt": "s" });
  });
});

test("when two runs that are not Python make one file at once, their lines are joined, and of two values one is kept as a copy", async () => {
  const [server, ada] = await players(1, ["*.txt"]);
  const bob = await visit(server);
  const folders = await Promise.all([ada, bob].map((each) => each.run("os.getcwd()")));
  for (const [index, folder] of folders.entries()) {
    writeFileSync(join(folder, "log.txt"), `line ${index}\n`);
    writeFileSync(join(folder, "best.txt"), `${index}`);
  }
  await expect
    .poll(async () => (await storedFiles(server.store))["log.txt"]?.split("\n").sort())
    .toEqual(["", "line 0", "line 1"]);
  const winner = await ada.run("read('best.txt')");
  await expect.poll(() => storedCopies(server.store)).toEqual([["best.txt", "conflict", String(1 - winner)]]);
});

test("a file that is not there yet is not seen, and can be made exclusively", async () => {
  const [, ada, bob] = await players(2, ["scores.txt"]);
  expect(await ada.run("tree(), os.path.lexists('scores.txt'), write('scores.txt', '1', 'x')")).toEqual([
    ["run.py"],
    false,
    null,
  ]);
  await expect.poll(() => bob.run("read('scores.txt')")).toBe("1");
  expect(await bob.run("write('scores.txt', '2', 'x')")).toMatch(/^FileExistsError/);
  expect(await bob.run("os.remove('scores.txt'); tree()")).toEqual(["run.py"]);
  expect(await ada.run("os.path.exists('scores.txt')")).toBe(false);
  await expect.poll(() => ada.run("tree()")).toEqual(["run.py"]);
});

test("no link is made through one that a program has put in the way", async () => {
  const outside = tempFolder();
  const [, ada, bob, eve] = await players(3, ["saves/*.json"]);
  await bob.run(`os.symlink('${outside}', 'saves')`);
  await ada.run("os.mkdir('saves'); write('saves/a.json', '1')");
  await expect.poll(() => eve.run("tree()")).toContain("saves/a.json");
  expect(readdirSync(outside)).toEqual([]);
});
