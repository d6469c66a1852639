// The addresses of Google's APIs that are answered, and the transaction in which each one's handler runs.
import { unescape as decodePath } from "node:querystring";
import { spreadsheetAt } from "../catalog.ts";
import type { Draft } from "../draft.ts";
import { ApiError, type Reply, Unsupported } from "../errors.ts";
import type { Sheets } from "../sheets.ts";
import { batchUpdate } from "./batch-update.ts";
import { copyFile, createFile, deleteFile, getFile, listFiles } from "./drive.ts";
import { getSpreadsheet } from "./metadata.ts";
import type { Call, SpreadsheetCall } from "./request.ts";
import {
  appendValues,
  batchClearValues,
  batchGetValues,
  batchUpdateValues,
  clearValues,
  getValues,
  updateValues,
} from "./values.ts";
import { copySheetTo } from "./worksheets.ts";

/** An HTTP request that a program meant for Google. */
export interface ApiRequest {
  method: string;
  url: string;
  body?: string | null;
}

type Answer = object | undefined | Promise<object>;
/** It gets the groups of its route's pattern. */
type Handler = (call: Call, key: string, part: string) => Answer;

const FILES = "/drive/v[23]/files";
const SPREADSHEET = "/v4/spreadsheets/([^/:]+)";

/** The first that matches is used. Only a GET leaves the sheets as they are. */
const ROUTES = [
  route("GET", FILES, listFiles),
  route("POST", FILES, createFile),
  route("GET", `${FILES}/([^/]+)`, on(getFile)),
  route("DELETE", `${FILES}/([^/]+)`, on(deleteFile)),
  route("POST", `${FILES}/([^/]+)/copy`, on(copyFile)),
  // gspread copies a spreadsheet's comments with it, and no program can have made any.
  route(
    "GET",
    `${FILES}/([^/]+)/comments`,
    on(() => ({ comments: [] })),
  ),
  route("GET", SPREADSHEET, on(getSpreadsheet)),
  route("POST", `${SPREADSHEET}:batchUpdate`, changing(batchUpdate)),
  route("POST", `${SPREADSHEET}/sheets/(\\d+):copyTo`, on(copySheetTo)),
  route("GET", `${SPREADSHEET}/values:batchGet`, on(batchGetValues)),
  route("POST", `${SPREADSHEET}/values:batchUpdate`, changing(batchUpdateValues)),
  route("POST", `${SPREADSHEET}/values:batchClear`, changing(batchClearValues)),
  route("POST", `${SPREADSHEET}/values/(.+):append`, changing(appendValues)),
  route("POST", `${SPREADSHEET}/values/(.+):clear`, changing(clearValues)),
  route("GET", `${SPREADSHEET}/values/(.+)`, on(getValues)),
  route("PUT", `${SPREADSHEET}/values/(.+)`, changing(updateValues)),
];

/** What the addresses that gspread has and that are not answered are for. */
const UNSUPPORTED: [RegExp, what: string, advice: string][] = [
  [/\/permissions/, "sharing", "Only this program can reach its sheets."],
  [/\/export$/, "export", "The owner can run termcade sheets export."],
  [/^\/upload\//, "import_csv", "Read the file with the csv module, and write its rows with update."],
];

/** Rejects with an `ApiError`, or with `Outage`. */
export async function answer(sheets: Sheets, { method, url, body }: ApiRequest): Promise<Reply> {
  const [, path = "", search] = /^https:\/\/[^/]+([^?]*)\??(.*)$/s.exec(url) ?? [];
  const found = ROUTES.find((each) => each.method === method && each.pattern.test(path));
  if (!found) {
    const [, what, advice] = UNSUPPORTED.find(([pattern]) => pattern.test(path)) ?? [];
    throw new Unsupported(what ?? `${method} ${path.slice(0, 200)}`, advice);
  }
  const [key = "", part = ""] = (found.pattern.exec(path) ?? []).slice(1).map((group) => decodePath(group));
  const request = { query: new URLSearchParams(search), body: parseBody(body) };
  const work = (draft: Draft): Answer => found.handle({ draft, ...request }, key, part);
  const reply = await (method === "GET" ? sheets.read(work) : sheets.change(work));
  return { status: reply ? 200 : 204, body: reply };
}

function route(
  method: string,
  path: string,
  handle: Handler,
): { method: string; pattern: RegExp; handle: Handler } {
  return { method, pattern: new RegExp(`^${path}$`), handle };
}

function on(handle: (call: SpreadsheetCall) => Answer): Handler {
  return (call, key, part) => handle({ ...call, spreadsheet: spreadsheetAt(call.draft.catalog, key), part });
}

function changing(handle: (call: SpreadsheetCall) => Answer): Handler {
  return on((call) => {
    // A program may compare the times from before and after a change that follows within the millisecond.
    call.spreadsheet.modifiedAt = Math.max(call.draft.now, call.spreadsheet.modifiedAt + 1);
    return handle(call);
  });
}

/** To Google a field that is null is a field that was left out. In a list of values, null keeps its meaning. */
function parseBody(body: string | null | undefined): unknown {
  function withoutNulls(value: unknown, field = ""): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value))
      return field === "values" && Array.isArray(value[0]) ? value : value.map((item) => withoutNulls(item));
    const fields = Object.entries(value).filter(([, inner]) => inner !== null);
    return Object.fromEntries(fields.map(([name, inner]) => [name, withoutNulls(inner, name)]));
  }
  try {
    return withoutNulls(JSON.parse(body || "{}"));
  } catch {
    throw new ApiError("Invalid JSON payload received.");
  }
}
