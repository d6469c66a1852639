import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { OutputBatcher } from "../../server/hosted/screen/output-batcher.ts";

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
