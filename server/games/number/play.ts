// Le Juste Prix: the menu, the levels and a round.
import {
  type Board,
  blue,
  boardBlocks,
  Complaint,
  chooseAgain,
  enter,
  type Game,
  type GameIo,
  type Io,
  identify,
  menu,
  type Option,
  outcomeLine,
  type Prompt,
  wholeNumber,
  yellow,
} from "../api/index.ts";
import { cowSays } from "./cow.ts";
import {
  applyGuess,
  HIGHEST,
  isTooFast,
  LEVELS,
  newRound,
  type Range,
  type Round,
  readGuess,
  roundSchema,
  secondsOf,
} from "./rules.ts";
import { EXAMPLE, guessSpeech, LOGO, nameplate, RULES, spokenMenu, timelines, winSpeech } from "./screens.ts";

const RANKED = (["beginner", "medium", "hard", "champion"] as const).map((level, index) => {
  const label = level.charAt(0).toUpperCase() + level.slice(1);
  const board: Board = {
    id: `number-${level}`,
    title: `Le Juste Prix, ${label}`,
    shown: 5,
    heading: "Seconds",
    decimals: 1,
    merit: (seconds) => -Math.round(seconds * 10),
  };
  return { key: String(index + 1), label, detail: `1 to ${LEVELS[level]}`, value: level, board };
});
const LEVEL_MENU: Option<Round["level"]>[] = [
  ...RANKED,
  { key: "5", label: "Own range", detail: "not ranked", value: "own" },
];

const MAIN_MENU: Option<"play" | "instructions" | "boards" | "leave">[] = [
  { key: "1", label: "Play", value: "play" },
  { key: "2", label: "Instructions", value: "instructions" },
  { key: "3", label: "Top five", value: "boards" },
  { key: "q", label: "Leave", value: "leave" },
];

const MENU_OR_LEAVE: Prompt<boolean> = {
  label: "Enter for the menu, q to quit",
  choices: [
    { label: "Menu", value: "" },
    { label: "Quit", value: "q" },
  ],
  parse: (line) => line === "" || (line === "q" ? false : new Complaint("Just Enter, or q.")),
};

export const number: Game<Round> = {
  id: "number",
  title: "Le Juste Prix",
  tagline: "a cow, a number and a ticking clock",
  background: [
    'Le Juste Prix, "the right price", is what French speakers call the game of more or less. Your host is Marguerite, a cow from Normandy with a head for figures. She tells the rules herself.',
  ],
  rules: RULES,
  farewell: "Merci for playing, says Marguerite. Au revoir!",
  boards: RANKED.map(({ board }) => board),
  schema: roundSchema,
  help: instruct,
  async play(io, saved) {
    if (saved && !(await playRound(io, saved))) return;
    if (!saved) {
      cowSays(
        io,
        [blue("Bonjour! I am Marguerite. I think of numbers, and people guess them. And you are?")],
        {
          above: () => [LOGO],
        },
      );
      await identify(io);
    }
    for (;;) {
      say(io, spokenMenu("What shall we do?", MAIN_MENU));
      const choice = await io.ask({
        ...menu("Your choice (Enter to play)", MAIN_MENU, "play"),
        numeric: true,
      });
      if (choice === "leave") return;
      if (choice === "instructions") await instruct(io);
      else if (choice === "boards") await showBoards(io);
      else if (!(await playRound(io, io.begin(newRound(await chooseRange(io), io.random(), io.now())))))
        return;
    }
  },
};

function say(io: Io, speech: string[]): void {
  cowSays(io, speech, { above: () => nameplate(io.name) });
}

async function instruct(io: Io): Promise<void> {
  for (const [index, rule] of RULES.entries()) {
    const example = index === EXAMPLE.page;
    cowSays(io, [blue(rule)], {
      above: ({ rows }) => (example ? timelines(EXAMPLE.round, rows) : nameplate(io.name)),
    });
    await io.ask(enter(`Enter to go on (${index + 1}/${RULES.length})`));
  }
}

async function showBoards(io: Io): Promise<void> {
  for (const [index, { board, label }] of RANKED.entries()) {
    const standing = await io.standing(board);
    cowSays(io, [blue(`My fastest at ${label}.`)], {
      above: ({ cols }) => boardBlocks(board, standing, cols),
    });
    await io.ask(enter(`Enter to go on (${index + 1}/${RANKED.length})`));
  }
}

async function chooseRange(io: Io): Promise<Range> {
  say(io, spokenMenu("Which level? The clock starts at once.", LEVEL_MENU));
  const level = await chooseAgain(io, "number-level", "Level", LEVEL_MENU);
  if (level !== "own") return { level, low: 1, high: LEVELS[level] };
  say(io, [blue("Your own range! Where does it start?")]);
  const low = await io.ask(wholeNumber("Lowest number", 0, HIGHEST - 1));
  say(io, [blue(`From ${low}, and up to what?`)]);
  return { level, low, high: await io.ask(wholeNumber("Highest number", low + 1, HIGHEST)) };
}

/** True to go back to the menu, false to leave. */
async function playRound(io: GameIo<Round>, start: Round): Promise<boolean> {
  let round = start;
  while (round.wonAt === null) {
    const now = round;
    cowSays(io, guessSpeech(now), { above: ({ rows }) => [...nameplate(io.name), ...timelines(now, rows)] });
    const guess = await io.ask({
      label: "Your guess",
      numeric: true,
      fresh: true,
      parse: (line) => readGuess(now, line),
    });
    round = applyGuess(round, guess, io.now());
    io.save(round);
  }
  await celebrate(io, round);
  return io.ask(MENU_OR_LEAVE);
}

async function celebrate(io: GameIo<Round>, round: Round): Promise<void> {
  const board = RANKED.find(({ value }) => value === round.level)?.board;
  if (!board || isTooFast(round)) {
    io.discard({ won: true });
    const why = board
      ? "More than five guesses a second? That is not ranked."
      : "Your own range is not ranked.";
    return cowSays(io, winSpeech(round, yellow(why)), { mood: "glad", above: () => nameplate(io.name) });
  }
  const outcome = await io.finish({ board, score: secondsOf(round), won: true });
  cowSays(io, winSpeech(round, outcomeLine(outcome, board)), {
    mood: "glad",
    above: ({ cols }) => (outcome.status === "recorded" ? boardBlocks(board, outcome.standing, cols) : []),
  });
}
