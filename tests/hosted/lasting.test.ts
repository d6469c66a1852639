// What lasts through a killed server and a wiped disk. Only the server that gets a signal is a process of its own.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ENGINES, useEngine } from "../support/engines.ts";
import { operate } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { hostPython, scoresAt, spawnPythonHost } from "../support/servers.ts";
import { openStore } from "../support/stores.ts";
import { OBEDIENT, storedFiles, visit } from "./data-sites.ts";

const DIARY = `
import json, os, termcade
name = input("Name? ")
print("Diary:", open("diary.txt").read().split() if os.path.exists("diary.txt") else "empty")
scores = json.load(open("highscores.json"))
print("High scores:", scores)
with open("diary.txt", "a") as diary:
    print(input("Today? "), file=diary)
with open("highscores.json", "w") as file:
    json.dump(scores + [name], file)
print("Rank", termcade.record(name, len(name)))
input("Bye? ")
`;
const OPTIONS = ["--own-files", "--keep-files", "highscores.json", "--board", "most"];

async function answer(player, question, line) {
  await player.see(question);
  player.type(`${line}\r`);
}

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("two diaries, a high-score file and confirmed scores survive SIGKILL and a fresh folder", async () => {
    const DATABASE_URL = await newDatabase();
    const deploy = (host) => host(DIARY, OPTIONS, { DATABASE_URL }, { "highscores.json": "[]" });
    const first = await deploy(spawnPythonHost);
    const store = await openStore(DATABASE_URL);
    const players = [];
    for (const name of ["Ada", "Grace"]) {
      const player = await arrive(first);
      await answer(player, "Name?", name);
      await answer(player, "Diary: empty", `secret-of-${name}`);
      await player.see("Rank 1");
      await expect.poll(async () => (await storedFiles(store))["highscores.json"]).toContain(name);
      await expect.poll(() => storedFiles(store, player)).toEqual({ "diary.txt": `secret-of-${name}\n` });
      players.push(player);
    }
    await first.kill("SIGKILL");
    expect(readFileSync(join(first.cwd, "highscores.json"), "utf8")).toBe("[]");
    expect(existsSync(join(first.cwd, "diary.txt"))).toBe(false);

    const second = await deploy(hostPython);
    for (const [index, name] of ["Ada", "Grace"].entries()) {
      const player = await players[index].newTab({}, second);
      await answer(player, "Name?", name);
      await player.see(`Diary: ['secret-of-${name}'] High scores: ['Ada', 'Grace']`);
    }
    expect(await scoresAt(second, "main")).toMatchObject([
      { name: "Grace", score: 5 },
      { name: "Ada", score: 3 },
    ]);
    const { stdout } = await operate(DATABASE_URL, "scores", "list", "main");
    expect(stdout).toMatch(/^ +1 +Grace .*\n +2 +Ada .*\n$/);
  });

  test("a kept file in the project's own folder survives SIGKILL and a fresh folder", async () => {
    const DATABASE_URL = await newDatabase();
    const seeds = { "scores.json": "[]", "old.json": "{}" };
    const deploy = (host) => host(OBEDIENT, ["--keep-files", "*.json"], { DATABASE_URL }, seeds);
    const first = await deploy(spawnPythonHost);
    await (await visit(first)).run(
      "write('scores.json', '[7]'); write('notes.txt', 'x'); os.remove('old.json')",
    );
    const store = await openStore(DATABASE_URL);
    await expect.poll(() => storedFiles(store)).toEqual({ "scores.json": "[7]", "old.json": "(absent)" });
    await first.kill("SIGKILL");
    expect(await (await visit(await deploy(hostPython))).run("tree(), read('scores.json')")).toEqual([
      ["run.py", "scores.json"],
      "[7]",
    ]);
  });

  test("what a program writes as the server stops is stored, and its copy is removed", async () => {
    const DATABASE_URL = await newDatabase();
    const server = await spawnPythonHost(OBEDIENT, ["--own-files"], { DATABASE_URL });
    const ada = await visit(server);
    const copy = await ada.run(
      "import signal; signal.signal(signal.SIGHUP, lambda *_: write('last.txt', 'words')); os.getcwd()",
    );
    expect(await server.kill()).toBe(0);
    expect(await storedFiles(await openStore(DATABASE_URL), ada)).toEqual({ "last.txt": "words" });
    expect(existsSync(dirname(copy))).toBe(false);
  });
});

test("the next server removes the copies that a killed one left", async () => {
  const first = await spawnPythonHost(OBEDIENT, ["--own-files"]);
  const copy = await (await visit(first)).run("os.getcwd()");
  await first.kill("SIGKILL");
  await hostPython(OBEDIENT, ["--own-files"]);
  await expect.poll(() => existsSync(dirname(copy))).toBe(false);
});

test("the recipe for a leaderboard without Google Sheets works as it is written", async () => {
  const [, recipe] = readFileSync("docs/hosting.md", "utf8").split("## A leaderboard without Google Sheets");
  const [, source] = /```python\n(.*?)```/s.exec(recipe);
  const [, options] = /^termcade host (.*)$/m.exec(recipe);
  const server = await hostPython(source, options.split(" "));
  const player = await arrive(server);
  await answer(player, "6 x 7?", "42");
  await answer(player, "Your name?", "x");
  await answer(player, /A name is 2 to 16 characters.*Your name\?/, "Ada");
  await player.see(/You are number 1! 1 Ada 10/);
  expect(await scoresAt(server, "main")).toMatchObject([{ rank: 1, name: "Ada", score: 10 }]);
});
