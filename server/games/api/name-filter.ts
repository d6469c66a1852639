// Refuses slurs and obscenities, and lets through the real names and towns that contain one. The
// obscenity library finds the candidates; the lists here judge them.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** It is built at its first use, so that the start of a server does not wait for it. */
let matcher: RegExpMatcher | undefined;

/** A pattern for any one of these patterns. */
function anyOf(list: TemplateStringsArray): string {
  return `(?:${list.raw.join("").trim().split(/\s+/).join("|")})`;
}

/** The library's words that offend wherever they stand. Any other must be what the whole word is about. */
const ANYWHERE = new RegExp(
  `^${anyOf`fuck shit cunt nigger nigga bitch whore faggot fag slut dildo blowjob jizz porn wank twat penis
    vagina retard bastard`}$`,
);

/** What makes an insult of a rude stem, before or after it. */
const AFFIXES = new RegExp(
  `^${anyOf`big fat dumb jack suck lick eat kiss my ur your mr the x+ head hole face hat wad wipe bag lover
    shot man boy lord master sex s es [bdgkmpt]?(?:ed|er|ing|y|ie) z`}{0,3}$`,
);

/** What the library misses: anywhere in a word, and as a whole word. */
const UNLISTED = new RegExp(
  `${anyOf`cunt phuck jizz niqq cocksuck (?:suck|lick|eat)(?:my|ur|a)(?:cock|dick|ass) hitler wetback raghead towelhead хуй пизд`}|(?:^| )${anyOf`nazi kkk spic
    gook paki coon beaner merde putain connard salope puta mierda scheisse arschloch сука бляд\S*`}s?(?: |$)`,
);

/** Real names and places that would still be refused. */
const REAL = new RegExp(
  `\\b${anyOf`scunthorpe penistone shitterton shii?take shital [a-z]+[aeiou]shita? [a-z]*[kr]shit(?:a|ij|h|iz)?
    fag(?:an|aras[a-z]*|en|er[a-z]*|et|in|gio|nano|gin|undes) wank(?:el|hede|aner|dorf) slut(?:sk|sky|zky) twatt bitche niger(?:ia)? phuc
    (?:siri|supa|patta|natta|chai|som|wara)porn porn(?:ic|ichet|chai|thip|tip|sak|pan) fuk[a-z]{2,} semenya
    cummings? dick(?:er|ey|ie|man) cock(?:er|ing) van\sdyke? (?:rio|cerro|monte)\s?negro
    coon\s(?:rapids|valley|creek|lake)`}\\b`,
  "g",
);
/** Names in their own right when a surname goes with them. Dick is also one by itself. */
const GIVEN_NAMES = ["dick", "dyke", "cock", "kike"];
const LEET: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t" };

/**
 * Says whether text holds a slur or an obscenity, however it is spelt. Real names and towns that merely
 * contain one pass. It knows nothing of the operator's bans.
 */
export function isOffensive(text: string): boolean {
  const words = text
    .replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, "$1 $2")
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+|[\u200c\u200d]/giu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_'.,/-]+/g, " ")
    .replace(REAL, " ")
    // `s h i t` is one word.
    .replace(/(?<=^| )(\S) (?=\S(?: |$))/g, "$1")
    .split(" ")
    .filter(Boolean);
  const asName = words.length > 1 ? !words.some((word) => AFFIXES.test(word)) : words[0] === "dick";
  const unmasked = words.join(" ").replace(/\d/g, (digit) => LEET[digit] ?? "");
  return (
    UNLISTED.test(unmasked) ||
    words.some((word) => !(asName && GIVEN_NAMES.includes(word)) && isRude(word)) ||
    (words.length > 1 && spellsRude(words.join("")))
  );
}

function matchesIn(word: string): { stem: string; before: string; after: string }[] {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher.getAllMatches(word).map((match) => ({
    stem: englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? "",
    before: word.slice(0, match.startIndex).replace(/\d/g, ""),
    after: word.slice(match.endIndex + 1).replace(/\d/g, ""),
  }));
}

function isRude(word: string): boolean {
  // Some of the library's patterns match only the start of their word, so the stem is compared too.
  const bare = word.replace(/s?\d*$/, "");
  return matchesIn(word).some(
    ({ stem, before, after }) =>
      bare === stem || ANYWHERE.test(stem) || (AFFIXES.test(before) && AFFIXES.test(after)),
  );
}

/** `fu-ck` spells a word. `Josh Itkin` and `Ana L` only happen to. */
function spellsRude(joined: string): boolean {
  return matchesIn(joined).some(
    ({ stem, before, after }) => ANYWHERE.test(stem) && before === "" && AFFIXES.test(after),
  );
}
