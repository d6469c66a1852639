// What each verb does in the dungeon, and how a line of commands is obeyed. A verb's words and its default answers are
// in adventure/verbs.ts. All of this is pure: the game prints the blocks and saves the round.
import {
  type Command,
  dispatch,
  type Feature,
  type GameVerb,
  type Handler,
  type Rules,
  type VerbName,
  wayTo,
} from "../adventure/index.ts";
import { type Block, blue, count, grey, yellow } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { examineInFight, retort, runAway, strike, strikeIfAtMonster, tellOdds } from "./confronting.ts";
import { FISTS, SELF } from "./everywhere.ts";
import { actOnNoun, drop, explain, improvise, search, takeAll } from "./meddling.ts";
import { ENTRANCE, roomAt } from "./rooms.ts";
import { FULL_HEALTH, isOver, type Round } from "./rules.ts";
import { inventory, mapOf, QUEST } from "./screens.ts";
import { PARSER, type Reply, refused, type Situation, said } from "./situation.ts";
import { converse, hint } from "./talking.ts";
import { isAddress, understand } from "./understand.ts";
import { exits, isBrowse, leave, look, travel, walk } from "./walking.ts";

interface DungeonVerb extends GameVerb<Situation, Reply> {
  /** Answers at any time, whatever the command names. */
  report?: Handler<Situation, Reply>;
}

const ABOUT_THE_PROGRAM: DungeonVerb = { report: (_, command) => said(PARSER.reply(command)) };
const A_BLOW: DungeonVerb = { inFight: strikeIfAtMonster };
const AT_THE_DOOR: DungeonVerb = {
  inPeace: (at, command) => (at.round.room === ENTRANCE ? leave(at.round) : improvise(at, command)),
};

/** A command that names a thing is answered by that thing, so `inPeace` is only called for one that does not. */
const VERBS: Partial<Record<VerbName, DungeonVerb>> = {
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
  again: { report: () => said("You have not done anything yet, but you do it again.") },
  quit: ABOUT_THE_PROGRAM,
  save: ABOUT_THE_PROGRAM,
  restart: ABOUT_THE_PROGRAM,
  undo: ABOUT_THE_PROGRAM,
  settings: ABOUT_THE_PROGRAM,
  examine: { inFight: examineInFight },
  read: { inFight: examineInFight },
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

const DUNGEON: Rules<Situation, Reply> = {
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

interface Outcome {
  situation: Situation;
  blocks: Block[];
  wantsHelp: boolean;
}

export function obeyLine(start: Situation, commands: Command[]): Outcome {
  const blocks: Block[] = [];
  let at = start;
  for (const [index, typed] of commands.entries()) {
    const isLast = index === commands.length - 1;
    const { command, target, note } = understand(typed, at);
    if (!isLast && isAddress(typed, at)) {
      const character = characterIn(at.round.room);
      if (at.round.monster && character && target === character) blocks.push(blue(character.staysOut));
      continue;
    }
    if (note) blocks.push(grey(note));
    if (command.verb === "help") return { situation: at, blocks, wantsHelp: true };
    const reply = dispatch(DUNGEON, { ...at, target }, command);
    // "Order! Order!" is answered once.
    const repeated = !reply.round && reply.blocks.length === 1 && reply.blocks[0] === blocks.at(-1);
    if (!repeated) blocks.push(...reply.blocks);
    at = after(at, command, target, reply.round ?? at.round);
    if (isOver(at.round)) break;
    if (reply.failed && !isLast) {
      blocks.push(grey("(The rest of that line can wait.)"));
      break;
    }
  }
  return { situation: at, blocks, wantsHelp: false };
}

function after(at: Situation, last: Command, target: Feature | undefined, round: Round): Situation {
  if (round.room !== at.round.room) return { round, last, back: wayTo(roomAt(round.room), at.round.room) };
  const browsing = isBrowse(last) || (at.browsing && last.verb === "examine");
  return { ...at, round, last, it: target ?? at.it, browsing };
}
