// The cave's screens, mostly in Gollum's voice.
import {
  type Block,
  beside,
  blue,
  bold,
  count,
  cyan,
  green,
  grey,
  heading,
  item,
  logo,
  red,
  TYPEWRITER,
  yellow,
} from "../api/index.ts";
import { CALM, CAVE, DELIGHTED, MENACING, RING } from "./art.ts";
import { type Asked, attemptsLeft, type Fate, FREE_PAIRS, fateOf } from "./asked.ts";
import { riddleNamed } from "./riddles.ts";
import {
  hasEscaped,
  hasOutlasted,
  isOwed,
  MISSES_A_RUN,
  RIDDLES_A_ROUND,
  type Round,
  type Run,
  scoreOf,
} from "./rules.ts";

export const STORY = [
  "Bilbo Baggins is a hobbit: short, respectable, fond of his dinner, and a very long way from it. He has lost his friends in the goblin tunnels under the mountains. Tonight you are in his place.",
  "You have crawled down and down. Somewhere in the dark your hand closed on a small cold ring, and you kept it without thinking. Now the tunnel ends at a lake that has never seen the sun. Water drips. Something paddles.",
  "This is Gollum. He has lived here so long that he has only himself to talk to, and he is tired of raw fish. He does remember one thing from the world above: riddles.",
  "So he offers a bargain. Answer well, and he shows you the way out. Answer badly, and he has you for supper.",
];

export const RULES = [
  "Gollum asks 5 riddles, and a right answer scores 1 point. Score 4 or 5 and you escape. With 3 or fewer, you are supper.",
  "You have 3 attempts at each. After the third miss he moves on, and keeps the answer to himself. Type pass to give one up sooner.",
  "Name one thing at a time, in your own words. A small slip of spelling does no harm, and an answer that is close costs nothing.",
];

const SULKS = [
  (name: string) => `Right! Sss. That was an easy one, ${name}.`,
  (name: string) => `Right again. Who told ${name}, precious?`,
  (name: string) => `Right, curse it. Clever little ${name}.`,
  (name: string) => `Right! ${name} cheats, we are sure of it.`,
  (name: string) => `Right. We was saving that one, ${name}.`,
  (name: string) => `Right! Oh, we hates ${name}, and we's so hungry.`,
  (name: string) => `Right, ${name}. Wait. Wait. We knows a worse one.`,
];
const GLOATS = [
  (name: string) => `Wrong, ${name}! We licks our lips, we does.`,
  (name: string) => `Wrong again, ${name}! One more, and we's closer.`,
];

export const CAVE_MOUTH: Block[] = [logo("Gollum", cyan), heading("Gollum's Cave"), "", CAVE, ""];

/** `lastMode` names what a returning player played the last time. */
export function titleScreen(lastMode?: string): Block[] {
  const greeting = lastMode
    ? [
        blue("It came back, precious! It must like being supper."),
        grey(`Enter is ${lastMode}, as last time.`),
      ]
    : [
        TYPEWRITER,
        blue("Drip. Drip. Something paddles nearer."),
        blue('"Who splashes in our nice dark? Does it play riddles?"'),
      ];
  return [...CAVE_MOUTH, ...greeting];
}

/** A riddle, and what stands around it in either mode. */
export interface Scene {
  title: string;
  riddle: Asked;
  score: string;
  /** Gollum's words before the first answer. */
  opening: string;
}

/** `complaint` is Gollum's reply to an answer that cost nothing. */
export function riddleScreen(
  { title, riddle, score, opening }: Scene,
  name: string,
  complaint?: string,
): Block[] {
  const gloat = GLOATS[riddle.wrong.length - 1];
  const lastTurn = gloat ? red(gloat(name)) : opening;
  return [
    heading(title),
    "",
    beside(gloat ? MENACING : CALM, [
      ...riddle.lines.map(bold),
      "",
      `${score}   Attempts left: ${attemptsLeft(riddle)}`,
      item("Wrong:", gloat ? red(riddle.wrong.join(", ")) : "none yet"),
    ]),
    "",
    complaint ? yellow(complaint) : lastTurn,
  ];
}

export function sceneOf(round: Round, riddle: Asked, name: string): Scene {
  const index = round.riddles.indexOf(riddle);
  const previous = round.riddles[index - 1];
  return {
    title: `Riddle ${index + 1} of ${RIDDLES_A_ROUND}`,
    riddle,
    score: `Score: ${scoreOf(round)}`,
    opening: openingAfter(previous && fateOf(previous), scoreOf(round), name),
  };
}

function openingAfter(previous: Fate | undefined, solved: number, name: string): string {
  if (!previous) return blue(`What is it, ${name}? Does it know, precious?`);
  if (previous === "solved") return green(SULKS[(solved - 1) % SULKS.length]?.(name) ?? "");
  const how = previous === "passed" ? `${name} gives up!` : `Wrong three times, ${name}!`;
  return red(`${how} We keeps that answer, yes. Here's another.`);
}

export function pairText({ pairs = 0 }: Asked): string {
  const warning = pairs < FREE_PAIRS ? "No attempt lost." : "The next such pair costs an attempt.";
  return `That's two things, precious. Name one. ${warning}`;
}

/** `last` is the riddle that ended the round, and `tale` says what became of the player. */
function ending(
  last: Asked | undefined,
  escaped: boolean,
  name: string,
  tale: string,
  score: string,
): Block[] {
  const missed = red(last?.passed ? "You gave the last one up." : "The last answer was wrong.");
  const answer = last?.solved ? green("The last answer was right.") : missed;
  const fate = escaped ? green(`You escape, ${name}!`) : red(`You are caught, ${name}!`);
  return [beside(escaped ? RING : DELIGHTED, [answer, bold(fate), blue(tale), `Final score: ${score}`])];
}

export function endingScreen(round: Round, name: string): Block[] {
  const tale = hasEscaped(round)
    ? "Congratulations! Gollum howls, and you run for the daylight with the ring."
    : `"No more fish for us, precious. Tonight it's ${name}!"`;
  return ending(
    round.riddles.at(-1),
    hasEscaped(round),
    name,
    tale,
    `${scoreOf(round)} of ${RIDDLES_A_ROUND}`,
  );
}

export const RUN_RULES = [
  "In a run the riddles go from easy to fiendish, until you have missed 3 of them. Each has its 3 attempts. The most solved is first, and if Gollum runs out of riddles you go free.",
  "He bears a grudge. Until midnight UTC, a new run meets the furthest 3 riddles that you missed or quit at, each in the same place.",
];

const GRADES = ["easy", "tricky", "hard", "fiendish"];

export function runScene(run: Run, name: string): Scene {
  const grade = GRADES[(riddleNamed(run.riddle.answers[0])?.grade ?? 0) - 1];
  const title = `Riddle ${run.past.length + 1}${grade ? `, ${grade}` : ""}`;
  const opening = openingAfter(run.previous, run.solved, name);
  return {
    title: `${title}   Missed: ${run.missed.length} of ${MISSES_A_RUN}`,
    riddle: run.riddle,
    score: `Score: ${run.solved}`,
    opening: isOwed(run) ? `${opening} ${blue("It still owes us this one.")}` : opening,
  };
}

export function runEnding(run: Run, name: string): Block[] {
  const tale = hasOutlasted(run)
    ? "Congratulations! Gollum has not one riddle left. He rows you to the way out himself."
    : `"Three missed! All that thinking has made ${name} nice and tender."`;
  return ending(run.riddle, hasOutlasted(run), name, tale, `${count(run.solved, "riddle")} solved`);
}
