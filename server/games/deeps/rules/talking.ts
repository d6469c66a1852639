// Talking to whoever is here, and asking questions.
import { type Command, isMentioned, mentionsAny, outline } from "../../adventure/index.ts";
import { blue } from "../../api/index.ts";
import { SHOP } from "../world/atlas.ts";
import type { Local } from "../world/details.ts";
import type { Monster } from "../world/monsters.ts";
import { THINGS } from "../world/things.ts";
import { foeOf, woundsOf } from "./fighters.ts";
import { levelOf, sceneFor, stockFor } from "./hero.ts";
import { hint } from "./hints.ts";
import { adviceOn, idle } from "./idle.ts";
import { listenerOf, namesLocal, personNamed } from "./listeners.ts";
import { examine } from "./looking.ts";
import { loreOf, meaningOf } from "./nouns.ts";
import type { Play } from "./play.ts";
import { questList } from "./progress.ts";
import { perform } from "./scenes.ts";
import { showStock } from "./shop.ts";

/** To ask about these is to ask for whatever the local has to say. */
const SMALL_TALK =
  "quest/orders/help/job/work/advice/hint/news/matter/wrong/want/need/monster/fight/fighting";
const ABOUT_MYSELF = /^(?:can|do|should) i\b/;
const STRENGTH = "strong/tough/big/weak/hurt/dangerous/health/hp/level/beat/win/winning/dead/damage/weakness";
const SHOP_TALK =
  "sell/sale/buy/much/cost/price/stock/have/got/weapon/armour/armor/sword/shield/potion/cheap/cheapest/expensive/best/recommend/afford";

export const HEALING_IN_A_FIGHT = "In a fight only food mends you: eat something. Or flee, and walk it off.";

export function talk(play: Play, command: Command): void {
  const { verb, noun } = command;
  const listener = listenerOf(play, command);
  if (listener?.kind === "local") converse(play, listener.local, topicOf(command, listener.local));
  else if (listener?.kind === "voice") play.say(blue(listener.says));
  else if (verb === "ask" && noun && !meaningOf(play, noun)) question(play, command);
  else idle(play, command);
}

/** To listen to a local, or to offer them help, is to talk to them. */
export function talkOrIdle(play: Play, command: Command): void {
  (namesLocal(play, command.noun) ? talk : idle)(play, command);
}

/** "What are my orders?" is a question, though it begins as "What is the statue?" does. */
export function examineOrAsk(play: Play, command: Command): void {
  const { said, noun = "", second } = command;
  const isName = meaningOf(play, noun) ?? personNamed(play, noun) ?? loreOf(noun);
  const isSentence =
    ABOUT_MYSELF.test(noun) || /^it\b.*ing\b/.test(noun) || (noun === "it" && second !== undefined);
  const isQuestion = /^wh(?:at|o|ere)/.test(said) && (isSentence || (play.place.local && !isName));
  (isQuestion ? question : examine)(play, command);
}

/** A question that is put to nobody in particular. */
export function question(play: Play, command: Command): void {
  const { local } = play.place;
  const topic = [command.noun, command.second].filter(Boolean).join(" ");
  const lore = loreOf(topic);
  const foe = foeOf(play);
  const how = isForLocal(play, topic) ? undefined : adviceOn(play, command);
  if (foe && mentionsAny(topic, ABOUT_MYSELF.test(topic) ? "heal/health" : "heal/healing"))
    play.say(blue(HEALING_IN_A_FIGHT));
  else if (foe && mentionsAny(`${command.said} ${topic}`, STRENGTH)) sizeUp(play, foe);
  else if (foe) hint(play);
  else if (how) play.say(blue(how));
  else if (local && topic) converse(play, local, topic);
  else if (lore) play.say(blue(lore));
  else idle(play, { ...command, verb: "question" });
}

/** A question such as "how do I fight" is about the game, and so is one on which the local has nothing to say. */
function isForLocal(play: Play, topic: string): boolean {
  if (play.place.id === SHOP && isAboutStock(play, topic)) return true;
  return !ABOUT_MYSELF.test(topic) && answerOn(topic, play.place.local) !== undefined;
}

function answerOn(topic: string, local: Local | undefined): string | undefined {
  return outline(local?.topics ?? "").find(({ key }) => mentionsAny(topic, key))?.text;
}

export function sizeUp(play: Play, foe: Monster): void {
  const { level, health, blow } = foe.stats;
  const left = `It has ${health - woundsOf(play)} health of ${health}, and its plain blow does ${blow.join(" to ")}.`;
  play.say(blue(`${left} It is a fair fight at level ${level}, and you are level ${levelOf(play.hero)}.`));
}

/** Quests need no accepting, so this hears out whoever has one to give, or else lists them. */
export function askForWork(play: Play): void {
  const talk = play.place.local?.talk ?? [];
  if (sceneFor(play.hero, talk)?.sets) perform(play, talk);
  else
    play.say(
      blue("A quest is yours once you have heard of it. Talk to people to hear of more."),
      ...questList(play.hero),
    );
}

/** Of "ask the baker where it went", all but the baker. */
function topicOf({ verb, noun = "", second }: Command, { names }: Local): string {
  const words = verb === "ask" ? noun.split(" ").filter((word) => !isMentioned(word, names)) : [];
  return second ?? words.join(" ");
}

function converse(play: Play, local: Local, topic: string): void {
  const answer = answerOn(topic, local);
  const lore = loreOf(topic);
  // Whatever is asked, a local who has a quest or a reward to give gives it, after the answer if there is one.
  if (!topic || sceneFor(play.hero, local.talk)?.sets) {
    const first = answer ?? lore;
    if (first) play.say(blue(first));
    perform(play, local.talk);
    return;
  }
  if (answer) return play.say(blue(answer));
  if (play.place.id === SHOP && isAboutStock(play, topic)) return showStock(play);
  const isTheirs = !lore && local.talk.some(({ text }) => isAbout(topic, text));
  if (isTheirs || mentionsAny(topic, SMALL_TALK)) perform(play, local.talk);
  else play.say(blue(lore ? `You hear from ${local.called} what everybody knows. ${lore}` : local.stumped));
}

/** By its last word, or by any that is too long to be mere grammar. */
function isAbout(topic: string, text: string): boolean {
  return [topic, ...topic.split(" ").filter((word) => word.length > 5)].some((part) =>
    isMentioned(part, text),
  );
}

function isAboutStock({ hero }: Play, topic: string): boolean {
  return [SHOP_TALK, ...stockFor(hero).map((thing) => THINGS[thing].names.join("/"))].some((words) =>
    mentionsAny(topic, words),
  );
}
