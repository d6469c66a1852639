// Classic and Custom: a solo hunt for ships of one cell.
import { type Random, z } from "../../api/index.ts";
import { type CellState, range } from "../grid.ts";

export const huntSchema = z.object({
  version: z.literal(1),
  mode: z.enum(["classic", "custom"]),
  size: z.int().min(4).max(10),
  ships: z.array(z.int()).min(1),
  turns: z.int(),
  /** Null for a turn that the timer used. */
  shots: z.array(z.int().nullable()),
  /** Seconds for each turn, or 0 for no timer. */
  timer: z.int(),
  secondsLeft: z.int(),
  /** Classic wins in a row before this round. */
  streak: z.int(),
  /** In Classic, the row of a shot whose column has not been given yet. */
  row: z.int().optional(),
});
export type Hunt = z.infer<typeof huntSchema>;

export interface HuntSetup extends Pick<Hunt, "mode" | "size" | "turns" | "timer"> {
  ships: number;
}

export const CLASSIC: HuntSetup = { mode: "classic", size: 5, ships: 1, turns: 12, timer: 0 };

export function newHunt(setup: HuntSetup, random: Random, streak = 0): Hunt {
  const ships = random.sample(range(setup.size ** 2), setup.ships);
  return { version: 1, ...setup, ships, shots: [], secondsLeft: setup.timer, streak };
}

export function fire(hunt: Hunt, cell: number | null): Hunt {
  return { ...hunt, shots: [...hunt.shots, cell], secondsLeft: hunt.timer };
}

export function passSecond(hunt: Hunt): Hunt {
  return hunt.secondsLeft > 1 ? { ...hunt, secondsLeft: hunt.secondsLeft - 1 } : fire(hunt, null);
}

export function firedAt(hunt: Hunt): number[] {
  return hunt.shots.filter((shot) => shot !== null);
}

export function turnsLeft(hunt: Hunt): number {
  return hunt.turns - hunt.shots.length;
}

export function afloat(hunt: Hunt): number[] {
  return hunt.ships.filter((ship) => !hunt.shots.includes(ship));
}

export function isWon(hunt: Hunt): boolean {
  return afloat(hunt).length === 0;
}

export function isOver(hunt: Hunt): boolean {
  return isWon(hunt) || turnsLeft(hunt) <= 0;
}

/** Ships show only once the hunt is over. */
export function cellStatesOf(hunt: Hunt): CellState[] {
  const revealed = isOver(hunt);
  return range(hunt.size ** 2).map((cell) => {
    if (hunt.shots.includes(cell)) return hunt.ships.includes(cell) ? "hit" : "miss";
    return revealed && hunt.ships.includes(cell) ? "ship" : "water";
  });
}
