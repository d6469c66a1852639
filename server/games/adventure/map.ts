// Rooms on a grid: reading a floor plan, finding routes, and drawing what a player has seen.
import { grey } from "../api/index.ts";

export const DIRECTIONS = ["north", "east", "south", "west", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Position<Id> {
  id: Id;
  row: number;
  column: number;
  exits: Partial<Record<Direction, Id>>;
}

/** How the map shows a room that is next to one that has been seen. */
export const UNSEEN = grey(" ? ");

/** A plan has the rooms' ids in columns of `width` characters, and a line of `-` or `|` for each door. */
export function readPlan<Id>(plan: string[], width: number, idOf: (word: string) => Id): Position<Id>[] {
  const cell = (line: number, column: number): string =>
    plan[line]?.slice(column * width, (column + 1) * width) ?? "";
  const idAt = (line: number, column: number): Id => idOf(cell(line, column).replace(/\W+$/, ""));
  return plan.flatMap((text, line) =>
    Array.from(text.matchAll(/\w+/g), ({ index }) => {
      const column = index / width;
      const exits = {
        north: cell(line - 1, column).startsWith("|") ? idAt(line - 2, column) : undefined,
        east: cell(line, column).endsWith("-") ? idAt(line, column + 1) : undefined,
        south: cell(line + 1, column).startsWith("|") ? idAt(line + 2, column) : undefined,
        west: cell(line, column - 1).endsWith("-") ? idAt(line, column - 1) : undefined,
      };
      return { id: idAt(line, column), row: line / 2, column, exits };
    }),
  );
}

export function waysOut<Id>({ exits }: Position<Id>): Direction[] {
  return DIRECTIONS.filter((way) => exits[way] !== undefined);
}

/** The exit that leads straight to another room, if there is one. */
export function wayTo<Id>(room: Position<Id>, other: Id): Direction | undefined {
  return DIRECTIONS.find((way) => room.exits[way] === other);
}

/** Yields each room that can be reached, the nearest first, with the commands of a shortest route to it. */
export function* shortestRoutes<Id>(
  start: Id,
  exitsFrom: (id: Id) => Record<string, Id | undefined>,
): Generator<[Id, string[]]> {
  const routes = new Map<Id, string[]>([[start, []]]);
  for (const [id, route] of routes) {
    yield [id, route];
    for (const [command, next] of Object.entries(exitsFrom(id)))
      if (next !== undefined && !routes.has(next)) routes.set(next, [...route, command]);
  }
}

/** Draws the rooms that have been seen, and the doors from them. `signOf` gives three characters for a room. */
export function drawMap<Id, Room extends Position<Id>>(
  rooms: readonly Room[],
  seen: Id[],
  signOf: (room: Room) => string,
): string[] {
  const isSeen = (id: Id | undefined): boolean => id !== undefined && seen.includes(id);
  const hasDoor = (room: Room | undefined, way: Direction): boolean =>
    room?.exits[way] !== undefined && (isSeen(room.id) || isSeen(room.exits[way]));
  const cell = (room: Room | undefined): string => {
    if (room && isSeen(room.id)) return signOf(room);
    return room && Object.values(room.exits).some(isSeen) ? UNSEEN : "   ";
  };
  const size = (side: "row" | "column"): number => Math.max(...rooms.map((room) => room[side])) + 1;
  const lines = Array.from({ length: size("row") }).flatMap((_, row) => {
    const across = Array.from({ length: size("column") }, (_, column) =>
      rooms.find((room) => room.row === row && room.column === column),
    );
    return [
      across.map((room) => cell(room) + (hasDoor(room, "east") ? "──" : "  ")).join(""),
      across.map((room) => (hasDoor(room, "south") ? " │   " : "     ")).join(""),
    ];
  });
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}
