// Le Juste Prix: the menu, the levels and a round.

import {
  type Board,
  blue,
  boardBlocks,
  Complaint,
  chooseAgain,
  clickable,
  enter,
  type Game,
  type GameIo,
  type Io,
  identify,
  menu,
  type Option,
  outcomeLine,
  type Period,
  type Prompt,
  periodPrompt,
  playTurns,
  type View,
  wholeNumber,
  yellow,
  z,
} from "../api/index.ts";
import {
  applyGuess,
  type Five,
  fiveSchema,
  guessInFive,
  HIGHEST,
  isAllFound,
  isFound,
  isTooFast,
  LEVELS,
  newFive,
  newRound,
  type Range,
  type Round,
  readGuess,
  roundSchema,
  secondsOf,
  type Timed,
  totalOf,
} from "./rules.ts";
import {
  cowSays,
  EXAMPLE,
  fiveSpeech,
  fiveWinSpeech,
  guessSpeech,
  LOGO,
  nameplate,
  progress,
  RULES,
  spokenMenu,
  timelines,
  winSpeech,
} from "./screens.ts";

const RANKED = (["beginner", "medium", "hard", "champion"] as const).map((level, index) => {
  const label = level.charAt(0).toUpperCase() + level.slice(1);
  const board = timedBoard(level, label);
  return { key: String(index + 1), label, detail: `1 to ${LEVELS[level]}`, value: level, board };
});
const FIVE_BOARD = { ...timedBoard("five", "Five numbers"), late: true };
const LEVEL_MENU: Option<Round["level"] | "five">[] = [
  ...RANKED,
  { key: "5", label: "Own range", detail: "not ranked", value: "own" },
  { key: "6", label: "Five numbers", detail: "one clock", value: "five" },
];

const MAIN_MENU: Option<"play" | "instructions" | "boards" | "five-board" | "leave">[] = [
  { key: "1", label: "Play", value: "play" },
  { key: "2", label: "Instructions", value: "instructions" },
  { key: "3", label: "Top five", value: "boards" },
  { key: "4", label: "Fastest at five numbers", value: "five-board" },
  { key: "q", label: "Leave", value: "leave" },
];

const MENU_OR_LEAVE: Prompt<boolean> = {
  label: `${clickable("Enter for the menu", "")}, ${clickable("q to quit", "q")}`,
  choices: [
    { label: "Menu", value: "" },
    { label: "Quit", value: "q" },
  ],
  parse: (line) => line === "" || (line === "q" ? false : new Complaint("Just Enter, or q.")),
};

const schema = z.union([roundSchema, fiveSchema]);
type Saved = z.infer<typeof schema>;

export const number: Game<Saved> = {
  id: "number",
  title: "Le Juste Prix",
  tagline: "a cow, a number and a ticking clock",
  background: [
    'Le Juste Prix, "the right price", is what French speakers call the game of more or less. Your host is Marguerite, a cow from Normandy with a head for figures. She tells the rules herself.',
  ],
  rules: RULES,
  farewell: "Merci for playing, says Marguerite. Au revoir!",
  boards: [...RANKED.map(({ board }) => board), FIVE_BOARD],
  schema,
  help: instruct,
  async play(io, saved) {
    if (saved && !(await playRound(io, saved))) return;
    if (!saved) {
      const greeting = blue(
        "Bonjour! I am Marguerite. I think of numbers, and people guess them. And you are?",
      );
      cowSays(io, [greeting], { above: () => [LOGO] });
      await identify(io);
    }
    for (;;) {
      cowSays(io, spokenMenu("What shall we do?", MAIN_MENU));
      const choice = await io.ask({
        ...menu("Your choice (Enter to play)", MAIN_MENU, "play"),
        numeric: true,
      });
      if (choice === "leave") return;
      if (choice === "instructions") await instruct(io);
      else if (choice === "boards") await showBoards(io);
      else if (choice === "five-board") await io.showBoard(FIVE_BOARD);
      else if (!(await playRound(io, io.begin(await chooseRound(io))))) return;
    }
  },
};

function timedBoard(id: string, label: string): Board {
  return {
    id: `number-${id}`,
    title: `Le Juste Prix, ${label}`,
    shown: 5,
    heading: "Seconds",
    decimals: 1,
    merit: (seconds) => -Math.round(seconds * 10),
  };
}

