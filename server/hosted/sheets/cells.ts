// What a cell holds, how typed text becomes a value, and how a value is shown. The locale is always en_US.
import { format as applyFormat, getFormatFromId, isDateFormat, parseValue } from "numfmt";
import { ApiError, count, Unsupported } from "./errors.ts";
import { SHEET_LIMITS } from "./limits.ts";

/** An empty cell holds "". A date is its number of days since 30 December 1899. */
export type Value = string | number | boolean;

/** A number that has a `format` also has the text that it `shows`, so that reading it formats nothing. */
export type Cell = Value | { value: Value; shows?: string; format?: string; note?: string };

/** A stored row ends at its last cell that is not empty. */
export type Row = Cell[];

/** No number or date is longer than this. */
const LONGEST_NUMBER = 40;
/** Spreadsheets keep this many digits. */
const PRECISION = 15;
/** Google shows a fraction with this many. */
const SHOWN_DIGITS = 10;
const NUMBER = /^([+-]?)([$€£]?)(?=\.?\d)(\d{1,3}(?:,\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?(%?)$/i;
const ISO_FORMATS: [RegExp, string][] = [
  [/^\d{4}-\d\d-\d\d$/, "yyyy-mm-dd"],
  [/^\d{4}-\d\d-\d\d \d\d:\d\d$/, "yyyy-mm-dd hh:mm"],
  [/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/, "yyyy-mm-dd hh:mm:ss"],
];
const TEXT_ORDER = new Intl.Collator("en", { sensitivity: "accent" });
const KIND_ORDER = ["number", "string", "boolean"];

/** Sets a cell of a row that may be shorter. */
export function put(row: Row, column: number, cell: Cell): void {
  while (row.length < column) row.push("");
  row[column] = cell;
}

export function valueIn(cell: Cell = ""): Value {
  return typeof cell === "object" ? cell.value : cell;
}

export function noteOn(cell: Cell | undefined): string | undefined {
  return typeof cell === "object" ? cell.note : undefined;
}

/** The content of `cell`, with this note or with none. */
export function withNote(cell: Cell, note: string | undefined): Cell {
  if (typeof cell !== "object") return note ? { value: cell, note } : cell;
  return note || cell.format ? { ...cell, note: note || undefined } : cell.value;
}

/** What a cell holds once `cell` is written over `old`. Its note stays, and so does its way of showing a number. */
export function writtenOver(old: Cell | undefined, cell: Cell): Cell {
  if (typeof old !== "object") return cell;
  return withNote(typeof cell === "number" && old.format ? formatted(cell, old.format) : cell, old.note);
}

export function isDate(cell: Cell): boolean {
  return typeof cell === "object" && cell.format !== undefined && isDateFormat(cell.format);
}

/** The text that a spreadsheet shows in the cell, which is what gspread reads unless it asks otherwise. */
export function shown(cell: Cell = ""): string {
  if (typeof cell === "string") return cell;
  if (typeof cell === "object") return cell.shows ?? shown(cell.value);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  const size = Math.abs(cell);
  if (size >= 10 ** PRECISION) return cell.toExponential(5).replace(/\.?0*e/, "E");
  if (Number.isInteger(cell) || size >= 10 ** SHOWN_DIGITS) return cell.toFixed(0);
  const rounded = Number(cell.toPrecision(SHOWN_DIGITS));
  // JavaScript would write a smaller number with an exponent.
  return size >= 1e-6
    ? String(rounded)
    : String(applyFormat("0.####################", rounded)).replace(/\.$/, "");
}

/** A number in a spreadsheet's number format, such as `0.00` or `dd/mm/yyyy`. */
export function formatted(value: number, format: string): Cell {
  return { value, shows: applyFormat(format, value, { nbsp: false, throws: false }).trim(), format };
}

export function checkLength(text: string): string {
  if (text.length <= SHEET_LIMITS.cellCharacters) return text;
  throw new ApiError(
    `Your input contains more than the maximum of ${count(SHEET_LIMITS.cellCharacters)} characters in a single cell.`,
  );
}

/** What a cell holds once `text` has been typed into it, which the API calls `USER_ENTERED`. */
export function entered(text: string): Cell {
  if (text.startsWith("'")) return text.slice(1);
  if (/^=./s.test(text)) throw formulaError(text);
  const typed = text.trim();
  if (/^(?:true|false)$/i.test(typed)) return typed.toLowerCase() === "true";
  if (typed.length > LONGEST_NUMBER || !/\d/.test(typed)) return text;
  return numberIn(typed) ?? dateIn(typed) ?? text;
}

/**
 * The cell that shows exactly `text`, as read from a CSV file. Only a spelling that every country reads alike
 * becomes a number or a date, so `007`, `1,5` and `01/02/2024` stay text.
 */
export function cellShowing(text: string): Cell {
  const plain = /^(?:-?[\d.]+|TRUE|FALSE)$/.test(text) || ISO_FORMATS.some(([shape]) => shape.test(text));
  const cell = plain ? entered(text) : text;
  if (shown(cell) === text) return cell;
  const decimals = /^-?(?:0|[1-9]\d*)\.(\d+)$/.exec(text)?.[1];
  // The format must not round a number that the program later writes there.
  const format = decimals && `0.${"0".repeat(decimals.length).padEnd(SHOWN_DIGITS, "#")}`;
  const exact = format && typeof cell === "number" && formatted(cell, format);
  return exact && shown(exact) === text ? exact : text;
}

export function formulaError(formula: string): Unsupported {
  return new Unsupported(
    `formulas, such as ${formula.slice(0, 60)}`,
    "Work the value out in Python, and write that.",
  );
}

/** Numbers come before text, and text before truth values. An empty cell is last in either direction. */
export function compareValues(one: Value, other: Value, direction: 1 | -1): number {
  if (one === "" || other === "") return Number(one === "") - Number(other === "");
  if (typeof one !== typeof other)
    return direction * (KIND_ORDER.indexOf(typeof one) - KIND_ORDER.indexOf(typeof other));
  if (typeof one === "string") return direction * TEXT_ORDER.compare(one, String(other));
  return direction * (Number(one) - Number(other));
}

function numberIn(typed: string): Cell | undefined {
  const parts = NUMBER.exec(typed);
  if (!parts) return undefined;
  const [, sign, currency, whole = "", fraction = "", exponent = "", percent] = parts;
  const digits = whole.replaceAll(",", "");
  const number = Number(`${sign}${digits}${fraction}${exponent}`);
  // A card number would lose its last digits.
  if (!Number.isFinite(number) || digits.replace(/^0+/, "").length > PRECISION) return typed;
  const decimals = fraction.length > 1 ? ".00" : "";
  if (percent)
    return currency ? typed : formatted(Number((number / 100).toPrecision(PRECISION)), `0${decimals}%`);
  if (currency) return formatted(number, `"${currency}"#,##0${decimals}`);
  if (exponent) return formatted(number, "0.00E+00");
  return digits === whole ? number : formatted(number, `#,##0${decimals}`);
}

/** A date or a time goes on showing as it was typed. */
function dateIn(typed: string): Cell | undefined {
  const parsed = parseValue(typed);
  if (typeof parsed?.value !== "number" || parsed.formatId === undefined) return undefined;
  const format = ISO_FORMATS.find(([shape]) => shape.test(typed))?.[1] ?? getFormatFromId(parsed.formatId);
  return format && isDateFormat(format) ? { value: parsed.value, shows: typed, format } : undefined;
}
