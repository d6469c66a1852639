// What is kept about a player's dealings with others, and their party. A party is players who came by one link, and so
// may write to each other in their own words.

import type { Command } from "../../adventure/index.ts";
import {
  type Block,
  characters,
  green,
  isOffensive,
  item,
  magenta,
  type WorldState,
  z,
} from "../../api/index.ts";
import { Play } from "../rules/play.ts";

const PART = "friends";
/** A player may say this many things at once, and then one every two seconds. */
const BURST = 5;
const PAUSE_MS = 2000;

const friendsSchema = z.object({
  version: z.literal(1),
  /** The secret in the link of their party. */
  party: z.string().optional(),
  /** The last link that they said yes or no to. It stays in the tab's address, and must not ask again. */
  answered: z.string().optional(),
  following: z.string().optional(),
  ignored: z.array(z.string()),
  /** Each thing said puts this off by a pause. */
  talkedUntil: z.number(),
});
export type Friends = z.infer<typeof friendsSchema>;

export function friendsOf(state: WorldState, player: string): Friends {
  return state.character(friendsSchema, player, PART) ?? { version: 1, ignored: [], talkedUntil: 0 };
}

export function setFriends({ state, player }: Play, changes: Partial<Friends>): void {
  state.setCharacter(player, { ...friendsOf(state, player), ...changes }, PART);
}

/** Counts one more thing said. It declines if the player has been bothering others too fast, in this tab or any other. */
export function mayTalk(play: Play): boolean {
  const talkedUntil = Math.max(friendsOf(play.state, play.player).talkedUntil, play.now) + PAUSE_MS;
  const isInTime = talkedUntil <= play.now + BURST * PAUSE_MS;
  if (isInTime) setFriends(play, { talkedUntil });
  else play.decline("Get your breath back first.");
  return isInTime;
}

const MOST_MEMBERS = 8;
const LONGEST_LINE = 160;
/** Matches whatever could be typed into a browser: a scheme, a name with a dot in it, or an IP address. */
const WEB_ADDRESS = /:\/\/|[\p{L}\p{N}][.。][a-z]{2}|\d\.\d+\.\d+\.\d/iu;
/** Matches control and direction marks, and accents past the third on one letter. */
const UNPRINTABLE = /(?!\u200d)\p{C}|(?<=\p{M}{3})\p{M}/gu;

const membersSchema = z.array(z.string());

/** Returns undefined if there is no such party. */
export function membersOf(state: WorldState, invite: string | undefined): string[] | undefined {
  return invite === undefined ? undefined : state.shared(membersSchema, `party:${invite}`);
}

/** Lists the other members of the player's party. Returns undefined if they have none. */
function companionsOf({ state, player }: Play): string[] | undefined {
  return membersOf(state, friendsOf(state, player).party)?.filter((member) => member !== player);
}

/** Answers "party" and "p". After "p", even "leave" is a word for the others. */
export function party(play: Play, { said, speech = "" }: Command): void {
  const order = said === "p" ? "" : (/^(?:join|leave)/.exec(said)?.[0] ?? speech.toLowerCase());
  if (order === "join") rejoinParty(play);
  else if (order === "leave" || order === "quit") {
    if (leaveParty(play)) play.say("You leave the party.");
    else play.decline("You are not in a party.");
  } else if (speech) tellParty(play, speech);
  else describeParty(play);
}

function rejoinParty(play: Play): void {
  const { party, answered } = friendsOf(play.state, play.player);
  if (party) describeParty(play);
  else if (answered && membersOf(play.state, answered)?.length) joinParty(play, answered);
  else
    play.decline("A party is joined by its link. Ask a friend for theirs, or type party link to start one.");
}

/** Makes the party if it is new. */
export function joinParty(play: Play, invite: string): void {
  const { state } = play;
  const others = (membersOf(state, invite) ?? []).filter(
    (member) => member !== play.player && friendsOf(state, member).party === invite,
  );
  if (others.length >= MOST_MEMBERS)
    return play.decline(`That party is full: it has ${MOST_MEMBERS} heroes.`);
  leaveParty(play);
  state.setShared(`party:${invite}`, [...others, play.player]);
  setFriends(play, { party: invite, answered: invite });
  play.say(green("You are in the party. To write to it, type p and your own words."));
  for (const member of others) play.tell(member, `${play.name} joins your party.`);
}

/** Returns whether the player was in one. */
function leaveParty(play: Play): boolean {
  const others = companionsOf(play);
  if (!others) return false;
  play.state.setShared(`party:${friendsOf(play.state, play.player).party}`, others);
  setFriends(play, { party: undefined });
  for (const member of others) play.tell(member, `${play.name} leaves your party.`);
  return true;
}

function describeParty(play: Play): void {
  const { state } = play;
  const others = companionsOf(play);
  const link = { label: "Invite", value: "party link" };
  if (!others) {
    const about = "A party is for people who know each other, and may write in their own words.";
    return play.ask(`${about} Type party link to start one.`, [link]);
  }
  const invite = friendsOf(state, play.player).party;
  const present = play.everyone().filter(({ player }) => others.includes(player));
  const away = others.filter((member) => friendsOf(state, member).party === invite).length - present.length;
  const names = ["you", ...present.map(({ name }) => name), ...(away > 0 ? [`${away} away`] : [])];
  play.ask(
    `Your party: ${names.join(", ")}. Type p and your words to write to it, party link to invite, or party leave.`,
    [link, { label: "Leave the party", value: "party leave" }],
  );
}

export function partyLine(text: string): Block {
  return item(magenta("[party]"), magenta(text));
}

export function tellParty(play: Play, typed: string): void {
  const others = companionsOf(play);
  if (!others) return describeParty(play);
  const words = typed.replace(UNPRINTABLE, "");
  if (characters(words).length > LONGEST_LINE) return play.decline(`Keep it to ${LONGEST_LINE} characters.`);
  if (WEB_ADDRESS.test(words))
    return play.decline(
      "Web addresses cannot be sent down here. If that was none, put a space after the full stop.",
    );
  if (isOffensive(words.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")) || isOffensive(words))
    return play.decline("That was not sent. Try putting it more kindly.");
  if (!play.everyone().some(({ player }) => others.includes(player)))
    return play.decline(
      "Nobody hears: no one else from your party is in the Deeps. Type party link to invite a friend.",
    );
  if (!mayTalk(play)) return;
  play.say(partyLine(`${play.name}: ${words}`));
  for (const member of others) play.tell(member, `${play.name}: ${words}`, "party");
}
