// The dungeon's text and its commands, with no terminal.
import { expect, test } from "vitest";
import { COMMON_VERBS } from "../../server/games/adventure/verbs.ts";
import { CHARACTERS, whoKnows } from "../../server/games/dungeon/characters.ts";
import { commandPrompt } from "../../server/games/dungeon/play.ts";
import { exitsOf, placeOf, ROOMS, roomTowards } from "../../server/games/dungeon/rooms.ts";
import { isOver, newRound } from "../../server/games/dungeon/rules.ts";
import { nounsHere } from "../../server/games/dungeon/situation.ts";
import { ALL_THINGS } from "../../server/games/dungeon/things.ts";
import { seeded, times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { inRoom, type } from "./dungeon-player.ts";

const subsets = (items) => times(2 ** items.length, (bits) => items.filter((_, at) => bits & (1 << at)));

test("every exit leads to a room with a door back", () => {
  const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" };
  for (const room of ROOMS.keys())
    for (const way of exitsOf(room)) expect(roomTowards(roomTowards(room, way), OPPOSITE[way])).toBe(room);
});

test("every verb has a reply, alone and on a thing, and only the game's own actions change the round", () => {
  const verbs = Object.values(COMMON_VERBS)
    .map(({ words }) => words.split(",")[0])
    .filter((verb) => !["", "map", "help", "again"].includes(verb));
  const changed = new Set();
  for (const round of [
    ...(LONG ? [inRoom(3), inRoom(17)] : []),
    inRoom(22, { carried: ["jar"] }),
    inRoom(12, { monster: "goose" }),
  ]) {
    for (const verb of verbs) {
      for (const noun of ["", nounsHere(round)[0].names[0], "floor", "jar", "zebra"]) {
        const after = type(round, `${verb} ${noun}`);
        expect(after.text, `${verb} ${noun}`).toMatch(/^(?!.*(?:undefined|%[^ ]|% (?!chance))).*\w/);
        if (after.round !== round) changed.add(verb);
      }
    }
  }
  expect(changed).toEqual(new Set(["break", "cut", "enter", "fight", "flee", "kick"]));
});

test.each([
  [17, ["ring"], "you say 'ding'"],
  [17, ["Read the notice."], "PLEASE RING"],
  [17, ["ask the clerk about the bell"], "They will ring"],
  [17, ["who are you?"], "nobody at the desk"],
  [17, ["x umbrellas", "open it"], "Indoors?"],
  [17, ["x gargoyle"], "Not here"],
  [17, ["smell", "again"], "Wet umbrella"],
  [22, ["look under mat"], "NICE TRY"],
  [22, ["knock"], "Nobody's out"],
  [22, ["open door"], "you still need the Brass Cockerel"],
  [22, ["exmaine hooks"], 'Taking that as "examine"'],
  [22, ["hooks"], "a little picture"],
  [22, ["exits"], "To the south is the door"],
  [0, ["search"], "the Brass Cockerel is right here"],
  [0, ["take rooster", "drop it"], "You keep tight hold"],
  [0, ["look through telescope"], "The crack leaps into view"],
  [2, ["sit"], "You reign"],
  [12, ["go to the forge"], "go east, east, north"],
  [12, ["lick signpost"], "You taste the signpost"],
  [12, ["x zebra"], "no such thing"],
  [15, ["drink water"], "We need that"],
  [2, ["say sorry"], "lets it pass"],
  [14, ["cough twice"], "Bit early"],
  [24, ["wish for a pony"], "one horseshoe higher"],
  [17, ["mole, can I have the cockerel please"], "Look for the Brass Cockerel"],
  [17, ["where is my sock"], "Hall of Odd Socks"],
  [16, ["hold my nose"], "your doze"],
  [16, ["lie on a slab"], "begin to ripen"],
  [16, ["pay my respects"], "nearer the cheese"],
  [16, ["why is it chained down?"], "never quite dead"],
  [16, ["why is the sky blue?"], "A fair question"],
  [15, ["how much is the fare"], "No charge"],
  [15, ["give the newt a coin"], "No charge"],
  [15, ["skim a stone"], "before it can bounce"],
  [15, ["who is Norman"], "dreams of turning round"],
  [15, ["i love you"], "only just met"],
  [6, ["pop the bubbles"], "Yours faithfully"],
  [0, ["stick my finger in the crack"], "first to reach it"],
  [0, ["point the telescope at the floor"], "more ceiling"],
  [1, ["tap them on the shoulder"], "a cold one"],
  [11, ["here kitty kitty"], "Woem"],
  [11, ["stand on my head"], "ordinary kitchen"],
  [13, ["is there a troll under the bridge"], "lie down to lurk"],
  [3, ["have a pillow fight"], "wins on points"],
  [9, ["boo"], "supposed to do that"],
  [14, ["when are you back on duty"], "Off duty"],
  [23, ["what are you waiting for"], "Mustn't grumble"],
  [23, ["tell the skeletons a joke"], "They all grin"],
  [5, ["set the books on fire"], "you were joking"],
  [22, ["what does the mat look like?"], "Bristly and brown"],
  [22, ["can I help?"], "You say MORNING"],
  [22, ["peep under the mat"], "NICE TRY"],
  [22, ["tlak to gargoyle"], "Three hooks"],
  [22, ["is the answer sunrise?"], "Tried that"],
  [11, ["cook something"], "The stove is on the ceiling"],
  [10, ["bow"], "You pay the toadstools your respects"],
  [10, ["what are they arguing about?"], "The left is damper"],
  [20, ["aww how sweet"], "soft in the middle"],
  [21, ["shoot an arrow"], "nothing to shoot"],
  [18, ["ask a moth to dance"], "A dowager moth"],
  [19, ["tiptoe past"], "disturb nobody"],
  [1, ["open them"], "the portraits"],
  [1, ["call the duchess"], "not been introduced"],
  [4, ["open the sack of fog"], "lose sight of your hands"],
  [4, ["poke the storm"], "It nips you"],
  [3, ["what happened to the knight?"], "stayed for dinner"],
  [0, ["gaze through the telescope"], "The crack leaps into view"],
  [23, ["how long have you been waiting?"], "Mustn't grumble"],
])("in room %i, %j is answered with %j", (room, lines, answer) => {
  expect(type(inRoom(room), ...lines).text).toContain(answer);
});

test.each([
  [["warm my hands on the teapot"], "come back to life"],
  [["fill the teapot with ink"], "full to the lid"],
  [["have a cup of tea"], "The first cup"],
  [["rub the spout"], "No genie"],
  [["x teapot", "open the lid"], "a good violin"],
  [["x jar", "open the lid"], "enough for one morning"],
  [["x cockerel", "make it crow"], "needs no encouragement"],
  [["show the teapot to the ghost"], "you found the Everwarm Teapot"],
  [["I found them all!"], "The way out"],
])("with the three things, %j is answered with %j", (lines, answer) => {
  expect(type(inRoom(9, { carried: ALL_THINGS }), ...lines).text).toContain(answer);
});

test.each([
  ["goblin", "I surrender", "second floor"],
  ["goblin", "hide behind the newt", "To get away, flee"],
  ["goblin", "throw the teapot at the goblin", "Your fists are surer"],
  ["goblin", "what does 4% chance of dying mean?", "about 4 would be the end of you"],
  ["goblin", "drink the tea", "the tax goblin"],
  ["rat", "offer the rat some cheese", "above all against cheese"],
  ["rat", "lift its visor", "furious little eyes"],
  ["rat", "can we be friends?", "all the friends that it wants"],
  ["pudding", "I don't want to fight", "Nobody is making you"],
  ["skeleton", "why are you so cross?", "not going to tell you"],
  ["skeleton", "newt, help me!", /^'Nothing I can do.* Fleeing is safer/],
  ["wardrobe", "climb inside", "no magic land"],
  ["goose", "take the pole", "the cave goose is in the way"],
  ["goose", "go away", "You say shoo"],
  ["goose", "ask the newt for help", "Nothing I can do"],
  ["goose", "go fishing", "There will be time for that"],
  ["goose", "distract it", "a good trick"],
  ["goblin", "smell my feet", "There will be time for that"],
  ["goblin", "tear up the form", "If you mean it, fight"],
  ["pudding", "offer it some tea", "only to be finished"],
  ["pudding", "smell the tea", "needs the Everwarm Teapot in one piece"],
])("facing the %s, %j is answered with %s, and costs nothing", (monster, line, answer) => {
  const round = inRoom(15, { monster, carried: ["teapot"] });
  const after = type(round, line);
  expect(after.text).toMatch(answer);
  expect(after.round).toBe(round);
});

test.each([
  ["kick its drawers in", "You hit"],
  ["challenge it to a duel", "You hit"],
  ["get me out of here", "loses the trail"],
])("%j settles a meeting with a monster", (line, told) => {
  const after = type(inRoom(12, { monster: "wardrobe" }), line);
  expect(after.text).toContain(told);
  expect(after.round.monster).toBeFalsy();
});

test("a line that says a thing twice is answered once", () => {
  expect(type(inRoom(10), "order! order!").text).toBe(type(inRoom(10), "order").text);
});

test.each(["should I fight?", "fight or flee", "don't fight", "f"])("%j starts no fight", (line) => {
  const round = inRoom(12, { monster: "goose" });
  expect(type(round, line).round).toBe(round);
});

test("a monster stops a walk, unless the line goes on to deal with it", () => {
  const ambush = times(50, (seed) => inRoom(22, { seed: seeded(seed).seed })).find(
    (round) => type(round, "n").round.monster,
  );
  expect(type(ambush, "n, n, n").round).toMatchObject({ room: 17, moves: 1 });
  expect(type(ambush, "n, flee, go back").round).toMatchObject({ room: 22, moves: 2 });
});

test.each(["s", "open the door", "hang the things on the hooks", "climb steps", "leave"])(
  "%j escapes, with all three things only",
  (line) => {
    expect(type(inRoom(22, { carried: ALL_THINGS }), line).round.escaped).toBe(true);
    expect(type(inRoom(22, { carried: ["jar", "teapot"] }), line).round.escaped).toBe(false);
  },
);

test("whatever has been found and whoever met, each character gives a lead to something that is missing", () => {
  for (const character of CHARACTERS) {
    for (const carried of subsets(ALL_THINGS)) {
      for (const met of subsets(CHARACTERS)) {
        const round = inRoom(character.room, { carried, seen: [character, ...met].map(({ room }) => room) });
        const { text } = type(round, "talk");
        const missing = ALL_THINGS.filter((thing) => !carried.includes(thing));
        const own = missing.find((thing) => whoKnows(thing) === character);
        const others = missing.filter((thing) => thing !== own).map((thing) => placeOf(whoKnows(thing).room));
        expect({
          own: own === undefined || text.includes(placeOf(round.hidden[own])),
          next: others.length === 0 || others.some((place) => text.includes(place)),
          home: text.includes("The way out"),
        }).toEqual({ own: true, next: true, home: missing.length === 0 });
      }
    }
  }
});

test("doing as each hint says ends the round, from any room and with any things found", () => {
  const endings = (LONG ? [...ROOMS.keys()] : [0, 9, 22]).flatMap((room) =>
    subsets(ALL_THINGS).map((carried, at) => {
      let round = { ...newRound(seeded(room * 8 + at)), room, seen: [22, room], carried };
      for (let step = 0; step < 150 && !isOver(round); step++)
        round = type(round, /Next: (\w+)\.$/.exec(type(round, "hint").text)[1]).round;
      return round;
    }),
  );
  expect(endings.filter((round) => !isOver(round))).toEqual([]);
  expect(endings.filter((round) => round.escaped).length).toBeGreaterThan(endings.length * 0.7);
});

test("the examine button offers what is in view, and each of those has its answer", () => {
  for (const room of ROOMS.keys()) {
    const round = inRoom(room);
    const offered = commandPrompt(type(round, "examine")).choices.filter(({ label }) => label !== "done");
    const looks = nounsHere(round).map(({ look }) => look);
    expect(offered.length).toBeGreaterThan(1);
    for (const { value } of offered) expect(looks).toContain(type(round, value).text);
  }
  expect(commandPrompt(type(inRoom(22), "examine", "x mat", "exits")).choices[0].label).toBe("west");
});
