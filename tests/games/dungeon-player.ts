// A player of the dungeon, with no terminal.
import { PARSER } from "../../server/games/dungeon/situation.ts";
import { obeyLine } from "../../server/games/dungeon/verbs.ts";
import { dungeonRound } from "../support/rounds.ts";

/** Types the lines, and gives the last one's answer and the situation after it. */
export function type(round, ...lines) {
  let turn = { situation: { round } };
  for (const line of lines) turn = obeyLine(turn.situation, PARSER.read(line));
  const text = turn.blocks.filter((block) => typeof block === "string").join(" ");
  return { ...turn.situation, text: text.replace(/\x1b\[[\d;]*m/g, "") };
}

export const inRoom = (room, changes) =>
  dungeonRound({ room, seen: [22, room], hidden: { cockerel: 0, teapot: 4, jar: 20 }, ...changes });