async function instruct(io: Io): Promise<void> {
  for (const [index, rule] of RULES.entries()) {
    const example: View = ({ rows }) => timelines(EXAMPLE.round, rows);
    cowSays(io, [blue(rule)], index === EXAMPLE.page ? { above: example } : {});
    await io.ask(enter(`Enter to go on (${index + 1}/${RULES.length})`));
  }
}

async function showBoards(io: Io): Promise<void> {
  let next: Period = "all";
  for (const [index, { board, label }] of RANKED.entries()) {
    for (let turned: Period | undefined = next; turned; ) {
      const period: Period = turned;
      const standing = await io.standing(board, undefined, period);
      cowSays(io, [blue(`My fastest at ${label}.`)], {
        above: ({ cols }) => boardBlocks(board, standing, cols, period),
      });
      turned = await io.ask(periodPrompt(board, period, `go on (${index + 1}/${RANKED.length})`, "Continue"));
      next = period;
    }
  }
}

async function chooseRound(io: Io): Promise<Saved> {
  cowSays(io, spokenMenu("Which level? The clock starts at once.", LEVEL_MENU));
  const level = await chooseAgain(io, "number-level", "Level", LEVEL_MENU);
  if (level === "five") return newFive(io.random(), io.now());
  const range = level === "own" ? await askRange(io) : { level, low: 1, high: LEVELS[level] };
  return newRound(range, io.random(), io.now());
}

async function askRange(io: Io): Promise<Range> {
  cowSays(io, [blue("Your own range! Where does it start?")]);
  const low = await io.ask(wholeNumber("Lowest number", 0, HIGHEST - 1));
  cowSays(io, [blue(`From ${low}, and up to what?`)]);
  return { level: "own", low, high: await io.ask(wholeNumber("Highest number", low + 1, HIGHEST)) };
}

/** Gives true if the player then wants the menu, and false if they want to leave. */
async function playRound(io: GameIo<Saved>, start: Saved): Promise<boolean> {
  if ("mode" in start) {
    const five = await playTurns(io, start, isAllFound, (each) => playFiveTurn(io, each));
    await celebrate(io, totalOf(five), FIVE_BOARD, fiveWinSpeech(five));
  } else {
    const round = await playTurns(io, start, isFound, (each) => playTurn(io, each));
    await celebrate(io, round, RANKED.find(({ value }) => value === round.level)?.board, [winSpeech(round)]);
  }
  return io.ask(MENU_OR_LEAVE);
}

async function playTurn(io: Io, round: Round): Promise<Round> {
  cowSays(io, guessSpeech(round), {
    above: ({ rows }) => [...nameplate(io.name), ...timelines(round, rows)],
  });
  return applyGuess(round, await io.ask(guessPrompt(round)), io.now());
}

async function playFiveTurn(io: Io, five: Five): Promise<Five> {
  const round = five.current;
  if (!round) return five;
  cowSays(io, fiveSpeech(five, round), {
    above: ({ rows }) => [...nameplate(io.name), progress(five, io.now()), ...timelines(round, rows)],
    mood: round.guessCount === 0 && five.found.length > 0 ? "glad" : "calm",
    clock: five.startedAt,
  });
  return guessInFive(five, await io.ask(guessPrompt(round)), io.random(), io.now());
}

function guessPrompt(round: Round): Prompt<number> {
  return { label: "Your guess", numeric: true, fresh: true, parse: (line) => readGuess(round, line) };
}

async function celebrate(
  io: GameIo<Saved>,
  timed: Timed,
  board: Board | undefined,
  speech: string[],
): Promise<void> {
  if (!board || isTooFast(timed)) {
    io.discard({ won: true });
    const why = board
      ? "More than five guesses a second? That is not ranked."
      : "Your own range is not ranked.";
    return cowSays(io, [...speech, yellow(why)], { mood: "glad" });
  }
  const outcome = await io.finish({ board, score: secondsOf(timed), won: true });
  cowSays(io, [...speech, outcomeLine(outcome, board)], {
    mood: "glad",
    above: ({ cols }) => (outcome.status === "recorded" ? boardBlocks(board, outcome.standing, cols) : []),
  });
}
