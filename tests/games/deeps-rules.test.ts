import { describe, expect, test } from "vitest";
import { catchUp, enter } from "../../server/games/deeps/moves.ts";
import { PATIENCE_MS, RETURN_MS } from "../../server/games/deeps/rules/fighters.ts";
import { PLACES } from "../../server/games/deeps/world/atlas.ts";
import { MONSTERS } from "../../server/games/deeps/world/monsters.ts";
import { World } from "./deeps-players.ts";

/** A hero of the top level, who outlasts any test. */
const VETERAN = { experience: 1600, scored: 1600, health: 54 };

/** A hero in a fight with this monster, which is about to make a move of this kind or with this effect. */
function facing(id, kind, changes = {}, fight = {}) {
  const room = [...PLACES.values()].find(({ monster }) => monster === id).id;
  const move = MONSTERS[id].moves.findIndex((one) => one.kind === kind || one.effect === kind);
  const start = { bout: 0, move, openings: 0, fury: 0, ache: 0, tangled: false, pinched: 0, ...fight };
  return new World().join("Sam", { ...VETERAN, room, fight: start, ...changes });
}

describe("a hero", () => {
  test("starts with the dungeon's numbers, and is found again where they were", () => {
    const sam = new World().join("Sam");
    expect(sam.screen).toContain("Welcome");
    expect(sam.turn).toMatchObject({ hero: { health: 10 }, described: true });
    expect(sam.type("stats")).toMatch(/out of 10\..*hit for 1 to 6/s);
    sam.type("west");
    expect(sam.move(enter)).toMatch(/^\nThe Last Resort/);
  });

  test("changes nothing by looking, asking or being refused", () => {
    const world = new World();
    const sam = world.join("Sam");
    const { writes } = world;
    sam.type(
      "look",
      "x statue",
      "map",
      "i",
      "quests",
      "hint",
      "up",
      "buy",
      "frobnicate",
      "more",
      "read board",
    );
    sam.move(catchUp);
    expect(world.writes).toBe(writes);
  });

  test("mends 2 with each quiet step, and everything by resting", () => {
    const sam = new World().join("Sam", { health: 1 });
    expect(sam.type("rest")).toContain("cannot settle");
    sam.type("west");
    expect(sam.turn).toMatchObject({ hero: { health: 3, room: "inn" }, stop: false });
    sam.type("rest");
    expect(sam.hero.health).toBe(10);
  });

  test("buys what they can afford, uses better gear at once, and sells for half", () => {
    const sam = new World().join("Sam", { room: "shop", coins: 20 });
    sam.type("buy ladle", "buy 2 buns");
    expect(sam.type("buy cosy")).toContain("you have 2");
    expect(sam.type("buy trombone")).toContain("Not in stock");
    expect(sam.hero).toMatchObject({ coins: 2, weapon: "ladle", pack: { ladle: 1, bun: 2 } });
    sam.type("sell ladle");
    expect([sam.hero.coins, sam.hero.weapon, sam.hero.pack]).toEqual([7, undefined, { bun: 2 }]);
  });

  test("cannot lose a thing that a quest needs", () => {
    const world = new World();
    const sam = world.join("Sam", { room: "shop", pack: { ring: 1 } });
    world.join("Ada", { room: "shop" });
    for (const command of ["sell ring", "drop ring", "give ring to ada"])
      expect(sam.type(command)).toContain("keep hold");
    expect(sam.hero.pack).toEqual({ ring: 1 });
  });

  test("who dies loses half their coins, wakes at the inn, and leaves a grave", () => {
    const sam = facing("spider", "flurry", { health: 1, coins: 31 });
    const { room } = sam.hero;
    expect(sam.type("wait")).toContain("You have died");
    expect(sam.hero).toMatchObject({ room: "inn", coins: 16, health: 54, deaths: 1 });
    const ada = sam.world.join("Ada", { room });
    expect(ada.type("look")).toContain("the grave of Sam");
    expect(ada.type("read grave")).toContain("Here lay Sam, who met the bath spider.");
  });

  test("leaves chalk and deeds for others to read", () => {
    const world = new World();
    const sam = world.join("Sam", { room: "bakery", done: ["got-ring"], pack: { ring: 1 } });
    sam.type("give ring to baker", "north", "east");
    sam.type("chalk good luck");
    world.now += 2 * 3_600_000;
    const ada = world.join("Ada");
    expect(ada.screen).toContain('Sam has chalked here: "Good luck!"');
    expect(ada.type("read board")).toContain("Sam brought back the Baker's ring. (2 hours ago)");
  });

  test("gets a nudge at a puzzle before its answer, and a wrong answer is never fatal", () => {
    const sam = new World().join("Sam", { room: "chapel", health: 2, done: ["mayor"] });
    expect(sam.type("hint")).not.toContain("Try:");
    expect(sam.type("hint")).toContain("Try: open green purse");
    sam.type("open red purse", "open blue purse");
    expect(sam.hero.health).toBe(1);
  });

  test("must turn the taps in the rhyme's order", () => {
    const sam = new World().join("Sam", { room: "taps" });
    sam.type("turn cold tap", "turn gravy tap", "turn hot tap", "turn gravy tap");
    expect(sam.type("south")).toContain("flooded");
    expect(sam.type("turn on the cold tap", "hot", "use gravy", "south")).toContain("Low Water Mark");
  });

  test.each([
    ["square", "pet the statue", "fuss of the statue"],
    ["square", "where is the baker", "The way there is: "],
    ["square", "go to inn", "The Last Resort"],
    ["square", "go to the sofa", "not found the way"],
    ["square", "nroth", "Museum"],
    ["square", "look north", "somewhere new"],
    ["square", "clock", "big hand"],
    ["shop", "take bun", "The word is buy"],
    ["plughole", "climb chain", "Foot of the Chain"],
    ["toast", "lick toast", "the toast"],
    ["taps", "turn tap", "Which"],
    ["chapel", "open yellow purse", "Which"],
    ["garden", "look behind the tree", "Mister Pockets"],
    ["airing", "enter hatch", "The Dumb Waiter"],
    ["lift", "ride to sofa", "found on foot"],
    ["drips", "talk to spoon", "ladle"],
  ])("in %s, who types %s, is understood", (room, command, answer) => {
    expect(new World().join("Sam", { room }).type(command)).toContain(answer);
  });
});

