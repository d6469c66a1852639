// The first floor: everything that ever went down a plughole.
import { marble } from "./marbles.ts";
import { RIDE_UP } from "./town.ts";
import type { Action, Floor, Scene } from "./types.ts";

function tap(name: string, right: Scene): Action {
  return {
    command: `turn ${name} tap`,
    verbs: ["turn", "switch", "use", "open", "pull", "push", "choose", "unknown"],
    nouns: `${name} tap/${name}`,
    until: "drained",
    scenes: [
      { needs: ["drained"], text: "It has done its bit, and only drips at you." },
      right,
      {
        clears: ["tap-1", "tap-2"],
        text: "The pipes bang, something spits in your ear, and all three taps spin shut. That was the wrong order.",
      },
    ],
  };
}

export const DRAIN: Floor = {
  name: "The Drain",
  plan: [
    "workshop----drips-------trap--------suds--------lagoon",
    "|                       |                       |",
    "tiles       peas--------junction----brushes     bowl",
    "|           |           |           |",
    "ubend       hairs-------airing      boiler------overflow",
    "                        |",
    "            ring--------taps",
    "                        |",
    "                        flood-------clog",
  ],
  nouns: {
    "floor/ground": "Curved, wet, and best not looked into.",
    "ceiling/roof": "It drips, and it has been saving one for the back of your neck.",
    "wall/walls/pipe/pipes/drain": "Old lead, furred like a kettle. Somebody far off is knocking on it.",
    water: "It has been in a lot of baths, and seen things.",
  },
  smell: "Lavender soap, fighting a losing battle.",
  sound: "Drip. Drip. A long wait. You relax. Drip.",
  searched: "You feel about in the wet, and wish that you had not.",
  rooms: {
    trap: {
      name: "The Foot of the Chain",
      text: "You stand on a soft grey hill of flannels. The chain goes up to town, and pipes lead off in three directions. A sign says YOU ARE NOW GOING DOWN THE DRAIN.",
      nouns: {
        "hill/flannels/flannel": "They have broken many a fall, and washed behind its ears.",
        "chain/town": "It is a long climb, but there is an inn at the top.",
        sign: "Underneath, smaller: TWINNED WITH THE DOGS.",
      },
      up: "plughole",
    },
    drips: {
      name: "The School for Drips",
      text: "Young drips hang in a line along a rafter, learning to wait until someone is nearly asleep. A bucket gives them marks out of ten.",
      nouns: {
        "drips/drip/line": "The one at the end has real talent. It has not fallen for an hour.",
        rafter: "The names of old pupils run down it. One went on to be a leak.",
        "bucket/marks": '"Plink," it says. "Six. I was not annoyed."',
      },
      monster: "teaspoon",
    },
    workshop: {
      name: "The Plumber's Rest",
      text: "Spanners hang in order of size, from an eyelash to an oar. A kettle is on, and so is the meter.",
      nouns: {
        "spanners/spanner/eyelash/oar": "None is the right one. He will have to come back on Thursday.",
        kettle: "The only thing in the Drain that does not leak.",
        meter: "It has charged you fourpence for looking. Luckily it cannot finish the bill.",
        overalls: "They have a pocket for everything except the part that he needs.",
        teeth: "Sucked smooth, by a lifetime of estimates.",
      },
      local: {
        names: "plumber/otter",
        seen: "An otter in overalls is sucking his teeth.",
        look: "The Plumber. He is looking at you as if some cowboy had put you in.",
        talk: [
          {
            sets: "plumber",
            gives: ["plunger"],
            text: '"Ring in the U-Bend? You want to plunge that. Have my spare. And if you are going on down, the way is flooded till someone does the three taps in the right order. I wrote it on the tiles, just south, so that I would not have to remember."',
          },
          { text: '"Ooh," he says, looking at nothing in particular. "That will all have to come out."' },
        ],
      },
    },
    tiles: {
      name: "The Tiled Hall",
      text: "White tiles gleam on every side, and make you want to sing. Somebody has written a rhyme on them in grease pencil. The grout is best ignored.",
      nouns: {
        "rhyme/tiles/tile/writing/grease pencil": [
          {
            sets: "rhyme",
            text: 'It says:\n"Never start with what would scald.\nNever end with what is cold.\nGravy, as a plumber knows,\nfollows where the hot one goes."',
          },
          {
            text: '"Never start with what would scald. Never end with what is cold. Gravy, as a plumber knows, follows where the hot one goes."',
          },
        ],
        grout: "It was white once. It is thinking of standing for the council.",
      },
    },
    ubend: {
      name: "The U-Bend",
      text: "The pipe goes down, thinks better of it, and comes up again. In the dip lies a pool of sludge, where everything precious stops for a while.",
      nouns: {
        "dip/bend": "It is a low point, but things look up afterwards.",
        "pool/sludge": [
          {
            needs: ["got-ring"],
            text: "It has closed over the hole, and is pretending that nothing happened.",
          },
          { text: "Something gold winks, far too deep for an arm. It wants plunging." },
        ],
      },
      monster: "spider",
      actions: [
        {
          command: "plunge sludge",
          verbs: ["plunge", "use", "search", "take", "push"],
          nouns: "sludge/pool/plunger/ring/gold",
          until: "got-ring",
          scenes: [
            { needs: ["got-ring"], text: "You get a hairgrip and a bad smell, and put them both back." },
            {
              needs: ["plumber"],
              sets: "got-ring",
              gives: ["ring"],
              experience: 8,
              text: "Shlup. Shlup. Shlup. THWOCK. Something gold hits the roof, and you catch it.",
            },
            {
              text: "You go in up to the shoulder, and get only a wet shoulder. This needs a plumber's tool.",
            },
          ],
        },
      ],
    },
    suds: {
      name: "The Suds",
      text: "Foam rises over your head in hills and towers. You push through it, and come out with a beard. One bubble is much older than the rest.",
      nouns: {
        "foam/suds/hills/towers": "It whispers all the time, as bits of it stop existing.",
        beard: "It makes you look wise, and then slides off.",
        "bubble/rest": "It has lasted since Tuesday. The others come to it for advice.",
      },
      monster: "soap",
    },
    lagoon: {
      name: "Bathwater Lagoon",
      text: "A warm grey sea, with a tidemark. A toy steamer lies wrecked on a sponge, and something rattles in its funnel with each wave.",
      nouns: {
        "sea/lagoon/wave/bathwater": "You check. Nobody has thrown out a baby.",
        tidemark: "It records a muddy football match, some years ago.",
        "steamer/toy/boat/funnel/wreck":
          "She went down with all hands, when one of them reached for the shampoo.",
        sponge: "It has taken in a great deal, and understood none of it.",
      },
      monster: "duck",
      hidden: marble("blue", "funnel", "You tip up the steamer, and something rolls out."),
    },
    bowl: {
      name: "The Goldfish's Estate",
      text: "A gravel drive sweeps up to a plaster castle. So it is true: they do all go to live in the country.",
      nouns: {
        "drive/gravel": "Pink and blue, and raked daily.",
        "castle/plaster": "It has one arch, and he has never tired of it.",
        "country/estate": "Four acres, with fishing strictly forbidden.",
      },
      local: {
        names: "goldfish/fish/squire",
        seen: "A goldfish the size of a pony is taking the air.",
        look: "He was only asleep, that time. He bears no grudge, having no room for one.",
        talk: [
          {
            sets: "goldfish",
            gives: ["bun", "slipper"],
            text: '"A visitor! Never had one before. You must have a present." He swims once round the castle. "A visitor! Never had one before. You must have a present."',
          },
          { text: '"A visitor! I would give you a present, but somebody seems to have had them."' },
        ],
      },
    },
    junction: {
      name: "Spaghetti Junction",
      text: "Four pipes meet under a flyover of real spaghetti. A tomato is directing the traffic, of which you are all.",
      nouns: {
        "flyover/spaghetti": "It was thrown at a wall to see if it was done, and stayed on as an engineer.",
        tomato: "It has been on red for some time.",
        traffic: "You are moving freely in both directions.",
      },
      monster: "teaspoon",
    },
    peas: {
      name: "The Pea Republic",
      text: "Every pea that ever rolled off a plate has come here to be free. They have a flag and an anthem, and have put a fork on trial.",
      nouns: {
        "pea/peas/republic": "They are all equal. It is uncanny.",
        "jury/jurors/juror/court":
          "Eleven good peas and true, and one with a glassy look. It would bear a search.",
        plate: "They do not speak of the old country.",
        flag: "A green circle on a green ground.",
        anthem: "It asks only that they be given a chance.",
        "fork/trial": "It says that it was only following the knife.",
      },
      hidden: marble("milky", "peas/jury", "One of the jury is not a pea, and is glad to be taken away."),
    },
    hairs: {
      name: "The Hanging Gardens",
      text: "Long wet hair hangs down in curtains, in every colour. Nobody in the house above will admit to any of it. A comb has died trying.",
      nouns: {
        "hair/curtains/colour/gardens": "Some of it is the dog's. They have never had a dog.",
        house: "You can hear them up there, blaming each other.",
        comb: "It got nearly a yard in, and has three teeth left.",
      },
      monster: "spider",
    },
    brushes: {
      name: "The Toothbrush Wood",
      text: "Old toothbrushes grow thickly here, with their bristles blown flat. A path of striped paste winds between the trunks.",
      nouns: {
        "toothbrushes/toothbrush/brushes/trunks/wood": "You can tell their age by how guilty you feel.",
        bristles: "A floss-bird has nested in them. It comes out twice a year, just before the dentist.",
        "path/paste/toothpaste": "Somebody has squeezed it from the middle.",
      },
      monster: "soap",
    },
    boiler: {
      name: "The Boiler's Sickroom",
      text: "The boiler sits up in its lagging, groaning. Its dial points to POORLY. Well-wishers have left a heap of cards, and something is poking out from under them.",
      nouns: {
        boiler: "It is always perfectly well while the Plumber is looking.",
        lagging: "A red quilted bed jacket, a little behind the times.",
        dial: "It runs from MUSTN'T GRUMBLE to SEND FOR THE FAMILY.",
        "cards/card/heap": "GET WARM SOON, they say.",
      },
      hidden: {
        within: "cards",
        sets: "found-cosy",
        gives: ["cosy"],
        text: "Under the cards is a present that did not fit. The boiler waves it away weakly.",
      },
    },
    overflow: {
      name: "The Overflow",
      text: "This room is only used when the others are full. It has a stack of chairs, and a slot high up through which you can see an enormous knee.",
      nouns: {
        "room/others/overflow": "It keeps itself nice, just in case.",
        "chairs/chair/stack": "There may be something down the back of one. There generally is.",
        slot: "So this is what is behind it. You had always wondered.",
        knee: "It is being an island.",
      },
      monster: "duck",
      hidden: {
        within: "chairs",
        sets: "found-chairs",
        coins: 15,
        text: "You go through the chairs, one by one.",
      },
    },
    airing: {
      name: "The Airing Cupboard",
      text: "Dry! Warm towels rise in soft cliffs around a copper tank, and no monster would dream of coming in with wet feet. The Dumb Waiter has a hatch here.",
      nouns: {
        "towels/towel/cliffs":
          "These are the good ones, for visitors. It dawns on you that you are a visitor.",
        "tank/copper": "It ticks and rumbles like a large, contented aunt.",
        "hatch/dumb waiter/waiter": "You can ride it to town, and from town back to here.",
        "monster/feet": "There is a mat for them, outside.",
      },
      rest: "You burrow into the towels, and come out aired.",
      actions: [RIDE_UP],
    },
    ring: {
      name: "The Bath Ring",
      text: "Two rubber gloves are boxing, in a ring of grime. It is round nine hundred. Both are left hands, and a nailbrush is taking bets.",
      nouns: {
        "gloves/rubber gloves/hands":
          "The yellow one has the reach, but the pink one has a hole and nothing to lose.",
        "ring/grime": "No amount of scrubbing has ever shifted it, so they sell tickets.",
        "nailbrush/bets":
          '"A tip?" it says. "You cannot hurt the Clog without an opening. Save up two, and then wallop."',
      },
    },
    taps: {
      name: "The Three Taps",
      text: "Three brass taps stand in a row, each as tall as you are. They are marked HOT, COLD and GRAVY. Steps go south.",
      change: {
        flag: "drained",
        before: "They lead straight into deep water.",
        after: "They are damp, and smell of Sunday.",
      },
      nouns: {
        "taps/brass taps/row":
          "They have to be turned in the right order. A plumber would have written it down.",
        "hot tap/hot": "It runs cold for ten minutes first, on principle.",
        "cold tap/cold": "It has a dewdrop on its nose.",
        "gravy tap/gravy/sunday": "All the best houses used to have one.",
        "steps/step": "They are the only way on.",
      },
      lead: { names: "steps/stairs", way: "south" },
      gate: {
        way: "south",
        needs: "drained",
        text: "The way is flooded to the roof. The taps must have something to do with it.",
      },
      actions: [
        tap("hot", {
          needs: ["tap-1"],
          sets: "tap-2",
          text: "Steam screams along the pipes. Something goes clunk, twice.",
        }),
        tap("cold", {
          sets: "tap-1",
          text: "Frost runs up the pipe. Far below, something goes clunk, once.",
        }),
        tap("gravy", {
          needs: ["tap-2"],
          sets: "drained",
          clears: ["tap-1", "tap-2"],
          experience: 20,
          text: "A rich brown gurgle, and three clunks! The flood turns round twice, like a dog, and goes away down the steps.",
        }),
      ],
    },
    flood: {
      name: "The Low Water Mark",
      text: "The flood has left a line of puddles and one surprised boot. From the east comes a slow, thick breathing. A notice has been put up by the last person to go that way.",
      nouns: {
        "flood/puddles/puddle/line": "Each has a skin on it, and would be nice with potatoes.",
        boot: "It had just learned to swim.",
        breathing: "It sounds like a bath emptying, and then changing its mind.",
        "notice/person": "GUARDIAN AHEAD. DO NOT JUST KEEP HITTING IT. I JUST KEPT HITTING IT.",
      },
    },
    clog: {
      name: "The Great Blockage",
      text: "All the pipes of the Drain come together in one black vault. In the middle is a grating, and warm, biscuity air comes up through the bars.",
      nouns: {
        "vault/middle": "It was built to carry off anything at all. That was taken as a challenge.",
        "grating/bars": "It lifts. Below it you can see something like corduroy.",
        air: "Digestives, with a hint of old slipper.",
      },
      monster: "clog",
      down: "crack",
      gate: { way: "down", needs: "beat:clog", text: "Nothing gets past the Clog until it has been beaten." },
    },
  },
};
