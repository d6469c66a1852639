// Measures whether the ranked runs reward skill, with seeded models of players on the real rules.
import { aim, type Level, sightingOf } from "../../server/games/battleships/fleet/rules.ts";
import { EMPTY, isDefeated, placeAtRandom, withShot } from "../../server/games/battleships/fleet/waters.ts";
import type { Five } from "../../server/games/number/rules.ts";
import { seeded, times } from "../../tests/support/seeds.ts";
import { percentile, result } from "../report.ts";
import * as hangman from "./hangman-players.ts";
import type { Model, Play } from "./model.ts";
import * as number from "./number-players.ts";

interface Contest<Round> {
  board: string;
  unit: string;
  /** Sorts the better score first. */
  order: (a: number, b: number) => number;
  keen: Model<Round>;
  casual: Model<Round>;
  /** The cost of as many tries as fit in about half an hour. */
  sitting: number;
  /** Each of these is a habit of giving up a try that has started badly. */
  quitters: ((round: Round) => boolean)[];
}

export async function measureSkill(): Promise<void> {
  measureContest({
    board: "hangman-run",
    unit: "words",
    keen: hangman.KEEN,
    casual: hangman.CASUAL,
    sitting: 500,
    order: (a, b) => b - a,
    quitters: [(run) => run.solved === 1 && run.attempts < 7, (run) => run.solved <= 3 && run.attempts < 6],
  });
  measureContest<Five>({
    board: "number-five",
    unit: "s",
    keen: number.KEEN,
    casual: number.CASUAL,
    sitting: 1800,
    order: (a, b) => a - b,
    quitters: [1, 3, 5, 7].map(
      (most) => (five) => five.found.length === 0 && (five.current?.guessCount ?? 0) >= most,
    ),
  });
  const random = seeded(3);
  const median = (model: Model<Five>): number => percentile(scoresOf(model(random), 301), 50);
  const [keen, halver, casual] = [median(number.KEEN), median(number.HALVER), median(number.CASUAL)];
  result(
    "number-five: median of a player who only halves",
    `${halver} s`,
    `keen ${keen} s, casual ${casual} s`,
    "between them",
    keen < halver && halver < casual,
  );
  measureCaptain("easy", 94.5, 96.5);
  measureCaptain("medium", 50, 66);
  measureCaptain("hard", 38, 46);
}

/** Counts the shots that one of Battleships' computer captains needs to sink a random fleet. */
function measureCaptain(level: Level, least: number, most: number): void {
  const random = seeded(7);
  const games = times(1000, () => {
    let waters = placeAtRandom(EMPTY, random);
    while (!isDefeated(waters)) waters = withShot(waters, aim(level, sightingOf(waters), random));
    return waters.shots;
  });
  const mean = games.flat().length / games.length;
  const met = mean > least && mean <= most;
  result(`Battleships, ${level}: the computer's mean shots`, mean.toFixed(1), "", `${least} to ${most}`, met);
}

function scoresOf<Round>(play: Play<Round>, tries: number): number[] {
  return times(tries, () => play().score ?? []).flat();
}

function measureContest<Round>(contest: Contest<Round>): void {
  const { board, unit, order } = contest;
  const text = (score: number): string => `${Number(score.toFixed(1))} ${unit}`;
  const middle = (scores: number[]): number => scores.toSorted(order)[scores.length >> 1] ?? Number.NaN;
  const random = seeded(1);
  const keenScores = times(30, () => scoresOf(contest.keen(random), 10)).flat();
  const casualBests = times(41, () => scoresOf(contest.casual(random), 20).sort(order).slice(0, 1)).flat();
  const [keen, casual] = [middle(keenScores), middle(casualBests)];
  const casualText = `a casual player's best of 20: ${text(casual)}`;
  result(`${board}: a keen player's median`, text(keen), casualText, "better", order(keen, casual) < 0);

  const [first] = keenScores.toSorted(order);
  const tied = (100 * keenScores.filter((score) => score === first).length) / keenScores.length;
  result(`${board}: keen runs that share first place`, `${tied.toFixed(1)}%`, "", "under 5%", tied < 5);

  const patient = bestOfSitting(contest);
  const [quitting = Number.NaN] = contest.quitters.map((habit) => bestOfSitting(contest, habit)).sort(order);
  result(
    `${board}: best of half an hour, quitting bad starts`,
    text(quitting),
    `playing every try out: ${text(patient)}`,
    "under 10% better",
    order(patient, quitting) / patient < 0.1,
  );
}

/** Gives the mean of 40 keen players' best scores. A sitting in which every try was given up is left out. */
function bestOfSitting<Round>(contest: Contest<Round>, givesUp?: (round: Round) => boolean): number {
  const random = seeded(2);
  const bests = times(40, () => {
    const play = contest.keen(random);
    const scores: number[] = [];
    for (let spent = 0; spent < contest.sitting; ) {
      const { score, cost } = play(givesUp);
      if (score !== undefined) scores.push(score);
      spent += cost;
    }
    return scores.sort(contest.order).slice(0, 1);
  }).flat();
  return bests.reduce((sum, best) => sum + best, 0) / bests.length;
}
