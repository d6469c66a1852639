// Tells who is about, and lets a player follow or ignore them.
import { type Command, isMentioned, joined } from "../../adventure/index.ts";
import { type Block, count, cyan, grey, item, type Person } from "../../api/index.ts";
import { foeOf } from "../rules/fighters.ts";
import { peopleNamed, tagOf } from "../rules/listeners.ts";
import { routeTo } from "../rules/map.ts";
import type { Play } from "../rules/play.ts";
import { button } from "../rules/wording.ts";
import { placeOf } from "../world/atlas.ts";
import { friendsOf, mayTalk, membersOf, setFriends } from "./party.ts";

const MOST_NAMED = 5;
const MOST_LISTED = 10;
const MOST_IGNORED = 100;
/** How many rooms ahead a leader can be before the trail is lost. */
const LONGEST_TRAIL = 4;

/** Makes the line below a room's description. Those whom the player knows come first. */
export function whoIsHere(others: readonly Person[], known: readonly string[]): Block[] {
  if (others.length === 0) return [];
  const names = knownFirst(others, known, MOST_NAMED).map(({ name }) => name);
  const more = others.length - names.length;
  const all = more > 0 ? [...names, count(more, "other")] : names;
  return [`${cyan(`${joined(all)} ${others.length === 1 ? "is" : "are"} here.`)} ${grey("(people)")}`];
}

function knownFirst(people: readonly Person[], known: readonly string[], most: number): Person[] {
  const isKnown = ({ player }: Person): boolean => known.includes(player);
  return [...people.filter(isKnown), ...people.slice(0, most).filter((one) => !isKnown(one))].slice(0, most);
}

/** Lists the player's party, and whoever they follow. */
export function knownTo({ state, player }: Play): string[] {
  const { party, following } = friendsOf(state, player);
  return [...(membersOf(state, party) ?? []), ...(following ? [following] : [])];
}

export function who(play: Play): void {
  const everyone = play.everyone();
  if (everyone.length === 0)
    return play.say("You have the Deeps to yourself just now. Type party link to invite a friend.");
  const near = [...play.others, ...everyone.filter(({ place }) => place !== play.hero.room)];
  const listed = knownFirst(near, knownTo(play), MOST_LISTED);
  play.say(`Other heroes in the Deeps: ${everyone.length}.`, ...listed.map((one) => whereabouts(play, one)));
  if (everyone.length > listed.length) play.say(`And ${everyone.length - listed.length} more.`);
}

export function whereIs(play: Play, { noun }: Command): void {
  const [sought] = peopleNamed(play.everyone(), noun);
  if (sought) play.say(whereabouts(play, sought));
}

function whereabouts({ hero }: Play, { name, place }: Person): Block {
  return item(cyan(`${name}:`), place === hero.room ? "here" : placeOf(place).name);
}

/** Whether the words name something that the room's description mentions, and no hero. */
export function namesScenery({ place, everyone }: Play, { speech = "" }: Command): boolean {
  return (
    isMentioned(speech, `${place.text} ${place.local?.seen ?? ""}`) &&
    peopleNamed(everyone(), speech).length === 0
  );
}

function askWhom(play: Play, verb: string, people: readonly Person[], nobody: string): void {
  if (people.length === 0) return play.decline(nobody);
  const choices = people
    .slice(0, MOST_LISTED)
    .map((one) =>
      peopleNamed(people, one.name).length > 1
        ? { label: `${one.name} (${tagOf(one)})`, value: `${verb} ${tagOf(one)}` }
        : { label: one.name, value: `${verb} ${one.name}` },
    );
  play.ask(`Whom do you want to ${verb}? ${choices.map(({ label }) => label).join(", ")}.`, choices);
}

export function follow(play: Play, { speech = "" }: Command): void {
  const fitting = /^(?:|him|her|them)$/i.test(speech) ? play.others : peopleNamed(play.others, speech);
  const [leader] = fitting;
  if (!leader || fitting.length > 1)
    return askWhom(play, "follow", leader ? fitting : play.others, "There is no other hero here to follow.");
  if (friendsOf(play.state, leader.player).ignored.includes(play.player))
    return play.decline(`${leader.name} would rather go alone.`);
  if (!mayTalk(play)) return;
  setFriends(play, { following: leader.player });
  play.say(`You follow ${leader.name}. To stop, go your own way or type unfollow.`);
  play.tell(leader.player, `${play.name} follows you.`, "speech");
}

export function unfollow(play: Play): void {
  if (!friendsOf(play.state, play.player).following) return play.decline("You are not following anyone.");
  setFriends(play, { following: undefined });
  play.say("You stop following.");
}

/** Returns the command that takes a follower towards their leader, or "lost", or undefined if they should stay. */
export function stepAfter(play: Play): { command: string } | "lost" | undefined {
  const { hero, state } = play;
  const leader = friendsOf(state, play.player).following;
  if (!leader || foeOf(play)) return undefined;
  const place = play.everyone().find(({ player }) => player === leader)?.place;
  // A leader who is not listed may only be on their way back after a restart.
  if (place === undefined || place === hero.room) return undefined;
  const route = routeTo(hero, ({ id }) => id === place) ?? [];
  const [command] = route;
  const shakenOff = friendsOf(state, leader).ignored.includes(play.player);
  return command && route.length <= LONGEST_TRAIL && !shakenOff ? { command } : "lost";
}

export function ignore(play: Play, { speech }: Command): void {
  const everyone = play.everyone();
  const here = peopleNamed(play.others, speech);
  const fitting = here.length > 0 ? here : peopleNamed(everyone, speech);
  const [one] = fitting;
  if (!one || fitting.length > 1) {
    const near = [...knownTo(play), ...play.others.map(({ player }) => player)];
    const likely = one ? fitting : knownFirst(everyone, near, MOST_LISTED);
    return askWhom(play, "ignore", likely, "There is nobody about to ignore.");
  }
  const others = friendsOf(play.state, play.player).ignored.filter((player) => player !== one.player);
  setFriends(play, { ignored: [...others, one.player].slice(-MOST_IGNORED) });
  play.say(`You will hear nothing more from ${one.name}, who cannot follow you. Type unignore to undo it.`);
}

/** With no name, this stops ignoring everyone. */
export function unignore(play: Play, { speech }: Command): void {
  const { ignored } = friendsOf(play.state, play.player);
  const pardoned = speech ? peopleNamed(play.everyone(), speech).map(({ player }) => player) : ignored;
  const left = ignored.filter((player) => !pardoned.includes(player));
  if (ignored.length === 0) return play.decline("You are not ignoring anyone.");
  if (left.length === ignored.length)
    return play.decline(
      "You are ignoring nobody of that name who is about. Type unignore alone to hear everyone.",
    );
  setFriends(play, { ignored: left });
  play.say(left.length > 0 ? "You will hear them again." : "You will hear everyone again.");
}

export function offerPeople(play: Play): void {
  const { following, ignored } = friendsOf(play.state, play.player);
  const follows = following ? "unfollow" : "follow";
  const ignores = ignored.length > 0 ? ["ignore", "unignore"] : ["ignore"];
  const commands = ["who", "say", "emote", "give", follows, "chalk", "party", ...ignores, "leaderboard"];
  play.ask(
    `With other heroes you can use: ${commands.join(", ")}. Attack a monster that one is fighting, and you share the reward.`,
    commands.map((command) => button(command)),
  );
}
