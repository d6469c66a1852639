import { expect, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { nameOf, RIDDLES, riddleNamed } from "../../server/games/riddles/riddles.ts";
import {
  applyRunAnswer,
  grudgesAfter,
  hasOutlasted,
  isRunOver,
  newRun,
} from "../../server/games/riddles/rules.ts";
import { RIDDLE_ANSWERS, riddleRound } from "../support/rounds.ts";
import { seeded, times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { arcade, resumed } from "./headless.ts";

/** A whole run by a player who solves the riddles that they `know`. */
function playOut(run, knows) {
  while (!isRunOver(run)) run = applyRunAnswer(run, { kind: knows(nameOf(run.riddle)) ? "right" : "pass" });
  return run;
}

async function beginRun(options = {}) {
  const player = await (await arcade({ now: Date.parse("2030-01-01T12:00Z") })).join({
    game: "riddles",
    ...options,
  });
  await player.say("Sam", "4");
  return player;
}

const answerOf = async (player) => nameOf((await player.round()).riddle);

async function solve(player, count) {
  for (let solved = 0; solved < count; solved++) await player.say(await answerOf(player));
  return player.text;
}

test("a run climbs through the grades, and asks each riddle once before Gollum runs out", () => {
  const run = playOut(newRun(seeded(1), []), () => true);
  const asked = [...run.past, nameOf(run.riddle)];
  expect(asked.map((name) => riddleNamed(name).grade).join("")).toMatch(/^1{3}2{4}3{6}4+3+2+1+$/);
  expect([new Set(asked).size, run.solved, hasOutlasted(run)]).toEqual(
    times(2, () => RIDDLES.length).concat(true),
  );
});

test("twenty tries in a day gain little, where fresh runs would gain much", () => {
  const gains = (owedAfter) =>
    times(LONG ? 30 : 8, (seed) => {
      const random = seeded(seed + 1);
      const known = new Set(
        RIDDLES.filter(({ grade }) => random.chance([98, 92, 80, 55][grade - 1])).map(nameOf),
      );
      let owed = [];
      const scores = times(20, () => {
        const run = playOut(newRun(seeded(random.int(1, 1e6)), owed), (name) => known.has(name));
        owed = owedAfter(run);
        return run.solved;
      });
      return Math.max(...scores) - scores[0];
    });
  expect(Math.max(...gains(grudgesAfter))).toBe(0);
  expect(Math.max(...gains(() => []))).toBeGreaterThan(10);
});

test("the third riddle missed ends a run, with the name, the score and the place", async () => {
  const player = await beginRun();
  expect(player.text).toMatch(/Riddle 1, easy Missed: 0 of 3.*Score: 0 Attempts left: 3/);
  await solve(player, 2);
  expect(await player.say("xxx", "yyy", "qqq")).toMatch(
    /Riddle 4, tricky Missed: 1 of 3.*Score: 2 Attempts left: 3/,
  );
  expect(await player.say("pass", "pass")).toMatch(
    /You are caught, Sam!.*Final score: 2 riddles solved.*rank 1/,
  );
  expect(await player.arcade.board("riddles-run")).toMatchObject([{ name: "Sam", score: 2 }]);
  expect(await player.arcade.board("riddles")).toEqual([]);
});

test.each([80, 40])("whoever solves the last riddle of all escapes, at %i columns", async (cols) => {
  const run = newRun(seeded(1), []);
  const past = RIDDLES.map(nameOf).filter((name) => name !== nameOf(run.riddle));
  const player = await resumed("riddles", { ...run, past, solved: past.length }, { cols });
  expect(await solve(player, 1)).toMatch(/You escape, Sam!.*Congratulations!.*not one riddle.*rank 1/);
  expect(player.overflow).toEqual({ right: false, top: false });
  expect(await player.arcade.board("riddles-run")).toMatchObject([{ score: RIDDLES.length }]);
});

test("a reload, a restart and a second tab all find the same riddle with the same attempts", async () => {
  const player = await beginRun();
  await solve(player, 1);
  await player.say("xxx");
  const { screen } = player;
  await player.reload();
  expect(player.screen).toBe(screen);
  await player.arcade.restart();
  expect(player.screen).toContain(screen.slice(0, screen.indexOf("Wrong: xxx")));
  const second = await player.newTab({ game: "riddles" });
  await second.say("y");
  expect(second.screen).toBe(screen);
});

test("a run that is quit counts as it stood, and its riddle waits in the same place until midnight", async () => {
  const player = await beginRun();
  await solve(player, 2);
  const owed = await answerOf(player);
  expect(await player.say("quit")).toMatch(/2 riddles solved.*rank 1.*Choose a game/);
  await player.say("riddles", "");
  expect(await solve(player, 2)).toContain("still owes us");
  expect(await answerOf(player)).toBe(owed);
  await player.say("quit");
  await player.arcade.advance(DAY_MS);
  const tomorrow = await player.newTab({ game: "riddles" });
  await tomorrow.say("");
  expect((await tomorrow.round()).owed).toEqual([]);
});

test("giving a run up from another tab does not dodge its riddle", async () => {
  const player = await beginRun();
  const owed = await answerOf(player);
  const second = await player.newTab({ game: "riddles" });
  await second.say("n", "y", "");
  expect(await answerOf(second)).toBe(owed);
});

test("a grudge that is solved is forgotten", async () => {
  const player = await beginRun();
  await player.say("pass", "pass", "pass", "a");
  await solve(player, 3);
  await player.say("pass", "pass", "pass", "a");
  expect((await player.round()).owed.map(({ place }) => place)).toEqual([3, 4, 5]);
});

test("a returning player's Enter plays their last mode, and the menu and the ending lead to the other", async () => {
  const player = await resumed("riddles", riddleRound());
  await player.say(...RIDDLE_ANSWERS);
  expect(await player.click("Run")).toContain("Riddle 1, easy");
  expect(await player.say("quit", "riddles")).toContain("Enter is a run");
  expect(await player.click("Story")).toContain("Bilbo");
  await player.say("");
  expect(await player.click("five riddles")).toContain("Riddle 1 of 5");
  expect(await player.say("quit", "riddles", "")).toContain("Riddle 1 of 5");
});

test.each([80, 40])("a run's screens at %i columns", async (cols) => {
  const run = newRun(seeded(1), [{ place: 0, answer: "keystone" }]);
  const player = await resumed("riddles", run, { cols });
  await player.say("roof", "arch");
  expect(player.screen).toMatchSnapshot("close");
  await player.say("pass", "pass", "pass");
  expect(player.screen).toMatchSnapshot("caught");
});
