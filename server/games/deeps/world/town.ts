// Settling, the town at the top of the Deeps. Nothing here can hurt anyone.
import { MARBLE, marble } from "./marbles.ts";
import type { Action, Floor, Scene } from "./types.ts";

export const MARBLES = ["green", "blue", "milky", "striped", "red", "smoky", "golden"].map(
  (colour) => MARBLE + colour,
);

export function untilTheEnd(before: string, after: string): Scene[] {
  return [{ needs: ["ended"], text: after }, { text: before }];
}

function ride(place: string, camp: string): Action {
  return {
    command: `ride to ${place}`,
    verbs: ["enter", "go", "push", "use"],
    nouns: `${place}/dumb waiter/lift/box`,
    scenes: [
      {
        needs: [`seen:${camp}`],
        goes: camp,
        text: "You fold yourself in beside a jug of custard, and drop.",
      },
      { text: "The Dumb Waiter shakes its ropes. It only goes to hatches that you have found on foot." },
    ],
  };
}

/** The way home from each floor's resting place. */
export const RIDE_UP: Action = {
  command: "ride to town",
  verbs: ["enter", "go", "use", "open", "climb"],
  nouns: "town/hatch/dumb waiter/waiter/lift/settling",
  scenes: [{ goes: "lift", text: "You climb in among the dirty plates, and are hauled up to town." }],
};

