// What is kept about a player's dealings with others.
import { type WorldState, z } from "../../api/index.ts";
import { Play } from "../rules/play.ts";

const PART = "friends";
/** A player may say this many things at once, and then one every two seconds. */
const BURST = 5;
const PAUSE_MS = 2000;

const friendsSchema = z.object({
  version: z.literal(1),
  /** The secret in the link of their party. */
  party: z.string().optional(),
  following: z.string().optional(),
  ignored: z.array(z.string()),
  /** Each thing said puts this off by a pause. */
  talkedUntil: z.number(),
});
export type Friends = z.infer<typeof friendsSchema>;

export function friendsOf(state: WorldState, player: string): Friends {
  return state.character(friendsSchema, player, PART) ?? { version: 1, ignored: [], talkedUntil: 0 };
}

export function setFriends({ state, player }: Play, changes: Partial<Friends>): void {
  state.setCharacter(player, { ...friendsOf(state, player), ...changes }, PART);
}

/** Counts one more thing said. It declines if the player has been bothering others too fast, in this tab or any other. */
export function mayTalk(play: Play): boolean {
  const talkedUntil = Math.max(friendsOf(play.state, play.player).talkedUntil, play.now) + PAUSE_MS;
  const isInTime = talkedUntil <= play.now + BURST * PAUSE_MS;
  if (isInTime) setFriends(play, { talkedUntil });
  else play.decline("Get your breath back first.");
  return isInTime;
}
