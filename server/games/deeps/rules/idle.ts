// The reply to a command that does nothing, and has no answer of its own.
import { blue } from "../../api/index.ts";
import { COMPLIMENTED, JOKE } from "../world/pastimes.ts";
import { TALKERS } from "../world/topics.ts";
import type { Play } from "./play.ts";
import { calledBy, isInProse, meaningOf, personNamed } from "./scope.ts";
import { type Order, parser } from "./verbs.ts";
import { capital } from "./wording.ts";

type Replies = Partial<Record<Order["verb"], string>>;

/** In place of the parser's replies, where those belong to the dungeon above. */
const ALONE: Replies = {
  time: "It is one minute to teatime. It is always best to assume so.",
  wake: "You pinch yourself. No, this is all really happening.",
  think: "You think. It is mostly about buns.",
  steal: "You were brought up better than that.",
  wish: "You wish. It goes on the pile.",
  restart: "You have only the one hero, and everybody has grown fond of them.",
  quit: "To go back to the lobby, type quit by itself. Your hero will keep.",
  farewell: "If you must go, type quit. Your hero will keep.",
  help: "Type help by itself for the rules, or hint for what to do next.",
  again: "You have done nothing yet that bears repeating.",
  dance: "You do a few steps, and stop while you are ahead.",
  shout: "You give a good shout. Save some for a monster that mutters.",
  write: "Heroes write on walls, in chalk. Type chalk to leave a message.",
  boast: "Well done. It will be all over town by teatime.",
  joke: JOKE,
  sing: "You manage a verse, and most of it is the tune.",
};

/** What follows these is not a thing in the room: "make tea", "shout hello". */
const NEED_NO_THING = new Set<Order["verb"]>([
  "make",
  "write",
  "sing",
  "say",
  "magic",
  "dance",
  "play",
  "pray",
  "laugh",
  "cry",
  "question",
  "yes",
  "no",
  "recall",
  "surrender",
]);

/** Done to a local or to another hero, for whom `%` stands. */
const TO_SOMEBODY: Replies = {
  greet: "You wish % a pleasant teatime.",
  farewell: "You take your leave of %, and promise to be careful.",
  pet: "% is surprised, and then rather pleased.",
  take: "% has other plans.",
  lift: "% has other plans.",
  push: "% gives you a look, and you remember your manners.",
  pull: "% gives you a look, and you remember your manners.",
  touch: "You tap % on the shoulder. The next step is to talk.",
  smell: "You sniff at %, who has the grace not to notice.",
  eat: "% would rather that you had a bun.",
  follow: "% is not going anywhere.",
  enter: "% does not give rides.",
  climb: "% does not give rides.",
  sit: "You keep % company for a while.",
};

/** In place of the parser's replies, where those do not suit everything down here. */
const TO_ANYTHING: Replies = {
  write: ALONE.write,
  touch: "You have a good feel of %, and your hand agrees with your eyes.",
  dig: "You scrape away at %, and find more of the same.",
  listen: "You give % a fair hearing, and learn nothing new.",
  drink: "You think of where % must have been, and are not thirsty.",
};

/** Taking is tried on everything, so it has more than one refusal. */
const NOT_FOR_TAKING = [
  "You think of carrying % all day, and think again.",
  "The place would not be the same without %.",
  "You have no pocket that is the right shape for %.",
  "You leave % for the next hero to admire.",
];

export function idle(play: Play, order: Order): void {
  const { noun, verb } = order;
  const alone = (): string => ALONE[verb] ?? parser.reply(order);
  const local = TALKERS[play.place.id]?.called;
  if (verb === "clap" && /fun|game/.test(order.said)) return play.say(blue(COMPLIMENTED));
  if (!noun && local && verb === "gesture") return play.say(blue(`${capital(local)} takes it kindly.`));
  if (!noun && local && verb === "farewell")
    return play.say(blue(`You take your leave of ${local}. ${ALONE.farewell}`));
  if (noun === "me" && verb === "follow")
    return play.say(
      blue(local ? `${capital(local)} would like to come, but is needed here.` : "Nobody does."),
    );
  if (!noun) return play.say(blue(alone()));
  const reply = replyAbout(play, order, noun);
  if (reply) play.say(blue(reply));
  else if (ALONE[verb] || NEED_NO_THING.has(verb)) play.say(blue(alone()));
  else notHere(play, noun);
}

function replyAbout(play: Play, order: Order, noun: string): string | undefined {
  const { verb } = order;
  const { id, floor } = play.place;
  const kind = meaningOf(play, noun)?.kind;
  const somebody = personNamed(play, noun)?.name ?? (kind === "local" ? TALKERS[id]?.called : undefined);
  const target = somebody ?? calledBy(play, noun);
  if (!target) return undefined;
  const personal = somebody || verb === "greet" ? TO_SOMEBODY[verb] : undefined;
  const refusal = verb === "take" ? NOT_FOR_TAKING[target.length % NOT_FOR_TAKING.length] : undefined;
  const own = personal ?? refusal ?? TO_ANYTHING[verb];
  if (own) return capital(own.replace("%", () => target));
  if (verb === "smell") return `You sniff at ${target}, and get what you get everywhere here. ${floor.smell}`;
  return parser.reply(order, target);
}

export function notHere(play: Play, phrase: string): void {
  if (isInProse(play, phrase)) play.say(blue("That is only a detail, and you leave it as you found it."));
  else play.refuse("You see nothing like that here. Perhaps it has been lost.");
}
