// Settling, the town at the top of the Deeps. Nothing here can hurt anyone.

import type { Action, Floor } from "./details.ts";
import { MARBLES, marble } from "./quests.ts";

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
  details: `
    the floor/ground/cobbles: Whatever has sunk this far, trodden flat. You are standing on a lot of homework.
    the shoes/boots: Nobody in town has a pair, exactly, but everybody has two.
    the door/doors: The doors here stand open. Nobody has managed to finish shutting one.
    the ceiling/roof/sky: The underside of the Undermuddle. Now and then a sock comes through.
    the wall/walls/town/settling: Built of whatever came down. Nothing has its last brick.
  `,
  smell: "Bread that is very nearly ready.",
  sound: "The town band, holding the last note but one.",
  searched: "You poke about, and people politely lift their feet.",
  rooms: {
    square: {
      prose: `
        Settling Square: Everything that sinks through the Undermuddle comes to rest here. Most of a statue stands by the notice board, and the clock has said one minute to teatime for eleven years.
          if ended: Everything that sinks through the Undermuddle comes to rest here. The statue by the notice board has been given a head, and the clock is making up for lost time.
          the statue/head: Our Founder, from the boots to the collar. People say that it is very like him.
            if ended: The head has come as a shock. Our Founder was a goose.
          the clock/minute/teatime: The big hand trembles. It wants to so badly.
            if ended: It struck teatime, and enjoyed it so much that it has gone back for more.
          the undermuddle: Lost things go there. The ones that nobody comes looking for go on down, to here.
          the soapbox/box: The soap got out some time ago, and went to the bad.
          the speech: It began as a few words of welcome.
            if ended: It is being published, in ninety volumes.
          solve the sentence/speech: You offer her a last word. "Thank you, that is just the," she says.
          listen (the speech/mayor): "...which brings me to my nine thousandth point," says the Mayor. She would welcome a talk.
            if ended: The Mayor is saying nothing at all. People have come from miles around to hear it.
          fix/turn/switch/put the clock: It is fully wound, and in perfect order. It is the minute that will not finish.
            if ended: It needs no encouragement.
          climb/stand/sit the statue: You get as far as the knees. Our Founder has very odd knees.
          write/put the board/notice: Only deeds go on the board. Finish a quest, and it will be pinned up for you.
      `,
      local: {
        names: "mayor/woman",
        called: "the Mayor",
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
        topics: `
          dragon/later: "Large, green, and always just about to. We have sent him several stiff."
          end: "He only wanted it for the weekend. It is about so big, and it goes at the."
          clock/teatime/time: "One minute to go. We have had the cups out since."
          statue/founder: "A great man, as far as he."
          reward/money/coins/pay: "Bring it home, and you shall have two hundred coins and the thanks of a grateful."
          name/speech/mayor: "I am the Mayor. I was elected for one term, and it has never."
        `,
        stumped: '"I am glad that you asked me that, and let me be perfectly."',
      },
    },
    inn: {
      prose: `
        The Last Resort: A low, warm inn where nobody has ever managed to call time. There is a fire, a row of beds for heroes who have been brought in flat, and a cat.
          if ended: A low, warm inn, with all its pictures blown crooked. There is a new log on the fire, a row of beds for heroes who have been brought in flat, and a cat.
          the inn/bar/pictures: The sign outside shows a man trying everything else first.
          the fire/fireside/log: It has been on its last log since before you could read.
            if ended: It hardly knows what to do with a whole log.
          the beds/bed/row/heroes: Free to heroes. Rest here, and you will be as good as new.
          the cat: It is halfway through the door, and has been for years. This has nothing to do with the dragon.
          the glass: It was a pint glass when he started. It is now for sherry.
          the tables/chairs/stools/bench/seat: They have been waiting to be put up for the night for eleven years.
          sit (the table/chair/stool/bench/seat/bar/corner): You take the weight off your feet. To do the job properly, rest.
          the nose: It is red, and it is loaded.
            if ended: It is at peace.
          stoke/poke/feed/put the fire/log: You give it a poke. It is not to be hurried.
          smell (the air/fire/beer): Wood smoke, old beer and warm cat.
          sit/warm/stand (the fire/fireside/hands/me): You toast one side of yourself at the fire, and then the other.
          buy/drink (the beer/ale/drink/pint/wine/milk/water/tea/lemonade/juice/coffee/cider/mead/food/breakfast/lunch/supper/dinner/soup/stew/meal/glass): "Beds only," says the Innkeeper. "Nobody has brought their glass back yet. The magpie does buns."
          ask the drink/beer/food: "Beds only," says the Innkeeper. "The magpie does buns."
          buy/pay/take/book/ask the room/bed/night: "Heroes sleep free," says the Innkeeper. "Just say rest."
          pay/tip the innkeeper/landlord/bill/tab: "Put it away," says the Innkeeper. "Nobody has ever got to the bottom of a bill."
          read/examine/ask the menu: It says BEDS, and under that, in smaller letters, TRY THE MAGPIE FOR BUNS.
          play/bet the darts/cards/dice/game: There is a game going, but it has been the same man's turn for eleven years.
          pet the cat: The cat allows it, and takes care not to get up.
          talk/greet/ask the cat: The cat hears you out, and shuts its eyes.
          pray/bless the innkeeper/you: "Not yet," he says, "but thank you."
            if ended: "I was," he says.
      `,
      rest: "You sleep like a dropped coat.",
      hidden: marble("green", "cat", "The cat is sitting on something, and denies it."),
      local: {
        names: "innkeeper/landlord/keeper/man/barman/bartender/barkeep",
        called: "the Innkeeper",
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
        topics: `
          sneeze/nose/smell/cold/air: "It is only a tickle," he says. "It will be along any year now."
          happened/died/die/dead/death/stretcher: "Heroes who lose a fight are carried here. The stretcher takes half their coins, and they keep all the rest."
          bed/room/rest/sleep/heal/health/night/stay/cost/price: "Free to heroes. Say rest, and you will be as good as new."
          cat: "She has been sitting very carefully of late. I would search her, if I had the nerve."
          name/inn/innkeeper: "I keep the inn. It is that or let it go."
        `,
        stumped: '"Could not tell you. Fights, now: I see how those come out. Ask me about monsters."',
      },
    },
    shop: {
      prose: `
        Odds and No Ends: The shelves go up out of sight, crammed with whatever fell on the roof this week. A card on the counter says NO REASONABLE OFFER UNDERSTOOD.
          the roof: It is dented all over. That is how the deliveries come.
          the card/offer: On the back it says BUY and SELL, for customers who are stuck for words.
          the counter/till: It is up to four thousand and six, and does not like to be interrupted.
          the shelves/shop/stock: Lids, mostly, and one glove of everything. Say buy to see what a hero could use.
          the apron: The pocket clinks. One of the things in it used to be on your coat.
          haggle/barter/bargain/negotiate (the magpie/price/prices/shopkeeper/ladle/cosy/bun/slipper): You make a reasonable offer. The magpie taps the card.
      `,
      local: {
        names: "magpie/shopkeeper/bird/merchant/trader/seller/vendor",
        called: "the magpie",
        seen: "A magpie in an apron is minding the shop.",
        look: "She is looking at your buttons in a professional way.",
        talk: [
          {
            text: '"Buy, sell, or stand there being shiny. I get better stock in for each guardian that you beat. And take a bun. Heroes never think that they will want a bun."',
          },
        ],
        topics: `
          name/magpie: "One for sorrow, dear, but two for the price of three."
          discount/cheaper/free/deal/credit: She taps the card, which says NO REASONABLE OFFER UNDERSTOOD.
          refund/exchange: "No refunds, dear. I buy back at half the price. Say sell."
          shiny/buttons: "What buttons?" she says, indistinctly.
        `,
        stumped: '"If it is not on the shelves, dear, I have no opinion of it. Say buy."',
      },
    },
    bakery: {
      prose: `
        The Half-Bakery: It smells wonderful. The loaves in the oven have needed five more minutes for as long as anyone can remember, so the town lives on buns, which are never really finished anyway.
          if ended: The loaves are out of the oven at last, and the whole town is a little quieter, having its mouth full. There are still buns.
          the loaves/loaf/bread: Pale, hopeful and nearly there.
            if ended: Golden, crusty, and eleven years stale.
          the oven: A note on it says DO NOT KEEP OPENING. It is worn thin by thumbs.
          the buns/bun: They are all promised to the shop.
          the dough: It keeps rising, and she keeps putting it down. It is like politics.
          the elbows: They are the only way to tell where the dough stops.
          smell (the bread/loaves/oven/buns/dough/air): Warm crust and sugar. You could live on the smell, and some do.
          open the oven: You open it a crack. "Five more minutes," says the Baker, without turning round.
            if ended: It is empty, and enjoying the rest.
          take/buy/eat/taste/steal the buns/bread/loaves/cake: "Hands off, dear. Whatever is fit to eat goes to the magpie, east of the square."
          knead/touch/push/cook/fight the dough: You give it a good thump. It takes your sleeve, and gives it back later.
      `,
      local: {
        names: "baker",
        called: "the Baker",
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
        topics: `
          bun/bread/loaves/oven/food: "The magpie sells my buns, east of the square. One will mend most things."
          lose/drop/happen: "Down the sink, dear, washing a tin. Everything like that goes to the U-Bend."
          husband/married: "He is still carrying me over the threshold, strictly speaking."
          name/baker/dough: "I am the Baker. I would shake hands, but I do not know where they are."
        `,
        stumped: '"I only know what I hear, dear, and I have dough in both ears."',
      },
    },
    porch: {
      prose: `
        Granny Purl's Porch: A scarf comes out of the porch, goes twice round the chimney and sets off across town. Beside the rocking chair is a small stool, kept for somebody.
          if ended: The scarf is finished, and has been sent to be folded. Beside the rocking chair is a small stool, and the chimney looks cold.
          the scarf: It was for a nephew. He lives in part of it.
          the chimney: It has never once had a sore throat.
          the chair/rocking chair: It has worn two grooves, and is slowly going down.
          the stool: She dusts it every day, and could not tell you why.
            if friend-home: It is taken.
          the porch: Two steps, a rail and a great deal of wool.
          rock/shake/push the chair: "A little faster, dear," says Granny Purl, and does three rows on the strength of it.
          follow/pull the scarf: It goes all round the town, and comes back to Granny Purl. So would you.
          wear/take the scarf: You put on a few yards of it, and are gently reeled in.
          sit (the stool/chair): "Not there, dear. That is spoken for." You sit on the step.
          examine/knit the knitting/needles/wool: Knit one, purl one. She is said to have invented the second.
      `,
      local: {
        names: "granny/granny purl/purl/gran",
        called: "Granny Purl",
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
        topics: `
          lose/lost/somebody/who/friend/stool: "He had a waistcoat, I think. There was a garden, and a tree that was much too thin."
          scarf/knitting/nephew: "He is a growing boy. I am leaving room."
          name/granny/age/old: "Purl, dear. Ninety-one, and five on the inside."
        `,
        stumped: '"I did know that. I put it down somewhere."',
      },
    },
    hall: {
      prose: `
        The Museum of Beginnings: Glass cases hold the first pages of diaries, all dated January. A model shows the Deeps in slices, like a cake.
          the cases/case/glass: Each has been dusted along the top, and part of the way down one side.
          the diaries/diary/pages/page: "I shall write in this every day," they say. Some go on to mention lunch.
          the model/deeps/slices/cake: Settling is the icing. Then come the Drain, the Back of the Sofa and the Back of the Mind, each with a guardian sitting on the way down.
          look/search/examine the things: The Professor has done those. The marbles are further afield.
          open the case: It begins to open, and leaves it at that.
          write the diary/pages: You begin an entry, and fully mean to go on with it.
      `,
      local: {
        names: "professor/curator",
        called: "the Professor",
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
        topics: `
          colour/size: "Small, round and glass, and no two of a colour. Search wherever something glints or rattles."
          museum/diaries/model: "The finest collection of beginnings in the world. It is early days, of course."
          name/professor/hat/lampshade: "I am a Professor of something. It may be on the hat."
        `,
        stumped: '"Fascinating! Is it small, round and made of glass? Then I cannot help you."',
      },
    },
    school: {
      prose: `
        The Long Lesson: It is the last lesson on a Friday, and the bell cannot ring. The children have been doing one sum for eleven years. The blackboard is given over to self-defence.
          if ended: The bell has rung, and the children have gone home to meet their younger brothers. The blackboard is still given over to self-defence.
          the lesson/friday/sum: Ten divided by three. They have got a long way with it.
            if ended: Ten divided by three. The last figure turned out to be a four.
          the bell: Everybody is watching it, including the teacher.
            if ended: It is lying down, with a damp cloth on it.
          the children/child/pupils/teacher: Several of the infants have started shaving.
            if ended: Gone. One cap is still spinning on its peg.
          the blackboard/defence: DODGE a big slow blow. BLOCK a lot of quick ones. SHOUT at muttering. Each right answer makes an OPENING: one doubles your next blow, and two treble it. A wrong answer loses them. See me.
          the school/desks: Somebody has carved I WAS HERE, and later added STILL AM.
          sit (the desk/chair): You fold yourself into a desk. At once it is ten to four, and always has been.
          ring/pull/fight/shake the bell: You swing it hard. The clapper stops just short, and thirty children sit down again.
            if ended: It has done its ringing, and asks to be left alone.
          solve/help/count the sum/children: You suggest a three. "We have tried that," they say, and write it down.
            if ended: It is done, and has been given a tick.
          talk/greet/ask (the children/teacher/pupils): "No talking," says the teacher, and points to the blackboard.
            if ended: They have all gone home. The blackboard has the floor.
      `,
    },
    plughole: {
      prose: `
        The Plughole: The street slopes in from all sides to a brass rim, as wide as a pond. The plug has been propped open with a plank, and its chain hangs down into the dark.
          the street: Nobody who lives here owns anything round.
          the hole/plughole/dark: The chain goes down to something soft and grey. Type down to join it.
          the rim/brass/pond: Heroes have scratched their last words on it. Most are WHOOPS.
          the plug: Black rubber, and nine tons. Best not to think about the plank.
          the plank: You were advised not to think about it.
          the chain: Each link is a good foothold. It is the way down.
          shout/greet the hole/plughole/dark/hello/echo: A long way down, the echo says "Hel", and leaves it there.
          pull/push/kick/take/remove/close the plank/plug: Nine tons of plug creak. You take everything back, and put your hands in your pockets.
      `,
      down: "trap",
    },
    lift: {
      prose: `
        The Dumb Waiter: A wooden box hangs on two ropes, with a napkin over one of them. It never speaks, but it will take you to any hatch in the Deeps that you have found on foot.
          the box/waiter/dumb waiter/lift: It is built for a soup tureen. Heroes go in knees first.
          the ropes/rope: One goes up and one goes down, and they do not discuss it.
          the napkin: Spotless. It has standards.
          the hatch/deeps: There is one on each floor, in a place where you can rest.
          talk/greet/ask (the waiter/box): It says nothing, beautifully.
          pull the rope: The other one goes up. To get anywhere, ride.
      `,
      actions: [
        ride("drain", "airing"),
        ride("sofa", "fort"),
        ride("mind", "daydream"),
        ride("appendix", "appendix"),
      ],
    },
  },
};
