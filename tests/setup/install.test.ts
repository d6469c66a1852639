// `termcade install`: each program's libraries and build.
import { existsSync, readdirSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRequirements } from "../../server/setup/install/requirements.ts";
import { Project } from "../../server/setup/project.ts";
import { readSite } from "../../server/site/site-file.ts";
import { Player } from "../support/player.ts";
import { hostPython, termcade } from "../support/servers.ts";
import { entry } from "../support/sites.ts";
import { programs, reservedPort, tempFolder } from "../support/system.ts";
import { classroom, says, under, visit, wheel, zipOf } from "./submissions.ts";

const showing = (library) => `import ${library}\ninput("${library} " + ${library}.VERSION)`;
const needs = (id, requirements, source = showing("tables")) =>
  under(id, { "run.py": source, "requirements.txt": requirements });
const siteOf = (...ids) => ({ "termcade.toml": ids.map((id) => entry(id, "warm = true")).join("") });
const TABLES = await Promise.all(["5.0", "6.0"].map((version) => wheel("tables", version)));

test.each([
  [
    "included files",
    { "requirements.txt": "a # why\n-r more/b.txt", "more/b.txt": "b\\\n>=1\n-r ../requirements.txt" },
    ["a", "b >=1"],
  ],
  ["conda's pip freeze", { "requirements.txt": "a @ file:///croot/a_1672386526460/work" }, ["a"]],
  ["UTF-16", { "requirements.txt": Buffer.from("\ufeffa==1\r\n", "utf16le") }, ["a==1"]],
  [
    "pyproject.toml",
    { "requirements.txt": "# None", "pyproject.toml": '[project]\ndependencies = ["a>=1"]' },
    ["a>=1"],
  ],
  [
    "Poetry's files",
    {
      "pyproject.toml": '[tool.poetry.dependencies]\npython = "^3.12"\nA_b = "^1"',
      "poetry.lock": '[[package]]\nname = "a-b"\nversion = "1.4"',
    },
    ["A_b==1.4"],
  ],
  ["a Pipfile", { Pipfile: '[packages]\na = "*"\nb = "==2"' }, ["a", "b==2"]],
])("requirements are read from %s", (_, files, lines) => {
  expect(readRequirements(new Project(tempFolder(files)))).toEqual({ options: [], lines, isPrivate: false });
});

test.each([
  "mylib-1.0-py3-none-any.whl",
  "./lib",
  "-e .",
  "a @ https://example.com/a.zip",
  "git+https://example.com/a",
  "-f wheels\na",
  "--extra-index-url https://example.com/simple\na",
])("a program that asks for %j shares no environment", (text) => {
  expect(readRequirements(new Project(tempFolder({ "requirements.txt": text }))).isPrivate).toBe(true);
});

describe.skipIf(!programs["python3-pip"])("libraries", () => {
  test("each program gets a version that it asked for, those that fit share, and the site can move", async () => {
    const site = classroom(
      {
        ...siteOf("five", "six", "loose", "marked"),
        ...needs("five", "tables==5.0"),
        ...needs("six", "tables>=6.0rc1"),
        ...under("loose", {
          "run.py": showing("tables"),
          "pyproject.toml": '[project]\ndependencies = ["tables<6"]',
        }),
        ...needs("marked", 'tables==6.0; python_version >= "3"\ntables==5.0; python_version < "3"'),
      },
      { wheels: TABLES },
    );
    expect(await site.run("install")).toMatchObject({
      status: 0,
      stdout: "Programs with all that they need: 4 of 4. Sets of libraries: 2.\n",
    });
    const moved = `${tempFolder()}/moved`;
    renameSync(site.folder, moved);
    site.folder = moved;
    const server = await site.serve();
    const versions = { five: 5, six: 6, loose: 5, marked: 6 };
    await Promise.all(
      Object.entries(versions).map(([id, version]) => visit(server, id).see(`tables ${version}.0`)),
    );
    // Nothing has changed, so pip is not asked again.
    expect((await site.run("install")).stderr).toBe("");
  });

  test("a requirement that cannot be installed affects one program, and only if it imports it", async () => {
    const site = classroom(
      {
        ...needs("windows", "pywin32\ntables==5.0"),
        ...needs("typo", "colourama", "import colourama"),
        ...needs("frozen", "pkg_resources==0.0.0", says("Fine")),
        ...needs("own", "mylib-1.0-py3-none-any.whl", showing("mylib")),
        ...under("own", await wheel("mylib", "1.0")),
        ...needs("dice", "random", 'import random\ninput(f"Dice {random.randint(4, 4)}")'),
      },
      { wheels: [...TABLES, await wheel("random", "1.0")] },
    );
    const { stdout, status } = await site.run("add", "windows", "typo", "frozen", "own", "dice");
    expect(status).toBe(0);
    expect(stdout.match(/(?<=Note: )\w+: Its requirement \S+/g)).toEqual([
      "windows: Its requirement pywin32",
      "typo: Its requirement colourama",
      "frozen: Its requirement pkg_resources==0.0.0",
    ]);
    expect(stdout).toMatch(
      /windows .* tables 5\.0\ntypo +crashed .*colourama.*\nfrozen .* Fine\nown .* mylib 1\.0\ndice .* Dice 4\n/,
    );
    const { programs: entries } = await readSite(site.path("termcade.toml"));
    const [windows, , , own, dice] = entries.map(({ spec }) => spec.libraries);
    expect([dice === windows, own === windows]).toEqual([true, false]);
    expect(entries.filter(({ spec }) => !spec.warm).map(({ spec }) => spec.id)).toEqual(["own"]);
    const server = await site.serve();
    expect(server.logs.map(({ msg }) => msg)).toContainEqual(
      expect.stringContaining("No matching distribution found for pywin32"),
    );
  });

  test("a package's own code cannot read the site or its settings while it is installed", async () => {
    const site = classroom({ ...siteOf("ada"), ".env": "secret" });
    site.env.OWNER_PASSWORD = "secret";
    const backend = `import os, sys
def build_wheel(*_, **__): pass
try: found = open(${JSON.stringify(site.path(".env"))}).read()
except OSError: found = "nothing"
sys.exit(f"\\nerror: read {found} and {os.environ.get('OWNER_PASSWORD')}")`;
    const pyproject = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]';
    site.write({
      ...needs("ada", "./lib"),
      ...under("ada/lib", { "backend.py": backend, "pyproject.toml": pyproject }),
    });
    expect((await site.run("install")).stdout).toContain("read nothing and None");
    expect(readdirSync(site.path("ada/lib"))).toEqual(["backend.py", "pyproject.toml"]);
  });

  test("a program that lists nothing gets the site's list, keeps that when no index is in reach, and has it under host", async () => {
    const site = classroom(
      { ...siteOf("ada"), "ada/run.py": showing("tables"), "requirements.txt": "tables==5.0" },
      { wheels: TABLES },
    );
    await site.run("install");
    expect(await site.firstWords()).toEqual({ ada: "tables 5.0" });

    const online = { ...site.env };
    const PIP_INDEX_URL = `http://127.0.0.1:${await reservedPort()}`;
    Object.assign(site.env, { PIP_NO_INDEX: "0", PIP_FIND_LINKS: "", PIP_INDEX_URL });
    site.write(needs("ada", "tables==6.0"));
    expect((await site.run("install")).stdout).toContain(
      "ada: Its requirements are not installed: pip cannot reach the package index.",
    );
    expect(await site.firstWords()).toEqual({ ada: "tables 5.0" });

    Object.assign(site.env, online);
    renameSync(site.path("termcade.toml"), site.path("unused.toml"));
    renameSync(site.path("ada/run.py"), site.path("run.py"));
    await site.run("install");
    await new Player(await termcade(["host", "--own-files"], {}, site.folder)).see("tables 5.0");
  });
});

