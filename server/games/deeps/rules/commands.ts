// Which rule a command calls on.
import { blue, count, grey } from "../../api/index.ts";
import { SHOP } from "../world/atlas.ts";
import type { Monster } from "../world/monsters.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { MORE } from "./choices.ts";
import { commandsHere, describe, exitsInWords } from "./describe.ts";
import { fightRound, flee } from "./fight.ts";
import { find } from "./finding.ts";
import { type Answer, monsterHere } from "./foe.ts";
import { give } from "./gifts.ts";
import { followLead, go, jump, leave, lookTowards } from "./going.ts";
import { thingsIn } from "./hero.ts";
import { hint } from "./hints.ts";
import { idle } from "./idle.ts";
import { askWhatToExamine, deliver, examine, search, tryAction, uncover } from "./looking.ts";
import { mapOf } from "./map.ts";
import {
  drop,
  inventory,
  isInUse,
  looseThings,
  pickUp,
  slotOf,
  stats,
  supplies,
  takeOff,
  use,
  wear,
} from "./pack.ts";
import { tryOnMonster, tryPastime } from "./pastimes.ts";
import type { Play } from "./play.ts";
import { questList } from "./quests.ts";
import { inSight, isAllName, loreOf, meaningOf, personNamed, thingAmong } from "./scope.ts";
import { buy, recommend, sell, showOffers, showStock, stockFor } from "./shop.ts";
import { HEALING_IN_A_FIGHT, question, talk } from "./talking.ts";
import { rest, wayBack } from "./travel.ts";
import type { Order } from "./verbs.ts";
import { button, capital, joined, the, thingButtons } from "./wording.ts";

type Rule = (play: Play, order: Order) => void;
type Rules = Partial<Record<Order["verb"], Rule>>;

const ANSWERS: Partial<Record<Order["verb"], Answer>> = {
  fight: "attack",
  kick: "attack",
  break: "attack",
  cut: "attack",
  block: "block",
  hide: "block",
  dodge: "dodge",
  jump: "dodge",
  shout: "shout",
  insult: "shout",
  sing: "shout",
};

/** A rule about a thing in the pack. With no noun, it offers those that `fitting` picks. */
function withThing(
  verb: string,
  fitting: (play: Play) => ThingId[],
  rule: (play: Play, thing: ThingId) => void,
): Rule {
  return (play, order) => {
    const thing = thingAmong(thingsIn(play.hero.pack), order.noun);
    if (thing) return rule(play, thing);
    if (order.noun && order.noun !== "all") {
      const meant = meaningOf(play, order.noun);
      if (meant?.kind === "pack")
        return play.refuse("Coins are for the shop or for giving, and marbles for the Professor.");
      const lacking = meant
        ? meant.kind === "thing"
        : thingAmong(Object.keys(THINGS) as ThingId[], order.noun);
      return lacking ? play.refuse("You have not got one of those.") : idle(play, order);
    }
    const things = fitting(play);
    if (things.length === 0) return play.refuse(`You have nothing to ${verb}.`);
    const names = things.map((id) => THINGS[id].name);
    play.ask(`${capital(verb)} what: ${joined(names, "or")}?`, thingButtons(verb, things));
  };
}

const consume = (verb: string): Rule =>
  withThing(
    verb,
    ({ hero }) => supplies(hero).filter((thing) => THINGS[thing].kind === "food"),
    (play, thing) =>
      THINGS[thing].kind === "food" ? use(play, thing) : play.refuse("It would only disagree with you."),
  );
const useThing = withThing("use", ({ hero }) => supplies(hero), use);

