// Starting files, and the owner's import and export.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { shown } from "../../server/hosted/sheets/cells.ts";
import { readCsv } from "../../server/hosted/sheets/files/csv.ts";
import { parseFiles, placesAt, readFiles, startingPlaces } from "../../server/hosted/sheets/files/layout.ts";
import { exportFiles, importFiles } from "../../server/hosted/sheets/files/transfer.ts";
import { SHEET_LIMITS } from "../../server/hosted/sheets/limits.ts";
import { loadStartingFiles } from "../../server/hosted/sheets/starting-rows.ts";
import { withLimits } from "../support/limits.ts";
import { tempFolder } from "../support/system.ts";
import { resized, UNFORMATTED, useDatabase } from "./client.ts";

const { openClient } = useDatabase();

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook with one worksheet, whose XML is `inside`. Its styles 1 to 3 are a date, a price and a short date. */
function workbook(inside, properties = "") {
  const relations = (...pairs) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${pairs
      .map(
        ([type, target], index) =>
          `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
      )
      .join("")}</Relationships>`;
  const parts = {
    "_rels/.rels": relations(["officeDocument", "xl/workbook.xml"]),
    "xl/_rels/workbook.xml.rels": relations(["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">${properties}<sheets><sheet name="sales" sheetId="1" r:id="r0"/></sheets></workbook>`,
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/><numFmt numFmtId="165" formatCode="[$€]#,##0.00"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${MAIN}">${inside}</worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const startingFiles = (folder) => startingPlaces(folder).then(readFiles);
const deploy = async (client, files) =>
  loadStartingFiles(client.sheets, await startingFiles(tempFolder(files)));
const importFrom = async (client, path) =>
  importFiles(client.sheets, await placesAt(path).then(readFiles).then(parseFiles));

describe("a CSV file", () => {
  async function cellsIn(text) {
    const rows = [];
    for await (const row of readCsv(Buffer.from(text), "a.csv")) rows.push(row.map(shown));
    return rows;
  }
  const CELLS = [
    ["name", "price", "day"],
    ["Zoë; Jr", "1,5", "01/02/2024"],
    [""],
    ["two\nlines", "007", 'a 5" disk'],
  ];

  test.each([
    ["commas", 'name,price,day\nZoë; Jr,"1,5",01/02/2024\n\n"two\nlines",007,a 5" disk'],
    [
      "semicolons",
      '\ufeffname;price;day\r\n"Zoë; Jr";1,5;01/02/2024\r\n\r\n"two\r\nlines";007;"a 5"" disk"\r\n',
    ],
    [
      "spaces after its commas",
      'name, price, day\nZoë; Jr, "1,5", 01/02/2024\n\n"two\nlines", 007, a 5" disk',
    ],
    ["a named separator", 'sep=|\nname|price|day\nZoë; Jr|1,5|01/02/2024\n\n"two\nlines"|007|a 5" disk\n'],
    [
      "tabs in UTF-16",
      Buffer.from(
        '\ufeffname\tprice\tday\rZoë; Jr\t1,5\t01/02/2024\r\r"two\nlines"\t007\ta 5" disk',
        "utf16le",
      ),
    ],
  ])("with %s gives the cells that it shows", async (_, text) => {
    expect(await cellsIn(text)).toEqual(CELLS);
  });

  test("may have a title, one column, or decimal commas and no header", async () => {
    expect(await cellsIn("Prices\ntea;2\nmilk;1\n")).toEqual([["Prices"], ["tea", "2"], ["milk", "1"]]);
    expect(await cellsIn("well; well\ncat\ndog\n")).toEqual([["well; well"], ["cat"], ["dog"]]);
    expect(await cellsIn("tea;2,5\nmilk;1,2\n")).toEqual([
      ["tea", "2,5"],
      ["milk", "1,2"],
    ]);
  });

  test.each([
    ["why,a;b\nhow,c;d\n", "either commas or semicolons"],
    ["price\n1,5\n2\n", "either commas or semicolons"],
    ['a,b\n"c,d\ne,f\n', "a quotation mark in row 2 that is never closed"],
    [Buffer.from("name\nZoë\n", "latin1"), "not UTF-8"],
  ])("such as %j is refused with the cause", async (text, message) => {
    await expect(cellsIn(text)).rejects.toThrow(message);
  });
});

describe("starting files", () => {
  test("a workbook gives the cells that it shows, and a formula keeps its last value", async () => {
    const client = openClient();
    const frozen =
      '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" state="frozen"/></sheetView></sheetViews>';
    const cells = `<row r="1"><c r="A1" t="inlineStr"><is><t>Crème</t></is></c><c r="B1" t="b"><v>1</v></c><c r="C1" s="2"/></row>
      <row r="3"><c r="A3" s="1"><v>45323.0</v></c><c r="B3" s="2"><v>1234.5</v></c><c r="C3"><f>B3*2</f><v>2469.0</v></c>
      <c r="D3" s="3"><v>45323</v></c><c r="E3" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`;
    const remarks = await deploy(client, {
      "sheets/shop.xlsx": workbook(`${frozen}<sheetData>${cells}</sheetData>`),
      "sheets/mac.xlsx": workbook(
        '<sheetData><row r="1"><c r="A1" s="1"><v>43861</v></c></row></sheetData>',
        '<workbookPr date1904="1"/>',
      ),
      "sheets/~$shop.xlsx": "Excel's lock",
    });
    expect(remarks).toContainEqual(
      expect.stringMatching(/shop.xlsx has a formula in sales!C3 and in 1 more.* last value/),
    );
    const book = await client.open("shop");
    expect(await book.get()).toEqual([
      ["Crème", "TRUE"],
      [],
      ["01/02/2024", "€1,234.50", "2469", "2/1/2024", "#DIV/0!"],
    ]);
    expect(await book.get("A3:C3", UNFORMATTED)).toEqual([[45323, 1234.5, 2469]]);
    expect(await book.worksheets()).toMatchObject([
      { title: "sales", gridProperties: { frozenRowCount: 1 } },
    ]);
    await book.put("B3:C3", [[5, 6]]);
    expect(await book.get("B3:C3")).toEqual([["€5.00", "6"]]);
    await expect(book.get("'typed by a player'")).rejects.toThrow("Unable to parse range");
    expect(await (await client.open("mac")).get()).toEqual([["01/02/2024"]]);
  });

  test("a deploy loads what is new or still blank, and never what was stored, cleared or deleted", async () => {
    const client = openClient();
    const files = (text, ...names) =>
      Object.fromEntries(names.map((name) => [`sheets/game/${name}.csv`, text]));
    const book = await client.open();
    await book.get("'blank'");
    await book.put("written!A1", [["by the program"]]);
    await deploy(client, files("first", "words", "cleared", "deleted"));
    await book.clear("cleared");
    const { sheetId } = (await book.worksheets()).find(({ title }) => title === "deleted");
    await book.batch({ deleteSheet: { sheetId } });

    const second = files("second", "words", "cleared", "deleted", "blank", "written", "new");
    const remarks = await deploy(client, second);
    expect(remarks).toContainEqual(
      expect.stringMatching(/stay as they are.*words.csv, run termcade sheets import/),
    );
    const firstCells = {};
    for (const title of await book.titles()) firstCells[title] = (await book.get(`'${title}'`))[0]?.[0];
    expect(firstCells).toEqual({
      blank: "second",
      written: "by the program",
      cleared: undefined,
      words: "first",
      new: "second",
    });
    expect(await deploy(client, second)).toEqual([]);
  });

  test("a file under a wrong name is pointed out, and is loaded once it has the right one", async () => {
    const client = openClient();
    await deploy(client, { "sheets/game (1)/Words.csv": "a" });
    const book = await client.open();
    await book.get("'words'");
    expect(client.logs).toContainEqual(
      expect.stringMatching(/"game" was made blank.* if you meant "game \(1\)"/),
    );
    await deploy(client, { "sheets/game/Words.csv": "a" });
    expect([await book.titles(), await book.get()]).toEqual([["words"], [["a"]]]);
  });

  test("a file keeps the name that Google or a Mac gave it", async () => {
    const client = openClient();
    await deploy(client, {
      "sheets/quiz - easy.csv": "a",
      "sheets/cafe\u0301/menu.CSV": "b",
      "sheets/__init__.py": "",
    });
    expect(await (await client.open("quiz")).get("easy")).toEqual([["a"]]);
    expect(await (await client.open("café")).get("menu")).toEqual([["b"]]);
  });

  test.each([
    [{ "sheets/words.csv": "a" }, "Move it to sheets/NAME/words.csv"],
    [
      {
        "sheets/game.xlsx": workbook('<sheetData><row r="1"><c r="A1"><f>1+1</f><v/></c></row></sheetData>'),
      },
      "no value for its formula in sales!A1",
    ],
    [{ "sheets/game.ods": "" }, "Save it as .xlsx or as .csv"],
    [{ "sheets/game.xlsx": "name,score" }, "game.xlsx is not an .xlsx workbook"],
    [{ "sheets/game.xlsx": workbook(" ".repeat(7e6)) }, "game.xlsx is too large"],
    [{ "sheets/game.xlsx": workbook(""), "sheets/game/Sales.csv": "" }, "both have the worksheet"],
    [
      { "sheets/game/a.csv": `ok\n${"x".repeat(50_001)}` },
      'Row 2 of "a" in sheets/game/a.csv cannot be loaded',
    ],
  ])("a bad one is refused with its cause (%#)", async (files, message) => {
    await expect(startingFiles(tempFolder(files)).then(parseFiles)).rejects.toThrow(message);
  });

  test("files whose rows are more than a program can store are refused", async () => {
    withLimits({ programCharacters: 1000 }, SHEET_LIMITS);
    const dates = "2026-12-25\n".repeat(10);
    const folder = tempFolder({ "sheets/game/a.csv": dates, "sheets/game/b.csv": dates });
    await expect(startingFiles(folder).then(parseFiles)).rejects.toThrow(
      "With sheets/game/b.csv, the rows take more",
    );
  });

  test("a link is not followed", async () => {
    const folder = tempFolder({ "sheets/game/own.csv": "", "other.csv": "not this program's" });
    symlinkSync("../../other.csv", join(folder, "sheets/game/stolen.csv"));
    await expect(startingFiles(folder)).rejects.toThrow("stolen.csv is a link");
  });
});

describe("export and import", () => {
  const TEXTS = [
    "=1+1",
    "@cmd",
    "-2+3",
    "007",
    "TRUE",
    "1/2",
    "'quoted",
    "'=x",
    "a;b",
    'a,"b"\nc',
    " é ",
    "\u001b[1m_x0041_",
  ];

  async function filled() {
    const client = openClient();
    const book = await client.open();
    await book.put("A1", [TEXTS, [], [1.5, -2, true]]);
    await book.type("D3", [["2020-01-01", "50%", "Jan 5, 2020"]]);
    await book.batch(resized({ frozenRowCount: 1 }));
    return { client, book };
  }

  /** Returns the exported file, once it has been imported into another program and compared. */
  async function roundTrip(format, path) {
    const { client, book } = await filled();
    const { files } = await exportFiles(client.sheets, format);
    expect(files.map((file) => file.path)).toEqual([path]);
    const other = openClient();
    await importFrom(other, tempFolder({ [path]: files[0].content }));
    const copy = await other.open();
    expect(await copy.get()).toEqual(await book.get());
    expect(await copy.get("A1:L1", UNFORMATTED)).toEqual([TEXTS]);
    expect(await copy.get("A3:D3", UNFORMATTED)).toEqual([[1.5, -2, true, 43831]]);
    return files[0].content;
  }

  test("as a workbook, every cell comes back as it was shown, and no text becomes a formula", async () => {
    const parts = unzipSync(await roundTrip("xlsx", "game.xlsx"));
    expect(String(Buffer.from(parts["xl/worksheets/sheet1.xml"]))).not.toMatch(/<f\b/);
  });

  test("as CSV, every cell comes back as it was shown, and no text would be run", async () => {
    expect(await roundTrip("csv", "game/Sheet1.csv")).toMatch(
      /^\ufeff'=1\+1,'@cmd,'-2\+3,'007,'TRUE,'1\/2,'quoted,''=x,"a;b",/,
    );
  });

  test("a title that is no file's name stays inside the folder, and comes back", async () => {
    const client = openClient();
    await (await client.open("../up")).put("'25/12 %41'!A1", [["x"]]);
    const { files, remarks } = await exportFiles(client.sheets, "xlsx");
    expect(remarks).toEqual([expect.stringContaining("written as CSV")]);
    expect(files.map(({ path }) => path)).toContain("%2E.%2Fup/25%2F12 %2541.csv");
    const other = openClient();
    await importFrom(
      other,
      tempFolder(Object.fromEntries(files.map(({ path, content }) => [path, content]))),
    );
    expect(await (await other.open("../up")).get("'25/12 %41'")).toEqual([["x"]]);
  });

  test("an import replaces the worksheets that it has, keeps the others, and is all or nothing", async () => {
    const client = openClient();
    const book = await client.open();
    await book.put("a!A1", [["old"], ["old"]]);
    await book.put("kept!A1", [["old"]]);
    const folder = tempFolder({ "game/a.csv": "new", "game/wide.csv": `${",".repeat(20_000)}x` });
    await expect(importFrom(client, folder)).rejects.toThrow(/wide.csv cannot be loaded.* columns/);
    expect(await book.get("a")).toEqual([["old"], ["old"]]);
    await importFrom(client, join(folder, "game/a.csv"));
    expect([await book.get("a"), await book.get("kept")]).toEqual([[["new"]], [["old"]]]);
  });
});
