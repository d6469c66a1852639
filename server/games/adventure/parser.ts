// Reads a line as commands.
import { isEnglishWord } from "../api/index.ts";
import {
  ARTICLES,
  ASIDES,
  CLOSERS,
  GIVEN_VERBS,
  IDIOMS,
  leadingNumber,
  OPENERS,
  OPENINGS,
  POINTS,
  PREPOSITIONS,
  PRONOUNS,
  WAYS,
  type Way,
} from "./grammar.ts";
import { findNoun, type Named } from "./nouns.ts";
import { guessWord, isOwnWord } from "./typos.ts";
import {
  COMMON_VERBS,
  NO_EFFECT,
  OPTIONAL_VERBS,
  type Verb,
  type VerbName,
  type VerbTrait,
} from "./verbs.ts";
import { capital, listOf, tokensOf, wordsOf } from "./words.ts";

export interface Command {
  verb: VerbName;
  /** The words that named the verb, such as "look under". For an unknown verb, the first word. */
  said: string;
  /**
   * The noun has no articles. Every pronoun is "it", "me" or "all". For an unknown verb it is the whole command, which
   * may be just the name of something.
   */
  noun?: string;
  /** The 5 of "give 5 coins to mole". It is NaN for a number that is negative or has a fraction. */
  amount?: number;
  /** The word that comes before `second`, the second noun. */
  preposition?: string;
  second?: string;
  direction?: Way;
  /** The rest of the line as it was typed, for a verb that takes `speech`. */
  speech?: string;
  /** For an unknown verb, this is what the command would be with a typo mended. */
  guess?: Command;
}

/** The rest of a longer line is not read, so that one line is never much work. */
const MOST_COMMANDS = 16;
const LONGEST_PHRASE = 6;
/** With no other verb, these are the verb: "do the crossword", "try the door". */
const VERB_OPENERS = new Map<string, VerbName>([
  ["do", "solve"],
  ["try", "use"],
]);
/** A wrong guess at one of these would put rudeness in the player's mouth. */
const NEVER_GUESSED = new Set(["cough", "insult"]);
const STOPS = new Set([".", ";", "!", "?", "then"]);
const JOINS = new Set([",", "and"]);

export class Parser {
  private readonly verbs: Record<VerbName, Verb> = { ...COMMON_VERBS, ...OPTIONAL_VERBS };
  private readonly phrases = new Map<string, VerbName>();
  private readonly firstWords: Set<string>;
  private readonly reports: (Named & { verb: VerbName })[];

  /** A game's own entries add traits, replace any other fields that they give, and switch on optional verbs. */
  constructor(own: Partial<Record<VerbName, Partial<Verb>>> = {}) {
    const names = Object.keys(this.verbs) as VerbName[];
    for (const name of names) {
      const traits = [...(this.verbs[name].traits ?? []), ...(own[name]?.traits ?? [])];
      this.verbs[name] = { ...this.verbs[name], ...own[name], traits };
    }
    const common = names.filter((name) => name in COMMON_VERBS);
    // A phrase belongs to the last verb that lists it.
    const added = names.filter((name) => own[name] && (own[name].words || name in OPTIONAL_VERBS));
    for (const name of [...common, ...added])
      for (const phrase of listOf(this.verbs[name].words)) this.phrases.set(wordsOf(phrase).join(" "), name);
    this.firstWords = new Set([...this.phrases.keys()].map((phrase) => phrase.replace(/ .*/, "")));
    this.reports = [...new Set([...common, ...added])].flatMap((verb) => {
      const { called } = this.verbs[verb];
      return called ? [{ verb, names: listOf(called) }] : [];
    });
  }

  /** Gives the verb whose report a noun stands for, as "pockets" stands for `inventory`. */
  reportCalled(noun: string): VerbName | undefined {
    const found = findNoun(noun, this.reports);
    // "Potions" is no slip for "options".
    const isOtherWord = found?.fit === "typo" && noun.split(" ").every((word) => isEnglishWord(word));
    return isOtherWord ? undefined : found?.thing.verb;
  }

  hasTrait(verb: VerbName, trait: VerbTrait): boolean {
    return this.verbs[verb].traits?.includes(trait) ?? false;
  }

