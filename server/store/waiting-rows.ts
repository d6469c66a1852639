// Rows that wait to be written: the latest for each player and key, and a bounded number.
import { LIMITS } from "../config/limits.ts";

export interface Waiting<Row> {
  key: string;
  row: Row;
  /** Tells the row's owner that the database would not take it. */
  onRejected(): void;
}

export class WaitingRows<Row extends { player: string }> {
  size = 0;
  private readonly byPlayer = new Map<string, Map<string, Waiting<Row>>>();

  all(): Waiting<Row>[] {
    return [...this.byPlayer.values()].flatMap((entries) => [...entries.values()]);
  }

  of(player: string): Row[] {
    return Array.from(this.byPlayer.get(player)?.values() ?? [], (entry) => entry.row);
  }

  put(entry: Waiting<Row>): void {
    const entries = this.byPlayer.get(entry.row.player) ?? new Map<string, Waiting<Row>>();
    if (!entries.has(entry.key)) {
      if (this.size >= LIMITS.waitingSaves) return;
      this.size++;
    }
    this.byPlayer.set(entry.row.player, entries.set(entry.key, entry));
  }

  /** Leaves a newer row under the same key where it is. */
  remove(key: string, row: Row): void {
    const entries = this.byPlayer.get(row.player);
    if (entries?.get(key)?.row !== row) return;
    entries.delete(key);
    this.size--;
    if (entries.size === 0) this.byPlayer.delete(row.player);
  }
}
