// What each verb does in the Deeps. Its words and its default answers are in adventure/verbs.ts, unless they are here.
import {
  type Command,
  capital,
  dispatch,
  type GameVerb,
  type Handler,
  Parser,
  type Rules,
  type VerbName,
  wordsOf,
} from "../adventure/index.ts";
import { count } from "../api/index.ts";
import { fightRound, flee } from "./rules/fight.ts";
import { foeOf } from "./rules/fighters.ts";
import { give } from "./rules/gifts.ts";
import { find, followLead, go, jump, leave, look } from "./rules/going.ts";
import {
  attack,
  consume,
  dropNamed,
  loot,
  removeNamed,
  take,
  throwNamed,
  useNamed,
  wearNamed,
} from "./rules/handling.ts";
import { hint, listOptions, offerMore } from "./rules/hints.ts";
import { idle, sense, tryOnMonster, tryPastime } from "./rules/idle.ts";
import { listenerOf, peopleNamed } from "./rules/listeners.ts";
import {
  askWhatToExamine,
  deliver,
  examine,
  examineUnknown,
  search,
  tryAction,
  uncoverByHand,
} from "./rules/looking.ts";
import { mapOf } from "./rules/map.ts";
import { isAllName, meaningOf, thingAmong } from "./rules/nouns.ts";
import { inventory, stats } from "./rules/pack.ts";
import type { Play } from "./rules/play.ts";
import { questList } from "./rules/progress.ts";
import { buy, sell, showStock } from "./rules/shop.ts";
import {
  askForWork,
  examineOrAsk,
  HEALING_IN_A_FIGHT,
  question,
  sizeUp,
  talk,
  talkOrIdle,
} from "./rules/talking.ts";
import { exitsInWords, rest, wayBack } from "./rules/travel.ts";
import { understand } from "./rules/understand.ts";
import { the, WHOLE_NUMBERS } from "./rules/wording.ts";
import { party } from "./social/party.ts";
import {
  follow,
  ignore,
  namesScenery,
  offerPeople,
  unfollow,
  unignore,
  whereIs,
  who,
} from "./social/people.ts";
import { addressHeroes, chalk, emote } from "./social/speech.ts";
import { SHOP } from "./world/atlas.ts";
import { JOKE, NO_TACTIC } from "./world/lore.ts";
import type { Monster } from "./world/monsters.ts";

type Rule = Handler<Play, void>;

interface DeepsVerb extends GameVerb<Play, void> {
  /** Deals with other players. It comes before any rule of the room or the fight. */
  social?: Rule;
  /** Whether this command is about the room after all, so that `social` is passed over. */
  isAboutRoom?: Handler<Play, boolean>;
  /** Puts such a command in the room's own terms. */
  means?: (command: Command) => Command;
}

const TACTICS = "You can attack, block, dodge, shout, use something or flee.";
const IN_CHALK = "Heroes write on walls, in chalk. Type chalk to leave a message.";
const HEALING =
  "To heal, eat something, or walk. A rest at the inn, or in the snug place on each floor, heals all.";
const HAS_PLANS = "% has other plans.";
const GIVES_A_LOOK = "% gives you a look, and you remember your manners.";
const GIVES_NO_RIDES = "% does not give rides.";

const ATTACK = againstFoe((play, foe) => fightRound(play, foe, "attack"));
const BLOCK = againstFoe((play, foe) => fightRound(play, foe, "block"));
const DODGE = againstFoe((play, foe) => fightRound(play, foe, "dodge"));
const SHOUT = againstFoe((play, foe) => fightRound(play, foe, "shout"));
const FLEE = againstFoe(flee);
const WAIT = againstFoe((play, foe) =>
  fightRound(play, foe, () => play.say("You wait to see what happens.")),
);
const BLOCKED = againstFoe((play, foe, { verb, noun }) => {
  const meant = noun ? meaningOf(play, noun)?.kind : undefined;
  const own =
    meant && meant !== "monster" ? undefined : NO_TACTIC.find(({ key }) => key.split("/").includes(verb));
  const reply =
    own?.text ?? (meant === "monster" ? "% will not keep still for that." : "Not with % in the way.");
  play.refuse(`${capital(reply.replace("%", the(foe)))} ${TACTICS}`);
});
/** A rough word is an attack when it is aimed at the monster, or at nothing. */
const ROUGH: Rule = (play, command) => (isAtFoe(play, command) ? ATTACK : BLOCKED)(play, command);

