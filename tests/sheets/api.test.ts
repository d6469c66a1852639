// The API, as Google answers it.
import { describe, expect, test } from "vitest";
import { cellShowing, entered, shown, valueIn } from "../../server/hosted/sheets/cells.ts";
import { SHEET_LIMITS } from "../../server/hosted/sheets/limits.ts";
import { parseArea } from "../../server/hosted/sheets/ranges.ts";
import { withLimits } from "../support/limits.ts";
import { dimension, resized, UNFORMATTED, useDatabase } from "./client.ts";

const { openBook, openClient } = useDatabase();

describe("a cell", () => {
  test.each([
    ["0042", 42, "42"],
    [" -1.50 ", -1.5, "-1.5"],
    ["1,234", 1234, "1,234"],
    ["1,23", "1,23", "1,23"],
    ["12.5%", 0.125, "12.50%"],
    ["$1200", 1200, "$1,200"],
    ["€5.5", 5.5, "€5.50"],
    ["1e3", 1000, "1.00E+03"],
    ["1e999", "1e999", "1e999"],
    ["4111111111111111", "4111111111111111", "4111111111111111"],
    ["true", true, "TRUE"],
    ["'007", "007", "007"],
    ["'=1+1", "=1+1", "=1+1"],
    ["=", "=", "="],
    ["2020-01-01", 43831, "2020-01-01"],
    ["1/2/2020", 43832, "1/2/2020"],
    ["25/12/2020", "25/12/2020", "25/12/2020"],
    ["2020-02-30", "2020-02-30", "2020-02-30"],
    ["2020-01-01 18:00:00", 43831.75, "2020-01-01 18:00:00"],
    ["6:00", 0.25, "6:00"],
    ["Room 101", "Room 101", "Room 101"],
  ])("into which %j is typed holds %j and shows %j", (typed, value, text) => {
    expect([valueIn(entered(typed)), shown(entered(typed))]).toEqual([value, text]);
  });

  test("shows a fraction to ten digits, and a whole number in full", () => {
    const numbers = [
      1 / 3,
      0.1 + 0.2,
      1 / 1024,
      123456789012345,
      1e15,
      1234567890123456,
      1e-7,
      -2.5,
      1700000000.25,
    ];
    expect(numbers.map(shown).join(" ")).toBe(
      "0.3333333333 0.3 0.0009765625 123456789012345 1E+15 1.23457E+15 0.0000001 -2.5 1700000000",
    );
  });

  test("from a file shows its text exactly, and is a number or a date only in a spelling that all read alike", () => {
    const texts = [
      "12",
      "1.50",
      "007",
      "1,5",
      "01/02/2024",
      "2020-01-01",
      "true",
      "TRUE",
      "=1+1",
      " 5",
      "1.2.3",
    ];
    expect(texts.map(cellShowing).map(shown)).toEqual(texts);
    expect(texts.map(cellShowing).map(valueIn)).toEqual([
      12,
      1.5,
      ...texts.slice(2, 5),
      43831,
      "true",
      true,
      ...texts.slice(8),
    ]);
  });
});

test("A1 notation has open sides, either order, and nothing else", () => {
  const sides = (text) => Object.values(parseArea(text) ?? {}).join();
  expect(["b2", "$C$3:A1", "A2:C", "B:B", "2:5", "B2:2", "AA1"].map(sides)).toEqual([
    "1,2,1,2",
    "0,3,0,3",
    "1,Infinity,0,3",
    "0,Infinity,1,2",
    "1,5,0,Infinity",
    "1,2,1,Infinity",
    "0,1,26,27",
  ]);
  for (const text of ["", "A", "7", "A0", "A1:", "A1:B2:C3", "ABCD1", "R1C1"])
    expect(sides(text), text).toBe("");
});

