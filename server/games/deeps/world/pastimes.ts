// Things that a room's description invites a hero to try, which change nothing.
import type { MonsterId } from "./monsters.ts";
import { untilTheEnd } from "./town.ts";
import type { Scene } from "./types.ts";

/**
 * Each key is "verbs: nouns". A verb is the parser's name for it, or the very word that was typed. After "?:" the
 * noun may be left out.
 */
export type Pastimes = Record<string, string | Scene[]>;

export const JOKE =
  "A dragon, a plumber and a goldfish walk into an inn. The end of it is three floors down.";
export const COMPLIMENTED = "The Deeps go slightly pink. They do not get many compliments.";

/** For a command that names nothing in the room. */
export const ANYWHERE: Pastimes = {
  "ask/talk/make: riddle/story": JOKE,
  "examine/search/take/loot/bury: corpse/body/remains/loot":
    "A beaten monster pays up on the spot, and goes off to lie down. It leaves nothing to go through.",
  "examine/find/read/go: grave/graves":
    "A grave stands where its hero fell. It holds nothing that needs fetching, only a few kind words.",
  "unknown/cry: bored/boring/dull": "Nobody is bored for long near a monster. Type hint to be shown to one.",
  "unknown/kiss/yes: fun/funny/cool/awesome/brilliant/game": COMPLIMENTED,
  "unknown: hungry/thirsty": "The shop in town sells buns. Type inventory, in case you have one already.",
  "unknown: tired/sleepy/hurt/dying": "There are beds at the inn, and one snug place on each floor.",
  "unknown: scared/afraid/frightened":
    "No monster moves until you do, and nothing down here is final. Take your time.",
};

/** What each monster invites, while it is being fought. */
export const IN_A_FIGHT: Partial<Record<MonsterId, Pastimes>> = {
  teaspoon: {
    "turn/cook/take: teaspoon/spoon": "It will not be picked up or stirred. It does the stirring.",
  },
  soap: {
    "take/touch/clean: soap": "It shoots out of your hands, and comes round for more. Make an opening first.",
  },
  duck: { "touch/push/pet/feed: duck": "It squeaks, in a very deep voice. This will take a proper attack." },
  spider: { "take/clean/pour: spider": "You would need a glass and a postcard, both the size of a door." },
  bunny: { "pet/clean/feed/take: bunny": "You put out a hand, count the teeth, and put it back." },
  toffee: { "eat/taste/open: toffee": "It would have your fillings out. Soften it up first." },
  remote: {
    "fix/switch/push/turn/take/remove: channel/buttons/batteries/volume/remote/controller":
      '"NOBODY," it says, "TOUCHES THE BUTTONS." You will have to beat it first.',
  },
};

