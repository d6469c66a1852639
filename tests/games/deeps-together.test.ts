// The Deeps with other people in them, on one server.
import { expect, test } from "vitest";
import { times } from "../support/seeds.ts";
import { arcade } from "./headless.ts";

async function heroes(...names) {
  const site = await arcade();
  const players = [];
  for (const name of names) players.push(await newHero(site, name));
  return players;
}

async function newHero(site, name, options = {}) {
  const player = await site.join({ game: "deeps", ...options });
  await player.say(name);
  return player;
}

/** What a player is sent while `act` runs, without colours or wrapping. */
async function heardBy(player, act) {
  player.output = "";
  await act();
  return player.output.replace(/\x1b\[[\d;?]*\w|\x1b\].*?\x1b\\/g, "").replace(/\s+/g, " ");
}

async function tap(player, ...labels) {
  for (const label of labels) {
    const button = player.buttons.find((each) => each.label === label);
    if (!button) throw new Error(`No button ${label} in ${player.buttons.map((each) => each.label)}`);
    await player.say(button.value);
  }
  return player.text;
}

async function party(host, ...names) {
  const [, invite] = /play\/deeps\/(\w+)/.exec(await host.say("party link"));
  await host.say("");
  const guests = [];
  for (const name of names) {
    guests.push(await newHero(host.arcade, name, { invite }));
    await guests.at(-1).say("y");
  }
  return guests;
}

test("a room names who is in it, and comings and goings appear above a half-typed line", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  expect(bob.text).toMatch(/Settling Square.*Ada is here\./);
  await ada.type("exa");
  await bob.say("e");
  await bob.say("w");
  expect(ada.text).toMatch(
    /Bob turns up\. Bob goes east\. Bob arrives from the east\. Health: 10\/10 > exa$/,
  );
  expect(await bob.say("e", "who")).toContain("Ada: Settling Square");
  await bob.say("w", "quit");
  expect(ada.text).toContain("Bob wanders off.");
  expect(await ada.say("\x15who")).toContain("You have the Deeps to yourself");
});

test("quit only leaves, and the hero is where they were, also after a restart and in another tab", async () => {
  const [ada] = await heroes("Ada");
  await ada.say("w", "quit", "deeps");
  const [, inn] = /(The [\w' ]+?) [A-Z]\w* [a-z]/.exec(ada.text);
  await ada.arcade.restart();
  expect(ada.text).toContain(inn);
  const tab = await ada.newTab({ game: "deeps" });
  await tab.say("e");
  expect(await ada.say("n")).toMatch(/Your hero has moved on.*Settling Square/);
});

test.each([
  ["say hi", "Hello!"],
  ["thanks", "Thank you!"],
  ["say watch out for the soap", "Beware of the runaway soap!"],
  ["SAY Meet me at the square, 555 0100", "Meet me at Settling Square."],
  ["say try bun", "Try the sticky bun."],
])("a stranger's %j is heard as %j", async (typed, phrase) => {
  const [ada, bob] = await heroes("Ada", "Bob");
  expect(await heardBy(bob, () => ada.say(typed))).toBe(` Ada says: "${phrase}" Health: 10/10 > `);
});

test("no command carries a stranger's own words to anyone's screen", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  const verbs =
    "say,chalk,p,party,emote,wave,wave at,shout,tell Bob,whisper,give,give 1 coin to Bob,write,follow,drop";
  const openings = ["", "hello ", "beware of ", "go north "];
  for (const verb of verbs.split(",")) {
    for (const opening of openings) {
      await ada.say(`${verb} ${opening}zebra`);
      await ada.arcade.advance(3000);
    }
  }
  await bob.say("look", "read chalk", "read board", "who");
  expect(bob.output).toContain("Ada says");
  expect(bob.output).not.toContain("zebra");
});

test("chalk stays for whoever comes later, and a ban takes the name off the wall and out of the room", async () => {
  const [ada] = await heroes("Ada");
  await ada.say("chalk go down");
  const bob = await newHero(ada.arcade, "Bob");
  expect(await bob.say("read chalk")).toMatch(/Go down\..*Ada|Ada.*Go down\./);
  await ada.arcade.server.store.bans.ban("Ada");
  const after = await heardBy(bob, async () => [await ada.say("wave"), await bob.say("look", "read chalk")]);
  expect(after).toMatch(/Somebody waves.*Somebody is here/);
  expect(after).not.toContain("Ada");
});

test("speaking, gestures, following and chalk can all be done by buttons", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await tap(ada, "People", "Say", "More", "More", "Meet me at…", "Settling Square");
  await tap(ada, "People", "Emote", "bow");
  await tap(ada, "People", "Chalk", "Hello!");
  await tap(ada, "People", "Follow");
  expect(bob.text).toMatch(
    /Ada says: "Meet me at Settling Square\." Ada bows\. Ada chalks.* Ada follows you\./,
  );
});