describe("values", () => {
  test("a read leaves out the empty cells that end a row, and the empty rows that end the range", async () => {
    const book = await openBook();
    expect(await book.read("Sheet1")).toEqual({ range: "Sheet1!A1:Z1000", majorDimension: "ROWS" });
    const rows = [["a", "", 3, ""], [], ["", true], ["", ""]];
    expect(await book.put("B2", rows)).toMatchObject({
      updatedRange: "Sheet1!B2:E5",
      updatedRows: 3,
      updatedCells: 8,
    });
    expect(await book.get("Sheet1")).toEqual([[], ["", "a", "", "3"], [], ["", "", "TRUE"]]);
    expect(await book.get("B2:D9", UNFORMATTED)).toEqual([["a", "", 3], [], ["", true]]);
    expect(await book.read("A:C", { majorDimension: "COLUMNS" })).toEqual({
      range: "Sheet1!A1:C1000",
      majorDimension: "COLUMNS",
      values: [[], ["", "a"], ["", "", "", "TRUE"]],
    });
  });

  test("RAW keeps text as text, null keeps a cell, and a date can be read as its number or its text", async () => {
    const book = await openBook();
    await book.put("A1", [["007", "=1+1", "\0\u001b[1m\ud800", "old"]]);
    await book.type("A1", [[null, null, null, "007", "2020-01-01"]]);
    expect(await book.get()).toEqual([["007", "=1+1", "\0\u001b[1m\ud800", "7", "2020-01-01"]]);
    expect(await book.get("D1:E1", UNFORMATTED)).toEqual([[7, 43831]]);
    expect(await book.get("D1:E1", { ...UNFORMATTED, dateTimeRenderOption: "FORMATTED_STRING" })).toEqual([
      [7, "2020-01-01"],
    ]);
    const reply = await book.put(
      "A3",
      [[1, 2]],
      { includeValuesInResponse: "True" },
      { majorDimension: "COLUMNS" },
    );
    expect(reply.updatedData).toEqual({
      range: "Sheet1!A3:A4",
      majorDimension: "ROWS",
      values: [["1"], ["2"]],
    });
  });

  test("an append goes below the last table in its range, and the grid grows to hold it", async () => {
    const book = await openBook();
    await book.put("A1", [["a", "b", "c"], ["a", "", "c"], [], ["", "x", "y"], ["", "x", "y"]]);
    const place = async (range, query) => {
      const { tableRange, updates } = await book.append(range, [["new"]], query);
      await book.clear(updates.updatedRange);
      return [tableRange, updates.updatedRange];
    };
    expect(await place("Sheet1")).toEqual(["Sheet1!B4:C5", "Sheet1!B6"]);
    expect(await place("A1")).toEqual(["Sheet1!A1:C2", "Sheet1!A3"]);
    expect(await place("D4")).toEqual([undefined, "Sheet1!D4"]);
    await place("A1", { insertDataOption: "INSERT_ROWS" });
    expect(await book.get("B5")).toEqual([["x"]]);
    await book.batch(resized({ rowCount: 6, columnCount: 3 }));
    await book.append("Sheet1", [[1, 2, 3]]);
    expect((await book.worksheets())[0].gridProperties).toEqual({ rowCount: 7, columnCount: 4 });
  });

  test("a batch is read, written and cleared as one, and a refused one writes nothing", async () => {
    const book = await openBook();
    const write = (...data) =>
      book.at("POST", "/values:batchUpdate", { valueInputOption: "USER_ENTERED", data });
    const reply = await write({ range: "A1:B1", values: [["1", "2"]] }, { range: "A3", values: [["3"]] });
    expect(reply).toMatchObject({ totalUpdatedRows: 2, totalUpdatedColumns: 2, totalUpdatedCells: 3 });
    await expect(
      write({ range: "A1", values: [["lost"]] }, { range: "A2", values: [["=SUM(A1)"]] }),
    ).rejects.toThrow("400 Termcade's sheets do not support formulas, such as =SUM(A1).");
    expect((await book.at("POST", "/values:batchClear", { ranges: ["B:B"] })).clearedRanges).toEqual([
      "Sheet1!B1:B1000",
    ]);
    const { valueRanges } = await book.at("GET", "/values:batchGet?ranges=1:1&ranges=A2&ranges=A3");
    expect(valueRanges.map(({ values }) => values)).toEqual([[["1"]], undefined, [["3"]]]);
  });

  test("a bad call is refused with its cause", async () => {
    const client = openClient();
    const book = await client.open();
    const refusals = [
      [() => book.get("Sheet1!A"), "400 Unable to parse range: Sheet1!A"],
      [() => book.get("prices"), "400 Unable to parse range: prices"],
      [
        () => book.put("A1001", [[1]]),
        "400 Range (Sheet1!A1001) exceeds grid limits. Max rows: 1000, max columns: 26",
      ],
      [() => book.put("A1:B1", [[1, 2, 3]]), "range [A1:B1], but tried writing to column [C]"],
      [() => book.put("A1:B1", [[1], [2]]), "tried writing to row [2]"],
      [() => book.put("A1", ["flat"]), "a list of lists"],
      [() => book.put("A1", [[["nested"]]]), "Invalid values[0][0]"],
      [() => book.at("PUT", "/values/A1", { values: [[1]] }), "valueInputOption"],
      [() => book.batch({ constructor: {} }), "do not support the request constructor"],
      [
        () => book.batch({ addNamedRange: {} }),
        "requests[0].addNamedRange: Termcade's sheets do not support",
      ],
      [() => book.batch({ deleteSheet: { sheetId: 5 } }), "No grid with id: 5"],
      [() => book.batch({ deleteSheet: { sheetId: 0 } }), "You can't remove all the sheets"],
      [() => book.batch({ addSheet: { properties: { title: "SHEET1" } } }), '"SHEET1" already exists'],
      [() => book.batch({ deleteDimension: dimension("ROWS", 0, 1000) }), "You can't delete all the rows"],
      [() => book.batch({ deleteDimension: dimension("COLUMNS", 26, 27) }), "a column that doesn't exist"],
      [() => book.batch({ deleteDimension: dimension("ROWS", -1, 0) }), "range.startIndex"],
      [
        () => book.batch({ insertDimension: dimension("ROWS", 1000, 1001) }),
        "less than the grid size (1000)",
      ],
      [() => client.drive("POST", `/${book.id}/permissions`, {}), "do not support sharing"],
    ];
    for (const [call, message] of refusals) await expect(call()).rejects.toThrow(message);
    expect(await book.get()).toEqual([]);
    expect(client.logs).toContainEqual(expect.stringContaining("do not support sharing"));
  });

  test("in another locale, a typed fraction is refused and not misread", async () => {
    const book = await openBook();
    await book.batch({ updateSpreadsheetProperties: { properties: { locale: "fr_FR" }, fields: "locale" } });
    await expect(book.type("A1", [["1,500"]])).rejects.toThrow("in the locale fr_FR");
  });
});

