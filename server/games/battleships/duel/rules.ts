// A match between two captains. A move that is not allowed returns the same match.
import { z } from "../../api/index.ts";
import { battleSchema } from "../fleet/rules.ts";
import { EMPTY, isDefeated, isPlaced, type Waters, watersSchema, withShot } from "../fleet/waters.ts";

export const CLAIM_AFTER_MS = 5 * 60 * 1000;
/** A quick match's clock, in milliseconds: the most that it holds, and what a shot puts back. */
export const CLOCK = { most: 90_000, back: 15_000 };

const captainSchema = z.object({
  player: z.string(),
  /** This is empty in a match from format 1, where a seat was taken before a name was given. */
  name: z.string(),
  waters: watersSchema,
  afterwards: z.enum(["undecided", "rematch", "left"]),
  /** In a quick match, their clock holds so many milliseconds for their next turn. */
  clock: z.number().optional(),
});
export const matchSchema = z.object({
  version: z.literal(1),
  /** The first of them fires first. */
  captains: z.array(captainSchema).min(1).max(2),
  movedAt: z.number(),
  /** It is between strangers, and against the clock. */
  quick: z.boolean().optional(),
  result: z
    .object({ loser: z.string(), how: z.enum(["sunk", "resigned", "claimed", "timed-out"]) })
    .nullable(),
});
export type Captain = z.infer<typeof captainSchema>;
export type Match = z.infer<typeof matchSchema>;

function newCaptain(player: string, name: string): Captain {
  return { player, name, waters: EMPTY, afterwards: "undecided" };
}

export function newMatch(player: string, name: string, now: number): Match {
  return { version: 1, captains: [newCaptain(player, name)], movedAt: now, result: null };
}

export function newQuickMatch(players: { player: string; name: string }[], now: number): Match {
  const captains = players.map(({ player, name }) => newCaptain(player, name));
  return { version: 1, captains, movedAt: now, quick: true, result: null };
}

export function captainOf(match: Match, player: string): Captain | undefined {
  return match.captains.find((captain) => captain.player === player);
}

export function rivalOf(match: Match, player: string): Captain | undefined {
  return match.captains.find((captain) => captain.player !== player);
}

function amend(match: Match, player: string, changes: Partial<Captain>): Match {
  const captains = match.captains.map((captain) =>
    captain.player === player ? { ...captain, ...changes } : captain,
  );
  return { ...match, captains };
}

export function hasFreeSeat(match: Match): boolean {
  return match.captains.length < 2 && !match.result;
}

/** Says whether both fleets are placed. */
export function hasBegun({ captains }: Match): boolean {
  return captains.length === 2 && captains.every((captain) => isPlaced(captain.waters));
}

/** A captain who had left is back. Anyone else takes the second seat, if it is free. */
export function join(match: Match, player: string, name: string, now: number): Match {
  const captain = captainOf(match, player);
  if (!captain) {
    return hasFreeSeat(match)
      ? { ...match, captains: [...match.captains, newCaptain(player, name)], movedAt: now }
      : match;
  }
  if (captain.afterwards === "left")
    return amend(match, player, { afterwards: "undecided", name: captain.name || name });
  return captain.name ? match : amend(match, player, { name });
}

/** Says whether the match is waiting for this player: to place ships, or to fire. */
export function isToMove(match: Match, player: string): boolean {
  const [first, second] = match.captains;
  if (!first || !second || match.result) return false;
  const placing = match.captains.filter((captain) => !isPlaced(captain.waters));
  if (placing.length > 0) return placing.some((captain) => captain.player === player);
  return (first.waters.shots.length === second.waters.shots.length ? first : second).player === player;
}

export function place(match: Match, player: string, waters: Waters, now: number): Match {
  const captain = captainOf(match, player);
  if (!captain || isPlaced(captain.waters) || !isToMove(match, player)) return match;
  const placed = amend(match, player, { waters });
  // Moving ships about wins no time.
  return match.quick && !hasBegun(placed) ? placed : { ...placed, movedAt: now };
}

export function fire(match: Match, player: string, cell: number, now: number, steadySince = 0): Match {
  const rival = rivalOf(match, player);
  if (!rival || !hasBegun(match) || !isToMove(match, player) || rival.waters.shots.includes(cell))
    return match;
  const waters = withShot(rival.waters, cell);
  const result = isDefeated(waters) ? { loser: rival.player, how: "sunk" as const } : null;
  const fired = { ...amend(match, rival.player, { waters }), movedAt: now, result };
  if (!match.quick) return fired;
  const spare = Math.max(0, deadlineOf(match, steadySince) - now);
  return amend(fired, player, { clock: Math.min(CLOCK.most, spare + CLOCK.back) });
}

function moverOf(match: Match): Captain | undefined {
  return match.captains.find(({ player }) => isToMove(match, player));
}

/** Says when the clock of whoever is to move runs out, if ever. A restart or an outage begins their turn again. */
export function deadlineOf(match: Match, steadySince: number): number {
  const mover = match.quick ? moverOf(match) : undefined;
  if (!mover) return Number.POSITIVE_INFINITY;
  return Math.max(match.movedAt, steadySince) + (mover.clock ?? CLOCK.most);
}

/** Either captain's tab may be the first to notice. */
export function timeOut(match: Match, now: number, steadySince: number): Match {
  const loser = moverOf(match)?.player;
  return loser && now >= deadlineOf(match, steadySince)
    ? { ...match, result: { loser, how: "timed-out" } }
    : match;
}

export function resign(match: Match, player: string): Match {
  return match.result ? match : { ...match, result: { loser: player, how: "resigned" } };
}

export function mayClaim(match: Match, player: string, now: number): boolean {
  const rival = rivalOf(match, player);
  const waiting = rival !== undefined && isToMove(match, rival.player) && !isToMove(match, player);
  return !match.quick && waiting && now - match.movedAt >= CLAIM_AFTER_MS;
}

export function claim(match: Match, player: string, now: number): Match {
  const loser = rivalOf(match, player)?.player;
  return loser && mayClaim(match, player, now) ? { ...match, result: { loser, how: "claimed" } } : match;
}

/** Once both have offered one, the rematch begins, and the other captain fires first. */
export function offerRematch(match: Match, player: string, now: number): Match {
  if (!match.result) return match;
  if (rivalOf(match, player)?.afterwards !== "rematch")
    return amend(match, player, { afterwards: "rematch" });
  const captains = match.captains.map((captain) => newCaptain(captain.player, captain.name)).reverse();
  return { ...match, captains, movedAt: now, result: null };
}

/** Leaving a match that is not over resigns it. */
export function leave(match: Match, player: string): Match {
  return amend(resign(match, player), player, { afterwards: "left" });
}

/** Leaves only where that loses nothing: an invitation that is still open, or a quick match that has not begun. */
export function callOff(match: Match, player: string): Match {
  return hasFreeSeat(match) || (match.quick && !hasBegun(match)) ? leave(match, player) : match;
}

/** A captain's saved round only points to the match, which is a shared round. */
export const roundSchema = z.object({
  version: z.literal(1),
  /** This is `QUICK` while they wait for a stranger. */
  invite: z.string(),
  /** They may pass that wait with this battle against the computer. */
  practice: battleSchema.optional(),
});
export type Round = z.infer<typeof roundSchema>;
