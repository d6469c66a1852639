// One command as one move on the world: a social one is answered here, and the rest go to the rules.

import { isMentioned, wordsOf } from "../adventure/index.ts";
import { type Block, blue, type Choice, type Person } from "../api/index.ts";
import { heroSchema } from "./rules/hero.ts";
import { act, arrive, chalk, settle, status, type Turn } from "./rules/index.ts";
import { leadingName } from "./rules/scope.ts";
import type { Order } from "./rules/verbs.ts";
import type { Message } from "./social/events.ts";
import { type Company, friendsOf, paced, type Reply, refusal, setFriends } from "./social/friends.ts";
import { describeParty, joinParty, leaveParty, tellParty } from "./social/party.ts";
import {
  follow,
  ignore,
  knownTo,
  named,
  nextStep,
  offerPeople,
  unfollow,
  unignore,
  whereIs,
  who,
} from "./social/people.ts";
import { choosePhrase, gesture, isFromBook, isGesture, offerGestures, say } from "./social/speech.ts";
import type { Request } from "./social/verbs.ts";
import { placeOf } from "./world/atlas.ts";

export interface Scene extends Omit<Company, "hero"> {
  /** Where the player's screen says that they are. */
  room: string;
}

export interface Step extends Pick<Turn, "hero" | "room" | "maxHealth" | "described" | "stop"> {
  blocks: Block[];
  choices: Choice[];
  messages: Message[];
  known: string[];
  ignored: string[];
  party: string | undefined;
  following: string | undefined;
}

type Answer = (company: Company) => Reply;

const PEOPLE = { label: "People", value: "people" };
/** Greetings that need no `say` when another hero is there to hear. */
const COURTESIES: Partial<Record<Request["verb"], string>> = {
  greet: "Hello!",
  farewell: "Goodbye!",
  thank: "Thank you!",
  apologise: "Sorry.",
};

export function isMenu(choices: Choice[]): boolean {
  return choices.at(-1)?.label === "Back";
}

function stepOf(scene: Scene, turn: Turn, reply?: Reply): Step {
  const choices = reply?.choices ?? turn.choices;
  const { ignored, party, following } = friendsOf(scene.state, scene.actor.player);
  const news = turn.news.map((line): Message => ("room" in line ? line : { ...line, kind: "personal" }));
  return {
    ...turn,
    blocks: [...turn.blocks, ...(reply?.blocks ?? [])],
    choices: isMenu(choices) ? choices : [...choices, PEOPLE],
    messages: [...news, ...(reply?.messages ?? [])],
    stop: turn.stop || reply?.choices !== undefined,
    known: knownTo(scene),
    ignored,
    party,
    following,
  };
}

function social(scene: Scene, answer: Answer): Step {
  const turn = status(scene.state, scene.actor);
  return stepOf(scene, turn, answer({ ...scene, hero: turn.hero }));
}

/** Describes the room, and makes the hero if there is none. */
export function enter(scene: Scene): Step {
  return stepOf(scene, arrive(scene.state, scene.actor));
}

export function join(scene: Scene, invite: string): Step {
  return social(scene, (company) => joinParty(company, invite));
}

/** After an event: the hero as they are now, or one step after their leader. */
export function catchUp(scene: Scene): Step {
  const { state, actor } = scene;
  const turn = status(state, actor);
  if (turn.room !== scene.room) return elsewhere(scene);
  const { following } = friendsOf(state, actor.player);
  const next = following && nextStep({ ...scene, hero: turn.hero }, following);
  if (!next) return stepOf(scene, turn);
  if (next !== "lost") {
    const { blocks } = settle(state, actor);
    const walked = act(state, actor, next.command);
    if (walked.room !== turn.room)
      return stepOf(scene, {
        ...walked,
        blocks: [...blocks, `You follow: ${next.command}.`, ...walked.blocks],
      });
  }
  setFriends(state, actor.player, { following: undefined });
  return stepOf(scene, turn, { blocks: ["You have lost the trail, and stop following."] });
}

/** A command that was meant for one room is not done in another. */
function elsewhere(scene: Scene): Step {
  const step = enter(scene);
  return {
    ...step,
    stop: true,
    blocks: [blue("Your hero has moved on since this screen was drawn."), ...step.blocks],
  };
}

export function obey(scene: Scene, request: Request): Step {
  const { state, actor } = scene;
  if (state.character(heroSchema, actor.player)?.room !== scene.room) return elsewhere(scene);
  if (request.verb === "chalk") return chalkOnWall(scene, request.speech ?? "");
  const answer = socialAnswer(scene, request);
  if (answer) return social(scene, answer);
  const turn = act(state, actor, orderOf(request));
  if (turn.room === scene.room || !friendsOf(state, actor.player).following) return stepOf(scene, turn);
  setFriends(state, actor.player, { following: undefined });
  return stepOf(scene, { ...turn, blocks: ["You stop following.", ...turn.blocks] });
}

