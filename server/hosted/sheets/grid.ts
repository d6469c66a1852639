// The cells of one worksheet. They are stored in blocks of a few hundred rows, so that appending, updating,
// inserting or deleting a row rewrites one block, however long the worksheet is.
import { schedule } from "../../runtime/scheduler.ts";
import { type Area, type Block, checkGridSize, isTail, sum, type Worksheet } from "./catalog.ts";
import { noteOn, type Row, valueIn, withNote } from "./cells.ts";
import type { Draft } from "./draft.ts";

/** A block with its place in the worksheet. */
export interface Span {
  block: Block;
  index: number;
  top: number;
  bottom: number;
}

/** Rows that are already in memory, as JSON. Iterating parses a block at a time, and lets other work run between. */
export type Rows = AsyncIterable<Row[]>;

/** A block is cut once it has this many characters, and has at most about twice as many. */
const BLOCK_CHARACTERS = 16_000;
/** A tail is written again with every change to the program's sheets, so it is kept short. */
const TAIL_CHARACTERS = 1000;
/** A block of wider rows does not describe its columns, to keep the catalog small. */
const DESCRIBED_COLUMNS = 64;

/** Lets the server's other work have its turn. */
export function pause(): Promise<void> {
  return new Promise((resolve) => schedule(resolve));
}

export class Grid {
  constructor(
    private readonly draft: Draft,
    private readonly worksheet: Worksheet,
  ) {}

  /** The number of stored rows. All below them are empty. */
  get height(): number {
    return sum(this.worksheet.blocks, ([, rows]) => rows);
  }

  /** The blocks that hold the rows from `top` to before `bottom`. */
  spans(top: number, bottom: number): Span[] {
    const spans: Span[] = [];
    let start = 0;
    for (const [index, block] of this.worksheet.blocks.entries()) {
      const end = start + block[1];
      if (start < bottom && end > top) spans.push({ block, index, top: start, bottom: end });
      start = end;
    }
    return spans;
  }

  async rowsOf({ block }: Span): Promise<Row[]> {
    const [text = "[]"] = await this.draft.load([block[0]]);
    if (!isTail(block[0])) await pause();
    return JSON.parse(text);
  }

  /** The stored rows of an area, from its top and its left. They can still be read after the transaction. */
  async read({ top, bottom, left, right }: Area): Promise<Rows> {
    const spans = this.spans(top, bottom);
    const texts = await this.draft.load(spans.map(({ block }) => block[0]));
    return {
      async *[Symbol.asyncIterator]() {
        for (const [index, span] of spans.entries()) {
          if (!isTail(span.block[0])) await pause();
          const rows: Row[] = JSON.parse(texts[index] ?? "[]");
          yield rows
            .slice(Math.max(0, top - span.top), bottom - span.top)
            .map((row) => (left === 0 && row.length <= right ? row : row.slice(left, right)));
        }
      },
    };
  }

  async readAll(area: Area): Promise<Row[]> {
    const rows: Row[] = [];
    for await (const some of await this.read(area)) rows.push(...some);
    return rows;
  }

  /** Lets `change` alter each stored row from `top` to before `bottom`, in place. */
  async edit(top: number, bottom: number, change: (row: Row, index: number) => void): Promise<void> {
    const spans = this.spans(top, bottom);
    await this.draft.load(spans.map(({ block }) => block[0]));
    // From the bottom, so that a block which splits does not move those that are still to come.
    for (const span of spans.reverse()) {
      const rows = await this.rowsOf(span);
      for (const [offset, row] of rows.entries())
        if (span.top + offset >= top && span.top + offset < bottom) change(row, span.top + offset);
      await this.replace(span.index, 1, rows);
    }
    this.dropEmptyEnd();
  }

  /** Like `edit`, but `change` also gets the rows that are not stored yet. The grid grows to hold the area. */
  async write(area: Area, change: (row: Row, index: number) => void): Promise<void> {
    const { worksheet, height } = this;
    worksheet.rowCount = Math.max(worksheet.rowCount, area.bottom);
    worksheet.columnCount = Math.max(worksheet.columnCount, area.right);
    checkGridSize(worksheet);
    if (area.top < height) await this.edit(area.top, area.bottom, change);
    if (area.bottom <= height) return;
    // The edit may have emptied the last block, which is then dropped.
    const end = this.height;
    function* added(): Generator<Row> {
      for (let index = end; index < area.bottom; index++) {
        const row: Row = [];
        if (index >= Math.max(area.top, height)) change(row, index);
        yield row;
      }
    }
    await this.extend(added());
  }

