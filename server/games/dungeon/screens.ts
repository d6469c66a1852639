// The dungeon's screens, its map, and the text that tells each event.

import { drawMap, UNSEEN } from "../adventure/index.ts";
import {
  art,
  type Block,
  blue,
  bold,
  count,
  cyan,
  green,
  grey,
  grid,
  heading,
  item,
  logo,
  magenta,
  picture,
  red,
  TYPEWRITER,
  yellow,
} from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { MONSTERS } from "./monsters.ts";
import { ENTRANCE, exitsOf, ROOMS, roomAt, roomTowards } from "./rooms.ts";
import {
  COINS,
  canLeave,
  type Event,
  hasEverything,
  missing,
  type Round,
  riskOfFight,
  riskOfFlight,
  thingHere,
} from "./rules.ts";
import { THINGS } from "./things.ts";

export const STORY =
  "The town of Little Dimming has not had a morning for nine days. The three things that it takes to make one have slipped down into the Undermuddle, where everything lost ends up.";
export const QUEST = "Find the Brass Cockerel, the Everwarm Teapot and the Jar of Dawn, and carry them out.";

export const RULES = [
  `${QUEST} The way out is south of the Doormat, where you start.`,
  "Move with north, east, south and west, or n, e, s and w. You can also look, take, talk, and see the map, the exits and your inventory. A hint gives the next step.",
  "Say what you want in plain words: examine mat (or x mat), read notice, ask mole about bell. Whatever a room mentions can be examined, and most of it can be meddled with. Only walking counts as a move.",
  "Several commands fit on a line: take it, then n, e. Type again to repeat the last.",
  "You have 10 health. One move in four meets a monster, with 5. Any other move heals you by 2.",
  "If you fight, it is to the death. You strike first, and each blow on either side does 1 to 6. The first monster slain in a room drops coins.",
  "If you flee, there is one chance in ten of a stab in the back for 1 to 4. Only those who escape get on the board: most coins, then fewest moves.",
];

const GATE = art(
  picture`
   _|_|_|_|_|_|_|_|_|_|_|_|_
  |_|_|_ .-'''''''''-. _|_|_|
  )|_|_ /  |  |  |  | \ _|_|(
  Y_|_| |  |  o  o  | | |_|_Y
  |_|_| |__|__|__|__|_| |_|_|
       /___ GO AWAY ___\
`.map(grey),
  "A stone gate, with two eyes behind its bars.",
);

const SUNRISE = art(
  picture`
     \   |   /
   '-. .---. .-'
  --  /     \  --
 _/\_[]_/\_/\_[]_/\_
`.map(yellow),
  "The sun rises over the rooftops.",
);

const GRAVE = art(
  picture`
     .-----.
     | RIP |
     |     |
  .\,|_____|,/.
`.map(grey),
  "A small gravestone.",
);

export function titleScreen(returning: boolean): Block[] {
  const tale = returning
    ? [blue("The Undermuddle has shuffled its treasures since you were last here.")]
    : [TYPEWRITER, blue(STORY)];
  return [logo("Dungeon", magenta), "", GATE, "", ...tale];
}

export function briefing(name: string): Block[] {
  return [
    bold(magenta(`${name} in the Undermuddle`)),
    blue(QUEST),
    grey("Type n, e, s or w to move, or try plain words: examine mat, talk, hint, help."),
  ];
}

export function describeRoom(round: Round): Block[] {
  const { name, text } = roomAt(round.room);
  const thing = thingHere(round);
  const character = characterIn(round.room);
  const exits = [...exitsOf(round.room), ...(canLeave(round) ? ["south (the way out!)"] : [])];
  return [
    "",
    heading(name),
    blue(text),
    ...(character ? [`${character.seen} ${grey("(talk)")}`] : []),
    ...(thing ? [`${bold(yellow(`Here is ${THINGS[thing].the}!`))} ${grey("(take)")}`] : []),
    `Exits: ${exits.join(", ")}.`,
    ...(round.monster ? [bold(red(MONSTERS[round.monster].arrives)), ...stakes(round)] : []),
  ];
}

function stakes({ health, looted, room }: Round): Block[] {
  const prize = looted.includes(room)
    ? "no coins left in this room"
    : `win ${COINS.fewest} to ${COINS.most} coins for your score`;
  return [
    item(yellow("Fight:"), `${prize}; ${odds(riskOfFight(health))}.`),
    item(yellow("Flee: "), `no coins; ${odds(riskOfFlight(health))}.`),
  ];
}

function odds(risk: number): string {
  return risk === 0 ? "you will live" : `${Math.round(risk * 100)}% chance of dying`;
}

export function tell(round: Round): Block[] {
  return round.events.flatMap((event) => eventText(event, round));
}

function eventText(event: Event, round: Round): Block[] {
  if (event.kind === "arrived") {
    return [
      ...(event.healed > 0 ? [green(`The walk does you good: +${event.healed} health.`)] : []),
      ...describeRoom(round),
    ];
  }
  if (event.kind === "took") {
    const { the, taken } = THINGS[event.thing];
    const next = hasEverything(round)
      ? "That is all three! Now back to the Doormat, and south."
      : `That is ${round.carried.length} of 3.`;
    return [green(`You take ${the}. ${taken}`), bold(next)];
  }
  const foe = MONSTERS[event.monster];
  switch (event.kind) {
    case "struck":
      return [`You hit ${foe.the} for ${event.damage} (it has ${event.left} left).`];
    case "wounded":
      return [red(`It ${foe.attack} for ${event.damage} (you have ${event.left} left).`)];
    case "slew": {
      const loot =
        event.coins > 0
          ? `It drops ${count(event.coins, "coin")}: you have ${round.coins}.`
          : "This room has no more coins.";
      return [green(`The ${foe.names[0]} ${foe.dies}. ${loot}`)];
    }
    case "fled":
      if (event.damage > 0)
        return [red(`As you turn, ${foe.the} stabs you in the back for ${event.damage}!`)];
      return [green(`You duck out of sight. The ${foe.names[0]} loses the trail and wanders off.`)];
  }
}

export function inventory(round: Round): Block[] {
  const things = round.carried.map((thing) => THINGS[thing].the).join(", ") || "none of the three things";
  const wanted = missing(round).map((thing) => THINGS[thing].the);
  return [
    `You carry ${things}, and ${count(round.coins, "coin")}. Moves: ${round.moves}.`,
    ...(wanted.length > 0 ? [grey(`Still to find: ${wanted.join(", ")}.`)] : []),
  ];
}

export function endingScreen(round: Round, name: string): Block[] {
  const tally = `${count(round.coins, "coin")}, ${count(round.moves, "move")}.`;
  if (!round.escaped) {
    const epitaph = blue("You are filed under Lost Property, and the town sleeps on.");
    return [GRAVE, "", bold(red(`You have died, ${name}.`)), epitaph, tally];
  }
  const tale = blue(
    "The Cockerel crows, the Teapot pours, you unscrew the Jar, and morning runs all over Little Dimming.",
  );
  const poor = round.coins === 0 ? " The board ranks by coins, and only fights win them." : "";
  return [SUNRISE, "", bold(green(`You escaped, ${name}!`)), tale, tally + poor];
}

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
