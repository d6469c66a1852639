// What newcomers type, and the answer that each should get.
import { expect, test } from "vitest";
import { outline } from "../../server/games/adventure/index.ts";
import { PLACES } from "../../server/games/deeps/world/atlas.ts";
import { World } from "./deeps-players.ts";
import { arcade } from "./headless.ts";

/** A hero who has heard what the local has to say first. */
function heroIn(room) {
  const hero = new World().join("Sam", { room });
  if (PLACES.get(room).local) hero.type("talk");
  return hero;
}

test.each([
  ["square", "look around me", "Settling Square"],
  ["square", "check my health", "You have 10 health"],
  ["square", "list my quests", "The End:"],
  ["square", "how healthy am i", "You have 10 health"],
  ["square", "am i rich", "You have 12 coins."],
  ["square", "how many buns do i have", "a pack full of room"],
  ["square", "do i have any quests", "The End:"],
  ["square", "what weapon am i using", "bare hands"],
  ["square", "make a party", "party link"],
  ["square", "go down the hole", "The Plughole"],
  ["square", "learn magic", "no spells"],
  ["shop", "what will you give me for my stuff", "nothing that she wants"],
  ["shop", "i want a bun", "That comes to 4 coins"],
  ["shop", "what do you recommend", "Soup ladle, 10 coins"],
  ["inn", "how much is a room", "Free to heroes"],
  ["inn", "tip the innkeeper", "Put it away"],
  ["inn", "i'm tired", "dropped coat"],
  ["trap", "return to the surface", "The way there is: up, north"],
  ["trap", "open the door", "Type exits"],
  ["trap", "look for secret doors", "nothing hidden here"],
  ["trap", "heal myself", "To heal, eat something"],
  ["square", "lead me to the inn", "The Last Resort"],
  ["square", "show me the way to the shop", "The way there is: east"],
  ["shop", "get me a bun", "That comes to 4 coins"],
  ["shop", "sell me a bun", "That comes to 4 coins"],
  ["shop", "buy the best thing i can afford", "runs to nothing yet"],
  ["shop", "what can i sell", "nothing that she wants"],
  ["inn", "heard any gossip", "has the news"],
  ["inn", "recover", "dropped coat"],
  ["inn", "sit at a table", "weight off your feet"],
  ["trap", "loot the room", "nothing else is lying about"],
  ["trap", "go further in", "hint for the way"],
  ["square", "accept quest", "A quest is yours"],
  ["bakery", "any jobs going?", "The Baker's Ring"],
  ["square", "open my bag", "You have 12 coins"],
  ["square", "save my game", "written down as you go"],
  ["square", "how do i fight", "Dodge one big blow"],
  ["square", "where can i buy a weapon", "east of the square"],
  ["square", "which way is the dungeon", "The way there is: south"],
  ["shop", "show me your wares", "Soup ladle, 10 coins"],
  ["shop", "what can i buy", "Soup ladle, 10 coins"],
  ["shop", "do you have any potions", "mends 8 health"],
  ["shop", "buy two buns", "That comes to 8 coins"],
  ["shop", "buy 1.5 buns", "whole numbers"],
  ["inn", "rent a room", "Heroes sleep free"],
  ["inn", "eat something", "nothing to eat"],
  ["trap", "smell the air", "Lavender soap"],
  ["trap", "wait a moment", "Time passes"],
  ["trap", "check for traps", "No wires"],
  ["trap", "equip my best weapon", "You have no weapon"],
  ["trap", "any monsters here?", "Monsters keep to their own rooms"],
  ["trap", "is there anything to pick up", "Nothing is lying about"],
  ["square", "listen to speech", "nine thousandth point"],
  ["square", "who is Later?", "the dragon who borrowed the End"],
  ["square", "ask the mayor about the End", "for the weekend"],
  ["square", "ask mayor about the drain", "first floor"],
  ["square", "ask mayor about bananas", "glad that you asked"],
  ["square", "why is the clock stuck?", "One minute to go"],
  ["square", "what can I do here", "Here you can: talk, read board, search."],
  ["square", "pick up the mayor", "The Mayor has other plans."],
  ["square", "tell me a story", "walk into an inn"],
  ["square", "where is the dragon", "not found the way"],
  ["square", "smell the statue", "Bread that is very nearly ready"],
  ["hall", "help the professor", "All seven"],
  ["hall", "ask professor about marbles", "All seven"],
  ["hall", "look under things", "has done those"],
  ["hall", "examine lampshade", "only a detail"],
  ["hall", "examine giraffe", "nothing like that"],
  ["plughole", "shout hello down the plughole", "the echo"],
  ["plughole", "look down the hole", "soft and grey"],
  ["plughole", "jump in", "The Foot of the Chain"],
  ["plughole", "jump down the hole", "The Foot of the Chain"],
  ["shop", "what do you sell?", "Soup ladle, 10 coins"],
  ["shop", "how much is the sword", "Soup ladle, 10 coins"],
  ["shop", "haggle", "taps the card"],
  ["shop", "sell marble", "cannot make you an offer"],
  ["shop", "goodbye magpie", "take your leave of the magpie"],
  ["shop", "goodbye", "take your leave of the magpie"],
  ["bakery", "open oven", "Five more minutes"],
  ["drips", "catch a drip", "gives it nine"],
  ["inn", "sit by the fire", "toast one side"],
  ["inn", "warm my hands", "toast one side"],
  ["inn", "order a beer", "Beds only"],
  ["inn", "ask innkeeper what he smells", "only a tickle"],
  ["inn", "ask innkeeper about monsters", "Watch what a monster does"],
  ["inn", "what happened", "The stretcher takes half"],
  ["inn", "where is my grave", "where its hero fell"],
  ["inn", "dance", "while you are ahead"],
  ["porch", "x knitting", "purl one"],
  ["porch", "hug granny", "Granny Purl is surprised"],
  ["school", "ring the bell", "clapper"],
  ["bakery", "smell the bread", "Warm crust"],
  ["bakery", "can I have a bun?", "goes to the magpie"],
  ["bakery", "knead dough", "good thump"],
  ["bakery", "look for the ring", "The Baker's Ring: Ask the Plumber"],
  ["lift", "take me to the drain", "shakes its ropes"],
  ["trap", "crawl into pipe", "You can go east, south, west or up."],
  ["trap", "loot corpse", "pays up on the spot"],
  ["trap", "this game is brilliant", "slightly pink"],
  ["trap", "this place is dull", "Type hint"],
  ["trap", "recall", "homing slipper"],
  ["trap", "look for coins", "nothing hidden here"],
  ["trap", "make a sandwich", "never much good with your hands"],
  ["trap", "frobnicate the sign", "not sure how to do that"],
  ["workshop", "make tea", "Six sugars"],
  ["tiles", "write my name on the tiles", "Type chalk"],
  ["ubend", "look for the ring", "needs a plumber's tool"],
  ["peas", "sing the anthem", "Every pea stands"],
  ["hairs", "comb the hair", "as far as the comb did"],
  ["hairs", "part the curtains", "with a parting"],
  ["airing", "dry myself with a towel", "You are dry"],
  ["taps", "drink gravy", "wants salt"],
  ["ring", "bet on the left glove", "You keep your money"],
  ["ring", "watch the fight", "Another left"],
  ["flood", "splash in puddles", "jump in every one"],
  ["crack", "grab the hand", "not keys"],
  ["square", "give mayor a coin", "kindly handed back"],
  ["square", "wave", "The Mayor takes it kindly."],
  ["fort", "what are my orders", "The Downs, the Warren"],
  ["robot", "turn on robot", "needs a battery"],
  ["robot", "where is the battery", "The Missing Piece"],
  ["trap", "how do i heal", "Walking heals a little"],
  ["trap", "what level am I", "Sam, level 1"],
  ["trap", "wash my face", "your face"],
  ["trap", "drink water", "not thirsty"],
  ["trap", "find a monster", "every floor below"],
  ["jigsaw", "put the piece in the hole", "have not got the piece"],
  ["jigsaw", "fit piece", "have not got the piece"],
  ["square", "tell me a joke", "walk into an inn"],
  ["square", "this is fun", "slightly pink"],
  ["overflow", "look through the slot", "always wondered"],
  ["square", "hp", "You have 10 health, out of 10."],
  ["square", "stats", "You have 10 health, out of 10."],
  ["square", "tlak to mayor", "(talk)"],
  ["square", "ride the mayor", "does not give rides"],
  ["hall", "what do the marbles look like?", "Small, round and glass"],
  ["bakery", "where did you lose your ring?", "U-Bend"],
  ["inn", "can I have a room for the night?", "Heroes sleep free"],
  ["shop", "buy the best armour", "My best in that line is the tea cosy"],
  ["school", "kick a desk", "the desks"],
  ["peas", "examine the jury", "glassy look"],
  ["peas", "search jury", "milky marble"],
  ["peas", "search peas", "milky marble"],
  ["taps", "go down the steps", "flooded to the roof"],
  ["flood", "look at it", "Examine what?"],
  ["chapel", "I choose the green one", "knitting needle"],
  ["jigsaw", "admire the view", "pieces of blue"],
  ["robot", "where is the missing piece", "The Missing Piece"],
  ["arm", "what's on tv", "8.00"],
  ["lane", "follow the arrow", "The Garden, Long Ago"],
])("in the %s, %j is answered with %j", (room, command, answer) => {
  expect(heroIn(room).type(command)).toContain(answer);
});