describe("worksheets", () => {
  test("they are added, copied, renamed, moved, hidden and deleted", async () => {
    const book = await openBook();
    await book.put("A1", [["kept"]]);
    const [{ addSheet }, { duplicateSheet }] = await book.batch(
      { addSheet: { properties: { title: "It's B2", gridProperties: { rowCount: "5", columnCount: 0 } } } },
      { duplicateSheet: { sourceSheetId: 0, insertSheetIndex: 2, newSheetName: null } },
    );
    expect(addSheet.properties).toMatchObject({ index: 1, gridProperties: { rowCount: 5, columnCount: 26 } });
    expect((await book.read("'it''s b2'")).range).toBe("'It''s B2'!A1:Z5");
    await book.put("Sheet1!A1", [["changed"]]);
    expect(await book.get("Copy of Sheet1")).toEqual([["kept"]]);
    const update = (properties, fields) => ({ updateSheetProperties: { properties, fields } });
    await book.batch(
      update({ sheetId: duplicateSheet.properties.sheetId, title: "D3" }, "title"),
      update({ sheetId: 0, index: 2, hidden: true }, "index,hidden"),
    );
    expect(await book.titles()).toEqual(["It's B2", "Sheet1", "D3"]);
    await book.batch({ deleteSheet: { sheetId: 0 } }, { addSheet: {} });
    expect(await book.titles()).toEqual(["It's B2", "D3", "Sheet3"]);
    expect(await book.read("'D3'!A1")).toMatchObject({ range: "'D3'!A1", values: [["kept"]] });
  });

  test("a sort puts numbers before text, ignores case, keeps equal rows in order, and leaves blanks last", async () => {
    const book = await openBook();
    await book.put(
      "A1",
      ["head", "b", "", 10, "A", true, 9, "a"].map((key, row) => [key, row, row]),
    );
    const sorted = async (sortOrder) => {
      const range = { sheetId: 0, startRowIndex: 1, endColumnIndex: 2 };
      await book.batch({ sortRange: { range, sortSpecs: [{ dimensionIndex: 0, sortOrder }] } });
      return (await book.get()).map((row) => row.join("")).join(" ");
    };
    expect(await sorted("ASCENDING")).toBe("head00 961 1032 A43 a74 b15 TRUE56 27");
    expect(await sorted("DESCENDING")).toBe("head00 TRUE51 b12 A43 a74 1035 966 27");
  });

  test("formatting changes no value, and a note or a merged range follows its cell", async () => {
    const book = await openBook();
    await book.put("A1", [["a", "b", 0.5]]);
    const cell = { userEnteredFormat: { numberFormat: { type: "PERCENT" } } };
    await book.batch(
      { repeatCell: { range: { sheetId: 0 }, cell, fields: "userEnteredFormat(numberFormat,textFormat)" } },
      { updateBorders: {} },
      { updateCells: { start: { columnIndex: 2 }, rows: [{ values: [{ note: "half" }] }], fields: "note" } },
      { mergeCells: { range: { endRowIndex: 1, endColumnIndex: 2 } } },
      { insertDimension: dimension("ROWS", 0, 1) },
    );
    expect(await book.get()).toEqual([[], ["a", "", "0.5"]]);
    await book.clear("Sheet1");
    expect(await book.at("GET", "?fields=sheets(merges.startRowIndex,data/rowData/values/note)")).toEqual({
      sheets: [
        { merges: [{ startRowIndex: 1 }], data: [{ rowData: [{}, { values: [{}, {}, { note: "half" }] }] }] },
      ],
    });
  });
});

