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
import { CAVE_MOUTH, endingScreen, RULES, STORY, sceneOf, titleScreen } from "./screens.ts";
import { takeTurn } from "./turn.ts";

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
      deal: () => newRound(Array.from({ length: RIDDLES_A_ROUND }, () => io.deal(EASY_RIDDLES))),
      playRound: (round) => playRound(io, round),
      score: (round) => ({ score: scoreOf(round) }),
      won: hasEscaped,
      ending: (round, name) => () => [...endingScreen(round, name), ""],
    });
  },
};

export const dailyRiddles = dailyOf(riddles, {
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
    const riddle = currentRiddle(round);
    if (!riddle) return round;
    round = applyAnswer(round, await takeTurn(io, sceneOf(round, riddle, io.name)));
    io.save(round);
  }
}
