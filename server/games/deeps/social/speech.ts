// Saying things to other heroes, gesturing at them, and chalking on walls.
import type { Command } from "../../adventure/index.ts";
import { type Choice, cyan, green, grey, type Person } from "../../api/index.ts";
import { fightRound } from "../rules/fight.ts";
import { isUnderAttack, monsterHere } from "../rules/fighters.ts";
import { tagOf } from "../rules/listeners.ts";
import type { Play } from "../rules/play.ts";
import { leaveChalk } from "../rules/traces.ts";
import { button } from "../rules/wording.ts";
import { friendsOf, mayTalk, tellParty } from "./party.ts";
import {
  COURTESIES,
  GESTURES,
  isFromBook,
  isGesture,
  NEXT_PAGE,
  OPENINGS,
  type Opening,
  PHRASES,
  phraseFor,
} from "./phrases.ts";

const A_PAGE = 10;

/** Answers a command that is meant for other heroes. Only "say" can send words that are not in the phrase book, to a party. */
export function addressHeroes(play: Play, { verb, said }: Command, words: string, to?: Person): void {
  if (verb === "buy" || verb === "sell")
    play.decline("Heroes do not haggle with each other. Type give, and hope that they do too.");
  else if (verb === "help") offerHelp(play, to);
  else if (isGesture(said)) gesture(play, said, to);
  else if (verb === "say" && !isFromBook(words) && friendsOf(play.state, play.player).party)
    tellParty(play, words);
  else sayFromBook(play, COURTESIES[verb] ?? words, to);
}

/** The best help is to join a fight, if there is one. */
function offerHelp(play: Play, to: Person | undefined): void {
  const monster = isUnderAttack(play) && monsterHere(play);
  if (monster) return fightRound(play, monster, "attack");
  play.ask(
    `You can follow ${to?.name ?? "a hero"} and share the next fight, or give coins or something from your pack.`,
    [button(to ? `follow ${tagOf(to)}` : "follow", "follow"), button("give")],
  );
}

export function emote(play: Play, { noun = "" }: Command): void {
  const word = [noun, noun.replace(/s$/, "")].find(isGesture);
  if (word) return gesture(play, word, undefined);
  const words = Object.keys(GESTURES);
  const choices = words.slice(0, A_PAGE).map((each) => ({ label: each, value: each }));
  play.ask(`You can ${words.join(", ")}.`, choices);
}

export function chalk(play: Play, { speech = "" }: Command): void {
  const phrase = choosePhrase(play, "chalk", speech);
  if (!phrase || !mayTalk(play)) return;
  leaveChalk(play, phrase);
  play.say(green(`You chalk it on the wall: "${phrase}"`));
  play.announce("chalks something on the wall.");
}

function gesture(play: Play, word: string, target: Person | undefined): void {
  if (!mayTalk(play)) return;
  const [you, they, toward] = GESTURES[word] ?? [];
  const whom = target ? ` ${toward} ${target.name}` : "";
  play.say(cyan(`You ${you}${whom}.`));
  play.announce(`${they}${whom}.`, "speech");
}

function sayFromBook(play: Play, typed: string, to: Person | undefined): void {
  const phrase = choosePhrase(play, "say", typed);
  const whom = to ? ` to ${to.name}` : "";
  if (!phrase || !mayTalk(play)) return;
  play.say(cyan(`You say${whom}: "${phrase}"`));
  play.announce(`says${whom}: "${phrase}"`, "speech");
  if (play.others.length === 0) play.say(grey("No other hero is here."));
}

/** Returns the phrase that was meant. If there is none, it offers the player a choice. */
function choosePhrase(play: Play, verb: "say" | "chalk", typed: string): string | undefined {
  const meant = phraseFor(typed);
  if (typeof meant === "string") return meant;
  if (meant) offerEndings(play, verb, meant);
  else offerPhrases(play, verb, typed);
  return undefined;
}

function offerPhrases(play: Play, verb: string, typed: string): void {
  const choices: Choice[] = [
    ...PHRASES.map((phrase) => ({ label: phrase, value: `${verb} ${phrase}` })),
    ...OPENINGS.map(({ text }) => ({ label: `${text}…`, value: `${verb} ${text}` })),
  ];
  const page = Number(NEXT_PAGE.exec(typed)?.[1] ?? 1);
  const shown = choices.slice((page - 1) * A_PAGE, page * A_PAGE);
  const next = page * A_PAGE < choices.length ? [{ label: "More", value: `${verb} more ${page + 1}` }] : [];
  const why = typed && page === 1 ? "Heroes keep to the phrase book. Your own words are for a party. " : "";
  const rest = next.map(({ value }) => grey(` (${value})`)).join("");
  play.ask(`${why}You can ${verb}: ${shown.map(({ label }) => label).join(" / ")}${rest}`, [
    ...shown,
    ...next,
  ]);
}

function offerEndings(play: Play, verb: string, { text, list }: Opening): void {
  const near = list.near(play.hero);
  const words = (near.length > 0 ? near : list.all).slice(0, A_PAGE).map(({ said }) => said);
  const choices = words.map((word) => ({ label: word, value: `${verb} ${text} ${word}` }));
  play.ask(`${text}… ${words.join(", ")}?`, choices);
}
