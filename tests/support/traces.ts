// Looks for a player in every column of every table that the database has, whether the store lists it or not.
import { sql } from "kysely";

/** The tables that hold any of the texts. Files are searched as they read, too. */
export function tablesHolding(store, texts) {
  return store.connection.run(async (db) => {
    const holding = [];
    for (const { name } of await db.introspection.getTables()) {
      const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
      const cells = rows.flatMap((row) => Object.values(row)).map(String);
      const readable = [...cells, ...cells.map((cell) => String(Buffer.from(cell, "base64")))];
      if (readable.some((cell) => texts.some((text) => cell.includes(text)))) holding.push(name);
    }
    return holding.sort((a, b) => a.localeCompare(b));
  });
}
