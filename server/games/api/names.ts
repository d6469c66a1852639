// Asking who is playing.
import { clickable } from "../../terminal/clickable.ts";
import { blue, yellow } from "../../terminal/colour.ts";
import { Complaint, type Prompt, yesNo } from "../../terminal/prompts.ts";
import { characters } from "../../unicode/characters.ts";
import type { Io } from "./io.ts";
import { isOffensive } from "./name-filter.ts";

/** Says which names may be typed. */
export interface NameRule {
  /** Matches a whole name. */
  pattern: RegExp;
  /** The most characters that a name may have. The fewest is always 2. */
  longest: number;
  /** The complaint about a name that does not fit. */
  expected: string;
}

/** Matches a letter with its accents. Three are enough for any script, and more would smear the screen. */
const LETTER = String.raw`\p{L}\p{M}{0,3}[\u200c\u200d]?`;
/** Letters that draw as nothing. */
const BLANK_LETTERS = /[\u115f\u1160]/;

function textOf(others: string): RegExp {
  return new RegExp(String.raw`^(?=.*[\p{L}\p{Nd}])(?:${LETTER}|[${others}])+$`, "u");
}

const ANY_NAME: NameRule = {
  pattern: textOf(String.raw`\p{Nd} _'\-`),
  longest: 16,
  expected: "A name is 2 to 16 characters: letters, digits, spaces, - _ or '.",
};

/** A rule for `identify`, `namePrompt` and `hasName` that allows 2 to 16 letters and nothing else. */
export const LETTERS_ONLY: NameRule = {
  pattern: textOf(""),
  longest: 16,
  expected: "A name here is 2 to 16 letters, and letters only.",
};

const CITY: NameRule = {
  pattern: textOf(String.raw`\p{Nd} _'.,/\-`),
  longest: 30,
  expected: "A city is 2 to 30 characters: letters, digits, spaces, - _ ' . / or a comma.",
};

export const NOT_PUBLIC = "That one cannot go on a public board. Please choose another.";

function checked(typed: string, rule: NameRule): string | Complaint {
  // A phone's keyboard curls the apostrophe.
  const text = typed.replace(/[’‘]/g, "'");
  const length = characters(text).length;
  const fits = length >= 2 && length <= rule.longest;
  if (!fits || !rule.pattern.test(text) || BLANK_LETTERS.test(text)) return new Complaint(rule.expected);
  return isOffensive(text) ? new Complaint(NOT_PUBLIC) : text;
}

/** Stands for a name that was never given, or that may not be shown. */
export const ANONYMOUS = "Anonymous";

/** Flags a prompt whose answer others will see. Only the server knows which names its operator has banned. */
const PUBLIC = { answerIsPublic: true };

/**
 * Makes a prompt for a name or a city refuse those that are banned too. Any other prompt is returned as it
 * is.
 */
export function refusing<Answer>(
  prompt: Prompt<Answer>,
  isBanned: (name: string) => boolean,
): Prompt<Answer> {
  if (!("answerIsPublic" in prompt)) return prompt;
  return {
    ...prompt,
    parse(line, typed) {
      const answer = prompt.parse(line, typed);
      return typeof answer === "string" && isBanned(answer) ? new Complaint(NOT_PUBLIC) : answer;
    },
  };
}

/**
 * Makes a question whose answer is a name, in the letter case that was typed. It refuses offensive and banned
 * names, and does not remember the answer.
 * @param rule By default a name has 2 to 16 letters, digits, spaces, `-`, `_` or `'`.
 */
export function namePrompt(label: string, rule = ANY_NAME): Prompt<string> {
  return { ...PUBLIC, label, parse: (_, typed) => checked(typed, rule) };
}

/**
 * Makes a question for a city, as `namePrompt` does for a name. A city has up to 30 characters, and may hold
 * `.`, `,` and `/`.
 */
export function cityPrompt(label: string): Prompt<string> {
  return namePrompt(label, CITY);
}

/** Says whether the player has a name already, and whether that fits the rule's pattern. */
export function hasName(io: Io, rule = ANY_NAME): boolean {
  return rule.pattern.test(io.name);
}

/** Lets a newcomer begin with no keyboard. */
const AS_GUEST = blue(`Type a name, or ${clickable(yellow("play as Guest"), "Guest")}.`);

function askOrGuest(io: Io, prompt: Prompt<string>): Promise<string> {
  if (io.name) return io.ask(prompt);
  io.remark(AS_GUEST);
  return io.ask({ ...prompt, choices: [{ label: "Play as Guest", value: "Guest" }] });
}

/** What a player types who thinks that the game has begun: a command, a number, or a cell such as B7. */
const MOVE =
  /^(?:y|yes|no|ok|play|start|story|rules|look|talk|map|north|south|east|west|fight|flee|random|[a-j]? ?\d[\d ]*)$/i;

/**
 * Asks a newcomer's name, or offers a returning player their own, and keeps the answer as `io.name`. A name
 * that looks like a move, such as "50", is confirmed first.
 * @param rule Applies to a name that is typed here. A remembered name is taken as it is.
 * @param ask Asks the question in place of `io.ask`, so that a game can take other answers there too.
 * @returns True if a new name was typed.
 */
export async function identify(
  io: Io,
  rule = ANY_NAME,
  ask = (prompt: Prompt<string>): Promise<string> => askOrGuest(io, prompt),
): Promise<boolean> {
  for (;;) {
    const known = io.name;
    const typed = await ask({
      ...PUBLIC,
      label: known
        ? `${clickable(`Enter to play as ${known}`, "")}, or type a new name`
        : "What is your name?",
      choices: known ? [{ label: `Play as ${known}`, value: "" }] : [],
      parse: (_, text) => (known && (text === "" || text === known) ? "" : checked(text, rule)),
    });
    if (MOVE.test(typed) && !(await io.ask(yesNo(`Is ${typed} your name?`, false)))) continue;
    // Enter stores the name on the screen too, since another tab may have given a different one meanwhile.
    io.remember("name", typed || known);
    return typed !== "";
  }
}
