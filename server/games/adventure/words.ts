// Reads and writes text: the words of a line, lists in a sentence, and the indented outlines that verbs, rooms and
// scenery are written in.

interface Token {
  /** In lower case, with no accents or apostrophes. A mark of punctuation is a token too. */
  word: string;
  /** Where it ends in the line. */
  end: number;
}

/** A number keeps its sign and its fraction, so that "-5" and "2.5" are never read as 5 and 2. */
const TOKEN =
  /(?<![\p{L}\p{N}])(?:[-−–]?\d*(?:[.,/]\d+)+|[-−–]\d+)|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*|[.,;!?&。、]/gu;
const THOUSANDS = /^\d{1,3}(?:,\d{3})+$/;
const PLAIN = /^[a-z]+$/;
const PLAIN_WORDS = /^[a-z]+(?: [a-z]+)*$/;
const MARKS: Record<string, string> = { "。": ".", "、": ",", "&": "and" };

export function tokensOf(line: string): Token[] {
  return Array.from(line.matchAll(TOKEN), ({ 0: typed, index }) => ({
    word: plain(typed.toLowerCase()),
    end: index + typed.length,
  }));
}

function plain(word: string): string {
  if (PLAIN.test(word)) return word;
  if (THOUSANDS.test(word)) return word.replaceAll(",", "");
  if (word.length === 1 && !/\p{L}/u.test(word)) return MARKS[word] ?? word;
  return word
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize("NFC");
}

export function wordsOf(text: string): string[] {
  // One command has hundreds of names and phrases split, and nearly all of them are plain.
  if (PLAIN_WORDS.test(text)) return text.split(" ");
  return tokensOf(text)
    .map((token) => token.word)
    .filter((word) => !".,;!?".includes(word));
}

/** Splits "take, pick up". */
export function listOf(phrases: string): string[] {
  return phrases.split(/,\s*/).filter(Boolean);
}

const IRREGULAR = new Map([
  ["feet", "foot"],
  ["geese", "goose"],
  ["men", "man"],
  ["women", "woman"],
  ["mice", "mouse"],
  ["teeth", "tooth"],
  ["children", "child"],
  ["knives", "knife"],
]);

/** The same for a noun's singular and its plural, though not always a word. */
export function stem(word: string): string {
  if (word.length < 3) return word;
  if (!word.endsWith("s") && !word.endsWith("ie")) return IRREGULAR.get(word) ?? word;
  return (IRREGULAR.get(word) ?? word)
    .replace(/(?<=[la])ves$/, "f")
    .replace(/(?<=..)ies$|(?<=..)ie$/, "y")
    .replace(/(?<=(?:ss|x|ch|sh))es$|(?<=[^s])s$/, "");
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lists words as in "a, b and c". */
export function joined(words: string[], last = "and"): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}` : (words[0] ?? "");
}

/** A line of an outline, with the lines that are indented under it. */
export interface Entry {
  key: string;
  text: string;
  children: Entry[];
}

/** Reads lines of the form `key: text`, and throws at any other. */
export function outline(source: string): Entry[] {
  const top: Entry[] = [];
  let open: { indent: number; children: Entry[] }[] = [];
  for (const line of source.split("\n").filter((each) => each.trim())) {
    const [, spaces = "", key, text] = /^( *)(.+?): (.+)$/.exec(line) ?? [];
    if (!key || !text) throw new Error(`This line is not "key: text": ${line.trim()}`);
    const children: Entry[] = [];
    open = open.filter(({ indent }) => indent < spaces.length);
    (open.at(-1)?.children ?? top).push({ key, text, children });
    open.push({ indent: spaces.length, children });
  }
  return top;
}
