import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SCORE_LIMITS } from "../../server/hosted/limits.ts";
import { startSite } from "../../server/site/index.ts";
import { run } from "../support/commands.ts";
import { ENGINES, useEngine, usePostgres } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { unreliableRoute } from "../support/route.ts";
import { scoresAt } from "../support/servers.ts";
import { PATH, tempDatabase, tempFolder } from "../support/system.ts";
import { hostObedient, OBEDIENT, visit } from "./data-sites.ts";

const MOST = ["--board", "most"];
const MODULE = readFileSync("server/hosted/python/termcade.py", "utf8");
const BAD_CALLS = {
  "record(5, 'Ada')": /^TypeError: The name must be text, not int/,
  "record('Ada', '5')": /^TypeError: .*Use int\(\) or float\(\)/,
  "record('Ada', True)": /^TypeError: The score must be a number, not bool/,
  "record('Ada', float('nan'))": /^ValueError: The score must be from/,
  "record('Ada', 10**400)": /^ValueError: The score must be from/,
  "record('', 1)": /^BadName: A name is 2 to 16/,
  "record('A' * 9000, 1)": /^BadName: A name is 2 to 16/,
  "record('\\x1b[2JAda', 1)": /^BadName: A name is 2 to 16/,
  "record('Ada\\udc80', 1)": /^BadName: A name is 2 to 16/,
  "top(0)": /^ValueError: The count must be a whole number from 1 to 100/,
  "top(2.5)": /^TypeError: The count must be a whole number/,
};

async function scorer(server, as, auth) {
  const player = await visit(server, as, auth);
  await player.run("from termcade import *; 0");
  return player;
}

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("the board keeps each player's best once, with its decimals, and follows a change of order", async () => {
    const server = await hostObedient(["--board", "fewest"], { database: await newDatabase() });
    const [ada, bob] = [await scorer(server), await scorer(server)];
    expect(await ada.run("record(' Ada ', 12.3456), record('Ada', 12.3456), record('Ada', 99)")).toEqual([
      1, 1, 1,
    ]);
    expect(await bob.run("record('Bob', 12.4), record('Zoë', -3), record('Max', 10**12)")).toEqual([2, 1, 4]);
    expect(await ada.run("top(2)")).toEqual([
      { rank: 1, name: "Zoë", score: -3, date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
      { rank: 2, name: "Ada", score: 12.346, date: expect.any(String) },
    ]);
    const page = await (await fetch(`${server.url}/scores`)).text();
    expect([...page.matchAll(/"score">(.*?)</g)].map(([, text]) => text)).toEqual([
      "-3",
      "12.346",
      "12.4",
      "1000000000000",
    ]);
    await server.stop();
    const turned = await scorer(await hostObedient(MOST, { database: server.database }));
    expect(await turned.run("[row['name'] for row in top()]")).toEqual(["Max", "Bob", "Ada", "Zoë"]);
  });
});

test("bad arguments and rude names raise a clear error, and record nothing", async () => {
  const server = await hostObedient(MOST);
  const ada = await scorer(server);
  for (const [call, error] of Object.entries(BAD_CALLS)) expect(await ada.run(call), call).toMatch(error);
  expect(await ada.run("record('s h i t', 1)")).toMatch(/^BadName: That one cannot go on a public board/);
  expect(await scoresAt(server, "main")).toEqual([]);
});

test("a request that is typed, printed, malformed or for someone else records nothing", async () => {
  const server = await hostObedient(MOST);
  const ada = await scorer(server);
  const request = '{"record": {"name": "Ada", "score": 1}}';
  await ada.run(`print('${request}')`);
  expect(await ada.run(`write(os.environ['TERMCADE_SCORES'], '${request}')`)).toMatch(
    /^(?:OS|Permission)Error/,
  );
  const lines = [
    "'nonsense'",
    "'x' * 5000",
    `'${request.replace("}}", ', "player": "bob"}}')}'`,
    `'{"top": 1e9}'`,
  ];
  for (const line of lines) {
    const send = `import socket; s = socket.socket(socket.AF_UNIX); s.connect(os.environ['TERMCADE_SCORES']); s.send((${line} + '\\n').encode())`;
    expect(await ada.run(`${send}; json.loads(s.recv(999))['error']`), line).toBe("request");
  }
  expect(await scoresAt(server, "main")).toEqual([]);
});