/** A social word that turned out to be about the room is put in the rules' own terms. */
function orderOf(request: Request): Order {
  const { verb, said, speech = "" } = request;
  if (verb === "who") return { ...request, verb: "question", guess: undefined };
  if (verb !== "follow" && verb !== "ignore") return request as Order;
  return { verb: verb === "ignore" ? "no" : verb, said, noun: wordsOf(speech).join(" ") };
}

/** Whether the words name something that the room's description mentions, and no hero. */
function isScenery({ room, everyone }: Scene, typed: string): boolean {
  const { text, local } = placeOf(room);
  return isMentioned(typed, `${text} ${local?.seen ?? ""}`) && named(everyone(), typed).length === 0;
}

function chalkOnWall(scene: Scene, typed: string): Step {
  const { state, actor } = scene;
  let turn = status(state, actor);
  const company = { ...scene, hero: turn.hero };
  const phrase = choosePhrase(company, "chalk", typed);
  if (typeof phrase !== "string") return stepOf(scene, turn, phrase);
  const reply = paced(company, () => {
    turn = chalk(state, actor, phrase);
    return { blocks: [] };
  });
  return stepOf(scene, turn, reply);
}

/** Undefined if the command is one for the rules. */
function socialAnswer(scene: Scene, request: Request): Answer | undefined {
  const { verb, said, noun, speech = "" } = request;
  switch (verb) {
    case "say":
      return speak(scene, speech);
    case "party":
      if (/^(?:leave|quit)$/i.test(speech) && said !== "p") return leaveParty;
      return speech ? (company) => tellParty(company, speech) : describeParty;
    case "follow":
      if (/^me\b/i.test(speech) && scene.actor.others.length === 0) return undefined;
      return isScenery(scene, speech) ? undefined : (company) => follow(company, speech);
    case "ignore":
      return isScenery(scene, speech) ? undefined : (company) => ignore(company, speech);
    case "unignore":
      return (company) => unignore(company, speech);
    case "unfollow":
      return unfollow;
    case "who":
      return noun && /^(?:did|do|are|have|has|was|were) /.test(noun) ? undefined : who;
    case "find": {
      const [sought] = named(scene.everyone(), noun);
      return sought && ((company) => whereIs(company, sought));
    }
    case "people":
      return offerPeople;
    case "emote": {
      const word = [noun, noun?.replace(/s$/, "")].find((each) => each && isGesture(each));
      return word ? (company) => gesture(company, word, undefined) : offerGestures;
    }
    default:
      return inCompany(scene, request);
  }
}

function speak({ state, actor, room }: Scene, typed: string): Answer | undefined {
  const isPhrase = isFromBook(typed);
  // Here a word may be the answer to a puzzle.
  if (!isPhrase && placeOf(room).actions?.some(({ verbs }) => verbs.includes("say"))) return undefined;
  if (!isPhrase && friendsOf(state, actor.player).party) return (company) => tellParty(company, typed);
  return fromBook(typed);
}

function fromBook(typed: string): Answer {
  return (company) => {
    const phrase = choosePhrase(company, "say", typed);
    return typeof phrase === "string" ? say(company, phrase) : phrase;
  };
}

/** The "hello" of "tell Sam hello". */
function afterName(people: readonly Person[], phrase = ""): string | undefined {
  const name = leadingName(people, phrase);
  return name && phrase.slice(name.length + 1);
}

/** Ordinary words, which mean something more when another hero is there. */
function inCompany(scene: Scene, { verb, said, noun }: Request): Answer | undefined {
  const { state, actor, room } = scene;
  const [target] = named(actor.others, noun);
  const place = placeOf(room);
  const isCall = verb === "shout" && actor.others.length > 0 && noun && isFromBook(noun);
  // In a fight, any shout is an answer to the monster.
  if (isCall && !state.character(heroSchema, actor.player)?.fight) return fromBook(noun);
  const told = verb === "talk" || verb === "ask" ? afterName(actor.others, noun) : undefined;
  // These words have been through the parser, so they may pick a phrase, but are never passed on to a party.
  if (told) return fromBook(told);
  if (target && (verb === "buy" || verb === "sell"))
    return () => refusal("Heroes do not haggle with each other. Type give, and hope that they do too.");
  const forRoom = place.actions?.some(({ verbs }) => verbs.includes(verb));
  if (actor.others.length === 0 || (noun && !target) || (forRoom && !target)) return undefined;
  if (isGesture(said)) return (company) => gesture(company, said, target);
  const courtesy = COURTESIES[verb];
  if (courtesy && (target || verb !== "greet" || !place.local)) return (company) => say(company, courtesy);
  const toHero = verb === "talk" && !place.local && (target || !place.monster);
  return toHero ? speak(scene, "") : undefined;
}