const STATS: DeepsVerb = { always: (play) => play.say(...stats(play)) };
const REST: DeepsVerb = {
  inPeace: (play, command) =>
    /^(?:heal|bandage)$/.test(command.said) && !play.place.rest ? play.refuse(HEALING) : rest(play),
  inFight: (play) => play.refuse(HEALING_IN_A_FIGHT),
};
/** These verbs come to the rules only as the guess at a typo, and a guess must not reach other players. */
const NEVER_BY_GUESS: DeepsVerb = {
  always: (play) => play.refuse("If that is what you meant, type it again."),
};

/** A command changes nothing, and only gets a reply, unless its verb has a handler here. */
const VERBS: Partial<Record<VerbName, DeepsVerb>> = {
  // Looking, and taking stock.
  look: { always: look },
  examine: { always: examineOrAsk },
  read: { always: (play, command) => (command.noun ? examine(play, command) : askWhatToExamine(play)) },
  search: { inPeace: search },
  unknown: { always: examineUnknown },
  exits: { always: (play) => play.say(capital(exitsInWords(play.hero, play.place))) },
  map: { always: (play) => play.say(...mapOf(play)) },
  inventory: { always: (play) => play.say(...inventory(play)) },
  coins: { always: (play) => play.say(`You have ${count(play.hero.coins, "coin")}.`) },
  health: {
    ...STATS,
    inFight: againstFoe((play, foe) => {
      play.say(...stats(play));
      sizeUp(play, foe);
    }),
  },
  level: STATS,
  score: { ...STATS, called: "score" },
  accept: { inPeace: askForWork },
  quest: { always: (play) => play.say(...questList(play.hero)) },
  hint: { always: hint },
  more: { always: offerMore },
  options: { always: (play) => (foeOf(play) ? hint(play) : listOptions(play)) },
  smell: { inPeace: sense("smell", idle), onPerson: "You sniff at %, who has the grace not to notice." },
  listen: { inPeace: sense("sound", talkOrIdle), on: "You give % a fair hearing, and learn nothing new." },

  // Getting about.
  go: { inPeace: go, inFight: (play, command) => (isRetreat(play, command) ? FLEE : BLOCKED)(play, command) },
  enter: { inPeace: go, onPerson: GIVES_NO_RIDES },
  climb: { inPeace: go, onPerson: GIVES_NO_RIDES },
  leave: { inPeace: leave, inFight: FLEE },
  jump: { inPeace: jump, inFight: DODGE },
  find: {
    inPeace: find,
    social: whereIs,
    isAboutRoom: (play, { noun }) => peopleNamed(play.everyone(), noun).length === 0,
  },
  rest: REST,
  sleep: REST,

  // Things.
  take: { inPeace: takeOrLead, onPerson: HAS_PLANS },
  loot: { inPeace: loot },
  drop: { inPeace: dropNamed },
  remove: { inPeace: removeNamed },
  wear: { always: wearNamed },
  use: {
    always: useNamed,
    inFight: (play, command) => (namesWeapon(play, command) ? ATTACK : useNamed)(play, command),
  },
  throw: { always: throwNamed },
  eat: {
    always: consume,
    inFight: (play, command) =>
      (command.said === "bite" && isAtFoe(play, command) ? ATTACK : consume)(play, command),
    onPerson: "% would rather that you had a bun.",
  },
  drink: { always: consume, on: "You think of where % must have been, and are not thirsty." },
  give: { always: give },
  buy: {
    words:
      "buy, purchase, shop, order, list, browse, go shopping, prices, wares, trade, haggle, barter, rent, hire, afford",
    called: "wares, goods, stock, prices",
    inPeace: buy,
  },
  sell: { inPeace: sell },
  count: { inPeace: countOrAsk, inFight: question },

  // Fighting.
  fight: {
    words:
      "a, join fight, join the fight, join in, fight, f, k, attack, kill, hit, strike, slay, stab, punch, whack, wallop, bash, slap, smack, slash, beat, thump, charge, shoot, murder, defeat, fight back, headbutt, bonk, clobber, tackle, thwack, challenge, duel, swing at, take a swing, lunge, thrust, jab, smite, hack, pounce, pummel, batter, bop, biff, hurt, uppercut, elbow, knock out, wrestle, strangle, choke, battle, get it, get him, go for it, bring it on",
    inPeace: attack,
    inFight: ATTACK,
  },
  kick: { inFight: ATTACK },
  break: { inFight: ATTACK },
  cut: { inFight: ATTACK },
  shake: { inFight: ROUGH },
  block: { inFight: BLOCK },
  hide: { inFight: BLOCK },
  dodge: {
    words:
      "dodge, duck, sidestep, side step, step aside, roll away, roll aside, get out of the way, move out of the way, evade, swerve, avoid, weave, step back, dodge roll",
    alone: "You dodge. It would have missed anyway.",
    inFight: DODGE,
  },
  shout: { inFight: SHOUT, alone: "You give a good shout. Save some for a monster that mutters." },
  insult: { inFight: SHOUT },
  sing: { inFight: SHOUT, alone: "You manage a verse, and most of it is the tune." },
  wait: { inFight: WAIT },
  flee: { inFight: FLEE },
  surrender: {
    inFight: againstFoe((play, foe) => play.refuse(`${capital(the(foe))} takes no prisoners. You can flee.`)),
  },

  // Talking to whoever belongs to the room.
  talk: { always: talk },
  ask: { always: talk },
  greet: { always: talk, on: "You wish % a pleasant teatime." },
  question: { always: question },
  no: { always: idle },
  solve: {
    inPeace: talkOrIdle,
    inFight: (play, command) => (command.said === "finish" ? ROUGH : BLOCKED)(play, command),
  },
  help: {
    inPeace: talkOrIdle,
    traits: ["abstract"],
    alone: "Type help by itself for the rules, or hint for what to do next.",
  },

  // Other players. The game's loop in play.ts answers `board`, `rename` and "party link", which need a page of their own.
  say: { always: talk, traits: ["abstract"] },
  follow: {
    words: "follow, go with, come with, walk with, travel with, tag along with, accompany, chase",
    traits: ["speech"],
    social: follow,
    isAboutRoom: (play, command) =>
      (/^me\b/i.test(command.speech ?? "") && play.others.length === 0) || namesScenery(play, command),
    means: (command) => withNoun("follow", command),
    onPerson: "% is not going anywhere.",
  },
  ignore: {
    ...NEVER_BY_GUESS,
    social: ignore,
    isAboutRoom: namesScenery,
    means: (command) => withNoun("no", command),
  },
  who: {
    ...NEVER_BY_GUESS,
    social: who,
    isAboutRoom: (_, { noun = "" }) => /^(?:did|do|are|have|has|was|were) /.test(noun),
    means: (command) => ({ ...command, verb: "question" }),
  },
  unfollow: { ...NEVER_BY_GUESS, social: unfollow },
  unignore: { ...NEVER_BY_GUESS, social: unignore },
  party: { ...NEVER_BY_GUESS, social: party },
  people: { ...NEVER_BY_GUESS, social: offerPeople },
  emote: { ...NEVER_BY_GUESS, social: emote },
  chalk: { ...NEVER_BY_GUESS, social: chalk },
  board: NEVER_BY_GUESS,
  rename: NEVER_BY_GUESS,

  // Verbs that only a room's own actions give a use to.
  plunge: {},
  choose: {},
  fit: {},

  // Replies that differ from those in the dungeon above.
  recall: {
    alone:
      "A homing slipper takes you to the inn: the shop sells them. Or ride the Dumb Waiter from any hatch.",
  },
  time: { alone: "It is one minute to teatime. It is always best to assume so." },
  think: { alone: "You think. It is mostly about buns." },
  wish: { alone: "You wish. It goes on the pile." },
  dance: { alone: "You do a few steps, and stop while you are ahead." },
  boast: { alone: "Well done. It will be all over town by teatime." },
  joke: { alone: JOKE },
  magic: { alone: "You know no spells. Nobody down here has got to the end of one." },
  write: { alone: IN_CHALK },
  play: { traits: ["abstract"] },
  wake: { traits: ["abstract"], alone: "You pinch yourself. No, this is all really happening." },
  steal: { traits: ["abstract"], alone: "You were brought up better than that." },
  save: { traits: ["abstract"] },
  undo: { traits: ["abstract"] },
  restart: {
    traits: ["abstract"],
    alone: "You have only the one hero, and everybody has grown fond of them.",
  },
  quit: { traits: ["abstract"], alone: "To go back to the lobby, type quit by itself. Your hero will keep." },
  again: { traits: ["abstract"], alone: "You have done nothing yet that bears repeating." },
  farewell: {
    traits: ["abstract"],
    alone: "If you must go, type quit. Your hero will keep.",
    onPerson: "You take your leave of %, and promise to be careful.",
  },
  touch: {
    on: "You have a good feel of %, and your hand agrees with your eyes.",
    onWhenSaid: {},
    onPerson: "You tap % on the shoulder. The next step is to talk.",
  },
  dig: { on: "You scrape away at %, and find more of the same." },
  pet: { onPerson: "% is surprised, and then rather pleased." },
  lift: { onPerson: HAS_PLANS },
  push: {
    onPerson: GIVES_A_LOOK,
    inFight: (play, command) => (/^(?:roll|move|slide)$/.test(command.said) ? DODGE : ROUGH)(play, command),
  },
  pull: { onPerson: GIVES_A_LOOK },
  sit: { onPerson: "You keep % company for a while." },
};

