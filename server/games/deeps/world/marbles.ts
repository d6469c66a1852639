// The Professor's marbles, which are hidden all over the world.
import type { Room } from "./types.ts";

export const MARBLE = "marble:";
export const MARBLES = ["green", "blue", "milky", "striped", "red", "smoky", "golden"].map(
  (colour) => MARBLE + colour,
);

export function marble(colour: string, within: string, text: string): Room["hidden"] {
  return { within, sets: MARBLE + colour, text: `${text} It is a ${colour} marble!`, experience: 5 };
}
