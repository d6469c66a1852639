// What `termcade add` takes, and what it makes of it.
import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Project } from "../../server/setup/project.ts";
import { findProgram } from "../../server/setup/read/program.ts";
import { repositoryAt } from "../../server/setup/submission/git.ts";
import { sourceOf, writtenSource } from "../../server/setup/submission/source.ts";
import { filesIn } from "../../server/setup/tree.ts";
import { offlineNpm, runWithNpm } from "../support/package.ts";
import { times } from "../support/seeds.ts";
import { programs, tempFolder } from "../support/system.ts";
import { TEMPLATE } from "../support/template.ts";
import { classroom, git, repository, says, under, visit, wheel, zipOf } from "./submissions.ts";

const C_MAIN = "int main(void)\n{ return 0; }";
const JAVA_MAIN = "public class Game { public static void main(String[] a) {} }";
const { "requirements.txt": _, ...PAGE } = TEMPLATE;

describe("the program is found", () => {
  test.each([
    ["by its usual name", { "main.py": "", "run.py": "", "words.py": "" }, ".", "run.py"],
    ["in any letter case", { "Main.PY": "", "words.py": "" }, ".", "Main.PY"],
    [
      "as the file that no other imports",
      { "quiz.py": "import words", "words.py": "", "test_quiz.py": "" },
      ".",
      "quiz.py",
    ],
    [
      "inside wrappers",
      { "report.pdf": "", "a/quiz-main/quiz.py": "", "a/quiz-main/lib/main.py": "" },
      "a/quiz-main",
      "quiz.py",
    ],
    [
      "below the project's top",
      { "requirements.txt": "", "setup.py": "", "src/main.py": "" },
      ".",
      "src/main.py",
    ],
    [
      "beside a virtual environment",
      { "quiz.py": "", "env/pyvenv.cfg": "", "env/run.py": "" },
      ".",
      "quiz.py",
    ],
    ["when its name looks like an option", { "-x.py": "" }, ".", "./-x.py"],
    [
      "in a template whose run.py was renamed",
      { "controllers/default.js": "", "index.js": "", "quiz.py": "" },
      ".",
      "quiz.py",
    ],
    [
      "by package.json",
      { "package.json": '{"scripts": {"start": "node lib/cli.js"}}', "index.js": "", "lib/cli.js": "" },
      ".",
      "lib/cli.js",
    ],
    [
      "in a Java package",
      { "src/org/ada/Game.java": `package org.ada;\n${JAVA_MAIN}`, "src/org/ada/Die.java": "" },
      ".",
      "org.ada.Game",
    ],
  ])("%s", (_, files, top, last) => {
    const sent = new Project(tempFolder(files));
    const { project, command } = findProgram(sent);
    expect([project.root, command.at(-1)]).toEqual([sent.path(top), last]);
  });

  test("in C, with its other files but no other program", () => {
    const files = {
      "main.c": `#include <curses.h>\n${C_MAIN}`,
      "old.c": C_MAIN,
      "deck.c": "",
      "inc/deck.h": "",
    };
    expect(findProgram(new Project(tempFolder(files))).build.join(" ")).toBe(
      "cc -O2 -Iinc -x c main.c deck.c -lm -lncursesw",
    );
  });

  test.each([
    [{ "a.py": "", "b.py": "" }, "which of a.py, b.py to run is not clear"],
    [{ "ada/run.py": "", "bob/main.py": "" }, "which of ada/run.py, bob/main.py"],
    [{ "essay.docx": "" }, "it has no program"],
  ])("or else, in %j, the cause is named", (files, message) => {
    expect(() => findProgram(new Project(tempFolder(files)))).toThrow(message);
  });
});

test.each([
  ["https://github.com/ada/quiz/tree/term2", "https://github.com/ada/quiz", "term2"],
  ["https://gitlab.com/ada/quiz/-/blob/main/run.py", "https://gitlab.com/ada/quiz", "main"],
  ["https://github.com/ada/quiz?tab=readme-ov-file#play", "https://github.com/ada/quiz", undefined],
  ["git@github.com:ada/quiz.git#v2", "git@github.com:ada/quiz.git", "v2"],
])("the address %s is understood", (address, url, branch) => {
  expect([repositoryAt(address), sourceOf(address, ".").name]).toEqual([{ url, branch }, "quiz"]);
});

test("a token in an address is not written down", () => {
  expect(writtenSource(sourceOf("https://ada:token@example.com/quiz.git", "."), ".")).toBe(
    "https://example.com/quiz.git",
  );
});

