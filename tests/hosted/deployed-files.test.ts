// Kept files between a deploy, an owner's edit and `termcade files`.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Files, NO_VERSION } from "../../server/hosted/files/queries.ts";
import { StoredFiles } from "../../server/hosted/files/stored.ts";
import { fileOf } from "../../server/hosted/files/versions.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { operate, runCommand } from "../support/operator.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { openStore } from "../support/stores.ts";
import { tempDatabase, tempFolder } from "../support/system.ts";
import {
  commanding,
  hostObedient,
  OBEDIENT,
  rowsIn,
  storedCopies,
  storedFiles,
  storedRows,
  visit,
} from "./data-sites.ts";
import { siteOf } from "./sites.ts";

const newDatabase = useEngine(ENGINES.at(-1));
const KEEP = ["--keep-files", "*.json"];
const EVERYTHING = ["--keep-files", "*"];
const again = ({ folder, database }, options = KEEP) => hostObedient(options, { files: folder, database });

/** A server on which a visitor has changed these files from [] to [1], and left. */
async function played(options = KEEP, names = ["top.json"]) {
  const filledWith = (text) => Object.fromEntries(names.map((name) => [name, text]));
  const server = await hostObedient(options, { files: filledWith("[]") });
  const ada = await visit(server);
  const notes = await ada.run(
    `[write(name, '[1]') for name in ${JSON.stringify(names)}]; os.environ['TERMCADE_FILE_NOTES']`,
  );
  await ada.quit();
  // The run's notes are the last thing that is removed after it.
  await expect.poll(() => existsSync(notes)).toBe(false);
  await expect.poll(() => storedFiles(server.store)).toEqual(filledWith("[1]"));
  return server;
}

test.each([[EVERYTHING], [["--own-files", ...EVERYTHING]]])(
  "with %j, code comes from the deploy, and code that a program made is kept",
  async (options) => {
    const project = (version) => ({ "lib/a.py": version, "b.py": version, "requirements.txt": version });
    const server = await hostObedient(options, { files: project("1") });
    await (await visit(server)).run(
      "os.remove('run.py'); os.remove('lib/a.py'); write('b.py', '!'); write('requirements.txt', '!'); write('made.py', 'made')",
    );
    await server.stop();
    const next = await hostObedient(options, { files: project("2"), database: server.database });
    const found = await (await visit(next)).run(
      "[read(path) for path in ('lib/a.py', 'b.py', 'requirements.txt', 'made.py')]",
    );
    expect(found).toEqual(["2", "2", "2", "made"]);
    expect(await storedFiles(next.store)).toEqual({ "made.py": "made" });
  },
);

test.runIf(ENGINES.includes("PostgreSQL"))(
  "where the disk is wiped and the database lasts, files are kept with no option",
  async () => {
    const database = await newDatabase();
    const deploy = (env) =>
      hostObedient([], {
        files: { "words.txt": "old" },
        env: { DATABASE_URL: "", TERMCADE_DATABASE_URL: database, ...env },
      });
    const first = await deploy({ RENDER: "true" });
    await (await visit(first)).run("os.mkdir('saves'); write('saves/ada', '7')");
    await first.stop();
    expect(await (await visit(await deploy({ RENDER: "true" }))).run("read('saves/ada')")).toBe("7");
    // A disk that lasts needs no help, DATABASE_URL may be the program's own, and SQLite is wiped with the disk.
    for (const env of [{}, { RENDER: "true", DATABASE_URL: database, TERMCADE_DATABASE_URL: "" }])
      expect((await deploy(env)).store).toBeUndefined();
    const wiped = await hostObedient(["--board", "most"], { env: { RENDER: "true" } });
    expect(await (await visit(wiped)).run("'TERMCADE_FILE_NOTES' in os.environ")).toBe(false);
  },
);

