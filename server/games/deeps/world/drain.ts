// The first floor: everything that ever went down a plughole.

import type { Action, Floor, Scene } from "./details.ts";
import { marble } from "./quests.ts";
import { RIDE_UP } from "./town.ts";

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
  details: `
    the floor/ground: Curved, wet, and best not looked into.
    the ceiling/roof: It drips, and it has been saving one for the back of your neck.
    the wall/walls/pipe/pipes/drain: Old lead, furred like a kettle. Somebody far off is knocking on it.
    the water: It has been in a lot of baths, and seen things.
  `,
  smell: "Lavender soap, fighting a losing battle.",
  sound: "Drip. Drip. A long wait. You relax. Drip.",
  searched: "You feel about in the wet, and wish that you had not.",
  rooms: {
    trap: {
      prose: `
        The Foot of the Chain: You stand on a soft grey hill of flannels. The chain goes up to town, and pipes lead off in three directions. A sign says YOU ARE NOW GOING DOWN THE DRAIN.
          the hill/flannels/flannel: They have broken many a fall, and washed behind its ears.
          the chain/town: It is a long climb, but there is an inn at the top.
          the sign: Underneath, smaller: TWINNED WITH THE DOGS.
          dig/jump/sit the flannels/hill: It is flannels all the way down, each damper than the last.
      `,
      up: "plughole",
    },
    drips: {
      prose: `
        The School for Drips: Young drips hang in a line along a rafter, learning to wait until someone is nearly asleep. A bucket gives them marks out of ten.
          the drips/drip/line: The one at the end has real talent. It has not fallen for an hour.
          the rafter: The names of old pupils run down it. One went on to be a leak.
          the bucket/marks: "Plink," it says. "Six. I was not annoyed."
          take/drink/taste the drip: You hold out a hand. The drip waits until you give up. The bucket gives it nine.
          kick the bucket: Not at your age.
      `,
      monster: "teaspoon",
    },
    workshop: {
      prose: `
        The Plumber's Rest: Spanners hang in order of size, from an eyelash to an oar. A kettle is on, and so is the meter.
          the spanners/spanner/eyelash/oar: None is the right one. He will have to come back on Thursday.
          the kettle: The only thing in the Drain that does not leak.
          the meter: It has charged you fourpence for looking. Luckily it cannot finish the bill.
          the overalls: They have a pocket for everything except the part that he needs.
          the teeth: Sucked smooth, by a lifetime of estimates.
          take/ask/use/steal the spanner: "Not the spanners," says the Plumber. "The plunger is the only thing that I lend."
          make/drink/cook/pour/take/use the tea/kettle: "Six sugars," says the Plumber, and drinks it. It goes on the bill.
      `,
      local: {
        names: "plumber/otter",
        called: "the Plumber",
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
        topics: `
          taps/order/flood/rhyme/gravy: "It is all on the tiles, just south. I do not carry it about with me."
          clog: "I would not touch that. Well, not without an opening."
          name/bill/meter/price/cost: "Plumber. That is the call-out, and the answer is extra."
        `,
        stumped: 'He sucks his teeth. "Not my trade, that."',
      },
    },
    tiles: {
      prose: `
        The Tiled Hall: White tiles gleam on every side, and make you want to sing. Somebody has written a rhyme on them in grease pencil. The grout is best ignored.
          the rhyme/tiles/tile/writing/grease pencil: "Never start with what would scald. Never end with what is cold. Gravy, as a plumber knows, follows where the hot one goes."
          the grout: It was white once. It is thinking of standing for the council.
          sing (the song/rhyme): You sound magnificent. Everybody does, in here.
          ignore the grout: You ignore it. It is the best thing that you have done all day.
          clean the grout/tiles: You rub a little, and the grout takes your name.
      `,
      discovery: {
        in: "rhyme",
        sets: "rhyme",
        text: 'It says:\n"Never start with what would scald.\nNever end with what is cold.\nGravy, as a plumber knows,\nfollows where the hot one goes."',
      },
    },
    ubend: {
      prose: `
        The U-Bend: The pipe goes down, thinks better of it, and comes up again. In the dip lies a pool of sludge, where everything precious stops for a while.
          the dip/bend: It is a low point, but things look up afterwards.
          the pool/sludge: Something gold winks, far too deep for an arm. It wants plunging.
            if got-ring: It has closed over the hole, and is pretending that nothing happened.
          touch the pool/sludge: You go in up to the shoulder, and the gold is still a yard further. It wants plunging.
            if got-ring: You go in up to the shoulder, for old times' sake.
          swim/jump/enter the pool/sludge: You would stop there for a while, being precious. Try a plunger.
      `,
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
      prose: `
        The Suds: Foam rises over your head in hills and towers. You push through it, and come out with a beard. One bubble is much older than the rest.
          the foam/suds/hills/towers: It whispers all the time, as bits of it stop existing.
          the beard: It makes you look wise, and then slides off.
          the bubble/rest: It has lasted since Tuesday. The others come to it for advice.
          pop/burst/break/push/blow the bubble/foam/suds: You pop a few young ones. The old one has seen it all before.
          shave/cut/clean the beard: One wipe, and you are young again.
      `,
      monster: "soap",
    },
    lagoon: {
      prose: `
        Bathwater Lagoon: A warm grey sea, with a tidemark. A toy steamer lies wrecked on a sponge, and something rattles in its funnel with each wave.
          the sea/lagoon/wave/bathwater: You check. Nobody has thrown out a baby.
          the tidemark: It records a muddy football match, some years ago.
          the steamer/toy/boat/funnel/wreck: She went down with all hands, when one of them reached for the shampoo.
          the sponge: It has taken in a great deal, and understood none of it.
          touch/push/wring the sponge: Out comes a pint of bathwater, and the steamer settles a little lower.
          swim/jump (the sea/lagoon/bathwater/water): You do a width. It is just too cool to stay in, and too warm to get out.
          enter the steamer/boat: You get one foot aboard, and she sinks a little further.
      `,
      monster: "duck",
      hidden: marble("blue", "funnel", "You tip up the steamer, and something rolls out."),
    },
    bowl: {
      prose: `
        The Goldfish's Estate: A gravel drive sweeps up to a plaster castle. So it is true: they do all go to live in the country.
          the drive/gravel: Pink and blue, and raked daily.
          the castle/plaster: It has one arch, and he has never tired of it.
          the country/estate: Four acres, with fishing strictly forbidden.
          ride/enter/climb the goldfish/fish: He takes you once round the castle. "A jockey!" he says. "Never had one before."
          feed the goldfish/fish: "Food! Never had any before," he says, with his mouth full.
          enter the castle: You go in at the arch, and are out of the other side. He asks how you liked it.
      `,
      local: {
        names: "goldfish/fish/squire",
        called: "the goldfish",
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
        topics: `
          castle/estate: "A castle? Where? Good heavens, so there is."
          name/goldfish: "I was told it once. Delighted to meet me."
        `,
        stumped: '"Ah, now, I know all about that. All about what?"',
      },
    },
    junction: {
      prose: `
        Spaghetti Junction: Four pipes meet under a flyover of real spaghetti. A tomato is directing the traffic, of which you are all.
          the flyover/spaghetti: It was thrown at a wall to see if it was done, and stayed on as an engineer.
          the tomato: It has been on red for some time.
          the traffic: You are moving freely in both directions.
          eat/taste the spaghetti/flyover: It is load-bearing.
          talk/ask/greet (the tomato): It waves you on in all four directions. A map would be more help.
      `,
      monster: "teaspoon",
    },
    peas: {
      prose: `
        The Pea Republic: Every pea that ever rolled off a plate has come here to be free. They have a flag and an anthem, and have put a fork on trial.
          the pea/peas/republic: They are all equal. It is uncanny.
          the jury/jurors/juror/court: Eleven good peas and true, and one with a glassy look. It would bear a search.
          the plate: They do not speak of the old country.
          the flag: A green circle on a green ground.
          the anthem: It asks only that they be given a chance.
          the fork/trial: It says that it was only following the knife.
          defend/block/free/help the fork: You speak movingly of its good points, all four. The jury is split, and one of it has a glassy look.
          sing/listen (the anthem/song): Every pea stands for the anthem, as far as anyone can tell.
          eat/taste the peas: The court falls silent. The fork looks at you with something like hope.
          talk/ask/greet (the peas/jury/fork): "Order!" they cry. One of the jury says nothing, and has a glassy look.
      `,
      hidden: marble("milky", "peas/jury", "One of the jury is not a pea, and is glad to be taken away."),
    },
    hairs: {
      prose: `
        The Hanging Gardens: Long wet hair hangs down in curtains, in every colour. Nobody in the house above will admit to any of it. A comb has died trying.
          the hair/curtains/colour/gardens: Some of it is the dog's. They have never had a dog.
          the house: You can hear them up there, blaming each other.
          the comb: It got nearly a yard in, and has three teeth left.
          comb/clean/plait/braid the hair: You get as far as the comb did, and see how it happened.
          part/open/push/pull the curtains/hair: You part them. Behind is more hair, with a parting.
      `,
      monster: "spider",
    },
    brushes: {
      prose: `
        The Toothbrush Wood: Old toothbrushes grow thickly here, with their bristles blown flat. A path of striped paste winds between the trunks.
          the toothbrushes/toothbrush/brushes/trunks/wood: You can tell their age by how guilty you feel.
          the bristles: A floss-bird has nested in them. It comes out twice a year, just before the dentist.
          the path/paste/toothpaste: Somebody has squeezed it from the middle.
          follow the path/paste: It winds away to the south, getting mintier.
          clean/use the teeth/toothbrush: You do the front ones, as usual.
      `,
      monster: "soap",
    },
    boiler: {
      prose: `
        The Boiler's Sickroom: The boiler sits up in its lagging, groaning. Its dial points to POORLY. Well-wishers have left a heap of cards, and something is poking out from under them.
          the boiler: It is always perfectly well while the Plumber is looking.
          the lagging: A red quilted bed jacket, a little behind the times.
          the dial: It runs from MUSTN'T GRUMBLE to SEND FOR THE FAMILY.
          the cards/card/heap: GET WARM SOON, they say.
          turn the dial: You get it as far as BEARING UP. The boiler turns it back.
          fix/pet/talk/greet/ask (the boiler): "Do not mind me," it groans. "Have you seen my cards?"
      `,
      hidden: {
        within: "cards",
        sets: "found-cosy",
        gives: ["cosy"],
        text: "Under the cards is a present that did not fit. The boiler waves it away weakly.",
      },
    },
    overflow: {
      prose: `
        The Overflow: This room is only used when the others are full. It has a stack of chairs, and a slot high up through which you can see an enormous knee.
          the room/others/overflow: It keeps itself nice, just in case.
          the chairs/chair/stack: There may be something down the back of one. There generally is.
          the slot: So this is what is behind it. You had always wondered.
          the knee: It is being an island.
          sit (the chairs): You sit on top of the stack. Something clinks, further down.
          pet/touch/push the knee: The island sinks, and there is a tidal wave.
      `,
      monster: "duck",
      hidden: {
        within: "chairs",
        sets: "found-chairs",
        coins: 15,
        text: "You go through the chairs, one by one.",
      },
    },
    airing: {
      prose: `
        The Airing Cupboard: Dry! Warm towels rise in soft cliffs around a copper tank, and no monster would dream of coming in with wet feet. The Dumb Waiter has a hatch here.
          the towels/towel/cliffs: These are the good ones, for visitors. It dawns on you that you are a visitor.
          the tank/copper: It ticks and rumbles like a large, contented aunt.
          the hatch/dumb waiter/waiter: You can ride it to town, and from town back to here.
          the monster/feet: There is a mat for them, outside.
          touch/pet/warm the tank/copper: It is as hot as a baked potato, and much better company.
          clean/use/take/wear the towel: You are dry for the first time since the Plughole. You fold it up again.
      `,
      rest: "You burrow into the towels, and come out aired.",
      actions: [RIDE_UP],
    },
    ring: {
      prose: `
        The Bath Ring: Two rubber gloves are boxing, in a ring of grime. It is round nine hundred. Both are left hands, and a nailbrush is taking bets.
          the gloves/rubber gloves/hands: The yellow one has the reach, but the pink one has a hole and nothing to lose.
          the ring/grime: No amount of scrubbing has ever shifted it, so they sell tickets.
          the nailbrush/bets: "A tip?" it says. "You cannot hurt the Clog without an opening. Save up two, and then wallop."
          bet/wager/gamble/pay (the glove/yellow/pink/coins/nailbrush/fight): "I pay out when it ends," says the nailbrush. You keep your money. It may have a tip, if you examine it.
          examine/clap (the fight/match/boxing): A left! Another left! A left! The crowd saw it coming.
          talk/ask/greet (the nailbrush): "A tip?" it says. "You cannot hurt the Clog without an opening. Save up two, and then wallop."
      `,
    },
    taps: {
      prose: `
        The Three Taps: Three brass taps stand in a row, each as tall as you are. They are marked HOT, COLD and GRAVY. Steps go south.
          the taps/brass taps/row: They have to be turned in the right order. A plumber would have written it down.
          the hot tap/hot: It runs cold for ten minutes first, on principle.
          the cold tap/cold: It has a dewdrop on its nose.
          the gravy tap/gravy/sunday: All the best houses used to have one.
          the steps/step: They are the only way on.
          drink/taste/eat the gravy: You catch a drop. It wants salt, and a potato.
          swim (the water/flood): It is flooded to the roof, and further than one breath. Try the taps.
            if drained: There is not enough left to wet a sprout.
      `,
      change: {
        flag: "drained",
        before: "They lead straight into deep water.",
        after: "They are damp, and smell of Sunday.",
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
      prose: `
        The Low Water Mark: The flood has left a line of puddles and one surprised boot. From the east comes a slow, thick breathing. A notice has been put up by the last person to go that way.
          the flood/puddles/puddle/line: Each has a skin on it, and would be nice with potatoes.
          the boot: It had just learned to swim.
          the breathing: It sounds like a bath emptying, and then changing its mind.
          the notice/person: GUARDIAN AHEAD. DO NOT JUST KEEP HITTING IT. I JUST KEPT HITTING IT.
          listen (the breathing): In, like a drain. Out, like porridge. It is large, and it is just to the east.
          pour/jump/swim/splash/stamp the puddles: You jump in every one. Nobody tells you not to.
      `,
    },
    clog: {
      prose: `
        The Great Blockage: All the pipes of the Drain come together in one black vault. In the middle is a grating, and warm, biscuity air comes up through the bars.
          the vault/middle: It was built to carry off anything at all. That was taken as a challenge.
          the grating/bars: It lifts. Below it you can see something like corduroy.
          the air: Digestives, with a hint of old slipper.
          smell (the air/grating/biscuits): Digestives, with a hint of old slipper. It is coming up from below.
          lift/open/pull the grating/bars: Not until the Clog has been beaten.
            if beat:clog: It swings up easily. The way down is clear.
      `,
      monster: "clog",
      down: "crack",
      gate: { way: "down", needs: "beat:clog", text: "Nothing gets past the Clog until it has been beaten." },
    },
  },
};
