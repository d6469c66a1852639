// Turns a reply into JSON a piece at a time, so that one with 100,000 rows holds nobody up and is never in memory whole.
import type { Area, Worksheet } from "../catalog.ts";
import { type Cell, isDate, shown, type Value, valueIn } from "../cells.ts";
import { newId } from "../draft.ts";
import type { Rows } from "../grid.ts";
import { rangeName } from "../ranges.ts";

export interface Rendering {
  majorDimension: "ROWS" | "COLUMNS";
  valueRenderOption: "FORMATTED_VALUE" | "UNFORMATTED_VALUE" | "FORMULA";
  dateTimeRenderOption: "SERIAL_NUMBER" | "FORMATTED_STRING";
}

/** The values of a range, without the empty cells that end each row and the empty rows that end the range. */
export class ValueRange {
  private readonly range: string;

  constructor(
    worksheet: Worksheet,
    area: Area,
    private readonly rows: Rows,
    private readonly rendering: Rendering,
  ) {
    this.range = rangeName(worksheet, area);
  }

  async *json(): AsyncGenerator<string> {
    const { majorDimension } = this.rendering;
    yield JSON.stringify({ range: this.range, majorDimension }).slice(0, -1);
    let empty = true;
    for await (const piece of majorDimension === "ROWS" ? this.byRows() : this.byColumns()) {
      yield empty ? `,"values":[${piece}` : piece;
      empty = false;
    }
    yield empty ? "}" : "]}";
  }

  private render(cell: Cell): Value {
    const { valueRenderOption, dateTimeRenderOption } = this.rendering;
    if (valueRenderOption === "FORMATTED_VALUE") return shown(cell);
    return dateTimeRenderOption === "FORMATTED_STRING" && isDate(cell) ? shown(cell) : valueIn(cell);
  }

  private async *byRows(): AsyncGenerator<string> {
    const list = new SparseList("[]");
    for await (const rows of this.rows) {
      const values = rows.map((row) => row.map((cell) => this.render(cell)));
      for (const row of values) while (row.at(-1) === "") row.pop();
      const piece = list.add(values, values.findLastIndex((row) => row.length > 0) + 1);
      if (piece) yield piece;
    }
  }

  private async *byColumns(): AsyncGenerator<string> {
    const columns: { list: SparseList; pieces: string[] }[] = [];
    let above = 0;
    for await (const rows of this.rows) {
      const parts: Value[][] = [];
      for (const [index, row] of rows.entries()) {
        for (const [column, cell] of row.entries()) {
          if (valueIn(cell) === "") continue;
          const part = (parts[column] ??= []);
          while (part.length < index) part.push("");
          part.push(this.render(cell));
        }
      }
      while (columns.length < parts.length) columns.push({ list: new SparseList('""'), pieces: [] });
      for (const [column, { list, pieces }] of columns.entries()) {
        const part = parts[column];
        if (part) pieces.push(list.add(part, part.length, above));
      }
      above += rows.length;
    }
    for (const [column, { pieces }] of columns.entries()) {
      yield column === 0 ? "[" : ",[";
      yield* pieces;
      yield "]";
    }
  }
}

/** Writes the items of a JSON list in runs. Blank items are written only once something follows them. */
class SparseList {
  private written = 0;
  private passed = 0;

  constructor(private readonly blank: string) {}

  /** Returns the JSON for the first `filled` of `items`, which begin at the index `start` of the list. */
  add(items: unknown[], filled: number, start = this.passed): string {
    this.passed = start + items.length;
    if (filled === 0) return "";
    const before = (this.written > 0 ? "," : "") + `${this.blank},`.repeat(start - this.written);
    this.written = start + filled;
    return before + JSON.stringify(items.slice(0, filled)).slice(1, -1);
  }
}

/** The JSON of a reply, which may hold a `ValueRange` at any depth. */
export async function* jsonPieces(reply: object): AsyncGenerator<string> {
  const ranges: ValueRange[] = [];
  // No cell's text can be mistaken for the mark, which is random.
  const mark = newId();
  const around = JSON.stringify(reply, (_, value) => {
    if (!(value instanceof ValueRange)) return value;
    ranges.push(value);
    return mark;
  }).split(`"${mark}"`);
  for (const [index, text] of around.entries()) {
    yield text;
    yield* ranges[index]?.json() ?? [];
  }
}
