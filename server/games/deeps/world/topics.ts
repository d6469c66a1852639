// What the locals say when they are asked about something, and what everybody knows.

export interface Talker {
  /** As a sentence speaks of them. */
  called: string;
  /** By the words that raise them. The first that fits is answered. */
  topics: Record<string, string>;
  /** For anything else. */
  stumped: string;
}

/** What can be asked about anywhere. */
export const LORE: Record<string, string> = {
  "later/dragon": "Later is the dragon who borrowed the End. He lives at the bottom of the third floor.",
  end: "The End is what things stop with. Nothing in Settling can be finished without it.",
  "guardian/guardians/boss": "Each floor has a guardian, who sits on the way down.",
  clog: "The Clog guards the way down from the Drain. It is said to be very thick.",
  "remote/controller": "The Remote Controller guards the way down from the Sofa.",
  drain: "The Drain is the first floor, straight down the Plughole.",
  sofa: "The Back of the Sofa is the second floor, below the Drain.",
  mind: "The Back of the Mind is the third floor, below the Sofa.",
  "settling/town": "Settling is the town at the top of the Deeps. It has an inn and a shop, and no monsters.",
  deeps: "The Deeps are a town and three floors, and you are in them.",
  undermuddle: "The Undermuddle is the dungeon overhead, where lost things go first.",
  "opening/openings":
    "The right answer to a monster's move makes an opening. One doubles your next blow, and two treble it.",
  "experience/xp/levels": "Fights, quests and finds give experience. Each level brings health and strength.",
  "heal/healing/health": "Walking heals a little, food heals more, and a rest in a snug place heals all.",
  "coins/money/rich":
    "Monsters pay when they are beaten, and so do quests. The shop buys what you can spare.",
  "die/death/dying": "A hero who dies wakes at the inn, with half their coins and everything else.",
  "monster/monsters":
    "Monsters live on every floor below the town. Type map to see the ones that you have met.",
  bounty: "The notice board in the square names one monster a day, and pays for it.",
};

/** By room. */
export const TALKERS: Record<string, Talker> = {
  square: {
    called: "the Mayor",
    topics: {
      "dragon/later": '"Large, green, and always just about to. We have sent him several stiff."',
      end: '"He only wanted it for the weekend. It is about so big, and it goes at the."',
      "clock/teatime/time": '"One minute to go. We have had the cups out since."',
      "statue/founder": '"A great man, as far as he."',
      "reward/money/coins/pay":
        '"Bring it home, and you shall have two hundred coins and the thanks of a grateful."',
      "name/speech/mayor": '"I am the Mayor. I was elected for one term, and it has never."',
    },
    stumped: '"I am glad that you asked me that, and let me be perfectly."',
  },
  inn: {
    called: "the Innkeeper",
    topics: {
      "sneeze/nose/smell/cold/air": '"It is only a tickle," he says. "It will be along any year now."',
      "happened/died/die/dead/death/stretcher":
        '"Heroes who lose a fight are carried here. The stretcher takes half their coins, and they keep all the rest."',
      "bed/room/rest/sleep/heal/health": '"Free to heroes. Say rest, and you will be as good as new."',
      cat: '"She has been sitting very carefully of late. I would search her, if I had the nerve."',
      "name/inn/innkeeper": '"I keep the inn. It is that or let it go."',
    },
    stumped: '"Could not tell you. Fights, now: I see how those come out. Ask me about monsters."',
  },
  shop: {
    called: "the magpie",
    topics: {
      "name/magpie": '"One for sorrow, dear, but two for the price of three."',
      "discount/cheaper/free": "She taps the card.",
      "shiny/buttons": '"What buttons?" she says, indistinctly.',
    },
    stumped: '"If it is not on the shelves, dear, I have no opinion of it. Say buy."',
  },
  bakery: {
    called: "the Baker",
    topics: {
      "bun/bread/loaves/oven/food":
        '"The magpie sells my buns, east of the square. One will mend most things."',
      "lose/drop/happen": '"Down the sink, dear, washing a tin. Everything like that goes to the U-Bend."',
      "husband/married": '"He is still carrying me over the threshold, strictly speaking."',
      "name/baker/dough": '"I am the Baker. I would shake hands, but I do not know where they are."',
    },
    stumped: '"I only know what I hear, dear, and I have dough in both ears."',
  },
  porch: {
    called: "Granny Purl",
    topics: {
      "lose/lost/somebody/who/friend/stool":
        '"He had a waistcoat, I think. There was a garden, and a tree that was much too thin."',
      "scarf/knitting/nephew": '"He is a growing boy. I am leaving room."',
      "name/granny/age/old": '"Purl, dear. Ninety-one, and five on the inside."',
    },
    stumped: '"I did know that. I put it down somewhere."',
  },
  hall: {
    called: "the Professor",
    topics: {
      "colour/size":
        '"Small, round and glass, and no two of a colour. Search wherever something glints or rattles."',
      "museum/diaries/model":
        '"The finest collection of beginnings in the world. It is early days, of course."',
      "name/professor/hat/lampshade": '"I am a Professor of something. It may be on the hat."',
    },
    stumped: '"Fascinating! Is it small, round and made of glass? Then I cannot help you."',
  },
  workshop: {
    called: "the Plumber",
    topics: {
      "taps/order/flood/rhyme/gravy":
        '"It is all on the tiles, just south. I do not carry it about with me."',
      clog: '"I would not touch that. Well, not without an opening."',
      "name/bill/meter/price/cost": '"Plumber. That is the call-out, and the answer is extra."',
    },
    stumped: 'He sucks his teeth. "Not my trade, that."',
  },
  bowl: {
    called: "the goldfish",
    topics: {
      "castle/estate": '"A castle? Where? Good heavens, so there is."',
      "name/goldfish": '"I was told it once. Delighted to meet me."',
    },
    stumped: '"Ah, now, I know all about that. All about what?"',
  },
  anthill: {
    called: "the sergeant",
    topics: {
      "picnic/parade/ants": '"We hold this position until the sandwiches ARRIVE."',
      "name/sergeant": '"Sergeant. That is all that you get, with my NUMBER."',
    },
    stumped: '"That is CLASSIFIED."',
  },
  fort: {
    called: "the General",
    topics: {
      "remote/controller": '"Never strike while it is recording. Lost a good mop that way."',
      "name/general/feathers/map": '"General Dusting, retired. I was at the Top of the Wardrobe, you know."',
    },
    stumped: '"Not my shelf, soldier."',
  },
  chapel: {
    called: "the Bishop",
    topics: {
      "name/bishop/chess/pawns": '"I was on the white squares, my child. I hear that there are others."',
    },
    stumped: '"I can only approach that indirectly," he says, and goes past it.',
  },
  robot: {
    called: "the robot",
    topics: {},
    stumped: "He was not made for questions. He was made for lifting.",
  },
};