describe.skipIf(!programs.python3 || !programs.git)("add", () => {
  test("reads a project as init does, writes nothing into it, and keeps the file's comments and line ends", async () => {
    const site = classroom({
      "termcade.toml": '\ufeff# Ours\r\ntitle = "10B" # the class\r\n',
      ...under("pupils/Zoë's Café", {
        ...PAGE,
        "views/index.html": `${PAGE["views/index.html"]}<p>Log in as <b>guest</b></p>`,
      }),
      "pupils/hangman/words.py": `import more\nopen("log.txt", "a").write("x")\n${says("Letter?")}`,
      "pupils/hangman/more.py": "",
    });
    const sent = () => filesIn(site.path("pupils"), { everything: true });
    const before = sent();
    const { stdout, status } = await site.run("add", "pupils/Zoë's Café", "pupils/hangman/");
    expect([status, sent()]).toEqual([0, before]);
    expect(stdout).toMatch(/config var CREDS_ZOES_CAFE.*\nhangman-2 +waiting for input +Letter\?/s);
    expect(site.read("termcade.toml")).toMatch(
      /^# Ours\r\ntitle = "10B" # the class\r\n\r\n\[\[program\]\]\r\n/,
    );
    expect(site.entries()).toMatchObject({
      "zoes-cafe": {
        title: "Sam's Café & $HOME",
        folder: "pupils/Zoë's Café",
        cols: 100,
        rows: 30,
        env: ["CREDS_ZOES_CAFE"],
      },
      "hangman-2": { title: "Hangman", command: ["python3", "words.py"], warm: true, "keep-files": ["**"] },
    });
    expect((await site.run("add", "pupils/hangman")).stdout).toMatch(
      /^Nothing was added\.\nNote: pupils\/hangman is listed already/,
    );

    // The folder is replaced whole, and the program keeps its look.
    rmSync(site.path("pupils/Zoë's Café"), { recursive: true });
    site.write({ "pupils/Zoë's Café/run.py": says("Version 2") });
    const server = await site.serve();
    await visit(server, "zoes-cafe").see("Version 2");
    expect(await (await fetch(`${server.url}/play/zoes-cafe`)).text()).toMatch(
      /own-stylesheet.*Log in as <strong>guest/s,
    );
  });

  test("names what cannot be added, and adds the rest under usable ids", async () => {
    const ansi = Buffer.from("# Café\n", "latin1");
    const chain = Object.fromEntries(
      times(30, (link) => [`chain/${link ? `r${link}` : "requirements"}.txt`, `-r r${link + 1}.txt`]),
    );
    const site = classroom({
      "王芳/run.py": ansi,
      "!!!/run.py": "",
      "constructor/run.py": "",
      "back\\slash/run.py": "",
      "line\nbreak/run.py": "",
      "odd/a\tb.py": "",
      ...under("ansi", { "run.py": "", "requirements.txt": ansi }),
      ...under("picture", {
        "run.py": "",
        "views/layout.html": `<link rel="icon" href="data:image/png;base64,${"A".repeat(5e6)}">`,
      }),
      ...under("deep", { "run.py": "", "views/index.html": "<div>".repeat(10_000) }),
      ...chain,
      "chain/run.py": "",
    });
    const { stdout, status } = await site.run(
      "add",
      "gone",
      ...readdirSync(site.folder).filter((name) => name !== "Procfile"),
      "file:///no/such.git",
    );
    expect(status).toBe(1);
    expect(stdout.match(/(?<=Note: ).* was not added.*/g)).toEqual(
      [
        /^gone .*no such file or folder/,
        /^ansi .*requirements\.txt is not UTF-8 text\..*Save As/,
        /^back.slash .*Rename it/,
        /^chain .*include more than 20 files/,
        /^deep .*nested too deeply/,
        /^line break .*Rename it/,
        /^odd .*command must be/,
        /^picture .*layout\.html is larger than 1 MB/,
        /^file:.*git could not fetch it/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(Object.keys(site.entries())).toEqual(["program", "constructor", "wangfang"]);
    expect(site.entries().wangfang.title).toBe("王芳");
  });

  test("lets no zip write outside its folder, fill the disk or link to the owner's files", async () => {
    const replaced = async (files, from, to) =>
      Buffer.from((await zipOf(files)).toString("latin1").replaceAll(from, to), "latin1");
    const claiming = async (text, size) => {
      const zip = await zipOf({ "run.py": text });
      zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
      return zip;
    };
    const site = classroom({
      "up.zip": await replaced({ "run.py": "", "XX/XX/escaped.py": "" }, "XX", ".."),
      "root.zip": await replaced({ "Xtmp/escaped.py": "" }, "Xtmp", "/tmp"),
      "huge.zip": await claiming("", 3e9),
      "liar.zip": await claiming("#".repeat(1e6), 10),
      "torn.zip": (await zipOf({ "run.py": "" })).subarray(0, 30),
      "link.zip": await zipOf({
        "run.py": "",
        "__MACOSX/._run.py": "",
        secret: ["../../.env", { mode: 0o120777 }],
      }),
      "windows.zip": await replaced({ "quizXrun.py": "", "quizXwords.txt": "" }, "quizX", "quiz\\"),
    });
    const { stdout } = await site.run(
      "add",
      ...readdirSync(site.folder).filter((name) => name.endsWith(".zip")),
    );
    expect(stdout).toMatch(
      /huge\.zip .*200 MB.*liar\.zip .*too many bytes.*root\.zip .*outside.*torn\.zip .*cannot be unpacked.*up\.zip .*outside/s,
    );
    expect(filesIn(site.path("programs"), { everything: true })).toEqual([
      "link/run.py",
      "windows/run.py",
      "windows/words.txt",
    ]);
  });

  test("copies a clone and a folder from elsewhere, so that git deploys them, and stages no secret", async () => {
    const secrets = {
      ".env": "A=1",
      "credentials.json": "{}",
      "my-project-4711.json": '{"private_key": "x"}',
      "env/pyvenv.cfg": "",
      "env/bin/python": "",
    };
    const elsewhere = tempFolder({ "bob/run.py": "", "private.txt": "" });
    symlinkSync("../private.txt", `${elsewhere}/bob/notes.txt`);
    const site = classroom({
      ...under("pupils/cy", { "run.py": "", "creds.json": "{}", ...secrets }),
      "pupils/di.zip": await zipOf({ "run.py": "", ...secrets }),
      "termcade.db-wal": "",
      "monday.backup": "",
      "before-termcade/Procfile": "",
    });
    git(site.folder, "init", "--quiet");
    git(site.folder, "add", "pupils/cy/creds.json");
    git(site.folder, "clone", "--quiet", repository("ada", { "run.py": "" }).url, "pupils/ada/quiz");
    const { stdout } = await site.run("add", "pupils/ada", `${elsewhere}/bob`, "pupils/cy", "pupils/di.zip");
    expect(stdout).toContain("pupils/cy/creds.json holds secrets, and git already tracks it.");
    git(site.folder, "rm", "--cached", "pupils/cy/creds.json");
    git(site.folder, "add", "--all");
    expect(
      git(site.folder, "ls-files")
        .split("\n")
        .filter((file) => file && !file.startsWith("termcade-look/")),
    ).toEqual([
      ".dockerignore",
      ".gitignore",
      "Dockerfile",
      "Procfile",
      "programs/ada/run.py",
      "programs/bob/run.py",
      "programs/di/run.py",
      "pupils/cy/run.py",
      "termcade.toml",
    ]);
    expect(site.read(".dockerignore").split("\n")).toEqual(
      expect.arrayContaining([
        "**/.env",
        "**/creds.json",
        "**/.git",
        "pupils/di.zip",
        "programs/di/my-project-4711.json",
      ]),
    );
  });

  test("gives a lone file its gspread, turns sheets on, leaves [defaults] in force, and names a rival lock file", async () => {
    const site = classroom(
      {
        "termcade.toml": "[defaults]\nwarm = false\n",
        "yarn.lock": "",
        "ada.py":
          'import gspread\ngspread.service_account("creds.json").open("quiz").worksheet("questions").get_all_records()',
      },
      { wheels: [await wheel("gspread", "6.0")] },
    );
    const { stdout } = await site.run("add", "ada.py");
    expect(stdout).toContain("module 'gspread' has no attribute");
    expect(stdout).toMatch(/sheets\/quiz\.xlsx.*both package-lock\.json and yarn\.lock/s);
    expect(stdout).not.toContain("CREDS_ADA.");
    expect(site.entries().ada).toEqual({
      id: "ada",
      title: "Ada",
      folder: "programs/ada",
      command: ["python3", "ada.py"],
      sheets: true,
      source: "ada.py",
    });
  });

  test.each([
    ["title = oops", /line 1/],
    ["program = []", /line \d/],
    [`[defaults]\nkeep-files = "${"*".repeat(70_000)}"`, /at most 1000 characters/],
  ])("leaves a file with a mistake as it is (%#)", async (text, cause) => {
    const site = classroom({ "termcade.toml": text, "quiz.py": "" });
    const { status, stderr } = await site.run("add", "quiz.py");
    expect(stderr).toMatch(/^termcade: termcade\.toml: .*Nothing was changed\.\n$/);
    expect(stderr).toMatch(cause);
    expect([status, site.read("termcade.toml"), existsSync(site.path("programs"))]).toEqual([1, text, false]);
  });
});

test.skipIf(!programs.python3)(
  "a site with an earlier copy of Termcade gets this one, which knows the new keys",
  async () => {
    const site = classroom({
      "package.json": JSON.stringify({ dependencies: { termcade: "file:vendor/termcade-1.1.0.tgz" } }),
      "vendor/termcade-1.1.0.tgz": "old",
      "requirements.txt": "# Ours\n",
      "late.py": "",
    });
    await runWithNpm(offlineNpm(), ["add", "late.py"], { cwd: site.folder, env: site.env });
    const { dependencies, scripts } = JSON.parse(site.read("package.json"));
    expect(readdirSync(site.path("vendor"))).toEqual([dependencies.termcade.replace("file:vendor/", "")]);
    expect([scripts.postinstall, site.read("Procfile"), site.read("requirements.txt")]).toEqual([
      "termcade install",
      "web: termcade\n",
      "# Ours\n",
    ]);
  },
);