export const TOWN: Floor = {
  name: "Settling",
  plan: [
    "porch       hall        school",
    "|           |           |",
    "inn---------square------shop",
    "|           |           |",
    "bakery------plughole----lift",
  ],
  nouns: {
    "floor/ground/cobbles":
      "Whatever has sunk this far, trodden flat. You are standing on a lot of homework.",
    "shoes/boots": "Nobody in town has a pair, exactly, but everybody has two.",
    "door/doors": "The doors here stand open. Nobody has managed to finish shutting one.",
    "ceiling/roof/sky": "The underside of the Undermuddle. Now and then a sock comes through.",
    "wall/walls/town/settling": "Built of whatever came down. Nothing has its last brick.",
  },
  smell: "Bread that is very nearly ready.",
  sound: "The town band, holding the last note but one.",
  searched: "You poke about, and people politely lift their feet.",
  rooms: {
    square: {
      name: "Settling Square",
      text: "Everything that sinks through the Undermuddle comes to rest here. Most of a statue stands by the notice board, and the clock has said one minute to teatime for eleven years.",
      afterwards:
        "Everything that sinks through the Undermuddle comes to rest here. The statue by the notice board has been given a head, and the clock is making up for lost time.",
      nouns: {
        "statue/head": untilTheEnd(
          "Our Founder, from the boots to the collar. People say that it is very like him.",
          "The head has come as a shock. Our Founder was a goose.",
        ),
        "clock/minute/teatime": untilTheEnd(
          "The big hand trembles. It wants to so badly.",
          "It struck teatime, and enjoyed it so much that it has gone back for more.",
        ),
        undermuddle: "Lost things go there. The ones that nobody comes looking for go on down, to here.",
        "soapbox/box": "The soap got out some time ago, and went to the bad.",
        speech: untilTheEnd(
          "It began as a few words of welcome.",
          "It is being published, in ninety volumes.",
        ),
      },
      local: {
        names: "mayor/woman",
        afterwards: {
          seen: "The Mayor is sitting on her soapbox, with her shoes off.",
          look: "She has a lozenge, and nothing to add.",
        },
        seen: "The Mayor is on a soapbox, making a speech.",
        look: 'She said "And finally" in the spring of the year before last.',
        talk: [
          {
            needs: ["got-end"],
            sets: "ended",
            takes: "end",
            coins: 200,
            experience: 200,
            text: 'You hand it up. The Mayor takes a breath. "...and that," she says, "is all."\nThe clock strikes. The band comes down on the last note like a dropped piano. The bread is done, the scarf is cast off, the children pour out of school with beards, and from the inn comes a sneeze that takes the slates off.\nThen it is quiet, and everybody has tea. They give you the cup with the handle.\nTHE END\n"Of course," says the Mayor, "there is always a Sequel. It is under the dragon\'s bed."',
          },
          {
            needs: ["ended"],
            text: '"I can stop whenever I like now," she says. "Listen." She stops. "The notice board has a bounty every day, and the Sequel wants seeing to."',
          },
          {
            sets: "mayor",
            coins: 12,
            text: '"A hero! Eleven years ago the dragon Later borrowed our End, and since then nothing in this town can be finished, not so much as a. He lives three floors down, below the Drain and the Sofa, at the Back of the. Take this for the shop, and see the Baker, who has lost her. Good luck, and whatever you do, never."',
          },
          { text: '"South to the Plughole, and then straight. We are all counting on."' },
        ],
      },
    },
    inn: {
      name: "The Last Resort",
      text: "A low, warm inn where nobody has ever managed to call time. There is a fire, a row of beds for heroes who have been brought in flat, and a cat.",
      afterwards:
        "A low, warm inn, with all its pictures blown crooked. There is a new log on the fire, a row of beds for heroes who have been brought in flat, and a cat.",
      nouns: {
        "inn/bar/pictures": "The sign outside shows a man trying everything else first.",
        "fire/fireside/log": untilTheEnd(
          "It has been on its last log since before you could read.",
          "It hardly knows what to do with a whole log.",
        ),
        "beds/bed/row/heroes": "Free to heroes. Rest here, and you will be as good as new.",
        cat: "It is halfway through the door, and has been for years. This has nothing to do with the dragon.",
        glass: "It was a pint glass when he started. It is now for sherry.",
        nose: untilTheEnd("It is red, and it is loaded.", "It is at peace."),
      },
      rest: "You sleep like a dropped coat.",
      hidden: marble("green", "cat", "The cat is sitting on something, and denies it."),
      local: {
        names: "innkeeper/landlord/keeper/man",
        afterwards: {
          seen: "The Innkeeper is smiling at nothing.",
          look: "He looks ten years younger, and about a stone lighter.",
        },
        seen: "The Innkeeper is polishing a glass, with his nose in the air.",
        look: "He began a sneeze on the day that the dragon came. He keeps the good china well back.",
        talk: [
          { needs: ["ended"], text: '"Bless me," he says dreamily. "Bless you. Bless everybody."' },
          {
            text: '"Watch what a monster does before it does it. One big slow blow, you dodge. Lots of quick ones, you block. If it starts muttering or singing, shout, and put it off. Then hit it while it is ah. Ahh. Ahhh." He waits. "No."',
          },
        ],
      },
    },
    shop: {
      name: "Odds and No Ends",
      text: "The shelves go up out of sight, crammed with whatever fell on the roof this week. A card on the counter says NO REASONABLE OFFER UNDERSTOOD.",
      nouns: {
        roof: "It is dented all over. That is how the deliveries come.",
        "card/offer": "On the back it says BUY and SELL, for customers who are stuck for words.",
        "counter/till": "It is up to four thousand and six, and does not like to be interrupted.",
        "shelves/shop/stock":
          "Lids, mostly, and one glove of everything. Say buy to see what a hero could use.",
        apron: "The pocket clinks. One of the things in it used to be on your coat.",
      },
      local: {
        names: "magpie/shopkeeper/bird",
        seen: "A magpie in an apron is minding the shop.",
        look: "She is looking at your buttons in a professional way.",
        talk: [
          {
            text: '"Buy, sell, or stand there being shiny. I get better stock in for each guardian that you beat. And take a bun. Heroes never think that they will want a bun."',
          },
        ],
      },
    },
    bakery: {
      name: "The Half-Bakery",
      text: "It smells wonderful. The loaves in the oven have needed five more minutes for as long as anyone can remember, so the town lives on buns, which are never really finished anyway.",
      afterwards:
        "The loaves are out of the oven at last, and the whole town is a little quieter, having its mouth full. There are still buns.",
      nouns: {
        "loaves/loaf/bread": untilTheEnd(
          "Pale, hopeful and nearly there.",
          "Golden, crusty, and eleven years stale.",
        ),
        oven: "A note on it says DO NOT KEEP OPENING. It is worn thin by thumbs.",
        "buns/bun": "They are all promised to the shop.",
        dough: "It keeps rising, and she keeps putting it down. It is like politics.",
        elbows: "They are the only way to tell where the dough stops.",
      },
      local: {
        names: "baker",
        seen: "The Baker is up to her elbows in dough.",
        look: "She is floury all over, except for a thin stripe on one finger.",
        talk: [
          {
            needs: ["got-ring"],
            sets: "ring-home",
            takes: "ring",
            gives: ["bun", "bun", "bun"],
            coins: 15,
            experience: 20,
            text: '"My ring!" She hugs you, and you come out of it ready for the oven. She puts the ring on, and goes straight back to the washing-up.',
          },
          { needs: ["ring-home"], text: '"I have tied it on," she says. "With pastry."' },
          {
            sets: "baker",
            text: '"I only took it off to wash a tin, and down it went. My wedding ring! It will be in the U-Bend, they always are. Ask the Plumber, down the Drain. He has the tool for it."',
          },
          { text: '"The Plumber, dear. Down the Plughole, and off to the west."' },
        ],
      },
    },
    porch: {
      name: "Granny Purl's Porch",
      text: "A scarf comes out of the porch, goes twice round the chimney and sets off across town. Beside the rocking chair is a small stool, kept for somebody.",
      afterwards:
        "The scarf is finished, and has been sent to be folded. Beside the rocking chair is a small stool, and the chimney looks cold.",
      nouns: {
        scarf: "It was for a nephew. He lives in part of it.",
        chimney: "It has never once had a sore throat.",
        "chair/rocking chair": "It has worn two grooves, and is slowly going down.",
        stool: [
          { needs: ["friend-home"], text: "It is taken." },
          { text: "She dusts it every day, and could not tell you why." },
        ],
        porch: "Two steps, a rail and a great deal of wool.",
      },
      local: {
        names: "granny/granny purl/purl/gran",
        afterwards: { seen: "Granny Purl is rocking.", look: "She is thinking of starting a matching hat." },
        seen: "Granny Purl is knitting.",
        look: "She is ninety-one, and has the look of someone who came into a room for something.",
        talk: [
          {
            needs: ["got-friend"],
            sets: "friend-home",
            takes: "friend",
            gives: ["blanket"],
            experience: 80,
            text: 'She looks at the air beside you, and the needles stop. "Mister Pockets," she says. "I counted to a hundred, and then it was tea, and then I was grown up." The stool creaks. "Found you," she says.\nAfter a while she remembers you, and gives you something from the bottom of her bag.',
          },
          { needs: ["friend-home"], text: '"Not now, dear. It is my turn to hide."' },
          {
            sets: "granny",
            text: '"I was looking for somebody, when I was five. I had my eyes shut, and I was counting. It is somewhere at the back of my mind. If you are ever down that way, dear."',
          },
          { text: '"Ninety-eight," she says, "ninety-nine. Now what came next?"' },
        ],
      },
    },
    hall: {
      name: "The Museum of Beginnings",
      text: "Glass cases hold the first pages of diaries, all dated January. A model shows the Deeps in slices, like a cake.",
      nouns: {
        "cases/case/glass": "Each has been dusted along the top, and part of the way down one side.",
        "diaries/diary/pages/page":
          '"I shall write in this every day," they say. Some go on to mention lunch.',
        "model/deeps/slices/cake":
          "Settling is the icing. Then come the Drain, the Back of the Sofa and the Back of the Mind, each with a guardian sitting on the way down.",
      },
      local: {
        names: "professor/curator",
        seen: "The Professor is looking under things.",
        look: "He has a small, empty bag, and his hat is on sideways and is a lampshade.",
        talk: [
          {
            needs: MARBLES,
            sets: "marbles-home",
            gives: ["skin"],
            experience: 150,
            text: 'They go into the bag, click, click, click. His eyes clear. "Good heavens," he says, "I am a dentist." He gives you the best thing in the museum, since it is not his.',
          },
          { needs: ["marbles-home"], text: '"You should floss," he says, happily.' },
          {
            sets: "professor",
            text: '"I have lost my marbles. Seven! One in town and two on each floor, I calculate. Search wherever something glints or rattles or looks guilty. Wibble."',
          },
          { text: '"All seven, or it is no good. I had six once, and went into politics."' },
        ],
      },
    },
    school: {
      name: "The Long Lesson",
      text: "It is the last lesson on a Friday, and the bell cannot ring. The children have been doing one sum for eleven years. The blackboard is given over to self-defence.",
      afterwards:
        "The bell has rung, and the children have gone home to meet their younger brothers. The blackboard is still given over to self-defence.",
      nouns: {
        "lesson/friday/sum": untilTheEnd(
          "Ten divided by three. They have got a long way with it.",
          "Ten divided by three. The last figure turned out to be a four.",
        ),
        bell: untilTheEnd(
          "Everybody is watching it, including the teacher.",
          "It is lying down, with a damp cloth on it.",
        ),
        "children/child/pupils/teacher": untilTheEnd(
          "Several of the infants have started shaving.",
          "Gone. One cap is still spinning on its peg.",
        ),
        "blackboard/defence":
          "DODGE a big slow blow. BLOCK a lot of quick ones. SHOUT at muttering. Each right answer makes an OPENING: one doubles your next blow, and two treble it. A wrong answer loses them. See me.",
        "school/desks": "Somebody has carved I WAS HERE, and later added STILL AM.",
      },
    },
    plughole: {
      name: "The Plughole",
      text: "The street slopes in from all sides to a brass rim, as wide as a pond. The plug has been propped open with a plank, and its chain hangs down into the dark.",
      nouns: {
        street: "Nobody who lives here owns anything round.",
        "hole/plughole/dark": "The chain goes down to something soft and grey. Type down to join it.",
        "rim/brass/pond": "Heroes have scratched their last words on it. Most are WHOOPS.",
        plug: "Black rubber, and nine tons. Best not to think about the plank.",
        plank: "You were advised not to think about it.",
        chain: "Each link is a good foothold. It is the way down.",
      },
      down: "trap",
    },
    lift: {
      name: "The Dumb Waiter",
      text: "A wooden box hangs on two ropes, with a napkin over one of them. It never speaks, but it will take you to any hatch in the Deeps that you have found on foot.",
      nouns: {
        "box/waiter/dumb waiter/lift": "It is built for a soup tureen. Heroes go in knees first.",
        "ropes/rope": "One goes up and one goes down, and they do not discuss it.",
        napkin: "Spotless. It has standards.",
        "hatch/deeps": "There is one on each floor, in a place where you can rest.",
      },
      actions: [
        ride("drain", "airing"),
        ride("sofa", "fort"),
        ride("mind", "daydream"),
        ride("appendix", "appendix"),
      ],
    },
  },
};
