// Hangman's screens, with the letters to click. The voice is a hangman's who would much rather have the day off.
import {
  type Block,
  beside,
  blue,
  bold,
  buttons,
  type Choice,
  clickable,
  count,
  type Display,
  type Figure,
  green,
  grid,
  heading,
  item,
  logo,
  type Option,
  red,
  sideBySide,
  TYPEWRITER,
  wrap,
  yellow,
} from "../api/index.ts";
import { gallows, TROPHY, WALKING_FREE } from "./art.ts";
import {
  ATTEMPTS,
  attemptsInRun,
  attemptsLeft,
  earnedBonus,
  gradeAfter,
  HINTED_WORDS,
  hasHint,
  isRight,
  isWon,
  POINTS,
  type Round,
  type Run,
  rightLetters,
  scoreOf,
  wrongGuesses,
} from "./rules.ts";
import type { Grade } from "./words.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const BUTTONS = buttons(LETTERS).map((open) => ({ open, tried: { ...open, disabled: true } }));
// A tried letter takes clicks too. Otherwise a tap on it would go to its neighbour, and might cost an attempt.
const KEYS = LETTERS.map((letter) => ({
  letter,
  open: clickable(yellow(`[${letter}]`), letter),
  right: clickable(green(` ${letter}✓`), letter),
  wrong: clickable(red(` ${letter}✗`), letter),
}));
const KEY_WIDTH = 4;
const KEYS_A_ROW = 9;

/** Draws the letters to click. A screen reader has the page's buttons in their place. */
function alphabet(round: Round, { cols }: Display): Block {
  const perRow = Math.max(1, Math.min(KEYS_A_ROW, Math.floor(cols / KEY_WIDTH)));
  const keys = KEYS.map(({ letter, open, right, wrong }) =>
    !round.guesses.includes(letter) ? open : isRight(round, letter) ? right : wrong,
  );
  const rows = Array.from({ length: Math.ceil(keys.length / perRow) }, (_, row) =>
    keys.slice(row * perRow, (row + 1) * perRow).join(" "),
  );
  // A finger needs the space between the rows.
  return grid(cols < 70 ? rows.flatMap((row) => ["", row]).slice(1) : rows, []);
}

export function letterButtons({ guesses }: Round): Choice[] {
  return BUTTONS.map(({ open, tried }) => (guesses.includes(open.value) ? tried : open));
}

const LOGO = logo("Hangman", yellow);
/** The screen warns the player when no more than this many attempts are left. */
const DANGER_AT = 2;
/** On a narrow screen the facts stand close beside the gallows, which leaves room for the alphabet. */
const PHONE = { fewestCols: 38, fewestRows: 19, indent: 18 };

export const RULES = [
  "Find the hidden word. Guess one letter, or the whole word. Its category is your hint.",
  "You have 7 attempts. A wrong letter costs one, and so does a wrong word of the right length.",
  "A right letter scores 25, and a win adds 200. Type the whole word with no more than 3 letters guessed right, and you get 500 on top. The most is 775.",
];

const SIGHS = [
  "I'll just fetch the rope.",
  "Chin up. There's the chin now.",
  "I was hoping to be home by tea.",
  "Do think. I hate this part.",
  "I can't watch.",
  "One more and I have to do my job.",
];
const CHEERS = ["Oh, well done.", "That's the spirit.", "I may get my day off yet.", "Keep going!"];

export const RUN_RULES = [
  "In a Run you find word after word on one gallows. A wrong guess costs one of your 7 attempts, and a solved word gives 2 back, up to 7.",
  `The words get harder, and the hints stop after ${HINTED_WORDS}. Your score is the number of words, and it counts even if you quit.`,
];

export type Mode = "classic" | "run";
export const MODES: Option<Mode>[] = [
  { key: "1", label: "Classic", detail: "one word", value: "classic" },
  { key: "2", label: "Run", detail: "word after word", value: "run" },
];

