import { expect, test } from "vitest";
import { catchUp } from "../../server/games/deeps/moves.ts";
import { PLACES } from "../../server/games/deeps/world/atlas.ts";
import { MONSTERS } from "../../server/games/deeps/world/monsters.ts";
import { THINGS } from "../../server/games/deeps/world/things.ts";
import { LONG } from "../support/system.ts";
import { World } from "./deeps-players.ts";

const NAMES = ["Sam", "Ada", "Ada", "Kit"];
const VERBS =
  "give give give drop drop take take use wear remove eat throw sell buy examine search talk go open".split(
    " ",
  );
const NOUNS = [
  "bun",
  "2 buns",
  "ladle",
  "cosy",
  "banger",
  "pepper",
  "5 coins",
  "0 coins",
  "999999999 coins",
  "-3",
  "all",
  "it",
  "ring",
  "__proto__",
  "constructor",
  "💥",
  "",
];
const USED = { banger: "BANG!", pepper: "let fly with", slipper: "foot in the slipper" };
const ENDINGS = ["", "", " to sam", " to ada", " to kit", " to me", " with ladle"];

/** The coins and the things that heroes hold or have put down. */
function wealthOf(world) {
  const heroes = world.players.map(({ hero }) => hero);
  const piles = [...world.records.values()].map((site) => JSON.parse(site).pile);
  const wealth = { coins: heroes.reduce((sum, { coins, fight }) => sum + coins + (fight?.pinched ?? 0), 0) };
  for (const pack of [...heroes.map((hero) => hero.pack), ...piles])
    for (const [thing, amount] of Object.entries(pack)) wealth[thing] = (wealth[thing] ?? 0) + amount;
  return wealth;
}

/** What the heroes were told had entered or left the world in a move. Gifts, drops and shares are not among it. */
function accountedFor(player) {
  const told = [
    player.screen,
    ...player.turn.messages.filter((message) => message.player).map(({ text }) => text),
  ].join("\n");
  const sum = (pattern) =>
    [...told.matchAll(pattern)].reduce((total, [, amount]) => total + Number(amount), 0);
  const lost = sum(/It keeps the (\d+)/g);
  const change = {
    coins:
      sum(/(?:You get|bounty is) (\d+) coin/g) +
      sum(/You sell .* for (\d+)/g) -
      sum(/(?:You buy .* for|half your coins:) (\d+)/g) -
      lost,
  };
  const [gained, sold] = [/^You (?:now have|buy) .*/m, /^You sell .*/m].map(
    (line) => line.exec(told)?.[0] ?? "",
  );
  for (const [id, { name }] of Object.entries(THINGS)) {
    const amountIn = (line) => {
      if (!line) return 0;
      const [, many] = new RegExp(`(\\d+|a|the) ${name.split(" of ")[0].slice(0, -1)}`).exec(line) ?? [];
      return many ? Number(many) || 1 : 0;
    };
    const used = told.includes(USED[id] ?? `You finish the ${name}`);
    change[id] = amountIn(gained) - amountIn(sold) - Number(used);
  }
  return change;
}

const STARTS = [
  [4, "clog"],
  [1, "shop"],
  [2, "junction"],
  [3, "mint"],
  [5, "lair"],
].slice(0, LONG ? 5 : 2);

test.each(STARTS)(
  "coins and things only enter or leave the world as the screen says (seed %i, from %s)",
  (seed, room) => {
    const world = new World(seed);
    const { random } = world;
    const pack = { bun: 9, ladle: 1, cosy: 2, banger: 4, pepper: 2 };
    for (const name of NAMES)
      world.join(name, { room, from: room, coins: 100, pack, experience: 500, health: 38 });
    const seen = { gifts: 0, pickups: 0 };
    for (let step = 0; step < (LONG ? 500 : 250); step++) {
      const player = random.pick(world.players);
      // Keeps them meeting, and away from the quests that take things.
      if (step % 100 === 0)
        for (const one of world.players) if (!one.hero.fight) one.set({ room, from: room, done: [] });
      player.move(catchUp);
      const typed = `${random.pick(VERBS)} ${random.pick(NOUNS)}${random.pick(ENDINGS)}`;
      const trade = random.pick(["give bun to kit", "give 3 coins to sam", "drop banger", "take all"]);
      const command = random.chance(45) ? random.pick(player.buttons) : random.chance(25) ? trade : typed;
      const [wealth, heroes] = [wealthOf(world), world.players.map(({ hero }) => hero)];
      const before = player.hero;
      world.now += random.int(0, 5000);
      player.type(command);

      const [after, change] = [wealthOf(world), accountedFor(player)];
      const kinds = Object.keys(change).filter((kind) => THINGS[kind]?.kind !== "keepsake");
      const unexplained = kinds.filter((kind) => (after[kind] ?? 0) - (wealth[kind] ?? 0) !== change[kind]);
      expect(unexplained, `${command}\n${player.screen}`).toEqual([]);

      const harmed = world.players.filter((other, index) => {
        const [was, is] = [heroes[index], other.hero];
        const poorer =
          is.coins < was.coins || Object.keys(was.pack).some((id) => !(is.pack[id] >= was.pack[id]));
        return other !== player && (poorer || is.health < was.health || is.room !== was.room);
      });
      expect(harmed).toEqual([]);

      const monster = MONSTERS[PLACES.get(before.room).monster];
      const won =
        player.turn.messages.some(({ text }) => text.includes("has beaten")) &&
        !/bounty is/.test(JSON.stringify(player.turn));
      expect(won ? after.coins - wealth.coins - monster.stats.coins : 0).toBeLessThanOrEqual(0);
      seen.gifts += Number(player.screen.startsWith("You give"));
      seen.pickups += Number(player.screen.startsWith("You pick up"));
    }
    expect(Math.min(seen.gifts, seen.pickups)).toBeGreaterThan(0);
  },
);
