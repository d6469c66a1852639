// The map of the rooms seen so far.
import { type Block, bold, cyan, grey, grid, type Paint, unpainted, yellow } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { type Direction, ENTRANCE, exitsOf, ROOMS, roomAt, roomTowards, WIDTH } from "./rooms.ts";
import { type Round, thingHere } from "./rules.ts";

interface Mark {
  sign: string;
  paint: Paint;
  /** At most 36 characters, for a phone. */
  means: string;
  fits(room: number, round: Round): boolean;
}

/** A room that has been seen gets the first that fits. */
const MARKS: Mark[] = [
  {
    sign: "[@]",
    paint: (sign) => bold(yellow(sign)),
    means: "you are here",
    fits: (room, round) => room === round.room,
  },
  { sign: "[D]", paint: cyan, means: "the Doormat, and the way out", fits: (room) => room === ENTRANCE },
  {
    sign: "[*]",
    paint: yellow,
    means: "a thing still to take",
    fits: (room, round) => thingHere({ ...round, room }) !== undefined,
  },
  { sign: "[!]", paint: cyan, means: "somebody to talk to", fits: (room) => characterIn(room) !== undefined },
  {
    sign: "[x]",
    paint: unpainted,
    means: "visited, and its coins won",
    fits: (room, round) => round.looted.includes(room),
  },
  { sign: "[ ]", paint: unpainted, means: "visited", fits: () => true },
];
const UNVISITED = { sign: " ? ", paint: grey, means: "not visited yet" };

export function mapOf(round: Round): Block[] {
  const seen = (room: number | undefined): boolean => room !== undefined && round.seen.includes(room);
  const knownDoor = (room: number, direction: Direction): boolean => {
    const next = roomTowards(room, direction);
    return next !== undefined && (seen(room) || seen(next));
  };
  const marks = ROOMS.map((_, room) => {
    if (seen(room)) return MARKS.find((mark) => mark.fits(room, round));
    return exitsOf(room).some((direction) => knownDoor(room, direction)) ? UNVISITED : undefined;
  });
  const cell = (room: number): string => marks[room]?.paint(marks[room].sign) ?? "   ";
  const lines = Array.from({ length: ROOMS.length / WIDTH }).flatMap((_, row) => {
    const rooms = Array.from({ length: WIDTH }, (_, column) => row * WIDTH + column);
    return [
      rooms.map((room) => cell(room) + (knownDoor(room, "east") ? "──" : "  ")).join(""),
      rooms.map((room) => (knownDoor(room, "south") ? " │   " : "     ")).join(""),
    ];
  });
  const words = round.seen.map((room) => {
    const doors = exitsOf(room).map((direction) => {
      const next = roomTowards(room, direction) ?? room;
      return `${direction} to ${seen(next) ? roomAt(next).name : "somewhere new"}`;
    });
    return `${roomAt(room).name} (${marks[room]?.means}): ${doors.join(", ")}.`;
  });
  const legend = [...MARKS, UNVISITED]
    .filter((mark) => marks.includes(mark))
    .map(({ sign, paint, means }) => `${paint(sign)} ${grey(means)}`);
  const drawing = lines.map((line) => line.trimEnd()).filter(Boolean);
  return [grid([...drawing, grey("Key (north is up):"), ...legend], words)];
}
