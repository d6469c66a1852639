// Rows that are stored in blocks behave as one plain table does, whatever is done to them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellName } from "../../server/hosted/sheets/ranges.ts";
import { select } from "../support/databases.ts";
import { LONG } from "../support/system.ts";
import { dimension, useDatabase } from "./client.ts";

const database = useDatabase();

async function blocksOf(program) {
  const blocks = await select(database.url, `select id from sheet_blocks where program = '${program}'`);
  return blocks.map(({ id }) => id);
}

/** A few long cells fill a block, so that a small table has many. Short ones fit in a tail. */
const FILLER = "-".repeat(8000);

const row = fc.nat(24);
const column = fc.nat(5);
const cell = fc.oneof(
  { weight: 3, arbitrary: fc.nat(99).map((n) => n + FILLER.slice(0, n % 4 === 0 ? undefined : 99)) },
  fc.constant(""),
);
const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 12 });
const act = fc.record({
  kind: fc.constantFrom(
    "put",
    "append",
    "append",
    "appendAt",
    "clear",
    "insert",
    "delete",
    "insertColumn",
    "deleteColumn",
    "sort",
  ),
  top: row,
  left: column,
  count: fc.integer({ min: 1, max: 14 }),
  rows,
});

/** The same table, as a plain list of lists. */
class Plain {
  rows = [];

  at = (y, x) => this.rows[y]?.[x] ?? "";

  write(top, left, values) {
    for (const [y, cells] of values.entries())
      for (const [x, value] of cells.entries()) (this.rows[top + y] ??= [])[left + x] = value;
    this.rows = Array.from(this.rows, (cells) => Array.from(cells ?? [], (value) => value ?? ""));
  }

  /** The rectangle around a cell grows until no filled cell touches it. */
  tableAround(y, x) {
    const table = { top: y, bottom: y, left: x, right: x };
    for (let before; before !== JSON.stringify(table); ) {
      before = JSON.stringify(table);
      for (let y = table.top - 1; y <= table.bottom + 1; y++)
        for (let x = table.left - 1; x <= table.right + 1; x++) {
          if (!this.at(y, x)) continue;
          [table.top, table.bottom] = [Math.min(table.top, y), Math.max(table.bottom, y)];
          [table.left, table.right] = [Math.min(table.left, x), Math.max(table.right, x)];
        }
    }
    return table;
  }
}

function trimmed(lines) {
  const result = lines.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  return result.slice(0, result.findLastIndex((cells) => cells.length > 0) + 1);
}

async function append(book, plain, range, [y, x], { rows }) {
  const table = plain.at(y, x) ? plain.tableAround(y, x) : undefined;
  const { tableRange } = await book.append(range, rows);
  const corners = table && new Set([cellName(table.top, table.left), cellName(table.bottom, table.right)]);
  expect(tableRange).toBe(corners && `Sheet1!${[...corners].join(":")}`);
  plain.write(table ? table.bottom + 1 : y, table?.left ?? x, rows);
}

const ACTS = {
  async put(book, plain, { top, left, rows }) {
    await book.put(cellName(top, left), rows);
    plain.write(top, left, rows);
  },
  append(book, plain, act) {
    const filled = trimmed(plain.rows);
    return append(
      book,
      plain,
      "Sheet1",
      filled.length > 0 ? [filled.length - 1, filled.at(-1).length - 1] : [0, 0],
      act,
    );
  },
  appendAt: (book, plain, act) => append(book, plain, cellName(act.top, act.left), [act.top, act.left], act),
  async clear(book, plain, { top, left, count }) {
    await book.clear(`${cellName(top, left % 2)}:${cellName(top + count - 1, 9)}`);
    for (const cells of plain.rows.slice(top, top + count)) cells.fill("", left % 2, 10);
  },
  async insert(book, plain, { top, count }) {
    await book.batch({ insertDimension: dimension("ROWS", top, top + count) });
    plain.rows.splice(top, 0, ...Array.from({ length: count }, () => []));
  },
  async delete(book, plain, { top, count }) {
    await book.batch({ deleteDimension: dimension("ROWS", top, top + count) });
    plain.rows.splice(top, count);
  },
  async insertColumn(book, plain, { left }) {
    await book.batch({ insertDimension: dimension("COLUMNS", left, left + 1) });
    for (const cells of plain.rows) cells.splice(left, 0, "");
  },
  async deleteColumn(book, plain, { left }) {
    await book.batch({ deleteDimension: dimension("COLUMNS", left, left + 1) });
    for (const cells of plain.rows) cells.splice(left, 1);
  },
  async sort(book, plain, { top }) {
    await book.batch({ sortRange: { range: { startRowIndex: top }, sortSpecs: [{ dimensionIndex: 0 }] } });
    const order = ([one], [other]) => (one && other ? one.localeCompare(other, "en") : !one - !other);
    plain.rows.push(...plain.rows.splice(top).sort(order));
  },
};

test("any series of writes, appends, insertions, deletions and sorts leaves the rows that a plain table has", async () => {
  const book = await database.openBook({ program: "random" });
  let fresh = 0;
  const property = fc.asyncProperty(fc.array(act, { minLength: 12, maxLength: 12 }), async (acts) => {
    const plain = new Plain();
    await book.batch({ addSheet: { properties: { sheetId: ++fresh } } }, { deleteSheet: { sheetId: 0 } });
    await book.batch(
      { addSheet: { properties: { sheetId: 0, title: "Sheet1", index: 0 } } },
      { deleteSheet: { sheetId: fresh } },
    );
    for (const each of acts) {
      await ACTS[each.kind](book, plain, each);
      expect(await book.get()).toEqual(trimmed(plain.rows));
    }
    const columns = [1, 2, 3].map((x) => plain.rows.slice(2).map((cells) => cells[x] ?? ""));
    expect(await book.get("B3:D", { majorDimension: "COLUMNS" })).toEqual(trimmed(columns));
  });
  await fc.assert(property, { seed: 1, numRuns: LONG ? 100 : 15 });
  await book.clear("Sheet1");
  expect(await blocksOf("random")).toEqual([]);
});

test("a long worksheet is sorted, and appends to it rewrite only its last block", async () => {
  const book = await database.openBook({ program: "long" });
  const keys = Array.from({ length: 5000 }, (_, index) => (index * 7919) % 1000);
  await book.put("A1", [["key", "gap", "row"], ...keys.map((key, index) => [key, "", index])]);
  await book.batch({ sortRange: { range: { startRowIndex: 1 }, sortSpecs: [{ dimensionIndex: 0 }] } });
  const expected = [...keys.entries()]
    .sort(([, one], [, other]) => one - other)
    .map(([index]) => String(index));
  expect(await book.get("C2:C", { majorDimension: "COLUMNS" })).toEqual([expected]);
  const ids = () => blocksOf("long");
  const before = await ids();
  expect((await book.append("Sheet1", [[1, "", 2]])).updates.updatedRange).toBe("Sheet1!A5002:C5002");
  expect(await ids()).toEqual(before);
  for (let added = 0; added < 30; added++) await book.append("Sheet1", [["-".repeat(90)]]);
  expect(before.length).toBeGreaterThan(2);
  expect((await ids()).filter((id) => before.includes(id))).toHaveLength(before.length - 1);
  expect((await ids()).length).toBeLessThanOrEqual(before.length + 1);
  expect(await book.get("A5001:A")).toHaveLength(32);
});
