// Commands given with a monster in the way. Only a fight or a flight gets past it.

import { type CommonVerb, findNoun } from "../adventure/index.ts";
import { red } from "../api/index.ts";
import { absent } from "./absent.ts";
import { characterIn } from "./characters.ts";
import { BODY, COINS, FISTS, SELF, WEAPON } from "./everywhere.ts";
import { type Answers, answerTo, type Feature } from "./features.ts";
import type { Action } from "./meddling.ts";
import { MONSTERS, type Monster } from "./monsters.ts";
import { fight, flee, type Round, riskOfFight } from "./rules.ts";
import { type Reply, type Scene, said, thingsAtHand } from "./scene.ts";
import { THINGS } from "./things.ts";
import { featureNamed } from "./understand.ts";
import { played } from "./walking.ts";

const BLOWS: CommonVerb[] = ["kick", "break", "cut"];
const MOVING: CommonVerb[] = ["go", "leave", "enter", "climb", "cross"];
const ASKING: CommonVerb[] = ["examine", "read", "question", "count", "ask"];
const APPEALS: CommonVerb[] = ["talk", "ask", "greet", "shout", "solve"];
const PRIVATE: CommonVerb[] = [
  "pet",
  "touch",
  "smell",
  "take",
  "eat",
  "clean",
  "close",
  "open",
  "kick",
  "fight",
];
const LATER = "There will be time for that when % has gone. First fight, or flee.";
const THE_ODDS = {
  names: [
    "chance",
    "odds",
    "dying",
    "die",
    "risk",
    "fatal",
    "deadly",
    "percent",
    "strong",
    "tough",
    "dangerous",
    "win",
    "fight",
    "flee",
  ],
};

/** Tactics, whatever they are tried with. `%` stands for the monster. */
const TACTICS: Answers = {
  hide: "You keep very still, and % waits for you to finish. To get away, flee.",
  dodge: "You bob and weave, but % is letting you go first. To strike, fight.",
  throw: "You might miss, and then % would have it. Your fists are surer: fight.",
  pour: "That would only make % wet as well as angry.",
  burn: "Your matches are at home, and % is heated enough.",
  magic: "You wave your arms and say the words, and % waits to see if there is any more.",
  trick: "It is a good trick, but % has eyes only for you. To slip away, flee.",
  drink: "There is no time for a drink with % here, and only walking heals.",
  no: "Nobody is making you. Type flee, and % will lose the trail.",
  yes: "Yes to which? Type fight, or flee.",
  surrender: "You put up your hands, but % is not taking prisoners. You could flee.",
};

/** For a monster with no answer of its own. */
const REBUFFS: Answers = {
  shout: "It is a good loud noise, but % has heard louder.",
  sing: "Music has charms, but % is waiting for the end of the verse.",
  dance: "You offer % your arm. It looks at it as a starter.",
  joke: "You try the one about the two herrings, and % does not see what is funny.",
  laugh: "You put on a smile, and % takes it personally.",
  cry: "You have a little cry, and % looks at the ceiling until it is over.",
  wince: "Save that for later: % has not started yet.",
  insult: "That was a good one, and % will remember it.",
  apologise: "It is handsomely said, but % came for a fight.",
  gesture: "It is nicely done, but % did not come here for manners.",
  clap: "You will not get round % with flattery.",
  give: "It is a kind thought, but % is not to be won over.",
  pay: "You cannot buy off %.",
  take: "You will get nothing from % without a fight.",
  push: "You give % a nudge, and it gives you a look. If you mean it, fight.",
  eat: "You would have to beat % first, and then you would not want to.",
  smell: "You get a noseful of %, and wish that you had not.",
  listen: "You can hear % breathing, and your own knees.",
  wait: "You wait, and so does %. It has nothing else on today.",
  rest: "You would not get a wink with % watching. Only walking heals.",
  pray: "You ask for help with %, and are told that you have two fists and two feet.",
  jump: "You jump, and % is still there when you come down.",
  tumble: "It is a fine piece of gymnastics, and % gives it a six.",
  befriend: "It is a nice idea, but % has all the friends that it wants, which is none.",
  find: "You can look for that when % is out of the way.",
  break: "You would have to go through % to do it. If you mean it, fight.",
  kiss: "You are not the type that % goes for, except in the other sense.",
  cough: "Your manners are no worse than those of %, which is not put off.",
  follow: "You cannot chase %, for it has no thought of running.",
  think: "You think hard about %, and it comes to two things: fight, or flee.",
  pretend: "It is a fine performance, but % is not deceived.",
  coo: "It is a long time since anybody thought that of %, and it is not having it.",
  farewell: "To take your leave of %, flee.",
};