test("a spreadsheet is created, found, copied and deleted, and a deleted one stays deleted", async () => {
  const client = openClient();
  const book = client.spreadsheet((await client.drive("POST", "", { name: 'Ada\'s "list"' })).id);
  await book.put("A1", [["x"]]);
  expect(await client.find('Ada\'s "list"')).toMatchObject([{ id: book.id }]);
  const copy = client.spreadsheet((await client.drive("POST", `/${book.id}/copy`, { name: null })).id);
  await book.at("POST", "/sheets/0:copyTo", { destinationSpreadsheetId: copy.id });
  expect(await client.drive("DELETE", `/${book.id}`)).toBeNull();
  expect(await copy.get("Copy of Sheet1")).toEqual([["x"]]);
  await expect(book.get()).rejects.toThrow("404 Requested entity was not found.");
  expect(await client.find('Ada\'s "list"')).toEqual([]);
  expect(await client.find()).toMatchObject([{ name: 'Copy of Ada\'s "list"' }]);
});

describe("what is not there", () => {
  test("is made blank once, also for visitors who ask at once, and not again after it was deleted", async () => {
    const client = openClient({ code: "# sheet.add_worksheet('old')\nPlayer.create(name)" });
    const [book] = await Promise.all([client.open(), client.open()]);
    await Promise.all([book.append("'scores'", [[1]]), book.append("scores!A1", [[2]])]);
    expect(await book.get("scores")).toHaveLength(2);
    await book.get("'words'");
    expect(await book.titles()).toEqual(["scores", "words"]);
    expect(client.logs).toContain('The worksheet "scores" was made blank, since sheets/ has no file for it.');
    await book.batch({ deleteSheet: { sheetId: (await book.worksheets())[0].sheetId } });
    await expect(book.get("'scores'")).rejects.toThrow("Unable to parse range");
    expect((await client.spreadsheet("1aKey").at("GET", "")).spreadsheetId).toBe("1aKey");
  });

  test("is left to a program that creates its own", async () => {
    const client = openClient({
      code: "gc = gspread.authorize(creds)\ngc.create('a').add_worksheet('b', 1, 1)",
    });
    expect(await client.find("a")).toEqual([]);
    const book = client.spreadsheet((await client.drive("POST", "", { name: "a" })).id);
    await expect(book.get("'b'")).rejects.toThrow("Unable to parse range");
  });

  test("is made only under a name in the code, for a program that expects some to be missing", async () => {
    const book = await openBook({
      code: "load('stock')\ntry: load(input())\nexcept gspread.WorksheetNotFound: pass",
    });
    expect(await book.get("'stock'")).toEqual([]);
    await expect(book.get("'stokc'")).rejects.toThrow("Unable to parse range");
  });
});

describe("limits", () => {
  test("a call that would pass one is refused, and changes nothing", async () => {
    const book = await openBook();
    const long = "x".repeat(SHEET_LIMITS.cellCharacters);
    await book.put("A1", [Array(20).fill(long)]);
    const before = await book.worksheets();
    const copies = Array(17).fill({ duplicateSheet: { sourceSheetId: 0 } });
    const refusals = [
      [() => book.put("A1", [[`${long}x`]]), "maximum of 50,000 characters in a single cell"],
      [() => book.batch(...copies), "megabytes that a program stores above the limit of 16"],
      [
        () => book.batch(resized({ rowCount: 400_000 })),
        "cells in the workbook above the limit of 10,000,000",
      ],
      [() => book.append("A999999999", [[1]]), "rows in a worksheet above the limit of 500,000"],
      [() => book.batch({ insertDimension: dimension("COLUMNS", 0, 2e9) }), "columns in a worksheet"],
      [() => book.at("GET", `?fields=${"a".repeat(3000)}`), "list of fields is too long"],
      [() => book.batch(...Array(5001).fill({ addSheet: {} })), "at most 5,000 parts"],
    ];
    for (const [call, message] of refusals) await expect(call()).rejects.toThrow(message);
    expect(await book.worksheets()).toEqual(before);
  });

  test("a batch cannot read without end", async () => {
    withLimits({ loadedBlocks: 2 }, SHEET_LIMITS);
    const book = await openBook();
    await book.put("A1", [[1]]);
    await expect(book.at("GET", "/values:batchGet?ranges=A1&ranges=A1&ranges=A1")).rejects.toThrow(
      "reads too much",
    );
  });

  test("one player's calls are limited, and another's go on", async () => {
    withLimits({ callsPerMinute: 5 }, SHEET_LIMITS);
    const client = openClient();
    const call = (player) =>
      client.send("GET", "https://sheets.googleapis.com/", undefined, player).catch(String);
    for (let made = 0; made < SHEET_LIMITS.callsPerMinute; made++) await call("busy");
    expect(await call("busy")).toMatch("429 Quota exceeded: a player can make");
    expect(await call("other")).toMatch("400");
  });
});