interface Title {
  returning: boolean;
  mode: Mode;
  /** An answer to the question, for a player with no keyboard. */
  standIn: { label: string; answer: string } | undefined;
}

export function titleScreen({ returning, mode, standIn }: Title, display: Display): Block[] {
  const greeting = returning
    ? [blue("Back again? Good. I've oiled the trapdoor, but only out of habit.")]
    : [
        TYPEWRITER,
        blue("Good morning. I am the hangman, and between us, I would rather be gardening."),
        "",
        blue("The law says the prisoner goes free if anyone can find my secret word. Please be that anyone."),
      ];
  const narrow = isPhone(display);
  const modes = MODES.map(({ key, label, detail, value }) => {
    const text = `${yellow(`[${key}]`)} ${bold(label)}${narrow ? "" : `: ${detail}`}`;
    return clickable(value === mode ? text + green(" (chosen)") : text, key);
  });
  const offer = standIn ? [clickable(yellow(`[${standIn.label}]`), standIn.answer)] : [];
  const lines = [...modes, ...offer].flatMap((line) => ["", line]);
  const figure = gallows(0, display);
  return [LOGO, "", narrow ? closeBeside(figure, lines) : beside(figure, lines), "", ...greeting];
}

function isPhone({ reader, cols, rows }: Display): boolean {
  return !reader && cols >= PHONE.fewestCols && cols < 70 && rows >= PHONE.fewestRows;
}

function closeBeside(figure: Figure, lines: string[]): Block {
  return grid(sideBySide(figure.lines, lines, PHONE.indent), []);
}

export function welcomeScreen(name: string, city: string, mode: Mode): Block[] {
  const rules = mode === "run" ? [...RULES.slice(0, 1), ...RUN_RULES] : RULES;
  return [LOGO, "", green(`Welcome, ${name} of ${city}!`), ...rules.flatMap((rule) => ["", blue(rule)])];
}

/** What differs between a single word and a run. */
export interface Scene {
  title: string;
  round: Round;
  hinted: boolean;
  /** The line that says how the player is doing. */
  tally: string;
  attempts: number;
  /** What the hangman says before the first guess. */
  opening: string;
}

export function sceneOf(round: Round): Scene {
  return {
    title: "HANGMAN",
    round,
    hinted: true,
    tally: `Score: ${scoreOf(round)}`,
    attempts: attemptsLeft(round),
    opening: blue("I have my word. Try a letter."),
  };
}

export function gallowsScreen(scene: Scene, display: Display): Block[] {
  const { round, hinted, attempts } = scene;
  const { reader, cols, rows } = display;
  const wrong = wrongGuesses(round);
  const letters = [...round.word].map((letter) =>
    round.guesses.includes(letter) ? letter : reader ? "blank" : "_",
  );
  const length = count(round.word.length, "letter");
  const hint = hinted ? `Hint: ${round.category}, ${length}` : `No hint, ${length}`;
  const word = bold(letters.join(reader ? ", " : " "));
  const danger = attempts <= DANGER_AT ? [bold(red("Danger Zone"))] : [];
  const misses = wrong.length > 0 ? red(wrong.join(" ")) : "none yet";
  const figure = gallows(ATTEMPTS - attempts, display);
  const title = cols >= 70 ? LOGO : bold(yellow(scene.title));
  const keys = alphabet(round, display);
  const left = `Attempts left: ${attempts}`;

  if (isPhone(display)) {
    const facts = [...wrap(`Wrong: ${misses}`, cols - PHONE.indent), scene.tally, left, ...danger];
    const scaffold = closeBeside(figure, ["", ...facts]);
    return [title, hint, "", word, "", scaffold, "", keys, "", lastTurn(scene)];
  }
  const facts = [hint, "", word, "", item("Wrong:", misses), scene.tally, [left, ...danger].join("  ")];
  // So few rows are left above a phone's keyboard, which has the letters itself.
  const body = rows >= PHONE.fewestRows ? [...facts, "", keys] : facts;
  return [title, "", beside(figure, body), "", lastTurn(scene)];
}

