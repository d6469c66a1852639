// CSV that a spreadsheet shows as it was typed.
import { stringify } from "csv-stringify/sync";

/** A spreadsheet would run such text as a formula, or turn it into a number, a date or a truth value. */
const NOT_READ_AS_TEXT = /^\s*(?:[=+\-@\t\r]|[\d.,]|(?:true|false)$|[a-z]{3,9}[ -]\d+$)/i;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

export function csvLine(cells: (string | number)[]): string {
  return stringify([cells], {
    record_delimiter: "windows",
    // In many countries a spreadsheet also splits a line at each semicolon.
    quoted_match: /[;\r\n]/,
    cast: { string: (text) => (NOT_READ_AS_TEXT.test(text) && !TIMESTAMP.test(text) ? `'${text}` : text) },
  });
}
