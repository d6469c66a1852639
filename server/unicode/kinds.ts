// The kinds of code point that decide where a character ends and how wide it is, by their letters in the table.

export const Kind = {
  narrow: "N",
  wide: "W",
  /** An accent, or anything else that has no width. */
  mark: "M",
  /** A vowel sign that stands beside its letter, as in Hindi or Thai. */
  spacingMark: "S",
  emoji: "E",
  /** A sign such as ❤, which is narrow unless `emojiStyle` follows it. */
  textEmoji: "T",
  emojiStyle: "Y",
  skinTone: "K",
  /** The zero-width joiner, which makes one emoji of two. */
  joiner: "J",
  flagHalf: "F",
  /** In Indic scripts, a virama ties two consonants into one conjunct. */
  consonant: "C",
  virama: "V",
} as const;