test("a menu of buttons stays while others come and go", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await tap(ada, "People");
  await bob.say("chalk hello", "e");
  expect(ada.buttons.map(({ label }) => label)).toContain("Emote");
});

test("a follower keeps up with a fast leader, until they go their own way", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await bob.say("follow ada");
  await ada.say("w, s, e, e");
  expect(await ada.say("who")).toContain("Bob: here");
  expect(await bob.say("n")).toContain("You stop following.");
  expect(await heardBy(bob, () => ada.say("w", "n"))).toBe("");
});

test("two who fight one monster both get a share, and the board has both", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await bob.say("follow Ada");
  await ada.say("s", "d");
  for (const way of ["s", "w", "w"])
    if (!ada.buttons.some(({ value }) => value === "flee")) await ada.say(way);
  await bob.say("block");
  while (ada.buttons.some(({ value }) => value === "flee"))
    await ada.say(/Try: (\w+)[^:]*: \d+\/\d+ >$/.exec(await ada.say("hint"))[1]);
  expect(ada.text).toContain("You share the spoils with 1 other.");
  expect(bob.text).toMatch(/Ada hits .* You and Ada have beaten .* You get \d/);
  expect(bob.buttons.map(({ value }) => value)).not.toContain("flee");
  await bob.say("look");
  expect((await ada.arcade.board("deeps")).map(({ name }) => name).sort()).toEqual(["Ada", "Bob"]);
});

test("a party is joined by its link and a yes, and only its members get its words, wherever they are", async () => {
  const [ada, eve] = await heroes("Ada", "Eve");
  const [bob] = await party(ada, "Bob");
  await bob.say("e");
  await ada.say("p Tea at mine after? 東京 <b>&", "say bring the dog");
  expect(bob.text).toContain("[party] Ada: Tea at mine after? 東京 <b>& [party] Ada: bring the dog");
  expect(eve.output).not.toMatch(/Tea at|dog/);
  await ada.arcade.restart();
  await bob.say("p still here");
  expect(ada.text).toContain("[party] Bob: still here");
  await bob.say("party leave");
  expect(await heardBy(bob, () => ada.say("p anyone?"))).toBe("");
});

test("a watcher does not see a party's link, and a link that is declined or unknown joins nothing", async () => {
  const [ada] = await heroes("Ada");
  const [, invite] = /play\/deeps\/(\w+)/.exec(await ada.say("invite"));
  expect(await ada.watched()).not.toContain(invite);
  const bob = await newHero(ada.arcade, "Bob", { invite });
  expect(bob.text).toContain("You are invited to a party with Ada.");
  await bob.say("n");
  expect(await heardBy(bob, () => ada.say("", "p hello there you"))).toBe("");
  const lost = await newHero(ada.arcade, "Cat", { invite: "0".repeat(20) });
  expect(lost.text).toContain("has broken up");
});

