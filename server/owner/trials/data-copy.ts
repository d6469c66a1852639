// Fills a throwaway store with a copy of what some programs share among their visitors: files, sheets and scores.
import { existsSync } from "node:fs";
import { sql } from "kysely";
import type { DatabaseSetting } from "../../config/settings.ts";
import { contentsOf, inLongTransaction, listOf, type Page } from "../../store/backups/transaction.ts";
import type { Store } from "../../store/store.ts";

const ROWS_AT_ONCE = 200;

/** The real database is only read, at one moment and over a connection of its own. It need not exist. */
export async function copyData(ids: string[], real: DatabaseSetting, store: Store): Promise<void> {
  if (ids.length === 0 || (real.engine === "sqlite" && !existsSync(real.path))) return;
  await inLongTransaction(real, "read", async (transaction) => {
    const { format, tables } = await contentsOf(transaction);
    for (const { table, columns } of format ? tables : []) {
      const key = table === "scores" ? "board" : columns.find((column) => column === "program");
      if (!key) continue;
      // A trial is a new player, who has no files of their own.
      const shared = key === "program" && columns.includes("player") ? sql`and player = ''` : sql``;
      const { rows } = await sql<Page[number]>`
          select ${listOf(columns)} from ${sql.table(table)} where ${sql.id(key)} in (${sql.join(ids)}) ${shared}
        `.execute(transaction.db);
      await insert(store, table, columns, rows);
    }
  });
}

async function insert({ connection }: Store, table: string, columns: string[], rows: Page): Promise<void> {
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    const values = rows
      .slice(first, first + ROWS_AT_ONCE)
      .map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
    await connection.run((db) =>
      sql`insert into ${sql.table(table)} (${listOf(columns)}) values ${sql.join(values)}`.execute(db),
    );
  }
}
