// Local echo in games, with the real line reader at the other end of a slow link.
import { expect, test } from "vitest";
import { TYPEWRITER } from "../../server/terminal/blocks.ts";
import { LineReader } from "../../server/terminal/line-reader.ts";
import { Screen } from "../../server/terminal/screen.ts";
import { FarPage } from "../support/far-page.ts";
import { textOf } from "../support/player.ts";
import { turnsTaken } from "../support/reader.ts";
import { seeded, times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";

const BACKSPACE = "\x7f";
const EDITS = ["\x1b[D", "\x1b[C", "\x1b[A", "\x01", "\x05", "\x15", "\x17", "\x1b[3~", "漢", "\r", "\r"];

/** Asks each question in turn, and the last for ever. */
function game(questions = [{}], { cols = 80, blocks = ["Welcome"] } = {}) {
  const page = new FarPage((key) => reader.input(key), { inGames: true, cols });
  const outlet = { write: (text) => page.down.push(text), hint() {}, fail: expect.unreachable };
  const reader = new LineReader(outlet, { cols, rows: 24 });
  const screen = new Screen();
  screen.show(() => blocks);
  const { signal } = new AbortController();
  const ask = (prompt, ...rest) =>
    reader
      .read({ screen, prompt: { label: "Word", ...prompt } }, signal)
      .then(() => ask(...(rest.length > 0 ? rest : [prompt])));
  void ask(...questions);
  page.receive();
  return Object.assign(page, {
    async roundTrip() {
      page.send();
      for (let sent = -1; sent !== page.down.length; await turnsTaken()) sent = page.down.length;
      page.receive();
    },
  });
}

test("typing and Backspace show at once, from the first key, and stop at the prompt", async () => {
  const page = game();
  page.type("cat");
  expect(page.row).toBe("Word > cat");
  await page.roundTrip();
  expect([page.row, page.guess]).toEqual(["Word > cat", undefined]);
  page.type(`${BACKSPACE}r`);
  expect(page.row).toBe("Word > car");
  page.type(`${BACKSPACE.repeat(5)}x`);
  expect(page.row).toBe("Word > x");
});

test("a guess stays on show behind Enter, and the next question is guessed once it is asked", async () => {
  const page = game([{}, { label: "City" }]);
  page.type("cat\r");
  expect(page.row).toBe("Word > cat");
  await page.roundTrip();
  page.type("C");
  expect(page.row).toBe("City > C");
});

test("guessing goes on after a key that cannot be guessed", async () => {
  const page = game();
  page.type("one two\x17");
  await page.roundTrip();
  page.type(`${BACKSPACE}s`);
  expect(page.row).toBe("Word > ones");
});

test.each([
  ["a secret", { secret: true }],
  ["any key", { anyKey: true }],
  ["single keys", { takeKeys: () => undefined }],
])("nothing is guessed at a question for %s", async (_, question) => {
  const page = game([{}, question]);
  page.type("a\r");
  await page.roundTrip();
  page.type("bc");
  expect(page.guess).toBeUndefined();
});

test("a secret is not guessed though it is echoed, nor behind lines that were typed ahead", async () => {
  const page = game([{}, {}, { secret: true }]);
  page.type("a\r");
  page.send();
  await turnsTaken();
  page.type("b\r");
  page.receive();
  for (const key of "XYZW") {
    page.type(key);
    expect(page.guess).toBeUndefined();
    await page.roundTrip();
  }
  expect(page.row).toBe("Word > XYZW");
});

test("nothing is guessed during an animation, and the letter that ends it begins the answer", async () => {
  const page = game([{}], { blocks: ["Logo", TYPEWRITER, "Once upon a time. ".repeat(50)] });
  page.type("S");
  expect(page.guess).toBeUndefined();
  await page.roundTrip();
  page.type("a");
  expect(page.row).toBe("Word > Sa");
});

test.each([
  ["in the middle of a line", [..."abc", "\x1b[D"]],
  ["on a line that has outgrown its row", "abcdefghijklmnopqrstuvwxyz"],
])("nothing is guessed %s", async (_, keys) => {
  const page = game([{}], { cols: 30 });
  page.type(keys);
  await page.roundTrip();
  page.type("1");
  expect(page.guess).toBeUndefined();
});

test("a guess that the server never answers is taken away", () => {
  const page = game();
  page.type("lost");
  page.guesser.overdue();
  expect(page.row).toBe("Word >");
});

test.each(times(LONG ? 20 : 6, (index) => index + 1))(
  "random typing and editing over an uneven link ends on the same screen as with no guessing (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const [far, near] = times(2, () => game([{}], { cols: 30 }));
    let guessed = 0;
    for (let count = 0; count < 200; count++) {
      const key = random.pick([random.pick(EDITS), BACKSPACE, ...times(5, () => random.pick([..."aab é"]))]);
      far.type([key]);
      near.type([key]);
      await near.roundTrip();
      if (far.guess) guessed++;
      if (random.pick([true, false])) far.send(random.pick([1, 2, 9]));
      if (random.pick([true, false])) await turnsTaken();
      if (random.pick([true, false])) far.receive(random.pick([1, 2, 9]));
      if (count % 10 !== 9) continue;
      await far.roundTrip();
      expect(far.screen).toBe(textOf(near.terminal));
    }
    expect(guessed).toBeGreaterThan(0);
  },
);

test.each(times(LONG ? 5 : 2, (index) => index + 1))(
  "with letters and Backspace alone, every key shows as it would with no delay (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const [far, near] = times(2, () => game());
    for (let count = 0; count < 100; count++) {
      const key = random.pick([BACKSPACE, BACKSPACE, ..."aab "]);
      far.type(key);
      near.type(key);
      await near.roundTrip();
      if (random.pick([true, false])) far.send(random.pick([1, 2, 5]));
      if (random.pick([true, false])) await turnsTaken();
      if (random.pick([true, false])) far.receive(random.pick([1, 2, 5]));
      expect([far.screen, near.guess]).toEqual([near.screen, undefined]);
    }
  },
);
