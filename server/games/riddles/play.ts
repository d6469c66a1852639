// Gollum's Cave, from its mouth to the last riddle.
import {
  type Board,
  dailyOf,
  type Game,
  type GameIo,
  most,
  playRounds,
  type TurnIo,
  z,
} from "../api/index.ts";
import { enterCave, rememberMode } from "./entrance.ts";
import { DAILY_RIDDLES, EASY_RIDDLES, FIRST_RIDDLES, nameOf } from "./riddles.ts";
import {
  applyAnswer,
  currentRiddle,
  hasEscaped,
  newRound,
  RIDDLES_A_ROUND,
  type Round,
  roundSchema,
  scoreOf,
} from "./rules.ts";
import { dealRun, playRun, RUN_BOARD } from "./run.ts";
import { type Run, runSchema } from "./run-rules.ts";
import { RUN_RULES, runEnding } from "./run-screens.ts";
import { endingScreen, RULES, STORY, sceneOf } from "./screens.ts";
import { schedule } from "./turn.ts";

const BOARD: Board = { id: "riddles", title: "Gollum's Cave", shown: 11, heading: "Score", merit: most };

const schema = z.union([roundSchema, runSchema]);
type Saved = z.infer<typeof schema>;

export const riddles: Game<Saved> = {
  id: "riddles",
  title: "Gollum's Cave",
  tagline: "five riddles between you and supper",
  background: [
    ...STORY,
    "Gollum and Bilbo come from J. R. R. Tolkien's The Hobbit. The riddles are our own.",
  ],
  rules: [...RULES, ...RUN_RULES],
  farewell: "A hiss follows you up the tunnel. Goodbye!",
  boards: [BOARD, RUN_BOARD],
  schema,
  help: (io) => io.read("The rules and the story", [...RULES, ...RUN_RULES, ...STORY]),
  async play(io, saved) {
    if (saved) return "mode" in saved ? playRuns(io, saved) : playFives(io, saved);
    return (await enterCave(io)) === "run" ? playRuns(io) : playFives(io);
  },
};

const fiveRiddles = { ...riddles, rules: RULES, schema: roundSchema };

export const dailyRiddles = dailyOf(fiveRiddles, {
  board: BOARD,
  deal: (random) => newRound(random.sample(FIRST_RIDDLES, RIDDLES_A_ROUND)),
  rotation: {
    namesIn: (round) => round.riddles.map(nameOf),
    deal(draw) {
      const drawn = Array.from({ length: RIDDLES_A_ROUND }, () => draw(DAILY_RIDDLES, nameOf));
      return newRound(drawn.sort((a, b) => a.grade - b.grade));
    },
  },
  playRound,
  score: (round) => ({ score: scoreOf(round) }),
  won: hasEscaped,
  summary(round) {
    const marks = round.riddles.map((riddle) => (riddle.solved ? "✓" : "✗")).join("");
    return `${hasEscaped(round) ? "Escaped" : "Caught"}, ${scoreOf(round)} of ${RIDDLES_A_ROUND}: ${marks}`;
  },
  ending: (round, name) => () => endingScreen(round, name),
});

function playFives(io: GameIo<Saved>, saved?: Round): Promise<void> {
  rememberMode(io, "five");
  return playRounds(io, saved, {
    board: BOARD,
    deal: () => newRound(Array.from({ length: RIDDLES_A_ROUND }, () => io.deal(EASY_RIDDLES))),
    playRound: (round) => playRound(io, round),
    score: (round) => ({ score: scoreOf(round) }),
    won: hasEscaped,
    ending: (round, name) => () => [...endingScreen(round, name), ""],
    other: { label: "Run: until you miss three", play: () => playRuns(io) },
  });
}

function playRuns(io: GameIo<Saved>, saved?: Run): Promise<void> {
  rememberMode(io, "run");
  return playRounds(io, saved, {
    board: RUN_BOARD,
    deal: () => dealRun(io),
    playRound: (run) => playRun(io, run),
    score: ({ solved }) => (solved > 0 ? { score: solved } : undefined),
    ending: (run, name) => () => [...runEnding(run, name), ""],
    other: { label: "Five riddles", play: () => playFives(io) },
  });
}

async function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  for (let round = start; ; ) {
    const riddle = currentRiddle(round);
    if (!riddle) return round;
    round = applyAnswer(round, await schedule(io, sceneOf(round, riddle, io.name)));
    io.save(round);
  }
}
