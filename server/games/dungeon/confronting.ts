// Commands given with a monster in the way. Only a fight or a flight gets past it.
import { type Answers, answerTo, type Command, findNoun, named } from "../adventure/index.ts";
import { characterIn } from "./characters.ts";
import { BODY, COINS, SELF, WEAPON } from "./everywhere.ts";
import { absent } from "./meddling.ts";
import { type Beast, MONSTERS, type Monster } from "./monsters.ts";
import { fight, flee, type Round, riskOfFight } from "./rules.ts";
import {
  featureNamed,
  PARSER,
  type Reply,
  refused,
  type Situation,
  said,
  thingsAtHand,
} from "./situation.ts";
import { THINGS } from "./things.ts";
import { played } from "./walking.ts";

const LATER = "There will be time for that when % has gone. First fight, or flee.";
const THE_ODDS = named(
  "chance/odds/dying/die/risk/fatal/deadly/percent/strong/tough/dangerous/win/fight/flee",
);

/** These tactics get the same answer whatever they are tried with. `%` stands for the monster. */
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

/** These are used when the monster has no answer of its own. */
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

function monsterIn({ monster }: Round): Monster {
  if (!monster) throw new Error("There is no monster to answer the command.");
  return monster;
}

export function strike({ round }: Situation): Reply {
  return played(fight(round, monsterIn(round)));
}

export function runAway({ round }: Situation): Reply {
  return played(flee(round, monsterIn(round)));
}

export function strikeIfAtMonster(at: Situation, command: Command): Reply {
  const foe = MONSTERS[monsterIn(at.round)];
  const { target = foe } = at;
  const isAtFoe = target === foe || (command.verb === "kick" && foe.parts.includes(target));
  return isAtFoe ? strike(at) : retort(at, command);
}

export function examineInFight({ round, target }: Situation, command: Command): Reply {
  return target ? said(target.look) : absent(command, command.noun ?? "it", round);
}

/** Answers a question about the player's chances. */
export function tellOdds({ round }: Situation, { verb, noun = "", second = "" }: Command): Reply | undefined {
  const isQuestion = ["examine", "read", "question", "count", "ask"].includes(verb);
  if (!isQuestion || !findNoun(`${noun} ${second}`, [THE_ODDS])) return undefined;
  const deaths = Math.round(riskOfFight(round.health) * 100);
  return said(
    `It has 5 health, and hits as hard as you. Of a hundred fights begun with ${round.health} health, about ${deaths} would be the end of you. Fleeing is safer, but wins no coins.`,
  );
}

/** Answers a command that does not get the player past the monster. */
export function retort(at: Situation, command: Command): Reply {
  const foe = MONSTERS[monsterIn(at.round)];
  const answer = answerOf(foe, at, command);
  if (!answer) return refused("Not with a monster here: fight or flee.");
  return { ...said(answer.replaceAll("%", foe.the)), failed: true };
}

/** Returns undefined for an attempt to walk off. */
function answerOf(foe: Beast, at: Situation, command: Command): string | undefined {
  const { verb, noun, second } = command;
  const { round, target } = at;
  if (target === COINS) return answerTo("pay", foe.answers) ?? REBUFFS.pay;
  if (target === WEAPON) return answerTo("use", WEAPON.answers);
  const character = characterIn(round.room);
  if (character && target === character && ["talk", "ask", "greet", "shout", "solve"].includes(verb))
    return character.staysOut;
  const treasure = thingsAtHand(round)
    .map((thing) => THINGS[thing])
    .find((thing) => target && (thing === target || thing.parts.includes(target)));
  const part = target && foe.parts.includes(target) ? target : undefined;
  // In "offer it some tea", the monster is named first.
  const aimed =
    (second !== undefined && featureNamed(second, at) === foe) || /^(?:it|him|her) /.test(noun ?? "");
  // To wave your arms is to wave at the monster, but to smell your feet is not to smell it.
  const personal = target && [SELF, ...BODY].includes(target);
  if (personal && !aimed && PARSER.hasTrait(verb, "private")) return LATER;
  const involved = !target || target === foe || part || aimed || personal;
  const own = involved && ((part && answerTo(verb, part.answers)) || answerTo(verb, foe.answers));
  if (own) return own;
  if (command.said === "go away") return "You say shoo, but % was here first. One of you could flee.";
  if (["go", "leave", "enter", "climb", "cross"].includes(verb)) return undefined;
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
