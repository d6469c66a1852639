import { expect, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade } from "./headless.ts";

const SUNDAY = Date.parse("2030-01-06T12:00:00Z");

async function win(server, name, guesses, options = {}) {
  const remembered = { name, city: "Llanfairpwllgwyngyll" };
  const player = await server.join({ game: "hangman", round: hangmanRound(guesses), remembered, ...options });
  await player.say("planet");
  return player;
}

test("W turns a board to this week and back, and a full one fits a phone", async () => {
  const server = await arcade({ now: SUNDAY });
  await (await win(server, "Olde", ["P", "L"])).disconnect();
  await server.advance(DAY_MS);
  for (let rival = 0; rival < 16; rival++) await win(server, `Rival ${rival}`, ["P"]);
  const sam = await win(server, "Sam", [], { cols: 40 });
  expect(await sam.say("b")).toMatch(/1 Olde.*>18 Sam.*W for this week/);
  expect(await sam.say("w")).toMatch(/^Hangman: this week.* 1 Rival 15.*>17 Sam.*A for all time/);
  expect(sam.overflow).toEqual({ right: false, top: false });
  expect(await sam.say("a")).toContain("Olde");
  expect(await sam.say("")).toContain("Play again");
});

test("Le Juste Prix keeps the chosen period from one of its boards to the next", async () => {
  const player = await (await arcade()).join({ game: "number", cols: 40 });
  await player.say("Sam", "3");
  expect(await player.say("w")).toMatch(/Beginner: this week/);
  expect(await player.say("")).toMatch(/Medium: this week/);
  expect(player.overflow).toEqual({ right: false, top: false });
});
