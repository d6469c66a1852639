// The two inserts that are safe to repeat.
import { type Insertable, type InsertQueryBuilder, type InsertResult, type RawBuilder, sql } from "kysely";
import { COLUMNS, type Db, type Tables } from "./tables.ts";

type Rows<Name extends keyof Tables> = Insertable<Tables[Name]>[];
type Insert<Name extends keyof Tables> = InsertQueryBuilder<Tables, Name, InsertResult>;

/** Leaves out each row whose key is taken. */
export function insertNew<Name extends keyof Tables>(db: Db, table: Name, rows: Rows<Name>): Insert<Name> {
  return db
    .insertInto(table)
    .values(rows as never)
    .onConflict((conflict) => conflict.doNothing());
}

/** Each row replaces the stored one with the same `key`, provided that `when` holds. There the new row is `excluded`. */
export function upsert<Name extends keyof Tables>(
  db: Db,
  table: Name,
  key: (keyof Tables[Name] & string)[],
  rows: Rows<Name>,
  when: RawBuilder<boolean> = sql`true`,
): Insert<Name> {
  const others = COLUMNS[table]?.filter((column) => !key.some((each) => each === column)) ?? [];
  const changes = Object.fromEntries(others.map((column) => [column, sql.ref(`excluded.${column}`)]));
  return db
    .insertInto(table)
    .values(rows as never)
    .onConflict((conflict) =>
      conflict
        .columns(key as never)
        .doUpdateSet(changes as never)
        .where(when),
    );
}
