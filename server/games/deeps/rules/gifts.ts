// Giving things and coins to another hero. A pack has no limit, so a gift can never be in the way.
import { type Command, leadingNumber } from "../../adventure/index.ts";
import { blue, count, green, type Person } from "../../api/index.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { addTo, heroSchema, partWith, thingsIn } from "./hero.ts";
import { leadingName, namesLocal, personNamed, tagOf } from "./listeners.ts";
import { thingAmong } from "./nouns.ts";
import { clingsTo, looseThings } from "./pack.ts";
import type { Play } from "./play.ts";
import { a, button, thingButtons, WHOLE_NUMBERS } from "./wording.ts";

type Gift = { thing: ThingId; amount: number } | { thing?: undefined; amount: number };

const HANDFULS = [5, 25, 100];
const MOST_LISTED = 8;

/** `amount` is the number that the parser found before the phrase. After a name it finds none. */
function giftOf({ hero }: Play, phrase: string, amount: number | undefined): Gift | undefined {
  const counted = leadingNumber(phrase.split(" "));
  const [number, what] = [counted.amount ?? amount, counted.rest.join(" ")];
  if (what === "coin") return { amount: number ?? 1 };
  if (/^(?:|coins|gold(?: coins?| pieces?)?|money)$/.test(what))
    return number === undefined ? undefined : { amount: number };
  const thing = thingAmong(thingsIn(hero.pack), what);
  return thing && { thing, amount: number ?? 1 };
}

export function give(play: Play, { noun = "", second, amount }: Command): void {
  const { others } = play;
  // "Give the baker a bun" names the receiver first.
  const receiver = second ?? noun.split(" ")[0];
  if (
    receiver &&
    namesLocal(play, receiver) &&
    !personNamed(play, receiver) &&
    (second || others.length === 0)
  )
    return play.say(blue("It is kindly meant, and kindly handed back."));
  if (others.length === 0) return play.refuse("There is no other hero here to give anything to.");
  const first = second ? undefined : leadingName(others, noun);
  const gift = giftOf(play, first ? noun.slice(first.length + 1) : noun, amount);
  if (!gift) return askWhat(play);
  if (Number.isNaN(gift.amount)) return play.refuse(WHOLE_NUMBERS);
  const named = second ?? first;
  const person = named === undefined && others.length === 1 ? others[0] : personNamed(play, named);
  if (person) return handOver(play, gift, person);
  const what = `${gift.amount} ${gift.thing ? THINGS[gift.thing].name : "coins"}`;
  const listed = others.slice(0, MOST_LISTED);
  const choices = listed.map((other) => {
    const [typed] = play.parser.read(`give ${what} to ${other.name}`);
    const word = personNamed(play, typed?.second) === other ? other.name : tagOf(other);
    return {
      label: word === other.name ? word : `${other.name} (${word})`,
      value: `give ${what} to ${word}`,
    };
  });
  play.ask(`To whom? ${choices.map(({ label }) => label).join(", ")}.`, choices);
}

function askWhat(play: Play): void {
  const { hero } = play;
  const choices = [
    ...HANDFULS.filter((coins) => coins <= hero.coins).map((coins) =>
      button(`give ${coins} coins`, `${coins} coins`),
    ),
    ...thingButtons("give", looseThings(hero)),
  ];
  if (choices.length === 0) return play.refuse("You have nothing to give but your good wishes.");
  play.ask("Give what? Name a thing in your pack, or a number of coins.", choices);
}

function handOver(play: Play, { thing, amount }: Gift, { player, name }: Person): void {
  const { hero, state } = play;
  if (thing && clingsTo(play, thing)) return;
  const held = thing ? (hero.pack[thing] ?? 0) : hero.coins;
  if (amount < 1) return play.refuse("It is the thought that counts, but not that much.");
  if (amount > held) return play.refuse(`You have only ${held}.`);
  const stored = player === play.player ? undefined : state.character(heroSchema, player);
  if (stored?.room !== hero.room) return play.refuse(`${name} has just gone.`);
  const receiver = structuredClone(stored);
  if (thing) {
    partWith(hero, thing, amount);
    addTo(receiver.pack, thing, amount);
  } else {
    hero.coins -= amount;
    receiver.coins += amount;
  }
  state.setCharacter(player, receiver);
  const what = thing ? a(thing, amount) : count(amount, "coin");
  play.say(green(`You give ${name} ${what}.`));
  play.tell(player, `${play.name} gives you ${what}.`);
}
