import { describe, expect, test } from "vitest";
import { ENTRANCE, exitsOf, ROOMS } from "../../server/games/dungeon/rooms.ts";
import {
  fight,
  flee,
  isOver,
  move,
  newRound,
  riskOfFight,
  riskOfFlight,
  take,
  thingHere,
} from "../../server/games/dungeon/rules.ts";
import { dungeonRound, pathsFrom, questCommand } from "../support/rounds.ts";
import { seeded, times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { arcade, resumed } from "./headless.ts";

const below = (changes, options) => resumed("dungeon", dungeonRound(changes), options);
const share = (items, test) => items.filter(test).length / items.length;

/** The short form makes a tenth of the trials, so it allows a wider error. */
const [FEWER, WIDER] = LONG ? [1, 1] : [10, 4];
const errorOf = (measured, expected) => Math.abs(measured - expected) / WIDER;

/** Does the same thing many times, each time from where the dice were left. */
function trials(count, start, act) {
  let { seed } = start;
  return times(count, () => {
    const next = act({ ...start, seed });
    seed = next.seed;
    return next;
  });
}

describe("seeded simulations", () => {
  test("a move meets a monster 25% of the time, and otherwise heals 2, never above 10", () => {
    const moves = trials(40_000 / FEWER, dungeonRound({ health: 5 }), (round) => move(round, "north"));
    expect(
      errorOf(
        share(moves, (round) => round.monster),
        0.25,
      ),
    ).toBeLessThan(0.005);
    expect(moves.every((round) => round.health === (round.monster ? 5 : 7))).toBe(true);
    expect(new Set(moves.map((round) => round.monster)).size).toBe(7);
    expect(
      Math.max(
        ...trials(50, dungeonRound({ health: 9 }), (round) => move(round, "north")).map(
          (round) => round.health,
        ),
      ),
    ).toBe(10);
  });

  test("each blow is 1d6, the player strikes first, a monster has 5, and 3.6% of fights are fatal", () => {
    const fights = trials(60_000 / FEWER, dungeonRound(), (round) => fight(round, "goose"));
    for (const kind of ["struck", "wounded"]) {
      const blows = fights.flatMap((round) => round.events).filter((event) => event.kind === kind);
      for (const face of [1, 2, 3, 4, 5, 6])
        expect(
          errorOf(
            share(blows, (blow) => blow.damage === face),
            1 / 6,
          ),
        ).toBeLessThan(0.005);
    }
    expect(
      fights.every(
        ({ events: [first] }) => first.kind === "struck" && first.left === Math.max(0, 5 - first.damage),
      ),
    ).toBe(true);
    expect(
      errorOf(
        share(fights, (round) => round.health === 0),
        0.036,
      ),
    ).toBeLessThan(0.002);
  });

  test.each([1, 4, 10])("the odds that are shown at %i health are the true ones", (health) => {
    const fatal = (act) =>
      share(
        trials(20_000 / FEWER, dungeonRound({ health }), (round) => act(round, "rat")),
        (round) => round.health === 0,
      );
    expect(errorOf(fatal(fight), riskOfFight(health))).toBeLessThan(0.01);
    expect(errorOf(fatal(flee), riskOfFlight(health))).toBeLessThan(0.01);
  });

  test("fleeing gets a stab of 1d4 10% of the time, and is no move", () => {
    const flights = trials(200_000 / FEWER, dungeonRound({ monster: "rat" }), (round) => flee(round, "rat"));
    const stabs = flights.filter((round) => round.health < 10);
    expect(errorOf(stabs.length / flights.length, 0.1)).toBeLessThan(0.005);
    for (const face of [1, 2, 3, 4])
      expect(
        errorOf(
          share(stabs, (round) => round.health === 10 - face),
          0.25,
        ),
      ).toBeLessThan(0.01);
    expect(flights.every((round) => round.room === ENTRANCE && round.moves === 0 && !round.monster)).toBe(
      true,
    );
  });

  test("all 25 rooms can be reached, inside the boundary, and each has its own description", () => {
    expect([...pathsFrom(ENTRANCE).keys()].toSorted((a, b) => a - b)).toEqual(times(25, (room) => room));
    expect(new Set(ROOMS.map((room) => room.text)).size).toBe(25);
    expect(exitsOf(0)).toEqual(["east", "south"]);
  });

  test("the quest can be finished wherever the things are hidden", () => {
    const endings = times(300 / FEWER, (seed) => {
      let round = newRound(seeded(seed));
      while (!isOver(round)) {
        const command = questCommand(round);
        round =
          command === "flee"
            ? flee(round, round.monster)
            : command === "take"
              ? take(round, thingHere(round))
              : move(round, command);
      }
      return round;
    });
    expect(share(endings, (round) => round.escaped && round.carried.length === 3)).toBe(1);
  });

  test("only the first monster slain in a room drops coins", () => {
    const first = trials(20, dungeonRound(), (round) => fight(round, "rat")).find(
      (round) => round.health > 0,
    );
    expect(first.coins).toBeGreaterThan(0);
    expect(
      trials(50, first, (round) => fight(round, "rat")).every((round) => round.coins === first.coins),
    ).toBe(true);
  });
});

test("the character has the player's name, and every prompt shows the health", async () => {
  const player = await (await arcade()).join({ game: "dungeon" });
  expect(await player.say("Sam")).toMatch(/Sam in the Undermuddle.*The Doormat/);
  expect(player.prompt).toBe("Health: 10/10 >");
});

test("a wall is not a move: no monster, no healing", async () => {
  const player = await below({ health: 3, room: 0 });
  expect(await player.say("n", "WEST", "inventory")).toMatch(
    /You can't go that way.*You can't go that way.*Moves: 0/,
  );
  expect(player.prompt).toBe("Health: 3/10 >");
});

test("a monster must be fought or fled, and a fight is told blow by blow", async () => {
  const player = await below({ monster: "goose" });
  expect(player.prompt).toBe("Health: 10/10 fight or flee? >");
  expect(await player.say("north")).toContain("Not with a monster here");
  expect(await player.say("fight")).toMatch(
    /You hit the cave goose for \d.*honks its last\. It drops \d+ coins/,
  );
});

test("a monster comes with the prize and the odds", async () => {
  expect((await below({ monster: "rat" })).text).toMatch(
    /Fight: win 3 to 12 coins for your score; 4% chance of dying\. Flee: no coins; you will live/,
  );
  expect((await below({ monster: "rat", health: 2, looted: [ENTRANCE] })).text).toMatch(
    /Fight: no coins left in this room; 58% chance of dying\. Flee: no coins; 8% chance of dying/,
  );
});

test("a line of several commands is saved, and stops at a wall", async () => {
  const player = await below({ hidden: { cockerel: ENTRANCE, teapot: 0, jar: 4 } });
  expect(await player.say("take it and go south, then north")).toMatch(
    /You take the Brass Cockerel.*can't go that way.*can wait/,
  );
  expect(await player.round()).toMatchObject({ carried: ["cockerel"], moves: 0 });
});

test("? shows the rules, and an empty line says what is expected", async () => {
  const player = await below();
  expect(await player.say("")).toContain("Type what you want to do");
  expect(await player.say("?")).toContain("A hint gives the next step");
});

test("the map's key explains each mark, at 40 columns", async () => {
  const player = await below(
    {
      room: 13,
      seen: [22, 17, 12, 11, 6, 13, 14, 9],
      looted: [11],
      hidden: { cockerel: 6, teapot: 4, jar: 20 },
    },
    { cols: 40 },
  );
  await player.say("map");
  expect(player.screen).toMatchSnapshot();
});

test("quit works facing a monster", async () => {
  expect(await (await below({ monster: "rat" })).say("quit")).toContain("Choose a game");
});

test("look, map, talk, take and inventory", async () => {
  const player = await below({ room: 17, seen: [22, 17], hidden: { cockerel: 0, teapot: 17, jar: 4 } });
  expect(await player.say("talk")).toContain(
    "Look for the Brass Cockerel in the Buried Observatory, north-west of here",
  );
  expect(await player.say("take the teapot", "i")).toContain("You carry the Everwarm Teapot");
  expect(await player.say("take")).toContain("Nothing here");
  expect(await player.say("map")).toMatch(/\? ──\[@\].*\? ──\[D\]── \?/);
  expect(await player.say("look")).toMatch(
    /The Lost Property Office.*Exits: north, south, west\. Health: 10\/10 >$/,
  );
});

test("the quest is played to the escape, which goes on the board", async () => {
  const player = await below();
  let moves = 0;
  while (!player.text.includes("You escaped, Sam!")) {
    const round = await player.round();
    moves = round.moves;
    await player.say(questCommand(round));
  }
  expect(await player.arcade.board("dungeon")).toMatchObject([{ name: "Sam", score: 0, moves }]);
});

test.each([
  ["fight", fight],
  ["flee", flee],
])("to %s can kill, and a death is not ranked", async (command, act) => {
  const doomed = times(200, (seed) => ({ health: 1, monster: "rat", seed: seeded(seed).seed })).find(
    (each) => act(dungeonRound(each), "rat").health === 0,
  );
  const player = await below(doomed);
  expect(await player.say(command)).toContain("You have died, Sam.");
  expect(await player.arcade.board("dungeon")).toEqual([]);
});

test.each([80, 40])(
  "its text scrolls, and a redraw shows the last screenful, at %i columns",
  async (cols) => {
    const player = await below({}, { cols });
    await player.say("talk", "xyzzy", "look", "map", "s", "look");
    expect(player.screen).toMatchSnapshot();
    const before = player.screen;
    await player.reload();
    expect(player.screen).toBe(before);
  },
);
