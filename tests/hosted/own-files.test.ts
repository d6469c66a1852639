import { spawnSync } from "node:child_process";
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { programs, tempFolder } from "../support/system.ts";
import { hostObedient, OBEDIENT, storedFiles, visit, withFileLimits } from "./data-sites.ts";

const OWN = ["--own-files"];
const PROJECT = {
  "a.txt": "a",
  "b.txt": "b",
  "c.txt": "c",
  "levels/one.txt": "1",
  "levels/deep/two.txt": "2",
};
const LARGE = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`art/${index}.txt`, "*"]));
const EVERYTHING = "[(path, os.stat(path).st_mode, os.path.isfile(path) and read(path)) for path in tree()]";

test("every kind of change is found again on another server, and reaches nobody else", async () => {
  const server = await hostObedient(OWN, { files: PROJECT });
  const [ada, bob] = [await visit(server), await visit(server)];
  const pristine = await bob.run(EVERYTHING);
  const changes = [
    "write('a.txt', '!', 'r+')",
    "os.rename('b.txt', 'ünï.txt')",
    "os.remove('c.txt'); os.mkdir('c.txt'); write('c.txt/in.txt', 'in')",
    "shutil.rmtree('levels'); write('levels', 'now a file')",
    "os.makedirs('empty/too')",
    "os.system('echo true > go.sh && chmod u+x go.sh')",
    "write(os.path.expanduser('~/.save'), 'home')",
    "write(Path(__file__).resolve().parent / 'beside.txt', 'b')",
  ];
  const changed = await ada.run(`${changes.join("; ")}; ${EVERYTHING}`);
  expect(changed.map(([path]) => path).join(" ")).toBe(
    ".save a.txt beside.txt c.txt c.txt/in.txt empty empty/too go.sh levels run.py ünï.txt",
  );
  expect(await bob.run(EVERYTHING)).toEqual(pristine);
  await server.stop();
  const next = await hostObedient(OWN, { files: server.folder, database: server.database });
  expect(await (await visit(next, ada)).run(EVERYTHING)).toEqual(changed);
  expect(await (await visit(next, bob)).run(EVERYTHING)).toEqual(pristine);
});

test("a large project's copy is used again, with no trace of the player before", async () => {
  const server = await hostObedient(OWN, { files: { ...PROJECT, ...LARGE } });
  const ada = await visit(server);
  const pristine = await ada.run(EVERYTHING);
  const [copy, untouched] = await ada.run("os.getcwd(), str(os.stat('art/0.txt').st_ctime_ns)");
  const traces = [
    "dates = os.stat('a.txt'); write('a.txt', '!'); os.utime('a.txt', ns=(dates.st_atime_ns, dates.st_mtime_ns))",
    "os.link('b.txt', 'hard'); os.mkfifo('pipe'); os.chmod('c.txt', 0o400); os.chmod('art', 0o700)",
    "os.rename('levels', 'moved'); os.symlink('moved', 'levels')",
    "os.mkdir('__pycache__'); write('__pycache__/secret', 'x'); write('diary.txt', 'x')",
  ];
  expect(await ada.run(traces.join("; "))).toBeNull();
  await ada.quit();
  await expect
    .poll(() => existsSync(join(copy, "diary.txt")) || !existsSync(join(copy, "levels/one.txt")))
    .toBe(false);
  const others = [];
  while (others.length < 6 && !others.some(({ folder }) => folder === copy)) {
    const player = await visit(server);
    expect(await player.run(EVERYTHING)).toEqual(pristine);
    others.push({ player, folder: await player.run("os.getcwd()") });
  }
  expect(await others.at(-1).player.run("str(os.stat('art/0.txt').st_ctime_ns)")).toBe(untouched);
  expect(await storedFiles(server.store, others.at(-1).player)).toEqual({});
});