export const PARSER = new Parser(VERBS);

const DEEPS: Rules<Play, unknown> = {
  verbs: VERBS,
  isFighting: (play) => foeOf(play) !== undefined,
  inPeace: { first: [tryAction, deliver, uncoverByHand, tryPastime, followLead], otherwise: idle },
  inFight: { first: [tryOnMonster], otherwise: BLOCKED },
};

/** Answers a command as it was typed, whether it is for other players or for the room. */
export function answer(play: Play, typed: Command): void {
  if (Number.isNaN(typed.amount)) return play.refuse(WHOLE_NUMBERS);
  const command = understand(play, typed);
  const { social, isAboutRoom, means } = VERBS[command.verb] ?? {};
  const listener = listenerOf(play, command);
  if (listener?.kind === "heroes") addressHeroes(play, command, listener.words, listener.to);
  else if (listener?.kind === "absent") play.refuse(`${capital(listener.name)} is not here.`);
  else if (social && !isAboutRoom?.(play, command)) social(play, command);
  else carryOut(play, means?.(command) ?? command);
}

/** Does a command in the room or the fight. A typo is mended, unless it is the name of something here. */
export function carryOut(play: Play, typed: Command): void {
  const command = typed.guess && !isAllName(play, typed.noun ?? "") ? typed.guess : typed;
  if (command !== typed) play.say(`(${command.said})`);
  dispatch(DEEPS, play, command);
}

