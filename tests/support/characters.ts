// Characters as a reader sees them, each with the width that Python's wcwidth 0.9 gives it.

export const WIDTHS = {
  a: 1,
  "7": 1,
  "e\u0301": 1,
  語: 2,
  "\u1100\u1161\u11a8": 2,
  "❤": 1,
  "❤️": 2,
  "⚠️": 2,
  "🪙": 2,
  "🪵": 2,
  "🫩": 2,
  "👍🏽": 2,
  "🇮🇪": 2,
  "1️⃣": 2,
  "👩‍👩‍👧": 2,
  "🏳️‍🌈": 2,
  "🧑🏿‍❤️‍💋‍🧑🏻": 2,
  "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}": 2,
  कि: 2,
  क्षि: 2,
  น้ำ: 2,
  ｶﾞ: 2,
};

export const CHARACTERS = Object.keys(WIDTHS);
