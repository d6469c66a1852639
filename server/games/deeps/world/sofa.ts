// The second floor: everything that ever slipped down between the cushions.
import { marble } from "./marbles.ts";
import { RIDE_UP } from "./town.ts";
import type { Action, Floor, Scene } from "./types.ts";

function purse(colour: string, inside: Scene): Action {
  return {
    command: `open ${colour} purse`,
    verbs: ["open", "take", "search", "use", "choose"],
    nouns: `${colour} purse/${colour} one/${colour}`,
    until: "purse",
    scenes: [{ needs: ["purse"], text: "The Bishop coughs. One prize to each pilgrim." }, inside],
  };
}

const MOUSETRAP: Scene = {
  hurts: 4,
  text: 'SNAP. It is a mousetrap. "Only one label is true," murmurs the Bishop, and sets it again.',
};

export const SOFA: Floor = {
  name: "The Back of the Sofa",
  plan: [
    "warren------fluff-------crack-------mint--------bank",
    "|                       |                       |",
    "burrow      chapel------fort--------springs     pens",
    "|                       |           |",
    "toast-------anthill-----valley      wrappers----cinema",
    "                        |",
    "            robot-------jigsaw",
    "            |           |",
    "            cushion     arm---------throne",
  ],
  nouns: {
    "floor/ground": "Hessian, with a crunch to it.",
    "ceiling/roof": "It bulges. Somebody up there has got comfortable.",
    "wall/walls/sofa/upholstery/stuffing":
      "Brown corduroy, in the colour that it was before the sun got at it.",
  },
  smell: "Biscuits, dog, and a Christmas some while back.",
  sound: "Far overhead, somebody is asking everybody else to stand up for a minute.",
  searched: "You go in up to the shoulder, and come out with fluff.",
  rooms: {
    crack: {
      name: "Between the Cushions",
      text: "You slide down a warm corduroy canyon and land in the lining. Now and then an enormous hand comes down, pats about, and just misses everything.",
      nouns: {
        "canyon/corduroy/cushions": "The ribs make a good ladder, back up to the Drain.",
        lining: "A label says that it must not be removed. It has been.",
        hand: "It is looking for its keys. It has been within an inch of them since March.",
      },
      up: "clog",
    },
    fluff: {
      name: "The Fluff Downs",
      text: "Soft grey hills roll away under a low sky. Tumbleweeds of cat hair blow along a track, which is covered in small, dusty pawprints.",
      nouns: {
        "hills/downs/fluff/sky": "Nobody has ever owned anything this colour. It is a mystery.",
        "tumbleweeds/hair/cat": "There is enough here for another cat, and it is being assembled.",
        "track/pawprints/prints": "Two go in. Four come out. Then eight.",
      },
      monster: "bunny",
    },
    warren: {
      name: "The Warren",
      text: "Holes lead off in all directions, and there are more each time that you count. A sampler on the wall says GO FORTH AND.",
      nouns: {
        "holes/hole/warren": "Twelve. Twenty-four. You had better stop. Something rattles in the nearest.",
        sampler: "They did not need to be told the rest.",
      },
      monster: "bunny",
      hidden: marble("striped", "holes", "You put an arm down a hole. They have been trying to hatch it."),
    },
    burrow: {
      name: "Where the Nozzle Cannot Reach",
      text: "This corner is holy to the dust. A painting on the wall shows the Great Vacuum, roaring, and one inch too short.",
      nouns: {
        "corner/dust": "Some of it came with the sofa.",
        "painting/vacuum/nozzle/inch": "It is shown with all its attachments, to frighten the young.",
      },
      monster: "bunny",
    },
    toast: {
      name: "The Crumb Quarry",
      text: "Boulders of toast lie where they fell, from a thousand breakfasts that were not supposed to be eaten in here. A seam of marmalade runs through the rock.",
      change: {
        flag: "got-crumb",
        before: "One great crumb has come loose.",
        after: "There is a gap where you took a crumb.",
      },
      nouns: {
        "boulders/toast/rock/breakfasts/quarry": "Butter side down, every one.",
        "seam/marmalade": "Thick cut. Miners have been lost in it.",
        "crumb/gap": "The finest in the quarry: enough to feed a city, if the city were ants.",
      },
      actions: [
        {
          command: "take crumb",
          verbs: ["take", "pull", "search", "lift"],
          nouns: "crumb/great crumb",
          until: "got-crumb",
          scenes: [
            {
              sets: "got-crumb",
              gives: ["crumb"],
              text: "You bend at the knees, and get it on to your back.",
            },
            { text: "One is as much as anybody can lift." },
          ],
        },
      ],
    },
    anthill: {
      name: "The Ants' Outpost",
      text: "Forty ants came in for a picnic and were cut off. They have built a stockade of matchsticks, and they still hold a parade every morning.",
      nouns: {
        "ants/parade/morning": "Thin, but beautifully turned out.",
        picnic: "It was called off for rain. Nobody told them.",
        "stockade/matchsticks/matches/outpost": "Smoking is very much forbidden.",
      },
      local: {
        names: "sergeant/ant/sergeant ant",
        seen: "A sergeant ant is standing to attention, six times over.",
        look: "She has three stripes, on top of the ones that she came with.",
        talk: [
          {
            needs: ["got-crumb"],
            sets: "got-battery",
            takes: "crumb",
            gives: ["battery"],
            experience: 20,
            text: '"RATIONS!" The crumb goes off over forty heads. The sergeant has something in her eye, which takes a while, as it is compound. "Have our battering ram. We only got it for the name."',
          },
          { needs: ["got-battery"], text: '"Cannot talk. Chewing. CARRY ON."' },
          {
            sets: "sergeant",
            text: '"We have a battery, yes. Not for civilians. Unless a civilian was to fetch a crumb from the quarry, due WEST, in which case I might look the other WAY."',
          },
          { text: '"Crumb! West! At the DOUBLE!"' },
        ],
      },
    },
    mint: {
      name: "The Small Change",
      text: "Coins stand on edge in the gloom like a stone circle, each twice your height. On the nearest, a dead king is trying to see round his own profile.",
      nouns: {
        "coins/stone circle/change/gloom/edge":
          "At midsummer, the light of the television falls exactly between two of them.",
        "king/profile/nearest":
          "He has heard that there is a lion on the other side of him, and cannot settle.",
      },
      monster: "pincher",
    },
    bank: {
      name: "The Bank of Sofa",
      text: "It holds more money than most countries, and has never been known to pay any out. The counter is a domino. The vault is a sock.",
      nouns: {
        "money/bank/countries": "Pesetas, mostly, and a token for a car wash.",
        "counter/domino": "The double blank, to match the staff.",
        "vault/sock": "It is darned impregnable, except at the heel.",
      },
      monster: "pincher",
      hidden: {
        within: "sock",
        sets: "found-sock",
        coins: 40,
        text: "You try the heel, and make a withdrawal.",
      },
    },
    pens: {
      name: "The Pens' Graveyard",
      text: "When a pen feels that it is about to be needed, it comes here. They lie in their hundreds, beside a pad on which nobody took an important message.",
      nouns: {
        "pens/graveyard/hundreds": "Every one works perfectly. That is how you know that they are at peace.",
        "pad/message": 'You can just make out the dents: "Ring Mr... urgently about the..."',
      },
      hidden: {
        within: "pad",
        sets: "found-pad",
        gives: ["banger", "pepper"],
        text: "Somebody has been hiding things under the pad, and not for a good reason.",
      },
    },
    fort: {
      name: "The Blanket Fort",
      text: "A torch hangs from a roof of blankets, and a sign says NO MONSTERS, which they respect. There are pillows to rest on, and a hatch for the Dumb Waiter.",
      nouns: {
        torch: "It is for reading after lights out, and works at no other time.",
        "blankets/fort": "Held up by two chairs, a dictionary and faith.",
        "sign/monsters": "It used to say NO SISTERS, but they needed her to hold the pegs.",
        "pillows/pillow": "Veterans, all of them. One lost a lot of feathers at the Battle of the Landing.",
        "hatch/dumb waiter/waiter": "You can ride it to town, and from town back to here.",
        "general's map/map": "It shows the enemy massing behind the radiator.",
      },
      rest: "You lie among the pillows, where nothing can get you.",
      actions: [RIDE_UP],
      local: {
        names: "duster/feather duster/general",
        seen: "An old feather duster is studying a map.",
        look: "The General has three feathers left, and wears them like medals.",
        talk: [
          {
            needs: ["beat:fluff", "beat:warren", "beat:burrow"],
            sets: "dusted",
            gives: ["cocoa", "cocoa"],
            coins: 40,
            experience: 35,
            text: '"All three? By Jove." He runs a feather along you, and inspects it. "They will be back by Thursday, of course. They always are. But it was a glorious Wednesday."',
          },
          { needs: ["dusted"], text: '"I shall mention you in the housework."' },
          {
            sets: "general",
            text: '"Dust bunnies, soldier. Three positions, north and then west: the Downs, the Warren, and the corner beyond. Take all three and report back. And never let one finish its tables."',
          },
          { text: '"The Downs, the Warren and the corner. Get right into the edges."' },
        ],
      },
    },
    chapel: {
      name: "The Chapel of the Three Purses",
      text: "Three purses lie on an altar, each with a label. The red says THE PRIZE IS IN HERE. The green says THE PRIZE IS NOT IN HERE. The blue says THE PRIZE IS NOT IN THE RED. Carved above them: ONLY ONE LABEL IS TRUE.",
      nouns: {
        "purses/purse/labels/label/prize":
          "Red: IN HERE. Green: NOT IN HERE. Blue: NOT IN THE RED. Only one of them is true. The two wrong purses hold mousetraps.",
        "red purse/red": "THE PRIZE IS IN HERE. It looks very sure of itself.",
        "green purse/green": "THE PRIZE IS NOT IN HERE. It is avoiding your eye.",
        "blue purse/blue": "THE PRIZE IS NOT IN THE RED. It seems to enjoy telling tales.",
        "altar/chapel/carving": "A matchbox, with a doily on it.",
        "pawns/chess": "The pawns are the choir. Each hopes to be a queen some day.",
      },
      local: {
        names: "bishop/chessman",
        seen: "A chess bishop approaches you, diagonally.",
        look: "He was replaced by a salt cellar, which he hears is doing well.",
        talk: [
          { needs: ["purse"], text: '"Go in peace," he says, "and at an angle."' },
          {
            sets: "bishop",
            text: '"Open the right purse, my child, and keep what is in it. Consider the red and the blue: can they both be lying?"',
          },
          { text: '"If the one true label is on the red or the blue, what does that make the green?"' },
        ],
      },
      actions: [
        purse("red", MOUSETRAP),
        purse("green", {
          sets: "purse",
          gives: ["needle"],
          experience: 35,
          text: "You draw out a yard of bright steel, from a purse four inches long. A choir of pawns sings one square.",
        }),
        purse("blue", MOUSETRAP),
      ],
    },
    springs: {
      name: "The Hot Springs",
      text: "Great coils rise into the dark, warm from being sat on. Whenever someone overhead shifts, the whole forest groans a chord.",
      nouns: {
        "coils/springs/forest/dark": "They have supported the family for years, and never a word of thanks.",
        chord: "B flat, with an uncle in it.",
      },
      monster: "spring",
    },
    wrappers: {
      name: "The Wrapper Glades",
      text: "Light falls through sweet wrappers in pools of purple and gold. It is like a cathedral where someone has been saying that they only had one.",
      nouns: {
        "wrappers/wrapper/glades/cathedral":
          "Each was pushed down here by a person looking straight ahead. One is still twisted shut.",
        "light/pools": "You stand in the purple, and feel that you have a hazelnut in you.",
      },
      monster: "toffee",
      hidden: marble("red", "wrappers", "You untwist the last wrapper, and are lucky not to bite."),
    },
    cinema: {
      name: "The Popcorn Drifts",
      text: "Popcorn lies deep and crisp and uneven. Through a split in the seam you can see one corner of a television, and have to guess the plot.",
      nouns: {
        "popcorn/drifts":
          "It all jumped out at the same moment, during the bit with the shark. Something is buried in it.",
        "split/seam/corner": "It is the best seat in the house, in that it is in the best seat in the house.",
        "television/plot/tv": "An elbow is in love with part of a lamp.",
      },
      monster: "spring",
      hidden: {
        within: "popcorn",
        sets: "found-popcorn",
        gives: ["trifle"],
        text: "You dig, and strike custard. Somebody had a very good evening.",
      },
    },
    valley: {
      name: "Father's Dent",
      text: "The roof comes down in a wide, smooth curve, shaped by thirty years of Sunday afternoons. A pair of spectacles has been pressed into it like a fossil.",
      nouns: {
        "dent/curve/sunday afternoons/years": "Nobody else may sit in it. Nobody else could get out.",
        "spectacles/pair/glasses/fossil": "He thinks that they are on his head.",
      },
      monster: "toffee",
    },
    jigsaw: {
      name: "The Jigsaw Door",
      text: "The way south is a jigsaw of a door, in five thousand pieces, with a lovely view of sky through its window.",
      change: {
        flag: "jigsaw",
        before: "There is one hole, and until that is filled it is only a picture.",
        after: "It is finished, and stands ajar.",
      },
      nouns: {
        "jigsaw/door/pieces/picture/way": "Somebody did the edges first, and then the handle, to show off.",
        "sky/window/view":
          "Four hundred pieces of blue, all alike. It is a beautiful day for somebody patient.",
        "hole/gap": "Two knobs and two sockets, all blue. Drag marks lead from it to the west.",
      },
      gate: {
        way: "south",
        needs: "jigsaw",
        text: "You walk into a picture of a door. It has a piece missing.",
      },
      actions: [
        {
          command: "fit piece",
          verbs: ["fit", "use", "put", "fix", "solve", "give", "open"],
          nouns: "piece/jigsaw piece/jigsaw/hole/door",
          until: "jigsaw",
          scenes: [
            { needs: ["jigsaw"], text: "It is done. You pat it, as everyone does." },
            {
              needs: ["got-piece"],
              sets: "jigsaw",
              takes: "piece",
              experience: 35,
              text: "You try it three wrong ways, for the look of the thing. Click. A breeze comes through the window, and the door swings open.",
            },
            { sets: "saw-jigsaw", text: "You have not got the piece. Drag marks lead away to the west." },
            { text: "You still have not got the piece. Try to the west." },
          ],
        },
      ],
    },
    robot: {
      name: "Boxing Day",
      text: "Torn paper lies about in heaps, with a ribbon or two. A box promises that its contents can lift anything, and adds, in very small letters, BATTERY NOT INCLUDED.",
      nouns: {
        "paper/heaps/ribbon": "An aunt was going to iron it and use it again.",
        "box/contents/letters": "It was played with for hours.",
        arms: "He has had them out since the factory, in case anyone wants a hug or a crate moved.",
        battery: "It is not included. It has never been included in anything.",
      },
      local: {
        names: "robot/toy/tin robot",
        seen: "A tin robot is here, with his arms out.",
        look: "Red tin, with a square and hopeful face. There is a little door in his back, the size of a battery.",
        talk: [
          {
            needs: ["got-battery"],
            sets: "robot-on",
            takes: "battery",
            experience: 20,
            text: 'You put the battery in, and then put it in the right way round. His eyes light. "MERRY CHRISTMAS," he says. "WHAT SHALL WE LIFT?" He marches south, there is a tremendous flump, and he marches back. "AGAIN," he says.',
          },
          { needs: ["robot-on"], text: '"THIS IS THE BEST DAY OF MY LIFE. IT IS ALSO THE FIRST."' },
          {
            sets: "saw-robot",
            text: "He says nothing. The little door in his back is empty, and a line of tiny bootprints leads off towards the ants.",
          },
          { text: "He is still waiting for a battery. The ants had one." },
        ],
      },
    },
    cushion: {
      name: "The Scatter Cushion",
      text: "A cushion the size of a hill has been scattered here. It has tassels, and a spaniel in needlepoint.",
      change: {
        flag: "robot-on",
        before: "A blue corner sticks out from under it.",
        after: "It has been thrown on its back, and you can get at what was under it.",
      },
      nouns: {
        "cushion/hill": "It is not for sitting on. It has never been clear what it is for.",
        tassels: "Each is as thick as a bell rope, and less use.",
        "spaniel/needlepoint": "Or possibly a cottage.",
        "corner/blue corner": "It is the corner of a jigsaw piece.",
      },
      actions: [
        {
          command: "take piece",
          verbs: ["take", "pull", "search", "push", "lift"],
          nouns: "piece/jigsaw piece/corner/cushion",
          until: "got-piece",
          scenes: [
            { needs: ["got-piece"], text: "There is nothing else under there but a flat raisin." },
            {
              needs: ["robot-on"],
              sets: "got-piece",
              gives: ["piece"],
              text: "The robot has done the lifting. You peel a piece of blue sky off the floor.",
            },
            { text: "You heave until you see spots. This is a job for somebody who can lift anything." },
          ],
        },
      ],
    },
    arm: {
      name: "The Long Arm",
      text: "You climb through the inside of the sofa's arm, under the rings of ten thousand mugs. A page of the television guide is pinned up, and a red glow comes from the east.",
      nouns: {
        "arm/rings/mugs": "There was a coaster. It was right there.",
        "page/guide/television/tv/telly":
          "8.00: THE REMOTE CONTROLLER. A hero hits it while it is recording, and is sorry. (Repeat.)",
        glow: "It blinks whenever it has an idea.",
      },
    },
    throne: {
      name: "The Seat of Power",
      text: "Whoever rules here rules the living room. A throne of dead batteries faces a long zip in the floor, and beyond the zip is something that you had forgotten.",
      nouns: {
        "throne/batteries/seat/living room": "They were all taken out of other people's toys.",
        zip: "It opens on a soft, grey nowhere. It is on the tip of your tongue, what it reminds you of.",
      },
      monster: "remote",
      down: "threshold",
      gate: {
        way: "down",
        needs: "beat:throne",
        text: "The Remote Controller has the zip on child lock. Beat it first.",
      },
    },
  },
};
