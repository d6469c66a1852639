// Calls to a program's sheets as gspread would make them, with no Python and no server.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { readDatabaseSetting } from "../../server/config/settings.ts";
import { SheetCalls } from "../../server/hosted/sheets/calls.ts";
import { Sheets } from "../../server/hosted/sheets/sheets.ts";
import { readSheetUse } from "../../server/hosted/sheets/source.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { createLog } from "../../server/runtime/log.ts";
import { Store } from "../../server/store/store.ts";
import { useEngine } from "../support/engines.ts";
import { RunningClock } from "../support/running-clock.ts";
import { tempFolder } from "../support/system.ts";

const DRIVE = "https://www.googleapis.com/drive/v3/files";
const SPREADSHEETS = "https://sheets.googleapis.com/v4/spreadsheets";

/**
 * Opens one database for all the tests of a file or a `describe`, with a store for each of so many servers. A test
 * stays apart from the others by being a program of its own.
 */
export function useDatabase(engine = "SQLite", servers = 1) {
  const newDatabase = useEngine(engine);
  const database = {
    url: "",
    stores: [],
    openClient: (options) => clientOf(database.stores[0], options),
    openBook: (options) => database.openClient(options).open(),
  };
  let folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "termcade-"));
    database.url = engine === "SQLite" ? `file:${join(folder, "termcade.db")}` : await newDatabase();
    while (database.stores.length < servers) {
      const runtime = { bus: new Bus(), clock: new RunningClock(), log: createLog({ write() {} }) };
      database.stores.push(await Store.open(readDatabaseSetting({ DATABASE_URL: database.url }), runtime));
    }
  });
  afterAll(async () => {
    await Promise.all(database.stores.map((store) => store.close()));
    rmSync(folder, { recursive: true });
  });
  return database;
}

/** `code` is the program's Python, which decides what is made blank. */
export function clientOf(store, { program = randomUUID(), code = "" } = {}) {
  const sheets = new Sheets(store.connection, program);
  const logs = [];
  const log = createLog({ write: (line) => logs.push(JSON.parse(line).msg) });
  const calls = new SheetCalls(sheets, log);
  const use = readSheetUse(tempFolder({ "run.py": code }));

  /** Gives the reply's JSON, or rejects with its status and message. */
  async function send(method, url, body, player = "player") {
    const line = JSON.stringify({ method, url, body: body && JSON.stringify(body) });
    let text = "";
    for await (const piece of calls.answer(line, { player, use: () => use, ready: async () => {} }))
      text += piece;
    const reply = JSON.parse(text.slice(4).trim() || "null");
    if (reply?.error) throw new Error(`${text.slice(0, 3)} ${reply.error.message}`);
    return reply;
  }

  function spreadsheet(id) {
    const at = (method, path, body) => send(method, `${SPREADSHEETS}/${id}${path}`, body);
    const values = (range, rest, query) =>
      `/values/${encodeURIComponent(range)}${rest}?${new URLSearchParams(query)}`;
    const RAW = { valueInputOption: "RAW" };
    const book = {
      id,
      at,
      read: (range, query = {}) => at("GET", values(range, "", query)),
      get: async (range = "A:ZZ", query = {}) => (await book.read(range, query)).values ?? [],
      put: (range, rows, query = {}, body = {}) =>
        at("PUT", values(range, "", { ...RAW, ...query }), { values: rows, ...body }),
      type: (range, rows) => book.put(range, rows, { valueInputOption: "USER_ENTERED" }),
      append: (range, rows, query = {}) =>
        at("POST", values(range, ":append", { ...RAW, ...query }), { values: rows }),
      clear: (range) => at("POST", values(range, ":clear", {})),
      batch: async (...requests) => (await at("POST", ":batchUpdate", { requests })).replies,
      worksheets: async () => (await at("GET", "")).sheets.map(({ properties }) => properties),
      titles: async () => (await book.worksheets()).map(({ title }) => title),
    };
    return book;
  }

  const drive = (method, path, body) => send(method, DRIVE + path, body);
  async function find(name) {
    const q = `mimeType="application/vnd.google-apps.spreadsheet"${name ? ` and name = "${name}"` : ""}`;
    return (await drive("GET", `?${new URLSearchParams({ q })}`)).files;
  }
  async function open(name = "game") {
    const files = await find(name);
    expect(files, `the spreadsheet ${name}`).toHaveLength(1);
    return spreadsheet(files[0].id);
  }
  return { store, program, sheets, calls, logs, send, drive, find, open, spreadsheet };
}

export function dimension(dimension, startIndex, endIndex) {
  return { range: { sheetId: 0, dimension, startIndex, endIndex } };
}

export function resized(gridProperties) {
  const fields = Object.keys(gridProperties).map((name) => `gridProperties/${name}`);
  return { updateSheetProperties: { properties: { sheetId: 0, gridProperties }, fields: fields.join(",") } };
}

export const UNFORMATTED = { valueRenderOption: "UNFORMATTED_VALUE" };