test("many threads can record at once, and a player's rate is bounded across their tabs", async () => {
  withLimits({ recordsPerMinute: 12 }, SCORE_LIMITS);
  const server = await hostObedient(MOST);
  const ada = await scorer(server);
  const all =
    "from concurrent.futures import *; len(list(ThreadPoolExecutor(12).map(record, ['Ada'] * 12, range(12))))";
  expect(await ada.run(all)).toBe(12);
  expect(await (await scorer(server, ada)).run("record('Ada', 99)")).toMatch(/^Unavailable: Too many scores/);
  expect(await (await scorer(server)).run("record('Bob', 1)")).toBe(2);
  expect(await scoresAt(server, "main")).toMatchObject([{ score: 11 }, { score: 1 }]);
});

test("each program of a site has its own board and files, also with a copy of termcade.py in its folder", async () => {
  const folder = tempFolder({ "run.py": OBEDIENT, "termcade.py": MODULE });
  const site = await startSite({
    games: [],
    programs: ["quiz", "maze"].map((id) => ({ id, folder, board: "most", "own-files": true })),
    env: { PATH, PORT: "0", HOST: "127.0.0.1", DATABASE_URL: tempDatabase() },
    log: { write() {} },
  });
  onTestFinished(() => site.stop());
  const server = { url: `http://127.0.0.1:${site.port}` };
  const quiz = await scorer(server, undefined, { game: "quiz" });
  await quiz.run("write('diary', 'x'); record('Ada', 1)");
  const maze = await scorer(server, quiz, { game: "maze" });
  expect(await maze.run("top(), os.path.exists('diary')")).toEqual([[], false]);
  expect(await scoresAt(server, "quiz")).toMatchObject([{ name: "Ada" }]);
});

test("the example for other languages works as it is written", async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync("docs/hosted-data.md", "utf8"));
  const server = await hostObedient([...MOST, "--", process.execPath, "main.mjs"], {
    files: { "main.mjs": source },
  });
  await (await arrive(server)).see("Rank 1");
  expect(await scoresAt(server, "main")).toMatchObject([{ name: "Ada", score: 120 }]);
});

test("with no server, a copy of termcade.py keeps a local file, under the same rules", async () => {
  const folder = tempFolder({ "termcade.py": MODULE });
  const python = async (code) =>
    JSON.parse(
      await run(
        folder,
        "env",
        `PATH=${PATH}`,
        "python3",
        "-c",
        `import json, termcade\nfrom termcade import *\n${code}`,
      ),
    );
  const shown = "[[row['rank'], row['name'], row['score']] for row in top()]";
  expect(await python("print([record('Ada', 5), record('Zoë', 7.5), record('Ada', 1)])")).toEqual([1, 1, 2]);
  expect(await python(`print(json.dumps(${shown}))`)).toEqual([
    [1, "Zoë", 7.5],
    [2, "Ada", 5],
  ]);
  expect(await python("termcade.local_board = 'fewest'\nprint(record('Bob', 6), end='')")).toBe(2);
  const errorOf =
    "def error(call):\n try: eval(call)\n except Exception as e: return f'{type(e).__name__}: {e}'";
  expect(
    await python(
      `${errorOf}\nprint(json.dumps([error(c) for c in ${JSON.stringify(Object.keys(BAD_CALLS))}]))`,
    ),
  ).toEqual(Object.values(BAD_CALLS).map((error) => expect.stringMatching(error)));
  writeFileSync(join(folder, "termcade-scores.json"), "[{broken");
  await expect(python("record('Ada', 9)")).rejects.toThrow(
    /Unavailable: .*termcade-scores.json cannot be read/,
  );
  expect(readFileSync(join(folder, "termcade-scores.json"), "utf8")).toBe("[{broken");
});

describe.runIf(ENGINES.includes("PostgreSQL"))("in an outage", () => {
  const postgres = usePostgres();

  test("record says that the score waits, and it is written once, however often it was tried", async () => {
    withLimits({ confirmMs: 100 }, SCORE_LIMITS);
    const route = await unreliableRoute(await postgres().newDatabase());
    const server = await hostObedient(MOST, { database: route.url });
    const ada = await scorer(server);
    route.cut(true);
    for (const _ of [1, 2])
      expect(await ada.run("record('Ada', 7)")).toMatch(/^Unavailable: Your score is waiting/);
    expect(await ada.run("top()")).toMatch(/^Unavailable: The database is not answering/);
    await ada.quit();
    route.cut(false);
    await ada.told(/Score recorded/);
    expect(await scoresAt(server, "main")).toMatchObject([{ name: "Ada", score: 7 }]);
  });
});
