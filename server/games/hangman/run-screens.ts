// The screens of a run.
import { type Block, beside, blue, bold, count, type Display, green, red } from "../api/index.ts";
import { gallows } from "./art.ts";
import { ATTEMPTS } from "./rules.ts";
import { attemptsInRun, gradeAfter, HINTED_WORDS, hasHint, type Run } from "./run-rules.ts";
import { sceneScreen } from "./screens.ts";
import type { Grade } from "./words.ts";

const NEW_GRADE: Record<Grade, string> = {
  easy: "One gallows, and all the words I know. Each that you solve gives 2 attempts back.",
  tricky: "They get trickier now, I'm afraid.",
  hard: "I have sent for the big dictionary.",
  fiendish: "From here on, even I had to look them up.",
};

/** From so many words on. */
const VERDICTS: [number, string][] = [
  [13, "They will tell of this in every gaol in the land"],
  [8, "I have worn out a dictionary on you"],
  [4, "That kept me from the trapdoor a good long while"],
  [1, "A fair start, and I have kept the rope warm"],
  [0, "That was only the first one"],
];

export function runScreen(run: Run, display: Display): Block[] {
  const scene = {
    title: "HANGMAN RUN",
    round: run.current,
    hinted: hasHint(run),
    tally: `Words solved: ${run.solved}`,
    attempts: attemptsInRun(run),
    opening: opening(run),
  };
  return sceneScreen(scene, display);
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
