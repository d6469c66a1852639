// Talking to whoever is here, and asking questions.

import { isMentioned } from "../../adventure/index.ts";
import { blue } from "../../api/index.ts";
import { SHOP } from "../world/atlas.ts";
import { THINGS } from "../world/things.ts";
import { TALKERS } from "../world/topics.ts";
import type { Local } from "../world/types.ts";
import { monsterHere } from "./foe.ts";
import { hint } from "./hints.ts";
import { idle } from "./idle.ts";
import type { Play } from "./play.ts";
import { perform, sceneFor } from "./scenes.ts";
import { loreOf, meaningOf, mentionsAny } from "./scope.ts";
import { showStock, stockFor } from "./shop.ts";
import type { Order } from "./verbs.ts";

/** To ask about these is to ask for whatever the local has to say. */
const SMALL_TALK =
  "quest/orders/help/job/work/advice/hint/news/matter/wrong/want/need/monster/fight/fighting";
const SHOP_TALK = "sell/sale/buy/much/cost/price/stock/have/got/weapon/armour/sword";

export const HEALING_IN_A_FIGHT = "In a fight only food mends you: eat something. Or flee, and walk it off.";

export function talk(play: Play, order: Order): void {
  const { local } = play.place;
  const monster = monsterHere(play);
  const noun = order.noun ? meaningOf(play, order.noun) : undefined;
  const says = noun?.kind === "thing" && THINGS[noun.thing].says;
  if (says && order.verb !== "ask") play.say(blue(says));
  else if (local && (noun?.kind !== "scenery" || order.verb === "ask"))
    converse(play, local, topicOf(order, local));
  else if (monster && noun?.kind !== "scenery") play.say(blue(monster.says));
  else if (order.verb === "ask" && !noun && order.noun) question(play, order);
  else idle(play, order);
}

/** A question that is put to nobody in particular. */
export function question(play: Play, order: Order): void {
  const { local } = play.place;
  const topic = [order.noun, order.second].filter(Boolean).join(" ");
  const lore = loreOf(topic);
  if (play.hero.fight && mentionsAny(topic, "heal/healing/health")) play.say(blue(HEALING_IN_A_FIGHT));
  else if (play.hero.fight) hint(play);
  else if (local && topic) converse(play, local, topic);
  else if (lore) play.say(blue(lore));
  else idle(play, { ...order, verb: "question" });
}

/** Of "ask the baker where it went", all but the baker. */
function topicOf({ verb, noun = "", second }: Order, { names }: Local): string {
  const words = verb === "ask" ? noun.split(" ").filter((word) => !isMentioned(word, names)) : [];
  return second ?? words.join(" ");
}

function converse(play: Play, local: Local, topic: string): void {
  const talker = TALKERS[play.place.id];
  // Whatever is asked, a local who has a quest or a reward to give gives it.
  if (!topic || !talker || sceneFor(play.hero, local.talk)?.sets) {
    perform(play, local.talk);
    return;
  }
  const answer = Object.entries(talker.topics).find(([words]) => mentionsAny(topic, words))?.[1];
  if (answer) return play.say(blue(answer));
  if (play.place.id === SHOP && isAboutStock(play, topic)) return showStock(play);
  const lore = loreOf(topic);
  const isTheirs = !lore && local.talk.some(({ text }) => isAbout(topic, text));
  if (isTheirs || mentionsAny(topic, SMALL_TALK)) perform(play, local.talk);
  else play.say(blue(lore ? `You hear from ${talker.called} what everybody knows. ${lore}` : talker.stumped));
}

/** By its last word, or by any that is too long to be mere grammar. */
function isAbout(topic: string, text: string): boolean {
  return [topic, ...topic.split(" ").filter((word) => word.length > 5)].some((part) =>
    isMentioned(part, text),
  );
}

function isAboutStock({ hero }: Play, topic: string): boolean {
  return [SHOP_TALK, ...stockFor(hero).map((thing) => THINGS[thing].names)].some((words) =>
    mentionsAny(topic, words),
  );
}
