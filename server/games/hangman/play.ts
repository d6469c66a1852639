// Hangman, from its title screen to the last round.
import {
  type Board,
  blue,
  count,
  dailyOf,
  type Game,
  type GameIo,
  type Io,
  most,
  playRounds,
  playTurns,
  type TurnIo,
  z,
} from "../api/index.ts";
import {
  applyGuess,
  guessInRun,
  isOver,
  isRight,
  isRunOver,
  isWon,
  newRound,
  newRun,
  type Round,
  type Run,
  readGuess,
  roundSchema,
  runSchema,
  scoreOf,
} from "./rules.ts";
import {
  endingScreen,
  gallowsScreen,
  letterButtons,
  noCityScreen,
  RULES,
  RUN_RULES,
  runEnding,
  runScene,
  type Scene,
  sceneOf,
} from "./screens.ts";
import { askCity, chooseMode, introduce, modeOf } from "./welcome.ts";
import { EVERYDAY_WORDS } from "./words.ts";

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
  rotation: {
    namesIn: ({ word }) => [word],
    deal: (draw) => newRound(draw(EVERYDAY_WORDS, ({ word }) => word)),
  },
  won: isWon,
  playRound,
  score: (round) => ({ score: scoreOf(round) }),
  summary(round) {
    const ticks = round.guesses.map((guess) => (isRight(round, guess) ? "✓" : "✗")).join("");
    return `${isWon(round) ? "Solved" : "Not solved"}, ${scoreOf(round)} points${ticks && `, guesses: ${ticks}`}`;
  },
  ending: (round, name) => (display) => endingScreen(round, name, display),
});

function playWords(io: GameIo<Saved>, saved?: Round): Promise<void> {
  chooseMode(io, "classic");
  const { name } = io;
  return playRounds(io, saved, {
    board: BOARD,
    async deal() {
      if (!io.recall("city")) {
        io.show(() => noCityScreen(io.name, io.name !== name));
        await askCity(io);
      }
      return newRound(io.deal(EVERYDAY_WORDS));
    },
    playRound: (round) => playRound(io, round),
    score: (round) => ({ score: scoreOf(round), details: { city: io.recall("city") ?? "" } }),
    won: isWon,
    ending: (round, name) => (display) => [...endingScreen(round, name, display), ""],
    other: { label: "Run: word after word", play: () => playRuns(io) },
  });
}

function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  return playTurns(io, start, isOver, async (round) => applyGuess(round, await askGuess(io, sceneOf(round))));
}

function playRuns(io: GameIo<Saved>, saved?: Run): Promise<void> {
  chooseMode(io, "run");
  return playRounds(io, saved, {
    board: RUN_BOARD,
    deal: () => newRun((words) => io.deal(words)),
    playRound: (start) => playTurns(io, start, isRunOver, (run) => playRunTurn(io, run)),
    score: ({ solved }) => (solved > 0 ? { score: solved } : undefined),
    ending: (run, name) => (display) => runEnding(run, name, display),
    onQuit: ({ solved }) => blue(`Your run ends at ${count(solved, "word")}.`),
    other: { label: "Classic: one word", play: () => playWords(io) },
  });
}

async function playRunTurn(io: GameIo<Saved>, run: Run): Promise<Run> {
  const next = guessInRun(run, await askGuess(io, runScene(run)), (words) => io.deal(words));
  // What was typed ahead was meant for the word that is solved.
  if (next.solved > run.solved) io.dropTyping();
  return next;
}

/** Shows the gallows and reads one guess, in either mode. */
function askGuess(io: Io, scene: Scene): Promise<string> {
  const { round } = scene;
  io.show((display) => gallowsScreen(scene, display));
  return io.ask({
    label: "Letter or word",
    choices: letterButtons(round),
    parse: (line) => readGuess(round, line),
  });
}
