// The calls to Google Drive with which gspread finds, creates, copies and deletes a spreadsheet.
import { z } from "zod";
import { addSpreadsheet, addWorksheet, FIRST_TITLE, noteRemoval, type Spreadsheet } from "../catalog.ts";
import { Missing, type Reply, Unsupported } from "../errors.ts";
import { type Call, parse, type SpreadsheetCall } from "./request.ts";

const MIME_TYPE = "application/vnd.google-apps.spreadsheet";
/** The one search that gspread makes. A program has no folders, so a folder's id is ignored. */
const SEARCH = /^mimeType="[^"]*\.spreadsheet"(?: and name = "(.*?)")?(?: and parents in "[^"]*")?$/s;

/** Old versions of gspread say `title` for `name`. */
const naming = z.object({ name: z.string(), title: z.string(), mimeType: z.literal(MIME_TYPE) }).partial();

/** A search that finds nothing succeeds, and gspread then raises `SpreadsheetNotFound` by itself. */
class NoSuchFile extends Missing {
  constructor(title: string) {
    super({ kind: "title", name: title }, `There is no spreadsheet called ${title}.`);
  }

  override get reply(): Reply {
    return { status: 200, body: { kind: "drive#fileList", files: [] } };
  }
}

export function listFiles({ draft, query }: Call): object {
  const search = SEARCH.exec(query.get("q") ?? "");
  if (!search) throw new Unsupported(`the search ${query.get("q")}`);
  const [, name] = search;
  const found = draft.catalog.spreadsheets.filter(({ title }) => name === undefined || title === name);
  if (name !== undefined && found.length === 0) throw new NoSuchFile(name);
  // Drive lists the file that was changed last first.
  return {
    kind: "drive#fileList",
    files: found.toSorted((a, b) => b.modifiedAt - a.modifiedAt).map(describe),
  };
}

export function getFile({ spreadsheet }: SpreadsheetCall): object {
  return describe(spreadsheet);
}

export function createFile({ draft, body }: Call): object {
  const spreadsheet = addSpreadsheet(draft.catalog, parse(naming, body).name || "Untitled", draft.now);
  addWorksheet(spreadsheet, { title: FIRST_TITLE });
  return created(spreadsheet);
}

export function copyFile({ draft, spreadsheet, body }: SpreadsheetCall): object {
  const { name, title } = parse(naming, body);
  const copy = addSpreadsheet(draft.catalog, name || title || `Copy of ${spreadsheet.title}`, draft.now);
  const { locale, timeZone, worksheets } = spreadsheet;
  return created(Object.assign(copy, { locale, timeZone, worksheets: structuredClone(worksheets) }));
}

export function deleteFile({ draft: { catalog }, spreadsheet }: SpreadsheetCall): undefined {
  catalog.spreadsheets = catalog.spreadsheets.filter((each) => each !== spreadsheet);
  noteRemoval(catalog, spreadsheet.id, spreadsheet.title);
}

function created({ id, title }: Spreadsheet): object {
  return { kind: "drive#file", id, name: title, mimeType: MIME_TYPE };
}

function describe({ id, title, createdAt, modifiedAt }: Spreadsheet): object {
  const [createdTime, modifiedTime] = [createdAt, modifiedAt].map((time) => new Date(time).toISOString());
  return { id, name: title, createdTime, modifiedTime };
}
