// Which database Termcade uses, and where it keeps an SQLite file that a program could reach.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDatabaseSetting } from "../../server/config/settings.ts";
import { columnsIn, everythingIn, execute, select } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { runCommand } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { arcade, host, hostPython, scoresAt, termcade } from "../support/servers.ts";
import { entry, siteWith } from "../support/sites.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { record } from "../support/stores.ts";
import { programs, tempDatabase, tempFolder } from "../support/system.ts";

const BOARD = ["--board", "most"];
const PUPILS_TABLE = "create table scores (pupil text, points integer); insert into scores values ('Ada', 3)";

describe.each(ENGINES)("a program's own database on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("is untouched if no option needs one, or if TERMCADE_DATABASE_URL names another", async () => {
    const [DATABASE_URL, TERMCADE_DATABASE_URL] = [await newDatabase(), await newDatabase()];
    await execute(DATABASE_URL, PUPILS_TABLE);
    await hostPython("pass", [], { DATABASE_URL });
    const server = await hostPython("pass", BOARD, { DATABASE_URL, TERMCADE_DATABASE_URL });
    await record(server.store, "bob", 5, { board: "main" });
    const listed = await runCommand(["scores", "list", "main"], {
      env: { DATABASE_URL, TERMCADE_DATABASE_URL },
    });
    expect(listed.stdout).toContain("bob");
    const tables =
      engine === "SQLite"
        ? "select name from sqlite_master"
        : "select tablename as name from pg_tables where schemaname = 'public'";
    expect(await select(DATABASE_URL, tables)).toEqual([{ name: "scores" }]);
  });

  test("with a table scores is refused for that reason, and unchanged", async () => {
    const DATABASE_URL = await newDatabase();
    await execute(DATABASE_URL, PUPILS_TABLE);
    const taken = engine === "SQLite" ? "table scores" : 'relation "scores"';
    await expect(hostPython("pass", BOARD, { DATABASE_URL })).rejects.toThrow(
      new RegExp(`tables of another program's.*${taken} already exists.*TERMCADE_DATABASE_URL`),
    );
    expect(await everythingIn(DATABASE_URL)).toEqual({ scores: [{ pupil: "Ada", points: 3 }] });
  });
});

describe.skipIf(!programs.python3)("an SQLite database that is named in a program's folder", () => {
  /** A project in a folder of its own, and the settings of a user whose home is beside it. */
  function project(source = "pass") {
    const root = tempFolder({ "quiz/run.py": source, "home/.profile": "" });
    const env = { HOME: join(root, "home"), XDG_STATE_HOME: "" };
    const settingsIn = (folder) => ({ ...env, DATABASE_URL: `file:${join(root, folder, "termcade.db")}` });
    const serve = (folder = "quiz", more = {}) =>
      host(BOARD, { ...settingsIn(folder), ...more }, join(root, folder));
    return { root, folder: join(root, "quiz"), env, settingsIn, serve };
  }

  async function withScore(serve) {
    const server = await serve();
    await record(server.store, "ada", 5, { board: "main" });
    await server.stop();
  }

  test("is carried over with what is only in its log, and the commands still find it", async () => {
    const { folder, env, settingsIn } = project();
    const earlier = await arcade({ DATABASE_URL: await fileDatabase() });
    await record(earlier.store, "ada", 5, { board: "main" });
    // This is what a server leaves behind when it is killed.
    for (const ending of ["", "-wal"])
      cpSync(earlier.env.DATABASE_URL.slice(5) + ending, join(folder, `termcade.db${ending}`));
    const server = await termcade(["host", ...BOARD], env, folder);
    const { path } = readDatabaseSetting(settingsIn("quiz"));
    expect(readdirSync(folder).sort()).toEqual(["run.py", "termcade.db.moved"]);
    expect([path.startsWith(`${env.HOME}/.local/state/termcade/quiz-`), statSync(path).mode & 0o777]).toEqual(
      [true, 0o600],
    );
    expect(server.output).toContain(path);
    expect(await everythingIn(`file:${path}`)).toEqual(await everythingIn(earlier.env.DATABASE_URL));
    expect((await runCommand(["scores", "list", "main"], { env, cwd: folder })).stdout).toContain("ada");
  });

  test("outlasts a program that deletes what is in its folder, and leaves a link in its place", async () => {
    const tidy = `import os, termcade
for name in os.listdir("."):
    if not name.endswith(".py"): os.remove(name)
os.symlink("run.py", "termcade.db")
print("Rank", termcade.record("Ada", 5))`;
    const { serve } = project(tidy);
    const first = await serve();
    await (await arrive(first)).see("Rank 1");
    await first.stop();
    expect(await scoresAt(await serve(), "main")).toMatchObject([{ name: "Ada" }]);
  });

  test("follows the folder when that is renamed or linked to, and is not shared with a copy", async () => {
    const { root, folder, serve, settingsIn } = project();
    await withScore(serve);
    cpSync(folder, join(root, "copy"), { recursive: true });
    expect(await scoresAt(await serve("copy"), "main")).toEqual([]);
    renameSync(folder, join(root, "renamed"));
    expect(await scoresAt(await serve("renamed"), "main")).toHaveLength(1);
    symlinkSync("renamed", join(root, "link"));
    expect((await runCommand(["scores", "list", "main"], { env: settingsIn("link") })).stdout).toContain(
      "ada",
    );
  });

  test("is kept above the folder if the user's home is that folder", async () => {
    const { root, folder, serve } = project();
    const atHome = () => serve("quiz", { HOME: folder });
    await withScore(atHome);
    expect(readdirSync(join(root, ".termcade-data"))).toContainEqual(expect.stringMatching(/^quiz-\w+\.db$/));
    expect(await scoresAt(await atHome(), "main")).toHaveLength(1);
  });

  test("is not moved from under a running server", async () => {
    const { serve, settingsIn } = project();
    const running = await termcade([], settingsIn("quiz"));
    await expect(serve()).rejects.toThrow("a server is using it");
    expect(await scoresAt(running, "hangman")).toEqual([]);
  });

  test("is not taken away from a program that has tables in it", async () => {
    const { serve, settingsIn } = project();
    const { DATABASE_URL } = settingsIn("quiz");
    await execute(DATABASE_URL, PUPILS_TABLE);
    await expect(serve()).rejects.toThrow(/another program's table, scores.*TERMCADE_DATABASE_URL/);
    expect(Object.keys(await columnsIn(DATABASE_URL))).toEqual(["scores"]);
  });

  test("is called damaged if it is, and left where it is", async () => {
    const { folder, serve } = project();
    cpSync("README.md", join(folder, "termcade.db"));
    await expect(serve()).rejects.toThrow("The database is damaged");
    expect(readFileSync(join(folder, "termcade.db"))).toEqual(readFileSync("README.md"));
  });
});

test("a database that no program can reach stays where it is named", async () => {
  const DATABASE_URL = tempDatabase();
  await siteWith(entry("quiz"), { "quiz/run.py": "" }, { DATABASE_URL });
  expect(["", ".moved"].map((ending) => existsSync(DATABASE_URL.slice(5) + ending))).toEqual([true, false]);
});
