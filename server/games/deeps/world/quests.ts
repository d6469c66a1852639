// The quests, in the order in which hints lead through them. They can be done in any other.
import { MARBLES } from "./town.ts";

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

function beat(room: string, aim: string): Step {
  return { flag: `beat:${room}`, room, aim, needed: true };
}

function marbleStep(flag: string, room: string, aim: string): Step {
  return { flag, room, aim: `Search for a marble ${aim}.`, command: "search", needed: true };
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

export const FIRST_STEP: Step = {
  flag: "mayor",
  room: "square",
  aim: "Find out what the Mayor wants.",
  command: "talk to mayor",
};

export const QUESTS: Quest[] = [
  {
    name: "The Baker's Ring",
    deed: "brought back the Baker's ring",
    steps: [
      { flag: "baker", room: "bakery", aim: "See what the Baker has lost.", command: "talk to baker" },
      {
        flag: "plumber",
        room: "workshop",
        aim: "Ask the Plumber, in the Drain, for a tool.",
        command: "talk to otter",
      },
      { flag: "got-ring", room: "ubend", aim: "Get the ring out of the U-Bend.", command: "plunge sludge" },
      {
        flag: "ring-home",
        room: "bakery",
        aim: "Take the ring back to the Baker.",
        command: "talk to baker",
      },
    ],
  },
  {
    name: "Hot, Cold and Gravy",
    deed: "unblocked the Drain",
    heard: ["plumber", "seen:taps"],
    steps: [
      {
        flag: "rhyme",
        room: "tiles",
        aim: "Read what the Plumber wrote in the Tiled Hall.",
        command: "examine rhyme",
      },
      {
        flag: "tap-1",
        room: "taps",
        aim: "Turn the three taps in order.",
        command: "turn cold tap",
        nudge: TAPS,
      },
      { flag: "tap-2", room: "taps", aim: "Turn the second tap.", command: "turn hot tap", nudge: TAPS },
      { flag: "drained", room: "taps", aim: "Turn the last tap.", command: "turn gravy tap" },
      beat("clog", "Beat the Clog, beyond the taps."),
    ],
  },
  {
    name: "Spring Cleaning",
    deed: "dusted behind the Sofa",
    steps: [
      {
        flag: "general",
        room: "fort",
        aim: "Report to the Blanket Fort, in the Sofa.",
        command: "talk to duster",
        needed: true,
      },
      beat("fluff", "Beat the dust bunny on the Fluff Downs."),
      beat("warren", "Beat the dust bunny in the Warren."),
      beat("burrow", "Beat the dust bunny beyond the Warren."),
      { flag: "dusted", room: "fort", aim: "Report back to the General.", command: "talk to duster" },
    ],
  },
  {
    name: "The Three Purses",
    deed: "saw through the three purses",
    heard: ["seen:chapel"],
    steps: [
      {
        flag: "purse",
        room: "chapel",
        aim: "Open the right purse in the Chapel.",
        command: "open green purse",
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
      {
        flag: "saw-robot",
        room: "robot",
        aim: "See who could lift a cushion, west of the Jigsaw Door.",
        command: "talk to robot",
      },
      {
        flag: "got-crumb",
        room: "toast",
        aim: "The ants have a battery. Fetch them a crumb from the quarry.",
        command: "take crumb",
      },
      {
        flag: "got-battery",
        room: "anthill",
        aim: "Take the crumb to the ants.",
        command: "talk to sergeant",
      },
      { flag: "robot-on", room: "robot", aim: "Take the battery to the robot.", command: "talk to robot" },
      {
        flag: "got-piece",
        room: "cushion",
        aim: "Fetch what was under the Scatter Cushion.",
        command: "take piece",
      },
      { flag: "jigsaw", room: "jigsaw", aim: "Finish the Jigsaw Door.", command: "fit piece" },
      beat("throne", "Beat the Remote Controller, beyond the Jigsaw Door."),
    ],
  },
  {
    name: "Coming, Ready or Not",
    deed: "found Mister Pockets",
    heard: ["granny", "seen:garden"],
    steps: [
      {
        flag: "got-friend",
        room: "garden",
        aim: "Find who is hiding in a garden, at the Back of the Mind.",
        command: "search tree",
        nudge: "Examine each hiding place. One of them is thinner than what is behind it.",
      },
      {
        flag: "friend-home",
        room: "porch",
        aim: "Take Mister Pockets to Granny Purl, in town.",
        command: "talk to granny",
      },
    ],
  },
  {
    name: "The Tip of the Tongue",
    deed: "gave the Tongue its word",
    heard: ["seen:tongue"],
    steps: [
      {
        flag: "clue-start",
        room: "names",
        aim: "Find the clue in the Cloakroom of Names.",
        command: "examine ticket",
        needed: true,
      },
      {
        flag: "clue-length",
        room: "small",
        aim: "Find the clue in the Small Hours.",
        command: "examine note",
        needed: true,
      },
      {
        flag: "clue-rhyme",
        room: "birthdays",
        aim: "Find the clue among the Forgotten Birthdays.",
        command: "examine message",
        needed: true,
      },
      {
        flag: "word",
        room: "tongue",
        aim: "Give the Tongue its word.",
        command: "answer tomorrow",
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
      { flag: "got-end", room: "lair", aim: "Take the End from the dragon's bed.", command: "take the End" },
      { flag: "ended", room: "square", aim: "Take the End to the Mayor.", command: "talk to mayor" },
    ],
  },
  {
    name: "The Professor's Marbles",
    deed: "found all the Professor's marbles",
    heard: ["professor"],
    steps: [
      ...MARBLE_PLACES.map(([room, aim], at) => marbleStep(MARBLES[at] ?? "", room, aim)),
      {
        flag: "marbles-home",
        room: "hall",
        aim: "Take the marbles to the Professor.",
        command: "talk to professor",
      },
    ],
  },
];

/** What is left when every quest is done. */
export const LAST_STEP: Step = {
  flag: "never",
  room: "appendix",
  aim: "Every quest is done. There is a new bounty on the notice board each day, and there is always another Sequel.",
};
