// What a game is handed: the terminal, the player, and the round that it saves and scores.
import type { ZodType } from "zod";
import type { Standing } from "../../runtime/standing.ts";
import type { Block, View } from "../../terminal/blocks.ts";
import type { Controls } from "../../terminal/controls.ts";
import type { Complaint, Prompt } from "../../terminal/prompts.ts";
import type { PageOptions } from "../../terminal/screen.ts";
import type { Board, Ending, Outcome, Period, Score } from "./leaderboard.ts";
import type { Random } from "./random.ts";
import type { Rating, Verdict } from "./rating.ts";
import type { Rotation } from "./rotation.ts";
import type { World, WorldOptions } from "./world.ts";

/** The options of `io.show`. */
export interface ShowOptions extends PageOptions {
  /**
   * A time from `io.now()`. The view is drawn again at each whole second after it, except for a screen
   * reader.
   */
  clock?: number | undefined;
}

/** The options of `io.tick`, and of `io.key` with a time. */
export interface TimeOptions {
  /**
   * Says whose time stands still in a pause. By default it is only the player's own. With a shared round, it stands
   * still for all its players while any of them has paused or is away. With "none" there is no pause.
   */
  pause?: Pick<Shared<unknown>, "invite"> | "none" | undefined;
}

/**
 * A game's access to the terminal and the player. Every call that waits for the player throws when they quit
 * or the game is ended, and the game should let that through.
 */
export interface Io {
  /**
   * The player's name. During a round it is the name that began the round. It is "" until they have given
   * one.
   */
  readonly name: string;
  /** The player's public id, which is the same on each of their devices. */
  readonly player: string;
  /** The invitation in the link that opened this game, if there was one. */
  readonly invite: string | undefined;
  /**
   * A signal that is aborted when the player has left the game, in whatever way. Stop your own timers and
   * requests by it.
   */
  readonly signal: AbortSignal;

  /** Replaces the screen with a view, which is drawn at the next question, key or tick. */
  show(view: View, options?: ShowOptions): void;
  /**
   * Adds blocks to a screen that scrolls. While a question waits they go above it at once, and the half-typed
   * line stays.
   */
  print(blocks: Block[]): void;
  /** Puts a line of news above the question, until that is answered. */
  remark(text: string): void;
  /** Puts news such as "Your turn" in the tab's title, until the player leaves the game. "" takes it away. */
  setTitle(text: string): void;
  /**
   * Shows a complaint above the next question. Use it for an answer that proves bad only after it was read.
   */
  complain(complaint: Complaint): void;
  /** Asks a question until its `parse` gives something other than a `Complaint`, and returns that. */
  ask<Answer>(prompt: Prompt<Answer>): Promise<Answer>;
  /**
   * Asks as `ask` does, but gives up when `until` resolves.
   * @returns The answer, or undefined if `until` came first. The half-typed line is then kept for the next
   * question.
   */
  askUntil<Answer>(prompt: Prompt<Answer>, until: Promise<unknown>): Promise<Answer | undefined>;
  /**
   * Drops the half-typed line and the lines that were typed ahead. Call it when the question that they were
   * meant for has gone. The end of a round does this by itself.
   */
  dropTyping(): void;
  /**
   * Waits for any key, or a click anywhere. The key does nothing more.
   * @param label The words at the prompt.
   * @param button The label of the button on a phone.
   */
  anyKey(label: string, button: string): Promise<void>;
  /** Waits for one of the keys in `controls`, with no Enter, and returns its name. */
  key<Name extends string>(controls: Controls<Name>): Promise<Name>;
  /**
   * Waits up to `ms` for one of the keys in `controls`. After a pause the whole time begins again.
   * @returns The key's name, or undefined if the time ran out.
   */
  key<Name extends string>(
    controls: Controls<Name>,
    ms: number,
    options?: TimeOptions,
  ): Promise<Name | undefined>;
  /**
   * Waits for the next beat of a game that runs by itself, which comes `ms` after the last one was due. No
   * wait is shorter than 20 ms, and time stands still in a pause.
   * @returns The names of the keys that were pressed since the last beat, in order.
   */
  tick<Name extends string>(controls: Controls<Name>, ms: number, options?: TimeOptions): Promise<Name[]>;
  /** Shows paragraphs under a heading, a screenful at a time, and resolves after the last one. */
  read(heading: string, paragraphs: readonly string[]): Promise<void>;
  /** Shows the rules, as typing `help` does. */
  help(): Promise<void>;

