// `:batchUpdate`: a list of requests, which are applied in order, all or none.
import { z } from "zod";
import { checkLimits, checkTitle, noteRemoval } from "../catalog.ts";
import { ApiError, Unsupported } from "../errors.ts";
import { pause } from "../grid.ts";
import { CELL_REQUESTS } from "./cell-requests.ts";
import { DIMENSION_REQUESTS } from "./dimensions.ts";
import { getSpreadsheet } from "./metadata.ts";
import { type BatchHandler, batchOf, fieldPaths, parse, request, type SpreadsheetCall } from "./request.ts";
import { WORKSHEET_REQUESTS } from "./worksheets.ts";

const batchShape = z.object({
  requests: z.preprocess((given) => [given ?? []].flat(), batchOf(z.record(z.string(), z.unknown()))),
  includeSpreadsheetInResponse: z.boolean().default(false),
});

/** These change how a worksheet looks, or what a person may type into it, and no value. They are ignored. */
const FORMATTING = [
  "addBanding",
  "addConditionalFormatRule",
  "autoResizeDimensions",
  "clearBasicFilter",
  "deleteBanding",
  "deleteConditionalFormatRule",
  "setDataValidation",
  "updateBanding",
  "updateBorders",
  "updateConditionalFormatRule",
  "updateDimensionProperties",
];

const REQUESTS: Record<string, BatchHandler> = {
  ...WORKSHEET_REQUESTS,
  ...DIMENSION_REQUESTS,
  ...CELL_REQUESTS,
  ...Object.fromEntries(FORMATTING.map((name) => [name, () => {}])),

  setBasicFilter: request(
    { filter: z.object({ sortSpecs: z.array(z.unknown()).default([]) }) },
    ({ filter }) => {
      if (filter.sortSpecs.length > 0) throw new Unsupported("a filter that sorts", "Use sort.");
    },
  ),

  updateSpreadsheetProperties: request(
    {
      properties: z.object({ title: z.string(), locale: z.string(), timeZone: z.string() }).partial(),
      fields: z.string(),
    },
    ({ properties, fields }, { draft, spreadsheet }) => {
      for (const field of fieldPaths(fields)) {
        if (field !== "title" && field !== "locale" && field !== "timeZone")
          throw new Unsupported(`changing a spreadsheet's ${field}`);
        if (field === "title") noteRemoval(draft.catalog, spreadsheet.title);
        spreadsheet[field] = checkTitle(properties[field] ?? "");
      }
    },
  ),
};

export async function batchUpdate(call: SpreadsheetCall): Promise<object> {
  const { requests, includeSpreadsheetInResponse } = parse(batchShape, call.body);
  if (requests.length === 0) throw new ApiError("Must specify at least one request.");
  const replies: unknown[] = [];
  for (const [index, each] of requests.entries()) {
    const [name, second] = Object.keys(each);
    if (name === undefined || second)
      throw new ApiError(`Invalid requests[${index}]: it must be of one kind.`);
    try {
      const handler = Object.hasOwn(REQUESTS, name) ? REQUESTS[name] : undefined;
      if (!handler) throw new Unsupported(`the request ${name}`);
      replies.push((await handler(each[name], call)) ?? {});
      // The next request must not work on a grid that is far too large.
      checkLimits(call.draft.catalog);
    } catch (error) {
      if (error instanceof ApiError) error.message = `Invalid requests[${index}].${name}: ${error.message}`;
      throw error;
    }
    await pause();
  }
  const updatedSpreadsheet = includeSpreadsheetInResponse ? await getSpreadsheet(call) : undefined;
  return { spreadsheetId: call.spreadsheet.id, replies, updatedSpreadsheet };
}
