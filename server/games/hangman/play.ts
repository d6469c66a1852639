// Hangman, from its title screen to the last round.
import {
  type Board,
  blue,
  count,
  dailyOf,
  type Game,
  type GameIo,
  most,
  outcomeLine,
  type Prompt,
  playRounds,
  Quit,
  type TurnIo,
  unlessQuit,
  z,
} from "../api/index.ts";
import { letterButtons } from "./alphabet.ts";
import {
  applyGuess,
  isOver,
  isRight,
  isWon,
  newRound,
  type Round,
  readGuess,
  roundSchema,
  scoreOf,
} from "./rules.ts";
import { guessInRun, isRunOver, newRun, type Run, runSchema } from "./run-rules.ts";
import { runEnding, runScreen } from "./run-screens.ts";
import { endingScreen, gallowsScreen, RULES, RUN_RULES } from "./screens.ts";
import { askCity, chooseMode, introduce, modeOf } from "./welcome.ts";
import { EVERYDAY_WORDS, FIRST_WORDS } from "./words.ts";

const BOARD: Board = {
  id: "hangman",
  title: "Hangman",
  shown: 15,
  heading: "Score",
  columns: { city: "City" },
  merit: most,
};
const RUN_BOARD: Board = {
  id: "hangman-run",
  title: "Hangman Run",
  shown: 15,
  heading: "Words",
  late: true,
  merit: most,
};

const schema = z.union([roundSchema, runSchema]);
type Saved = z.infer<typeof schema>;

export const hangman: Game<Saved> = {
  id: "hangman",
  title: "Hangman",
  tagline: "find the word before the rope does",
  background: [
    "Hangman is a pencil-and-paper game of guessing a word one letter at a time. Our hangman is a reluctant one, with a garden to get back to, and he is very much on your side.",
  ],
  rules: [...RULES, ...RUN_RULES],
  farewell: "The hangman waves his trowel. Goodbye!",
  boards: [BOARD, RUN_BOARD],
  schema,
  async play(io, saved) {
    if (saved) return "mode" in saved ? playRuns(io, saved) : playWords(io, saved);
    await introduce(io);
    return modeOf(io) === "run" ? playRuns(io) : playWords(io);
  },
};

const oneWord = { ...hangman, rules: RULES, schema: roundSchema };

export const dailyHangman = dailyOf(oneWord, {
  board: { shown: BOARD.shown, heading: "Score", merit: most },
  deal: (random) => newRound(random.pick(FIRST_WORDS)),
  rotation: {
    namesIn: ({ word }) => [word],
    deal: (draw) => newRound(draw(EVERYDAY_WORDS, ({ word }) => word)),
  },
  won: isWon,
  playRound,
  score: (round) => ({ score: scoreOf(round) }),
  summary(round) {
    const marks = round.guesses.map((guess) => (isRight(round, guess) ? "✓" : "✗")).join("");
    return `${isWon(round) ? "Solved" : "Not solved"}, ${scoreOf(round)} points${marks && `, guesses: ${marks}`}`;
  },
  ending: (round, name) => (display) => endingScreen(round, name, display),
});

function playWords(io: GameIo<Saved>, saved?: Round): Promise<void> {
  chooseMode(io, "classic");
  return playRounds(io, saved, {
    board: BOARD,
    async deal() {
      // Another tab may have given a new name since the last round.
      if (!io.recall("city")) await askCity(io);
      return newRound(io.deal(EVERYDAY_WORDS));
    },
    playRound: (round) => playRound(io, round),
    score: (round) => ({ score: scoreOf(round), details: { city: io.recall("city") ?? "" } }),
    won: isWon,
    ending: (round, name) => (display) => [...endingScreen(round, name, display), ""],
    other: { label: "Run: word after word", play: () => playRuns(io) },
  });
}

async function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  let round = start;
  while (!isOver(round)) {
    const now = round;
    io.show((display) => gallowsScreen(now, display));
    round = applyGuess(round, await io.ask(guessPrompt(now)));
    io.save(round);
  }
  return round;
}

function playRuns(io: GameIo<Saved>, saved?: Run): Promise<void> {
  chooseMode(io, "run");
  return playRounds(io, saved, {
    board: RUN_BOARD,
    deal: () => newRun((words) => io.deal(words)),
    playRound: (run) => playRun(io, run),
    score: ({ solved }) => (solved > 0 ? { score: solved } : undefined),
    ending: (run, name) => (display) => runEnding(run, name, display),
    other: { label: "Classic: one word", play: () => playWords(io) },
  });
}

async function playRun(io: GameIo<Saved>, start: Run): Promise<Run> {
  let run = start;
  while (!isRunOver(run)) {
    const now = run;
    io.show((display) => runScreen(now, display));
    const guess = await unlessQuit(io.ask(guessPrompt(now.current)));
    if (guess === undefined) return quitRun(io, now);
    run = guessInRun(run, guess, (words) => io.deal(words));
    io.save(run);
    // What was typed ahead was meant for the word that is solved.
    if (run.solved > now.solved) io.dropTyping();
  }
  return run;
}

async function quitRun(io: GameIo<Saved>, { solved }: Run): Promise<never> {
  if (solved > 0) {
    const outcome = await io.finish({ board: RUN_BOARD, score: solved });
    io.remark(`${blue(`Your run ends at ${count(solved, "word")}.`)} ${outcomeLine(outcome, RUN_BOARD)}`);
  }
  throw new Quit();
}

function guessPrompt(round: Round): Prompt<string> {
  return {
    label: "Letter or word",
    choices: letterButtons(round),
    parse: (line) => readGuess(round, line),
  };
}
