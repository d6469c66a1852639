// The moves that a session makes on the world. Each does nothing but read the world, set it, and return what to show.
import { type Command, wayTo } from "../adventure/index.ts";
import { type Board, blue, bold, type Choice, grey, magenta, most } from "../api/index.ts";
import { foeOf, settleFight } from "./rules/fighters.ts";
import { levelOf } from "./rules/hero.ts";
import { choicesFor } from "./rules/hints.ts";
import { type Context, Play } from "./rules/play.ts";
import { noteQuests } from "./rules/progress.ts";
import { describe } from "./rules/travel.ts";
import { type Friends, friendsOf, setFriends } from "./social/party.ts";
import { knownTo, stepAfter } from "./social/people.ts";
import { answer, carryOut, PARSER } from "./verbs.ts";
import { placeOf } from "./world/atlas.ts";

export const BOARD: Board = {
  id: "deeps",
  title: "The Deeps",
  shown: 10,
  heading: "Experience",
  late: true,
  columns: { level: "Level" },
  merit: most,
};

export interface Outcome extends Pick<Play, "hero" | "blocks" | "messages" | "described" | "stop"> {
  fighting: boolean;
  friends: Friends;
  /** The player's party, and whoever they follow. */
  known: string[];
  choices: Choice[];
}

export type Move = (context: Context) => Outcome;

/** Makes a move of a rule, which is followed wherever the hero now is. */
export function moveOf(rule: (play: Play) => void): Move {
  return (context) => {
    const play = begin(context);
    rule(play);
    return commit(play);
  };
}

/** Describes the room, and makes the hero if there is none. */
export const enter = moveOf(arrive);

export function obey(context: Context, command: Command): Outcome {
  const play = begin(context);
  if (play.stored?.room !== context.room) return elsewhere(play);
  answer(play, command);
  if (play.hero.room !== context.room && friendsOf(play.state, play.player).following) {
    setFriends(play, { following: undefined });
    play.blocks.unshift("You stop following.");
  }
  return commit(play);
}

/** After an event, this takes one step after the hero's leader. With none to take, it changes and says nothing. */
export function catchUp(context: Context): Outcome {
  const play = begin(context);
  if (play.hero.room !== context.room) return elsewhere(play, stepTakenFrom(context.room, play));
  const next = stepAfter(play);
  if (!next) return { ...outcomeOf(play), blocks: [] };
  if (next !== "lost") {
    play.say(`You follow: ${next.command}.`);
    for (const command of PARSER.read(next.command)) carryOut(play, command);
  }
  if (play.hero.room === context.room) {
    setFriends(play, { following: undefined });
    play.say("You have lost the trail, and stop following.");
  }
  return commit(play);
}

/** Each of a follower's tabs hears the leader go, and so does a page that was just left. The first takes the step. */
function stepTakenFrom(room: string, { state, player, hero }: Play): string | undefined {
  const way = wayTo(placeOf(room), hero.room);
  return friendsOf(state, player).following && (way ? `You follow: ${way}.` : "You follow.");
}

function arrive(play: Play): void {
  if (!play.stored) {
    play.say(bold(magenta(`Welcome to the Deeps, ${play.name}.`)));
    play.say(grey("Type n, e, s or w to move, and talk to whoever you meet. If in doubt, type hint."));
  }
  describe(play);
}

/** A command that was meant for one room is not done in another. */
function elsewhere(play: Play, news = blue("Your hero has moved on since this screen was drawn.")): Outcome {
  play.blocks.unshift(news);
  play.stop = true;
  arrive(play);
  return commit(play);
}

function begin(context: Context): Play {
  const play = new Play(context, PARSER);
  settleFight(play);
  return play;
}

/** Stores the hero and their score, if they have changed. */
function commit(play: Play): Outcome {
  const { state, hero, stored } = play;
  if (stored) noteQuests(play, stored);
  if (hero.experience !== hero.scored) {
    state.score({ board: BOARD, score: hero.experience, details: { level: levelOf(hero) } });
    hero.scored = hero.experience;
  }
  if (JSON.stringify(hero) !== JSON.stringify(stored)) state.setCharacter(play.player, hero);
  return outcomeOf(play);
}

function outcomeOf(play: Play): Outcome {
  const { hero, blocks, messages, described, stop } = play;
  const friends = friendsOf(play.state, play.player);
  const choices = play.offered ?? choicesFor(play);
  const fighting = foeOf(play) !== undefined;
  return { hero, fighting, friends, known: knownTo(play), blocks, choices, messages, described, stop };
}
