import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { OutputBatcher } from "../../server/hosted/output-batcher.ts";
import { ScreenCopy, withoutScrolledAway } from "../../server/hosted/screen-copy.ts";
import { headlessTerminal, textOf } from "../support/player.ts";
import { times } from "../support/seeds.ts";

describe("gathering", () => {
  const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
  let sent, batcher;
  beforeEach(() => {
    vi.useFakeTimers();
    vi.advanceTimersByTime(1000);
    sent = [];
    batcher = new OutputBatcher((text) => sent.push(text));
  });
  afterEach(() => void vi.useRealTimers());

  function write(text, thenWaitMs) {
    batcher.add(text);
    vi.advanceTimersByTime(thenWaitMs);
  }

  test("a screen that is cleared and redrawn every 60 ms is sent a whole frame at a time", () => {
    for (const frame of [1, 2, 3]) {
      write(CLEAR, 20);
      write(`top ${frame}\r\n`, 5);
      write("bottom", 35);
    }
    expect(sent).toEqual([1, 2, 3].map((frame) => `${CLEAR}top ${frame}\r\nbottom`));
  });

  test("a screen that is only cleared is not held for long", () => {
    write(CLEAR, 50);
    expect(sent).toEqual([CLEAR]);
  });

  test("an echo goes at once, and a flood in pieces", () => {
    for (const text of "abc") write(text, 0);
    batcher.expectEcho();
    write("k", 0);
    expect(sent).toEqual(["a", "bck"]);
  });
});

async function drawn(text) {
  const terminal = headlessTerminal(20, 5);
  await new Promise((resolve) => terminal.write(text, resolve));
  return terminal;
}

test("leaving out what has scrolled away never changes the screen", async () => {
  const lines = fc
    .array(fc.constantFrom("\r\n", "\r\n", "line\r\n", "x".repeat(30), "\r", "\t", "\n", "語"), {
      maxLength: 30,
      size: "max",
    })
    .map((parts) => parts.join(""));
  const first = fc.constantFrom("", "\x1b[31m", "full\r\n".repeat(9) + "\x1b[H", "\x1b[");
  let shortened = 0;
  const property = fc.asyncProperty(
    first,
    fc.array(lines, { maxLength: 14, size: "max" }),
    async (head, rest) => {
      const [whole, short] = [[head, ...rest].join(""), withoutScrolledAway([head, ...rest].join(""), 10)];
      if (short !== whole) shortened++;
      expect(textOf(await drawn(short))).toBe(textOf(await drawn(whole)));
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 200 });
  expect(shortened).toBeGreaterThan(20);
});

test("with a scroll region, a flood leaves the line above it in the screen copy", async () => {
  const copy = new ScreenCopy({ cols: 20, rows: 5 }, () => {});
  for (const piece of ["\x1b[2;4r", "heading\r\n", "line\r\n".repeat(500)]) copy.write(piece);
  expect(textOf(await drawn((await copy.snapshot(false)).text))).toBe("heading\nline\nline");
});

test("after a flood, the screen copy has the last lines, and a sequence that was cut goes on where it stopped", async () => {
  const copy = new ScreenCopy({ cols: 20, rows: 5 }, () => {});
  for (let piece = 0; piece < 300; piece++)
    copy.write(times(1000, (line) => `${piece * 1000 + line}\r\n`).join(""));
  copy.write("\x1b[3");
  const terminal = await drawn(`${(await copy.snapshot(true)).text}1mred`);
  expect(textOf(terminal, 0).split("\n")).toEqual([...times(204, (line) => String(299_796 + line)), "red"]);
});
