// The statements on the two tables of sheets. Every one of them names its program.
import type { Db } from "../../store/tables.ts";
import { emptyCatalog } from "./catalog.ts";
import type { Snapshot } from "./snapshot.ts";

/** How many blocks one statement reads or writes. It takes a few milliseconds, and others get their turn between. */
const PAGE_BLOCKS = 8;
const NOTHING_STORED = { revision: "", state: JSON.stringify(emptyCatalog()), lists: "[]" };
const FIELDS = ["revision", "state", "lists"] as const;

export function* pagesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += PAGE_BLOCKS)
    yield items.slice(start, start + PAGE_BLOCKS);
}

export async function readCatalog(db: Db, program: string): Promise<Snapshot> {
  const query = db.selectFrom("sheet_catalogs").select(FIELDS).where("program", "=", program);
  const row = (await query.executeTakeFirst()) ?? NOTHING_STORED;
  return { ...row, lists: JSON.parse(row.lists) };
}

/** Reads the catalog, and keeps the program's other writers out until the transaction ends. */
export async function lockCatalog(transaction: Db, program: string): Promise<Snapshot> {
  const row = await transaction
    .insertInto("sheet_catalogs")
    .values({ program, ...NOTHING_STORED })
    .onConflict((conflict) => conflict.column("program").doUpdateSet({ program }))
    .returning(FIELDS)
    .executeTakeFirstOrThrow();
  return { ...row, lists: JSON.parse(row.lists) };
}

/** Returns false, and changes nothing, if the catalog is no longer at the revision `base`. Lists that are not given stay. */
export async function replaceCatalog(
  transaction: Db,
  program: string,
  base: string,
  { revision, state, lists }: Partial<Snapshot>,
): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable("sheet_catalogs")
    .set({ revision, state, lists: lists && JSON.stringify(lists) })
    .where("program", "=", program)
    .where("revision", "=", base)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export function readBlocks(db: Db, program: string, ids: string[]): Promise<{ id: string; cells: string }[]> {
  return db
    .selectFrom("sheet_blocks")
    .select(["id", "cells"])
    .where("program", "=", program)
    .where("id", "in", ids)
    .execute();
}

export async function replaceBlocks(
  transaction: Db,
  program: string,
  removed: string[],
  added: { id: string; cells: string }[],
): Promise<void> {
  for (const ids of pagesOf(removed))
    await transaction
      .deleteFrom("sheet_blocks")
      .where("program", "=", program)
      .where("id", "in", ids)
      .execute();
  for (const page of pagesOf(added)) {
    const rows = page.map((block) => ({ program, ...block }));
    await transaction.insertInto("sheet_blocks").values(rows).execute();
  }
}