test.each([
  ["heal", "only food mends you"],
  ["stir the teaspoon", "It does the stirring"],
  ["tie up the teaspoon", "will not keep still"],
  ["how do I get my health back", "only food mends you"],
  ["tickle it", "no mood to be made a fuss of"],
  ["cast fireball", "You have no magic"],
  ["bribe the teaspoon", "cannot be bought"],
  ["how much health do i have left", "You have 10 health"],
  ["surrender", "takes no prisoners"],
  ["throw a rock at it", "worth throwing"],
  ["why is it doing that", "Try: dodge"],
])("in a fight, %j is answered with %j, and costs no round", (command, answer) => {
  const hero = heroIn("trap");
  hero.type("west");
  const before = hero.hero;
  expect(hero.type(command)).toContain(answer);
  expect(hero.hero).toEqual(before);
});

test("finishing a monster off is an attack", () => {
  expect(heroIn("trap").type("west", "finish it off")).toMatch(/You \w+ the rogue teaspoon for/);
});

test("the shop knows what a hero already has, however they speak of it", () => {
  const hero = new World().join("Sam", { room: "shop", coins: 10 });
  expect(hero.type("browse the shelves")).not.toContain("Not in stock");
  expect(hero.type("buy the best thing")).toContain("a soup ladle, a sticky bun or a homing slipper");
  expect(hero.type("what is a bun worth", "coins")).toContain("You have 10 coins");
  expect(hero.type("buy ladle", "examine ladle")).not.toContain("buy soup ladle");
  expect(hero.type("buy a weapon")).toContain("nothing better");
  expect(hero.type("sell my old ladle")).toContain("You sell a soup ladle");
});

