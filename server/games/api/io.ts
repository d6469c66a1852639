// What a game is handed: the terminal, the player, and the round that it saves and scores.
import type { ZodType } from "zod";
import type { Rating, Verdict } from "../../runtime/rating.ts";
import type { Standing } from "../../runtime/standing.ts";
import type { Block, View } from "../../terminal/blocks.ts";
import type { Controls } from "../../terminal/controls.ts";
import type { Complaint, Prompt } from "../../terminal/prompts.ts";
import type { PageOptions } from "../../terminal/screen.ts";
import type { Board, Ending, Outcome, Period, Score } from "./leaderboard.ts";
import type { Random } from "./random.ts";
import type { Rotation } from "./rotation.ts";
import type { World, WorldOptions } from "./world.ts";

export interface ShowOptions extends PageOptions {
  /** A time by `now`. The view is drawn again at each whole second after it, except for a screen reader. */
  clock?: number | undefined;
}

/** The terminal and the player. */
export interface Io {
  /** The name that began the current round. Between rounds, the one that the player last gave, or "". */
  readonly name: string;
  /** A public id: the same on each of the player's devices. */
  readonly player: string;
  /** The invitation in the link that opened this game, if there was one. */
  readonly invite: string | undefined;
  /** Aborted when the player has left the game, however that came about. Stop your own timers by it. */
  readonly signal: AbortSignal;

  /** Replaces the screen, as of the next question. */
  show(view: View, options?: ShowOptions): void;
  /** Adds to a screen that scrolls. While a question waits, the text goes above it at once. */
  print(blocks: Block[]): void;
  /** Puts a line of news above the question, until that is answered. */
  remark(text: string): void;
  /** Puts news such as "Your turn" in the tab's title, until the player leaves the game. "" takes it away. */
  setTitle(text: string): void;
  /** For an answer that only turns out to be no good after it was read. */
  complain(complaint: Complaint): void;
  /** Asks until the answer is a good one. */
  ask<Answer>(prompt: Prompt<Answer>): Promise<Answer>;
  /** The same, but gives `undefined` as soon as `until` resolves. A half-typed line is kept. */
  askUntil<Answer>(prompt: Prompt<Answer>, until: Promise<unknown>): Promise<Answer | undefined>;
  /** Drops the half-typed line and the lines typed ahead, when the question that they were for has gone. */
  dropTyping(): void;
  /** A letter that answers it also begins the next answer. */
  anyKey(label: string, button: string): Promise<void>;
  /** Waits for one of the keys, with no Enter. */
  key<Name extends string>(controls: Controls<Name>): Promise<Name>;
  /** The same, but gives `undefined` after `ms`. The time begins again after a pause. */
  key<Name extends string>(controls: Controls<Name>, ms: number): Promise<Name | undefined>;
  /** Waits until `ms` after the last tick was due, and gives the keys that were pressed meanwhile, in order. */
  tick<Name extends string>(controls: Controls<Name>, ms: number): Promise<Name[]>;
  /** Shows paragraphs a screenful at a time. */
  read(heading: string, paragraphs: readonly string[]): Promise<void>;
  /** Shows the rules, as typing `help` does. */
  help(): Promise<void>;

  recall(key: string): string | undefined;
  /** Keeps a value with the player, from the next saved move on. Keys are shared by all games. */
  remember(key: string, value: string): void;
  /** The server's clock, in milliseconds. */
  now(): number;
  /** A new source, with a secret seed. */
  random(): Random;
  /** For `askUntil`. It does not run out while the player is disconnected, and it replaces the last one. */
  countdown(ms: number): Promise<void>;
  /** Undefined while the database is down. */
  standing(board: Board, day?: string, period?: Period): Promise<Standing | undefined>;
  /** The player can turn to this week's board from there. */
  showBoard(board: Board, day?: string): Promise<void>;

