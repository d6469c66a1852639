// What heroes leave for others to find: graves, chalk marks, and deeds on the notice board, which also names the
// day's bounty.

import { joined } from "../../adventure/index.ts";
import { type Block, blue, count, grey, item, type Trace, yellow, z } from "../../api/index.ts";
import { MONSTERS, type Monster } from "../world/monsters.ts";
import { TOWN } from "../world/town.ts";
import type { Play } from "./play.ts";
import { the } from "./wording.ts";

export const BOUNTY = { coins: 20, experience: 15 };

const DAY_MS = 86_400_000;
const WANTED = Object.values(MONSTERS).filter(({ proper }) => !proper);
/** Has no factor in common with their number, so that each has its day and the floors take turns. */
const STRIDE = 5;

export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

/** The monster that is wanted is the same for everyone, and changes at midnight in UTC. */
export function bountyOf(now: number): Monster {
  return WANTED[(dayOf(now) * STRIDE) % WANTED.length] ?? MONSTERS.teaspoon;
}

const words = z.string();

const EPITAPHS = [
  "Back in five minutes.",
  "Should have ducked.",
  "It seemed like a good idea.",
  "Had it on the ropes.",
  "Not lost, but gone upstairs.",
  "Was saving the bun for later.",
  "Do not wait up.",
];

export function gravesHere({ state, place }: Play): Trace<string>[] {
  return place.monster ? state.traces(words, `graves:${place.id}`) : [];
}

export function chalkHere({ state, place }: Play): Trace<string>[] {
  return state.traces(words, `chalk:${place.id}`);
}

export function leaveGrave({ state, place, random }: Play, killer: string): void {
  state.leaveTrace(`graves:${place.id}`, `met ${killer}. "${random.pick(EPITAPHS)}"`);
}

export function leaveChalk({ state, place }: Play, phrase: string): void {
  state.leaveTrace(`chalk:${place.id}`, phrase);
}

/** `deed` follows the hero's name. */
export function postDeed({ state }: Play, deed: string): void {
  state.leaveTrace("deeds", deed);
}

/** The lines that a room's description gives to its traces. */
export function tracesSeen(play: Play): Block[] {
  const [mark, ...older] = chalkHere(play);
  const graves = gravesHere(play).map(({ name }) => name);
  const buried = graves.length > 3 ? [...graves.slice(0, 2), `${graves.length - 2} others`] : graves;
  const more = older.length > 0 ? grey(` (read chalk: ${older.length} more)`) : "";
  return [
    ...(mark ? [`${mark.name} has chalked here: "${mark.value}"${more}`] : []),
    ...(graves.length > 0
      ? [
          `Here ${graves.length > 1 ? "are the graves" : "is the grave"} of ${joined(buried)}. ${grey("(read grave)")}`,
        ]
      : []),
  ];
}

export function readGraves(play: Play): Block[] {
  return gravesHere(play).map(({ name, at, value }) =>
    item("+", `Here lay ${name}, who ${value} ${ago(play, at)}`),
  );
}

export function readChalk(play: Play): Block[] {
  return chalkHere(play).map(({ name, at, value }) => item("-", `${name}: "${value}" ${ago(play, at)}`));
}

export function readNoticeBoard(play: Play): Block[] {
  const { state, hero } = play;
  const deeds = state.traces(words, "deeds");
  const reward =
    hero.bounty === dayOf(play.now)
      ? "You have had the reward. There will be another tomorrow."
      : `The reward is ${BOUNTY.coins} coins and ${BOUNTY.experience} experience.`;
  return [
    yellow(`WANTED TODAY: ${the(bountyOf(play.now))}. ${reward}`),
    blue(`LOST in ${TOWN.name}: a ring (see the Baker), marbles (the Professor), somebody (Granny Purl).`),
    blue(deeds.length > 0 ? "RECENT DEEDS:" : "RECENT DEEDS: none. There is a drawing pin ready for yours."),
    ...deeds.map(({ name, at, value }) => item("-", `${name} ${value}. ${ago(play, at)}`)),
  ];
}

function ago({ now }: Play, at: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return grey("(just now)");
  if (hours < 1) return grey(`(${count(minutes, "minute")} ago)`);
  return grey(`(${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} ago)`);
}
