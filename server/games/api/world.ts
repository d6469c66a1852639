// A lasting world that all players of a game share, on one server or several.
import type { ZodType } from "zod";
import type { Score } from "./leaderboard.ts";

/** Someone who is in the world now. */
export interface Person {
  player: string;
  name: string;
  place: string;
}

/** Something that a player left for others to find. */
export interface Trace<Value> {
  name: string;
  at: number;
  value: Value;
}

/** The stored world, as one move sees it. A value that was read is never changed in place: set a new one. */
export interface WorldState {
  /** A player's own record, or a named `part` that is kept beside it. They go when the player is forgotten. */
  character<Value>(schema: ZodType<Value>, player: string, part?: string): Value | undefined;
  setCharacter(player: string, value: unknown, part?: string): void;
  /** A record that belongs to nobody, such as a room. It may hold players' ids, but keep their names out of it. */
  shared<Value>(schema: ZodType<Value>, key: string): Value | undefined;
  setShared(key: string, value: unknown): void;
  /** The latest ten traces under a key, newest first. */
  traces<Value>(schema: ZodType<Value>, key: string): Trace<Value>[];
  /** Leaves a trace in this player's name, in place of their last one under that key. */
  leaveTrace(key: string, value: unknown): void;
  /** Puts this player's score on its board, in place of their last one. */
  score(score: Score): void;
}

export interface WorldOptions<Event> {
  /** What others call this player, and the name on their traces and scores. */
  name: string;
  /** An event of another shape, as from a server with another version of the game, is dropped. */
  events: ZodType<Event>;
  /** Called for each event that reaches this player, with the id of the player who told it. */
  hear(event: Event, from: string): void;
}

export interface World<Event> {
  /** The name that was given, or "Somebody" while the operator bans it. */
  readonly name: string;
  /**
   * Makes a move on the latest state: all of it is stored, or none. `move` may be run several times, so it
   * must do nothing but read and set. Rejects with `Outage` if the database did not confirm the move.
   */
  change<Result>(move: (state: WorldState) => Result): Promise<Result>;
  /** Says where this player is. They hear what is told to that place, until they go elsewhere or leave the game. */
  goTo(place: string): void;
  /** The others in a place, or in the whole world. */
  people(place?: string): Person[];
  /** Tells the others in a place. An event may be lost, so whatever matters goes in the state. */
  tell(place: string, event: Event): void;
  /** Tells one player, wherever they are. */
  tellPlayer(player: string, event: Event): void;
  /** A secret that nobody can guess. Whoever opens its link finds it in `io.invite`. */
  newInvite(): string;
  urlOf(invite: string): string;
}
