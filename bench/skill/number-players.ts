// Models of people who play Le Juste Prix's five numbers. Each sees only what the screen shows.
import type { Random } from "../../server/games/api/index.ts";
import {
  cellOf,
  type Five,
  guessInFive,
  newFive,
  type Round,
  secondsOf,
  totalOf,
} from "../../server/games/number/rules.ts";
import type { Model } from "./model.ts";

type Bounds = Pick<Round, "low" | "high">;

/** The numbers that are still possible. `forgetful` is the same with the older of the two bounds forgotten. */
interface Knowledge extends Bounds {
  before: Bounds;
  forgetful?: Bounds;
}

interface Habits {
  thinkMs: number;
  choose(known: Knowledge, random: Random): number;
  readsTimeline?: boolean;
}

/** Everyone types alike. Each guess takes 70% to 130% of its usual time. */
const KEY_MS = 200;
const NOTHING_KNOWN: Knowledge = { low: 1, high: 1000, before: { low: 1, high: 1000 } };

/** A casual player takes any number that is still possible, and one time in ten forgets a bound. */
export const CASUAL = modelOf({
  thinkMs: 800,
  choose(known, random) {
    const { low, high } = known.forgetful && random.chance(10) ? known.forgetful : known;
    return random.int(low, high);
  },
});
/** This player halves what is left, give or take a tenth of it. */
export const HALVER = modelOf({ thinkMs: 900, choose: roughMiddle });
/** A keen player also knows what each cell of the timeline rules out, and takes a moment more to read it. */
export const KEEN = modelOf({ thinkMs: 1000, choose: roughMiddle, readsTimeline: true });

function roughMiddle({ low, high }: Bounds, random: Random): number {
  return Math.round(low + ((high - low) * random.int(40, 60)) / 100);
}

/** A try's score and its cost are both in seconds. One that is given up has no score. */
function modelOf(habits: Habits): Model<Five> {
  return (random) => (givesUp) => {
    let [five, now, known] = [newFive(random, 0), 0, NOTHING_KNOWN];
    while (five.current) {
      if (givesUp?.(five)) return { cost: now / 1000 };
      const round = five.current;
      const guess = habits.choose(known, random);
      now += ((habits.thinkMs + (String(guess).length + 1) * KEY_MS) * random.int(70, 130)) / 100;
      five = guessInFive(five, guess, random, now);
      if (guess === round.secret) known = NOTHING_KNOWN;
      else {
        known = learn(known, guess, guess < round.secret);
        if (habits.readsTimeline) known = readTimeline(known, round, guess);
      }
    }
    return { score: secondsOf(totalOf(five)), cost: now / 1000 };
  };
}

function learn(known: Knowledge, guess: number, more: boolean): Knowledge {
  const low = more ? Math.max(known.low, guess + 1) : known.low;
  const high = more ? known.high : Math.min(known.high, guess - 1);
  const before = more ? { ...known.before, low: known.low } : { ...known.before, high: known.high };
  return { low, high, before, forgetful: more ? { low, high: before.high } : { low: before.low, high } };
}

function readTimeline(known: Knowledge, round: Round, guess: number): Knowledge {
  const fits = (secret: number): boolean => cellOf({ ...round, secret }, guess) === cellOf(round, guess);
  let { low, high } = known;
  while (!fits(low)) low++;
  while (!fits(high)) high--;
  return { ...known, low, high };
}
