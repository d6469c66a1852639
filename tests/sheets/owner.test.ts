// What an owner is told about a gspread program, and does with its sheets.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { sheetsForAdd, sheetsForInit } from "../../server/hosted/sheets/advice.ts";
import { OwnerSheets } from "../../server/hosted/sheets/owner.ts";
import { runCommand } from "../support/operator.ts";
import { hostPython } from "../support/servers.ts";
import { programs, tempDatabase, tempFolder } from "../support/system.ts";
import { UNFORMATTED, useDatabase } from "./client.ts";

const database = useDatabase();

const QUIZ = `import gspread
SHEET = gspread.authorize(CREDS).open('my quiz')
questions = SHEET.worksheet("questions").get_all_values()
users = SHEET.worksheet("users")
users.append_row(user)
users.get_all_records()
log = SHEET.worksheet("log")
log.append_row(line)
log.get_all_values()
def levels(): return SHEET.worksheet("levels")
# SHEET.worksheet("old").get_all_values()
`;

describe("setting up", () => {
  const add = (files) => sheetsForAdd(tempFolder(files), "pupils/ada");

  test("add turns sheets on, and names the worksheets that still need starting rows", () => {
    expect(add({ "game/main.py": QUIZ })).toEqual({
      sheets: true,
      notes: [
        expect.stringContaining("sheets = true"),
        expect.stringMatching(
          /need starting rows: questions, users\. These may need some: levels\. .* pupils\/ada\/sheets\/my quiz.xlsx/,
        ),
      ],
    });
    expect(add({ "run.py": QUIZ, "sheets/my quiz/users.csv": "" }).notes[1]).toContain("rows: questions.");
    expect(add({ "run.py": QUIZ, "sheets/my quiz.xlsx": "" }).notes[1]).toContain(
      "It starts with the rows in",
    );
  });

  test("add asks for no rows once every worksheet has its file", () => {
    const files = ["questions", "users", "levels"].map((name) => [`sheets/my quiz/${name}.csv`, ""]);
    expect(add({ "run.py": QUIZ, ...Object.fromEntries(files) }).notes[1]).toBe(
      "It starts with the rows in pupils/ada/sheets/my quiz/.",
    );
  });

  test("add leaves a program that has a key, or no gspread of its own, as it is", () => {
    expect(add({ "run.py": QUIZ, "creds.json": "{}" }).sheets).toBe(false);
    expect(add({ "run.py": `${QUIZ}open("key.json")`, "key.json": '{"private_key": ""}' }).sheets).toBe(
      false,
    );
    expect(add({ "run.py": "# import gspread", "env/pyvenv.cfg": "", "env/lib/a.py": QUIZ })).toEqual({
      sheets: false,
      notes: [],
    });
  });

  test("init says how to move", () => {
    expect(sheetsForInit(tempFolder({ "run.py": QUIZ })).join(" ")).toMatch(
      /add --sheets .* sheets\/my quiz.xlsx/,
    );
    expect(sheetsForInit(tempFolder({ "run.py": "" }))).toEqual([]);
  });

  test.runIf(programs.python3)(
    "a server whose program has neither a key nor sheets names both ways",
    async () => {
      const warnings = async (...given) =>
        (await hostPython(QUIZ, ...given)).logs.filter(({ level }) => level === "warn").map(({ msg }) => msg);
      expect(await warnings()).toEqual([expect.stringMatching(/add --sheets.* the variable CREDS/)]);
      expect(await warnings([], { CREDS: "{}" })).toEqual([]);
      expect(await warnings(["--sheets"])).toEqual([]);
    },
  );
});

