// What Marguerite says and shows in a round of five numbers.
import { blue, bold, green, yellow } from "../api/index.ts";
import { type Five, NUMBERS, totalOf } from "./five-rules.ts";
import { type Round, secondsOf } from "./rules.ts";
import { effort, guessSpeech } from "./screens.ts";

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
