// The screens of a run.
import { type Block, beside, blue, bold, count, green, red } from "../api/index.ts";
import { DELIGHTED, RING } from "./art.ts";
import { riddleNamed } from "./riddles.ts";
import { hasOutlasted, isOwed, MISSES_A_RUN, type Run } from "./run-rules.ts";
import { lastAnswerLine, openingAfter, type Scene } from "./screens.ts";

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
  const last = lastAnswerLine(run.riddle);
  const score = `Final score: ${count(run.solved, "riddle")} solved`;
  if (hasOutlasted(run)) {
    const tale = blue("Congratulations! Gollum has not one riddle left. He rows you to the way out himself.");
    return [beside(RING, [last, bold(green(`You escape, ${name}!`)), tale, score])];
  }
  const tale = blue(`"Three missed! All that thinking has made ${name} nice and tender."`);
  return [beside(DELIGHTED, [last, bold(red(`You are caught, ${name}!`)), tale, score])];
}
