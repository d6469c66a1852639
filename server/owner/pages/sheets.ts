// A program's sheets, to read, edit and download.
import { type ErrorRequestHandler, type Request, Router } from "express";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { ApiError } from "../../hosted/sheets/errors.ts";
import {
  deleteRow,
  downloadSpreadsheet,
  downloadWorksheet,
  editRow,
  type ListedSpreadsheet,
  listSheets,
  readRows,
} from "../../hosted/sheets/owner.ts";
import { columnName } from "../../hosted/sheets/ranges.ts";
import { Sheets } from "../../hosted/sheets/sheets.ts";
import { readJson } from "../../store/json.ts";
import { OWNER_LIMITS } from "../limits.ts";
import type { OwnerParts } from "./parts.ts";
import {
  download,
  type Entry,
  fieldsOf,
  formText,
  NotFound,
  pageOf,
  type Views,
  wholeNumber,
} from "./views.ts";

const WORKSHEET = "/entries/:id/sheets/:spreadsheet/:worksheet";
const MOVED = "The program has changed that row meanwhile, so nothing was changed. Look at it again.";

interface Found {
  entry: Entry;
  sheets: Sheets;
  spreadsheet: ListedSpreadsheet;
  worksheet: ListedSpreadsheet["worksheets"][number];
  /** The worksheet's page, from below /owner. */
  own: string;
}

export function sheetPages({ store }: OwnerParts, views: Views): Router {
  const sheetsOf = ({ listing }: Entry): Sheets => new Sheets(store.connection, listing.id);

  async function find({ params }: Request): Promise<Found> {
    const entry = views.entry(params.id);
    const sheets = sheetsOf(entry);
    const spreadsheet = (await listSheets(sheets)).find(({ id }) => id === params.spreadsheet);
    const worksheet = spreadsheet?.worksheets.find(({ id }) => String(id) === params.worksheet);
    if (!spreadsheet || !worksheet) throw new NotFound("The program has no such worksheet.");
    const own = `/entries/${entry.listing.id}/sheets/${spreadsheet.id}/${worksheet.id}`;
    return { entry, sheets, spreadsheet, worksheet, own };
  }

  const router = Router();
  router.get("/entries/:id/sheets", async (request, response) => {
    const entry = views.entry(request.params.id);
    views.show(response, "sheets", {
      title: "Sheets",
      entry,
      spreadsheets: await listSheets(sheetsOf(entry)),
    });
  });
  router.get("/entries/:id/sheets/:spreadsheet", async (request, response) => {
    const sheets = sheetsOf(views.entry(request.params.id));
    const { name, content } = await downloadSpreadsheet(sheets, request.params.spreadsheet);
    download(response, name, content);
  });
  router.get(WORKSHEET, async (request, response) => {
    const found = await find(request);
    const { sheets, spreadsheet, worksheet } = found;
    const { page, skip, most } = pageOf(request);
    const rows = await readRows(sheets, spreadsheet.id, worksheet.id, skip, most);
    const facts = { rows, skip, page, more: skip + most < worksheet.rows, columnName };
    views.show(response, "worksheet", { title: worksheet.title, ...found, ...facts });
  });
  router.get(`${WORKSHEET}/csv`, async (request, response) => {
    const { sheets, spreadsheet, worksheet } = await find(request);
    const { name, content } = await downloadWorksheet(sheets, spreadsheet.id, worksheet.id);
    download(response, name, content);
  });

  router.get(`${WORKSHEET}/rows/:row`, async (request, response) => {
    const found = await find(request);
    const { sheets, spreadsheet, worksheet } = found;
    const row = rowOf(request);
    const [[headings = []], [cells = []]] = await Promise.all([
      readRows(sheets, spreadsheet.id, worksheet.id, 0, 1),
      readRows(sheets, spreadsheet.id, worksheet.id, row, 1),
    ]);
    views.show(response, "row", { title: `Row ${row + 1}`, ...found, row, headings, cells, columnName });
  });
  router.post(`${WORKSHEET}/rows/:row`, async (request, response) => {
    const { sheets, spreadsheet, worksheet, own } = await find(request);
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
    if (!(await editRow(sheets, spreadsheet.id, worksheet.id, { row, was, cells })))
      throw new OperatorError(MOVED);
    views.goTo(response, pageWith(row, own), `Row ${row + 1} is saved.`);
  });
  router.post(`${WORKSHEET}/rows/:row/delete`, async (request, response) => {
    const { sheets, spreadsheet, worksheet, own } = await find(request);
    const row = rowOf(request);
    if (!(await deleteRow(sheets, spreadsheet.id, worksheet.id, { row, was: cellsBefore(request) })))
      throw new OperatorError(MOVED);
    views.goTo(response, pageWith(Math.max(0, row - 1), own), `Row ${row + 1} is deleted.`);
  });

  const refused: ErrorRequestHandler = (error, _request, _response, next) =>
    next(
      error instanceof ApiError
        ? new (error.status === 404 ? NotFound : OperatorError)(error.message)
        : error,
    );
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