  /** The commands on a line, in order. A line with no words has none, but "?" is `help`. */
  read(typed: string): Command[] {
    const line = typed.normalize("NFKC");
    if (/^\s*\?+\s*$/.test(line)) return [{ verb: "help", said: "?" }];
    const commands: Command[] = [];
    let words: string[] = [];
    let joined = false;
    for (const { word, end } of [...tokensOf(line), { word: ".", end: line.length }]) {
      if (commands.length >= MOST_COMMANDS) break;
      if (STOPS.has(word) || JOINS.has(word)) {
        if (word === "and" && OPENERS.has(`${words.join(" ")} and`)) words = [];
        if (words.length > 0) this.add(commands, words, joined, JOINS.has(word));
        joined = JOINS.has(word) && (joined || words.length > 0);
        words = [];
      } else if (!ASIDES.has(word)) {
        words.push(word);
        const speaking = words.length <= LONGEST_PHRASE ? this.speechVerb(words) : undefined;
        if (speaking) return [...commands, { ...speaking, speech: unquoted(line.slice(end)) }];
      }
    }
    return commands.slice(0, MOST_COMMANDS);
  }

  /** Gives the default answer, for a command that does nothing. `the` names its noun, as in "the mat". */
  reply({ verb, said }: Command, the?: string, kind: "thing" | "person" = "thing"): string {
    const { alone, on, onPerson, onWhenSaid } = this.verbs[verb];
    if (the === undefined) return alone ?? `What do you want to ${said}?`;
    const reply = (kind === "person" && onPerson) || (onWhenSaid?.[said] ?? on ?? alone ?? NO_EFFECT);
    return reply.replaceAll("%", () => the).replace(/(?<=^|[.!?] )\p{Ll}/gu, capital);
  }

  private speechVerb(words: string[]): Command | undefined {
    const said = this.withoutOpeners(words).join(" ");
    const verb = this.phrases.get(said);
    return verb && this.hasTrait(verb, "speech") ? { verb, said } : undefined;
  }

  /** `joined` and `continued` say whether "and" or a comma comes before and after the words. */
  private add(commands: Command[], words: string[], joined: boolean, continued: boolean): void {
    if (continued && words.join(" ") !== "i" && OPENERS.has(words.join(" "))) return;
    const walk = words.filter((word, at) => at > 0 || this.phrases.get(word) !== "go");
    if (walk.length > 1 && walk.every((word) => POINTS.has(word)) && !WAYS.has(walk.join(" "))) {
      for (const word of walk.slice(0, MOST_COMMANDS)) commands.push(this.command([word]));
      return;
    }
    const command = this.command(words);
    const last = joined ? commands.at(-1) : undefined;
    if (
      !last ||
      last.verb === "unknown" ||
      last.direction ||
      command.verb !== "unknown" ||
      command.guess?.noun
    )
      commands.push(command);
    else if (command.guess?.direction) commands.push(command);
    // "Take key and lamp" is two commands, and "hello, mole" is one.
    else if (last.second) commands.push({ ...last, second: command.noun });
    else
      commands.splice(last.noun ? commands.length : -1, 1, this.command([...last.said.split(" "), ...words]));
  }

  private command(typed: string[]): Command {
    const words = this.withoutOpeners(typed);
    const known = this.known(words);
    if (known) return known;
    const [said = "", ...rest] = words;
    const plain = basesOf(said).find((base) => this.phrases.has(base));
    const doing = plain ? this.known([plain, ...rest]) : undefined;
    if (doing) return doing;

    const meant = guessWord(said, POINTS.keys()) ?? guessWord(said, this.firstWords);
    const isSlip = meant && meant !== said && !isOwnWord(said, meant);
    const mended = isSlip ? this.known([meant, ...rest]) : undefined;
    const guess = mended && !NEVER_GUESSED.has(mended.verb) ? mended : undefined;
    const opener = words === typed || guess ? undefined : VERB_OPENERS.get(typed[0] ?? "");
    if (opener) return { verb: opener, said: opener, ...objectsOf(words) };
    return { verb: "unknown", said, noun: nounOf(words), ...(guess && { guess }) };
  }

  private known(typed: string[]): Command | undefined {
    const last = typed.at(-1) ?? "";
    if (typed[0] === "give" && typed.at(-2) === "a" && GIVEN_VERBS.has(last))
      return this.known([last, ...typed.slice(1, -2)]);
    const whole = typed.join(" ");
    const described = /^what (?:does|do) (?!i )(.+) look like$/.exec(whole)?.[1];
    if (described) return this.known(["examine", ...described.split(" ")]);
    const own = this.phrases.has(whole);
    const words = own ? typed : (IDIOMS.get(whole)?.split(" ") ?? withoutClosers(typed));
    const direction = own ? undefined : wayOf(words);
    if (direction) return { verb: "go", said: words.join(" "), direction };
    const length = longestPrefix(words, this.phrases);
    let [said, rest] = [words.slice(0, length).join(" "), words.slice(length)];
    // "Pick it up" is "pick up it".
    const parted = `${said || words[0]} ${rest.at(-1)}`;
    if (rest.length > 1 && PREPOSITIONS.has(rest.at(-1) ?? "") && this.phrases.has(parted))
      [said, rest] = [parted, rest.slice(said ? 0 : 1, -1)];
    const verb = this.phrases.get(said);
    return verb && disambiguated({ verb, said, ...objectsOf(rest) });
  }

