// `termcade replay`, on runs that a real server has recorded.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseCast } from "../../server/hosted/runs/cast.ts";
import { transcriptOf } from "../../server/hosted/runs/transcript.ts";
import { select } from "../support/databases.ts";
import { runCommand } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { hostPython } from "../support/servers.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { PATH, programs, shared, tempFolder } from "../support/system.ts";
import { OWNED, play, signIn, wordsOf } from "./owner.ts";

const DICE = `
import os, random
random.seed()
name = input("Name? ")
os.system("clear")
for turn in 1, 2:
    print(name, "rolls", [random.randint(1, 6) for _ in range(12)])
    print(set("abcdefghijkl"))
    input(f"Turn {turn}. Again? ")
`;

/** Returns the text of the recording. */
async function recorded(server, steps, last) {
  const player = await arrive(server);
  await play(player, ...steps);
  await (last ? player.see(last) : player.heard("exit"));
  return (await (await signIn(server)).latestCast()).text;
}

function replay(cast, files) {
  const cwd = tempFolder({ "run.cast": cast, ...files });
  return runCommand(["replay", "run.cast"], { cwd, env: { PATH } }).then((result) => ({ ...result, cwd }));
}

describe.runIf(programs.python3)("termcade replay", () => {
  test.each([[[]], [["--warm"]]])(
    "a dice game that was hosted with %j replays identically",
    async (options) => {
      const server = await hostPython(DICE, ["--record", ...options], OWNED);
      const steps = [
        ["Name?", "Adz\x7fa\r"],
        ["Turn 1", "y\r"],
        ["Turn 2", "\r"],
      ];
      const casts = [await recorded(server, steps), await recorded(server, steps)];
      // One print may be recorded as several events, so the rolls are read from the run's text.
      const texts = await Promise.all(casts.map((cast) => transcriptOf(parseCast(cast))));
      const [first, second] = texts.map((lines) => /rolls \[.*?\]/.exec(lines.join("\n"))[0]);
      expect(first).not.toBe(second);
      expect(server.logs.filter(({ level }) => level !== "info")).toEqual([]);
      expect(await replay(casts[0], { "run.py": DICE })).toMatchObject({
        status: 0,
        stdout: "The output is the same, after 3 answers.\n",
      });
    },
  );

  test("shows that a crash is still there, and then that it is mended, and writes no file", async () => {
    const source =
      'open("log.txt", "a").close()\nnumber = int(input("Number? "))\nprint(10 / number)\ninput("More? ")';
    const cast = await recorded(await hostPython(source, ["--record"], OWNED), [["Number?", "0\r"]]);
    const same = await replay(cast, { "run.py": source });
    expect(same.stdout).toBe("The output is the same, after 1 answer.\n");
    expect(readdirSync(same.cwd).sort()).toEqual(["run.cast", "run.py"]);
    const mended = await replay(cast, {
      "run.py": source.replace("10 / number", '10 / number if number else "No"'),
    });
    expect(mended.status).toBe(1);
    expect(mended.stdout).toMatch(
      /\n {2}Number\? 0\n- Traceback.*\n- ZeroDivisionError: .*\n- \[The program ended with exit code 1.\]\n\+ No\n\+ More\?\n\+ \[The program waits for more input.\]\n\nThe output differs/s,
    );
  });

  test("gives each answer only when it is asked for, and says if the program ends before the last", async () => {
    const source = 'import time\nfor each in "AB":\n  time.sleep(0.2)\n  print(input(each + "? "))';
    const options = ["--record", "--drop-typeahead"];
    const cast = await recorded(await hostPython(source, options, OWNED), [
      ["A?", "1\r"],
      ["B?", "2\r"],
    ]);
    const Procfile = `web: termcade host ${options.join(" ")}`;
    expect((await replay(cast, { "run.py": source, Procfile })).status).toBe(0);
    const shorter = await replay(cast, { "run.py": source.replace('"AB"', '"A"') });
    expect(shorter.stdout).toMatch(/- B\? 2\n- 2\n.*The output differs, after 1 of 2 answers/s);
  });

  test("replays answers that were typed too early, or several at once", async () => {
    const source =
      'import time\nprint("Wait")\ntime.sleep(0.3)\nfor each in "ABCD": print(input(each + "? "))';
    const steps = [
      ["Wait", "1\r"],
      ["B?", "2\r3\r4\r"],
    ];
    const cast = await recorded(await hostPython(source, ["--record"], OWNED), steps);
    expect((await replay(cast, { "run.py": source })).stdout).toBe(
      "The output is the same, after 4 answers.\n",
    );
  });

  test("compares as far as a password, or as far as a visitor stayed", async () => {
    const source = 'from getpass import getpass\nprint(input("Name? "))\ngetpass("Secret? ")\ninput("In. ")';
    const server = await hostPython(source, ["--record"], OWNED);
    const stayed = await recorded(server, [["Name?", "Ada\r"]], "Secret?");
    expect((await replay(stayed, { "run.py": source })).stdout).toBe(
      "The output is the same, after 1 answer.\n",
    );
    expect((await replay(stayed, { "run.py": source.replace("Secret", "Word") })).status).toBe(1);
    const cast = await recorded(
      server,
      [
        ["Name?", "Ada\r"],
        ["Secret?", "hunter2\r"],
      ],
      "In.",
    );
    expect(await replay(cast, { "run.py": source })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /same, after 1 answer. Then the visitor typed something that was not shown/,
      ),
    });
  });

  test("replays a sign-up on the starting sheets and a sign-in on the stored ones, and adds no row", async () => {
    const source = `
import gspread
users = gspread.service_account().open("club").sheet1
name = input("Name? ")
print("Welcome back" if users.find(name) else "Signed up")
users.append_row([name])`;
    const server = await hostPython(
      source,
      ["--record", "--sheets", "--", await shared("gspread"), "run.py"],
      { ...OWNED, DATABASE_URL: await fileDatabase() },
    );
    for (let visits = 0; visits < 2; visits++) await recorded(server, [["Name?", "Ada\r"]]);
    const owner = await signIn(server);
    const before = await select(server.database, "select * from sheet_catalogs");
    const [again, first] = await Promise.all(
      (await owner.runs()).map(async (run) => wordsOf(await (await owner.post(`${run}/replay`)).text())),
    );
    expect(first).toContain("The output is the same, after 1 answer. This is on the program's starting data");
    expect(again).toMatch(/The output is the same, after 1 answer\. $/);
    expect(await select(server.database, "select * from sheet_catalogs")).toEqual(before);
  });

  test("replays a program that shows its own typing, as Node's readline does", async () => {
    const source =
      'const io = require("readline").createInterface(process.stdin, process.stdout);\nio.question("Name? ", (name) => { console.log("Hi", name); io.close(); });';
    const command = ["--record", "--", process.execPath, "index.js"];
    const cast = await recorded(await hostPython("", command, OWNED, { "index.js": source }), [
      ["Name?", "Ada\r"],
    ]);
    const Procfile = `web: termcade host ${command.join(" ")}`;
    expect((await replay(cast, { "index.js": source, Procfile })).stdout).toBe(
      "The output is the same, after 1 answer.\n",
    );
  });

  test("a recorded program's children and its own random.py are left alone", async () => {
    const child = `os.system('python3 sub/child.py')`;
    const source = `import os, random\nprint(random.mine)\n${child}\n${child}`;
    const files = {
      "random.py": "mine = 'own'",
      "sub/child.py": "import random\nprint('<', random.random(), hash('a'))",
    };
    // Some installations of Python import `random` as they start, and this one does not.
    const options = ["--record", "--", await shared("gspread"), "run.py"];
    const player = await arrive(await hostPython(source, options, {}, files));
    await player.heard("exit");
    const pattern = /own < (\S+) (\S+) < (\S+) (\S+)/;
    const [, ...numbers] = pattern.exec(await player.see(pattern));
    expect(new Set(numbers).size).toBe(4);
  });

  test.each([
    ["Hello", "it is not an asciicast of version 2"],
    ['{"version":2,"width":80,"height":24}\n[0,"o"', "line 2 is damaged"],
    ['{"version":2,"width":80000,"height":24}', "it is not an asciicast"],
    [" ".repeat(5e6), "it is larger than any recording"],
  ])("refuses a file that is no recording (%#)", async (text, message) => {
    expect(await replay(text, {})).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`run.cast: ${message}`),
    });
  });

  test("on a site, takes the recorded program or another, from a file that an editor has saved", async () => {
    const lines = [
      { version: 2, width: 80, height: 24, termcade: { program: "ada" } },
      [0, "o", "Ada\r\n"],
      [0, "m", "exit 0"],
    ];
    const cwd = tempFolder({
      "termcade.toml": '[[program]]\nid = "ada"\nfolder = "ada"\n[[program]]\nid = "bob"\nfolder = "bob"',
      "ada/run.py": "print('Ada')",
      "bob/run.py": "print('Bob')",
    });
    writeFileSync(
      join(cwd, "a.cast"),
      `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}\r\n\r\n`,
      "utf16le",
    );
    const run = (...words) => runCommand(["replay", "a.cast", ...words], { cwd, env: { PATH } });
    expect((await run()).status).toBe(0);
    expect((await run("--program", "bob")).stdout).toContain("- Ada\n+ Bob\n");
  });
});
