// The monster that the notice board wants today. It is the same for everyone, and changes at midnight in UTC.
import { MONSTERS, type Monster } from "../world/monsters.ts";

export const BOUNTY = { coins: 20, experience: 15 };

const DAY_MS = 86_400_000;
const WANTED = Object.values(MONSTERS).filter(({ proper }) => !proper);
/** Has no factor in common with their number, so that each has its day and the floors take turns. */
const STRIDE = 5;

export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

export function bountyOf(now: number): Monster {
  return WANTED[(dayOf(now) * STRIDE) % WANTED.length] ?? MONSTERS.teaspoon;
}