  /** Gives the text that `remember` has kept under a key, or undefined. */
  recall(key: string): string | undefined;
  /**
   * Keeps text with the player, under a key that all games share. During a round it is stored with the next
   * saved move.
   */
  remember(key: string, value: string): void;
  /** Gives the time by the server's clock, in milliseconds since 1970. */
  now(): number;
  /** Makes a new source of random numbers, with a secret seed. */
  random(): Random;
  /**
   * Gives a promise for `askUntil` that resolves after `ms`. It does not run out while the player is
   * disconnected. A new countdown replaces the last one, which then never resolves.
   */
  countdown(ms: number): Promise<void>;
  /**
   * Reads a leaderboard's rows, and the player's own.
   * @param day A UTC day such as "2030-01-31", for a daily board or a week. It is today by default.
   * @param period It is "all" by default.
   * @returns The rows, or undefined while the database is down.
   */
  standing(board: Board, day?: string, period?: Period): Promise<Standing | undefined>;
  /**
   * Shows a leaderboard until the player goes back. They can turn to this week's board there. `day` is as for
   * `standing`.
   */
  showBoard(board: Board, day?: string): Promise<void>;

  /** Enters this game's lasting world, which all its players share, until the player leaves the game. */
  openWorld<Event>(options: WorldOptions<Event>): World<Event>;
}

/** What the turns of a round need of `io`. A daily challenge's `playRound` gets this much. */
export type TurnIo<Round> = Io & { save(round: Round): void };

/** The `io` that `play` is given. It adds the round that the game saves and scores. */
export interface GameIo<Round> extends Io {
  /** The round as it was last saved or resumed. It is undefined between rounds. */
  readonly round: Round | undefined;
  /** The id of that round. It is undefined between rounds. */
  readonly roundId: string | undefined;
  /**
   * Gives a random item that this game has not yet dealt in this visit. An item that is listed twice is dealt
   * twice. When all of the list are used, the older half comes back.
   */
  deal<Item>(items: readonly Item[]): Item;
  /**
   * Starts a round, saves it, and returns it. It does not wait for the database. If another tab has begun a
   * round meanwhile it throws, and the player is offered that one.
   * @param id The round's id, which is random by default. Rounds with the same id count once, so give one
   * where two tabs may begin the same round.
   */
  begin(round: Round, id?: string): Round;
  /** Saves the round. Call it after every move. It does not wait for the database. */
  save(round: Round): void;
  /**
   * Ends the round with no score.
   * @param ending With one, the round counts in the player's record. Without one, it is as if it had never
   * been.
   */
  discard(ending?: Ending): void;
  /**
   * Ends the round and records its score.
   * @returns What became of the score, which `outcomeLine` puts into words.
   */
  finish(score: Score): Promise<Outcome>;
}

/**
 * The calls through which `SharedRound`, `QuickMatch` and `dailyOf` reach the server. They are no part of the
 * API. They are methods of the `io` object because a game may bring its own copy of this package, of another
 * release, and so their names do not change.
 */
export interface ArcadeCalls<Round = unknown> {
  createShared(state: unknown): Promise<string>;
  openShared<State>(
    schema: ZodType<State>,
    invite: string,
    endings?: Ladder<State>["endings"],
  ): Promise<Shared<State> | undefined>;
  seekMatch<State>(ladder: Ladder<State>): Search;
  openMatch<State>(ladder: Ladder<State>, invite: string): Promise<Shared<State> | undefined>;
  playDaily(board: Board, challenge: Challenge<Round>, saved?: Round): Promise<void>;
  /** Records the score on the board of `daily.day`, together with the result that the player can share. */
  finish(score: Score, daily?: { day: string; summary: string }): Promise<Outcome>;
}

