// The shapes that the world is written in. Where a thing has several names, they are joined by slashes.
//
// A room's prose is an outline, as in the dungeon. Under its name and text, a line is about scenery or a pastime:
//
//   Settling Square: A clock says one minute to teatime.
//     the clock/minute: The big hand trembles.
//       if ended: It struck teatime.
//     fix/turn the clock: It is fully wound.
//     listen (the speech/mayor): She has reached her nine thousandth point.
//
// An `if` line replaces the text that it stands under, for a hero who has that flag. A pastime is a command that changes
// nothing. Its verbs are keys of the table of verbs, or the very words that are typed. A noun in brackets may be left out.
import { type Direction, type Entry, type Noun, named, namesAThing } from "../../adventure/index.ts";
import type { MonsterId } from "./monsters.ts";
import type { ThingId } from "./things.ts";

/** Something that can happen to one hero. Of a list, the first that is possible happens. */
export interface Scene {
  text: string;
  /** Flags that the hero must have. */
  needs?: string[];
  /** The flag that it sets. It is not possible for a hero who has it. */
  sets?: string;
  clears?: string[];
  gives?: ThingId[];
  takes?: ThingId;
  coins?: number;
  experience?: number;
  /** Never fatal. */
  hurts?: number;
  goes?: string;
}

/** A command that means something in one room. */
export interface Action {
  /** As its button has it. */
  command: string;
  /** It is done by any of these verbs with any of these nouns. "unknown" lets a noun stand alone. */
  verbs: string[];
  nouns: string;
  scenes: Scene[];
  /** Its button goes once the hero has this flag. */
  until?: string;
}

export interface Local {
  names: string;
  /** What a sentence calls them. */
  called: string;
  seen: string;
  /** In place of `seen` and `look`, for a hero who has brought back the End. */
  afterwards?: { seen: string; look: string };
  look: string;
  talk: Scene[];
  /** An outline of what they say about each subject, by the words that raise it. The first that fits is answered. */
  topics?: string;
  /** What they say about any other subject. */
  stumped: string;
}

export interface Room {
  /** Its name, its text, each thing that the text mentions, and its pastimes. */
  prose: string;
  /** What happens when a hero first examines the scenery that it is `in`. */
  discovery?: Partial<Scene> & { in: string; sets: string };
  /** Follows the text, in place of `before`, once the hero has the flag. */
  change?: { flag: string; before: string; after: string };
  local?: Local;
  actions?: Action[];
  /** What a search turns up, and the nouns that it is hidden in. */
  hidden?: Scene & { within: string; sets: string };
  monster?: MonsterId;
  /** What it is like to rest here. Elsewhere there is no resting. */
  rest?: string;
  up?: string;
  down?: string;
  /** Scenery that can be gone along or through, and the exit that it leads to. */
  lead?: { names: string; way: Direction };
  /** A way that is shut to a hero without the flag. */
  gate?: { way: Direction; needs: string; text: string };
}

export interface Floor {
  name: string;
  /** The rooms' ids in columns of twelve characters, with a line for each door. */
  plan: string[];
  /** An outline of what can be examined in any of its rooms. */
  details: string;
  smell: string;
  sound: string;
  /** What a search that finds nothing is like. */
  searched: string;
  rooms: Record<string, Room>;
}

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

const IF = /^if /;

export function scenesOf({ text, children }: Entry): Scene[] {
  const variants = children.filter(({ key }) => IF.test(key));
  return [...variants.map(({ key, text }) => ({ needs: [key.replace(IF, "")], text })), { text }];
}

export function sceneryOf(details: Entry[], discovery?: Room["discovery"]): Scenery[] {
  return details.filter(namesAThing).map((entry) => {
    const noun = named(entry.key);
    const first = discovery && noun.names.includes(discovery.in) ? [{ text: entry.text, ...discovery }] : [];
    return { ...noun, scenes: [...first, ...scenesOf(entry)] };
  });
}

export function pastimesOf(details: Entry[]): Pastime[] {
  const commands = details.filter((entry) => !namesAThing(entry) && !IF.test(entry.key));
  return commands.map((entry) => {
    const [, verbs, bracket, nouns] = /^(.+?) (\()?the (.+?)\)?$/.exec(entry.key) ?? [];
    if (!verbs || !nouns) throw new Error(`This key is not "VERBS the NOUNS": ${entry.key}`);
    return { verbs: verbs.split("/"), nouns, needsNoun: !bracket, scenes: scenesOf(entry) };
  });
}
