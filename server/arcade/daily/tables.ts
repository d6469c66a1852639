// The table of daily challenges. A player's tries are ordinary rounds, results and scores.
import type { Table } from "../../store/table.ts";

/** A day's challenge, of a game that has a rotation. */
export interface DailyRow {
  board: string;
  day: string;
  /** A list of what was dealt: the word, the riddles. */
  names: string;
  state: string;
}

export const DAILIES: Table<DailyRow> = { columns: ["board", "day", "names", "state"], forget: [] };
