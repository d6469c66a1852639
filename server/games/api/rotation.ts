// How a daily challenge keeps from repeating itself.
import type { Random } from "./random.ts";

/**
 * A random item whose name was not dealt in the last 30 days, nor drawn already for this round. Where every
 * item was, it is the one that was dealt longest ago.
 */
export type Draw = <Item>(items: readonly Item[], nameOf: (item: Item) => string) => Item;

/** With one, each day's round is stored when it is first dealt, so it outlasts any change to the game's lists. */
export interface Rotation<Round> {
  /** What must not come again soon: the round's word, its riddles. */
  namesIn(round: Round): string[];
  deal(draw: Draw, random: Random): Round;
}