export const PASTIMES: Record<string, Pastimes> = {
  square: {
    "solve: sentence/speech": 'You offer her a last word. "Thank you, that is just the," she says.',
    "listen?: speech/mayor": untilTheEnd(
      '"...which brings me to my nine thousandth point," says the Mayor. She would welcome a talk.',
      "The Mayor is saying nothing at all. People have come from miles around to hear it.",
    ),
    "fix/turn/switch/put: clock": untilTheEnd(
      "It is fully wound, and in perfect order. It is the minute that will not finish.",
      "It needs no encouragement.",
    ),
    "climb/stand/sit: statue": "You get as far as the knees. Our Founder has very odd knees.",
    "write/put: board/notice":
      "Only deeds go on the board. Finish a quest, and it will be pinned up for you.",
  },
  inn: {
    "stoke/poke/feed/put: fire/log": "You give it a poke. It is not to be hurried.",
    "smell?: air/fire/beer": "Wood smoke, old beer and warm cat.",
    "sit/warm/stand?: fire/fireside/hands/me":
      "You toast one side of yourself at the fire, and then the other.",
    "buy/drink?: beer/ale/drink/pint/wine/milk/water/tea/lemonade/juice/food/dinner/meal/glass":
      '"Beds only," says the Innkeeper. "Nobody has brought their glass back yet. The magpie does buns."',
    "ask: drink/beer/food": '"Beds only," says the Innkeeper. "The magpie does buns."',
    "buy/pay/take/book/ask: room/bed/night": '"Heroes sleep free," says the Innkeeper. "Just say rest."',
    "pet: cat": "The cat allows it, and takes care not to get up.",
    "talk/greet/ask: cat": "The cat hears you out, and shuts its eyes.",
    "pray/bless: innkeeper/you": untilTheEnd('"Not yet," he says, "but thank you."', '"I was," he says.'),
  },
  shop: {
    "haggle/barter/bargain/negotiate?: magpie/price/prices/shopkeeper/ladle/cosy/bun/slipper":
      "You make a reasonable offer. The magpie taps the card.",
  },
  bakery: {
    "smell?: bread/loaves/oven/buns/dough/air":
      "Warm crust and sugar. You could live on the smell, and some do.",
    "open: oven": untilTheEnd(
      'You open it a crack. "Five more minutes," says the Baker, without turning round.',
      "It is empty, and enjoying the rest.",
    ),
    "take/buy/eat/taste/steal: buns/bread/loaves/cake":
      '"Hands off, dear. Whatever is fit to eat goes to the magpie, east of the square."',
    "knead/touch/push/cook/fight: dough":
      "You give it a good thump. It takes your sleeve, and gives it back later.",
  },
  porch: {
    "rock/shake/push: chair":
      '"A little faster, dear," says Granny Purl, and does three rows on the strength of it.',
    "follow/pull: scarf": "It goes all round the town, and comes back to Granny Purl. So would you.",
    "wear/take: scarf": "You put on a few yards of it, and are gently reeled in.",
    "sit?: stool/chair": '"Not there, dear. That is spoken for." You sit on the step.',
    "examine/knit: knitting/needles/wool": "Knit one, purl one. She is said to have invented the second.",
  },
  hall: {
    "look/search/examine: things": "The Professor has done those. The marbles are further afield.",
    "open: case": "It begins to open, and leaves it at that.",
    "write: diary/pages": "You begin an entry, and fully mean to go on with it.",
  },
  school: {
    "sit?: desk/chair": "You fold yourself into a desk. At once it is ten to four, and always has been.",
    "ring/pull/fight/shake: bell": untilTheEnd(
      "You swing it hard. The clapper stops just short, and thirty children sit down again.",
      "It has done its ringing, and asks to be left alone.",
    ),
    "solve/help/count: sum/children": untilTheEnd(
      'You suggest a three. "We have tried that," they say, and write it down.',
      "It is done, and has been given a tick.",
    ),
    "talk/greet/ask?: children/teacher/pupils": untilTheEnd(
      '"No talking," says the teacher, and points to the blackboard.',
      "They have all gone home. The blackboard has the floor.",
    ),
  },
  plughole: {
    "shout/greet: hole/plughole/dark/hello/echo":
      'A long way down, the echo says "Hel", and leaves it there.',
    "pull/push/kick/take/remove/close: plank/plug":
      "Nine tons of plug creak. You take everything back, and put your hands in your pockets.",
  },
  lift: {
    "talk/greet/ask?: waiter/box": "It says nothing, beautifully.",
    "pull: rope": "The other one goes up. To get anywhere, ride.",
  },
  trap: { "dig/jump/sit: flannels/hill": "It is flannels all the way down, each damper than the last." },
  drips: {
    "take/drink/taste: drip":
      "You hold out a hand. The drip waits until you give up. The bucket gives it nine.",
    "kick: bucket": "Not at your age.",
  },
  workshop: {
    "take/ask/use/steal: spanner":
      '"Not the spanners," says the Plumber. "The plunger is the only thing that I lend."',
    "make/drink/cook/pour/take/use: tea/kettle":
      '"Six sugars," says the Plumber, and drinks it. It goes on the bill.',
  },
  tiles: {
    "sing?: song/rhyme": "You sound magnificent. Everybody does, in here.",
    "ignore: grout": "You ignore it. It is the best thing that you have done all day.",
    "clean: grout/tiles": "You rub a little, and the grout takes your name.",
  },
  ubend: {
    "touch: pool/sludge": [
      { needs: ["got-ring"], text: "You go in up to the shoulder, for old times' sake." },
      { text: "You go in up to the shoulder, and the gold is still a yard further. It wants plunging." },
    ],
    "swim/jump/enter: pool/sludge": "You would stop there for a while, being precious. Try a plunger.",
  },
  suds: {
    "pop/burst/break/push/blow: bubble/foam/suds":
      "You pop a few young ones. The old one has seen it all before.",
    "shave/cut/clean: beard": "One wipe, and you are young again.",
  },
  lagoon: {
    "touch/push/wring: sponge": "Out comes a pint of bathwater, and the steamer settles a little lower.",
    "swim/jump?: sea/lagoon/bathwater/water":
      "You do a width. It is just too cool to stay in, and too warm to get out.",
    "enter: steamer/boat": "You get one foot aboard, and she sinks a little further.",
  },
  bowl: {
    "ride/enter/climb: goldfish/fish":
      'He takes you once round the castle. "A jockey!" he says. "Never had one before."',
    "feed: goldfish/fish": '"Food! Never had any before," he says, with his mouth full.',
    "enter: castle": "You go in at the arch, and are out of the other side. He asks how you liked it.",
  },
  junction: {
    "eat/taste: spaghetti/flyover": "It is load-bearing.",
    "talk/ask/greet?: tomato": "It waves you on in all four directions. A map would be more help.",
  },
  peas: {
    "defend/block/free/help: fork":
      "You speak movingly of its good points, all four. The jury is split, and one of it has a glassy look.",
    "sing/listen?: anthem/song": "Every pea stands for the anthem, as far as anyone can tell.",
    "eat/taste: peas": "The court falls silent. The fork looks at you with something like hope.",
    "talk/ask/greet?: peas/jury/fork":
      '"Order!" they cry. One of the jury says nothing, and has a glassy look.',
  },
  hairs: {
    "comb/clean/plait/braid: hair": "You get as far as the comb did, and see how it happened.",
    "part/open/push/pull: curtains/hair": "You part them. Behind is more hair, with a parting.",
  },
  brushes: {
    "follow: path/paste": "It winds away to the south, getting mintier.",
    "clean/use: teeth/toothbrush": "You do the front ones, as usual.",
  },
  boiler: {
    "turn: dial": "You get it as far as BEARING UP. The boiler turns it back.",
    "fix/pet/talk/greet/ask?: boiler": '"Do not mind me," it groans. "Have you seen my cards?"',
  },
  overflow: {
    "sit?: chairs": "You sit on top of the stack. Something clinks, further down.",
    "pet/touch/push: knee": "The island sinks, and there is a tidal wave.",
  },
  airing: {
    "touch/pet/warm: tank/copper": "It is as hot as a baked potato, and much better company.",
    "clean/use/take/wear: towel": "You are dry for the first time since the Plughole. You fold it up again.",
  },
  ring: {
    "bet/wager/gamble/pay?: glove/yellow/pink/coins/nailbrush/fight":
      '"I pay out when it ends," says the nailbrush. You keep your money. It may have a tip, if you examine it.',
    "examine/clap?: fight/match/boxing": "A left! Another left! A left! The crowd saw it coming.",
    "talk/ask/greet?: nailbrush":
      '"A tip?" it says. "You cannot hurt the Clog without an opening. Save up two, and then wallop."',
  },
  taps: {
    "drink/taste/eat: gravy": "You catch a drop. It wants salt, and a potato.",
    "swim?: water/flood": [
      { needs: ["drained"], text: "There is not enough left to wet a sprout." },
      { text: "It is flooded to the roof, and further than one breath. Try the taps." },
    ],
  },
  flood: {
    "listen?: breathing": "In, like a drain. Out, like porridge. It is large, and it is just to the east.",
    "pour/jump/swim/splash/stamp: puddles": "You jump in every one. Nobody tells you not to.",
  },
  clog: {
    "smell?: air/grating/biscuits": "Digestives, with a hint of old slipper. It is coming up from below.",
    "lift/open/pull: grating/bars": [
      { needs: ["beat:clog"], text: "It swings up easily. The way down is clear." },
      { text: "Not until the Clog has been beaten." },
    ],
  },
  crack: {
    "touch/pet: lining/corduroy/cushions": "Warm, ribbed and slightly gritty, like a friendly elephant.",
    "take/touch/shake/gesture/pet/fight: hand":
      "It pats you, decides that you are not keys, and goes back up.",
    "jump?: cushions": 'You bounce. "Not on the furniture," says a voice like thunder.',
  },
  fluff: {
    "roll/slide: hills": "You roll to the bottom, and get up a size larger.",
    "follow: track/pawprints/prints": "They lead west, multiplying.",
  },
  warren: {
    "go/enter: holes": "Only an arm would fit. Try a search.",
    "count: holes": "Forty-eight. Now look what you have done.",
  },
  burrow: { "clean?: dust/corner": "You cannot quite reach. The dust gives thanks." },
  toast: {
    "eat/dig/cut/break: toast/marmalade/boulders/seam/rock":
      "You chip off a corner. It is from a very good year.",
  },
  anthill: {
    "count: ants": "Forty, or forty-six if the sergeant will not keep still.",
    "burn/take/fight: match/matchsticks/stockade":
      '"NO naked FLAMES," says the sergeant, "and put that wall BACK."',
    "gesture/march/join?: ants/sergeant/parade": "Forty ants salute you, and several fall over.",
  },
  mint: {
    "take/steal/push: coins/change": "You could not get one into your pocket. It could get you into its.",
    "talk/greet/ask: king": "He can only give you his side of it.",
  },
  bank: {
    "withdraw/deposit/open: account/savings/money":
      "The position is closed. The vault, however, has a hole in the heel: try a search.",
    "steal/take/open: bank/money": "No need for a mask. Try searching the vault.",
  },
  pens: {
    "pray?: pens":
      "You observe a minute of silence. You would sign the book, if you could find anything to do it with.",
    "write/use/take: pen/pad/message": "The moment that you need one, it stops working.",
  },
  fort: {
    "throw/fight: pillow": "There is a brief, glorious skirmish. The General mentions you in dispatches.",
    "switch/use/burn: torch": "It is not lights out yet, so it does not work.",
  },
  chapel: {
    "play: chess": "The Bishop has given it up. He says that it is all so black and white.",
    "pray?: altar/bishop": "You kneel, two squares forward and one to the side.",
  },
  springs: {
    "play/listen/pull: chord/springs/coils":
      "You twang three coils at once. It is B flat, and somebody overhead says pardon.",
    "jump/climb?: coils/springs": "Boing. Somebody overhead spills their tea.",
  },
  wrappers: { "eat/taste: sweets/wrappers": "Empty, all but one. A search might find it." },
  cinema: {
    "eat/taste: popcorn": "It squeaks. A bit of it will be with you until the third floor.",
    "switch/turn/fix: television/tv/channel": "That is up to the Remote Controller.",
  },
  valley: {
    "pry/open/pull/remove/dig/free: spectacles/glasses/fossil":
      "They have been there too long to shift. It would take a geologist.",
    "wear/take: spectacles/glasses": "You look through one lens, and everything was better in the old days.",
    "sit?: dent": "A voice overhead asks who has been in its seat.",
  },
  robot: {
    "tie/put/wear: ribbon/bow": "You try a bow on the robot, and one on yourself. It suits him better.",
    "switch/turn/wake: robot": [
      { needs: ["robot-on"], text: '"I AM ON," he says. "IT IS MARVELLOUS."' },
      { text: "Click. Click. He needs a battery." },
    ],
    "play: robot/box": "You play with the box, and then feel bad, and shake the robot's hand.",
  },
  cushion: { "sit/jump/climb: cushion": "It is not for sitting on. You are plumped straight off again." },
  throne: {
    "sit?: throne/seat": "You feel a great power, and that there is nothing on.",
    "open/pull/unzip: zip": [
      { needs: ["beat:throne"], text: "It purrs open. The way down is clear." },
      { text: "The Remote Controller has it on child lock." },
    ],
  },
  threshold: { "think?: errand/purpose": "It was not scissors. That is as far as you get." },
  tunes: { "sing/listen?: tune/chorus/song": "Dum, dum, something, love. That will be with you all day." },
  exam: { "solve/write/sit?: exam/paper/question": "You write your name, and are not sure of it." },
  excuses: {
    "pet/feed: dog": "He thumps his tail. It is good to be believed.",
    "play: cards": "You would love to, but you have a bad leg, and something has come up.",
    "enter/take: bus": "It would get you there on time, and then where would you be?",
  },
  stairs: { "climb: stairs/staircase/steps": "At the top you think of a much better way of climbing them." },
  small: { "sleep?: bed": "You work out how much sleep you would get if you dropped off now. That does it." },
  daydream: {
    "pay/concentrate/focus: attention":
      "You try. The clouds begin to turn into long division, and you stop at once.",
    "sit/enter/climb: hammock": "You get in at the first try, and everybody claps. Type rest to stay.",
  },
  lane: {
    "peep/peek?: arrow/words":
      "You peep through your fingers. Away to the south, somebody small ducks behind a tree.",
    "buy/enter/eat: sweets/shop":
      "You have a quarter of the pink ones. They are not as good as you remember.",
  },
  garden: {
    "count/play/hide/shout?: game/seek/hundred/ready/pockets":
      '"Coming, ready or not!" The apple tree giggles.',
    "eat/take: apple": "They are all just out of reach. Somebody behind the tree is holding his breath.",
  },
  nursery: { "sleep/enter/climb: cot": "You have grown. It is the first that anybody has told the cot." },
  platform: {
    "enter/take/follow: train": "You have one foot on the step when you think of sandwiches.",
    "eat/ask/buy/take/find: sandwiches": "They were only mentioned.",
  },
  sheep: {
    "count?: sheep": "One, two, three, f... You wake with a jerk. There are four more sheep.",
    "open/jump/climb: gate": "The sheep watch you do it, and give you a number.",
  },
  birthdays: {
    "blow/wish?: candles/cake": '"Oh, you should not have bothered," say the cakes, and light up again.',
    "eat/taste/cut: cake": "It tastes of having meant to ring.",
    "sing?: birthday/song": "You get as far as the name, and have to mumble.",
  },
  worry: {
    "climb: mountains/molehills": "You prepare for weeks, and step over it.",
    "talk/greet/ask?: mole": '"I only make them this big," he says. "The rest is you."',
  },
  tongue: { "jump: gap/ledge": "There is nothing at all down there, and a long way to fall to it." },
  pending: { "write/solve: letters": "You get as far as Dear Aunt. There will be time tomorrow." },
  lair: { "make/clean: bed": "He was just about to do that." },
};
