// Models of people who play Le Juste Prix's five numbers. Each sees only what the screen shows.
import { guessInFive, newFive, totalOf } from "../../server/games/number/five-rules.ts";
import { cellOf, secondsOf } from "../../server/games/number/rules.ts";

/** Everyone types alike. Each guess takes 70% to 130% of its usual time. */
const KEY_MS = 200;

/** Takes any number that is still possible, and one time in ten forgets the older of the two bounds. */
export const CASUAL = {
  thinkMs: 800,
  choose({ low, high, last, before }, random) {
    if (!last || !random.chance(10)) return random.int(low, high);
    return last.more ? random.int(low, before.high) : random.int(before.low, high);
  },
};

/** Halves what is left, give or take a tenth of it. */
export const HALVER = { thinkMs: 900, choose: roughMiddle };

/** Also knows what each cell of the timeline rules out, and takes a moment more to read it. */
export const KEEN = { thinkMs: 1000, choose: roughMiddle, readsTimeline: true };

function roughMiddle({ low, high }, random) {
  return Math.round(low + ((high - low) * random.int(40, 60)) / 100);
}

const NOTHING_KNOWN = { low: 1, high: 1000, before: { low: 1, high: 1000 } };

/** `givesUp` may end it early, with no score. Returns the score and the seconds that it took. */
export function playFive(person, random, givesUp = () => false) {
  let [five, now, known] = [newFive(random, 0), 0, NOTHING_KNOWN];
  while (five.current) {
    if (givesUp(five)) return { score: undefined, spent: now / 1000 };
    const round = five.current;
    const guess = person.choose(known, random);
    now += ((person.thinkMs + (String(guess).length + 1) * KEY_MS) * random.int(70, 130)) / 100;
    five = guessInFive(five, guess, random, now);
    if (guess === round.secret) known = NOTHING_KNOWN;
    else {
      known = learn(known, guess, guess < round.secret);
      if (person.readsTimeline) known = readTimeline(known, guess, cellOf(round, guess));
    }
  }
  return { score: secondsOf(totalOf(five)), spent: now / 1000 };
}

function learn({ low, high, before }, guess, more) {
  const last = { more };
  return more
    ? { low: Math.max(low, guess + 1), high, last, before: { ...before, low } }
    : { low, high: Math.min(high, guess - 1), last, before: { ...before, high } };
}

function readTimeline(known, guess, cell) {
  const fits = (secret) => cellOf({ low: 1, high: 1000, secret }, guess) === cell;
  let { low, high } = known;
  while (!fits(low)) low++;
  while (!fits(high)) high--;
  return { ...known, low, high };
}
