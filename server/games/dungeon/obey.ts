// Obeys a line of commands. It is pure: the game prints the blocks and saves the round.
import { type Command, dispatch, type Feature, wayTo } from "../adventure/index.ts";
import { type Block, blue, grey } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { roomAt } from "./rooms.ts";
import { isOver, type Round } from "./rules.ts";
import type { Situation } from "./situation.ts";
import { isAddress, understand } from "./understand.ts";
import { DUNGEON, VERBS } from "./verbs.ts";
import { isBrowse } from "./walking.ts";

export interface Outcome {
  situation: Situation;
  blocks: Block[];
  wantsHelp: boolean;
}

export function obeyLine(start: Situation, commands: Command[]): Outcome {
  const blocks: Block[] = [];
  let at = start;
  for (const [index, typed] of commands.entries()) {
    const isLast = index === commands.length - 1;
    const { command, target, note } = understand(typed, at, VERBS);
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