export function confront(
  command: Action,
  target: Feature | undefined,
  scene: Scene,
  monster: Monster,
): Reply {
  const { verb, noun, second } = command;
  const { round } = scene;
  const foe: Feature = MONSTERS[monster];
  const atFoe = !target || target === foe || (verb === "kick" && MONSTERS[monster].parts.includes(target));
  const striking = verb === "fight" || (BLOWS.includes(verb) && atFoe);
  if ((striking && target !== SELF) || (verb === "use" && target === FISTS))
    return played(fight(round, monster));
  if (verb === "flee" || command.said === "run") return played(flee(round, monster));
  if (ASKING.includes(verb) && findNoun(`${noun ?? ""} ${second ?? ""}`, [THE_ODDS]))
    return said(odds(round));
  if (verb === "examine" || verb === "read")
    return target ? said(target.look) : absent(command, noun ?? "it", round);
  const answer = retort(command, target, scene, monster);
  if (!answer) return { blocks: [red("Not with a monster here: fight or flee.")], failed: true };
  return { ...said(answer.replaceAll("%", foe.the)), failed: true };
}

function odds({ health }: Round): string {
  const deaths = Math.round(riskOfFight(health) * 100);
  return `It has 5 health, and hits as hard as you. Of a hundred fights begun with ${health} health, about ${deaths} would be the end of you. Fleeing is safer, but wins no coins.`;
}

/** Undefined for an attempt to walk off. */
function retort(
  command: Action,
  target: Feature | undefined,
  scene: Scene,
  monster: Monster,
): string | undefined {
  const { verb, noun, second } = command;
  const { parts } = MONSTERS[monster];
  const foe: Feature = MONSTERS[monster];
  if (target === COINS) return answerTo("pay", foe.answers) ?? REBUFFS.pay;
  if (target === WEAPON) return answerTo("use", WEAPON.answers);
  const character = characterIn(scene.round.room);
  if (character && target === character && APPEALS.includes(verb)) return character.staysOut;
  const treasure = thingsAtHand(scene.round)
    .map((thing) => THINGS[thing])
    .find((thing) => target && (thing === target || thing.parts.includes(target)));
  const part = target && parts.includes(target) ? target : undefined;
  // In "offer it some tea", the monster is named first.
  const aimed =
    (second !== undefined && featureNamed(second, scene) === foe) || /^(?:it|him|her) /.test(noun ?? "");
  // To wave your arms is to wave at the monster, but to smell your feet is not to smell it.
  const personal = target && [SELF, ...BODY].includes(target);
  if (personal && !aimed && PRIVATE.includes(verb)) return LATER;
  const involved = !target || target === foe || part || aimed || personal;
  const own = involved && ((part && answerTo(verb, part.answers)) || answerTo(verb, foe.answers));
  if (own) return own;
  if (command.said === "go away") return "You say shoo, but % was here first. One of you could flee.";
  if (MOVING.includes(verb)) return undefined;
  if (TACTICS[verb]) return TACTICS[verb];
  if (treasure && verb !== "take")
    return `The town needs ${treasure.the} in one piece, so you keep it well away from %.`;
  if (!involved) return `You make for ${target.the}, but % is in the way. First fight, or flee.`;
  const rebuff = answerTo(verb, REBUFFS);
  if (rebuff) return rebuff;
  return target === foe || part || aimed
    ? "That makes no impression on %. It is still fight or flee."
    : LATER;
}