test("what an older release stored opens: a deletion of code is passed over, and a journal is folded in", async () => {
  const old = await hostObedient([], { files: {} });
  await (await visit(old)).run(
    "import sqlite3; db = sqlite3.connect('game.db'); db.executescript('pragma journal_mode=wal;create table t (n);insert into t values (7)').rowcount",
  );
  const rows = new Map(
    ["game.db", "game.db-wal", "game.db-shm"].map((name) => [
      name,
      fileOf(readFileSync(join(old.folder, name))),
    ]),
  );
  for (const name of ["run.py", "lib.py"])
    rows.set(name, { ...fileOf(Buffer.alloc(0)), kind: "absent", digest: "" });
  const database = tempDatabase();
  const store = await openStore(database);
  await new Files(store.connection).change({ player: "", program: "main" }, NO_VERSION, rows, 0);
  expect(rowsIn(rows.get("game.db").content)).toEqual([]);
  expect(await storedRows(store, "game.db")).toEqual([7]);

  const ada = await visit(await hostObedient(EVERYTHING, { database, files: { "lib.py": "" } }));
  expect(await ada.run("tree()")).toEqual(["game.db", "lib.py", "run.py"]);
  await ada.run(
    "import sqlite3; db = sqlite3.connect('game.db'); db.execute('insert into t values (8)'); db.commit()",
  );
  await expect.poll(() => storedRows(store, "game.db")).toEqual([7, 8]);
  expect(Object.keys(await storedFiles(store)).sort()).toEqual(["game.db", "lib.py", "run.py"]);
});

test.each(["is stopped", "has no visitor"])(
  "an edit that the owner makes while the server %s is kept",
  async (when) => {
    let server = await played();
    if (when === "is stopped") await server.stop();
    writeFileSync(join(server.folder, "top.json"), "[2]");
    if (when === "is stopped") server = await again(server);
    expect(await (await visit(server)).run("read('top.json')")).toBe("[2]");
    await expect.poll(() => storedFiles(server.store)).toEqual({ "top.json": "[2]" });
    expect(await storedCopies(server.store)).toContainEqual(["top.json", "replaced", "[1]"]);
  },
);

test("the stored version comes back for a file that is checked out again, cleaned away, or left emptied by a killed server", async () => {
  const server = await played(KEEP, ["checked-out.json", "cleaned.json", "emptied.json"]);
  await server.stop();
  writeFileSync(join(server.folder, "checked-out.json"), "[]");
  rmSync(join(server.folder, "cleaned.json"));
  writeFileSync(join(server.folder, "emptied.json"), "");
  const back = await visit(await again(server));
  expect(await back.run("{path: read(path) for path in tree() if path != 'run.py'}")).toEqual({
    "checked-out.json": "[1]",
    "cleaned.json": "[1]",
    "emptied.json": "[1]",
  });
});

test("a deploy with a new starting version does not replace what is stored, and that version is kept", async () => {
  const { database, stop } = await played();
  await stop();
  const next = await hostObedient(KEEP, { files: { "top.json": "[0]" }, database });
  expect(await (await visit(next)).run("read('top.json')")).toBe("[1]");
  expect(await storedCopies(next.store)).toContainEqual(["top.json", "project", "[0]"]);
});

test("a file that was too large to store is not written over at the next start", async () => {
  const server = await played();
  await (await visit(server)).run("write('top.json', 'x' * 2**21)");
  await server.stop();
  expect(await (await visit(await again(server))).run("len(read('top.json'))")).toBe(2 ** 21);
});

test("when a deploy replaces the folder under a run, that run's writes still count, and nothing is deleted", async () => {
  const server = await played();
  const ada = await visit(server);
  const old = join(tempFolder(), "old");
  renameSync(server.folder, old);
  renameSync(tempFolder({ "run.py": OBEDIENT, "top.json": "[]" }), server.folder);
  const bob = await visit(server);
  expect(await bob.run("read('top.json')")).toBe("[1]");
  await ada.run("write('top.json', '[1, 2]')");
  await expect.poll(() => bob.run("read('top.json')")).toBe("[1, 2]");
  rmSync(old, { recursive: true });
  await ada.quit();
  await server.stop();
  expect(await storedFiles(await openStore(server.database))).toEqual({ "top.json": "[1, 2]" });
});

