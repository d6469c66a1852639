// The monsters. Each shows its next move before it makes it, and the words say which answer it wants.

/**
 * A `heavy` move is dodged, a `flurry` blocked and a `trick` shouted down. A `jab` is traded for a blow, an `open`
 * monster is there to be hit, a `guard` throws a blow back, and nothing but a block takes the edge off a `blast`.
 */
export type MoveKind = "jab" | "heavy" | "flurry" | "trick" | "open" | "guard" | "blast";

export interface Move {
  kind: MoveKind;
  tell: string;
  /** What happens if it is not answered. */
  lands: string;
  effect?: "tangle" | "grow" | "pinch" | "mend";
}

export type Trait =
  /** Only a blow through an opening hurts it. */
  | "slippery"
  /** A blow with no opening does 1. */
  | "shelled"
  /** Its moves come in order. */
  | "clockwork"
  /** Its blows go on hurting. */
  | "aching"
  /** Nothing works on it twice running. */
  | "learns"
  /** Blows feed it, and right answers wound it. */
  | "feeds"
  /** It weakens as it is wounded. */
  | "swarm"
  /** It is stronger below half health. */
  | "rages"
  /** Each move lands a round after it is shown. */
  | "delays"
  /** It is stronger for each time that this hero has beaten it. */
  | "returns";

interface Stats {
  /** The level at which it is a fair fight. */
  level: number;
  health: number;
  /** The least and most of a plain blow. */
  blow: [number, number];
  experience: number;
  coins: number;
}

export interface Monster {
  name: string;
  names: string;
  /** A guardian's name needs no "the". */
  proper?: boolean;
  guardian?: boolean;
  stats: Stats;
  traits: Trait[];
  arrives: string;
  /** How it treats a hero who has beaten it here. */
  cowed: string;
  look: string;
  says: string;
  dies: string;
  /** An outline of what it invites a hero to try in a fight, as details.ts describes it. */
  pastimes?: string;
  /** It starts with the first. */
  moves: Move[];
}

const move =
  (kind: MoveKind) =>
  (tell: string, lands = "", effect?: Move["effect"]): Move => ({ kind, tell, lands, effect });
const jab = move("jab");
const heavy = move("heavy");
const flurry = move("flurry");
const trick = move("trick");
const open = move("open");
const guard = move("guard");
const blast = move("blast");

