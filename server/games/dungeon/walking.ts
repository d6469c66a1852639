// Commands about getting from room to room.
import { type Command, type Direction, findNoun, joined, type Way, wayTo } from "../adventure/index.ts";
import { CHARACTERS } from "./characters.ts";
import { MONSTERS } from "./monsters.ts";
import { ENTRANCE, exitsOf, placeOf, ROOMS, roomAt, roomTowards, routesFrom } from "./rooms.ts";
import { canLeave, missing, move, type Round } from "./rules.ts";
import { describeRoom, tell } from "./screens.ts";
import { featureNamed, PARSER, type Reply, refused, type Situation, said, sights } from "./situation.ts";
import { THINGS } from "./things.ts";

/** A room goes by its name, and by whoever is in it. */
const PLACES = ROOMS.map(({ name }, room) => ({
  room,
  names: [
    name,
    name.replace(/ of .*/, ""),
    ...CHARACTERS.filter((character) => character.room === room).flatMap(({ names }) => names.slice(0, 2)),
    ...(room === ENTRANCE ? ["start", "entrance", "exit", "way out", "home", "town"] : []),
  ],
}));

function isCompassPoint(way: Way): way is Exclude<Direction, "up" | "down"> {
  return ["north", "east", "south", "west"].includes(way);
}

export function played(round: Round): Reply {
  return { round, blocks: tell(round) };
}

export function walk({ round, back }: Situation, way: Way): Reply {
  if (way === "back")
    return back ? step(round, back) : said(`You cannot think which way you came. ${exitList(round)}`);
  if (isCompassPoint(way)) return step(round, way);
  if (way === "out" || (way === "up" && round.room === ENTRANCE)) return leave(round);
  if (way === "in" && round.room === ENTRANCE) return step(round, "north");
  const { features } = roomAt(round.room);
  const climbable =
    way === "up" ? features : features.filter(({ names }) => way === "down" && names.includes("floor"));
  const climbed = climbable.find(({ answers }) => answers.climb)?.answers.climb;
  const why = ["left", "right", "forward"].includes(way)
    ? "Down here one steers by the compass."
    : "You can't go that way.";
  return climbed ? { ...said(climbed), failed: true } : refused(`${why} ${exitList(round)}`);
}

function step(round: Round, direction: Direction): Reply {
  const next = move(round, direction);
  if (next) return played(next);
  const door = round.room === ENTRANCE && direction === "south";
  const why = door ? "The door wants all three things first." : exitList(round);
  return refused(`You can't go that way. ${why}`);
}

/** Goes out by the door, or says why the player cannot. */
export function leave(round: Round): Reply {
  if (canLeave(round)) return step(round, "south");
  if (round.room !== ENTRANCE) return said(`There is only one way out. ${routeTo(ENTRANCE, round)}`);
  const wanted = missing(round).map((thing) => THINGS[thing].the);
  return said(
    `The door counts its hooks, and stays shut. It wants all three things at once, and you still need ${joined(wanted)}.`,
  );
}

export function placeNamed(noun: string): number | undefined {
  const found = findNoun(noun, PLACES);
  return found && found.fit !== "partly" && found.others.length === 0 ? found.thing.room : undefined;
}

export function routeTo(room: number, round: Round): string {
  if (room === round.room)
    return `This is ${placeOf(room)}. ${room === ENTRANCE ? "The way out is south." : "You have arrived."}`;
  return `For ${placeOf(room)}, go ${routesFrom(round.room).get(room)?.join(", ")}.`;
}

function lookTowards(round: Round, direction: Direction): string {
  const next = roomTowards(round.room, direction);
  if (round.room === ENTRANCE && direction === "south")
    return "To the south is the door with three hooks, and the way out.";
  if (next === undefined) return `To the ${direction} is a wall, and it means to stay one.`;
  return `To the ${direction} is ${round.seen.includes(next) ? placeOf(next) : "a way that you have not been yet"}.`;
}

export function exits(round: Round): Reply {
  const ways: Direction[] = round.room === ENTRANCE ? [...exitsOf(round.room), "south"] : exitsOf(round.room);
  return { blocks: ways.map((way) => lookTowards(round, way)) };
}

export function exitList(round: Round): string {
  return `Exits: ${[...exitsOf(round.room), ...(canLeave(round) ? ["south"] : [])].join(", ")}.`;
}

/** Whether the command is "examine" with nothing named. */
export function isBrowse({ verb, said, direction }: Command): boolean {
  return verb === "look" && !direction && /^(?:x|ex|inspect|look at)/.test(said);
}

export function look(at: Situation, command: Command): Reply {
  const { round } = at;
  const { direction } = command;
  if (direction && isCompassPoint(direction)) return said(lookTowards(round, direction));
  if (direction === "up" || direction === "down")
    return said(featureNamed(direction === "up" ? "ceiling" : "floor", at)?.look ?? "");
  if (direction) return exits(round);
  if (!isBrowse(command)) return { blocks: describeRoom(round) };
  return said(
    round.monster ? MONSTERS[round.monster].look : `You could examine: ${sights(round).join(", ")}.`,
  );
}

/** Answers a command that names a direction or a room to go to. A room next door is walked to. */
export function travel(at: Situation, command: Command): Reply | undefined {
  const { verb, noun, direction } = command;
  const { round, target } = at;
  if (direction && verb === "search") return look(at, command);
  if (direction && PARSER.hasTrait(verb, "walks")) return walk(at, direction);
  if (
    verb !== "unknown" &&
    /^(?:tiptoe|sneak|creep)/.test(command.said) &&
    /^(?:past\b|by\b|$)/.test(noun ?? "")
  )
    return said(`You go a few steps on tiptoe, and disturb nobody. Which way now? ${exitList(round)}`);
  if (noun === undefined && (verb === "leave" || command.said === "escape")) return leave(round);
  if (noun === undefined) return verb === "go" ? said(`Which way? ${exitList(round)}`) : undefined;
  const room = verb === "go" || verb === "enter" ? placeNamed(noun) : undefined;
  const nearer = target && (room === round.room || roomAt(round.room).features.includes(target));
  if (room === undefined || nearer) return undefined;
  const way = wayTo(roomAt(round.room), room);
  return way ? step(round, way) : said(routeTo(room, round));
}
