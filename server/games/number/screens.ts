// Marguerite, the cow who says everything in this game: what she says, and what stands above her.
import {
  art,
  type Block,
  blue,
  bold,
  clickable,
  count,
  FILL,
  framed,
  green,
  grey,
  grid,
  type Io,
  logo,
  magenta,
  type Option,
  padEnd,
  red,
  type View,
  yellow,
} from "../api/index.ts";
import {
  cellOf,
  type Five,
  NUMBERS,
  type Round,
  secondsOf,
  type Timed,
  totalOf,
  verdictOn,
} from "./rules.ts";

const FACES = {
  calm: { eyes: "o   o", words: "" },
  puzzled: { eyes: "O   o", words: "" },
  glad: { eyes: "^   ^", words: "The cow beams." },
};
type Mood = keyof typeof FACES;

const WIDEST_BOX = 60;

function cow(mood: Mood): Block {
  const { eyes, words } = FACES[mood];
  const lines = [
    String.raw`   \  (\___/)`,
    `    <( ${eyes} )>.----------.`,
    String.raw`      \_____/  ▓▓    ▓▓▓  |\ `,
    `      ( . . )    ▓▓▓      | *`,
    `       '---' '||------uu||'`,
  ];
  return art(lines, words);
}

/** Puts the cow on screen, by default under the nameplate. She also words the complaint about a refused answer. */
export function cowSays(
  io: Io,
  speech: string[],
  { above, mood = "calm", clock }: { above?: View; mood?: Mood; clock?: number } = {},
): void {
  io.show(
    (display, complaint) => [
      ...(above?.(display) ?? nameplate(io.name)),
      "",
      FILL,
      framed(complaint ? [...speech, red(complaint)] : speech, Math.min(display.cols, WIDEST_BOX)),
      cow(complaint ? "puzzled" : mood),
    ],
    { ownComplaints: true, clock },
  );
}

export const LOGO = logo("Juste Prix", magenta);

export const RULES = [
  "I think of a number, and you guess it. After each guess I tell you if it's more or less. Guess as often as you like, but the clock runs from the moment I choose, and it never pauses.",
  "On my timeline, # is my number and X is your guess. The five cells on each side share out the numbers below and above mine, so the nearer X is to #, the warmer you are.",
  "An example: from 1 to 100, I choose 51. You say 25. It's more: X falls in the third cell, half way up to my number. You say 55. It's less: X falls right next to the #.",
  "The five best times of each level go on my wall. A range of your own is not ranked, nor is a win at more than five guesses a second. Level 6 is five numbers on one clock, where luck will not save you.",
];

/** The timelines of the example in the rules. */
export const EXAMPLE = { page: 2, round: { low: 1, high: 100, secret: 51, guessCount: 2, recent: [25, 55] } };

const TEASES = ["Encore!", "The clock is ticking.", "I chew, you think.", "Allez, allez!", "Moo-ve along."];
const GUESSES_SHOWN = 5;

export function nameplate(name: string): Block[] {
  return [`${bold(magenta("LE JUSTE PRIX"))}  ${name}`];
}

export function spokenMenu(question: string, options: Option<unknown>[]): string[] {
  const line = ({ key, label, detail }: Option<unknown>): string =>
    clickable(`${yellow(`[${key}]`)} ${bold(label)}${detail ? ` (${detail})` : ""}`, key);
  return [blue(question), ...options.map(line)];
}

export function guessSpeech(round: Round): string[] {
  const guess = round.recent.at(-1);
  if (guess === undefined)
    return [blue(`I have a number from ${round.low} to ${round.high}. The clock is running. Allez!`)];
  return [
    `${bold(yellow(`${verdictOn(round, guess)} than ${guess}!`))} ${blue(TEASES[round.guessCount % TEASES.length] ?? "")}`,
  ];
}

/** Draws the last few guesses, each on its timeline, with the newest at the bottom. */
export function timelines(round: Pick<Round, keyof typeof EXAMPLE.round>, rows: number): Block[] {
  const shown = round.recent.slice(rows >= 20 ? -GUESSES_SHOWN : -1);
  const width = String(round.high).length + 2;
  const lines = shown.map((guess, index) => {
    const latest = index === shown.length - 1;
    const cells = Array.from({ length: 11 }, (_, cell): string =>
      cell === 5 ? "#" : cell === cellOf(round, guess) ? "X" : "-",
    );
    const line = `${padEnd(String(guess), width)}${cells.join(" ")}  ${guess < round.secret ? "more" : "less"}`;
    return latest ? bold(line.replace("X", red("X")).replace("#", green("#"))) : grey(line);
  });
  const words = shown.slice(-1).map((guess) => {
    const distance = cellOf(round, guess) - 5;
    return `Timeline: ${guess} is ${count(Math.abs(distance), "cell")} of 5 ${distance < 0 ? "below" : "above"} the number.`;
  });
  return [`From ${round.low} to ${round.high}. Guesses: ${round.guessCount}`, "", grid(lines, words)];
}

export function winSpeech(round: Round): string {
  return green(`Bravo! It's ${round.secret}, found in ${effort(round)}.`);
}

function effort(timed: Timed): string {
  const { guessCount } = timed;
  return `${secondsOf(timed).toFixed(1)} seconds and ${guessCount} ${guessCount === 1 ? "guess" : "guesses"}`;
}

export function progress({ found, startedAt }: Five, now: number): string {
  const seconds = Math.max(0, Math.floor((now - startedAt) / 1000));
  return `${bold(`Number ${found.length + 1} of ${NUMBERS}`)}   ${bold(yellow(`Time: ${seconds} s`))}`;
}

export function fiveSpeech({ found }: Five, round: Round): string[] {
  const last = found.at(-1);
  if (round.guessCount > 0) return guessSpeech(round);
  if (!last)
    return [blue(`Five numbers from ${round.low} to ${round.high}, and one clock. I have the first. Allez!`)];
  const next = found.length === NUMBERS - 1 ? "And now the last one!" : "I have the next one. Vite!";
  return [`${bold(green(`Oui, it's ${last.secret}!`))} ${blue(next)}`];
}

export function fiveWinSpeech(five: Five): string[] {
  return [
    green(`Bravo! It's ${five.found.at(-1)?.secret}. All five, in ${effort(totalOf(five))}.`),
    `Each: ${five.found.map((round) => secondsOf(round).toFixed(1)).join(", ")}`,
  ];
}
