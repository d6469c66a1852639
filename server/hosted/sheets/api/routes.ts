// The addresses of Google's APIs that are answered, and the transaction in which each one's handler runs.
import { unescape as decodePath } from "node:querystring";
import { spreadsheetAt } from "../catalog.ts";
import type { Draft } from "../draft.ts";
import { ApiError, type Reply, Unsupported } from "../errors.ts";
import type { Sheets } from "../sheets.ts";
import { batchUpdate } from "./batch-update.ts";
import * as drive from "./drive.ts";
import { getSpreadsheet } from "./metadata.ts";
import type { Call, SpreadsheetCall } from "./request.ts";
import * as values from "./values.ts";
import { copySheetTo } from "./worksheets.ts";

/** An HTTP request that a program meant for Google. */
interface ApiRequest {
  method: string;
  url: string;
  body?: string | null;
}

type Answer = object | undefined | Promise<object>;
type Handler = (call: Call) => Answer;

const FILES = "/drive/v[23]/files";
const SPREADSHEET = "/v4/spreadsheets/([^/:]+)";

/** gspread copies a spreadsheet's comments with it, and no program can have made any. */
const listComments = (): object => ({ comments: [] });

/** The first that matches is used, and its groups are the call's `key` and `part`. Only a GET changes nothing. */
const ROUTES: [RegExp, Handler][] = Object.entries({
  [`GET ${FILES}`]: drive.listFiles,
  [`POST ${FILES}`]: drive.createFile,
  [`GET ${FILES}/([^/]+)`]: on(drive.getFile),
  [`DELETE ${FILES}/([^/]+)`]: on(drive.deleteFile),
  [`POST ${FILES}/([^/]+)/copy`]: on(drive.copyFile),
  [`GET ${FILES}/([^/]+)/comments`]: on(listComments),
  [`GET ${SPREADSHEET}`]: on(getSpreadsheet),
  [`POST ${SPREADSHEET}:batchUpdate`]: changing(batchUpdate),
  [`POST ${SPREADSHEET}/sheets/(\\d+):copyTo`]: on(copySheetTo),
  [`GET ${SPREADSHEET}/values:batchGet`]: on(values.batchGetValues),
  [`POST ${SPREADSHEET}/values:batchUpdate`]: changing(values.batchUpdateValues),
  [`POST ${SPREADSHEET}/values:batchClear`]: changing(values.batchClearValues),
  [`POST ${SPREADSHEET}/values/(.+):append`]: changing(values.appendValues),
  [`POST ${SPREADSHEET}/values/(.+):clear`]: changing(values.clearValues),
  [`GET ${SPREADSHEET}/values/(.+)`]: on(values.getValues),
  [`PUT ${SPREADSHEET}/values/(.+)`]: changing(values.updateValues),
}).map(([pattern, handle]) => [new RegExp(`^${pattern}$`), handle]);

/** gspread also uses these addresses, which are refused by the name of their feature. */
const UNSUPPORTED: [RegExp, what: string, advice: string][] = [
  [/\/permissions/, "sharing", "Only this program can reach its sheets."],
  [/\/export$/, "export", "The owner can run termcade sheets export."],
  [/^\/upload\//, "import_csv", "Read the file with the csv module, and write its rows with update."],
];

/** Rejects with an `ApiError`, or with `Outage`. */
export async function answer(sheets: Sheets, { method, url, body }: ApiRequest): Promise<Reply> {
  const [, path = "", search] = /^https:\/\/[^/]+([^?]*)\??(.*)$/s.exec(url) ?? [];
  const target = `${method} ${path}`;
  const route = ROUTES.find(([pattern]) => pattern.test(target));
  if (!route) {
    const [, what, advice] = UNSUPPORTED.find(([pattern]) => pattern.test(path)) ?? [];
    throw new Unsupported(what ?? `${method} ${path.slice(0, 200)}`, advice);
  }
  const [pattern, handle] = route;
  const [key = "", part = ""] = (pattern.exec(target) ?? []).slice(1).map((group) => decodePath(group));
  const request = { query: new URLSearchParams(search), body: parseBody(body), key, part };
  const work = (draft: Draft): Answer => handle({ draft, ...request });
  const reply = await (method === "GET" ? sheets.read(work) : sheets.change(work));
  return { status: reply ? 200 : 204, body: reply };
}

/** Hands the handler the spreadsheet that the address names. */
function on(handle: (call: SpreadsheetCall) => Answer): Handler {
  return (call) => handle({ ...call, spreadsheet: spreadsheetAt(call.draft.catalog, call.key) });
}

/** Like `on`, and marks the spreadsheet as modified. */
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
