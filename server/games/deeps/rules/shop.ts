// The magpie's shop.
import { type Command, capital, joined, mentionsAny } from "../../adventure/index.ts";
import { blue, count, green, grey, item } from "../../api/index.ts";
import { SHOP } from "../world/atlas.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { partWith, stockFor, thingsIn } from "./hero.ts";
import { kindCalled, meaningOf, thingAmong } from "./nouns.ts";
import { clingsTo, isUpgrade, looseThings, receive, slotOf } from "./pack.ts";
import type { Play } from "./play.ts";
import { a, button, useOf } from "./wording.ts";

const NO_SHOP = "The only shop is in town, east of the square.";

/** A customer who uses one of these words leaves the choice to the magpie. */
const VAGUE = "thing/something/anything/everything/all/stuff/item/best/cheapest/afford";

function worthOf(thing: ThingId): number {
  return Math.floor(THINGS[thing].price / 2);
}

/** Gear that is no better than the hero's own is left off the list, but can be asked for. */
export function showStock(play: Play): void {
  const { hero } = play;
  const shown = stockFor(hero).filter((thing) => !slotOf(thing) || isUpgrade(hero, thing));
  const priced = (thing: ThingId): string => `${THINGS[thing].name}, ${THINGS[thing].price}`;
  play.say(...shown.map((thing) => item("-", `${capital(priced(thing))} coins: ${grey(useOf(thing))}`)));
  play.ask(
    `You have ${count(hero.coins, "coin")}. Buy what?`,
    shown.map((thing) => button(`buy ${THINGS[thing].name}`, priced(thing))),
  );
}

/** Advises a customer who asks for a kind of thing, or for anything at all, and returns whether they did. */
function recommend(play: Play, phrase: string): boolean {
  const kind = kindCalled(phrase);
  if (!kind && mentionsAny(phrase, VAGUE)) {
    const affordable = stockFor(play.hero).filter((thing) => THINGS[thing].price <= play.hero.coins);
    const things = affordable.map((thing) => a(thing));
    play.say(blue(`"Your purse runs to ${joined(things, "or") || "nothing yet"}, dear."`));
    return true;
  }
  const [best] = stockFor(play.hero)
    .filter((thing) => THINGS[thing].kind === kind)
    .sort((one, other) => THINGS[other].power - THINGS[one].power);
  if (!best) return false;
  const isBettered = slotOf(best) && !isUpgrade(play.hero, best);
  const advice = isBettered
    ? "I have nothing better than what you have got"
    : `My best in that line is the ${THINGS[best].name}`;
  play.say(blue(`"${advice}, dear."`));
  return true;
}

export function buy(play: Play, { noun, amount = 1 }: Command): void {
  const { hero } = play;
  if (hero.room !== SHOP) return play.refuse(NO_SHOP);
  const thing = thingAmong(stockFor(hero), noun);
  if (!thing) {
    if (noun && !meaningOf(play, noun) && !recommend(play, noun))
      play.say(blue('"Not in stock, dear. Here is what is."'));
    return showStock(play);
  }
  const cost = THINGS[thing].price * amount;
  if (amount < 1) return play.refuse('"None? I will wrap it for you."');
  if (cost > hero.coins) return play.refuse(`That comes to ${cost} coins, and you have ${hero.coins}.`);
  hero.coins -= cost;
  play.say(green(`You buy ${a(thing, amount)} for ${cost}, and have ${hero.coins} left.`));
  receive(play, thing, amount);
}

function showOffers(play: Play, noun: string | undefined): void {
  if (noun && noun !== "all") play.say(blue('"I cannot make you an offer for that, dear."'));
  const things = looseThings(play.hero);
  if (things.length === 0) return play.refuse("You have nothing that she wants, except your buttons.");
  const offers = things.map((thing) =>
    button(`sell ${THINGS[thing].name}`, `${THINGS[thing].name}, ${worthOf(thing)}`),
  );
  play.ask(`Sell what? She would pay: ${offers.map(({ label }) => label.toLowerCase()).join("; ")}.`, offers);
}

export function sell(play: Play, { noun, amount = 1 }: Command): void {
  const { hero } = play;
  if (hero.room !== SHOP) return play.refuse(NO_SHOP);
  const thing = thingAmong(thingsIn(hero.pack), noun);
  if (!thing) return showOffers(play, noun);
  const held = hero.pack[thing] ?? 0;
  if (clingsTo(play, thing)) return;
  if (amount < 1 || amount > held) return play.refuse(`She counts them for you. You have ${held}.`);
  const price = worthOf(thing) * amount;
  partWith(hero, thing, amount);
  hero.coins += price;
  play.say(green(`You sell ${a(thing, amount)} for ${price}, and have ${count(hero.coins, "coin")}.`));
}
