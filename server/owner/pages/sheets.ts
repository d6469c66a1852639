// A program's sheets, to read, edit and download.
import { type ErrorRequestHandler, type Request, Router } from "express";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { ApiError } from "../../hosted/sheets/errors.ts";
import type { ListedSpreadsheet, OwnerSheets, WorksheetIds } from "../../hosted/sheets/owner.ts";
import { columnName } from "../../hosted/sheets/ranges.ts";
import { readJson } from "../../store/json.ts";
import { OWNER_LIMITS } from "../limits.ts";
import { fieldsOf, formText, pageOf, wholeNumber } from "./forms.ts";
import type { OwnerParts } from "./parts.ts";
import { download, type Entry, NotFound, type Views } from "./views.ts";

const WORKSHEET = "/entries/:id/sheets/:spreadsheet/:worksheet";
const MOVED = "The program has changed that row meanwhile, so nothing was changed. Look at it again.";

interface Found {
  entry: Entry;
  sheets: OwnerSheets;
  ids: WorksheetIds;
  spreadsheet: ListedSpreadsheet;
  worksheet: ListedSpreadsheet["worksheets"][number];
  /** The worksheet's page, from below /owner. */
  own: string;
}

export function sheetPages({ store }: OwnerParts, views: Views): Router {
  /** The code of sheets is loaded only when one of these pages is opened, since most sites have none. */
  async function sheetsOf({ listing }: Entry): Promise<OwnerSheets> {
    const { OwnerSheets } = await import("../../hosted/sheets/owner.ts");
    return new OwnerSheets(store.connection, listing.id);
  }

  async function find({ params }: Request): Promise<Found> {
    const entry = views.entry(params.id);
    const sheets = await sheetsOf(entry);
    const spreadsheet = (await sheets.list()).find(({ id }) => id === params.spreadsheet);
    const worksheet = spreadsheet?.worksheets.find(({ id }) => String(id) === params.worksheet);
    if (!spreadsheet || !worksheet) throw new NotFound("The program has no such worksheet.");
    const own = `/entries/${entry.listing.id}/sheets/${spreadsheet.id}/${worksheet.id}`;
    const ids = { spreadsheet: spreadsheet.id, worksheet: worksheet.id };
    return { entry, sheets, ids, spreadsheet, worksheet, own };
  }

  const router = Router();
  router.get("/entries/:id/sheets", async (request, response) => {
    const entry = views.entry(request.params.id);
    const sheets = await sheetsOf(entry);
    views.show(response, "sheets", { title: "Sheets", entry, spreadsheets: await sheets.list() });
  });
  router.get("/entries/:id/sheets/:spreadsheet", async (request, response) => {
    const sheets = await sheetsOf(views.entry(request.params.id));
    const { name, content } = await sheets.downloadSpreadsheet(request.params.spreadsheet);
    download(response, name, content);
  });
  router.get(WORKSHEET, async (request, response) => {
    const found = await find(request);
    const { sheets, ids, worksheet } = found;
    const { page, skip, most } = pageOf(request);
    const rows = await sheets.rows(ids, skip, most);
    const facts = { rows, skip, page, more: skip + most < worksheet.rows, columnName };
    views.show(response, "worksheet", { title: worksheet.title, ...found, ...facts });
  });
  router.get(`${WORKSHEET}/csv`, async (request, response) => {
    const { sheets, ids } = await find(request);
    const { name, content } = await sheets.downloadWorksheet(ids);
    download(response, name, content);
  });

  router.get(`${WORKSHEET}/rows/:row`, async (request, response) => {
    const found = await find(request);
    const row = rowOf(request);
    const [headings = []] = await found.sheets.rows(found.ids, 0, 1);
    const [cells = []] = await found.sheets.rows(found.ids, row, 1);
    views.show(response, "row", { title: `Row ${row + 1}`, ...found, row, headings, cells, columnName });
  });
  router.post(`${WORKSHEET}/rows/:row`, async (request, response) => {
    const { sheets, ids, own } = await find(request);
    const row = rowOf(request);
    const was = cellsBefore(request);
    const { cell } = fieldsOf(request.body, {
      cell: z.union([formText.transform((one) => [one]), z.array(formText)]),
    });
    // A browser sends every line break as CR LF, also in a cell that was not touched.
    const plain = (text = ""): string => text.replace(/\r\n?/g, "\n");
    const cells = cell.map((text, column) =>
      plain(text) === plain(was[column]) ? (was[column] ?? "") : plain(text),
    );
    if (!(await sheets.editRow(ids, row, was, cells))) throw new OperatorError(MOVED);
    views.goTo(response, pageWith(row, own), `Row ${row + 1} is saved.`);
  });
  router.post(`${WORKSHEET}/rows/:row/delete`, async (request, response) => {
    const { sheets, ids, own } = await find(request);
    const row = rowOf(request);
    if (!(await sheets.deleteRow(ids, row, cellsBefore(request)))) throw new OperatorError(MOVED);
    views.goTo(response, pageWith(Math.max(0, row - 1), own), `Row ${row + 1} is deleted.`);
  });

  const refused: ErrorRequestHandler = (error, _request, _response, next) => {
    if (!(error instanceof ApiError)) next(error);
    else next(error.status === 404 ? new NotFound(error.message) : new OperatorError(error.message));
  };
  return router.use(refused);
}

/** An address counts rows from 1, as a sheet does. */
function rowOf({ params }: Request): number {
  return fieldsOf(params, { row: wholeNumber.pipe(z.number().min(1)) }).row - 1;
}

/** A form says what its row showed, since the program may have moved that row since. */
function cellsBefore({ body }: Request): string[] {
  return fieldsOf({ was: readJson(String(body.was), z.unknown()) }, { was: z.array(z.string()) }).was;
}

function pageWith(row: number, worksheet: string): string {
  return `${worksheet}?page=${Math.floor(row / OWNER_LIMITS.pageRows) + 1}`;
}
