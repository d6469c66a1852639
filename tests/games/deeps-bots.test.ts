import { expect, test } from "vitest";
import { PLACES } from "../../server/games/deeps/world/atlas.ts";
import { QUESTS } from "../../server/games/deeps/world/quests.ts";
import { times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { playUntil, World } from "./deeps-players.ts";

const THE_END = /Quest done: The End\./;
const EVERYTHING = /Every quest is done/;
/** With a thumb's width each, twelve fill four rows of a phone, and People comes after them. */
const MOST_BUTTONS = 13;

test.each(times(LONG ? 8 : 1, (seed) => seed))(
  "a careful bot finishes alone, by buttons alone (seed %i)",
  (seed) => {
    const bot = new World(seed).join("Sam");
    expect(playUntil(bot, THE_END, { most: 700 })).toBe(true);
    expect(bot.hero.deaths).toBe(0);
  },
);

test("a bot that gives one wrong answer in five still finishes", () => {
  const world = new World(1);
  const inFight = (advised) => (world.random.chance(20) ? "attack" : advised);
  expect(playUntil(world.join("Sam"), THE_END, { inFight, most: 1200 })).toBe(true);
});

test.each(["attack", "flee"])(
  "a bot that will only %s, and eat, does not finish in the time of a careful one",
  (answer) => {
    for (const seed of LONG ? [1, 2] : [1]) {
      const bot = new World(seed).join("Sam");
      const inFight = (advised) => (advised.startsWith("eat") ? advised : answer);
      expect(playUntil(bot, THE_END, { inFight, most: LONG ? 1400 : 700 })).toBe(false);
      expect(bot.hero.kills.remote).toBeUndefined();
    }
  },
);

test("every quest can be finished, also by a second hero, and then each Sequel is worth experience until one is too much", () => {
  const world = new World(9);
  const bot = world.join("Sam");
  expect(playUntil(bot, EVERYTHING)).toBe(true);
  expect(bot.type("quests").match(/\[x\]/g)).toHaveLength(QUESTS.length);
  expect(world.characters.get(bot.id).length).toBeLessThan(2500);
  expect(playUntil(world.join("Ada"), LONG ? EVERYTHING : THE_END), "a hero who comes second").toBe(true);
  const { experience } = bot.hero;
  expect(playUntil(bot, /You have died/)).toBe(true);
  expect(bot.hero.kills.sequel).toBeGreaterThan(1);
  expect(world.scores.get(bot.id)).toBe(experience + 60 * bot.hero.kills.sequel);
});

test.each(LONG ? [1, 2, 3] : [1])(
  "hints lead to the end of every quest after any wandering (seed %i)",
  (seed) => {
    const world = new World(seed);
    const bot = world.join("Sam");
    let done = false;
    for (let spell = 0; spell < 40 && !done; spell++) {
      for (let press = 0; press < 25; press++) {
        expect(bot.turn.choices.length).toBeLessThanOrEqual(MOST_BUTTONS);
        bot.type(world.random.pick(bot.buttons));
        if (bot.fighting && !bot.buttons.includes("hint")) bot.type("never mind");
      }
      bot.type("never mind");
      done = playUntil(bot, EVERYTHING, { most: bot.commands + 80 });
    }
    expect(done).toBe(true);
  },
);

test("no room has too many buttons for a phone, even with something on the floor", () => {
  for (const room of PLACES.keys()) {
    const hero = new World().join("Sam", { room, pack: { bun: 1 } });
    hero.type("drop bun");
    expect(hero.turn.choices.length, room).toBeLessThanOrEqual(MOST_BUTTONS);
  }
});
