import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { canAllBeMet } from "../../server/setup/add/requirement.ts";
import { deploy, run } from "../support/commands.ts";
import { runCommand } from "../support/operator.ts";
import { linkInstalled, runOffline, startProcfile } from "../support/package.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { MAIN } from "../support/servers.ts";
import { gameModule } from "../support/sites.ts";
import { LONG, programs, tempFolder } from "../support/system.ts";
import { TEMPLATE } from "../support/template.ts";

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

/** With a Procfile, so that npm is not needed. */
function site(files) {
  const folder = tempFolder({ Procfile: "web: termcade\n", ...files });
  return {
    add: (...args) => runCommand(["add", ...args], { cwd: folder }),
    read: (file) => readFileSync(join(folder, file), "utf8"),
  };
}

test("a project is read as init reads it, and the file keeps its comments and its line ends", async () => {
  const before = '\ufeff# Ours\r\ntitle = "10B" # the class\r\n';
  const { add, read } = site({
    "termcade.toml": before,
    ...under("pupils/Zoë's Café", TEMPLATE),
    "pupils/hangman/words.py": "",
  });
  const { stdout, status } = await add("pupils/Zoë's Café", "pupils/hangman/");
  expect([status, stdout]).toEqual([0, expect.stringContaining("config var CREDS_ZOES_CAFE")]);
  expect(read("termcade.toml")).toMatch(/^# Ours\r\ntitle = "10B" # the class\r\n\r\n\[\[program\]\]\r\n/);
  expect(parse(read("termcade.toml")).program).toMatchObject([
    {
      id: "zoes-cafe",
      title: "Sam's Café & $HOME",
      folder: "pupils/Zoë's Café",
      cols: 100,
      rows: 30,
      env: ["CREDS_ZOES_CAFE"],
    },
    { id: "hangman-2", title: "Hangman", command: ["python3", "words.py"], warm: true },
  ]);
  expect((await add("pupils/hangman")).stdout).toBe(
    "Nothing was added.\nNote: pupils/hangman is listed already.\n",
  );
});

test("a folder that cannot be added is named, and the others are added", async () => {
  const { add, read } = site({ "good/run.py": "", "two/a.py": "", "two/b.py": "", "good/.git/HEAD": "" });
  const { stdout, status } = await add("gone", "two", "good");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /gone was not added: it is not a folder.*which of a\.py, b\.py to run.*Remove good\/\.git/s,
  );
  expect(parse(read("termcade.toml")).program).toMatchObject([{ id: "good" }]);
});

test("a project with a file that is not UTF-8 is named with the remedy, unless that file is its program", async () => {
  const ansi = Buffer.from("# Café\n", "latin1");
  const { add, read } = site({ "ada/run.py": ansi, "bob/run.py": "", "bob/requirements.txt": ansi });
  expect((await add("ada", "bob")).stdout).toMatch(
    /bob was not added: requirements\.txt is not UTF-8 text\..*Save As/,
  );
  expect(parse(read("termcade.toml")).program).toMatchObject([{ id: "ada" }]);
});

test.each(["title = oops", "program = []"])(
  "the file %j cannot be added to, and is left as it is",
  async (text) => {
    const { add, read } = site({ "termcade.toml": text, "quiz/run.py": "" });
    expect(await add("quiz")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^termcade: termcade\.toml: line \d.*Nothing was changed\.\n$/),
    });
    expect(read("termcade.toml")).toBe(text);
  },
);

test("requirements become one file, and those that conflict are named", async () => {
  const needs = (id, text) => under(id, { "run.py": "", "requirements.txt": text });
  const { add, read } = site({
    "requirements.txt": "# Ours\nrich==13.0\n",
    ...needs("ada", "gspread==5.7.2\ncolorama>=0.4\nGoogle_Auth==2.16.0\ngit+https://example.com/x.git"),
    ...needs(
      "bob",
      Buffer.from(
        "\ufeffgspread==6.1.0\r\ncolorama==0.4.6\r\nrich==12.6.0\r\ngoogle-auth==2.16.0",
        "utf16le",
      ),
    ),
  });
  const { stdout } = await add("ada", "bob");
  expect(read("requirements.txt")).toBe(
    "# Ours\nrich==13.0\ncolorama>=0.4,==0.4.6\ngoogle-auth==2.16.0\ngspread==6.1.0\n",
  );
  expect(stdout.match(/Note: .*/g)).toEqual([
    expect.stringContaining('ada: its requirement "git+https://example.com/x.git"'),
    expect.stringContaining("has rich==13.0, but bob asks for rich==12.6.0."),
    expect.stringContaining("has gspread==6.1.0, as for bob, but ada asks for gspread==5.7.2."),
  ]);
});

test.each([
  ["==1.2 ==1.2.0", true],
  ["==1.10 >=1.9", true],
  ["~=1.4 ==1.9", true],
  ["==1.* >=1.5 <2", true],
  [">1 <=1.5 !=1.2", true],
  ["==1.2 ==1.3", false],
  ["~=1.4.2 >=1.5", false],
  [">=2 <2", false],
  ["==1.2 !=1.2", false],
  ["==1.2 >1.2", false],
])("the bounds %s can all be met: %s", (bounds, met) => {
  expect(canAllBeMet(bounds.split(" "))).toBe(met);
});

describe.skipIf(!programs.python3 || !programs.git)("in an empty folder", () => {
  const [PROGRAMS, RUNS] = LONG ? [20, 27] : [3, 4];

  test("programs, two built-in games and an outside one are deployed as one site, and all are used at once", async () => {
    const pupils = times(PROGRAMS, (index) => `pupils/p${index + 1}`);
    const sources = pupils.map((folder, index) => [
      `${folder}/run.py`,
      `print("p${index + 1} greets", input("Name? "))\ninput()`,
    ]);
    const folder = tempFolder({ ...Object.fromEntries(sources), "games/coin.mjs": gameModule("coin") });
    await (LONG
      ? run(folder, process.execPath, MAIN, "add", ...pupils)
      : runOffline(folder, "add", ...pupils));
    const toml = join(folder, "termcade.toml");
    writeFileSync(toml, `games = ["hangman", "dungeon", "./games/coin.mjs"]\n${readFileSync(toml, "utf8")}`);
    const clone = tempFolder();
    await deploy(folder, clone);
    expect(
      [".python-version", "requirements.txt"].map((file) => readFileSync(join(clone, file), "utf8")),
    ).toEqual(["3.12\n", ""]);
    await (LONG ? run(clone, "npm", "ci") : linkInstalled(clone));
    const server = await startProcfile(clone);

    const visits = times(RUNS + 3, async (index) => {
      const player = await arrive(server);
      if (index >= RUNS) return player.say(String(index - RUNS + 1));
      player.type(`${4 + (index % PROGRAMS)}\r`);
      await player.see("Name?");
      player.type(`visitor ${index}\r`);
      return player.see(/greets visitor \d+/);
    });
    const expected = [
      ...times(RUNS, (index) => `p${(index % PROGRAMS) + 1} greets visitor ${index}`),
      "I am the hangman",
      "Little Dimming",
      "Heads or tails?",
    ];
    expect(await Promise.all(visits)).toEqual(expected.map((text) => expect.stringContaining(text)));
  });
});