  /** Stores a round for several players, and returns its invitation. Rejects with `Outage`. */
  createShared(state: unknown): Promise<string>;
  /** Undefined if there is no such round. Rejects with `Outage`. */
  openShared<State>(schema: ZodType<State>, invite: string): Promise<Shared<State> | undefined>;
  /** See `QuickMatch`. */
  seekMatch<State>(ladder: Ladder<State>): Search;
  openMatch<State>(ladder: Ladder<State>, invite: string): Promise<Shared<State> | undefined>;
  /** Enters this game's lasting world, which all its players share, until the player leaves the game. */
  openWorld<Event>(options: WorldOptions<Event>): World<Event>;
}

/** The part of `GameIo` that the turns of a round need. */
export type TurnIo<Round> = Io & { save(round: Round): void };

export interface GameIo<Round> extends Io {
  /** As last saved or resumed. Undefined between rounds. */
  readonly round: Round | undefined;
  readonly roundId: string | undefined;
  /** A random item that this game has not dealt in this visit. When all are used, the older half comes back. */
  deal<Item>(items: readonly Item[]): Item;
  /**
   * Starts and saves a round, which is scored once for each `id`. If another tab has left one unfinished
   * meanwhile it throws, as `ask` may, and the player is offered that one.
   */
  begin(round: Round, id?: string): Round;
  /** Call it after every move. It does not wait for the database. */
  save(round: Round): void;
  /** Ends the round with no score. One that was played out has an `ending`, and counts in the player's record. */
  discard(ending?: Ending): void;
  /** Ends the round and records its score. `daily` says on which day's board, and with what result to share. */
  finish(score: Score, daily?: { day: string; summary: string }): Promise<Outcome>;
  /** Runs today's one try at a challenge, or the try that was `saved`. */
  playDaily(board: Board, challenge: Challenge<Round>, saved?: Round): Promise<void>;
}

/** A game's part in a daily challenge. */
export interface Challenge<Round> {
  /** Its id and title follow the game's. */
  board: Omit<Board, "id" | "title">;
  /** With a `rotation` it deals only the first day or two, in step with any server that has none yet. */
  deal(random: Random): Round;
  rotation?: Rotation<Round>;
  playRound(io: TurnIo<Round>, round: Round): Promise<Round>;
  /** Also asked of a round that was quit half way. */
  score(round: Round): Omit<Score, "board">;
  /** For the player's record. */
  won?(round: Round): boolean;
  /** One line that gives nothing away. */
  summary(round: Round): string;
  ending(round: Round, name: string): View;
}

/** A game's part in quick matches between two strangers. */
export interface Ladder<State> {
  /** It has one row for each player, with their rating as it is now. */
  board: Board;
  schema: ZodType<State>;
  /** The first state of a match between these two, who come in random order. */
  start(players: { player: string; name: string }[]): State;
  /** Undefined while the match goes on. The first verdict counts. */
  verdict(state: State): Verdict | undefined;
}

/** A wait for a rival. It goes on through an outage, and rests while the player is disconnected. */
export interface Search {
  /** Resolves with the match's invitation. For `askUntil`. */
  readonly found: Promise<string>;
  /** Gives the invitation if a match was made first. Leaving the game stops it too. */
  stop(): Promise<string | undefined>;
}

/** A round that several players share, on one server or several. */
export interface Shared<State> {
  state: State;
  /** What an invitation carries. */
  readonly invite: string;
  readonly url: string;
  /** When this server started, or its database last came back. Count a time limit from no earlier. */
  readonly steadySince: number;
  /** The round has been deleted, as when one of its players is forgotten. No move can be made any more. */
  readonly gone: boolean;
  isHere(player: string): boolean;
  /** Undefined unless this is a quick match. */
  ratingOf(player: string): Rating | undefined;
  /** Resolves when the state or someone's presence next changes, or soon after the time `at`. For `askUntil`. */
  changed(at?: number): Promise<void>;
  /**
   * Applies a move to the latest state, again if another player got in first. `move` returns the same
   * object to change nothing. False if the database is down, and the move was not made.
   */
  change(move: (state: State) => State): Promise<boolean>;
  /** Leaving the game closes it too. */
  close(): void;
}
