// A party: players who came by one link, and so may write to each other in their own words.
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
import type { Message } from "./events.ts";
import { type Company, friendsOf, paced, question, type Reply, refusal, setFriends } from "./friends.ts";

const MOST_MEMBERS = 8;
const LONGEST_LINE = 160;
/** The page would make a link of it. */
const WEB_ADDRESS = /:\/\/|www\./i;
/** Control and direction marks, and accents past the third on one letter. */
const UNPRINTABLE = /(?!\u200d)\p{C}|(?<=\p{M}{3})\p{M}/gu;

const membersSchema = z.array(z.string());

/** Undefined if there is no such party. */
export function membersOf(state: WorldState, invite: string | undefined): string[] | undefined {
  return invite === undefined ? undefined : state.shared(membersSchema, `party:${invite}`);
}

function toMembers({ actor }: Company, members: string[], kind: Message["kind"], text: string): Message[] {
  return members.filter((player) => player !== actor.player).map((player) => ({ player, kind, text }));
}

/** Makes the party if it is new. */
export function joinParty(company: Company, invite: string): Reply {
  const { state, actor } = company;
  const others = (membersOf(state, invite) ?? []).filter(
    (player) => player !== actor.player && friendsOf(state, player).party === invite,
  );
  if (others.length >= MOST_MEMBERS) return refusal(`That party is full: it has ${MOST_MEMBERS} heroes.`);
  const { messages = [] } = leaveParty(company);
  state.setShared(`party:${invite}`, [...others, actor.player]);
  setFriends(state, actor.player, { party: invite });
  return {
    blocks: [green("You are in the party. To write to it, type p and your own words.")],
    messages: [...messages, ...toMembers(company, others, "personal", `${actor.name} joins your party.`)],
  };
}

export function leaveParty(company: Company): Reply {
  const { state, actor } = company;
  const { party } = friendsOf(state, actor.player);
  const members = membersOf(state, party);
  if (!members) return refusal("You are not in a party.");
  state.setShared(
    `party:${party}`,
    members.filter((player) => player !== actor.player),
  );
  setFriends(state, actor.player, { party: undefined });
  return {
    blocks: ["You leave the party."],
    messages: toMembers(company, members, "personal", `${actor.name} leaves your party.`),
  };
}

export function describeParty(company: Company): Reply {
  const { state, actor } = company;
  const { party } = friendsOf(state, actor.player);
  const members = membersOf(state, party);
  const link = { label: "Invite", value: "party link" };
  if (!members) {
    return question(
      "A party is for people who know each other, and may write in their own words. Type party link to start one.",
      [link],
    );
  }
  const present = company.everyone().filter(({ player }) => members.includes(player));
  const away =
    members.filter((player) => friendsOf(state, player).party === party).length - present.length - 1;
  const names = ["you", ...present.map(({ name }) => name), ...(away > 0 ? [`${away} away`] : [])];
  return question(
    `Your party: ${names.join(", ")}. Type p and your words to write to it, party link to invite, or party leave.`,
    [link, { label: "Leave the party", value: "party leave" }],
  );
}

export function partyLine(text: string): Block {
  return item(magenta("[party]"), magenta(text));
}

export function tellParty(company: Company, typed: string): Reply {
  const { state, actor } = company;
  const members = membersOf(state, friendsOf(state, actor.player).party);
  if (!members) return describeParty(company);
  const words = typed.replace(UNPRINTABLE, "");
  if (characters(words).length > LONGEST_LINE) return refusal(`Keep it to ${LONGEST_LINE} characters.`);
  if (WEB_ADDRESS.test(words)) return refusal("Web addresses cannot be sent down here.");
  if (isOffensive(words.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")) || isOffensive(words))
    return refusal("That was not sent. Try putting it more kindly.");
  return paced(company, () => ({
    blocks: [partyLine(`${actor.name}: ${words}`)],
    messages: toMembers(company, members, "party", `${actor.name}: ${words}`),
  }));
}
