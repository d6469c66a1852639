// How a feature describes one of its tables. Backups, "forget" and the daily sweep all work from that.
import type { RawBuilder } from "kysely";

type Column<Row> = keyof Row & string;

/** One rule for what forgetting a player does to a table. */
export type Erasure<Row> =
  /** The rows in which this column is the player's id are deleted. */
  | { idIn: Column<Row> }
  /** The rows in which this column has the player's id anywhere in its text are deleted. */
  | { mentionedIn: Column<Row> }
  /** This statement is run before any row is deleted. It suits a row that other players still need. */
  | { statement(player: string): RawBuilder<unknown> };

export interface Table<Row> {
  /** A backup copies these columns. */
  columns: Column<Row>[];
  /**
   * The list is empty only if the table holds nothing about any player. Otherwise every insert into the table
   * goes through `Connection.transactionAbout`.
   */
  forget: Erasure<Row>[];
  /** The sweep deletes a row `ms` after the time in its column `after`. `key` is the table's primary key. */
  expires?: { ms: number; after: Column<Row>; key: Column<Row>[] };
}
