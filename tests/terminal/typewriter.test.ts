import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TYPEWRITER } from "../../server/terminal/blocks.ts";
import { unpainted } from "../../server/terminal/colour.ts";
import { readerShowing, turnsTaken } from "../support/reader.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] }));
afterEach(() => void vi.useRealTimers());

function introduction(preferences = {}) {
  const shown = readerShowing(["Logo", TYPEWRITER, "Once upon a time"], preferences);
  const seen = {
    answer: undefined,
    /** Types, lets time pass, and gives all the output so far. */
    async after(keys, ms = 0) {
      if (keys) shown.reader.input(keys);
      await turnsTaken();
      vi.advanceTimersByTime(ms);
      await turnsTaken();
      return unpainted(shown.output);
    },
  };
  void shown.read("Name").then((line) => (seen.answer = line));
  return seen;
}

test("text is typed out a little at a time, and the prompt comes last", async () => {
  const seen = introduction();
  expect(await seen.after("", 70)).toMatch(/Logo\r\nOnce up$/);
  expect(await seen.after("", 1000)).toMatch(/Once upon a time.*Name > $/s);
});

test("a letter finishes the animation and appears in the line", async () => {
  expect(await introduction().after("S")).toMatch(/Once upon a time.*Name > S$/s);
});

test.each([["\r"], [" "], ["\x1b"], ["\x15\r"]])(
  "%j finishes the animation and does nothing more",
  async (key) => {
    const seen = introduction();
    expect(await seen.after(key)).toMatch(/Once upon a time.*Name > $/s);
    expect(seen.answer).toBeUndefined();
  },
);

test("a name that begins with O can follow the Esc key", async () => {
  const seen = introduction();
  await seen.after("\x1b", 300);
  await seen.after("Olga\r");
  expect(seen.answer).toBe("Olga");
});

test.each(["reducedMotion", "reader"])("%s turns the typewriter off", async (preference) => {
  expect(await introduction({ [preference]: true }).after("")).toMatch(/Once upon a time.*Name > $/s);
});