test("an edit to the project reaches the next player, also through a copy that was made ahead", async () => {
  const server = await hostObedient(OWN, { files: { ...PROJECT, ...LARGE } });
  await visit(server);
  writeFileSync(join(server.folder, "a.txt"), "edited");
  mkdirSync(join(server.folder, "new"));
  writeFileSync(join(server.folder, "new/n.txt"), "n");
  expect(await (await visit(server)).run("read('a.txt'), read('new/n.txt')")).toEqual(["edited", "n"]);
});

test("a deploy updates the files that a player has not changed, or has changed back", async () => {
  const server = await hostObedient(OWN, { files: PROJECT });
  const ada = await visit(server);
  await ada.run("write('a.txt', 'mine'); write('b.txt', 'mine'); write('c.txt', 'c'); write('x', 'mine')");
  await expect
    .poll(() => storedFiles(server.store, ada))
    .toEqual({ "a.txt": "mine", "b.txt": "mine", x: "mine" });
  await ada.run("write('b.txt', 'b'); shutil.rmtree('levels')");
  await server.stop();
  const files = { ...PROJECT, "a.txt": "A", "b.txt": "B", "c.txt": "C", "levels/new.txt": "N", "x/y": "Y" };
  const next = await hostObedient(OWN, { files, database: server.database });
  const back = await visit(next, ada);
  expect(await back.run("[read(f'{name}.txt') for name in 'abc'], os.listdir('levels')")).toEqual([
    ["mine", "B", "C"],
    ["new.txt"],
  ]);
  await back.told(/x was stored, but cannot be put back/);
  await back.quit();
  expect(await storedFiles(next.store, ada)).toMatchObject({ x: "mine" });
});

test("links, pipes, credentials and what lies outside are never stored", async () => {
  const outside = tempFolder({ "secret.txt": "secret", "other.txt": "secret" });
  const server = await hostObedient([...OWN, "--allow", outside], { env: { CREDS: "key" } });
  const ada = await visit(server);
  const made = [
    `os.symlink('${outside}', 'folder'); os.symlink('${outside}/secret.txt', 'soft')`,
    `os.link('${outside}/other.txt', 'hard'); os.mkfifo('pipe'); write('folder/new.txt', 'x')`,
    "write('creds.json', '!', 'a'); write('plain.txt', 'x'); read('creds.json')",
  ];
  expect(await ada.run(made.join("; "))).toBe("key!");
  await ada.told(/soft is not being kept: it is not a plain file/);
  await expect.poll(() => storedFiles(server.store, ada)).toEqual({ "plain.txt": "x" });
});

test("a copy leaves out tools and the database, and the project's links do not lead back to it", async () => {
  const outside = tempFolder({ "words.txt": "words" });
  const tools = {
    ".git/HEAD": "",
    "node_modules/x/index.js": "",
    "env/pyvenv.cfg": "",
    "lib/__pycache__/x": "",
  };
  const folder = tempFolder({ "run.py": OBEDIENT, "a.txt": "a", ...tools });
  symlinkSync(join(folder, "a.txt"), join(folder, "near"));
  symlinkSync(join(outside, "words.txt"), join(folder, "far"));
  linkSync(join(folder, "a.txt"), join(folder, "twin"));
  const server = await hostObedient([...OWN, "--", "python3", join(folder, "run.py")], {
    files: folder,
    database: `file:${join(folder, "site.db")}`,
  });
  const ada = await visit(server);
  expect(await ada.run("tree()")).toEqual(["a.txt", "far", "lib", "near", "run.py", "site.db.moved", "twin"]);
  await ada.run("write('near', '!'); write('far', '!', 'a'); write(Path(__file__).parent / 'new', '!')");
  await expect.poll(() => storedFiles(server.store, ada)).toEqual({ "a.txt": "!", far: "words!", new: "!" });
  expect(readFileSync(join(folder, "a.txt"), "utf8") + readFileSync(join(outside, "words.txt"), "utf8")).toBe(
    "awords",
  );
  expect(readdirSync(folder)).not.toContain("new");
});