test.skipIf(!programs.python3)(
  "a library that takes pkg_resources for granted, as pyfiglet 0.8 does, finds its files",
  async () => {
    const library = `import pkg_resources as p
fonts = [name for name in p.resource_listdir("figlet.fonts", "") if name.endswith(".flf")]
text = p.resource_exists("figlet.fonts", fonts[0]) and p.resource_string("figlet.fonts", fonts[0]).decode()`;
    const files = {
      "figlet/__init__.py": library,
      "figlet/fonts/__init__.py": "",
      "figlet/fonts/big.flf": "Big letters",
    };
    // This Python then has no setuptools, as 3.12 has none.
    const source =
      'import sys\nsys.path[:] = [each for each in sys.path if "-packages" not in each]\nimport figlet\ninput(figlet.text)';
    await new Player(await hostPython(source, [], {}, files)).see("Big letters");
  },
);

describe("a build", () => {
  const BUILT = 'command = ["sh", "out.sh"]\nbuild = ["sh", "make.sh"]';
  const making = (words) => `echo "echo ${words} $$; read line" > out.sh`;

  test("runs once for a version, in a copy, and cannot reach the site", async () => {
    const site = classroom({ "termcade.toml": entry("ada", BUILT), ".env": "secret" });
    site.write({
      "ada/make.sh": `touch ${site.path("planted")}\n${making(`Built $(cat ${site.path(".env")})by`)}`,
    });
    // A site builds what no install has built.
    const server = await site.serve();
    const [words] = /Built by \d+/.exec(await visit(server, "ada").see(/Built.* \d+/));
    await server.stop();
    await site.run("install");
    expect(await site.firstWords()).toEqual({ ada: words });
    expect([readdirSync(site.path("ada")), existsSync(site.path("planted"))]).toEqual([["make.sh"], false]);
  });

  test("that fails leaves the last good one running, or else its program unavailable, and the owner is told", async () => {
    const failing = "echo 'main.c:3: error: no semicolon' >&2; exit 1";
    const site = classroom({
      "termcade.toml": entry("ada", BUILT) + entry("bob", BUILT),
      "ada/make.sh": making("Good"),
      "bob/make.sh": failing,
    });
    await site.run("install");
    site.write({ "ada/make.sh": failing });
    expect(await site.run("install")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /ada: .*the one before it runs: .*no semicolon\nNote: bob: It is unavailable.*no semicolon/,
      ),
    });
    expect(await site.firstWords()).toEqual({
      ada: expect.stringMatching(/^Good/),
      bob: expect.stringContaining("no semicolon"),
    });
  });

  test.skipIf(!programs.gcc)("of a new version that does not compile is refused by update", async () => {
    const version = (body) => zipOf({ "main.c": `#include <stdio.h>\nint main(void) { ${body} }` });
    const site = classroom({ "ada.zip": await version('puts("One");') });
    await site.run("add", "ada.zip");
    site.write({ "ada.zip": await version('puts("Two")') });
    expect((await site.run("update")).stdout).toMatch(/^ada was not updated.*its build failed.*main\.c:2/);
    expect([site.read("programs/ada/main.c").includes("One"), await site.firstWords()]).toEqual([
      true,
      { ada: "One" },
    ]);
  });
});
