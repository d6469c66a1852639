import fc from "fast-check";
import { expect, test } from "vitest";
import { RESET } from "../../server/runtime/program.ts";
import { LONG } from "../support/system.ts";
import { drawn, filteredCopy, isSound, stateOf } from "./terminals.ts";

const csi = (list) => list.split(" ").map((each) => `\x1b[${each.replace("_", " ")}`);
const one = (list) => fc.constantFrom(...list);
const upTo = (max) => fc.integer({ min: 0, max });
const MODES =
  "4 20 ?1 ?6 ?7 ?9 ?12 ?25 ?45 ?47 ?66 ?1000 ?1002 ?1003 ?1004 ?1006 ?1016 ?1048 ?1049 ?2004 ?2026";

const TEXT = one([
  "a",
  "lqk#",
  "a long run of plain words",
  "語",
  "🐤語",
  "e\u0301",
  "❤",
  "\ufe0f",
  "\u{1f1ee}",
  "👩\u200d",
  "🏽",
  "क्",
  "ि",
  "\r\n",
  "\n",
  "\r",
  "\t",
  "\b",
]);
const PART = fc.oneof(
  TEXT,
  TEXT,
  TEXT,
  one(csi('m 1m 2;3m 4m 4:3;58;5;9m 5;7m 8;9m 53m 24m 31m 97;44m 38;5;200m 48;2;1;2;3m 103m 39;49m 1"q')),
  fc.tuple(upTo(7), one("ABCDEFGILMPSTXZ@bd")).map(([count, final]) => `\x1b[${count}${final}`),
  fc.tuple(upTo(6), upTo(21), one("HHr")).map(([row, column, final]) => `\x1b[${row};${column}${final}`),
  fc.tuple(one(MODES.split(" ")), one("hhl")).map(([mode, final]) => `\x1b[${mode}${final}`),
  one(csi("J 2J K 1K 2K ?J ?2K g 3g s u !p 2;4r 20G 3_q 6_q 0_q 2_@ 2'} 6n c ?7$p")),
  one("7 8 7 8 D E H M c = > n o (0 (B )0 (A *0 +K #8".split(" ").map((each) => `\x1b${each}`)),
  one(["\x0e", "\x0f", "\x1b]4;1;#123456\x07", "\x1b]11;rgb:1/2/3\x1b\\", "\x1b]104\x07", "\x1b]111\x07"]),
  one([
    "\x1b]8;;http://a.test\x07link\x1b]8;;\x07",
    "\x1b]0;title\x07",
    "\x1bP$qm\x1b\\",
    "\x1b_hidden\x1b\\",
  ]),
);
/** Brings out the state that cannot be seen: the pen, character sets, tab stops, regions and saved cursors. */
const PROBE = "q#\tq\x1b8q#\x0eq#\x1bnq#\x1boq#\x0fq#\r\tq\tq\n\n\n\n\nq";

/** The terminal of a visitor who stayed, and of one who reloaded between the two outputs. */
async function withAndWithoutReload(before, after) {
  const hosted = filteredCopy();
  hosted.write(before);
  const seen = hosted.sent.length;
  const picture = RESET + (await hosted.redraw()).join("");
  hosted.write(after);
  return [drawn(hosted.sent), drawn(picture + hosted.sent.slice(seen))].map(stateOf);
}

test("a reload at any point of any output changes nothing", async () => {
  const parts = fc.array(PART, { maxLength: 40, size: "max" });
  const endings = one(["", PROBE, `\x1b[?47h${PROBE}`, `\x1b[?1049l${PROBE}`]);
  const property = fc.asyncProperty(parts, fc.nat(), endings, async (output, point, ending) => {
    const characters = Array.from(output.join(""));
    const cut = characters.length - (point % (characters.length + 1));
    const [before, after] = [characters.slice(0, cut).join(""), characters.slice(cut).join("") + ending];
    fc.pre([before, before + after].every((text) => isSound(drawn(text))));
    const [stayed, reloaded] = await withAndWithoutReload(before, after);
    expect(reloaded).toEqual(stayed);
  });
  await fc.assert(property, { seed: 13, numRuns: LONG ? 5000 : 200 });
});

test.each([
  ["a saved cursor", "\x1b[3;7H\x1b[31m\x1b7\x1b[0m\x1b[H", "\x1b8here"],
  ["a pending wrap", "x".repeat(20), "y"],
  ["a character that is about to be repeated", "ab", "\x1b[5b"],
  ["a character that is about to get its accent", "e", "\u0301"],
  ["an open link", "\x1b]8;;http://a.test\x07li", "nk\x1b]8;;\x07 text"],
  ["half a colour", "\x1b]4;1;rgb:12/", "34/56\x07"],
  ["the screen behind the alternate one", "shell\r\n\x1b[?1049hgame", "\x1b[?1049lback"],
])("%s survives a reload", async (_, before, after) => {
  const [, reloaded] = await withAndWithoutReload(before, after);
  expect(reloaded).toEqual(stateOf(drawn(before + after)));
});

test("a browser that missed some output loses the colours and modes that were undone meanwhile", async () => {
  const hosted = filteredCopy();
  const seen = "\x1b]4;1;#123456\x07\x1b[?25l\x1b[20h";
  hosted.write(`${seen}\x1b]104\x07\x1b[?25h\x1b[20l`);
  expect(stateOf(drawn(seen + RESET + (await hosted.redraw()).join("")))).toEqual(stateOf(drawn("")));
});
