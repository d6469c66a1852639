// The quests, in the order in which hints lead through them. They can be done in any other.
import type { Room } from "./details.ts";

/** The flag of each of the Professor's marbles, which are hidden all over the world, begins with this. */
export const MARBLE = "marble:";
export const MARBLES = ["green", "blue", "milky", "striped", "red", "smoky", "golden"].map(
  (colour) => MARBLE + colour,
);

export function marble(colour: string, within: string, text: string): Room["hidden"] {
  return { within, sets: MARBLE + colour, text: `${text} It is a ${colour} marble!`, experience: 5 };
}

export interface Step {
  /** The step is done once the hero has this flag, or that of a later step. */
  flag: string;
  room: string;
  /** What to do, in words. */
  aim: string;
  /** What to type there. A step with none is a fight. */
  command?: string;
  /** For a puzzle: what the first hint says, in place of the command. */
  nudge?: string;
  /** A later step does not stand in for this one. */
  needed?: boolean;
}

export interface Quest {
  name: string;
  /** How the notice board tells of it, after the hero's name. */
  deed: string;
  /** Flags, beyond those of its steps, by which a hero has heard of it. */
  heard?: string[];
  steps: Step[];
}

const TAPS = "The rhyme says that hot is not first, cold is not last, and gravy comes straight after hot.";

function step(flag: string, room: string, command: string, aim: string): Step {
  return { flag, room, command, aim };
}

function beat(room: string, aim: string): Step {
  return { flag: `beat:${room}`, room, aim, needed: true };
}

function needed(flag: string, room: string, command: string, aim: string): Step {
  return { flag, room, command, aim, needed: true };
}

const MARBLE_PLACES = [
  ["inn", "at the inn"],
  ["lagoon", "by a warm grey sea"],
  ["peas", "among other small round things"],
  ["warren", "where the dust bunnies live"],
  ["wrappers", "among the sweet wrappers"],
  ["exam", "in an exam"],
  ["nursery", "in your earliest memory"],
] as const;

export const FIRST_STEP = step("mayor", "square", "talk to mayor", "Find out what the Mayor wants.");

export const QUESTS: Quest[] = [
  {
    name: "The Baker's Ring",
    deed: "brought back the Baker's ring",
    steps: [
      step("baker", "bakery", "talk to baker", "See what the Baker has lost."),
      step("plumber", "workshop", "talk to otter", "Ask the Plumber, in the Drain, for a tool."),
      step("got-ring", "ubend", "plunge sludge", "Get the ring out of the U-Bend."),
      step("ring-home", "bakery", "talk to baker", "Take the ring back to the Baker."),
    ],
  },
  {
    name: "Hot, Cold and Gravy",
    deed: "unblocked the Drain",
    heard: ["plumber", "seen:taps"],
    steps: [
      step("rhyme", "tiles", "examine rhyme", "Read what the Plumber wrote in the Tiled Hall."),
      { ...step("tap-1", "taps", "turn cold tap", "Turn the three taps in order."), nudge: TAPS },
      { ...step("tap-2", "taps", "turn hot tap", "Turn the second tap."), nudge: TAPS },
      step("drained", "taps", "turn gravy tap", "Turn the last tap."),
      beat("clog", "Beat the Clog, beyond the taps."),
    ],
  },
  {
    name: "Spring Cleaning",
    deed: "dusted behind the Sofa",
    steps: [
      needed("general", "fort", "talk to duster", "Report to the Blanket Fort, in the Sofa."),
      beat("fluff", "Beat the dust bunny on the Fluff Downs."),
      beat("warren", "Beat the dust bunny in the Warren."),
      beat("burrow", "Beat the dust bunny beyond the Warren."),
      step("dusted", "fort", "talk to duster", "Report back to the General."),
    ],
  },
  {
    name: "The Three Purses",
    deed: "saw through the three purses",
    heard: ["seen:chapel"],
    steps: [
      {
        ...step("purse", "chapel", "open green purse", "Open the right purse in the Chapel."),
        nudge:
          "Red and blue say opposite things, so one of them is the true label. What does that make green's?",
      },
    ],
  },
  {
    name: "The Missing Piece",
    deed: "switched off the Remote Controller",
    heard: ["seen:jigsaw", "sergeant"],
    steps: [
      step("saw-robot", "robot", "talk to robot", "See who could lift a cushion, west of the Jigsaw Door."),
      step(
        "got-crumb",
        "toast",
        "take crumb",
        "The ants have a battery. Fetch them a crumb from the quarry.",
      ),
      step("got-battery", "anthill", "talk to sergeant", "Take the crumb to the ants."),
      step("robot-on", "robot", "talk to robot", "Take the battery to the robot."),
      step("got-piece", "cushion", "take piece", "Fetch what was under the Scatter Cushion."),
      step("jigsaw", "jigsaw", "fit piece", "Finish the Jigsaw Door."),
      beat("throne", "Beat the Remote Controller, beyond the Jigsaw Door."),
    ],
  },
  {
    name: "Coming, Ready or Not",
    deed: "found Mister Pockets",
    heard: ["granny", "seen:garden"],
    steps: [
      {
        ...step(
          "got-friend",
          "garden",
          "search tree",
          "Find who is hiding in a garden, at the Back of the Mind.",
        ),
        nudge: "Examine each hiding place. One of them is thinner than what is behind it.",
      },
      step("friend-home", "porch", "talk to granny", "Take Mister Pockets to Granny Purl, in town."),
    ],
  },
  {
    name: "The Tip of the Tongue",
    deed: "gave the Tongue its word",
    heard: ["seen:tongue"],
    steps: [
      needed("clue-start", "names", "examine ticket", "Find the clue in the Cloakroom of Names."),
      needed("clue-length", "small", "examine note", "Find the clue in the Small Hours."),
      needed("clue-rhyme", "birthdays", "examine message", "Find the clue among the Forgotten Birthdays."),
      {
        ...step("word", "tongue", "answer tomorrow", "Give the Tongue its word."),
        nudge: "It begins with T, has eight letters, rhymes with sorrow, and never comes.",
      },
    ],
  },
  {
    name: "The End",
    deed: "brought back the End",
    heard: ["mayor"],
    steps: [
      beat("lair", "Beat the dragon Later, at the bottom of the third floor."),
      step("got-end", "lair", "take the End", "Take the End from the dragon's bed."),
      step("ended", "square", "talk to mayor", "Take the End to the Mayor."),
    ],
  },
  {
    name: "The Professor's Marbles",
    deed: "found all the Professor's marbles",
    heard: ["professor"],
    steps: [
      ...MARBLE_PLACES.map(([room, aim], at) =>
        needed(MARBLES[at] ?? "", room, "search", `Search for a marble ${aim}.`),
      ),
      step("marbles-home", "hall", "talk to professor", "Take the marbles to the Professor."),
    ],
  },
];

/** What is left when every quest is done. */
export const LAST_STEP: Step = {
  flag: "never",
  room: "appendix",
  aim: "Every quest is done. There is a new bounty on the notice board each day, and there is always another Sequel.",
};
