// What the rules are given, and what they hand back.
import type { Block, Choice, Person, Random } from "../../api/index.ts";
import type { Direction } from "../world/types.ts";
import type { Hero } from "./hero.ts";

export interface Actor {
  player: string;
  name: string;
  now: number;
  random: Random;
  /** Who else is in the hero's room. */
  others: readonly Person[];
}

/** One plain line for the others in a room, or for one player, whose hero has changed. */
export type News = { room: string; text: string; kind: "move" | "deed" } | { player: string; text: string };

export interface Turn {
  hero: Hero;
  room: string;
  maxHealth: number;
  blocks: Block[];
  news: News[];
  choices: Choice[];
  /** The blocks describe the room. */
  described: boolean;
  /** The way that the hero walked. */
  moved?: Direction;
  /** Further commands on the same line should be dropped. */
  stop: boolean;
}
