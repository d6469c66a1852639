// The ids of a site's entries and boards, which name addresses and stored data.
import { z } from "zod";
import { OperatorError } from "../config/operator-error.ts";
import { CATALOGUE } from "../games/list.ts";
import type { Site } from "./site.ts";

export const idShape = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,39}$/);
export const ID_RULE = "up to 40 small letters, digits, - or _";

/** A built-in game's ids are taken even when it is left out, since the database may hold its rounds and scores. */
export function refuseClashes({ games, programs }: Site): void {
  const owners = new Map<string, string>();
  function claim(kind: "id" | "board", id: string, owner: string): void {
    const other = owners.get(`${kind} ${id}`);
    if (other)
      throw new OperatorError(`${owner}: the ${kind} "${id}" already belongs to ${other}. Choose another.`);
    owners.set(`${kind} ${id}`, owner);
  }
  for (const game of new Set([...CATALOGUE.everyGame, ...games.everyGame])) {
    const owner = `the ${CATALOGUE.everyGame.includes(game) ? "built-in " : ""}game ${JSON.stringify(game.title)}`;
    claim("id", game.id, owner);
    for (const board of game.boards) claim("board", board.id, owner);
  }
  for (const [index, { spec }] of programs.entries()) {
    const owner = `program ${index + 1}, ${JSON.stringify(spec.title)}`;
    claim("id", spec.id, owner);
    if (spec.board) claim("board", spec.id, owner);
  }
}
