// The rules of the Deeps. Each function is one move on the world, and does nothing but read and set it.
import { type Board, blue, bold, green, grey, magenta, most, type WorldState } from "../../api/index.ts";
import { PLACES, placeOf } from "../world/atlas.ts";
import { MONSTERS } from "../world/monsters.ts";
import { QUESTS } from "../world/quests.ts";
import { THINGS } from "../world/things.ts";
import { choicesFor } from "./choices.ts";
import { obey } from "./commands.ts";
import { describe } from "./describe.ts";
import { copyOf, type Hero, heroSchema, levelOf, maxHealthOf, newHero } from "./hero.ts";
import { Play } from "./play.ts";
import { isFinished, isKnown } from "./quests.ts";
import { leaveChalk, postDeed } from "./traces.ts";
import type { Actor, Turn } from "./turn.ts";
import { type Order, parser } from "./verbs.ts";
import { the } from "./wording.ts";

export type { Direction } from "../world/types.ts";
export type { Hero } from "./hero.ts";
export type { Actor, News, Turn } from "./turn.ts";
export { VERBS } from "./verbs.ts";

export const deeps: Board = {
  id: "deeps",
  title: "The Deeps",
  shown: 10,
  heading: "Experience",
  late: true,
  columns: { level: "Level" },
  merit: most,
};

export const STORY =
  "Below the Undermuddle lies the town of Settling, where nothing has been finished for eleven years: not a speech, a sum or a sneeze. A dragon called Later has borrowed the End, and has not got round to giving it back.";

export const MONSTER_NAMES = Object.values(MONSTERS).map(the);
export const THING_NAMES = Object.values(THINGS).map(({ name }) => name);
export const PLACE_NAMES = [...PLACES.values()].map(({ name }) => name);

export function roomTitle(id: string): string {
  return placeOf(id).name;
}

/** Makes the hero on a first visit, or finds them where they were. */
export function arrive(state: WorldState, actor: Actor): Turn {
  return move(state, actor, (play, isNew) => {
    if (isNew) {
      play.say(bold(magenta(`Welcome to the Deeps, ${actor.name}.`)));
      play.say(grey("Type n, e, s or w to move, and talk to whoever you meet. If in doubt, type hint."));
    }
    describe(play);
  });
}

/** Does one command. */
export function act(state: WorldState, actor: Actor, command: string | Order): Turn {
  return move(state, actor, (play) => {
    const [order] = typeof command === "string" ? parser.read(command) : [command];
    if (order) obey(play, order);
    else play.refuse("Type a command, such as look, or ask for a hint.");
  });
}

/** The phrase must have been vetted: others see it as it is. */
export function chalk(state: WorldState, actor: Actor, phrase: string): Turn {
  return move(state, actor, (play) => {
    leaveChalk(play, phrase);
    play.say(green(`You chalk it on the wall: "${phrase}"`));
    play.announce("chalks something on the wall.");
  });
}

/** Tells the hero of a fight that has ended without them, if there is one. */
export function settle(state: WorldState, actor: Actor): Turn {
  return move(state, actor, () => {});
}

/** The hero and their choices as they are now. It changes nothing, and says nothing. */
export function status(state: WorldState, actor: Actor): Turn {
  const play = begin(state, actor, state.character(heroSchema, actor.player));
  return { ...turnOf(play), blocks: [] };
}

function begin(state: WorldState, actor: Actor, stored: Hero | undefined): Play {
  const play = new Play(state, actor, stored ? copyOf(stored) : newHero());
  const { hero } = play;
  if (hero.fight && hero.fight.bout !== play.site.bout) {
    hero.coins += hero.fight.pinched;
    delete hero.fight;
    play.say(blue("Somebody else finished that fight for you."));
  }
  return play;
}

function move(state: WorldState, actor: Actor, rule: (play: Play, isNew: boolean) => void): Turn {
  const stored = state.character(heroSchema, actor.player);
  const play = begin(state, actor, stored);
  const { hero } = play;
  rule(play, !stored);
  if (stored) noteQuests(play, stored);
  if (hero.experience !== hero.scored) {
    state.score({ board: deeps, score: hero.experience, details: { level: levelOf(hero) } });
    hero.scored = hero.experience;
  }
  if (JSON.stringify(hero) !== JSON.stringify(stored)) state.setCharacter(actor.player, hero);
  return turnOf(play);
}

/** Tells of the quests that this move began or finished. */
function noteQuests(play: Play, before: Hero): void {
  const { hero } = play;
  if (hero.done.at(-1) === before.done.at(-1) && hero.seen.length === before.seen.length) return;
  for (const quest of QUESTS) {
    if (isFinished(hero, quest) && !isFinished(before, quest)) {
      play.say(bold(green(`Quest done: ${quest.name}.`)));
      play.announce(`has finished a quest: ${quest.name}.`);
      postDeed(play, quest.deed);
    } else if (isKnown(hero, quest) && !isKnown(before, quest))
      play.say(`${bold(magenta(`New quest: ${quest.name}.`))} ${grey("(quests)")}`);
  }
}

function turnOf(play: Play): Turn {
  const { hero, blocks, news, described, moved, stop } = play;
  const choices = play.offered ?? choicesFor(play);
  return {
    hero,
    room: hero.room,
    maxHealth: maxHealthOf(hero),
    blocks,
    news,
    choices,
    described,
    moved,
    stop,
  };
}
