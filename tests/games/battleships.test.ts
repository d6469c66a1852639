import { describe, expect, test } from "vitest";
import { aim, sightingOf } from "../../server/games/battleships/fleet/rules.ts";
import { EMPTY, isDefeated, placeAtRandom, withShot } from "../../server/games/battleships/fleet/waters.ts";
import { cellName } from "../../server/games/battleships/grid.ts";
import {
  classicRound,
  FLEET_HITS,
  FLEET_IN_ROWS,
  FLEET_MISSES,
  fleetRound,
  PLACING_ORDERS,
} from "../support/rounds.ts";
import { seeded, times } from "../support/seeds.ts";
import { arcade, resumed } from "./headless.ts";

const atSea = (round, options) => resumed("battleships", round, options);

async function aboard() {
  const player = await (await arcade()).join({ game: "battleships" });
  await player.say("Sam");
  return player;
}

test("a name that is typed here is letters only, and a remembered one is taken as it is", async () => {
  const player = await atSea(classicRound(), { remembered: { name: "Eve 2" } });
  expect(await player.say("quit", "battleships", "")).toContain("Welcome aboard, Captain Eve 2!");
  expect(await player.say("quit", "duel", "")).toContain("Waiting for a rival");
  expect(await player.say("quit", "battleships", "R2D2")).toContain("letters only");
  expect(await player.say("Zoë")).toContain("Welcome aboard, Captain Zoë!");
});

test("the welcome lists the modes in order, leads to the background, and remembers the last mode", async () => {
  const player = await aboard();
  expect(player.text).toMatch(/\[1\] Classic.*\[2\] Fleet.*\[3\] Custom/);
  expect(await player.say("5")).toContain("pencil-and-paper");
  expect(await player.say("", "2", "1", "quit", "2", "")).toContain("Enter for Fleet");
});

describe("Classic", () => {
  test("it starts with 12 turns and one ship on a 5x5 board", async () => {
    const player = await aboard();
    expect(await player.say("1")).toContain("Turns left: 12");
    expect(await player.round()).toMatchObject({ size: 5, ships: [expect.any(Number)] });
  });

  test("it asks for the row, then the column, and a miss is marked X and uses a turn", async () => {
    const player = await atSea(classicRound());
    expect(player.prompt).toContain("row");
    await player.say("1");
    expect(player.prompt).toContain("column");
    expect(await player.say("4")).toMatch(/Turns left: 11.*1 ~ ~ ~ ~ X.*Miss at row 1, column 4/);
  });

  test("a click fires at a cell, also after a row was typed", async () => {
    const player = await atSea(classicRound());
    await player.say("1");
    expect(await player.click("2 3")).toContain("You win");
  });

  test("a row whose column has not been given outlasts a restart", async () => {
    const player = await atSea(classicRound());
    await player.say("2");
    await player.arcade.restart();
    expect(player.prompt).toContain("Row 2. Guess a column");
    expect(await player.say("3")).toContain("You win");
  });

  test.each([
    [["5"], "off the board"],
    [["1", "-1"], "off the board"],
    [["1 7"], "off the board"],
    [["0 0"], "You already fired there"],
    [["0", "0"], "You already fired there"],
    [["x"], "Type a number from 0 to 4"],
  ])("%j has its own message and costs no turn", async (lines, message) => {
    const player = await atSea(classicRound());
    expect(await player.say("0,0", ...lines)).toContain(message);
    expect(player.text).toContain("Turns left: 11");
  });

  test("a win shows the position and the turns left, and anything but y says goodbye by name", async () => {
    const player = await atSea(classicRound());
    expect(await player.say("0 0", "2 3")).toMatch(/You win, Captain Sam!.*row 2, column 3.*Turns left: 10/);
    expect(await player.say("maybe")).toContain("Goodbye, Captain Sam");
  });

  test("an empty line at the end of a hunt asks again", async () => {
    const player = await atSea(classicRound());
    expect(await player.say("2 3", "")).toMatch(/You win.*Type y to play again.*Play again\? \(y\/n\) >$/);
    expect(await player.say("y")).toContain("Wins in a row: 1");
  });

  test("the twelfth miss loses and reveals the ship, and y plays again", async () => {
    const player = await atSea(classicRound({ streak: 4 }));
    const misses = times(12, (cell) => `${Math.floor(cell / 5)} ${cell % 5}`);
    expect(await player.say(...misses)).toMatch(/You lose!.*The ship was at row 2, column 3/);
    expect(await player.say("YES")).toMatch(/Turns left: 12.*Wins in a row: 0/);
    expect(await player.arcade.board("battleships-classic")).toEqual([]);
  });

  test("wins in a row go on across visits, and quitting a round ends the run", async () => {
    const first = await atSea(classicRound());
    await first.say("2 3", "n");
    const player = await first.newTab({ game: "battleships" });
    await player.say("", "");
    const [ship] = (await player.round()).ships;
    expect(await player.say(`${Math.floor(ship / 5)} ${ship % 5}`)).toContain("2 wins in a row");
    expect(await player.say("y", "quit", "2", "", "")).toContain("Wins in a row: 0");
    expect(await player.arcade.board("battleships-classic")).toMatchObject([{ score: 2 }]);
  });
});

