// Keeps banned names out of the rounds that players share.
import { z } from "zod";
import { ANONYMOUS } from "../games/api/names.ts";
import { readJson } from "../store/json.ts";
import type { MatchRow } from "../store/tables.ts";
import type { Visit } from "./visit.ts";

const seatSchema = z.looseObject({ player: z.string(), name: z.string() });

/** Replacing a name is stored as a move is, so that every player's screen follows. */
export async function findMatch(visit: Visit, id: string): Promise<MatchRow | undefined> {
  const { matches, bans } = visit.services.store;
  for (;;) {
    const row = await matches.find(id);
    const masked = row && withoutBanned(row.state, (name) => bans.has(name));
    if (!masked) return row;
    await matches.replace(id, row.revision, masked, visit.player.id);
  }
}

/** It looks at each `name` that stands beside a `player`. Undefined if none is banned. */
function withoutBanned(state: string, isBanned: (name: string) => boolean): string | undefined {
  let changed = false;
  const masked = JSON.stringify(readJson(state, z.unknown()), (_, value: unknown) => {
    const seat = value instanceof Object && "player" in value && seatSchema.safeParse(value).data;
    if (!seat || seat.name === ANONYMOUS || !isBanned(seat.name)) return value;
    changed = true;
    return { ...seat, name: ANONYMOUS };
  });
  return changed ? masked : undefined;
}
