// The second floor: everything that ever slipped down between the cushions.

import type { Action, Floor, Scene } from "./details.ts";
import { marble } from "./quests.ts";
import { RIDE_UP } from "./town.ts";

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
  details: `
    the floor/ground: Hessian, with a crunch to it.
    the ceiling/roof: It bulges. Somebody up there has got comfortable.
    the wall/walls/sofa/upholstery/stuffing: Brown corduroy, in the colour that it was before the sun got at it.
  `,
  smell: "Biscuits, dog, and a Christmas some while back.",
  sound: "Far overhead, somebody is asking everybody else to stand up for a minute.",
  searched: "You go in up to the shoulder, and come out with fluff.",
  rooms: {
    crack: {
      prose: `
        Between the Cushions: You slide down a warm corduroy canyon and land in the lining. Now and then an enormous hand comes down, pats about, and just misses everything.
          the canyon/corduroy/cushions: The ribs make a good ladder, back up to the Drain.
          the lining: A label says that it must not be removed. It has been.
          the hand: It is looking for its keys. It has been within an inch of them since March.
          touch/pet the lining/corduroy/cushions: Warm, ribbed and slightly gritty, like a friendly elephant.
          take/touch/shake/gesture/pet/fight the hand: It pats you, decides that you are not keys, and goes back up.
          jump (the cushions): You bounce. "Not on the furniture," says a voice like thunder.
      `,
      up: "clog",
    },
    fluff: {
      prose: `
        The Fluff Downs: Soft grey hills roll away under a low sky. Tumbleweeds of cat hair blow along a track, which is covered in small, dusty pawprints.
          the hills/downs/fluff/sky: Nobody has ever owned anything this colour. It is a mystery.
          the tumbleweeds/hair/cat: There is enough here for another cat, and it is being assembled.
          the track/pawprints/prints: Two go in. Four come out. Then eight.
          roll/slide the hills: You roll to the bottom, and get up a size larger.
          follow the track/pawprints: They lead west, multiplying.
      `,
      monster: "bunny",
    },
    warren: {
      prose: `
        The Warren: Holes lead off in all directions, and there are more each time that you count. A sampler on the wall says GO FORTH AND.
          the holes/hole/warren: Twelve. Twenty-four. You had better stop. Something rattles in the nearest.
          the sampler: They did not need to be told the rest.
          go/enter the holes: Only an arm would fit. Try a search.
          count the holes: Forty-eight. Now look what you have done.
      `,
      monster: "bunny",
      hidden: marble("striped", "holes", "You put an arm down a hole. They have been trying to hatch it."),
    },
    burrow: {
      prose: `
        Where the Nozzle Cannot Reach: This corner is holy to the dust. A painting on the wall shows the Great Vacuum, roaring, and one inch too short.
          the corner/dust: Some of it came with the sofa.
          the painting/vacuum/nozzle/inch: It is shown with all its attachments, to frighten the young.
          clean (the dust/corner): You cannot quite reach. The dust gives thanks.
      `,
      monster: "bunny",
    },
    toast: {
      prose: `
        The Crumb Quarry: Boulders of toast lie where they fell, from a thousand breakfasts that were not supposed to be eaten in here. A seam of marmalade runs through the rock.
          the boulders/toast/rock/breakfasts/quarry: Butter side down, every one.
          the seam/marmalade: Thick cut. Miners have been lost in it.
          the crumb/gap: The finest in the quarry: enough to feed a city, if the city were ants.
          eat/dig/cut/break the toast/marmalade/boulders/seam/rock: You chip off a corner. It is from a very good year.
      `,
      change: {
        flag: "got-crumb",
        before: "One great crumb has come loose.",
        after: "There is a gap where you took a crumb.",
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
      prose: `
        The Ants' Outpost: Forty ants came in for a picnic and were cut off. They have built a stockade of matchsticks, and they still hold a parade every morning.
          the ants/parade/morning: Thin, but beautifully turned out.
          the picnic: It was called off for rain. Nobody told them.
          the stockade/matchsticks/matches/outpost: Smoking is very much forbidden.
          count the ants: Forty, or forty-six if the sergeant will not keep still.
          burn/take/fight the match/matchsticks/stockade: "NO naked FLAMES," says the sergeant, "and put that wall BACK."
          gesture/march/join (the ants/sergeant/parade): Forty ants salute you, and several fall over.
      `,
      local: {
        names: "sergeant/ant/sergeant ant",
        called: "the sergeant",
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
        topics: `
          picnic/parade/ants: "We hold this position until the sandwiches ARRIVE."
          name/sergeant: "Sergeant. That is all that you get, with my NUMBER."
        `,
        stumped: '"That is CLASSIFIED."',
      },
    },
    mint: {
      prose: `
        The Small Change: Coins stand on edge in the gloom like a stone circle, each twice your height. On the nearest, a dead king is trying to see round his own profile.
          the coins/stone circle/change/gloom/edge: At midsummer, the light of the television falls exactly between two of them.
          the king/profile/nearest: He has heard that there is a lion on the other side of him, and cannot settle.
          take/steal/push the coins/change: You could not get one into your pocket. It could get you into its.
          talk/greet/ask the king: He can only give you his side of it.
      `,
      monster: "pincher",
    },
    bank: {
      prose: `
        The Bank of Sofa: It holds more money than most countries, and has never been known to pay any out. The counter is a domino. The vault is a sock.
          the money/bank/countries: Pesetas, mostly, and a token for a car wash.
          the counter/domino: The double blank, to match the staff.
          the vault/sock: It is darned impregnable, except at the heel.
          withdraw/deposit/open the account/savings/money: The position is closed. The vault, however, has a hole in the heel: try a search.
          steal/take/open the bank/money: No need for a mask. Try searching the vault.
      `,
      monster: "pincher",
      hidden: {
        within: "sock",
        sets: "found-sock",
        coins: 40,
        text: "You try the heel, and make a withdrawal.",
      },
    },
    pens: {
      prose: `
        The Pens' Graveyard: When a pen feels that it is about to be needed, it comes here. They lie in their hundreds, beside a pad on which nobody took an important message.
          the pens/graveyard/hundreds: Every one works perfectly. That is how you know that they are at peace.
          the pad/message: You can just make out the dents: "Ring Mr... urgently about the..."
          pray (the pens): You observe a minute of silence. You would sign the book, if you could find anything to do it with.
          write/use/take the pen/pad/message: The moment that you need one, it stops working.
      `,
      hidden: {
        within: "pad",
        sets: "found-pad",
        gives: ["banger", "pepper"],
        text: "Somebody has been hiding things under the pad, and not for a good reason.",
      },
    },
    fort: {
      prose: `
        The Blanket Fort: A torch hangs from a roof of blankets, and a sign says NO MONSTERS, which they respect. There are pillows to rest on, and a hatch for the Dumb Waiter.
          the torch: It is for reading after lights out, and works at no other time.
          the blankets/fort: Held up by two chairs, a dictionary and faith.
          the sign/monsters: It used to say NO SISTERS, but they needed her to hold the pegs.
          the pillows/pillow: Veterans, all of them. One lost a lot of feathers at the Battle of the Landing.
          the hatch/dumb waiter/waiter: You can ride it to town, and from town back to here.
          the general's map/map: It shows the enemy massing behind the radiator.
          throw/fight the pillow: There is a brief, glorious skirmish. The General mentions you in dispatches.
          switch/use/burn the torch: It is not lights out yet, so it does not work.
      `,
      rest: "You lie among the pillows, where nothing can get you.",
      actions: [RIDE_UP],
      local: {
        names: "duster/feather duster/general",
        called: "the General",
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
        topics: `
          remote/controller: "Never strike while it is recording. Lost a good mop that way."
          name/general/feathers/map: "General Dusting, retired. I was at the Top of the Wardrobe, you know."
        `,
        stumped: '"Not my shelf, soldier."',
      },
    },
    chapel: {
      prose: `
        The Chapel of the Three Purses: Three purses lie on an altar, each with a label. The red says THE PRIZE IS IN HERE. The green says THE PRIZE IS NOT IN HERE. The blue says THE PRIZE IS NOT IN THE RED. Carved above them: ONLY ONE LABEL IS TRUE.
          the purses/purse/labels/label/prize: Red: IN HERE. Green: NOT IN HERE. Blue: NOT IN THE RED. Only one of them is true. The two wrong purses hold mousetraps.
          the red purse/red: THE PRIZE IS IN HERE. It looks very sure of itself.
          the green purse/green: THE PRIZE IS NOT IN HERE. It is avoiding your eye.
          the blue purse/blue: THE PRIZE IS NOT IN THE RED. It seems to enjoy telling tales.
          the altar/chapel/carving: A matchbox, with a doily on it.
          the pawns/chess: The pawns are the choir. Each hopes to be a queen some day.
          play the chess: The Bishop has given it up. He says that it is all so black and white.
          pray (the altar/bishop): You kneel, two squares forward and one to the side.
      `,
      local: {
        names: "bishop/chessman",
        called: "the Bishop",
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
        topics: `
          name/bishop/chess/pawns: "I was on the white squares, my child. I hear that there are others."
        `,
        stumped: '"I can only approach that indirectly," he says, and goes past it.',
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
      prose: `
        The Hot Springs: Great coils rise into the dark, warm from being sat on. Whenever someone overhead shifts, the whole forest groans a chord.
          the coils/springs/forest/dark: They have supported the family for years, and never a word of thanks.
          the chord: B flat, with an uncle in it.
          play/listen/pull the chord/springs/coils: You twang three coils at once. It is B flat, and somebody overhead says pardon.
          jump/climb (the coils/springs): Boing. Somebody overhead spills their tea.
      `,
      monster: "spring",
    },
    wrappers: {
      prose: `
        The Wrapper Glades: Light falls through sweet wrappers in pools of purple and gold. It is like a cathedral where someone has been saying that they only had one.
          the wrappers/wrapper/glades/cathedral: Each was pushed down here by a person looking straight ahead. One is still twisted shut.
          the light/pools: You stand in the purple, and feel that you have a hazelnut in you.
          eat/taste the sweets/wrappers: Empty, all but one. A search might find it.
      `,
      monster: "toffee",
      hidden: marble("red", "wrappers", "You untwist the last wrapper, and are lucky not to bite."),
    },
    cinema: {
      prose: `
        The Popcorn Drifts: Popcorn lies deep and crisp and uneven. Through a split in the seam you can see one corner of a television, and have to guess the plot.
          the popcorn/drifts: It all jumped out at the same moment, during the bit with the shark. Something is buried in it.
          the split/seam/corner: It is the best seat in the house, in that it is in the best seat in the house.
          the television/plot/tv: An elbow is in love with part of a lamp.
          eat/taste the popcorn: It squeaks. A bit of it will be with you until the third floor.
          switch/turn/fix the television/tv/channel: That is up to the Remote Controller.
      `,
      monster: "spring",
      hidden: {
        within: "popcorn",
        sets: "found-popcorn",
        gives: ["trifle"],
        text: "You dig, and strike custard. Somebody had a very good evening.",
      },
    },
    valley: {
      prose: `
        Father's Dent: The roof comes down in a wide, smooth curve, shaped by thirty years of Sunday afternoons. A pair of spectacles has been pressed into it like a fossil.
          the dent/curve/sunday afternoons/years: Nobody else may sit in it. Nobody else could get out.
          the spectacles/pair/glasses/fossil: He thinks that they are on his head.
          pry/open/pull/remove/dig/free the spectacles/glasses/fossil: They have been there too long to shift. It would take a geologist.
          wear/take the spectacles/glasses: You look through one lens, and everything was better in the old days.
          sit (the dent): A voice overhead asks who has been in its seat.
      `,
      monster: "toffee",
    },
    jigsaw: {
      prose: `
        The Jigsaw Door: The way south is a jigsaw of a door, in five thousand pieces, with a lovely view of sky through its window.
          the jigsaw/door/pieces/picture/way: Somebody did the edges first, and then the handle, to show off.
          the sky/window/view: Four hundred pieces of blue, all alike. It is a beautiful day for somebody patient.
          the hole/gap: Two knobs and two sockets, all blue. Drag marks lead from it to the west.
      `,
      change: {
        flag: "jigsaw",
        before: "There is one hole, and until that is filled it is only a picture.",
        after: "It is finished, and stands ajar.",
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
      prose: `
        Boxing Day: Torn paper lies about in heaps, with a ribbon or two. A box promises that its contents can lift anything, and adds, in very small letters, BATTERY NOT INCLUDED.
          the paper/heaps/ribbon: An aunt was going to iron it and use it again.
          the box/contents/letters: It was played with for hours.
          the arms: He has had them out since the factory, in case anyone wants a hug or a crate moved.
          the battery: It is not included. It has never been included in anything.
          tie/put/wear the ribbon/bow: You try a bow on the robot, and one on yourself. It suits him better.
          switch/turn/wake the robot: Click. Click. He needs a battery.
            if robot-on: "I AM ON," he says. "IT IS MARVELLOUS."
          play the robot/box: You play with the box, and then feel bad, and shake the robot's hand.
      `,
      local: {
        names: "robot/toy/tin robot",
        called: "the robot",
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
        stumped: "He was not made for questions. He was made for lifting.",
      },
    },
    cushion: {
      prose: `
        The Scatter Cushion: A cushion the size of a hill has been scattered here. It has tassels, and a spaniel in needlepoint.
          the cushion/hill: It is not for sitting on. It has never been clear what it is for.
          the tassels: Each is as thick as a bell rope, and less use.
          the spaniel/needlepoint: Or possibly a cottage.
          the corner/blue corner: It is the corner of a jigsaw piece.
          sit/jump/climb the cushion: It is not for sitting on. You are plumped straight off again.
      `,
      change: {
        flag: "robot-on",
        before: "A blue corner sticks out from under it.",
        after: "It has been thrown on its back, and you can get at what was under it.",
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
      prose: `
        The Long Arm: You climb through the inside of the sofa's arm, under the rings of ten thousand mugs. A page of the television guide is pinned up, and a red glow comes from the east.
          the arm/rings/mugs: There was a coaster. It was right there.
          the page/guide/television/tv/telly: 8.00: THE REMOTE CONTROLLER. A hero hits it while it is recording, and is sorry. (Repeat.)
          the glow: It blinks whenever it has an idea.
      `,
    },
    throne: {
      prose: `
        The Seat of Power: Whoever rules here rules the living room. A throne of dead batteries faces a long zip in the floor, and beyond the zip is something that you had forgotten.
          the throne/batteries/seat/living room: They were all taken out of other people's toys.
          the zip: It opens on a soft, grey nowhere. It is on the tip of your tongue, what it reminds you of.
          sit (the throne/seat): You feel a great power, and that there is nothing on.
          open/pull/unzip the zip: The Remote Controller has it on child lock.
            if beat:throne: It purrs open. The way down is clear.
      `,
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