test.each([[KEEP], [["--own-files", ...KEEP]]])(
  "the owner resets, replaces and restores a file under a running server, with %j",
  async (options) => {
    const server = await played(options);
    const files = (...words) => operate(server.database, "files", ...words);
    const bob = await visit(server);
    const becomes = (text) => server.clock.hurry(expect.poll(() => bob.run("read('top.json')")).toBe(text));
    expect((await files("reset", "top.json")).stdout).toBe(
      "top.json is now as in the project. What was stored is kept as a copy.\n",
    );
    await becomes("[]");
    const [copy] = /top.json.reset-\w+/.exec((await files("list")).stdout);
    await files("reset", "top.json", "--from", join(tempFolder({ mended: "[5]" }), "mended"));
    await becomes("[5]");
    await files("reset", "top.json", "--to", copy);
    await becomes("[1]");
  },
);

test("the owner lists and gets files, deletes a copy, and is refused what is not there", async () => {
  const database = tempDatabase();
  const store = await openStore(database);
  const stored = new StoredFiles(store.connection, "main");
  await stored.replace("top.json", Buffer.from("[0]"));
  await stored.reset("top.json");
  await stored.replace("top.json", Buffer.from("[1]"));
  const files = (...words) => operate(database, "files", ...words);
  const { stdout } = await files("list");
  expect(stdout).toMatch(/^Shared files:\n +3 {2}top.json\n/);
  expect(await files("get", "./top.json")).toEqual({ status: 0, stdout: "[1]", stderr: "" });
  const [, copy] = /(top.json.reset-\w+) .* UTC; it was stored until the owner reset it/.exec(stdout);
  expect((await files("reset", copy)).stdout).toBe(`Deleted the copy ${copy}.\n`);
  for (const words of [
    ["get", copy],
    ["reset", "nothing"],
    ["reset", "top.json", "--to", copy],
    ["reset", "../x", "--from", "package.json"],
    ["list", "--player", "abcd"],
  ])
    expect(await files(...words)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^termcade: .*\n$/),
    });
  expect(await storedFiles(store)).toEqual({ "top.json": "[1]" });
});

test("a reset while the server is stopped brings the project's version back to a disk that lasts", async () => {
  const server = await played();
  await (await visit(server)).run("write('new.json', '[3]')");
  await server.stop();
  for (const name of ["top.json", "new.json"]) await operate(server.database, "files", "reset", name);
  expect(await (await visit(await again(server))).run("tree(), read('top.json')")).toEqual([
    ["run.py", "top.json"],
    "[]",
  ]);
});

test("on a site the commands take --program, and --player for a player's own files", async () => {
  const site = await siteOf(
    { quiz: { source: OBEDIENT, "own-files": true } },
    { DATABASE_URL: await fileDatabase() },
  );
  writeFileSync(join(site.folder, "termcade.toml"), '[[program]]\nid = "quiz"\nfolder = "quiz"\n');
  const files = (...words) =>
    runCommand(["files", ...words], { env: { DATABASE_URL: site.database }, cwd: site.folder });
  const ada = await commanding(await site.visit("quiz"));
  await ada.run("os.mkdir('saves'); write('saves/a\\x1b[2J', 'one')");
  await expect.poll(async () => Object.keys(await storedFiles(site.store, ada, "quiz"))).toHaveLength(2);
  const tag = idOf(ada.tokens.player).slice(0, 4);
  expect((await files("list")).stderr).toBe(
    "termcade: Say which program, with --program and one of: quiz.\n",
  );
  expect((await files("list", "--program", "quiz")).stdout).toContain(`\n  ${tag}`);
  const own = ["--program", "quiz", "--player", tag];
  expect((await files("list", ...own)).stdout).toBe(
    "The player's files:\n   folder  saves\n        3  saves/a\\x1b[2J\n",
  );
  await files(...own, "reset", "saves/");
  await site.clock.hurry(expect.poll(() => ada.run("tree()")).toEqual(["run.py"]));
});
