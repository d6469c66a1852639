// Reads the outlines that the world is written in. A line is about a piece of scenery, or about a pastime:
//
//   the clock/minute: The big hand trembles.
//     if ended: It struck teatime.
//   fix/turn the clock: It is fully wound.
//   listen (the speech/mayor): She has reached her nine thousandth point.
//
// An `if` line is shown in place of the one above it, to a hero who has that flag. A pastime is a command that changes
// nothing. Its verbs are keys of the table of verbs, or the very words that are typed. A noun in brackets may be left out.
import { type Entry, type Noun, named, namesAThing, outline } from "../../adventure/index.ts";
import type { Room, Scene } from "./types.ts";

export interface Scenery extends Noun {
  scenes: Scene[];
}

export interface Pastime {
  verbs: string[];
  /** The nouns, joined by slashes. */
  nouns: string;
  needsNoun: boolean;
  scenes: Scene[];
}

function scenesOf({ text, children }: Entry): Scene[] {
  return [...children.map(({ key, text }) => ({ needs: [key.replace(/^if /, "")], text })), { text }];
}

export function sceneryOf(details: string, discovery?: Room["discovery"]): Scenery[] {
  const things = outline(details).filter(namesAThing);
  return things.map((entry) => {
    const noun = named(entry.key);
    const first = discovery && noun.names.includes(discovery.in) ? [{ text: entry.text, ...discovery }] : [];
    return { ...noun, scenes: [...first, ...scenesOf(entry)] };
  });
}

export function pastimesOf(details: string): Pastime[] {
  const commands = outline(details).filter((entry) => !namesAThing(entry));
  return commands.map((entry) => {
    const [, verbs, bracket, nouns] = /^(.+?) (\()?the (.+?)\)?$/.exec(entry.key) ?? [];
    if (!verbs || !nouns) throw new Error(`This key is not "VERBS the NOUNS": ${entry.key}`);
    return { verbs: verbs.split("/"), nouns, needsNoun: !bracket, scenes: scenesOf(entry) };
  });
}
