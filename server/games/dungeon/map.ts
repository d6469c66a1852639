// The map of the rooms seen so far.
import { drawMap, UNSEEN } from "../adventure/index.ts";
import { type Block, bold, cyan, grey, grid, yellow } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { ENTRANCE, exitsOf, ROOMS, roomAt, roomTowards } from "./rooms.ts";
import { type Round, thingHere } from "./rules.ts";

interface Mark {
  sign: string;
  /** It has at most 36 characters, to fit a phone. */
  means: string;
  fits(room: number, round: Round): boolean;
}

/** A room that has been seen gets the first of these that fits. */
const MARKS: Mark[] = [
  { sign: bold(yellow("[@]")), means: "you are here", fits: (room, round) => room === round.room },
  { sign: cyan("[D]"), means: "the Doormat, and the way out", fits: (room) => room === ENTRANCE },
  {
    sign: yellow("[*]"),
    means: "a thing still to take",
    fits: (room, round) => thingHere({ ...round, room }) !== undefined,
  },
  { sign: cyan("[!]"), means: "somebody to talk to", fits: (room) => characterIn(room) !== undefined },
  { sign: "[x]", means: "visited, and its coins won", fits: (room, round) => round.looted.includes(room) },
];
const VISITED: Mark = { sign: "[ ]", means: "visited", fits: () => true };

export function mapOf(round: Round): Block[] {
  const markOf = (room: number): Mark => MARKS.find((mark) => mark.fits(room, round)) ?? VISITED;
  const drawing = drawMap(ROOMS, round.seen, ({ id }) => markOf(id).sign);
  const words = round.seen.map((room) => {
    const doors = exitsOf(room).map((direction) => {
      const next = roomTowards(room, direction) ?? room;
      return `${direction} to ${round.seen.includes(next) ? roomAt(next).name : "somewhere new"}`;
    });
    return `${roomAt(room).name} (${markOf(room).means}): ${doors.join(", ")}.`;
  });
  const legend = [...MARKS, VISITED, { sign: UNSEEN, means: "not visited yet" }]
    .filter(({ sign }) => drawing.some((line) => line.includes(sign)))
    .map(({ sign, means }) => `${sign} ${grey(means)}`);
  return [grid([...drawing, grey("Key (north is up):"), ...legend], words)];
}
