// The keys under which scores are stored. Each ranking has its own key, so that one index serves them all.
//
//   hangman                    all time
//   daily-hangman:2026-12-25   one day of a daily board
//   hangman@2026-12-21         the week from that Monday, also of a daily board
//   !hangman                   the rows of any of those whose name is banned
import { DAY_MS } from "../config/limits.ts";

/** A key has a day, a week or neither. Both are written as 2026-12-21, and a week is named by its Monday. */
export type BoardKey = { board: string; hidden?: boolean } & (
  | { day?: string; week?: undefined }
  | { day?: undefined; week: string }
);

const KEY = /^(!?)(.*?)(?::(\d{4}-\d\d-\d\d)|@(\d{4}-\d\d-\d\d))?$/s;

export function encodeKey({ board, hidden, day, week }: BoardKey): string {
  return `${hidden ? "!" : ""}${board}${day ? `:${day}` : ""}${week ? `@${week}` : ""}`;
}

export function decodeKey(text: string): BoardKey {
  const [, mark, board = "", day, week] = KEY.exec(text) ?? [];
  const hidden = mark === "!";
  return week ? { board, hidden, week } : { board, hidden, day };
}

/** Gives the Monday of the week that `time` is in. Weeks begin at midnight UTC. */
export function weekOf(time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return new Date(time - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}
