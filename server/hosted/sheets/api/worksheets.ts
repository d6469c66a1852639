// Adding, copying, changing and deleting worksheets.
import { z } from "zod";
import {
  addWorksheet,
  checkFreeTitle,
  findWorksheet,
  noteRemoval,
  type Spreadsheet,
  spreadsheetAt,
  USUAL_GRID,
  type Worksheet,
  worksheetWithId,
} from "../catalog.ts";
import { ApiError, Unsupported } from "../errors.ts";
import { DIMENSIONS, type Dimension, remove } from "./dimensions.ts";
import { propertiesOf } from "./metadata.ts";
import { covers, fieldPaths, parse, request, type SpreadsheetCall, sheetId, whole } from "./request.ts";

const colour = z.object({ red: z.number(), green: z.number(), blue: z.number() }).partial();

const sheetProperties = z
  .object({
    sheetId: whole,
    title: z.string(),
    index: whole,
    sheetType: z.literal("GRID"),
    hidden: z.boolean(),
    tabColor: colour,
    tabColorStyle: z.object({ rgbColor: colour.optional() }),
    gridProperties: z
      .object({
        rowCount: whole,
        columnCount: whole,
        frozenRowCount: whole,
        frozenColumnCount: whole,
        hideGridlines: z.boolean(),
      })
      .partial(),
  })
  .partial();
type Properties = z.infer<typeof sheetProperties>;

type Setter = (worksheet: Worksheet, given: Properties, call: SpreadsheetCall) => void | Promise<void>;

/** How each field of a mask is set. A field that the mask names and the request leaves out is reset. */
const SETTERS: Record<string, Setter> = {
  title(worksheet, { title = "" }, { spreadsheet }) {
    if (title !== worksheet.title) noteRemoval(spreadsheet, worksheet.title);
    worksheet.title = checkFreeTitle(spreadsheet, title, worksheet);
  },
  index(worksheet, { index = 0 }, { spreadsheet: { worksheets } }) {
    const from = worksheets.indexOf(worksheet);
    worksheets.splice(from, 1);
    // The index counts the worksheets as they were before the move.
    worksheets.splice(index > from ? index - 1 : index, 0, worksheet);
  },
  hidden(worksheet, { hidden }, { spreadsheet }) {
    worksheet.hidden = hidden || undefined;
    if (spreadsheet.worksheets.every((each) => each.hidden))
      throw new ApiError("You can't hide all the sheets in a document.");
  },
  tabColor: setTabColour,
  tabColorStyle: setTabColour,
  "gridProperties.rowCount": resize("ROWS"),
  "gridProperties.columnCount": resize("COLUMNS"),
  "gridProperties.frozenRowCount": freeze("ROWS"),
  "gridProperties.frozenColumnCount": freeze("COLUMNS"),
  "gridProperties.hideGridlines"(worksheet, { gridProperties }) {
    worksheet.hideGridlines = gridProperties?.hideGridlines || undefined;
  },
};
/** These change only how a worksheet looks, and are ignored. */
const ONLY_LOOKS = [
  "rightToLeft",
  "gridProperties.rowGroupControlAfter",
  "gridProperties.columnGroupControlAfter",
];

