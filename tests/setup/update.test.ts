// `termcade update` and `termcade remove`.
import { chmodSync, existsSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SiteText } from "../../server/setup/class/site-text.ts";
import { applyVersion, listingOf } from "../../server/setup/tree.ts";
import { programs, tempFolder } from "../support/system.ts";
import { classroom, git, repository, says, visit, zipOf } from "./submissions.ts";

describe.skipIf(!programs.python3 || !programs.git)("update", () => {
  test("says what changed, and keeps what the program wrote and what the owner changed", async () => {
    const page = (text) => ({ "views/index.html": `<p>${text}</p>` });
    const first = {
      "run.py": says("One"),
      "old.py": "",
      "scores.txt": "0",
      "README.md": "# Quiz",
      ...page("Hello"),
    };
    const site = classroom({ "ada.zip": await zipOf(first), "bob/v1/run.py": says("Bob"), "cy.py": "" });
    await site.run("add", "ada.zip", "bob", "cy.py");
    site.write({
      "programs/ada/scores.txt": "99",
      "programs/ada/saves/sam.json": "{}",
      "programs/ada/old.py": "# The teacher's note",
      "termcade-look/ada/intro.md": "Our own words",
      "termcade.toml": site.read("termcade.toml").replace('title = "Quiz"', 'title = "Ada\'s quiz" # ours'),
      "ada.zip": await zipOf({
        "v2/main.py": says("Two"),
        "v2/scores.txt": "5",
        "v2/README.md": "# New",
        "v2/views/index.html": "<p>Bye</p>",
      }),
    });
    rmSync(site.path("programs/ada/run.py"));
    symlinkSync("../../termcade.toml", site.path("programs/ada/run.py"));
    renameSync(site.path("bob/v1"), site.path("bob/v2"));
    site.write({ "bob/v2/run.py": says("Bob again") });
    const { stdout, status } = await site.run("update");
    expect(stdout).toContain(
      "Updated ada: added main.py; changed README.md, scores.txt, views/index.html; removed old.py, run.py; its entry has a new command.\n" +
        "Updated bob: changed run.py; its entry has a new folder.\n1 program has not changed.\n",
    );
    expect(stdout).toMatch(/scores\.txt has changed both .* stays/);
    expect(stdout).toMatch(/run\.py has changed both .* was a link/);
    expect(readdirSync(site.path("before-termcade/programs/ada"))).toEqual(["old.py"]);
    const kept = [
      "programs/ada/scores.txt",
      "programs/ada/saves/sam.json",
      "before-termcade/programs/ada/old.py",
      "termcade-look/ada/intro.md",
    ];
    expect(kept.map(site.read)).toEqual(["99", "{}", "# The teacher's note", "Our own words"]);
    expect(site.read("termcade.toml")).toContain('title = "Ada\'s quiz" # ours');
    expect([status, await site.firstWords("ada", "bob")]).toEqual([0, { ada: "Two", bob: "Bob again" }]);
    expect((await site.run("update", "ada")).stdout).toBe("1 program has not changed.\n");
  });

  test("keeps the last good version of one that cannot be fetched, read or started, and takes the others", async () => {
    const ids = ["crashes", "empty", "gone", "good", "hopeless"];
    const zips = await Promise.all(
      ids.map(async (id) => [
        `${id}.zip`,
        await zipOf({ "run.py": id === "hopeless" ? "1/0" : says("One") }),
      ]),
    );
    const site = classroom(Object.fromEntries(zips));
    await site.run("add", ...ids.map((id) => `${id}.zip`));
    rmSync(site.path("gone.zip"));
    site.write({
      "crashes.zip": await zipOf({ "run.py": "print(" }),
      "empty.zip": await zipOf({ "notes.txt": "" }),
      "good.zip": await zipOf({ "run.py": says("Two") }),
      "hopeless.zip": await zipOf({ "run.py": "oops" }),
    });
    const { stdout, status } = await site.run("update");
    expect(status).toBe(1);
    expect(stdout).toMatch(/crashes was not updated.*SyntaxError/);
    expect(stdout).toMatch(/empty was not updated.*no program/);
    expect(stdout).toMatch(/gone was not updated.*no such file/);
    expect(stdout).toMatch(/Note: hopeless: .*NameError/);
    expect(ids.map((id) => site.read(`programs/${id}/run.py`))).toEqual([
      says("One"),
      says("One"),
      says("One"),
      says("Two"),
      "oops",
    ]);
  });

  test("follows a git URL and a clone's remote, and neither changes the clone nor runs its hooks", async () => {
    const [ada, bob] = ["ada", "bob"].map((name) =>
      repository(name, { "run.py": says("One"), "words.txt": "a" }),
    );
    const site = classroom();
    git(site.folder, "clone", "--quiet", bob.url, "bob");
    site.write({
      "hook.sh": `#!/bin/sh\ntouch ${site.path("hooked")}\n`,
      "bob/words.txt": "changed in the clone",
    });
    chmodSync(site.path("hook.sh"), 0o755);
    git(site.path("bob"), "config", "core.fsmonitor", site.path("hook.sh"));
    await site.run("add", ada.url, "bob");
    for (const pupil of [ada, bob]) pupil.push({ "run.py": says("Two") });
    expect((await site.run("update")).stdout).toBe(
      "Updated ada: changed run.py.\nUpdated bob: changed run.py.\n",
    );
    const files = ["programs/ada/run.py", "programs/bob/run.py", "programs/bob/words.txt", "bob/run.py"];
    expect(files.map(site.read)).toEqual([says("Two"), says("Two"), "changed in the clone", says("One")]);
    expect(existsSync(site.path("hooked"))).toBe(false);
  });

  test("fetches the source of an entry that was written by hand, and leaves its keys alone", async () => {
    const { url } = repository("ada", { "play.sh": "echo Shell; read line" });
    const toml = `[[program]]\nid = "ada"\nfolder = "ours/ada"\ncommand = ["sh", "play.sh"]\nsource = "${url}"\n`;
    const site = classroom({ "termcade.toml": toml });
    expect((await site.run("update")).stdout).toContain("Updated ada: added play.sh.");
    expect([site.read("termcade.toml"), await site.firstWords()]).toEqual([toml, { ada: "Shell" }]);
  });
});