  /** Puts `added` in the place of `count` rows from `top`, which is at most `height`. The rows below them move. */
  async splice(top: number, count: number, added: Iterable<Row> = []): Promise<void> {
    // The row above is included, so that new rows join its block and leftovers do not become tiny blocks.
    const spans = this.spans(top - 1, top + count);
    const [first, last] = [spans[0], spans.at(-1)];
    const firstRows = first ? await this.rowsOf(first) : [];
    const lastRows = last && last !== first ? await this.rowsOf(last) : firstRows;
    function* joined(): Generator<Row> {
      yield* firstRows.slice(0, top - (first?.top ?? 0));
      yield* added;
      yield* lastRows.slice(top + count - (last?.top ?? 0));
    }
    await this.replace(first?.index ?? 0, spans.length, joined());
    this.dropEmptyEnd();
  }

  /** Empties the cells of an area. Their notes stay. */
  clear(area: Area): Promise<void> {
    return this.edit(area.top, area.bottom, (row) => {
      for (let column = area.left; column < Math.min(area.right, row.length); column++)
        row[column] = withNote("", noteOn(row[column]));
    });
  }

  private async extend(added: Iterable<Row>): Promise<void> {
    const { worksheet } = this;
    const [source = ""] = worksheet.blocks.at(-1) ?? [];
    const tails = Number(isTail(source));
    const index = worksheet.blocks.length - tails;
    function* joined(): Generator<Row> {
      if (tails > 0) yield* JSON.parse(source);
      yield* added;
    }
    await this.replace(index, tails, joined());
    // Rows that have outgrown the tail join the block above, so that appends leave no small blocks behind.
    const [made = ""] = worksheet.blocks[index] ?? [];
    if (index > 0 && worksheet.blocks.length === index + 1 && !isTail(made)) {
      const rows = await Promise.all(
        this.spans(0, Infinity)
          .slice(-2)
          .map((span) => this.rowsOf(span)),
      );
      await this.replace(index - 1, 2, rows.flat());
    }
    this.dropEmptyEnd();
  }

  private async replace(index: number, count: number, rows: Iterable<Row>): Promise<void> {
    const { worksheet } = this;
    const made: Block[] = [];
    // One full block is held back, so that the last few rows can join it.
    let [held, filling, characters]: [Line[], Line[], number] = [[], [], 0];
    for (const row of rows) {
      const line = lineOf(row);
      filling.push(line);
      characters += line.json.length + 1;
      if (characters < BLOCK_CHARACTERS) continue;
      if (held.length > 0) {
        made.push(this.store(held));
        await pause();
      }
      [held, filling, characters] = [filling, [], 0];
    }
    const isLast = index + count === worksheet.blocks.length;
    if (held.length + filling.length > 0) made.push(this.store(held.concat(filling), isLast));
    worksheet.blocks = worksheet.blocks.toSpliced(index, count, ...made);
    worksheet.placeholder = undefined;
  }

  private dropEmptyEnd(): void {
    const { blocks } = this.worksheet;
    while (blocks.at(-1)?.[3] === "") blocks.pop();
  }

  private store(lines: Line[], isLast = false): Block {
    const text = `[${lines.map(({ json }) => json).join(",")}]`;
    const source = isLast && text.length <= TAIL_CHARACTERS ? text : this.draft.add(text);
    return [source, lines.length, text.length, describeColumns(lines)];
  }
}

/** A row, with its JSON. */
interface Line {
  row: Row;
  json: string;
}

function lineOf(row: Row): Line {
  while (row.at(-1) === "") row.pop();
  return { row, json: JSON.stringify(row) };
}

function describeColumns(lines: Line[]): string | null {
  const filled: number[] = [];
  for (const { row } of lines) {
    if (row.length > DESCRIBED_COLUMNS) return null;
    for (let column = 0; column < row.length; column++)
      filled[column] = (filled[column] ?? 0) + Number(valueIn(row[column]) !== "");
  }
  return filled.map((rows) => (rows === lines.length ? "#" : rows > 0 ? "+" : ".")).join("");
}
