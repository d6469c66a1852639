// How a daily challenge keeps from repeating itself.
import type { Random } from "./random.ts";

/**
 * Gives a random item whose name was not dealt in the last 30 days, nor drawn already for this round. If
 * every item was, it gives the one that was dealt longest ago.
 */
export type Draw = <Item>(items: readonly Item[], nameOf: (item: Item) => string) => Item;

/**
 * Deals a daily challenge from a list without repeats. The day's round is stored, so the list can change at
 * any time.
 */
export interface Rotation<Round> {
  /** Gives the names of what a round holds and must not come again soon, such as its word or its riddles. */
  namesIn(round: Round): string[];
  /** Makes the day's round from what `draw` gives. */
  deal(draw: Draw, random: Random): Round;
}
