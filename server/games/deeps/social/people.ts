// Who is about, and following or ignoring them.
import { type Block, count, cyan, grey, item, type Person } from "../../api/index.ts";
import { roomTitle } from "../rules/index.ts";
import { routeTo } from "../rules/routes.ts";
import { hasTag, tagOf } from "../rules/scope.ts";
import { joined } from "../rules/wording.ts";
import { type Company, friendsOf, paced, question, type Reply, refusal, setFriends } from "./friends.ts";
import { membersOf } from "./party.ts";

const MOST_NAMED = 5;
const MOST_LISTED = 10;
const MOST_IGNORED = 100;
/** How many rooms ahead a leader can be before the trail is lost. */
const LONGEST_TRAIL = 4;

/** The line below a room's description. Those whom the player knows come first. */
export function whoIsHere(others: readonly Person[], known: readonly string[]): Block[] {
  if (others.length === 0) return [];
  const names = knownFirst(others, known, MOST_NAMED).map(({ name }) => name);
  const more = others.length - names.length;
  const all = more > 0 ? [...names, count(more, "other")] : names;
  return [`${cyan(`${joined(all, "and")} ${others.length === 1 ? "is" : "are"} here.`)} ${grey("(people)")}`];
}

function knownFirst(people: readonly Person[], known: readonly string[], most: number): Person[] {
  const isKnown = ({ player }: Person): boolean => known.includes(player);
  return [...people.filter(isKnown), ...people.slice(0, most).filter((one) => !isKnown(one))].slice(0, most);
}

/** The player's party, and whoever they follow. */
export function knownTo({ state, actor }: Pick<Company, "state" | "actor">): string[] {
  const { party, following } = friendsOf(state, actor.player);
  return [...(membersOf(state, party) ?? []), ...(following ? [following] : [])];
}

export function who(company: Company): Reply {
  const everyone = company.everyone();
  if (everyone.length === 0)
    return { blocks: ["You have the Deeps to yourself just now. Type party link to invite a friend."] };
  const near = [...company.actor.others, ...everyone.filter(({ place }) => place !== company.hero.room)];
  const listed = knownFirst(near, knownTo(company), MOST_LISTED);
  const more = everyone.length - listed.length;
  return {
    blocks: [
      `Other heroes in the Deeps: ${everyone.length}.`,
      ...listed.flatMap((one) => whereIs(company, one).blocks),
      ...(more > 0 ? [`And ${more} more.`] : []),
    ],
  };
}

export function whereIs({ hero }: Company, { name, place }: Person): Reply {
  return { blocks: [item(cyan(`${name}:`), place === hero.room ? "here" : roomTitle(place))] };
}

export function named(people: readonly Person[], typed: string | undefined): Person[] {
  if (!typed) return [];
  const wanted = typed.toLowerCase().replaceAll("’", "'");
  return people.filter((one) => one.name.toLowerCase() === wanted || hasTag(one, wanted));
}

function askWhom(verb: string, people: readonly Person[], nobody: string): Reply {
  if (people.length === 0) return refusal(nobody);
  const choices = people.slice(0, MOST_LISTED).map((one) => {
    const shared = named(people, one.name).length > 1;
    return {
      label: shared ? `${one.name} (${tagOf(one)})` : one.name,
      value: `${verb} ${shared ? tagOf(one) : one.name}`,
    };
  });
  return question(`Whom do you want to ${verb}? ${choices.map(({ label }) => label).join(", ")}.`, choices);
}

export function follow(company: Company, typed: string): Reply {
  const { state, actor } = company;
  const fitting = typed ? named(actor.others, typed) : actor.others;
  const [leader] = fitting;
  if (!leader || fitting.length > 1)
    return askWhom("follow", leader ? fitting : actor.others, "There is no other hero here to follow.");
  if (friendsOf(state, leader.player).ignored.includes(actor.player))
    return refusal(`${leader.name} would rather go alone.`);
  return paced(company, () => {
    setFriends(state, actor.player, { following: leader.player });
    return {
      blocks: [`You follow ${leader.name}. To stop, go your own way or type unfollow.`],
      messages: [{ player: leader.player, kind: "speech", text: `${actor.name} follows you.` }],
    };
  });
}

export function unfollow({ state, actor }: Company): Reply {
  if (!friendsOf(state, actor.player).following) return refusal("You are not following anyone.");
  setFriends(state, actor.player, { following: undefined });
  return { blocks: ["You stop following."] };
}

/** The command that takes a follower towards their leader, "lost", or undefined if they should stay. */
export function nextStep(company: Company, leader: string): { command: string } | "lost" | undefined {
  const { hero, state, actor } = company;
  const place = company.everyone().find(({ player }) => player === leader)?.place;
  // A leader who is not listed may only be on their way back after a restart.
  if (hero.fight || place === undefined || place === hero.room) return undefined;
  const route = routeTo(hero, ({ id }) => id === place) ?? [];
  const [command] = route;
  const shakenOff = friendsOf(state, leader).ignored.includes(actor.player);
  return command && route.length <= LONGEST_TRAIL && !shakenOff ? { command } : "lost";
}

export function ignore(company: Company, typed: string): Reply {
  const { state, actor } = company;
  const everyone = company.everyone();
  const [here, anywhere] = [named(actor.others, typed), named(everyone, typed)];
  const fitting = here.length > 0 ? here : anywhere;
  const [one] = fitting;
  if (!one || fitting.length > 1) {
    const likely = knownFirst(
      everyone,
      [...knownTo(company), ...actor.others.map(({ player }) => player)],
      MOST_LISTED,
    );
    return askWhom("ignore", one ? fitting : likely, "There is nobody about to ignore.");
  }
  const others = friendsOf(state, actor.player).ignored.filter((player) => player !== one.player);
  setFriends(state, actor.player, { ignored: [...others, one.player].slice(-MOST_IGNORED) });
  return {
    blocks: [`You will hear nothing more from ${one.name}, who cannot follow you. Type unignore to undo it.`],
  };
}

/** With no name, everyone. */
export function unignore(company: Company, typed: string): Reply {
  const { state, actor } = company;
  const { ignored } = friendsOf(state, actor.player);
  const pardoned = typed ? named(company.everyone(), typed).map(({ player }) => player) : ignored;
  const left = ignored.filter((player) => !pardoned.includes(player));
  if (ignored.length === 0) return refusal("You are not ignoring anyone.");
  if (left.length === ignored.length)
    return refusal(
      "You are ignoring nobody of that name who is about. Type unignore alone to hear everyone.",
    );
  setFriends(state, actor.player, { ignored: left });
  return { blocks: [left.length > 0 ? "You will hear them again." : "You will hear everyone again."] };
}

export function offerPeople({ state, actor }: Company): Reply {
  const { following, ignored } = friendsOf(state, actor.player);
  const commands = [
    "who",
    "say",
    "emote",
    "give",
    following ? "unfollow" : "follow",
    "chalk",
    "party",
    "ignore",
    ...(ignored.length > 0 ? ["unignore"] : []),
    "leaderboard",
  ];
  return question(
    `With other heroes you can use: ${commands.join(", ")}. Attack a monster that one is fighting, and you share the reward.`,
    commands.map((value) => ({ label: value.replace(/^./, (letter) => letter.toUpperCase()), value })),
  );
}
