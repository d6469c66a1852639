// Tells a banned name and its plain disguises from the names that only resemble or contain it.
import { LRUCache } from "lru-cache";

/** Letters that pass for Latin ones, each followed by the one it passes for. */
const LOOKALIKES = new Map(
  `аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs ԁd ӏl αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx
  øo łl đd ıi ħh ßss æae œoe`
    .split(/\s+/)
    .map((pair) => [pair.slice(0, 1), pair.slice(1)]),
);
/** The letters that a digit is written for. */
const LEET: Record<string, string> = {
  0: "o",
  1: "il",
  2: "z",
  3: "e",
  4: "a",
  5: "s",
  7: "t",
  8: "b",
  9: "g",
};
/** In a shorter name, doubling a letter makes another name: Ana and Anna. */
const LONG_NAME = 5;

/** Letters and digits alone, with no case, accents or look-alikes. Marks that spell, as in Hindi or kana, stay. */
export function plainForm(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}]|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?!\u3099|\u309a)\p{Script=Inherited}/gu, "")
    .replace(/./gu, (letter) => LOOKALIKES.get(letter) ?? letter);
}

/** The ways to read a name: as it is, and with a capital I inside a word taken for an l. */
export function readingsOf(name: string): string[] {
  const withEls = /\p{Ll}/u.test(name) ? name.replace(/(?<=[\p{L}\p{Nd}])I/gu, "l") : name;
  return [...new Set([name, withEls])].map(plainForm);
}

/** Matches a reading of the name or of a disguise. A number that ends the name is part of it: Sam1 is not Sami. */
export function patternOf(banned: string): RegExp {
  const [, word = "", number = ""] = /^(.*?)(\d*)$/u.exec(plainForm(banned)) ?? [];
  const long = Array.from(word).length >= LONG_NAME;
  const letters = word.replace(/(.)\1*/gu, (run, letter: string) => {
    const [any, count] = [writtenAs(letter), Array.from(run).length];
    return count > 1 || long ? `${any}{${count},}` : `(?:${any}|${any}{3,})`;
  });
  const name = number ? letters + number : `\\d*${letters}\\d*`;
  return new RegExp(`^(?:${name}|x+${name}x+\\d*)$`, "u");
}

function writtenAs(character: string): string {
  const letters = LEET[character] ?? character;
  const digits = Object.keys(LEET).filter((digit) =>
    Array.from(letters).some((letter) => LEET[digit]?.includes(letter)),
  );
  return `[${letters}${digits.join("")}]`;
}

/** Gives what a name shares with all its disguises: one letter for all that a digit may stand for, and none doubled. */
function skeletonOf(plain: string): string {
  return plain
    .replace(/[\dl]/g, (sign) => LEET[sign === "l" ? 1 : sign]?.[0] ?? sign)
    .replace(/(.)\1+/gu, "$1");
}

/** Gives each way to take digits and crosses off the ends of a reading, since those may be only decoration. */
function coresOf(reading: string): string[] {
  const lastStart = /^x*\d*/.exec(reading)?.[0].length ?? 0;
  const firstEnd = reading.search(/\d*x*\d*$/);
  const cores = [];
  for (let start = 0; start <= lastStart; start++)
    for (let end = Math.max(firstEnd, start); end <= reading.length; end++)
      cores.push(reading.slice(start, end));
  return cores;
}

const KEPT_VERDICTS = 10_000;

/** A set of bans. A name is only compared with those that have its skeleton, so their number costs no time. */
export class BanList {
  private readonly bySkeleton = new Map<string, string[]>();
  /** A shared world asks about everyone in a room at each move. */
  private readonly verdicts = new LRUCache<string, { ban: string | undefined }>({ max: KEPT_VERDICTS });

  constructor(readonly names: string[]) {
    for (const name of names) {
      const skeleton = skeletonOf(plainForm(name));
      this.bySkeleton.set(skeleton, [...(this.bySkeleton.get(skeleton) ?? []), name]);
    }
  }

  /** Gives the banned name that `name` is, or disguises. */
  banOn(name: string): string | undefined {
    if (this.names.length === 0) return undefined;
    const known = this.verdicts.get(name);
    if (known) return known.ban;
    const readings = readingsOf(name);
    const ban = readings
      .flatMap(coresOf)
      .flatMap((core) => this.bySkeleton.get(skeletonOf(core)) ?? [])
      .find((banned) => readings.some((reading) => patternOf(banned).test(reading)));
    this.verdicts.set(name, { ban });
    return ban;
  }
}