describe("Custom", () => {
  const timed = (changes) => classicRound({ mode: "custom", timer: 1, secondsLeft: 1, ...changes });

  test("the player sets it up within limits, sinks every ship, and is not ranked", async () => {
    const player = await aboard();
    expect(await player.say("3", "11")).toContain("from 4 to 10");
    expect(await player.say("4", "6")).toContain("from 1 to 5");
    expect(await player.say("2", "1")).toContain("from 2 to 16");
    expect(await player.say("5", "", "e1")).toMatch(/Turns left: 5.*Ships left: 2.*off the board/);
    const { ships } = await player.round();
    expect(await player.say(...ships.map((ship) => cellName(ship, 4)))).toMatch(/You win.*Turns left: 3/);
    expect(await player.arcade.board("battleships-classic")).toEqual([]);
  });

  test("it can be set up and played by clicks", async () => {
    const player = await aboard();
    expect(await player.click("Custom", "4", "1", "16", "No timer", "D4")).toContain("Turns left: 15");
  });

  test("the timer waits while the player is disconnected", async () => {
    const player = await atSea(timed({ turns: 9 }));
    await player.disconnect();
    await player.arcade.advance(60_000);
    expect(await player.reload()).toContain("Turns left: 9");
    await player.arcade.advance(2000);
    expect(player.text).toContain("Turns left: 8");
  });

  test("the timer runs on behind the help page, which closes if the hunt ends", async () => {
    const player = await atSea(timed({ turns: 5 }));
    await player.say("help");
    await player.arcade.advance(3000);
    expect(await player.reload()).toContain("Battleships: the rules");
    await player.reload();
    expect(await player.say("")).toContain("Turns left: 2");
    await player.say("help");
    await player.arcade.advance(2000);
    expect(player.text).toContain("You lose!");
  });
});

