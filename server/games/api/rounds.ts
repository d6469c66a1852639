// The flow that most games share: a menu that is remembered, round after round, and what to do after each.
import type { View } from "../../terminal/blocks.ts";
import { listed, menu, type Option } from "../../terminal/prompts.ts";
import { Quit } from "../../terminal/quit.ts";
import type { GameIo, Io, TurnIo } from "./io.ts";
import type { Board, Score } from "./leaderboard.ts";
import { outcomeLine } from "./leaderboard-screen.ts";

/**
 * Plays one round turn by turn, and saves it after each turn.
 * @param start The round as it stands. If that is over already, no turn is played.
 * @param playTurn Shows the round, asks for a move, and gives the round as that move leaves it.
 * @returns The round once it is over.
 */
export async function playTurns<Round>(
  io: TurnIo<NoInfer<Round>>,
  start: Round,
  isOver: (round: Round) => boolean,
  playTurn: (round: Round) => Promise<Round>,
): Promise<Round> {
  let round = start;
  while (!isOver(round)) {
    round = await playTurn(round);
    io.save(round);
  }
  return round;
}

/** Tells `playRounds` how a game deals, plays and scores a round. */
export interface RoundPlan<Round> {
  /** The leaderboard that gets the scores. */
  board: Board;
  /** Makes a new round. It may ask the player something first. */
  deal(): Round | Promise<Round>;
  /** Plays a round to its end and returns it. It saves each move, as `playTurns` does. */
  playRound(round: Round): Promise<Round>;
  /** Gives a round's score, or undefined for a round that does not go on the board. */
  score(round: Round): Omit<Score, "board"> | undefined;
  /** Says whether the round was won. With it, the player's record shows wins and streaks. */
  won?(round: Round): boolean;
  /** Gives the screen that follows the round. `name` is the name under which it was played. */
  ending(round: Round, name: string): View;
  /**
   * With this, a round that the player quits is scored as it was last saved. It gives the words that the
   * lobby shows before the score's outcome, and is not called for a round that has no score.
   */
  onQuit?(round: Round): string;
  /** Another mode, which is offered as D after each round and is then played in place of further rounds. */
  other?: { label: string; play(): Promise<void> };
}

/**
 * Plays round after round until the player chooses to exit. It begins each round, records its score, and then
 * offers another round, the leaderboard or the exit.
 * @param saved The round that `play` was given, which is played first. Without one, a new round is dealt.
 */
export async function playRounds<Round>(
  io: GameIo<unknown>,
  saved: Round | undefined,
  plan: RoundPlan<Round>,
): Promise<void> {
  const { board, other } = plan;
  for (let round = saved; ; round = undefined) {
    const start = round ?? (await plan.deal());
    if (round === undefined) io.begin(start);
    const ended = await plan.playRound(start).catch((error: unknown) => scoreAtQuit(io, plan, error));
    const [ending, score] = [plan.ending(ended, io.name), plan.score(ended)];
    const won = plan.won?.(ended);
    if (!score) io.discard({ won });
    const news = score ? [outcomeLine(await io.finish({ board, won, ...score }), board)] : [];
    const next = await chooseNext(io, (display) => [...ending(display), ...news], board, other?.label);
    if (next === "other") return other?.play();
    if (next === "exit") return;
  }
}

/** Throws `error` on. If that is a `Quit`, a plan with `onQuit` first scores the round as it was last saved. */
async function scoreAtQuit<Round>(
  io: GameIo<unknown>,
  plan: RoundPlan<Round>,
  error: unknown,
): Promise<never> {
  const { board } = plan;
  const round = io.round as Round;
  const score = error instanceof Quit && plan.onQuit && plan.score(round);
  if (score) {
    const outcome = await io.finish({ board, won: plan.won?.(round), ...score });
    io.remark(`${plan.onQuit?.(round)} ${outcomeLine(outcome, board)}`);
  }
  throw error;
}

/**
 * Asks for one of a numbered menu's options, and remembers it. The next time, Enter gives the same one. It
 * does not show the options: put `listed(options)` in the view.
 * @param key The key under which `io.remember` keeps the choice.
 * @returns The chosen option's value.
 */
export async function chooseAgain<Value extends string>(
  io: Io,
  key: string,
  label: string,
  options: Option<Value>[],
): Promise<Value> {
  const last = options.find((option) => option.value === io.recall(key));
  const prompt = menu(last ? `${label} (Enter for ${last.label})` : label, options, last?.value);
  const value = await io.ask({ ...prompt, numeric: true });
  io.remember(key, value);
  return value;
}

type Next = "again" | "board" | "exit" | "other";

const AFTERWARDS: Option<Next>[] = [
  { key: "A", label: "Play again", value: "again", aliases: ["again", "y", "yes"] },
  { key: "B", label: "Leaderboard", value: "board" },
  { key: "C", label: "Exit", value: "exit", aliases: ["n", "no"] },
];

/**
 * Shows a round's ending, and offers another round, the leaderboard or the exit. After the leaderboard it
 * asks again.
 * @returns True for another round, and false for the exit.
 */
export async function playAgain(io: Io, ending: View, board: Board): Promise<boolean> {
  return (await chooseNext(io, ending, board)) === "again";
}

/** Does the work of `playAgain`. `other` is the label of a fourth choice, if there is one. */
async function chooseNext(
  io: Io,
  ending: View,
  board: Board,
  other?: string,
): Promise<Exclude<Next, "board">> {
  const options = other ? [...AFTERWARDS, { key: "D", label: other, value: "other" as const }] : AFTERWARDS;
  for (;;) {
    io.show((display) => [...ending(display), "", ...listed(options)]);
    const choice = await io.ask(menu(other ? "A, B or C, or D" : "A, B or C", options));
    if (choice !== "board") return choice;
    await io.showBoard(board);
  }
}