describe("in a fight", () => {
  test.each([
    ["heavy", "dodge"],
    ["flurry", "block"],
    ["trick", "shout"],
  ])("a %s move is stopped by %s, which makes an opening, and by nothing else", (kind, right) => {
    for (const answer of ["dodge", "block", "shout"]) {
      const sam = facing("bunny", kind);
      sam.type(answer);
      const { health, fight } = sam.hero;
      expect([fight.openings, health === 54 && fight.fury === 0]).toEqual([
        Number(answer === right),
        answer === right,
      ]);
    }
  });

  test("looking, hints, refusals and time cost nothing", () => {
    const sam = facing("spider", "flurry");
    const before = sam.hero;
    sam.world.now += 86_400_000;
    sam.type("look", "x spider", "hint", "i", "search", "west", "gibberish", "use");
    expect(sam.hero).toEqual(before);
  });

  test("fleeing leads back, and the monster is whole on the hero's return", () => {
    const sam = new World().join("Sam", { ...VETERAN, room: "flood" });
    sam.type("east", "attack");
    expect(sam.screen).toContain("63/64");
    sam.type("flee");
    expect(sam.hero.room).toBe("flood");
    expect(sam.type("east")).toContain("64/64");
  });

  test.each([
    ["soap", "flurry", "attack", /shoots out[^]*12\/12/],
    ["duck", "guard", "attack", /bounces back[^]*20\/20/],
    ["spider", "tangle", "block", /You are tangled/],
    ["pincher", "heavy", "attack", /only scratch/],
    ["spring", "blast", "dodge", /It goes off: -/],
    ["doubt", "heavy", "attack", /only feed it[^]*44\/44/],
    ["doubt", "heavy", "dodge", /That shrinks/],
    ["lie", "flurry", "dodge", /dozens of quick ones/],
  ])("the %s has its own way (%s, %s)", (id, kind, answer, told) => {
    expect(facing(id, kind).type(answer)).toMatch(told);
  });

  test("toothache goes on hurting until something is eaten", () => {
    const sam = facing("toffee", "jab", { pack: { bun: 1 } });
    expect(sam.type("wait", "wait")).toContain("teeth throb");
    expect(sam.type("eat bun")).not.toContain("teeth throb");
  });

  test("nothing works twice running on the earworm", () => {
    expect(facing("earworm", "heavy", {}, { last: "dodge" }).type("dodge")).toMatch(
      /twice running[^]*knocks you flat/,
    );
  });

  test("the dragon does what he threatened a round before", () => {
    const sam = new World().join("Sam", { ...VETERAN, room: "pending" });
    expect(sam.type("east")).toContain("slow tail");
    expect(sam.type("dodge")).toContain("nothing was coming");
    expect(sam.type("wait")).toContain("The tail comes down");
  });

  test("pinched coins come back with the win", () => {
    const sam = facing("pincher", "pinch", { coins: 50, done: [], bounty: 0 });
    sam.type("wait");
    expect(sam.hero.coins).toBe(28);
    sam.fightWell();
    expect(sam.hero.coins).toBe(50 + MONSTERS.pincher.stats.coins);
  });

  test("experience from one kind of monster dries up, and it returns by the clock", () => {
    const world = new World();
    const sam = world.join("Sam", { ...VETERAN, room: "drips" });
    const earned = Array.from({ length: 7 }, () => {
      const { experience } = sam.hero;
      sam.type("attack");
      sam.fightWell();
      expect(sam.type("attack")).toContain("It will be back");
      world.now += RETURN_MS;
      return sam.hero.experience - experience;
    });
    expect(earned).toEqual([6, 6, 5, 3, 2, 0, 0]);
  });

  test("the day's bounty is paid once", () => {
    const sam = facing("toffee", "open");
    expect(sam.world.join("Ada").type("read board")).toContain("WANTED TODAY: the ancient toffee");
    sam.fightWell();
    sam.world.now += RETURN_MS;
    sam.type("attack");
    sam.fightWell();
    expect(sam.transcript.filter((told) => told.includes("The bounty is"))).toHaveLength(1);
  });
});