/** These can be done in a fight too. Only eating and using a thing take a round. */
const AT_ANY_TIME: Rules = {
  look: (play, { said, direction }) => {
    if (direction) lookTowards(play, direction);
    else if (/^(?:examine|x|ex|inspect|look at)$/.test(said)) askWhatToExamine(play);
    else describe(play);
  },
  // "What are my orders?" is a question, though it begins as "What is the statue?" does.
  examine: (play, order) =>
    /^wh(?:at|o|ere)/.test(order.said) && play.place.local && !isKnownName(play, order.noun ?? "")
      ? question(play, order)
      : examine(play, order),
  read: (play, order) => (order.noun ? examine(play, order) : askWhatToExamine(play)),
  exits: (play) => play.say(capital(exitsInWords(play.hero, play.place))),
  map: (play) => play.say(...mapOf(play.hero, play.place)),
  inventory: (play) => play.say(...inventory(play.hero)),
  coins: (play) => play.say(`You have ${count(play.hero.coins, "coin")}.`),
  health: (play) => play.say(...stats(play)),
  level: (play) => play.say(...stats(play)),
  score: (play) => play.say(...stats(play)),
  quest: (play) => play.say(...questList(play.hero)),
  hint,
  more: (play) =>
    play.ask(
      `You can: ${MORE.join(", ")}.`,
      MORE.map((command) => button(command)),
    ),
  options: listOptions,
  question,
  no: idle,
  talk,
  ask: talk,
  greet: talk,
  use: useThing,
  throw: (play, order) => {
    const thing = thingAmong(supplies(play.hero), order.noun);
    if (thing === "banger" || thing === "pepper") use(play, thing);
    else if (play.hero.fight) play.refuse("Only a banger or a pepper pot is worth throwing. Try attack.");
    else idle(play, order);
  },
  eat: consume("eat"),
  drink: consume("drink"),
  wear: withThing(
    "wear",
    ({ hero }) => looseThings(hero).filter((thing) => slotOf(thing) && !isInUse(hero, thing)),
    (play, thing) => (thing === "slipper" ? use(play, thing) : wear(play, thing)),
  ),
  give: (play, order) => {
    // "Give the baker a bun" names the receiver first.
    const receiver = order.second ?? order.noun?.split(" ")[0];
    const toLocal = receiver && meaningOf(play, receiver)?.kind === "local";
    if (toLocal && !personNamed(play, receiver) && (order.second || play.actor.others.length === 0))
      play.say(blue("It is kindly meant, and kindly handed back."));
    else give(play, order);
  },
  unknown: (play, order) => {
    const meant = order.noun ? meaningOf(play, order.noun) : undefined;
    // A name by itself asks for a look. With a strange word before it, something else was wanted.
    if (meant && order.noun !== order.said && !meaningOf(play, order.said))
      play.say(grey("(You are not sure how to do that, and take a look instead.)"));
    if (meant) return examine(play, order);
    const next = play.hero.fight
      ? "attack, block, dodge, shout or flee"
      : "look, examine, search or a direction";
    play.refuse(`That is a new one, even down here. Try ${next}, or ask for a hint.`);
  },
};

const IN_PEACE: Rules = {
  go,
  enter: go,
  climb: go,
  leave,
  jump,
  find,
  count: (play, order) =>
    order.said === "how much" && play.hero.room === SHOP ? showStock(play) : idle(play, order),
  help: talkOrIdle,
  solve: talkOrIdle,
  loot: (play, order) =>
    thingsIn(play.site.pile).length > 0 ? take(play, { ...order, noun: "all" }) : idle(play, order),
  fight: (play, order) => {
    const monster = monsterHere(play);
    const target = order.noun ? meaningOf(play, order.noun) : undefined;
    if (personNamed(play, order.noun))
      play.refuse("Heroes do not hit each other. It is about the only rule.");
    else if (monster && (!target || target.kind === "monster")) fightRound(play, monster, "attack");
    else if (play.place.monster && !target)
      play.refuse("It has been beaten. It will be back in a minute or so.");
    else idle(play, order);
  },
  search,
  take,
  drop: withThing("drop", ({ hero }) => looseThings(hero), drop),
  remove: withThing(
    "remove",
    ({ hero }) => looseThings(hero).filter((thing) => isInUse(hero, thing)),
    takeOff,
  ),
  buy: atShop((play, { noun, amount = 1 }) => {
    const thing = thingAmong(stockFor(play.hero), noun);
    if (noun && !thing && !meaningOf(play, noun) && !recommend(play, noun))
      play.say(blue('"Not in stock, dear. Here is what is."'));
    return thing ? buy(play, thing, amount) : showStock(play);
  }),
  sell: atShop((play, { noun, amount = 1 }) => {
    const thing = thingAmong(thingsIn(play.hero.pack), noun);
    if (thing) return sell(play, thing, amount);
    if (noun && noun !== "all") play.say(blue('"I cannot make you an offer for that, dear."'));
    showOffers(play);
  }),
  rest,
  sleep: rest,
  smell: (play, order) => (order.noun ? idle(play, order) : play.say(blue(play.place.floor.smell))),
  listen: (play, order) => (order.noun ? talkOrIdle(play, order) : play.say(blue(play.place.floor.sound))),
};