function againstFoe(rule: (play: Play, foe: Monster, command: Command) => void): Rule {
  return (play, command) => {
    const foe = foeOf(play);
    if (foe) rule(play, foe, command);
  };
}

function withNoun(verb: VerbName, { said, speech = "" }: Command): Command {
  return { verb, said, noun: wordsOf(speech).join(" ") };
}

/** "Take me to the inn" asks the way. */
function takeOrLead(play: Play, command: Command): void {
  if (command.noun === "me" && command.second)
    carryOut(play, { verb: "go", said: "go", noun: command.second });
  else take(play, command);
}

function isRetreat(play: Play, { direction }: Command): boolean {
  return direction === "back" || (direction !== undefined && direction === wayBack(play));
}

function isAtFoe(play: Play, { noun = "it" }: Command): boolean {
  return meaningOf(play, noun)?.kind === "monster";
}

/** "How much is a room?" is a question, and "how big is the statue?" is a measurement. */
function countOrAsk(play: Play, command: Command): void {
  const { said, noun = "" } = command;
  if (said === "how much" && play.hero.room === SHOP) showStock(play);
  else if (said === "how much" || (said.startsWith("how") && !meaningOf(play, noun))) question(play, command);
  else idle(play, command);
}

function namesWeapon({ hero }: Play, { noun }: Command): boolean {
  return hero.weapon !== undefined && thingAmong([hero.weapon], noun) !== undefined;
}
