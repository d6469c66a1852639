// A lasting world that all players of a game share, on one server or several.
import type { ZodType } from "zod";
import type { Score } from "./leaderboard.ts";

/** Someone who is in the world now. */
export interface Person {
  /** Their public id. */
  player: string;
  /** What others call them. */
  name: string;
  /** The place that they last went to. */
  place: string;
}

/** Something that a player left for others to find. */
export interface Trace<Value> {
  /** The name of the player who left it. */
  name: string;
  /** When it was left, in milliseconds since 1970. */
  at: number;
  /** What was left. */
  value: Value;
}

/** The stored world, as one move sees it. Never change a value that you have read in place: set a new one. */
export interface WorldState {
  /**
   * Reads a player's own record, or undefined if there is none. It is erased when the player is forgotten.
   * @param part Names a further record that is kept beside the main one.
   */
  character<Value>(schema: ZodType<Value>, player: string, part?: string): Value | undefined;
  /** Writes a player's own record, or a named part of it. The value is JSON of at most 65,536 characters. */
  setCharacter(player: string, value: unknown, part?: string): void;
  /** Reads a record that belongs to nobody, such as a room, or undefined if there is none. */
  shared<Value>(schema: ZodType<Value>, key: string): Value | undefined;
  /** Writes a record that belongs to nobody. It may hold players' ids, but keep their names out of it. */
  setShared(key: string, value: unknown): void;
  /** Reads the latest ten traces under a key, newest first. */
  traces<Value>(schema: ZodType<Value>, key: string): Trace<Value>[];
  /** Leaves a trace in this player's name, in place of their last one under that key. */
  leaveTrace(key: string, value: unknown): void;
  /** Puts this player's score on its board, in place of their last one. */
  score(score: Score): void;
}

/** The options of `io.openWorld`. */
export interface WorldOptions<Event> {
  /** What others call this player, and the name on their traces and scores. */
  name: string;
  /** The schema of an event. One that does not fit, as from another version of the game, is dropped. */
  events: ZodType<Event>;
  /** Is called for each event that reaches this player, with the id of the player who told it. */
  hear(event: Event, from: string): void;
}

/** A lasting world, as one player is in it. */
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
  /** Lists the other players in a place or, with no place, in the whole world. */
  people(place?: string): Person[];
  /** Sends an event to the others in a place. It may be lost, so whatever matters belongs in the state. */
  tell(place: string, event: Event): void;
  /** Sends an event to one player, wherever they are. */
  tellPlayer(player: string, event: Event): void;
  /** Makes a secret that nobody can guess. */
  newInvite(): string;
  /** Gives a link to this game. Whoever opens it finds the secret in `io.invite`. */
  urlOf(invite: string): string;
}
