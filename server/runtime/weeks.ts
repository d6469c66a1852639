// Weeks, which begin on Monday at midnight UTC.
import { DAY_MS } from "../config/limits.ts";

/** The Monday of the week that `time` is in, as 2026-12-21. */
export function weekOf(time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return new Date(time - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}

/** The name under which that week's rows of a board are stored. */
export function weekKey(board: string, time: number): string {
  return `${board}@${weekOf(time)}`;
}