test("a Node program finds the project's packages", async () => {
  const files = {
    "main.cjs": "console.log(require('x'))",
    "node_modules/x/index.js": "module.exports = 'ready'",
  };
  const server = await hostObedient([...OWN, "--", process.execPath, "main.cjs"], { files });
  expect(await (await visit(server)).heard("exit")).toMatchObject({ code: 0 });
});

test.each([
  ["a file's size", {}, "write('new', 'x' * (2**20 + 1))", /new is not being kept: it is larger than 1 MB/],
  ["the total size", { folderBytes: 100 }, "write('new', 'x' * 200)", /the files are past/],
  ["the count", { entries: 2 }, "write('new', 'xxx'); write('newer', 'xxx')", /more than 2 files/],
  ["the program's total", { programBytes: 2500 }, "write('new', 'x' * 900)", /storage is full/],
])(
  "past the limit on %s the visitor is told, and what was stored stays",
  async (_, limits, excess, notice) => {
    withFileLimits(limits);
    const server = await hostObedient(OWN);
    const ada = await visit(server);
    await ada.run("write('diary', '1'); write('old', 'save')");
    await expect.poll(() => storedFiles(server.store, ada)).toEqual({ diary: "1", old: "save" });
    await ada.run(`${excess}; os.remove('old'); write('diary', '2')`);
    expect(await ada.told(notice)).toContain("What was stored before stays.");
    await expect.poll(() => storedFiles(server.store, ada)).toEqual({ diary: "2", old: "save" });
    await ada.run("[path.unlink() for path in Path().glob('new*')]");
    await expect.poll(() => storedFiles(server.store, ada)).toEqual({ diary: "2" });
  },
);

test("a file that is written without pause is stored meanwhile, and mapped memory at the end", async () => {
  const server = await hostObedient(OWN, { files: { "map.bin": "0000" } });
  const ada = await visit(server);
  await ada.run("os.system('(while :;do echo x > busy.tmp && mv busy.tmp busy;done) &')");
  await expect.poll(() => storedFiles(server.store, ada)).toMatchObject({ busy: "x\n" });
  await ada.run(
    "import mmap; file = open('map.bin', 'r+b'); memory = mmap.mmap(file.fileno(), 0); memory.write(b'42')",
  );
  await ada.quit();
  await expect.poll(() => storedFiles(server.store, ada)).toMatchObject({ "map.bin": "4200" });
});

test("a folder that is too large to copy, or a pattern outside it, stops the start", async () => {
  withFileLimits({ project: { entries: 10, bytes: 2 ** 20 } });
  await expect(hostObedient(OWN, { files: LARGE })).rejects.toThrow(/at most 10 files and 1 MB/);
  for (const pattern of ["../x", "/etc/*"])
    await expect(hostObedient(["--keep-files", pattern])).rejects.toThrow(/inside the program's folder/);
});

const canSandbox =
  programs.bubblewrap && spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;

test.runIf(canSandbox)(
  "in a sandbox, files and scores work, and no path leads to another's copy",
  async () => {
    const options = [...OWN, "--keep-files", "wall", "--board", "most", "--sandbox"];
    const server = await hostObedient(options, { files: { ...PROJECT, "node_modules/x.js": "x" } });
    const [ada, bob] = [await visit(server), await visit(server)];
    const [copy, socket] = await ada.run(
      "write('diary', 'd'); write('wall', 'w'); os.getcwd(), os.environ['TERMCADE_SCORES']",
    );
    expect(await ada.run("import termcade; termcade.record('Ada', 1), read('../node_modules/x.js')")).toEqual(
      [1, "x"],
    );
    await expect.poll(() => bob.run("read('wall')")).toBe("w");
    const others = JSON.stringify([copy, socket, join(server.folder, "a.txt")]).replaceAll('"', "'");
    expect(await bob.run(`[os.path.exists(path) for path in ${others}]`)).toEqual([false, false, false]);
    await expect.poll(() => storedFiles(server.store, ada)).toEqual({ diary: "d" });
  },
);
