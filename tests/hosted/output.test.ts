import { beforeEach, describe, expect, test } from "vitest";
import { OutputBatcher } from "../../server/hosted/screen/output-batcher.ts";
import { TestClock } from "../support/clock.ts";

describe("gathering", () => {
  const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
  let sent, batcher, clock;
  beforeEach(() => {
    clock = new TestClock();
    sent = [];
    batcher = new OutputBatcher(clock, (text) => sent.push(text));
  });

  function write(text, thenWaitMs) {
    batcher.add(text);
    return clock.advance(thenWaitMs);
  }

  test("a screen that is cleared and redrawn every 60 ms is sent a whole frame at a time", async () => {
    for (const frame of [1, 2, 3]) {
      await write(CLEAR, 20);
      await write(`top ${frame}\r\n`, 5);
      await write("bottom", 35);
    }
    expect(sent).toEqual([1, 2, 3].map((frame) => `${CLEAR}top ${frame}\r\nbottom`));
  });

  test("a screen that is only cleared is not held for long", async () => {
    await write(CLEAR, 50);
    expect(sent).toEqual([CLEAR]);
  });

  test("an echo goes at once, and a flood in pieces", async () => {
    for (const text of "abc") await write(text, 0);
    batcher.expectEcho();
    await write("k", 0);
    expect(sent).toEqual(["a", "bck"]);
  });
});