const BESTIARY = {
  teaspoon: {
    name: "rogue teaspoon",
    names: "teaspoon/spoon",
    stats: { level: 1, health: 5, blow: [1, 2], experience: 6, coins: 6 },
    traits: [],
    arrives: "A rogue teaspoon bars the way. It has come to stir up trouble.",
    cowed: "A rogue teaspoon lies very still, being cutlery.",
    look: "The one that is always left in the washing-up water. It fights fair, knowing no better.",
    says: "It says that it could have been a ladle, with the right friends.",
    dies: "is bent out of shape",
    pastimes: `
      turn/cook/take the teaspoon/spoon: It will not be picked up or stirred. It does the stirring.
    `,
    moves: [
      heavy("It rears back, slowly, to crack you like an egg.", "It cracks you on the crown"),
      jab("It aims a small poke at your knee.", "It pokes you"),
      open("It stops to admire itself, upside down, in its own back."),
    ],
  },
  soap: {
    name: "runaway soap",
    names: "soap/bar",
    stats: { level: 1, health: 12, blow: [1, 2], experience: 7, coins: 7 },
    traits: ["slippery"],
    arrives: "A runaway soap skids round the corner, foaming at the mouth.",
    cowed: "A runaway soap is keeping its nose clean.",
    look: "Nobody has ever got hold of it. Blows slide off, unless you make an opening first.",
    says: "It offers to wash your mouth out.",
    dies: "is worn to a sliver",
    pastimes: `
      take/touch/clean the soap: It shoots out of your hands, and comes round for more. Make an opening first.
    `,
    moves: [
      flurry("It froths up a hail of quick little bubbles.", "They all go in your eyes"),
      heavy("It backs a long way off, for one great run at you.", "It takes your legs from under you"),
      open("It spins on the spot, unable to stop."),
    ],
  },
  spider: {
    name: "bath spider",
    names: "spider",
    stats: { level: 2, health: 18, blow: [1, 3], experience: 8, coins: 8 },
    traits: [],
    arrives: "A bath spider unfolds. It has been washed down here nine times, and it remembers faces.",
    cowed: "A bath spider has put itself under a glass, to save you the bother.",
    look: "Mostly knees. It ties up anyone who lets it finish counting its stitches.",
    says: "It says that it is more afraid of you than you are of it, and that this makes it angry.",
    dies: "goes down the spout again",
    pastimes: `
      take/clean/pour the spider: You would need a glass and a postcard, both the size of a door.
    `,
    moves: [
      trick("It starts to knit, counting stitches under its breath.", "It casts off, all over you", "tangle"),
      flurry(
        "It lifts all eight feet for a quick tap dance.",
        "It dances up one side of you and down the other",
      ),
      jab("It sidles in for a small nip.", "It nips you"),
      open("It has got two of its legs crossed, and cannot tell which."),
      heavy("It climbs slowly to the roof, and lets go with seven legs.", "It drops down your neck"),
    ],
  },
  duck: {
    name: "feral rubber duck",
    names: "duck/rubber duck",
    stats: { level: 2, health: 20, blow: [2, 3], experience: 9, coins: 9 },
    traits: [],
    arrives: "A feral rubber duck turns to face you. The smile is only painted on.",
    cowed: "A feral rubber duck floats by, face down, avoiding your eye.",
    look: "When it is puffed up, whatever you hit it with comes straight back.",
    says: "It squeaks. It is not a word that you should repeat.",
    dies: "lets out one long, last squeak",
    pastimes: `
      touch/push/pet/feed the duck: It squeaks, in a very deep voice. This will take a proper attack.
    `,
    moves: [
      guard(
        "It puffs up as tight as a drum, and dares you to hit it.",
        "Your blow bounces back on your nose",
      ),
      open("It runs out of puff, and sags."),
      heavy("It bounces higher, and higher, and hangs right above you.", "It lands on you with a squeak"),
      jab("It paddles up for a small peck.", "It pecks you"),
      flurry("It lowers its beak, and starts to peck like a sewing machine.", "You are hemmed"),
    ],
  },
  clog: {
    name: "the Clog",
    names: "clog/guardian/blockage",
    proper: true,
    guardian: true,
    stats: { level: 3, health: 64, blow: [2, 4], experience: 40, coins: 50 },
    traits: ["shelled"],
    arrives:
      'The Clog heaves itself up: forty years of hair, peas and candle wax. "NOTHING," it says, "GETS PAST."',
    cowed: "The Clog has pulled itself in to let you by.",
    look: "It is too thick to hurt without an opening, and it mends itself if it is left to gargle.",
    says: '"THEY SAID IT WOULD PROBABLY GO DOWN," it says. "THEY SAID, JUST RUN THE TAP."',
    dies: "gives way with a glug that is heard in three counties",
    moves: [
      heavy("It slowly raises one enormous, dripping fist.", "The fist comes down like a wet mattress"),
      flurry("It fills its cheeks with dozens of old peas.", "You are peppered with peas"),
      trick("It begins to gargle a low, mending sort of song.", "It gathers up its loose ends", "mend"),
      open("It stops to cough up a button."),
      jab("It flicks a small, damp strand at you.", "It stings"),
      heavy(
        "It leans back, and back, ready to fall on you all in one piece.",
        "It is like being hugged by a drain",
      ),
      open("It has got a hair in its mouth, and cannot think about anything else."),
    ],
  },
  bunny: {
    name: "dust bunny",
    names: "bunny/rabbit/bunnies",
    stats: { level: 4, health: 34, blow: [3, 5], experience: 16, coins: 13 },
    traits: [],
    arrives: "A dust bunny lollops out. It is adorable, as far as the teeth.",
    cowed: "A dust bunny has swept itself into a corner.",
    look: "It is good at sums. Let it multiply, and it hits harder for the rest of the fight.",
    says: "It asks if you know your two times table. It does.",
    dies: "bites the dust, and is gone",
    pastimes: `
      pet/clean/feed/take the bunny: You put out a hand, count the teeth, and put it back.
    `,
    moves: [
      trick("It starts to mutter its two times table.", "It multiplies", "grow"),
      flurry("Its back feet start to drum, faster and faster.", "You are thumped all over"),
      jab("It hops in for a small nibble.", "It nibbles you"),
      open("It is overcome by its own fluff, and sneezes."),
      heavy("It crouches for one tremendous hop.", "It lands on you like a full dust bag"),
    ],
  },
  pincher: {
    name: "penny pincher",
    names: "pincher/crab",
    stats: { level: 4, health: 36, blow: [3, 5], experience: 18, coins: 22 },
    traits: ["shelled"],
    arrives: "A penny pincher scuttles up sideways, with an eye on each of your pockets.",
    cowed: "A penny pincher is counting its change, and lets you pass free.",
    look: "A crab in a shell of small change, too hard to hurt without an opening. Beat it to get back what it takes.",
    says: "It says that conversation is extra.",
    dies: "is spent",
    moves: [
      trick("It starts to whisper about a marvellous investment.", "You find that you have signed", "pinch"),
      heavy("It hauls its one huge claw slowly overhead.", "The claw comes down like a bill"),
      flurry("It loads up with a fistful of farthings.", "You are showered with small change"),
      open("It has dropped a penny, and can think of nothing else."),
    ],
  },
  spring: {
    name: "loose spring",
    names: "spring/coil",
    stats: { level: 5, health: 44, blow: [4, 6], experience: 18, coins: 15 },
    traits: ["clockwork"],
    arrives: "A loose spring works its way out of the stuffing. It is very highly strung.",
    cowed: "A loose spring is unwinding with a book.",
    look: "It winds up for three rounds, and then goes off. Be quick, or be behind something.",
    says: "It says that it is perfectly calm, in a voice that only dogs can hear.",
    dies: "goes boing for the last time",
    moves: [
      open('It winds itself up. "Three," it says.'),
      open('It winds itself tighter. "Two."'),
      jab('It is so tight that its tip twitches at you. "One."', "The tip scratches you"),
      blast('"None," it says. There will be nowhere to jump to. Get behind something!', "It goes off"),
    ],
  },
  toffee: {
    name: "ancient toffee",
    names: "toffee/sweet",
    stats: { level: 5, health: 44, blow: [3, 5], experience: 20, coins: 16 },
    traits: ["aching"],
    arrives: "An ancient toffee peels itself off the floor. It has grown a beard.",
    cowed: "An ancient toffee is stuck to something, and says that it meant to be.",
    look: "One touch brings on a toothache that lasts three rounds. Eating something takes your mind off it.",
    says: "It tells you about the old king's coronation. It was there, in a pocket.",
    dies: "cracks, and turns out to have had a soft centre",
    pastimes: `
      eat/taste/open the toffee: It would have your fillings out. Soften it up first.
    `,
    moves: [
      heavy("It stretches back, and back, and back, like a catapult.", "It lets go"),
      jab("It reaches out one small, sticky finger.", "It dabs you"),
      flurry("It shivers into a swarm of sharp little splinters.", "They get in everywhere"),
      open("It has trodden on its own wrapper."),
      trick("It starts to mumble a story about the old days.", "You cannot get away", "tangle"),
    ],
  },
  remote: {
    name: "the Remote Controller",
    names: "remote/controller/remote controller/guardian",
    proper: true,
    guardian: true,
    stats: { level: 6, health: 160, blow: [5, 7], experience: 90, coins: 120 },
    traits: ["shelled", "rages"],
    arrives: 'The Remote Controller rises on forty rubber feet. "I was never LOST," it says. "I LEFT."',
    cowed: "The Remote Controller is on standby. One red eye follows you.",
    look: "Its case is too tough to hurt without an opening. When it is half beaten, it turns itself up.",
    says: '"Do you know what the yellow button does? NOBODY knows what the yellow button does."',
    dies: "is switched off at the wall",
    pastimes: `
      fix/switch/push/turn/take/remove the channel/buttons/batteries/volume/remote/controller: "NOBODY," it says, "TOUCHES THE BUTTONS." You will have to beat it first.
    `,
    moves: [
      flurry(
        "It presses FAST FORWARD, and its forty feet begin to blur.",
        "You are kicked forty times in a second",
      ),
      heavy(
        "It presses SLOW MOTION, and starts to topple towards you like a tower.",
        "It falls on you, at length",
      ),
      trick(
        "It recites the instructions for REWIND, in six languages.",
        "Its dents pop out backwards",
        "mend",
      ),
      trick("It mumbles to itself, hunting for PAUSE.", "You stop, with one leg in the air", "tangle"),
      guard("It presses RECORD, ready to play back whatever you hit it with.", "You get the repeat"),
      open("Its batteries slip. It has to stop and thump itself."),
      jab("It points its small red eye at you.", "You are zapped"),
      flurry(
        "It starts to flick through all nine hundred channels.",
        "There is nothing on, and all of it hurts",
      ),
      open("It has pressed the yellow button by mistake, and is waiting to see what happens."),
    ],
  },
  lie: {
    name: "little white lie",
    names: "lie/white lie/fib",
    stats: { level: 7, health: 66, blow: [7, 9], experience: 32, coins: 24 },
    traits: [],
    arrives: 'A little white lie trots up. "I am not a monster," it says.',
    cowed: "A little white lie says that it won last time.",
    look: "It has grown since it was told. Whatever it says that it will do, it does the opposite.",
    says: '"That hat suits you," it says.',
    dies: 'says "That did not hurt," and is found out',
    moves: [
      flurry('"Here comes one big, slow blow," it promises.', "It is dozens of quick ones"),
      heavy('"Now for lots of quick little ones," it promises.', "It is one enormous one"),
      guard('"Oh dear, I am wide open," it says. "Do hit me."', "It was ready for you"),
      open('"I am ready for you," it says. "Do not dare hit me."'),
      trick('"I am not muttering a spell," it mutters.', "It was, and it grows in the telling", "grow"),
    ],
  },
  earworm: {
    name: "earworm",
    names: "worm/ear worm",
    stats: { level: 7, health: 72, blow: [6, 9], experience: 32, coins: 24 },
    traits: ["learns"],
    arrives: "An earworm wriggles up, singing the only two lines that it knows.",
    cowed: "An earworm is humming very quietly into a cushion.",
    look: "It picks up anything after one hearing. Nothing works on it twice running.",
    says: "It sings it again. Oh no. Now you have got it too.",
    dies: "fades out, repeating",
    moves: [
      jab("It leans in with one small, flat note.", "It sets your teeth on edge"),
      open("It has forgotten how the verse goes."),
      heavy("It takes a long, slow breath for the big finish.", "The last note knocks you flat"),
      flurry("It rattles into the fast bit, with all the tra-la-las.", "Every la hits home"),
      trick("It starts crooning its way up to a key change.", "It goes up a key", "grow"),
    ],
  },
  doubt: {
    name: "nagging doubt",
    names: "doubt",
    stats: { level: 8, health: 44, blow: [7, 10], experience: 36, coins: 26 },
    traits: ["feeds"],
    arrives: 'A nagging doubt creeps up on you. "Are you sure that this is the way?"',
    cowed: "A nagging doubt opens its mouth, and then is not sure.",
    look: "Hitting it only makes it bigger. It shrinks each time that you answer it properly.",
    says: '"Did you mean to say that out loud?" it asks.',
    dies: "turns out to have been nothing",
    moves: [
      trick('It starts whispering. "Did you lock the door? Did you, though?"', "You are not sure", "grow"),
      flurry("It draws breath for a hundred quick little questions.", "They get under your skin"),
      heavy("It slowly lifts one enormous What If.", "It weighs on you"),
      trick('It murmurs, "They were only being polite, you know."', "Were they?", "grow"),
      heavy("It winds up, slowly, to tell you One Home Truth.", "It lands"),
    ],
  },
  winks: {
    name: "flock of forty winks",
    names: "winks/wink/flock/forty winks",
    stats: { level: 8, health: 40, blow: [6, 8], experience: 34, coins: 25 },
    traits: ["swarm"],
    arrives: "A flock of forty winks flutters down, on soft and heavy lashes.",
    cowed: "A flock of forty winks is roosting, with one eye open.",
    look: "There are forty to start with. The fewer that are left, the less they hurt.",
    says: "They wink. You have no idea what they mean by it.",
    dies: "blinks out",
    moves: [
      flurry("They all come at once, batting their lashes.", "You are lashed"),
      trick("They begin to murmur a lullaby.", "You nod off for a moment", "tangle"),
      jab("A few peel off for a small swoop.", "They clip your ear"),
      heavy("They gather overhead into one great, heavy eyelid.", "It shuts"),
      open("They have made themselves yawn, and cannot stop."),
    ],
  },
  later: {
    name: "Later",
    names: "later/dragon/guardian",
    proper: true,
    guardian: true,
    stats: { level: 8, health: 260, blow: [8, 11], experience: 200, coins: 250 },
    traits: ["shelled", "delays"],
    arrives:
      'The dragon Later opens one eye. "Must it be today?" He puts everything off, even in a fight: what he threatens in one round, he does in the next.',
    cowed: "The dragon Later means to have his revenge, one of these days.",
    look: "His scales are too hard to hurt without an opening. Answer what he threatened a round ago, not what he threatens now.",
    says: '"I was going to give it back," he says. "It is on my list."',
    dies: "is done, at long last",
    moves: [
      heavy("He thinks of bringing down his huge, slow tail.", "The tail comes down"),
      flurry("He plans a storm of quick little sparks.", "The sparks fly"),
      trick("He intends to mumble a long excuse.", "It is so good that he feels much better", "mend"),
      open("He pencils in a nap."),
      jab("He makes a note to give you a small prod.", "He prods you"),
      heavy("He means to roll over on you, all forty tons.", "He rolls over"),
      flurry("He must get round to a quick drumming with all twenty claws.", "The claws drum"),
      open("He is considering a long look out of the window."),
    ],
  },
} satisfies Record<string, Monster>;

const SEQUEL: Monster = {
  name: "the Sequel",
  names: "sequel",
  proper: true,
  stats: { level: 10, health: 200, blow: [9, 12], experience: 60, coins: 60 },
  traits: ["shelled", "returns"],
  arrives: "The Sequel bursts through the page. This time, it is personal.",
  cowed: "The Sequel is waiting in the wings, bigger and louder than last time.",
  look: "It has no ideas of its own, so it uses everyone else's. Each time that you beat it, it comes back stronger.",
  says: '"You have not seen the last of me," it says, accurately.',
  dies: "falls off a cliff, but no body is found",
  moves: [BESTIARY.clog, BESTIARY.duck, BESTIARY.toffee, BESTIARY.remote, BESTIARY.earworm].flatMap(
    ({ moves }) => moves,
  ),
};

export type MonsterId = keyof typeof BESTIARY | "sequel";
export const MONSTERS: Record<MonsterId, Monster> = { ...BESTIARY, sequel: SEQUEL };
