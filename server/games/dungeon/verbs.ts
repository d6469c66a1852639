// What each verb does in the dungeon. Its words and its default answers are in adventure/verbs.ts.
import type { Command, GameVerb, Handler, Rules, VerbName } from "../adventure/index.ts";
import { blue, count, yellow } from "../api/index.ts";
import { hint } from "./clues.ts";
import { examineInFight, retort, runAway, strike, strikeIfAtMonster, tellOdds } from "./confronting.ts";
import { FISTS, SELF } from "./everywhere.ts";
import { mapOf } from "./map.ts";
import { actOnNoun, drop, explain, improvise, search, takeAll } from "./meddling.ts";
import { ENTRANCE } from "./rooms.ts";
import { FULL_HEALTH } from "./rules.ts";
import { inventory, QUEST } from "./screens.ts";
import { PARSER, type Reply, refused, type Situation, said } from "./situation.ts";
import { converse } from "./talking.ts";
import {
  findingPlace,
  helping,
  inviting,
  praising,
  questioning,
  questionToYou,
  type Rephrase,
  tellingJoke,
} from "./understand.ts";
import { exits, leave, look, travel, walk } from "./walking.ts";

interface DungeonVerb extends GameVerb<Situation, Reply> {
  /** Answers at any time, whatever the command names. */
  report?: Handler<Situation, Reply>;
  means?: Rephrase;
}

const ABOUT_THE_PROGRAM: DungeonVerb = { report: (_, command) => said(PARSER.reply(command)) };
const A_BLOW: DungeonVerb = { inFight: strikeIfAtMonster };
const AT_THE_DOOR: DungeonVerb = {
  inPeace: (at, command) => (at.round.room === ENTRANCE ? leave(at.round) : improvise(at, command)),
};

/** A command that names a thing is answered by that thing, so `inPeace` is only called for one that does not. */
export const VERBS: Partial<Record<VerbName, DungeonVerb>> = {
  look: { report: look },
  map: { report: ({ round }) => ({ blocks: mapOf(round) }) },
  exits: { report: ({ round }) => exits(round) },
  inventory: { report: ({ round }) => ({ blocks: inventory(round) }) },
  score: {
    report: ({ round }) => ({
      blocks: [...inventory(round), "The board ranks those who get out: most coins, then fewest moves."],
    }),
  },
  quest: { report: ({ round }) => ({ blocks: [blue(QUEST), ...inventory(round)] }) },
  health: {
    report: ({ round }) =>
      said(
        `You have ${round.health} health of ${FULL_HEALTH}, and ${count(round.coins, "coin")}. A monster has 5 health. A move that meets no monster heals 2.`,
      ),
  },
  hint: { report: ({ round }) => ({ blocks: [yellow(hint(round))] }) },
  help: { means: helping },
  again: { report: () => said("You have not done anything yet, but you do it again.") },
  quit: ABOUT_THE_PROGRAM,
  save: ABOUT_THE_PROGRAM,
  restart: ABOUT_THE_PROGRAM,
  undo: ABOUT_THE_PROGRAM,
  settings: ABOUT_THE_PROGRAM,
  examine: { means: questionToYou, inFight: examineInFight },
  read: { inFight: examineInFight },
  question: { means: questioning },
  count: { means: questioning },
  find: { means: findingPlace },
  ask: { means: inviting },
  talk: { means: tellingJoke },
  yes: { means: praising },
  take: { inPeace: takeAll },
  search: { inPeace: search },
  drop: { inPeace: drop },
  open: AT_THE_DOOR,
  unlock: AT_THE_DOOR,
  put: AT_THE_DOOR,
  enter: {
    inPeace: (at, command) => (at.round.room === ENTRANCE ? walk(at, "north") : improvise(at, command)),
  },
  go: { inFight: (at, command) => (command.said === "run" ? runAway(at) : retort(at, command)) },
  flee: { inFight: runAway },
  fight: { inFight: (at, command) => (at.target === SELF ? retort(at, command) : strike(at)) },
  use: { inFight: (at, command) => (at.target === FISTS ? strike(at) : retort(at, command)) },
  kick: A_BLOW,
  break: A_BLOW,
  cut: A_BLOW,
  unknown: { inPeace: puzzled, inFight: tooBusy },
};

export const DUNGEON: Rules<Situation, Reply> = {
  verbs: VERBS,
  isFighting: ({ round }) => round.monster !== null,
  inPeace: { first: [report, travel, explain, converse, actOnNoun], otherwise: improvise },
  inFight: { first: [report, tellOdds], otherwise: retort },
};

function report(at: Situation, command: Command): Reply | undefined {
  return VERBS[command.verb]?.report?.(at, command);
}

function puzzled({ target }: Situation): Reply {
  const text = target
    ? `You cannot think how to do that to ${target.the}, so you have a good look instead. ${target.look}`
    : "The Undermuddle turns that over, and can make nothing of it. Try a verb and a thing, or ask for a hint.";
  return { ...said(text), failed: true };
}

function tooBusy(): Reply {
  return refused("There is no time to work that out. Type fight or flee, in full.");
}