export function obey(play: Play, typed: Order): void {
  const order = typed.guess && !isAllName(play, typed.noun ?? "") ? typed.guess : typed;
  if (order !== typed) play.say(`(${order.said})`);
  const monster = play.hero.fight && monsterHere(play);
  if (monster) return inFight(play, monster, order);
  if (!order.direction && tryAction(play, order)) return;
  if (["give", "use", "put", "fit"].includes(order.verb) && deliver(play, order)) return;
  if (["take", "lift", "open", "push", "dig"].includes(order.verb) && order.noun && uncover(play, order))
    return;
  if (tryPastime(play, order) || followLead(play, order)) return;
  (AT_ANY_TIME[order.verb] ?? IN_PEACE[order.verb] ?? idle)(play, order);
}

function inFight(play: Play, monster: Monster, order: Order): void {
  const { verb, direction } = order;
  const weapon = verb === "use" && play.hero.weapon && thingAmong([play.hero.weapon], order.noun);
  const isFinishing = order.said === "finish" && meaningOf(play, order.noun ?? "it")?.kind === "monster";
  const answer = weapon || isFinishing ? "attack" : ANSWERS[verb];
  const rule = AT_ANY_TIME[verb];
  if (!answer && tryOnMonster(play, order)) return;
  if (answer) fightRound(play, monster, answer);
  else if (verb === "wait") fightRound(play, monster, () => play.say("You wait to see what happens."));
  else if (
    verb === "flee" ||
    verb === "leave" ||
    (verb === "go" && (direction === "back" || (direction && direction === wayBack(play))))
  )
    flee(play, monster);
  else if (rule) rule(play, order);
  else if (verb === "surrender") play.refuse(`${capital(the(monster))} takes no prisoners. You can flee.`);
  else if (verb === "rest" || verb === "sleep") play.refuse(HEALING_IN_A_FIGHT);
  else if (order.noun && meaningOf(play, order.noun)?.kind === "monster")
    play.refuse(
      `${capital(the(monster))} will not keep still for that. You can attack, block, dodge, shout, use something or flee.`,
    );
  else
    play.refuse(
      `Not with ${the(monster)} in the way. You can attack, block, dodge, shout, use something or flee.`,
    );
}

function talkOrIdle(play: Play, order: Order): void {
  (meaningOf(play, order.noun ?? "")?.kind === "local" ? talk : idle)(play, order);
}

function isKnownName(play: Play, phrase: string): boolean {
  return Boolean(meaningOf(play, phrase) ?? personNamed(play, phrase) ?? loreOf(phrase));
}

function listOptions(play: Play): void {
  if (play.hero.fight) return hint(play);
  const commands = [...(play.place.local ? ["talk"] : []), ...commandsHere(play), "search"];
  const sights = inSight(play).map(({ names }) => names[0] ?? "");
  play.say(`Here you can: ${commands.join(", ")}.`, `You can examine: ${sights.join(", ")}.`);
  play.say(grey("Type hint for the next step, or help for the rules."));
}

function take(play: Play, order: Order): void {
  if (order.noun === "me" && order.second) return obey(play, { verb: "go", said: "go", noun: order.second });
  const lying = thingsIn(play.site.pile);
  const thing = thingAmong(lying, order.noun);
  if (thing) return pickUp(play, thing);
  if (order.noun && order.noun !== "all" && order.noun !== "it") {
    if (play.hero.room === SHOP && thingAmong(stockFor(play.hero), order.noun))
      return play.refuse('"The word is buy, dear," says the magpie, who would know.');
    if (!thingAmong(thingsIn(play.hero.pack), order.noun)) return idle(play, order);
    return play.refuse("There is none lying here, but you have one in your pack.");
  }
  if (lying.length === 0) return play.refuse("Nothing is lying about here for the taking.");
  if (order.noun || lying.length === 1) for (const each of lying) pickUp(play, each);
  else play.ask("Take what?", thingButtons("take", lying));
}

function atShop(rule: Rule): Rule {
  return (play, order) =>
    play.hero.room === SHOP
      ? rule(play, order)
      : play.refuse("The only shop is in town, east of the square.");
}
