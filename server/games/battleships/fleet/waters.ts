// One side's waters in a fleet battle: its ships, and the shots that have fallen there.
import { type Random, z } from "../../api/index.ts";
import { type CellState, range } from "../grid.ts";

export const SIZE = 10;
export const FLEET = [
  { name: "Carrier", letter: "C", length: 5 },
  { name: "Battleship", letter: "B", length: 4 },
  { name: "Cruiser", letter: "R", length: 3 },
  { name: "Submarine", letter: "S", length: 3 },
  { name: "Destroyer", letter: "D", length: 2 },
];

const cell = z
  .int()
  .min(0)
  .max(SIZE * SIZE - 1);
/** The ships are in the order of `FLEET`, each as its cells. One that was lifted to be moved has none. */
export const watersSchema = z.object({
  ships: z.array(z.array(cell)).max(FLEET.length),
  shots: z.array(cell),
  /** There until the captain confirms the fleet. `end` is where one end of the next ship is to go. */
  draft: z.object({ end: cell.optional() }).optional(),
});
export type Waters = z.infer<typeof watersSchema>;

export const EMPTY: Waters = { ships: [], shots: [] };

/** Gives a ship's cells, or undefined if the ship would run off the board. */
export function berth(start: number, length: number, down: boolean): number[] | undefined {
  const room = SIZE - (down ? Math.floor(start / SIZE) : start % SIZE);
  return length <= room ? range(length).map((step) => start + step * (down ? SIZE : 1)) : undefined;
}

const BERTHS = range(6).map((length) =>
  range(SIZE * SIZE)
    .flatMap((start) => [berth(start, length, false), berth(start, length, true)])
    .filter((cells) => cells !== undefined),
);

/** Lists every way to lay a ship on an empty board. */
export function berthsFor(length: number): number[][] {
  return BERTHS[length] ?? [];
}

export function isFree({ ships }: Waters, cells: number[]): boolean {
  return !ships.some((ship) => ship.some((taken) => cells.includes(taken)));
}

/** Gives the place in `FLEET` of the first ship that is missing, or -1. */
export function nextToPlace({ ships }: Waters): number {
  return FLEET.findIndex((_, index) => !ships[index]?.length);
}

export function isPlaced({ ships, draft }: Waters): boolean {
  return ships.length === FLEET.length && !draft;
}

export function confirmed({ ships, shots }: Waters): Waters {
  return { ships, shots };
}

/** With no `cells`, the ship is lifted. */
export function withShip(waters: Waters, index: number, cells: number[]): Waters {
  const places = range(Math.max(waters.ships.length, index + 1));
  return { ...waters, ships: places.map((each) => (each === index ? cells : (waters.ships[each] ?? []))) };
}

/** Places whichever ships are still missing. */
export function placeAtRandom(waters: Waters, random: Random): Waters {
  const index = nextToPlace(waters);
  const ship = FLEET[index];
  if (!ship) return waters;
  const berths = berthsFor(ship.length).filter((cells) => isFree(waters, cells));
  return placeAtRandom(withShip(waters, index, random.pick(berths)), random);
}

export function withShot(waters: Waters, shot: number): Waters {
  return { ...waters, shots: [...waters.shots, shot] };
}

function isSunk({ shots }: Waters, ship: number[]): boolean {
  return ship.every((part) => shots.includes(part));
}

export function shipsAfloat(waters: Waters): typeof FLEET {
  return FLEET.filter((_, index) => !isSunk(waters, waters.ships[index] ?? []));
}

export function isDefeated(waters: Waters): boolean {
  return isPlaced(waters) && shipsAfloat(waters).length === 0;
}

export type Splash = { cell: number } & ({ result: "miss" | "hit" } | { result: "sunk"; ship: string });

export function lastSplash(waters: Waters): Splash | undefined {
  const shot = waters.shots.at(-1);
  if (shot === undefined) return undefined;
  const index = waters.ships.findIndex((ship) => ship.includes(shot));
  const ship = waters.ships[index];
  if (ship && isSunk(waters, ship)) return { cell: shot, result: "sunk", ship: FLEET[index]?.name ?? "" };
  return { cell: shot, result: ship ? "hit" : "miss" };
}

/** Gives the board as its owner sees it if `revealed` is true, and otherwise as the enemy does. */
export function cellStatesOf(waters: Waters, revealed: boolean): CellState[] {
  const states: CellState[] = Array(SIZE * SIZE).fill("water");
  for (const shot of waters.shots) states[shot] = "miss";
  for (const ship of waters.ships) {
    const sunk = isSunk(waters, ship);
    for (const part of ship) {
      if (states[part] === "miss") states[part] = sunk ? "sunk" : "hit";
      else if (revealed) states[part] = "ship";
    }
  }
  return states;
}
