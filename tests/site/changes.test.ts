// A site that changes while it runs.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { OWNED, signIn } from "../owner/owner.ts";
import { arrive } from "../support/player.ts";
import { host, hostPython } from "../support/servers.ts";
import { entry, pageAt, save, siteWith } from "../support/sites.ts";
import { record } from "../support/stores.ts";
import { programs, tempFolder } from "../support/system.ts";

const NO_GAMES = "games = []\n";
const echo = (name) =>
  `import os, sys\nprint("${name}", *sys.argv[1:], *os.get_terminal_size())\nwhile True: print("Got", input("? "))`;
const programOf = (server, id) => server.live.programs.find(({ spec }) => spec.id === id);
const messages = (server) => server.logs.map(({ msg }) => msg).join("\n");
const statusAt = async (server, path) => (await fetch(server.url + path)).status;

/** Lets the server look at its files several times. */
function severalLooks(server) {
  return server.clock.hurry(new Promise((resolve) => server.clock.after(5000, resolve)));
}

async function goesOn(player, word) {
  await player.see(/\? ?$/);
  player.type(`${word}\r`);
  await player.see(`Got ${word}`);
  expect(player.events.filter(([name]) => name === "started")).toHaveLength(1);
}

describe.skipIf(!programs.python3)("a saved termcade.toml", () => {
  test("adds, changes and removes entries, and the runs in progress go on", async () => {
    const files = Object.fromEntries(
      ["kept", "changed", "removed", "late"].map((id) => [`${id}/run.py`, echo(id)]),
    );
    const server = await siteWith(NO_GAMES + entry("kept") + entry("changed") + entry("removed"), files);
    const [kept, changed, removed, lobby] = await Promise.all(
      ["kept", "changed", "removed", undefined].map((game) => arrive(server, { game })),
    );
    for (const player of [kept, changed, removed]) await player.see("80 24 ?");
    const { hosting } = programOf(server, "kept");
    const toml =
      `title = "Year 11"\n${NO_GAMES}${entry("kept", 'title = "Renamed"')}${entry("late", 'board = "most"')}` +
      entry("changed", 'cols = 60\ncommand = ["python3", "run.py", "new"]');
    await save(
      server,
      "termcade.toml",
      toml,
      () => programOf(server, "late") && programOf(server, "changed").spec.size.cols === 60,
    );

    for (const player of [kept, changed, removed]) await goesOn(player, "still");
    expect(programOf(server, "kept").hosting).toBe(hosting);
    await lobby.see(/Year 11.*\[1\] Renamed \[2\] late \[3\] changed/);
    lobby.type("late\r");
    await lobby.see("late 80 24");
    expect([await statusAt(server, "/scores"), await statusAt(server, "/play/late")]).toEqual([200, 200]);
    await (await arrive(server, { game: "changed" })).see("changed new 60 24");

    // A reload finds the earlier version's run, and Run Program the new version.
    const reloaded = await changed.reconnect();
    await reloaded.see("Got still");
    expect(reloaded.last("size")).toEqual({ cols: 80, rows: 24 });
    reloaded.socket.emit("restart");
    await reloaded.see("changed new 60 24");
    expect(reloaded.last("size")).toEqual({ cols: 60, rows: 24 });

    expect(await pageAt(server, "/play/removed")).toContain("<title>removed</title>");
    await expect(arrive(server, { game: "removed" })).rejects.toThrow("no such game");
    removed.socket.emit("restart");
    await removed.see("Choose a game");
    await server.clock.hurry(expect.poll(() => statusAt(server, "/play/removed")).toBe(404));
  });

  test("with a mistake leaves the last good site up, and tells the owner", async () => {
    const good = NO_GAMES + entry("quiz", 'stylesheet = "gone.css"');
    const server = await siteWith(good, { "quiz/run.py": echo("quiz") }, OWNED);
    await save(server, "termcade.toml", `${good}rows = "many"`, () => server.live.mistake);
    await severalLooks(server);
    expect(messages(server).match(/The site stays as it was.*program "quiz": rows must be/g)).toHaveLength(1);
    const owner = await signIn(server);
    expect(await owner.read()).toMatch(/^(?=.*is not in use.*rows must be)(?=.*there is no file gone\.css)/);
    await (await arrive(server, { game: "quiz" })).see("quiz 80 24");
    rmSync(join(server.cwd, "termcade.toml"));
    await server.clock.hurry(expect.poll(() => server.live.mistake).toContain("there is no such file"));
    await save(
      server,
      "termcade.toml",
      `${good}rows = 30`,
      () => programOf(server, "quiz").spec.size.rows === 30,
    );
    expect(await owner.read()).not.toContain("is not in use");
  });

  test("renews a program whose code was changed while it was being built", async () => {
    const gate = tempFolder();
    const making = (word) =>
      `touch ${gate}/building\nuntil [ -e ${gate}/open ]; do sleep 0.05; done\necho "echo ${word}" > out.sh`;
    const toml = entry("slow", `build = ["sh", "make.sh"]\ncommand = ["sh", "out.sh"]\nallow = "${gate}"`);
    const server = await siteWith("", { "slow/make.sh": making("Old") });
    await save(server, "termcade.toml", toml, () => existsSync(`${gate}/building`));
    await save(server, "slow/make.sh", making("New"));
    await save(server, "termcade.toml", toml, () => messages(server).match(/was saved/g).length === 2);
    writeFileSync(`${gate}/open`, "");
    const built = () => readFileSync(join(programOf(server, "slow").spec.builtIn, "out.sh"), "utf8");
    await expect.poll(built).toBe("echo New\n");
  });

  test("cannot add a program that could reach the database", async () => {
    const data = tempFolder({ "run.py": "" });
    const server = await siteWith("", {}, { DATABASE_URL: `file:${data}/termcade.db` });
    await save(server, "termcade.toml", `[[program]]\nid = "nosy"\nfolder = "${data}"`, () =>
      programOf(server, "nosy"),
    );
    expect(programOf(server, "nosy")).toMatchObject({
      hosting: undefined,
      problem: expect.stringContaining("could reach the database"),
    });
  });

  test("loses no line of a kept file while two versions run", async () => {
    const diary =
      'while True:\n    line = input("? ")\n    with open("log.txt", "a") as file: print(line, file=file)\n    print("Got", line)';
    const toml = NO_GAMES + entry("diary", 'keep-files = ["log.txt"]');
    const server = await siteWith(toml, { "diary/run.py": diary });
    const before = await arrive(server, { game: "diary" });
    await goesOn(before, "one");
    await save(
      server,
      "termcade.toml",
      `${toml}rows = 30`,
      () => programOf(server, "diary").spec.size.rows === 30,
    );
    const after = await arrive(server, { game: "diary" });
    for (const [player, word] of [
      [after, "two"],
      [before, "three"],
      [after, "four"],
    ])
      await goesOn(player, word);
    await server.stop();
    const show = { "diary/run.py": 'print("Log:", *open("log.txt").read().split(), ".")' };
    const deployed = await siteWith(toml, show, { DATABASE_URL: server.database });
    expect(await (await arrive(deployed, { game: "diary" })).see(/Log:.*\./)).toContain(
      "Log: one two three four .",
    );
  });
});

