// What is kept about a player's dealings with others, and what a social command works with.
import { type Block, type Choice, type Person, red, type WorldState, z } from "../../api/index.ts";
import type { Actor, Hero } from "../rules/index.ts";
import type { Message } from "./events.ts";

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

export function setFriends(state: WorldState, player: string, changes: Partial<Friends>): void {
  state.setCharacter(player, { ...friendsOf(state, player), ...changes }, PART);
}

export interface Company {
  state: WorldState;
  actor: Actor;
  hero: Hero;
  /** The others in the whole world. */
  everyone(): Person[];
}

export interface Reply {
  blocks: Block[];
  /** In place of the usual buttons. */
  choices?: Choice[];
  messages?: Message[];
}

export function refusal(text: string): Reply {
  return { blocks: [red(text)] };
}

/** A question whose answers are the next buttons. */
export function question(text: string, choices: Choice[]): Reply {
  return { blocks: [text], choices: [...choices, { label: "Back", value: "never mind" }] };
}

/** Gives the reply, unless the player has been bothering others too fast, in this tab or any other. */
export function paced({ state, actor }: Company, reply: () => Reply): Reply {
  const talkedUntil = Math.max(friendsOf(state, actor.player).talkedUntil, actor.now) + PAUSE_MS;
  if (talkedUntil > actor.now + BURST * PAUSE_MS) return refusal("Get your breath back first.");
  setFriends(state, actor.player, { talkedUntil });
  return reply();
}