export const WORKSHEET_REQUESTS = {
  addSheet: request({ properties: sheetProperties.default({}) }, async ({ properties }, call) => {
    const { spreadsheet } = call;
    const { sheetId: id, index, gridProperties: grid } = properties;
    const title =
      properties.title || freeTitle(spreadsheet, (n) => `Sheet${spreadsheet.worksheets.length + n}`);
    const worksheet = addWorksheet(spreadsheet, { title, id, index });
    // A size of 0 means the usual size.
    const gridProperties = {
      ...grid,
      rowCount: grid?.rowCount || USUAL_GRID.rowCount,
      columnCount: grid?.columnCount || USUAL_GRID.columnCount,
    };
    const paths = ["hidden", "tabColor", "gridProperties"];
    await setProperties(worksheet, { ...properties, gridProperties }, paths, call);
    return { addSheet: { properties: propertiesOf(spreadsheet, worksheet) } };
  }),

  updateSheetProperties: request({ properties: sheetProperties, fields: z.string() }, (given, call) => {
    const paths = fieldPaths(given.fields).map((path) => path.replace(/^(tabColor\w*)\..*/, "$1"));
    const known = ["sheetId", ...Object.keys(SETTERS), ...ONLY_LOOKS];
    const unknown = paths.find((path) => !known.some((field) => covers([path], field)));
    if (unknown) throw new Unsupported(`changing a worksheet's ${unknown}`);
    const worksheet = worksheetWithId(call.spreadsheet, given.properties.sheetId ?? 0);
    return setProperties(worksheet, given.properties, paths, call);
  }),

  deleteSheet: request({ sheetId }, (given, { spreadsheet }) => {
    const worksheet = worksheetWithId(spreadsheet, given.sheetId);
    spreadsheet.worksheets = spreadsheet.worksheets.filter((each) => each !== worksheet);
    if (spreadsheet.worksheets.every(({ hidden }) => hidden))
      throw new ApiError("You can't remove all the sheets in a document.");
    noteRemoval(spreadsheet, worksheet.title);
  }),

  duplicateSheet: request(
    {
      sourceSheetId: sheetId,
      insertSheetIndex: whole.default(0),
      newSheetId: whole.optional(),
      newSheetName: z.string().optional(),
    },
    (given, { spreadsheet }) => {
      const place = { title: given.newSheetName, id: given.newSheetId, index: given.insertSheetIndex };
      const properties = copySheet(worksheetWithId(spreadsheet, given.sourceSheetId), spreadsheet, place);
      return { duplicateSheet: { properties } };
    },
  ),
};

export function copySheetTo({ draft, spreadsheet, part, body }: SpreadsheetCall): object {
  const { destinationSpreadsheetId } = parse(z.object({ destinationSpreadsheetId: z.string() }), body);
  const destination = spreadsheetAt(draft.catalog, destinationSpreadsheetId);
  destination.modifiedAt = draft.now;
  return copySheet(worksheetWithId(spreadsheet, Number(part)), destination, {});
}

/** Returns the properties of the copy. */
function copySheet(
  from: Worksheet,
  spreadsheet: Spreadsheet,
  { title, id, index }: { title?: string; id?: number; index?: number },
): object {
  title ||= freeTitle(spreadsheet, (n) => `Copy of ${from.title}${n > 1 ? ` ${n}` : ""}`);
  return propertiesOf(spreadsheet, addWorksheet(spreadsheet, { title, id, index }, from));
}

async function setProperties(
  worksheet: Worksheet,
  given: Properties,
  paths: string[],
  call: SpreadsheetCall,
): Promise<void> {
  for (const [field, set] of Object.entries(SETTERS))
    if (covers(paths, field)) await set(worksheet, given, call);
}

function freeTitle(spreadsheet: Spreadsheet, candidate: (n: number) => string): string {
  let n = 1;
  while (findWorksheet(spreadsheet, candidate(n))) n++;
  return candidate(n);
}

function resize(dimension: Dimension): Setter {
  const { noun, count } = DIMENSIONS[dimension];
  return async (worksheet, { gridProperties }, { draft }) => {
    const size = gridProperties?.[count];
    if (!size) throw new ApiError(`You can't delete all the ${noun}s on the sheet.`);
    if (size < worksheet[count]) await remove(draft, worksheet, dimension, size, Infinity);
    worksheet[count] = size;
  };
}

function freeze(dimension: Dimension): Setter {
  const { noun, count, frozen } = DIMENSIONS[dimension];
  return (worksheet, { gridProperties }) => {
    const size = gridProperties?.[frozen] ?? 0;
    if (size >= worksheet[count]) throw new ApiError(`You can't freeze all visible ${noun}s on the sheet.`);
    worksheet[frozen] = size || undefined;
  };
}

/** Google rounds each part of a colour down to one of 256 steps, and leaves out those that are 0. */
function setTabColour(worksheet: Worksheet, { tabColor, tabColorStyle }: Properties): void {
  const given = tabColorStyle?.rgbColor ?? tabColor;
  const stepped = (part: number): number =>
    Number(Math.fround(Math.floor(part * 255 + 1e-6) / 255).toPrecision(8));
  const parts = Object.entries(given ?? {}).map(([name, part]) => [name, stepped(part)] as const);
  worksheet.tabColor = given && Object.fromEntries(parts.filter(([, part]) => part > 0));
}
