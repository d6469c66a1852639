// Hangman, from its title screen to the last round.
import {
  type Board,
  buttons,
  cityPrompt,
  dailyOf,
  type Game,
  type GameIo,
  identify,
  most,
  playRounds,
  type TurnIo,
} from "../api/index.ts";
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
import { endingScreen, gallowsScreen, RULES, titleScreen, welcomeScreen } from "./screens.ts";
import { EVERYDAY_WORDS, FIRST_WORDS } from "./words.ts";

const BOARD: Board = {
  id: "hangman",
  title: "Hangman",
  shown: 15,
  heading: "Score",
  columns: { city: "City" },
  merit: most,
};
const LETTERS = buttons([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);

export const hangman: Game<Round> = {
  id: "hangman",
  title: "Hangman",
  tagline: "find the word before the rope does",
  background: [
    "Hangman is a pencil-and-paper game of guessing a word one letter at a time. Our hangman is a reluctant one, with a garden to get back to, and he is very much on your side.",
  ],
  rules: RULES,
  farewell: "The hangman waves his trowel. Goodbye!",
  boards: [BOARD],
  schema: roundSchema,
  async play(io, saved) {
    if (!saved) await introduce(io);
    await playRounds(io, saved, {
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
    });
  },
};

export const dailyHangman = dailyOf(hangman, {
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

async function introduce(io: GameIo<Round>): Promise<void> {
  const returning = io.recall("city") !== undefined;
  io.show((display) => titleScreen(returning, display));
  if ((await identify(io)) || !returning) await askCity(io);
}

async function askCity(io: GameIo<Round>): Promise<void> {
  const { name } = io;
  const city = await io.ask(cityPrompt("And your city?"));
  io.remember("name", name);
  io.remember("city", city);
  io.show(() => welcomeScreen(name, city));
  await io.anyKey("Press any key to start", "Start");
}

async function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  let round = start;
  while (!isOver(round)) {
    const now = round;
    io.show((display) => gallowsScreen(now, display));
    const guess = await io.ask({
      label: "Letter or word",
      choices: LETTERS.map((letter) =>
        now.guesses.includes(letter.value) ? { ...letter, disabled: true } : letter,
      ),
      parse: (line) => readGuess(now, line),
    });
    round = applyGuess(round, guess);
    io.save(round);
  }
  return round;
}
