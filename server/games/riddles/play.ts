// Gollum's Cave, from its mouth to the last riddle.
import {
  type Board,
  dailyOf,
  type Game,
  type GameIo,
  hasName,
  identify,
  listed,
  menu,
  most,
  type Option,
  playRounds,
  type TurnIo,
} from "../api/index.ts";
import { RIDDLES } from "./riddles.ts";
import {
  applyAnswer,
  currentRiddle,
  hasEscaped,
  newRound,
  RIDDLES_A_ROUND,
  type Round,
  readAnswer,
  roundSchema,
  scoreOf,
} from "./rules.ts";
import { CAVE_MOUTH, endingScreen, RULES, riddleScreen, STORY, titleScreen } from "./screens.ts";

const BOARD: Board = { id: "riddles", title: "Gollum's Cave", shown: 11, heading: "Score", merit: most };

const ENTRANCE: Option<"play" | "story" | "rules">[] = [
  { key: "1", label: "Play", value: "play" },
  { key: "2", label: "Story", value: "story" },
  { key: "3", label: "Rules", value: "rules" },
];

export const riddles: Game<Round> = {
  id: "riddles",
  title: "Gollum's Cave",
  tagline: "five riddles between you and supper",
  background: [
    ...STORY,
    "Gollum and Bilbo come from J. R. R. Tolkien's The Hobbit. The riddles are our own.",
  ],
  rules: RULES,
  farewell: "A hiss follows you up the tunnel. Goodbye!",
  boards: [BOARD],
  schema: roundSchema,
  help: (io) => io.read("The rules and the story", [...RULES, ...STORY]),
  async play(io, saved) {
    if (!saved) await introduce(io);
    await playRounds(io, saved, {
      board: BOARD,
      deal: () => newRound(Array.from({ length: RIDDLES_A_ROUND }, () => io.deal(RIDDLES))),
      playRound: (round) => playRound(io, round),
      score: (round) => ({ score: scoreOf(round) }),
      won: hasEscaped,
      ending: (round, name) => () => [...endingScreen(round, name), ""],
    });
  },
};

export const dailyRiddles = dailyOf(riddles, {
  board: BOARD,
  deal: (random) => newRound(random.sample(RIDDLES, RIDDLES_A_ROUND)),
  playRound,
  score: (round) => ({ score: scoreOf(round) }),
  won: hasEscaped,
  summary(round) {
    const marks = round.riddles.map((riddle) => (riddle.solved ? "✓" : "✗")).join("");
    return `${hasEscaped(round) ? "Escaped" : "Caught"}, ${scoreOf(round)} of ${RIDDLES_A_ROUND}: ${marks}`;
  },
  ending: (round, name) => () => endingScreen(round, name),
});

async function introduce(io: GameIo<Round>): Promise<void> {
  const returning = hasName(io) && io.recall("riddles") !== undefined;
  io.show(() => titleScreen(returning));
  await identify(io);
  while (!returning) {
    io.show(() => [...CAVE_MOUTH, ...listed(ENTRANCE)]);
    const choice = await io.ask({ ...menu("A number, or Enter to play", ENTRANCE, "play"), numeric: true });
    if (choice === "play") return io.remember("riddles", "played");
    await (choice === "story" ? io.read("The story", STORY) : io.read("The rules", RULES));
  }
}

async function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  for (let round = start; ; ) {
    const now = round;
    const riddle = currentRiddle(now);
    if (!riddle) return round;
    io.show(() => riddleScreen(now, riddle));
    round = applyAnswer(
      round,
      await io.ask({ label: "Your answer", parse: (line) => readAnswer(riddle, line) }),
    );
    io.save(round);
  }
}