function lastTurn({ round, attempts, opening }: Scene): string {
  const guess = round.guesses.at(-1);
  if (!guess) return opening;
  if (isRight(round, guess)) {
    const cheer = CHEERS[(rightLetters(round).length - 1) % CHEERS.length];
    return green(`Yes, ${guess} is in the word. ${cheer}`);
  }
  const verdict = guess.length === 1 ? `No ${guess} in the word.` : `No, it is not ${guess}.`;
  return red(`${verdict} ${SIGHS[ATTEMPTS - attempts - 1] ?? ""}`);
}

export function endingScreen(round: Round, name: string, display: Display): Block[] {
  const facts = [`The word was ${bold(round.word)}.`, `Score: ${scoreOf(round)}`];
  if (earnedBonus(round)) {
    const praise = blue(`Astonishing, ${name}. I am putting up my rope for sale.`);
    return [
      beside(TROPHY, [bold(yellow(`WINNER! Whole-word bonus: +${POINTS.earlyWord}`)), ...facts, "", praise]),
    ];
  }
  if (isWon(round)) {
    const thanks = blue(`Thank you, ${name}. I'm off to see to my roses.`);
    return [beside(WALKING_FREE, [bold(green("You win! The prisoner is free.")), ...facts, "", thanks])];
  }
  const regret = blue(`Oh, ${name}. And it was such a nice word.`);
  return [
    beside(gallows(7, display), [
      bold(red("You lose. The trapdoor drops.")),
      ...facts,
      "Attempts left: 0",
      "",
      regret,
    ]),
  ];
}

const NEW_GRADE: Record<Grade, string> = {
  easy: "One gallows, and all the words I know. Each that you solve gives 2 attempts back.",
  tricky: "They get trickier now, I'm afraid.",
  hard: "I have sent for the big dictionary.",
  fiendish: "From here on, even I had to look them up.",
};

/** The hangman gives the first verdict whose number of words the run has reached. */
const VERDICTS: [number, string][] = [
  [13, "They will tell of this in every gaol in the land"],
  [8, "I have worn out a dictionary on you"],
  [4, "That kept me from the trapdoor a good long while"],
  [1, "A fair start, and I have kept the rope warm"],
  [0, "That was only the first one"],
];

export function runScene(run: Run): Scene {
  return {
    title: "HANGMAN RUN",
    round: run.current,
    hinted: hasHint(run),
    tally: `Words solved: ${run.solved}`,
    attempts: attemptsInRun(run),
    opening: opening(run),
  };
}

function opening({ solved, recent, regained }: Run): string {
  const grade = gradeAfter(solved);
  if (solved === 0) return blue(NEW_GRADE[grade]);
  const back = regained > 0 ? `${count(regained, "attempt")} back.` : "Not one miss.";
  const sameGrade = solved === HINTED_WORDS ? "No more hints: the judge has noticed." : "Here is the next.";
  const next = grade === gradeAfter(solved - 1) ? sameGrade : NEW_GRADE[grade];
  return `${green(`Yes, ${bold(recent.at(-1) ?? "")}! ${back}`)} ${blue(next)}`;
}

export function runEnding({ solved, current }: Run, name: string, display: Display): Block[] {
  const verdict = VERDICTS.find(([from]) => solved >= from)?.[1];
  return [
    beside(gallows(ATTEMPTS, display), [
      bold(red("The trapdoor drops. The run is over.")),
      `The word was ${bold(current.word)} (${current.category}).`,
      `Words solved: ${solved}`,
      "",
      blue(`${verdict}, ${name}.`),
    ]),
    "",
  ];
}

/** Says why a city is asked for between two rounds. */
export function noCityScreen(name: string, renamed: boolean): Block[] {
  const news = renamed ? `You are now called ${name}, as you chose in another tab. ` : "";
  return [
    heading("Hangman"),
    "",
    blue(`${news}The board shows a city beside each name, and we have none for ${name}.`),
  ];
}