  /** An opener stays when it begins a longer phrase, as "i" does in "i give up". */
  private withoutOpeners(words: string[]): string[] {
    let rest = words;
    for (let dropped = 0; dropped < LONGEST_PHRASE && !IDIOMS.has(rest.join(" ")); dropped++) {
      const length = longestPrefix(rest, OPENERS);
      if (length === 0 || length === rest.length || longestPrefix(rest, this.phrases) > length) break;
      rest = rest.slice(length);
    }
    return rest;
  }
}

/** Corrects the verbs whose meaning depends on what follows them. */
function disambiguated(command: Command): Command {
  const { verb, said, noun, direction, second } = command;
  const meant =
    noun && (verb === "go" || verb === "look")
      ? guessWord(noun, verb === "go" ? POINTS.keys() : ["around"])
      : undefined;
  if (meant) return { verb, said, direction: POINTS.get(meant) };
  if (verb === "look" && noun === "me" && said.endsWith("round")) return { verb, said };
  if (verb === "look" && noun) return { ...command, verb: "examine" };
  if (verb === "examine" && !noun) return { ...command, verb: "look" };
  if (said === "set" && second === "fire") return { verb: "burn", said: "set fire to", noun };
  if (said === "point" && noun && second) return { ...command, verb: "turn" };
  if (verb === "climb" && direction === "in") return { ...command, verb: "enter" };
  if (verb === "flee" && said === "run" && direction) return { ...command, verb: "go" };
  return command;
}

/** What a word in -ing may come from, for "try opening it". */
function basesOf(word: string): string[] {
  const base = /^(.{2,})ing$/.exec(word)?.[1];
  return base ? [base, `${base}e`, base.slice(0, -1)].filter((each) => each.length > 1) : [];
}

type Objects = Omit<Command, "verb" | "said">;

function objectsOf(rest: string[]): Objects {
  const direction = wayOf(rest);
  if (direction) return { direction };
  const start = rest.findIndex((word) => !PREPOSITIONS.has(word));
  if (start < 0) return {};
  const words = rest.slice(start);
  const split = words.findIndex((word) => PREPOSITIONS.has(word));
  const first = split < 0 ? words : words.slice(0, split);
  const after = split < 0 ? [] : words.slice(split).filter((word) => !PREPOSITIONS.has(word));
  const { amount, rest: things } = leadingNumber(first);
  const counted = amount !== undefined && things.length > 0;
  const way = wayOf(first);
  const objects: Objects = way ? { direction: way } : { noun: nounOf(counted ? things : first) };
  if (counted) objects.amount = amount;
  if (after.length > 0) [objects.preposition, objects.second] = [words[split], nounOf(after)];
  return objects;
}

/** Reads "north", "to the north", "back south" and "through the north door". */
function wayOf(words: string[]): Way | undefined {
  const whole = WAYS.get(words.join(" "));
  if (whole) return whole;
  const bare = words.filter((word) => !ARTICLES.has(word) && !PREPOSITIONS.has(word) && !OPENINGS.has(word));
  return WAYS.get((bare.length > 1 && bare[0] === "back" ? bare.slice(1) : bare).join(" "));
}

function nounOf(words: string[]): string {
  const whole = words.join(" ");
  const bare = words.filter((word) => !ARTICLES.has(word)).join(" ");
  return PRONOUNS.get(whole) ?? PRONOUNS.get(bare) ?? (bare || whole);
}

function withoutClosers(words: string[]): string[] {
  const length = [3, 2, 1].find((last) => words.length > last && CLOSERS.has(words.slice(-last).join(" ")));
  return length ? words.slice(0, -length) : words;
}

/** How many of the first words make one of the phrases. */
function longestPrefix(words: string[], phrases: { has(phrase: string): boolean }): number {
  let length = Math.min(words.length, LONGEST_PHRASE);
  while (length > 0 && !phrases.has(words.slice(0, length).join(" "))) length--;
  return length;
}

function unquoted(text: string): string {
  return text
    .replace(/^[\s:,]+/, "")
    .trimEnd()
    .replace(/^["“'‘](.*)["”'’]$/u, "$1");
}
