// Who and what is down there: monsters, characters, and the three things of the quest.

export const THINGS = {
  cockerel: {
    name: "the Brass Cockerel",
    taken: "It clears its throat, and you hold its beak shut. Not yet.",
  },
  teapot: { name: "the Everwarm Teapot", taken: "It is just the right heat for cold hands." },
  jar: { name: "the Jar of Dawn", taken: "Pink light leaks round the lid, and a very small lark." },
};
export type Thing = keyof typeof THINGS;

export const MONSTERS = {
  goblin: {
    name: "tax goblin",
    arrives: "A tax goblin steps out with a form and a cudgel.",
    attack: "stamps you in triplicate",
    dies: "is written off",
  },
  rat: {
    name: "rat in armour",
    arrives: "A rat in armour lowers its visor and charges.",
    attack: "tilts at your shin",
    dies: "clatters over",
  },
  pudding: {
    name: "feral pudding",
    arrives: "A feral pudding wobbles out of the dark, growling.",
    attack: "flops on you",
    dies: "is reduced to crumbs",
  },
  skeleton: {
    name: "cross skeleton",
    arrives: "A cross skeleton has a bone to pick with you.",
    attack: "elbows you",
    dies: "goes to pieces",
  },
  wardrobe: {
    name: "wild wardrobe",
    arrives: "A wild wardrobe rears up, gnashing its drawers.",
    attack: "slams a door on you",
    dies: "is packed flat",
  },
  goose: {
    name: "cave goose",
    arrives: "A cave goose looks at you. It has already decided.",
    attack: "pecks with real malice",
    dies: "honks its last",
  },
};
export type Monster = keyof typeof MONSTERS;

export interface Character {
  seen: string;
  says: string;
  /** They tell where this lies. */
  knows?: Thing;
}

/** By room. */
export const CHARACTERS: Record<number, Character> = {
  22: {
    seen: "A gargoyle sits on the doorpost, doing a crossword.",
    says: "Three hooks, three things, then the door opens. The clerk to the north knows about lost things. Fight for coins if you must, but a walk is what heals.",
  },
  17: {
    seen: "A mole in sleeve garters is sorting the lost hours.",
    says: "Cockerel, brass, one? Handed in and lost again, I'm afraid. The ferryman out west hears about crockery.",
    knows: "cockerel",
  },
  15: {
    seen: "A newt in a ferryman's cap leans on his pole.",
    says: "Had a teapot aboard only last week. Lovely passenger. For anything in jars, ask the ghost in the forge, far to the north-east.",
    knows: "teapot",
  },
  9: {
    seen: "The ghost of an apprentice is blowing on the cold coals.",
    says: "I saw a light go by, all pink and gold. First I've felt like getting up in two hundred years.",
    knows: "jar",
  },
};