describe.skipIf(!programs.python3)("one program's trouble", () => {
  test("ends when its folder comes, and a folder that is replaced whole gets its creds.json again", async () => {
    const server = await siteWith(NO_GAMES + entry("quiz", 'env = ["CREDS"]'), {}, { CREDS: "key" });
    await save(server, "quiz/run.py", echo("first"), () => programOf(server, "quiz").hosting);
    const player = await arrive(server, { game: "quiz" });
    await player.see("first");
    const { hosting } = programOf(server, "quiz");
    rmSync(join(server.cwd, "quiz"), { recursive: true });
    await save(server, "quiz/run.py", echo("second"), () => programOf(server, "quiz").hosting !== hosting);
    expect(readFileSync(join(server.cwd, "quiz/creds.json"), "utf8")).toBe("key");
    await goesOn(player, "still");
    await (await arrive(server, { game: "quiz" })).see("second");
  });

  test("with own files, Run Program after an update has the new code and the player's files", async () => {
    const diary = (name) =>
      `with open("diary", "a") as file: file.write("x")\ninput("${name} " + open("diary").read())`;
    const server = await siteWith(NO_GAMES + entry("quiz", "own-files = true"), {
      "quiz/run.py": diary("Old"),
      "new/run.py": diary("New"),
    });
    const player = await arrive(server, { game: "quiz" });
    await player.see("Old x");
    const { hosting } = programOf(server, "quiz");
    for (const [from, to] of [
      ["quiz", "old"],
      ["new", "quiz"],
    ])
      renameSync(join(server.cwd, from), join(server.cwd, to));
    await server.clock.hurry(expect.poll(() => programOf(server, "quiz").hosting !== hosting).toBe(true));
    player.socket.emit("restart");
    expect(await player.see(/(?:Old|New) xx/)).toContain("New xx");
  });

  test("with a file of its page leaves that out, and the file is served as it is at each visit", async () => {
    const look = 'stylesheet = "look/own.css"\nfavicon = "run.py"\nintro = "../texts/quiz.md"';
    const server = await siteWith(NO_GAMES + entry("quiz", look), {
      "quiz/run.py": echo("quiz"),
      "texts/quiz.md": "Hello",
    });
    const stylesheet = async () => {
      const [path] = /\/assets\/own-stylesheet[\w.]+/.exec(await pageAt(server, "/play/quiz")) ?? [];
      return path && pageAt(server, path);
    };
    await (await arrive(server, { game: "quiz" })).see("quiz 80 24");
    expect(await pageAt(server, "/play/quiz")).toMatch(/^(?!.*own-).*<p>Hello<\/p>/s);
    expect(
      messages(server).match(/quiz runs without .* stylesheet: there is no file look\/own\.css/g),
    ).toHaveLength(1);
    for (const css of ["/* old */", "/* newer */"]) {
      await save(server, "quiz/look/own.css", css);
      expect(await stylesheet()).toBe(css);
    }
    expect(programOf(server, "quiz").warnings).toEqual([
      expect.stringMatching(/^favicon must be a file ending in/),
    ]);

    // A program could put any of these in the place of its stylesheet.
    const [folder, file] = ["quiz/look", "quiz/look/own.css"].map((path) => join(server.cwd, path));
    await save(server, "other/own.css", "another program's");
    for (const replace of [
      () => symlinkSync("../../other/own.css", file),
      () => execFileSync("mkfifo", [file]),
      () => mkdirSync(file),
      () => (rmSync(folder, { recursive: true }), symlinkSync("../other", folder)),
    ]) {
      rmSync(file, { recursive: true });
      replace();
      expect(await stylesheet()).toBeUndefined();
    }
  });
});