describe("termcade sheets", () => {
  test("imports into a new database, exports, and writes over no file unasked", async () => {
    const cwd = tempFolder({ "club/scores.csv": "name;score\nZoë;12\n", "bad/a.csv": "x", "bad/b.csv": '"' });
    const env = { DATABASE_URL: tempDatabase() };
    const sheets = (...args) => runCommand(["sheets", ...args], { env, cwd });
    expect((await sheets("import", "club")).stdout).toContain('Imported "scores" from club/scores.csv');
    expect((await sheets("import", "bad")).stderr).toMatch(
      /b.csv has a quotation mark.* Nothing was imported/,
    );
    expect((await sheets("export", "out", "--format", "csv")).stdout).toBe("Wrote out/club/scores.csv.\n");
    expect(readFileSync(join(cwd, "out/club/scores.csv"), "utf8")).toBe("\ufeffname,score\r\nZoë,12\r\n");
    expect(await sheets("export", "out", "--format", "csv")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("add --replace"),
    });
    await sheets("export", "out");
    expect(existsSync(join(cwd, "out/club.xlsx"))).toBe(true);
  });

  test("on a site needs a program, and a running server sees the import at once", async () => {
    const site = 'games = []\n[[program]]\nid = "quiz"\nfolder = "."\nsheets = true\n';
    const cwd = tempFolder({ "termcade.toml": site, "game - Sheet1.csv": "new" });
    const env = { DATABASE_URL: database.url };
    const book = await database.openBook({ program: "quiz" });
    await book.put("A1", [["old"], ["old"]]);
    const command = ["sheets", "import", "game - Sheet1.csv"];
    expect((await runCommand(command, { env, cwd })).stderr).toContain("--program and one of: quiz");
    await runCommand([...command, "--program", "quiz"], { env, cwd });
    await book.append("Sheet1", [["next"]]);
    expect(await book.get()).toEqual([["new"], ["next"]]);
  });
});

describe("on a page", () => {
  test("a row is edited or deleted only if it still shows what the owner saw", async () => {
    const client = database.openClient();
    const book = await client.open();
    await book.put("A1", [
      ["Ada", 1],
      ["Bob", 2],
    ]);
    const sheets = new OwnerSheets(client.store.connection, client.program);
    const ids = { spreadsheet: book.id, worksheet: 0 };
    expect(await sheets.list()).toMatchObject([{ title: "game", worksheets: [{ rows: 2 }] }]);
    expect(await sheets.rows(ids, 1, 10)).toEqual([["Bob", "2"]]);
    expect(await sheets.editRow(ids, 0, ["Bob", "2"], ["Bob", "9"])).toBe(false);
    expect(await sheets.deleteRow(ids, 0, ["Bob", "2"])).toBe(false);
    expect(await sheets.editRow(ids, 1, ["Bob", "2"], ["Bob", "9"])).toBe(true);
    expect(await sheets.editRow(ids, 2, [], ["=1+1", ""])).toBe(true);
    expect(await sheets.deleteRow(ids, 0, ["Ada", "1"])).toBe(true);
    expect(await book.get("Sheet1", UNFORMATTED)).toEqual([["Bob", 9], ["=1+1"]]);
  });

  test("a download is a worksheet's CSV, a workbook, or a zip of what no workbook can hold", async () => {
    const client = database.openClient({ code: "book.sheet1" });
    const book = await client.open();
    await client.open("other");
    await book.put("A1", [["Ada", 1]]);
    const sheets = new OwnerSheets(client.store.connection, client.program);
    const { name, content } = await sheets.downloadWorksheet({ spreadsheet: book.id, worksheet: 0 });
    expect([name, content]).toEqual(["game - Sheet1.csv", "\ufeffAda,1\r\n"]);
    expect((await sheets.downloadSpreadsheet(book.id)).name).toBe("game.xlsx");
    await book.put("'a/b'!A1", [["x"]]);
    const zip = await sheets.downloadSpreadsheet(book.id);
    expect([zip.name, ...Object.keys(unzipSync(zip.content))]).toEqual([
      "game.zip",
      "game/Sheet1.csv",
      "game/a%2Fb.csv",
    ]);
  });
});
