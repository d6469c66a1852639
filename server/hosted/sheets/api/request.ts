// A call as its handler sees it, and the shapes that the API's requests have in common.
import { type ZodType, z } from "zod";
import { type Area, type Spreadsheet, worksheetWithId } from "../catalog.ts";
import type { Draft } from "../draft.ts";
import { ApiError, count } from "../errors.ts";
import { SHEET_LIMITS } from "../limits.ts";
import type { Range } from "../ranges.ts";

export interface Call {
  draft: Draft;
  query: URLSearchParams;
  body: unknown;
  /** The spreadsheet's key in the address, and the range or the worksheet's id that follows it. Either may be "". */
  key: string;
  part: string;
}

/** A call whose address names a spreadsheet. */
export interface SpreadsheetCall extends Call {
  spreadsheet: Spreadsheet;
}

/** Carries out one request of a `:batchUpdate`, and gives its part of the reply if it has one. */
export type BatchHandler = (given: unknown, call: SpreadsheetCall) => unknown;

/** Google takes a number in quotes too, and programs rely on that: `add_worksheet("a", rows="100", cols="2")`. */
export const whole = z
  .union([z.number(), z.string().regex(/^\d+$/).transform(Number)])
  .pipe(z.int32().min(0));

export const sheetId = whole.default(0);
export const dimension = z.enum(["ROWS", "COLUMNS"]);

export const gridRange = z.object({
  sheetId,
  startRowIndex: whole.default(0),
  endRowIndex: whole.optional(),
  startColumnIndex: whole.default(0),
  endColumnIndex: whole.optional(),
});

export function batchOf<Part>(part: ZodType<Part>): ZodType<Part[]> {
  const most = SHEET_LIMITS.batchParts;
  return z
    .array(z.unknown())
    .max(most, `A batch can have at most ${count(most)} parts`)
    .pipe(z.array(part));
}

/** Throws the error that Google gives for a request of the wrong shape. */
export function parse<Parsed>(shape: ZodType<Parsed>, given: unknown): Parsed {
  const parsed = shape.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ApiError(`Invalid value at '${z.core.toDotPath(issue?.path ?? [])}': ${issue?.message}`);
}

/** Makes the handler of a request that has these fields. */
export function request<Shape extends Record<string, ZodType>>(
  shape: Shape,
  handle: (given: z.infer<z.ZodObject<Shape>>, call: SpreadsheetCall) => unknown,
): BatchHandler {
  const object = z.object(shape);
  return (given, call) => handle(parse(object, given), call);
}

export function rangeOf(spreadsheet: Spreadsheet, range: z.infer<typeof gridRange>): Range {
  const area: Area = {
    top: range.startRowIndex,
    bottom: range.endRowIndex ?? Infinity,
    left: range.startColumnIndex,
    right: range.endColumnIndex ?? Infinity,
  };
  if (area.bottom < area.top || area.right < area.left)
    throw new ApiError("A range cannot end before it starts.");
  return { worksheet: worksheetWithId(spreadsheet, range.sheetId), area };
}

/** Reads a field mask, such as `title,gridProperties/rowCount` or `sheets(properties.title)`, as dotted paths. */
export function fieldPaths(mask: string): string[] {
  if (mask.length > SHEET_LIMITS.maskCharacters) throw new ApiError("The list of fields is too long.");
  const paths: string[] = [];
  const parents = [""];
  for (const [, name = "", ending] of mask.replaceAll("/", ".").matchAll(/\s*([\w.*]*)\s*([,()]|$)/g)) {
    const path = parents.at(-1) + name;
    if (ending === "(") parents.push(`${path}.`);
    else if (name) paths.push(path);
    if (ending === ")" && parents.length > 1) parents.pop();
  }
  return paths;
}

/** Whether a mask's paths include the whole of the field at `path`. */
export function covers(paths: string[], path: string): boolean {
  return paths.some((each) => `${path}.`.startsWith(`${each}.`.replace(/\*\.$/, "")));
}
