import { expect, test } from "vitest";
import { arcade, SAM } from "./headless.ts";

async function begun(options) {
  const player = await (await arcade()).join({ game: "number", remembered: SAM, ...options });
  await player.say("", "1", "6");
  return player;
}

const secretOf = async (player) => (await player.round()).current.secret;
const wrongFor = async (player) => ((await secretOf(player)) % 1000) + 1;

async function findAll(player, msEach) {
  while (await player.round()) {
    await player.arcade.advance(msEach);
    await player.say(await secretOf(player));
  }
  return player.text;
}

test("five numbers run on one clock, which goes on the board, and Enter plays them again", async () => {
  const player = await begun();
  await player.arcade.advance(2300);
  const first = await secretOf(player);
  expect(await player.say(await wrongFor(player), first)).toMatch(
    new RegExp(`Number 2 of 5 Time: 2 s.*Guesses: 0.*Oui, it's ${first}!`),
  );
  expect(await findAll(player, 1000)).toMatch(
    /6\.3 seconds and 6 guesses.*Each: 2\.3, 1\.0, 1\.0, 1\.0, 1\.0.*rank 1/,
  );
  expect(await player.arcade.board("number-five")).toMatchObject([{ score: 6.3 }]);
  expect(await player.arcade.board("number-hard")).toEqual([]);
  expect(await player.say("", "4")).toMatch(/Five numbers.*Sam 6\.3/);
  expect(await player.say("", "", "")).toContain("Number 1 of 5 Time: 0 s");
});

test("the clock ticks over a half-typed line and a complaint, and stops with the round", async () => {
  const player = await begun();
  await player.say("moo");
  await player.type("12\x1b[D");
  await player.arcade.advance(3000);
  expect(await player.type("3")).toMatch(/Time: 3 s.*A whole number.*Your guess > 132$/);
  await player.type("\x05\x15");
  await findAll(player, 0);
  player.output = "";
  await player.arcade.advance(3000);
  expect(player.output).toBe("");
});

test("a screen reader hears the time with each guess, and nothing between", async () => {
  const player = await begun({ reader: true });
  player.output = "";
  await player.arcade.advance(5000);
  expect(player.output).toBe("");
  expect(await player.say(await wrongFor(player))).toContain("Time: 5 s");
});

test("the clock runs on through help, a lost connection, a restart and a second tab, with the same number", async () => {
  const player = await begun();
  const secret = await secretOf(player);
  await player.say("help");
  await player.arcade.advance(2000);
  expect(player.text).not.toContain("Time:");
  await player.disconnect();
  await player.arcade.advance(5000);
  await player.arcade.restart();
  const second = await player.newTab({ game: "number" });
  expect(await second.say("y")).toContain("Time: 7 s");
  expect(await secretOf(second)).toBe(secret);
});

test("lines typed ahead are dropped, also between numbers, and machine speed is not ranked", async () => {
  const player = await begun();
  await player.type(`${await secretOf(player)}\r500\r250\r`);
  expect(player.text).toMatch(/Number 2 of 5.*Guesses: 0/);
  expect(await findAll(player, 200)).toContain("That is not ranked");
  expect(await player.arcade.board("number-five")).toEqual([]);
});

test.each([80, 40])("the menus can be clicked, and every screen fits %i columns", async (cols) => {
  const player = await (await arcade()).join({ game: "number", remembered: SAM, cols });
  const fits = () => expect(player.overflow, player.screen).toEqual({ right: false, top: false });
  for (const target of [
    "Enter to play",
    "Instructions",
    ..."1234".split("").map(() => "go on"),
    "Play",
    "Five numbers",
  ]) {
    await player.click(target);
    fits();
  }
  const secret = await secretOf(player);
  await player.say(...[1, 2, 3, 4, 5, 6].map((step) => ((secret + step) % 1000) + 1), "?");
  fits();
  await findAll(player, 100_000);
  fits();
  expect(await player.click("q to quit")).toContain("Merci for playing");
});
