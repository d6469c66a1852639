// Writes the table of characters, for TypeScript and for Python. Run it with a new Node to follow a new version of
// Unicode: npx tsx scripts/character-table.ts
import { writeFileSync } from "node:fs";
import { eastAsianWidth } from "get-east-asian-width";
import { Kind } from "../server/unicode/kinds.ts";

const segmenter = new Intl.Segmenter();

function isOneCharacter(text: string): boolean {
  return segmenter.segment(text).containing(0)?.segment === text;
}

/** Regular expressions do not know which letters form conjuncts, so the segmenter is asked, with a Devanagari ka. */
function kindOf(code: number): string {
  const point = String.fromCodePoint(code);
  const wide = eastAsianWidth(code) === 2;
  if (code === 0x200d) return Kind.joiner;
  if (code === 0xfe0f) return Kind.emojiStyle;
  if (/\p{Emoji_Modifier}/u.test(point)) return Kind.skinTone;
  if (/\p{Regional_Indicator}/u.test(point)) return Kind.flagHalf;
  if (/\p{Emoji}/u.test(point)) return wide ? Kind.emoji : Kind.textEmoji;
  // A soft hyphen is drawn, and the later parts of a Hangul syllable go into its first.
  if (/(?!\xad)[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]/u.test(point))
    return isOneCharacter(`क${point}क`) && !/\p{Cf}/u.test(point) ? Kind.virama : Kind.mark;
  if (/[\p{Mc}\u0e33\u0eb3\uff9e\uff9f]/u.test(point)) return Kind.spacingMark;
  if (wide) return Kind.wide;
  return /\p{Lo}/u.test(point) && isOneCharacter(`क्${point}`) ? Kind.consonant : Kind.narrow;
}

const kinds = Array.from({ length: 0x11_0000 }, (_, code) => kindOf(code));
let runs = "";
for (let [start, end] = [0, 1]; end <= kinds.length; end++) {
  if (kinds[end] === kinds[start]) continue;
  runs += `${kinds[start]}${(end - start).toString(36)}`;
  start = end;
}

const about = [
  `The kind of every code point in Unicode ${process.versions.unicode}, as written by scripts/character-table.ts.`,
  "Each run is a kind's capital letter, and then its length in base 36.",
];
const lines = (runs.match(/.{1,100}/g) ?? []).map((line) => `"${line}"`);
writeFileSync(
  "server/unicode/table.ts",
  `// ${about.join("\n// ")}\nexport const RUNS =\n  ${lines.join(" +\n  ")};\n`,
);
writeFileSync(
  "server/hosted/python/_termcade/character_table.py",
  `"""${about.join("\n")}\n"""\nRUNS = (\n    ${lines.join("\n    ")}\n)\n`,
);
