// What can be met on any move.
import { type Feature, feature } from "./features.ts";

interface Beast extends Feature {
  arrives: string;
  attack: string;
  dies: string;
  parts: Feature[];
}

const ANY = "monster, enemy, creature, beast, foe";

export const MONSTERS = {
  goblin: {
    ...feature(
      `tax goblin, taxman, ${ANY}`,
      "Small, grey and thorough. It has a form in one hand, and a cudgel for those who leave parts blank.",
      {
        talk: "'Name? Occupation? Next of kin?' It lingers on the last.",
        pay: "It cannot accept payment without form 9b, which it has eaten.",
        pet: "It notes that down as a benefit in kind.",
      },
    ),
    arrives: "A tax goblin steps out with a form and a cudgel.",
    attack: "stamps you in triplicate",
    dies: "is written off",
    parts: [
      feature("form, tax, paperwork", "DECLARATION OF INTENT TO BE HIT. Tick one box: fight, or flee.", {
        write: "Your pen would have to be approved first, on another form.",
        take: "That is the office copy.",
      }),
      feature("cudgel, club", "It has OVERDUE carved on the end, backwards.", {
        take: "You may be about to receive it.",
      }),
    ],
  },
  rat: {
    ...feature(
      `rat in armour, rat in armor, knight, ${ANY}`,
      "Knee high, in full plate, with a knitting needle for a lance.",
      {
        talk: "'Have at thee!' it squeaks. It does not know any other conversation.",
        pet: "It is like stroking an angry kettle.",
        feed: "It has taken a vow against cheese.",
      },
    ),
    arrives: "A rat in armour lowers its visor and charges.",
    attack: "tilts at your shin",
    dies: "clatters over",
    parts: [
      feature("armour, armor, plate", "Made from a sardine tin. You can still read the weight."),
      feature("visor, helmet, whiskers", "A tea strainer, with whiskers poking through."),
      feature("lance, knitting needle", "A number nine, with a bit of blue wool for a pennant."),
    ],
  },
  pudding: {
    ...feature(
      `feral pudding, dessert, ${ANY}`,
      "Somebody left it on the side of their plate, and it has never forgiven anyone. It has a thick skin and a mad cherry.",
      {
        talk: "'Blup,' it says, with menace.",
        eat: "It has had the same idea about you.",
        pet: "Your hand goes in up to the wrist. It is not to be trifled with.",
        smell: "Vanilla, and rage.",
      },
    ),
    arrives: "A feral pudding wobbles out of the dark, growling.",
    attack: "flops on you",
    dies: "is reduced to crumbs",
    parts: [
      feature("cherry", "It is looking at you."),
      feature("skin, custard", "The kind that forms at school."),
    ],
  },
  skeleton: {
    ...feature(
      `cross skeleton, ${ANY}`,
      "All elbows and grievance. It got out of the wrong side of the grave.",
      {
        talk: "'You know what you did,' it says. You do not.",
        apologise: "'It's a bit late for that,' it says, and it should know.",
        pet: "You find its funny bone. It is not working.",
      },
    ),
    arrives: "A cross skeleton has a bone to pick with you.",
    attack: "elbows you",
    dies: "goes to pieces",
    parts: [
      feature("bone", "A thigh bone, and not one of its own.", {
        take: "It wants to pick it with you, not for you.",
      }),
      feature("elbows", "Sharpened by years of jumble sales."),
    ],
  },
  wardrobe: {
    ...feature(
      `wild wardrobe, cupboard, closet, ${ANY}`,
      "A full-grown walnut bull, seven feet at the cornice. Its coat hangers are rattling.",
      {
        talk: "It creaks a challenge, and paws the ground with a castor.",
        open: "That is its mouth.",
        enter: "There is no magic land in there, only the last person who thought so.",
        hide: "There is no magic land in there, only the last person who thought so.",
        pet: "You go against the grain. It bristles.",
      },
    ),
    arrives: "A wild wardrobe rears up, gnashing its drawers.",
    attack: "slams a door on you",
    dies: "is packed flat",
    parts: [
      feature("drawers", "Dovetailed, and flecked with foam.", { open: "That is how people lose fingers." }),
      feature("coat hangers, cornice, castor", "All the signs of a wardrobe about to charge."),
    ],
  },
  goose: {
    ...feature(
      `cave goose, ${ANY}`,
      "Pale, from generations underground. Its eyes are two small holes with no mercy at the bottom.",
      {
        talk: "HONK. The talks have broken down.",
        shout: "You have said boo to a goose. It changes nothing.",
        pet: "It lets you get quite close, so as to have a better choice of fingers.",
        feed: "It does not want bread. It wants this.",
      },
    ),
    arrives: "A cave goose looks at you. It has already decided.",
    attack: "pecks with real malice",
    dies: "honks its last",
    parts: [feature("goose's eyes, beak", "You look away first.")],
  },
} satisfies Record<string, Beast>;
export type Monster = keyof typeof MONSTERS;