test.skipIf(!programs.python3)(
  "remove keeps a program's data, and only the same source gets it back",
  async () => {
    const counter = 'open("visits.txt", "a").write("x")\ninput("Visits: " + open("visits.txt").read() + ".")';
    const site = classroom({ "a/quiz.py": counter, "b/quiz.py": "" });
    await site.run("add", "a/quiz.py");
    const server = await site.serve();
    await visit(server, "quiz").see("Visits: x.");
    await server.stop();
    expect((await site.run("remove", "qiuz")).stderr).toBe(
      'termcade: termcade.toml has no program "qiuz". Did you mean quiz?\n',
    );
    expect((await site.run("remove", "quiz")).stdout).toContain("Removed quiz");
    expect(site.read("termcade.toml")).not.toContain("quiz");
    await site.run("add", "b/quiz.py", "a/quiz.py");
    expect(site.entries()).toMatchObject({
      "quiz-2": { source: "b/quiz.py" },
      quiz: { source: "a/quiz.py" },
    });
    await visit(await site.serve(), "quiz").see("Visits: xx.");
  },
);

test("a file that a new version lacks is not removed through a link that has taken its folder's place", () => {
  const before = listingOf(tempFolder({ "lib/old.py": "" }));
  const [folder, elsewhere] = [tempFolder(), tempFolder({ "old.py": "" })];
  symlinkSync(elsewhere, `${folder}/lib`);
  applyVersion(tempFolder(), folder, before, {});
  expect([readdirSync(`${folder}/lib`), readdirSync(elsewhere)]).toEqual([[], ["old.py"]]);
});

describe("termcade.toml", () => {
  const FILE =
    '[[program]]\nid = "a"\ncommand = [\n  "python3",\n  "a.py",\n]\n\n# About b\n[[program]]\nid = "b" # kept\n';
  const edited = (before, edit) => {
    const site = classroom({ "termcade.toml": before });
    const text = new SiteText(site.path("termcade.toml"));
    edit(text, site);
    text.save();
    return site.read("termcade.toml");
  };

  test("keeps its comments when an entry goes or a key of several lines changes", () => {
    expect(edited(FILE, (text) => text.remove("a"))).toBe('\n# About b\n[[program]]\nid = "b" # kept\n');
    expect(edited(FILE, (text) => text.set("a", "command", ["sh"]))).toBe(
      FILE.replace(/\[\n[^\]]*\]/, '[ "sh" ]'),
    );
  });

  test("keeps what its owner saved while a command was running", () => {
    const after = edited(FILE, (text, site) => {
      text.append({ id: "c" });
      site.write({ "termcade.toml": `title = "Ours"\n${FILE}` });
    });
    expect(after).toBe(`title = "Ours"\n${FILE}\n[[program]]\nid = "c"\n`);
  });

  test("is not changed if its layout would make that unsafe", () => {
    const file = `${tempFolder({ "termcade.toml": 'program = [{ id = "a" }]' })}/termcade.toml`;
    expect(() => new SiteText(file).remove("a")).toThrow("Change it by hand");
  });
});
