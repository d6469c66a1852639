// Calls to a program's sheets as gspread would make them, with no Python and no server.
import { expect } from "vitest";
import { SheetCalls } from "../../server/hosted/sheets/calls.ts";
import { Sheets } from "../../server/hosted/sheets/sheets.ts";
import { readSheetUse } from "../../server/hosted/sheets/source.ts";
import { createLog } from "../../server/runtime/log.ts";
import { openStore } from "../support/stores.ts";
import { tempDatabase, tempFolder } from "../support/system.ts";

const DRIVE = "https://www.googleapis.com/drive/v3/files";
const SPREADSHEETS = "https://sheets.googleapis.com/v4/spreadsheets";

/** `code` is the program's Python, which decides what is made blank. */
export async function openClient({ store, url, program = "main", code = "" } = {}) {
  store ??= await openStore(url ?? tempDatabase());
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
  return { store, sheets, calls, logs, send, drive, find, open, spreadsheet };
}

export async function openBook(options) {
  return (await openClient(options)).open();
}

export function dimension(dimension, startIndex, endIndex) {
  return { range: { sheetId: 0, dimension, startIndex, endIndex } };
}

export function resized(gridProperties) {
  const fields = Object.keys(gridProperties).map((name) => `gridProperties/${name}`);
  return { updateSheetProperties: { properties: { sheetId: 0, gridProperties }, fields: fields.join(",") } };
}

export const UNFORMATTED = { valueRenderOption: "UNFORMATTED_VALUE" };