describe("together", () => {
  function atTheClog(...names) {
    const world = new World();
    const heroes = names.map((name) => world.join(name, { ...VETERAN, room: "flood" }));
    for (const hero of heroes) hero.type("east");
    return heroes;
  }

  test("every fighter is rewarded by the last blow, the coins are split, and a share is scored next time", () => {
    const [idle, sam, ada, kit] = atTheClog("Idle", "Sam", "Ada", "Kit");
    sam.world.now += PATIENCE_MS;
    ada.type("attack");
    expect(kit.type("attack")).toContain("62/64");
    sam.fightWell();
    expect(sam.turn.messages).toContainEqual({
      player: ada.id,
      kind: "personal",
      text: expect.stringContaining("16 coins and 40 experience"),
    });
    expect([sam, ada, kit, idle].map(({ hero }) => hero.coins)).toEqual([18, 16, 16, 0]);
    ada.move(catchUp);
    expect([ada.fighting, sam.world.scores.get(ada.id)]).toEqual([false, undefined]);
    expect(ada.type("down")).toContain("Between the Cushions");
    expect(sam.world.scores.get(ada.id)).toBe(1640);
  });

  test("a guardian is still there for whoever took no part in beating it", () => {
    const [sam, ada] = atTheClog("Sam", "Ada");
    sam.world.now += PATIENCE_MS;
    sam.fightWell();
    expect(ada.type("down")).toMatch(/won without you[^]*Nothing gets past/);
    expect(ada.type("attack")).toContain("63/64");
  });

  test("one fighter's mistakes neither hurt another nor undo their blows", () => {
    const [sam, ada] = atTheClog("Sam", "Ada");
    sam.type("dodge", "attack");
    const [left] = /\d+\/64/.exec(sam.type("look"));
    const before = sam.hero;
    while (ada.fighting) ada.type("wait");
    expect(ada.transcript.join()).toContain("nothing of yours to mend");
    expect(sam.hero).toEqual(before);
    expect(sam.type("look")).toContain(left);
  });

  test("an abandoned monster recovers", () => {
    const [sam, ada] = atTheClog("Sam", "Ada");
    sam.type("attack");
    expect(ada.type("look")).toContain("63/64");
    sam.world.now += PATIENCE_MS;
    expect(ada.type("look")).toContain("64/64");
  });

  test("200 in one fight keep the room's record small, and the kill's news short", () => {
    const heroes = atTheClog(...Array.from({ length: 200 }, (_, index) => `Hero ${index}`));
    for (const hero of heroes) hero.type("dodge");
    expect(heroes[0].world.records.get("room:clog").length).toBeLessThan(1500);
    heroes[0].fightWell();
    expect(heroes[0].turn.messages.length).toBeLessThan(25);
    expect(heroes.reduce((sum, { hero }) => sum + hero.coins, 0)).toBe(MONSTERS.clog.stats.coins);
  });

  test("a gift reaches the one who is named, and changes nothing else about them", () => {
    const world = new World();
    const sam = world.join("Sam", { coins: 10, pack: { bun: 2, ladle: 1 }, weapon: "ladle" });
    const [ada] = [world.join("Ada Mae"), world.join("Kit")];
    const before = ada.hero;
    sam.type("give ada mae a bun", "give ladle to Ada Mae", "give 7 coins to ada mae");
    expect(sam.turn.messages).toEqual([{ player: ada.id, kind: "personal", text: "Sam gives you 7 coins." }]);
    expect(ada.hero).toEqual({ ...before, coins: 7, pack: { bun: 1, ladle: 1 } });
    expect(sam.type("give 4 coins to kit")).toContain("only 3");
    expect(sam.type("give bun to nobody")).toContain("To whom?");
    expect([sam.hero.coins, sam.hero.weapon, sam.hero.pack]).toEqual([3, undefined, { bun: 1 }]);
  });

  test("buttons can give to each of two namesakes, and to a name that reads like a command", () => {
    const world = new World();
    const sam = world.join("Sam", { pack: { bun: 4 } });
    const others = ["Ada", "Ada", "Up and Down", "Zoë"].map((name) => world.join(name));
    for (const [index, other] of others.entries()) {
      sam.press("give sticky bun");
      sam.type(sam.buttons[index]);
      expect(other.hero.pack).toEqual({ bun: 1 });
    }
  });

  test("a dropped thing goes to the first who takes it", () => {
    const world = new World();
    const [sam, ada, kit] = [world.join("Sam", { pack: { bun: 1 } }), world.join("Ada"), world.join("Kit")];
    sam.type("drop bun");
    expect(ada.type("look")).toContain("Somebody has left a sticky bun");
    expect(ada.type("take bun")).toContain("You pick up");
    kit.type("take bun");
    expect([sam, ada, kit].map(({ hero }) => hero.pack)).toEqual([{}, { bun: 1 }, {}]);
  });
});
