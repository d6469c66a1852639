// The work that one visitor causes stays in proportion to what they send. The benchmark has the times.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { CATALOGUE } from "../../server/games/list.ts";
import { schedule } from "../../server/runtime/scheduler.ts";
import { Screen } from "../../server/terminal/screen.ts";
import { arrive } from "../support/player.ts";
import { readerShowing, turnsTaken } from "../support/reader.ts";
import { dungeonRound, hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";
import { LONG } from "../support/system.ts";

/** Counts the costly thing, which is laying a screen out. */
function countWork() {
  const layouts = vi.spyOn(Screen.prototype, "lines");
  onTestFinished(() => layouts.mockRestore());
  return () => ({ screens: layouts.mock.calls.length });
}

/** Waits until the server has dealt with all that was sent, by typing a mark after it. */
async function caughtUp(player) {
  player.type("\x05\x15§");
  await player.see(/§$/);
}

test("a burst of resizes is drawn once", async () => {
  const shown = readerShowing(["Heading"]);
  void shown.read("Say");
  for (let cols = 20; cols < 170; cols++) shown.reader.resize({ cols, rows: 24 });
  await turnsTaken();
  expect(shown.output.match(/Heading/g)).toHaveLength(2);
});

test("a page of typed-ahead lines takes turns with another player's line", async () => {
  const order = [];
  const [noisy, quiet] = [readerShowing([]), readerShowing([])];
  noisy.reader.input("x\r".repeat(50));
  const flood = (async () => {
    for (let line = 0; line < 50; line++) order.push(await noisy.read("Say"));
  })();
  quiet.reader.input("quiet\r");
  order.push(await quiet.read("Say"));
  await flood;
  expect(order.indexOf("quiet")).toBeLessThan(2);
});

test("the event loop goes round while turns are being taken", async () => {
  let loops = 0;
  await new Promise((resolve) => {
    const busy = () => (loops < 3 ? schedule(busy) : resolve());
    const loop = () => ++loops < 3 && setImmediate(loop);
    schedule(busy);
    setImmediate(loop);
  });
  expect(loops).toBe(3);
});

test("24 lines of 200 wide characters in the dungeon, and then 150 resizes", async () => {
  const player = await (await arcade()).resume("dungeon", dungeonRound());
  await player.say(...times(24, () => "漢".repeat(200)));
  const work = countWork();
  for (let resize = 0; resize < 150; resize++)
    player.socket.emit("resize", { cols: 20 + (resize % 2), rows: 24 });
  await caughtUp(player);
  expect(work().screens).toBeLessThanOrEqual(150);
});

test("100 emoji in Hangman at 300x120, and then 1,000 Ctrl-E", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound(), { cols: 300, rows: 120 });
  const work = countWork();
  player.type("😀".repeat(100));
  for (let key = 0; key < 1000; key++) player.type("\x05");
  await caughtUp(player);
  expect(work().screens).toBe(0);
});

const KEYS = [
  "漢",
  "😀",
  "👩‍👩‍👧",
  "🇫🇷",
  "e\u0301",
  "\u0301",
  "\u200d",
  "a",
  " ",
  "\x7f",
  "\x01",
  "\x05",
  "\x17",
  "\x1b[D",
  "\x1b[C",
  "\x1b[A",
  "\x1b[3~",
];
const LINES = [
  "\r",
  "\r",
  "\x15\r",
  "\x15山田\r",
  "\x151\r",
  "\x152\r",
  "\x15n\r",
  "\x15random\r",
  "\x15help\r",
];
const act = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ keys: fc.constantFrom(...KEYS), repeat: fc.integer({ min: 1, max: 60 }) }),
  },
  { weight: 4, arbitrary: fc.record({ keys: fc.constantFrom(...LINES), repeat: fc.constant(1) }) },
  {
    weight: 2,
    arbitrary: fc.record({ cols: fc.integer({ min: 20, max: 300 }), rows: fc.integer({ min: 5, max: 120 }) }),
  },
  { weight: 1, arbitrary: fc.constant("reload") },
);

test("with random keys, resizes and reloads in any game, nothing throws and the work follows the input", async () => {
  const server = await arcade();
  const work = countWork();
  for (const [seed, { id: game }] of CATALOGUE.everyGame.entries()) {
    const property = fc.asyncProperty(fc.array(act, { minLength: 20, maxLength: 40 }), async (acts) => {
      const before = work();
      let player = await arrive(server, { game });
      const sent = { keys: 0, redraws: 1, output: 0 };
      for (const each of acts) {
        if (each === "reload") {
          sent.output += player.raw.length;
          player = await player.reconnect();
        } else if (each.keys) player.type(each.keys.repeat(each.repeat));
        else player.socket.emit("resize", each);
        if (each.keys) sent.keys += each.keys.length * each.repeat;
        if (!each.keys || each.keys.endsWith("\r")) sent.redraws++;
      }
      // The end of a round drops what was typed ahead, the mark too.
      await expect.poll(() => (player.type("\x05\x15§"), player.raw)).toContain("§");
      player.socket.disconnect();
      // A key at "press any key" also draws a screen, and a reload in a new size or in a duel draws two.
      expect(work().screens - before.screens, game).toBeLessThanOrEqual(2 * sent.redraws + 2);
      expect(sent.output + player.raw.length, game).toBeLessThanOrEqual(8000 * sent.redraws + 10 * sent.keys);
    });
    await fc.assert(property, { seed, numRuns: LONG ? 20 : 2, endOnFailure: true });
  }
  expect(server.logs.filter((entry) => !entry.includes('"info"'))).toEqual([]);
});