/** Gives the side of `io` that only the API's own functions use. */
export function arcadeOf(io: Io): ArcadeCalls {
  return io as Io & ArcadeCalls;
}

/** Tells `dailyOf` how a daily challenge is dealt, played and scored. */
export interface Challenge<Round> {
  /** Describes the day's leaderboard, whose id and title follow from the game's. */
  board: Omit<Board, "id" | "title">;
  /** Makes the day's round, from the same `random` on every server. It is needed only without a `rotation`. */
  deal?(random: Random): Round;
  /** Deals from a list without repeats, in place of `deal`. */
  rotation?: Rotation<Round>;
  /** Plays the round to its end and returns it. It should call `io.save` after each move. */
  playRound(io: TurnIo<Round>, round: Round): Promise<Round>;
  /** Gives the round's score. It is also called for a round that was quit half way. */
  score(round: Round): Omit<Score, "board">;
  /** Says whether the round was won, for the player's record. */
  won?(round: Round): boolean;
  /** Gives the result in one line for the player to share, so it should give nothing away. */
  summary(round: Round): string;
  /** Gives the screen that follows the round. `name` is the name under which it was played. */
  ending(round: Round, name: string): View;
}

/** Tells `QuickMatch` how a match between two strangers starts and ends. */
export interface Ladder<State> {
  /** The leaderboard of ratings, which has one row for each player. It must be one of the game's `boards`. */
  board: Board;
  /** Accepts every state that a match can have. */
  schema: ZodType<State>;
  /** Gives the first state of a match between two players, who come in random order. */
  start(players: { player: string; name: string }[]): State;
  /** Says how the match has ended, or gives undefined while it goes on. Only the first verdict counts. */
  verdict(state: State): Verdict | undefined;
  /** Settles each player's own round when the match ends, as the `endings` of `SharedRound.open` does. */
  endings?: ((state: State) => Endings | undefined) | undefined;
}

/**
 * How a shared round has ended for each of its players, by their id. With undefined in place of an ending, the round
 * does not count in that player's record.
 */
export type Endings = Record<string, Ending | undefined>;

/** A wait for a rival. It goes on through an outage, and rests while the player is disconnected. */
export interface Search {
  /** Resolves with the match's invitation. Pass it to `askUntil`. */
  readonly found: Promise<string>;
  /** Ends the wait, as leaving the game does. It gives the invitation if a match was made first. */
  stop(): Promise<string | undefined>;
}

/** A round that several players share, on one server or several. */
export interface Shared<State> {
  /** The latest state that this server knows. */
  state: State;
  /** The secret with which a player opens this round. */
  readonly invite: string;
  /** The link that opens the game with that invitation. */
  readonly url: string;
  /**
   * The time at which this server started, or its database last came back. Count a time limit from no
   * earlier.
   */
  readonly steadySince: number;
  /**
   * True once the round has been deleted, as when one of its players is forgotten. No move can be made then.
   */
  readonly gone: boolean;
  /** Says whether the player with this id has the round open and is connected. */
  isHere(player: string): boolean;
  /** Gives a player's rating in a quick match, and undefined in any other round. */
  ratingOf(player: string): Rating | undefined;
  /**
   * Gives a promise for `askUntil`, which resolves when the state or someone's presence next changes.
   * @param at A time from `io.now()`, soon after which it resolves in any case.
   */
  changed(at?: number): Promise<void>;
  /**
   * Makes a move and stores it.
   * @param move Gives the next state, or the same object to change nothing. It is called again with the
   * latest state if another player moved first.
   * @returns False if the database is down, so that the move was not made.
   */
  change(move: (state: State) => State): Promise<boolean>;
  /** Stops following the round. Leaving the game does this too. */
  close(): void;
}
