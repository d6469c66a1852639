// Gollum's Cave, from the choice of a mode at its mouth to the last riddle.
import {
  type Board,
  blue,
  Complaint,
  count,
  dailyOf,
  type Game,
  type GameIo,
  hasName,
  type Io,
  identify,
  listed,
  menu,
  most,
  type Option,
  type Prompt,
  playRounds,
  playTurns,
  type TurnIo,
  z,
} from "../api/index.ts";
import { afterMove, type Move, readAnswer } from "./asked.ts";
import { DAILY_RIDDLES, EASY_RIDDLES, nameOf } from "./riddles.ts";
import {
  applyAnswer,
  applyRunAnswer,
  currentRiddle,
  grudgesAfter,
  grudgesSchema,
  hasEscaped,
  isOver,
  isRunOver,
  newRound,
  newRun,
  RIDDLES_A_ROUND,
  type Round,
  type Run,
  roundSchema,
  runSchema,
  scoreOf,
} from "./rules.ts";
import {
  CAVE_MOUTH,
  endingScreen,
  pairText,
  RULES,
  RUN_RULES,
  riddleScreen,
  runEnding,
  runScene,
  type Scene,
  STORY,
  sceneOf,
  titleScreen,
} from "./screens.ts";

type Mode = "five" | "run";
type Way = Mode | "story" | "rules";

const MODE_KEY = "riddles";
/** Release 1.1.0 had one mode, and remembered it as "played". */
const STORED: Record<Mode, string> = { five: "played", run: "run" };
const WAYS: Option<Way>[] = [
  { key: "1", label: "Play", detail: "five riddles", value: "five" },
  { key: "2", label: "Story", value: "story" },
  { key: "3", label: "Rules", value: "rules" },
  { key: "4", label: "Run", detail: "until you miss three", value: "run" },
];

function rememberMode(io: Io, mode: Mode): void {
  io.remember(MODE_KEY, STORED[mode]);
}

async function enterCave(io: Io): Promise<Mode> {
  if (hasName(io) && io.recall(MODE_KEY) !== undefined) return welcomeBack(io);
  io.show(() => titleScreen());
  await identify(io);
  for (;;) {
    io.show(() => [...CAVE_MOUTH, ...listed(WAYS)]);
    const way = await io.ask({ ...menu("A number, or Enter to play", WAYS, "five"), numeric: true });
    if (way === "five" || way === "run") return way;
    await readAbout(io, way);
  }
}

/** The menu's keys are too short for names, so one prompt takes either. */
async function welcomeBack(io: Io): Promise<Mode> {
  let mode: Mode = io.recall(MODE_KEY) === STORED.run ? "run" : "five";
  await identify(io, undefined, async (prompt: Prompt<string>) => {
    for (;;) {
      io.show(() => [...titleScreen(mode === "run" ? "a run" : "five riddles"), "", ...listed(WAYS)]);
      const answer = await io.ask<string | Option<Way>>({
        ...prompt,
        choices: [
          ...(prompt.choices ?? []),
          ...WAYS.map(({ key, label, value }) => ({ label: value === "five" ? "Five" : label, value: key })),
        ],
        parse: (line, typed) => WAYS.find(({ key }) => key === line) ?? prompt.parse(line, typed),
      });
      if (typeof answer === "string") return answer;
      if (answer.value === "five" || answer.value === "run") {
        mode = answer.value;
        return "";
      }
      await readAbout(io, answer.value);
    }
  });
  return mode;
}

function readAbout(io: Io, what: "story" | "rules"): Promise<void> {
  return what === "story" ? io.read("The story", STORY) : io.read("The rules", [...RULES, ...RUN_RULES]);
}

const BOARD: Board = { id: "riddles", title: "Gollum's Cave", shown: 11, heading: "Score", merit: most };
const RUN_BOARD: Board = {
  id: "riddles-run",
  title: "Gollum's Run",
  shown: 11,
  heading: "Solved",
  late: true,
  merit: most,
};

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
    const ticks = round.riddles.map((riddle) => (riddle.solved ? "✓" : "✗")).join("");
    return `${hasEscaped(round) ? "Escaped" : "Caught"}, ${scoreOf(round)} of ${RIDDLES_A_ROUND}: ${ticks}`;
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
    playRound: (start) => playTurns(io, start, isRunOver, (run) => playRunTurn(io, run)),
    score: ({ solved }) => (solved > 0 ? { score: solved } : undefined),
    ending: (run, name) => () => [...runEnding(run, name), ""],
    onQuit: ({ solved }) => blue(`You creep off with ${count(solved, "riddle")} solved.`),
    other: { label: "Five riddles", play: () => playFives(io) },
  });
}

function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  return playTurns(io, start, isOver, async (round) => {
    const riddle = currentRiddle(round);
    return riddle ? applyAnswer(round, await askRiddle(io, sceneOf(round, riddle, io.name))) : round;
  });
}

async function playRunTurn(io: Io, run: Run): Promise<Run> {
  const next = applyRunAnswer(run, await askRiddle(io, runScene(run, io.name)));
  // The grudges are kept with each move, since a saved run can also be given up from outside the game.
  keepGrudges(io, next);
  return next;
}

/** Shows a riddle and reads one answer to it, in either mode. */
async function askRiddle(io: Io, scene: Scene): Promise<Move> {
  const { name } = io;
  io.show((_, complaint) => riddleScreen(scene, name, complaint), { ownComplaints: true });
  const move = await io.ask({ label: "Your answer", parse: (line) => readAnswer(scene.riddle, line, name) });
  if (move.kind === "pair") io.complain(new Complaint(pairText(afterMove(scene.riddle, move))));
  return move;
}

/** Gollum keeps his grudges with the player, from one run to the next, until the day ends. */
const GRUDGES_KEY = "riddles-grudges";
const keptSchema = z.object({ day: z.string(), grudges: grudgesSchema });

function dealRun(io: Io): Run {
  const kept = keptSchema.safeParse(JSON.parse(io.recall(GRUDGES_KEY) ?? "null")).data;
  const run = newRun(io.random(), kept?.day === today(io) ? kept.grudges : []);
  keepGrudges(io, run);
  return run;
}

function keepGrudges(io: Io, run: Run): void {
  io.remember(GRUDGES_KEY, JSON.stringify({ day: today(io), grudges: grudgesAfter(run) }));
}

function today(io: Io): string {
  return new Date(io.now()).toISOString().slice(0, 10);
}