test("a hidden entry is on no list, and is reached by its address", async () => {
  const keys = 'command = ["echo", "It runs"]\nboard = "most"';
  const server = await siteWith(NO_GAMES + entry("shown", keys) + entry("secret", `${keys}\nhidden = true`), {
    "shown/.keep": "",
    "secret/.keep": "",
  });
  for (const board of ["shown", "secret"]) await record(server.store, "ada", 1, { board });
  for (const path of ["/", "/about", "/scores", "/gallery", "/api/scores/none", "/play/shown"])
    expect(await pageAt(server, path), path).not.toContain("secret");
  const lobby = await arrive(server);
  await lobby.see("[1] shown");
  await lobby.say("l", "", "r", "");
  expect(lobby.raw).not.toContain("secret");
  expect(await lobby.say("secret")).toContain("Choose a game");
  await (await arrive(server, { game: "secret" })).see(/It runs It runs/);
  expect([await statusAt(server, "/play/secret"), await statusAt(server, "/api/scores/secret")]).toEqual([
    200, 200,
  ]);
});

describe.skipIf(!programs.python3)("--watch", () => {
  const MAIN =
    'import parts.words\nopen("scores.txt", "a").write("x")\nopen("saved.py", "w").close()\ninput(parts.words.WORD)';
  const starts = (player) => player.events.filter(([name]) => name === "started").length;

  test.each([[[]], [["--warm"]], [["--own-files"]], [["--keep-files", "**"]]])(
    "with %j restarts every open run when a source file is saved, and not when the program writes",
    async (options) => {
      const files = { "parts/words.py": 'WORD = "First"', "venv/pyvenv.cfg": "" };
      const server = await hostPython(MAIN, ["--watch", "--keep-files", "saved.py", ...options], {}, files);
      const first = await arrive(server);
      const players = [first, await first.newTab()];
      for (const player of players) await player.see("First");
      for (const name of ["notes.txt", ".#run.py", "venv/library.py"]) await save(server, name, "");
      await severalLooks(server);
      expect(players.map(starts)).toEqual([1, 1]);

      await save(server, "parts/words.py", "WORD = oops", () =>
        players.every(({ text }) => text.includes("NameError")),
      );
      // Many editors save to another name, and then rename.
      writeFileSync(join(server.cwd, "parts/new"), 'WORD = "Mended"');
      renameSync(join(server.cwd, "parts/new"), join(server.cwd, "parts/words.py"));
      await server.clock.hurry(Promise.all(players.map((player) => player.see("Mended"))));
      expect(players.map(starts)).toEqual([3, 3]);
    },
  );

  test("on a site restarts only the program that asks for it", async () => {
    const files = { "watched/run.py": echo("old"), "plain/run.py": echo("old") };
    const server = await siteWith(NO_GAMES + entry("watched", "watch = true") + entry("plain"), files);
    const [watched, plain] = [
      await arrive(server, { game: "watched" }),
      await arrive(server, { game: "plain" }),
    ];
    for (const player of [watched, plain]) await player.see("old");
    await save(server, "plain/run.py", echo("new"));
    await save(server, "watched/run.py", echo("new"), () => watched.text.includes("new"));
    await goesOn(plain, "still");
  });
});

test.each([
  [
    { "main.py": "", "notes.txt": "" },
    "It has main.py. To serve another file, end the command with: -- python3 main.py",
  ],
  [{ "My Quiz.PY": "" }, "-- python3 'My Quiz.PY'"],
  [{ "run.py.txt": "" }, "It has run.py.txt."],
  [{ "quiz/run.py": "" }, "It has quiz/run.py."],
  [{}, "Run termcade host in the program's folder."],
])("termcade host with no run.py, but with %j, is refused", async (files, advice) => {
  const refusal = await host([], {}, tempFolder(files)).catch((error) => error.message);
  expect(refusal).toMatch(/^This folder has no file run\.py\. /);
  expect(refusal).toContain(advice);
});
