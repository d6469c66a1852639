// A1 notation, such as `'High scores'!A2:C`.
import { type Area, findWorksheet, type Spreadsheet, type Worksheet } from "./catalog.ts";
import { ApiError, Missing } from "./errors.ts";

/** An open side of the area is `Infinity`. */
export interface Range {
  worksheet: Worksheet;
  area: Area;
}

export const EVERYTHING: Area = { top: 0, bottom: Infinity, left: 0, right: Infinity };

const CORNER = /^(?:\$?([a-z]{1,3}))?(?:\$?0*([1-9]\d{0,8}))?$/i;
const WITH_TITLE = /^(?:'((?:[^']|'')+)'|([^'!][^!]*))(?:!(.+))?$/s;
const LETTERS = 26;
const A = "A".charCodeAt(0);

/** A range with no title lies in the first worksheet that is not hidden. */
export function parseRange(spreadsheet: Spreadsheet, text: string): Range {
  const first = spreadsheet.worksheets.find(({ hidden }) => !hidden);
  const bare = parseArea(text);
  if (bare && first) return { worksheet: first, area: bare };
  const [, quoted, plain, cells] = WITH_TITLE.exec(text) ?? [];
  const title = quoted?.replaceAll("''", "'") ?? plain;
  const area = cells === undefined ? EVERYTHING : parseArea(cells);
  const complaint = `Unable to parse range: ${text}`;
  if (title === undefined || !area) throw new ApiError(complaint);
  const worksheet = findWorksheet(spreadsheet, title);
  if (worksheet) return { worksheet, area };
  // A bare word may be a named range or a slip, so no worksheet is made for it.
  if (quoted === undefined && cells === undefined) throw new ApiError(complaint);
  throw new Missing({ kind: "worksheet", name: title, key: spreadsheet.id }, complaint);
}

/** Reads `B2`, `A1:C3`, `A2:C`, `A:A` or `2:5`. Returns undefined for anything else. */
export function parseArea(text: string): Area | undefined {
  const corners = text.split(":").map((corner) => (corner ? CORNER.exec(corner) : null));
  const [from, to] = corners.length === 1 ? [corners[0], corners[0]] : corners;
  if (!from || !to || corners.length > 2 || (from === to && !(from[1] && from[2]))) return undefined;
  const [left, right] = extent([from[1], to[1]].map((letters) => letters && columnNumber(letters)));
  const [top, bottom] = extent([from[2], to[2]].map((digits) => digits && Number(digits)));
  return { top, bottom, left, right };
}

/** The part of a range that is in its worksheet's grid. It must begin there. */
export function withinGrid({ worksheet, area }: Range): Area {
  const { rowCount, columnCount } = worksheet;
  const bottom = Math.min(area.bottom, rowCount);
  const right = Math.min(area.right, columnCount);
  if (area.top < rowCount && area.left < columnCount) return { ...area, bottom, right };
  const asked = { ...area, bottom: Math.max(bottom, area.top + 1), right: Math.max(right, area.left + 1) };
  throw new ApiError(
    `Range (${rangeName(worksheet, asked)}) exceeds grid limits. Max rows: ${rowCount}, max columns: ${columnCount}`,
  );
}

/** The area must have no open side. */
export function rangeName({ title }: Worksheet, { top, bottom, left, right }: Area): string {
  const plain = /^[a-z_]\w*$/i.test(title) && !parseArea(title);
  const corners = new Set([cellName(top, left), cellName(bottom - 1, right - 1)]);
  return `${plain ? title : `'${title.replaceAll("'", "''")}'`}!${[...corners].join(":")}`;
}

export function cellName(row: number, column: number): string {
  return `${columnName(column)}${row + 1}`;
}

export function columnName(column: number): string {
  const last = String.fromCharCode(A + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

/** Column A is 1. */
function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce(
    (number, letter) => number * LETTERS + letter.charCodeAt(0) - A + 1,
    0,
  );
}

/** The rows or columns between two corners, in either order. With only one given, they go on to the end. */
function extent(corners: (number | "" | undefined)[]): [start: number, end: number] {
  const given = corners.filter((corner) => typeof corner === "number");
  return [given.length > 0 ? Math.min(...given) - 1 : 0, given.length === 2 ? Math.max(...given) : Infinity];
}