test("a question does not keep a local from giving a quest", () => {
  const hero = new World().join("Sam");
  expect(hero.type("ask mayor about the statue")).toMatch(/A great man.*New quest: The End\./s);
});

test("every pastime can be had by its first verb with each of its nouns", () => {
  const WORDS = { gesture: "salute" };
  const missed = [];
  for (const { id, pastimes } of PLACES.values())
    for (const { verbs, nouns, scenes } of pastimes)
      for (const noun of nouns.split("/")) {
        const command = `${WORDS[verbs[0]] ?? verbs[0]} ${noun}`;
        const screen = heroIn(id).type(command);
        if (!screen.includes(scenes.at(-1).text)) missed.push(`${id}: ${command}`);
      }
  expect(missed).toEqual([]);
});

test("every local can be asked about each of their topics", () => {
  const missed = [];
  for (const { id, local } of [...PLACES.values()].filter((place) => place.local))
    for (const { key: words, text: answer } of outline(local.topics ?? ""))
      for (const word of words.split("/"))
        if (
          !heroIn(id)
            .type(`ask ${local.names.split("/")[0]} about ${word}`)
            .includes(answer)
        )
          missed.push(`${id}: ${word}`);
  expect(missed).toEqual([]);
});

async function together(...moves) {
  const site = await arcade();
  const players = [await site.join({ game: "deeps" }), await site.join({ game: "deeps" })];
  await players[0].say("Pip", ...moves);
  await players[1].say("Moss", ...moves);
  return players;
}