test("a party's words are filtered, paced, kept as text, and can be ignored", async () => {
  const [ada] = await heroes("Ada");
  const [bob] = await party(ada, "Bob");
  for (const line of [
    "what the fuck",
    "you ass!",
    "see https://example.com",
    "see example.com/foo",
    "at 10.0.0.1",
    "x".repeat(161),
  ])
    expect(await heardBy(bob, () => ada.say(`p ${line}`)), line).toBe("");
  bob.output = "";
  await ada.type("p a\u202eb\x1b]2;title\x07c\u009b2J\r");
  expect(bob.output).toContain("Ada: a");
  expect(bob.output).not.toMatch(/\u202e|\u009b|\x1b\]2;/);
  await ada.arcade.advance(60_000);
  const flood = await heardBy(bob, () => ada.say(...times(9, (number) => `p line ${number}`)));
  expect(flood.match(/line \d/g)).toHaveLength(5);
  expect(ada.text).toContain("Get your breath back first.");
  await ada.arcade.advance(60_000);
  await bob.say("ignore ada");
  await bob.reload();
  expect(await heardBy(bob, () => ada.say("p hello?", "wave", "say hello", "e", "w"))).toBe("");
  expect(await ada.say("follow bob")).toContain("Bob would rather go alone.");
  await bob.say("unignore");
  expect(await heardBy(bob, () => ada.say("wave"))).toContain("Ada waves.");
});

test("a hero's name can be changed once a day, and the name of another game does not change it", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await ada.say("quit", "riddles", "Meet", "quit", "deeps", "wave");
  expect(bob.text).toContain("Ada waves.");
  await ada.say("rename", "Addy", "wave");
  expect(bob.text).toContain("Addy waves.");
  expect(await ada.say("rename")).toContain("Try again tomorrow.");
});

test("a crowded room stays readable, and a friend is still heard in it", async () => {
  const [ada] = await heroes("Ada");
  const [bob] = await party(ada, "Bob");
  const crowd = [];
  for (const number of Array(30).keys()) crowd.push(await newHero(ada.arcade, `Hero ${number}x`));
  expect(await ada.say("look")).toContain("Bob, Hero 0x, Hero 1x, Hero 2x, Hero 3x and 26 others are here.");
  const heard = await heardBy(ada, async () => {
    for (const other of crowd) await other.say("wave", "e, w");
    await bob.say("wave");
    await ada.arcade.advance(400);
  });
  expect(heard.match(/Hero \d+x/g)).toHaveLength(4);
  expect(heard).toContain("Bob waves.");
  await ada.arcade.advance(10_000);
  const later = await heardBy(ada, async () => [await crowd[0].say("e"), await ada.arcade.advance(400)]);
  expect(later).toContain("Hero 0x goes east.");
});

/** Leads the way into the first fight, and wins it as the hints advise. */
async function winFirstFight(leader, beforeFighting = async () => {}) {
  await leader.say("s", "d", "e");
  await beforeFighting();
  while (leader.buttons.some(({ value }) => value === "flee"))
    await leader.say(/Try: (\w+)[^:]*: \d+\/\d+ >$/.exec(await leader.say("hint"))[1]);
}

test("a hero who follows into a fight shares it without pressing a key", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await bob.say("follow Ada");
  await winFirstFight(ada);
  expect(bob.text).toMatch(/You and Ada have beaten the runaway soap\. You get \d/);
  expect(await heardBy(bob, () => bob.say("look"))).not.toMatch(/without you|runaway soap/);
});

test("a hero who was away for the whole fight is told why the monster still waits", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await bob.say("follow Ada");
  await winFirstFight(ada, () => ada.arcade.advance(5 * 60_000));
  expect(ada.text).not.toContain("share the spoils");
  expect(await bob.say("stats")).toMatch(/won without you.*the runaway soap is back.*Experience: 0/);
});

test("to help a hero is to join their fight", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  expect(await bob.say("help ada")).toContain("You can follow Ada");
  await tap(bob, "Follow");
  await ada.say("s", "d", "e");
  expect(await heardBy(ada, () => ada.say("call for help"))).not.toContain("health.");
  expect(bob.text).toContain('Ada says: "Help!"');
  expect(await bob.say("help ada")).toContain("It shoots out from under your blow.");
});

