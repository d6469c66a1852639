// Everything that can be carried.

export interface Thing {
  name: string;
  /** Its name, and other words for it. */
  names: string[];
  /** A keepsake is part of a quest, and stays with its finder. */
  kind: "weapon" | "armour" | "food" | "banger" | "pepper" | "slipper" | "keepsake";
  /** What it adds to a blow, takes off one, mends or does. */
  power: number;
  /** What the shop asks for it. The shop pays half. */
  price: number;
  /** How many guardians a hero must have beaten for the shop to offer it. Otherwise it is only found. */
  stocked?: number;
  /** A weapon that also strikes when this is the right answer to a move. */
  knack?: "block" | "dodge" | "shout";
  look: string;
  says?: string;
}

type Terms = Pick<Thing, "power" | "price" | "stocked" | "knack">;

function goods(kind: Thing["kind"], names: string, terms: Terms): Omit<Thing, "look"> {
  return { kind, name: names.replace(/\/.*/, ""), names: names.split("/"), ...terms };
}

function keepsake(names: string, look: string): Thing {
  return { ...goods("keepsake", names, { power: 0, price: 0 }), look };
}

const CATALOGUE = {
  ladle: {
    ...goods("weapon", "soup ladle/ladle", { power: 1, price: 10, stocked: 0 }),
    look: "It has served in three kitchens, with distinction.",
  },
  plunger: {
    ...goods("weapon", "plunger/sink plunger", { power: 2, price: 24 }),
    look: "It makes a noise that no enemy can hear and keep its dignity.",
  },
  brolly: {
    ...goods("weapon", "war umbrella/umbrella/brolly", { power: 3, price: 60, stocked: 1, knack: "block" }),
    look: "It opens with a bang, in the other party's face.",
  },
  needle: {
    ...goods("weapon", "knitting needle/needle", { power: 4, price: 80, knack: "dodge" }),
    look: "Size nine. One plain, one purl, one through the ribs.",
  },
  trombone: {
    ...goods("weapon", "battle trombone/trombone", { power: 6, price: 170, stocked: 2, knack: "shout" }),
    look: "It has a longer reach than anyone expects.",
  },
  wit: {
    ...goods("weapon", "sharp wit/wit", { power: 8, price: 240 }),
    look: "Somebody thought of it on the stairs, going home. It has never been used.",
  },
  pen: {
    ...goods("weapon", "mighty pen/pen", { power: 10, price: 600, stocked: 3, knack: "dodge" }),
    look: "Tested against a sword, under proper conditions.",
  },
  cosy: {
    ...goods("armour", "tea cosy/cosy/cozy/hat", { power: 1, price: 14, stocked: 0 }),
    look: "There is a hole for each ear, if one of your ears is a spout.",
  },
  cardigan: {
    ...goods("armour", "chain cardigan/cardigan", { power: 2, price: 55, stocked: 1 }),
    look: "Knitted from bath chains. You will grow into it.",
  },
  cushions: {
    ...goods("armour", "cushion suit/suit", { power: 4, price: 150, stocked: 2 }),
    look: "You cannot put your arms down, but you can fall over in perfect comfort.",
  },
  blanket: {
    ...goods("armour", "security blanket/blanket", { power: 5, price: 260 }),
    look: "Nothing can get you under it. This is well known.",
  },
  skin: {
    ...goods("armour", "thick skin/skin", { power: 7, price: 500 }),
    look: "Sticks and stones are still a worry, but less so.",
  },
  bun: {
    ...goods("food", "sticky bun/bun/buns", { power: 8, price: 4, stocked: 0 }),
    look: "It has eleven currants, and one thing that is hoping to pass for one.",
  },
  cocoa: {
    ...goods("food", "mug of cocoa/cocoa/mug", { power: 20, price: 12, stocked: 1 }),
    look: "The skin on top keeps it from spilling, even upside down.",
  },
  trifle: {
    ...goods("food", "serious trifle/trifle", { power: 45, price: 30, stocked: 2 }),
    look: "Five layers. It is not to be taken lightly.",
  },
  banger: {
    ...goods("banger", "banger/firework/bangers", { power: 12, price: 20, stocked: 1 }),
    look: "Either a firework or a sausage. There is one way to find out.",
  },
  pepper: {
    ...goods("pepper", "pepper pot/pepper/pot", { power: 0, price: 16, stocked: 1 }),
    look: "Nobody can fight and sneeze at once.",
  },
  slipper: {
    ...goods("slipper", "homing slipper/slipper/slippers", { power: 0, price: 6, stocked: 0 }),
    look: "It pines for the fireside. Put a foot in it, and hold on.",
  },
  ring: keepsake("baker's ring/ring", "Gold, under the dough. Inside it says I KNEAD YOU."),
  crumb: keepsake("great crumb/crumb", "Toast, buttered side. It takes both arms."),
  battery: keepsake("battery/cell", "It has a little left in it, if you roll it about first."),
  piece: keepsake("jigsaw piece/piece", "Sky, of course. It is always sky."),
  friend: {
    ...keepsake(
      "imaginary friend/friend/mister pockets/pockets/bear",
      "He is walking just behind you, and stepping over the cracks.",
    ),
    says: '"Will she have got much taller?" he asks. "I have saved her half a biscuit."',
  },
  end: keepsake("End/the end/ending", "Two small words, heavier than they look. You try not to read them."),
} satisfies Record<string, Thing>;

export type ThingId = keyof typeof CATALOGUE;
export const THINGS: Record<ThingId, Thing> = CATALOGUE;
export const ALL_THINGS = Object.keys(THINGS) as ThingId[];