describe("Fleet", () => {
  test("ships are placed by hand, may touch but not overlap or overhang, and the rest at random", async () => {
    const player = await aboard();
    expect(await player.say("2", "1", "a7 across")).toContain("off the board");
    expect(await player.say("a1 across", "a3 down")).toContain("Another ship is in the way");
    expect(await player.say("down")).toContain("like B2 across");
    expect(await player.say("j1 h", "undo", "B1", "down", "random", "")).toContain("You fire first");
    const { own, enemy } = await player.round();
    expect(own.ships.slice(0, 2)).toEqual([
      [0, 1, 2, 3, 4],
      [10, 20, 30, 40],
    ]);
    for (const { ships } of [own, enemy]) {
      expect(ships.map((ship) => ship.length)).toEqual([5, 4, 3, 3, 2]);
      expect(new Set(ships.flat()).size).toBe(17);
    }
  });

  test("a placement is shown before the battle, and can be shuffled or changed, also after a restart", async () => {
    const player = await aboard();
    const ships = async () => (await player.round()).own.ships;
    expect(await player.say("2", "1", "random")).toContain("Your fleet is ready");
    const dealt = await ships();
    await player.say("random");
    expect(await ships()).not.toEqual(dealt);
    await player.say("undo", "undo", "undo", "undo", "undo", ...PLACING_ORDERS.slice(0, 5));
    await player.arcade.restart();
    expect(await player.say("battleship")).toContain("Place your Battleship");
    expect(await player.say("a6 across")).toMatch(/A C C C C C B B B B ~.*Enter to start/);
    expect(await player.say("j10")).toMatch(/Shots: 1.*You fire at J10/);
    expect(await player.say("undo")).toContain("Type a row letter");
  });

  test("by clicks a ship is laid from either end, and lifted again, while a watcher sees nothing", async () => {
    const player = await aboard();
    await player.say("2", "1");
    expect(await player.click("J10")).toContain("J ~ ~ ~ ~ ~ + + + + @");
    expect(await player.watched()).not.toMatch(/[@+]|J10/);
    await player.click("F10 down", "Random", "move carrier");
    expect((await player.round()).own.ships.map((ship) => ship.length)).toEqual([0, 4, 3, 3, 2]);
    expect(await player.click("Random", "Start")).toContain("You fire first");
  });

  test("a miss is X as in Classic, ships that touch differ, and giving up reveals the enemy's", async () => {
    const player = await atSea(fleetRound());
    expect(await player.say("e1", "e2", "e3", "a1")).toMatch(/A \* ~ .* D ~ ~ ~ .* E d d X ~/);
    expect(await player.say("resign")).toMatch(/A \* C C C C ~.* D S S S ~.* E d d X.*You lose!/);
  });

  test("shots alternate, a bad or repeated one costs nothing, and sinkings are announced", async () => {
    const player = await atSea(fleetRound());
    expect(await player.say("e 1")).toMatch(/You fire at E1: hit! Deckhand Dither fires at/);
    expect(await player.say("E1")).toContain("already fired");
    expect(await player.say("K1")).toContain("off the board");
    expect(await player.say("e2")).toContain("you sank the Destroyer!");
    expect((await player.round()).own.shots).toHaveLength(2);
  });

  test.each(["easy", "medium", "hard"])("a win against %s goes on that board, by shots", async (level) => {
    const player = await atSea({
      ...fleetRound(level),
      enemy: { ships: FLEET_IN_ROWS, shots: [99, ...FLEET_IN_ROWS.flat().slice(1)] },
    });
    expect(await player.say("a1")).toContain("You win in 18 shots, Captain Sam!");
    expect(await player.arcade.board(`battleships-${level}`)).toMatchObject([{ score: 18 }]);
  });

  test("a loss is not ranked", async () => {
    const player = await atSea(fleetRound("hard", FLEET_IN_ROWS.flat().slice(1)));
    for (const shot of FLEET_MISSES) if (!player.text.includes("You lose!")) await player.say(shot);
    expect(player.text).toContain("sinks your Carrier! Your fleet is sunk, Captain Sam. You lose!");
    expect(await player.arcade.board("battleships-hard")).toEqual([]);
  });

  test("the computer cannot tell two fleets apart until it has hit one", () => {
    const elsewhere = FLEET_IN_ROWS.map((ship) => ship.map((cell) => cell + 5));
    expect(sightingOf({ ships: elsewhere, shots: [77, 88] })).toEqual(
      sightingOf({ ships: FLEET_IN_ROWS, shots: [77, 88] }),
    );
  });

  test("no computer captain fires twice at a cell, and each needs clearly fewer shots than the one before", () => {
    const random = seeded(7);
    const [easy, medium, hard] = ["easy", "medium", "hard"].map((level) => {
      const games = times(30, () => {
        let waters = placeAtRandom(EMPTY, random);
        while (!isDefeated(waters)) waters = withShot(waters, aim(level, sightingOf(waters), random));
        return waters.shots;
      });
      expect(games.filter((shots) => new Set(shots).size < shots.length)).toEqual([]);
      return games.flat().length / games.length;
    });
    expect(medium).toBeLessThan(easy - 20);
    expect(hard).toBeLessThan(medium - 8);
  });
});

test.each([80, 40])("its screens at %i columns", async (cols) => {
  const player = await atSea(fleetRound("hard"), { cols });
  await player.say(...FLEET_MISSES.slice(0, 4), ...FLEET_HITS.slice(-4));
  expect(player.screen).toMatchSnapshot("fleet");
  await player.say("quit", "2", "");
  expect(player.screen).toMatchSnapshot("welcome");
  await player.say("1");
  expect(player.screen).toMatchSnapshot("classic");
});

test.each([40, 41, 49])(
  "on a phone of %i columns, Fleet's row letters stand apart from the first column",
  async (cols) => {
    const server = await arcade();
    const player = await server.join({ game: "battleships", cols, remembered: { name: "Sam" } });
    await player.say("", "2", "1", ...PLACING_ORDERS);
    expect(player.screen).toMatch(/^A ~ {1,2}~ {2}~.*│CCCCC~~~~~$/m);
    expect(player.overflow.right).toBe(false);
    expect(await player.click("A1", "B2")).toContain("You fire at B2");
  },
);