test.each([
  ["hi", 'Ada says: "Hello!"'],
  ["hello everyone", 'Ada says: "Hello!"'],
  ["say hi to Guest", 'Ada says to Guest: "Hello!"'],
  ["ask guest for help", 'Ada says to Guest: "Help!"'],
  ["tell guest to follow me", 'Ada says to Guest: "Follow me."'],
  ["wave at everyone", "Ada waves."],
  ["go with guest", "Ada follows you."],
])("beside the Mayor, %j is for the other hero", async (typed, heard) => {
  const [ada, guest] = await heroes("Ada", "Guest");
  expect(await ada.say(typed)).not.toContain("A hero!");
  expect(guest.text).toContain(heard);
});

test("words go to whoever is named, and to nobody if they are elsewhere", async () => {
  const [ada, bob, mayor] = await heroes("Ada", "Bob", "Mayor");
  await bob.say("e");
  for (const typed of ["talk to baker", "ask the baker about bread", "say hello to the baker", "thank baker"])
    expect(await heardBy(ada, () => ada.say(typed))).toContain("The Baker is not here.");
  expect(await ada.say("hi bob")).toContain("Bob is not here.");
  expect(await heardBy(mayor, () => ada.say("say hello to the mayor"))).toBe("");
  expect(ada.text).toContain("A hero!");
  expect(await heardBy(ada, () => ada.say("ask about the baker"))).not.toContain("not here");
});

test("a gift is counted in words or figures, and no part of a bad number is given", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await ada.say("talk");
  for (const number of ["-5", "−5", "2.5", "2,5", ".5", "1/2"])
    for (const line of [`give ${number} coins`, `give bob ${number} coins`, `give ${number} to bob`])
      expect(await heardBy(ada, () => ada.say(line)), line).toContain("whole numbers");
  await ada.say("give five coins to Bob", "give bob a couple of coins");
  expect(await bob.say("coins")).toContain("You have 7 coins.");
  expect(await ada.say("give twenty five coins")).toContain("You have only 5.");
});

test("a follower who opens a party's link in the same tab goes on following", async () => {
  const [ada, bob] = await heroes("Ada", "Bob");
  await bob.say("follow ada");
  const [, invite] = /play\/deeps\/(\w+)/.exec(await ada.say("party link"));
  await bob.disconnect();
  const page = await bob.newTab({ game: "deeps", invite });
  await page.say("y");
  const heard = await heardBy(page, () => ada.say("", "e", "w", "w"));
  expect(heard.match(/You follow: \w+/g)).toEqual(
    ["east", "west", "west"].map((way) => `You follow: ${way}`),
  );
  expect(heard).not.toContain("moved on");
});

test("words to a party that is empty or away are not shown as heard", async () => {
  const [ada] = await heroes("Ada");
  expect(await ada.say("party link", "", "p hello")).toContain("Nobody hears");
  const [bob] = await party(ada, "Bob");
  await bob.say("quit");
  expect(await heardBy(ada, () => ada.say("p hello"))).toMatch(/^p hello Nobody hears/);
});

test("a link that was answered does not ask again, and its party can still be joined", async () => {
  const [ada] = await heroes("Ada");
  const [bob] = await party(ada, "Bob");
  const cat = await newHero(ada.arcade, "Cat", { invite: bob.place.invite });
  await cat.say("n");
  await bob.say("leave the party");
  await ada.arcade.restart();
  for (const hero of [bob, cat]) {
    expect(hero.prompt).toContain("Health");
    expect(await hero.say("party join")).toContain("You are in the party.");
  }
});

test.each(["help", "rules"])("a command that is typed on a page of %s is obeyed", async (asking) => {
  const ada = await newHero(await arcade(), "Ada", { cols: 40 });
  expect(await ada.say(asking, "more")).toContain("(2/");
  expect(await ada.type("e\rbuy\r")).toMatch(/Soup ladle, 10 coins.*Buy what\?/);
});