test.each([
  ["tell moss hello", 'You say to Moss: "Hello!"'],
  ["shout help", 'You say: "Help!"'],
  ["high five moss", "high five for Moss"],
  ["emote dances", "You do a small dance"],
  ["trade with moss", "Type give"],
  ["pay moss 2 coins", "You have only 0"],
  ["follow her", "You follow Moss"],
  ["who is the best player", "No scores yet"],
  ["where is moss", "Moss: here"],
  ["follow the scarf", "comes back to Granny Purl"],
  ["ignore the chimney", "Just as you like"],
  ["who did you lose?", "waistcoat"],
  ["who is online", "Other heroes in the Deeps: 1"],
])("beside another hero, %j is answered with %j", async (command, answer) => {
  const [pip] = await together("w", "n", "talk");
  expect(await pip.say(command)).toContain(answer);
});

test("a local who is asked to follow stays at their post", async () => {
  const pip = await (await arcade()).join({ game: "deeps" });
  expect(await pip.say("Pip", "mayor, follow me")).toContain("The Mayor would like to come");
});

test("it is the thing that was last named", async () => {
  const [pip] = await together("examine statue");
  expect(await pip.say("climb it")).toContain("very odd knees");
});

test.each([
  ["north", "The Museum of Beginnings"],
  ["back", "Settling Square"],
])("%j, typed at a party's link, leads to %s", async (command, room) => {
  const [pip] = await together("e", "w");
  await pip.say("party link");
  const shown = await pip.say(command);
  expect(shown).toContain(room);
  expect(shown).not.toContain("Odds and No Ends");
});

test("a follower who stood by hears that the fight is over before following", async () => {
  const [pip, moss] = await together("s", "d", "w");
  await moss.say("follow pip");
  await pip.say("dodge");
  for (let round = 0; round < 9 && !pip.text.includes("bent out of shape"); round++) await pip.say("attack");
  await pip.say("west");
  expect(moss.text).toMatch(/You and Pip have beaten.*You follow: west/);
});

test("what a stranger is told in a hero's own words does not reach them", async () => {
  const [pip, moss] = await together();
  expect(await pip.say("tell moss my cat is called Biscuit")).toContain("Heroes keep to the phrase book");
  expect(moss.text).not.toMatch(/biscuit/i);
});

test("in a fight, a shout is aimed at the monster even if another hero could hear it", async () => {
  const [pip] = await together("s", "d", "w");
  expect(await pip.say("shout help")).toContain("That was the time to dodge");
});

test.each(["paryt", "chalkk hello", "renmae"])(
  "%j, a typo for a social verb, is asked for again",
  (command) => {
    expect(heroIn("square").type(command)).toContain("type it again");
  },
);

test.each([
  ["raise my shield", "An opening!"],
  ["swing my sword", "from under your blow"],
  ["swing at the monster", "from under your blow"],
  ["shove it", "from under your blow"],
  ["bite it", "from under your blow"],
  ["roll", "That was the time to block"],
  ["check the monster's health", "It has 12 health of 12"],
  ["how strong is it", "It has 12 health of 12"],
  ["how much health does it have", "It has 12 health of 12"],
  ["what is it about to do", "Try: block"],
  ["throw a banger at it", "You have not got one"],
  ["drink a potion", "You finish the sticky bun"],
])("against the soap, %j gets %j", (typed, reply) => {
  const hero = new World().join("Sam", { room: "trap", health: 5, pack: { bun: 1 } });
  expect(hero.type("east", typed)).toContain(reply);
});
