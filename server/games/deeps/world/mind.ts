// The third floor: everything that was ever forgotten, or put off.

import type { Action, Floor, Scene } from "./details.ts";
import { marble } from "./quests.ts";
import { RIDE_UP } from "./town.ts";

/** Anyone may say the word, but it only comes out for a hero who has found all three clues to it. */
const CLUES = ["clue-start", "clue-length", "clue-rhyme"];

function word(said: string, ...scenes: Scene[]): Action {
  return {
    command: `answer ${said}`,
    verbs: ["solve", "shout", "say", "talk", "give", "unknown"],
    nouns: `${said}/word`,
    until: "word",
    scenes: [{ needs: ["word"], text: "The Tongue has its word, and is resting." }, ...scenes],
  };
}

function wrong(text: string): Scene {
  return { hurts: 5, text: `${text} It flicks you off, and you climb back.` };
}

export const MIND: Floor = {
  name: "The Back of the Mind",
  plan: [
    "names-------tunes-------threshold---excuses-----stairs",
    "|                       |                       |",
    "exam        lane--------daydream----platform    small",
    "            |           |           |",
    "nursery-----garden      worry       sheep-------birthdays",
    "                        |",
    "                        tongue",
    "                        |",
    "                        pending-----lair",
    "",
    "                                    appendix",
  ],
  details: `
    the floor/ground: It is there whenever you think about it. Keep thinking about it.
    the ceiling/roof/sky: Grey, and folded like a walnut.
    the wall/walls/mind: It is the wallpaper from a house where you once stayed. You had quite forgotten.
  `,
  smell: "Something that takes you straight back, though it will not say where to.",
  sound: "Your own name, said just once, in another room.",
  searched: "You forget what you were looking for.",
  rooms: {
    threshold: {
      prose: `
        What You Came In For: You step through a doorway with a firm sense of purpose, and it is gone. Other people's errands stand about in the mist, waiting to be remembered.
          the doorway/purpose/sense: If you go back up and come in again, it may come to you.
          the errands/errand/people: Scissors, most of them. One is to turn off a bath.
          the mist: You have not the foggiest. This is the foggiest.
          think (the errand/purpose): It was not scissors. That is as far as you get.
      `,
      up: "throne",
    },
    tunes: {
      prose: `
        The Hall of Half a Tune: Choruses drift about with no verses, bumping into the pillars. An advertisement for carpets, forty years dead, is as fresh as paint.
          the choruses/verses/tune/hall: They go dum, dum, something, love.
          the pillars/pillar: They hum when you lean on them.
          the advertisement/carpets/paint: You now know the telephone number, and always will.
          sing/listen (the tune/chorus/song): Dum, dum, something, love. That will be with you all day.
      `,
      monster: "earworm",
    },
    names: {
      prose: `
        The Cloakroom of Names: Every name that slipped away just as you had to introduce it is here, on a peg. One ticket has fallen to the floor, and has writing on it.
          the name/names/peg/pegs/cloakroom: Thingummy, Whatsit, and that nice woman with the dog. The dog is Biscuit.
          the ticket/writing: It says: THE TONGUE'S WORD BEGINS WITH T.
      `,
      discovery: { in: "ticket", sets: "clue-start", experience: 10 },
      monster: "lie",
    },
    exam: {
      prose: `
        The Exam That You Did Not Revise For: Desks stretch to the horizon. Everybody else has asked for more paper. You glance down, and are in your pyjamas.
          the desks/desk/horizon: Yours wobbles. Something is rolling about inside it.
          the paper/exam: Question 1. Why not? (Show your working.)
          the pyjamas/pajamas: The ones with the tractors.
          solve/write/sit (the exam/paper/question): You write your name, and are not sure of it.
      `,
      monster: "doubt",
      hidden: marble("smoky", "desk", "You lift the lid. Everybody turns round to look."),
    },
    excuses: {
      prose: `
        The Excuse Kennels: Here is the dog that ate the homework, grown very stout. Beside him are a late bus and a sick grandmother, playing cards.
          the dog/homework/kennels: He has never had so much as a fraction. It is all comfort eating.
          the bus: It has been on time every day of its life, and would like that known.
          the grandmother/cards: She has been buried four times, always on the day of a match.
          pet/feed the dog: He thumps his tail. It is good to be believed.
          play the cards: You would love to, but you have a bad leg, and something has come up.
          enter/take the bus: It would get you there on time, and then where would you be?
      `,
      monster: "lie",
    },
    stairs: {
      prose: `
        The Staircase of Good Replies: This is where you think of what you should have said. Retorts lie on every step, perfect and an hour late. Something gleams under the carpet.
          the retorts/replies/step/staircase/stairs/hour: "And so is your hat," says one. It would have brought the house down.
          the carpet: Things get swept under it. One of them has cut its way nearly out.
          climb the stairs/staircase/steps: At the top you think of a much better way of climbing them.
      `,
      monster: "earworm",
      hidden: {
        within: "carpet",
        sets: "found-wit",
        gives: ["wit"],
        text: "You lift the carpet, and it comes to you at last.",
      },
    },
    small: {
      prose: `
        The Small Hours: It is always ten past three here. A thing that you said when you were nine is being shown on the ceiling, over and over. On the bedside table is a note.
          the thing/hours: You called the teacher Mum. Nobody else remembers. Here it comes again.
          the table/bedside table: It has a glass of water on it that tastes of night.
          the note: In your own sleepy writing: THE TONGUE'S WORD HAS EIGHT LETTERS.
          sleep (the bed): You work out how much sleep you would get if you dropped off now. That does it.
      `,
      discovery: { in: "note", sets: "clue-length", experience: 10 },
      monster: "winks",
    },
    daydream: {
      prose: `
        The Daydream: A hammock hangs between two clouds, in the sun of a classroom window. Nothing bad can get in, as you are not paying attention. Even here, the Dumb Waiter has a hatch.
          the hammock: It is just your size, and you are slightly taller than usual.
          the clouds/cloud: One is like a whale, and one is like you being given a medal.
          the sun/window/classroom: A long way off, somebody is asking if you would care to tell the class.
          the hatch/dumb waiter/waiter: You can ride it to town, and from town back to here.
          pay/concentrate/focus the attention: You try. The clouds begin to turn into long division, and you stop at once.
          sit/enter/climb the hammock: You get in at the first try, and everybody claps. Type rest to stay.
      `,
      rest: "You are miles away. It does you a world of good.",
      actions: [RIDE_UP],
    },
    lane: {
      prose: `
        Memory Lane: It is much shorter than it used to be, and it is always summer. The sweet shop is still there. Chalked on the pavement, an arrow points south, beside the words NO PEEPING.
          the lane/summer: It rained, in fact, but that has been taken out.
          the shop/sweet shop: Everything is a penny and twice the size.
          the pavement/arrow/words: It is the writing of somebody aged five, with paws.
          peep/peek (the arrow/words): You peep through your fingers. Away to the south, somebody small ducks behind a tree.
          buy/enter/eat the sweets/shop: You have a quarter of the pink ones. They are not as good as you remember.
      `,
      lead: { names: "arrow", way: "south" },
      monster: "winks",
    },
    garden: {
      prose: `
        The Garden, Long Ago: A game of hide-and-seek has been going on here for eighty-six years. There is a shed, a water butt, and an apple tree. The shed is laced shut with cobwebs, and the butt is full to the brim.
          the game/hide and seek/garden/years: Somebody is being extremely good at it.
          the shed/cobwebs: Nobody has gone in or come out in a lifetime. But the cobwebs were there first.
          the butt/water butt/brim: You could not hide in that, unless you were an imaginary frog.
          the tree/apple tree/apple: It is a thin tree. On each side of it there is some stomach.
          count/play/hide/shout (the game/seek/hundred/ready/pockets): "Coming, ready or not!" The apple tree giggles.
          eat/take the apple: They are all just out of reach. Somebody behind the tree is holding his breath.
      `,
      actions: [
        {
          command: "search shed",
          verbs: ["search", "open", "enter"],
          nouns: "shed",
          until: "got-friend",
          scenes: [{ text: 'A roller and nine flowerpots. "Cold," whispers somebody.' }],
        },
        {
          command: "search butt",
          verbs: ["search", "open"],
          nouns: "butt/water butt",
          until: "got-friend",
          scenes: [{ text: 'Your own face, with a leaf on it. "Warmer," whispers somebody.' }],
        },
        {
          command: "search tree",
          verbs: ["search", "climb"],
          nouns: "tree/apple tree/stomach/friend",
          until: "got-friend",
          scenes: [
            {
              sets: "got-friend",
              gives: ["friend"],
              experience: 25,
              text: 'Behind it is a large, faint bear in a waistcoat, with his paws over his eyes. "Oh," he says. "I thought that you would be Purl. I am Mister Pockets. Am I winning?" You tell him that he has won. He thinks about it. "I should like to be found now, please," he says, and takes your hand.',
            },
            { text: "There are two worn places in the grass, where he stood." },
          ],
        },
      ],
    },
    nursery: {
      prose: `
        The First Thing You Remember: Bars of a cot, a yellow curtain, and a feeling about a spoon. It may only be that you have seen the photograph. Something shines under the pillow.
          the cot/bars: You did two years in there, and never found out what for.
          the curtain: It moves. This was the chief event of the period.
          the spoon/feeling: It said that it was an aeroplane. You have not trusted anyone since.
          the photograph: You look like a furious bun.
          the pillow: There is a round lump under it.
          sleep/enter/climb the cot: You have grown. It is the first that anybody has told the cot.
      `,
      hidden: marble("golden", "pillow", "You were told not to put it in your mouth."),
    },
    platform: {
      prose: `
        The Train of Thought: A long train stands at the platform with steam up, about to make an excellent point. Then somebody mentions sandwiches, and it has gone.
          the train/steam/point/thought: Where was it? It will be back in the middle of the night.
          the platform: Mind the gap. It is mostly gap.
          the sandwiches: Egg, perhaps. Or cheese, with some of that... what were you doing?
          enter/take/follow the train: You have one foot on the step when you think of sandwiches.
          eat/ask/buy/take/find the sandwiches: They were only mentioned.
      `,
      monster: "earworm",
    },
    sheep: {
      prose: `
        The Counted Sheep: Thousands of sheep stand in a field, each with a number. They were got over the gate and then just left.
          the sheep/number/thousands: Number One is worn out. Number Nine Thousand has only been used once.
          the field: Nobody ever imagined any grass for it.
          the gate: It opens. They are quite bitter about that.
          count (the sheep): One, two, three, f... You wake with a jerk. There are four more sheep.
          open/jump/climb the gate: The sheep watch you do it, and give you a number.
      `,
      monster: "winks",
    },
    birthdays: {
      prose: `
        The Forgotten Birthdays: Cakes stand in rows with their candles lit, saying that it really does not matter. The biggest has a message on it, in icing.
          the cakes/cake/rows/birthdays/biggest: They did not want a fuss. They would just have liked to be asked.
          the candles/candle: They have burned down to a sulk.
          the message/icing: In pink: THE TONGUE'S WORD RHYMES WITH SORROW.
          blow/wish (the candles/cake): "Oh, you should not have bothered," say the cakes, and light up again.
          eat/taste/cut the cake: It tastes of having meant to ring.
          sing (the birthday/song): You get as far as the name, and have to mumble.
      `,
      discovery: { in: "message", sets: "clue-rhyme", experience: 10 },
    },
    worry: {
      prose: `
        The Molehills: Mountains tower on every side, capped with snow. When you go right up to one, it comes to your ankle, and a mole looks out.
          the mountains/molehills/snow/side: The highest is a letter that you have not opened.
          the mole/ankle: "I only make them this big," he says. "The rest is you."
          climb the mountains/molehills: You prepare for weeks, and step over it.
          talk/greet/ask (the mole): "I only make them this big," he says. "The rest is you."
      `,
      monster: "doubt",
    },
    tongue: {
      prose: `
        The Tip of the Tongue: You stand on a pink ledge over nothing at all. The Tongue would reach right across, if it could only think of the word: the day when the dragon will give back the End.
          the tongue/ledge/tip/bridge/gap/reach: It knows it. It had it a moment ago. Do not tell it. No, do.
          the word/words/day: TUESDAY, THURSDAY, SPARROW, TOMORROW and SOMETIME. Three clues are lying about on this floor.
          the dragon/end: He is on the other side. He has been meaning to come over.
          jump the gap/ledge: There is nothing at all down there, and a long way to fall to it.
      `,
      change: {
        flag: "word",
        before: "Five words are hovering just out of its reach.",
        after: "It has the word now, and lies across the gap like a bridge.",
      },
      gate: {
        way: "south",
        needs: "word",
        text: "There is nothing to walk on until the Tongue has its word.",
      },
      actions: [
        word("tuesday", wrong('"No, no, longer than that."')),
        word("thursday", wrong('"So close! But it does not rhyme."')),
        word("sparrow", wrong('"It ends like that! But it starts differently."')),
        word(
          "tomorrow",
          {
            needs: CLUES,
            sets: "word",
            experience: 50,
            text: '"TOMORROW! Of course! I was just going to say that!" The Tongue unrolls across the gap with a long, wet sigh of relief.',
          },
          {
            sets: "guessed",
            text: '"Is it? It might be. Oh, I cannot be SURE." It wants all three clues: one in the Cloakroom, one in the Small Hours and one among the Birthdays.',
          },
          { text: '"I need all three clues: the Cloakroom, the Small Hours and the Birthdays."' },
        ),
        word("sometime", wrong('"The right length, but not a bit like it."')),
      ],
    },
    pending: {
      prose: `
        The Pending Tray: Unwritten thank-you letters rise in cliffs on either hand. A list is nailed up by the way east, from which comes the sound of something huge not getting up yet.
          the letters/cliffs/tray/hand: The oldest is for a rattle.
          the list: TO DO. 1: Give back End. 2: Eat hero. NOTE TO SELF: whatever I threaten, I do one round late. Hope nobody notices.
          the sound/way: "Five more minutes," it rumbles.
          write/solve the letters: You get as far as Dear Aunt. There will be time tomorrow.
      `,
    },
    lair: {
      prose: `
        The Last Minute: Everything gets done here, or would. The hoard is all endings: last pages, final whistles, the other halves of sentences. On top is an unmade bed, with a trapdoor under it.
          the hoard/endings/pages/whistles/halves/sentences: "...feed the ducks after midnight," says one, in the voice of the Mayor.
          the bed/top: He is going to make it when he gets up.
          the trapdoor: It is marked COMING SOON.
          the end/pillow: Two small words, and a whole town waiting for them.
          make/clean the bed: He was just about to do that.
      `,
      change: {
        flag: "got-end",
        before: "The End is being used as a pillow.",
        after: "It is short of a pillow.",
      },
      monster: "later",
      down: "appendix",
      gate: {
        way: "down",
        needs: "ended",
        text: "The trapdoor will not open until after the End. Take that to the Mayor.",
      },
      actions: [
        {
          command: "take the End",
          verbs: ["take", "pull", "search"],
          nouns: "end/pillow",
          until: "got-end",
          scenes: [
            { needs: ["got-end"], text: "One End is enough for anybody." },
            {
              needs: ["beat:lair"],
              sets: "got-end",
              gives: ["end", "slipper"],
              text: '"Take it, then," sighs the dragon. "I only wanted it not to be over. I was enjoying it." He lends you something to get home in.',
            },
            { text: "There is a dragon on it." },
          ],
        },
      ],
    },
    appendix: {
      prose: `
        The Appendix: Nobody knows what this room is for, and it could be taken out with no harm done. Posters cover the walls, each with a bigger number than the last. A hatch has been put in for the Dumb Waiter.
          the room/appendix/harm: It grumbles now and then.
          the posters/poster/number/last: THE SEQUEL. THE SEQUEL RETURNS. SON OF THE SEQUEL. THE SEQUEL ON ICE.
          the hatch/dumb waiter/waiter: You can ride it to town, and from town back to here.
      `,
      monster: "sequel",
      up: "lair",
      actions: [RIDE_UP],
    },
  },
};
