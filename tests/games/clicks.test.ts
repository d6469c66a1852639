// Clicks as a part of the game API. What is clickable is read back from a terminal's cells.
import { expect, test } from "vitest";
import * as api from "../../server/games/api/index.ts";
import { arcade, inGame } from "./headless.ts";

const { art, beside, bold, clickable, Complaint, framed, grid, item, link, listed, menu, red } = api;

const ANY = { label: "Say", parse: (line) => (line === "bad" ? new Complaint("Not that.") : line) };

/** Shows the blocks, and after each answer what it was. */
const showing = (blocks, prompt = ANY, options = {}) =>
  inGame(async (io) => {
    for (let said = "nothing"; ; said = await io.ask(prompt)) io.show(() => [...blocks, `Said ${said}.`]);
  }, options);

const shown = (player) => player.clickable.map(({ text, answer }) => `${text}=${answer}`);

test("clickable text keeps its cells inside every kind of block", async () => {
  const player = await showing([
    `漢字 ${red(clickable("one", 1))} and ${clickable(bold("two"), "é 2")}`,
    art([`/\\ ${clickable("art", "a")}`]),
    beside(grid([`|${clickable("g", "G")}|`], ""), [item("Key:", clickable("right", "r"))]),
    framed([`in a ${clickable("frame", "f")}`], 20),
    grid(api.sideBySide([api.padStart(clickable("L", "l"), 4)], [clickable("R", "rr")], 9), ""),
    link(`http://localhost/${"x".repeat(100)}`),
    clickable(`outer ${clickable("inner", "i")} again\nbelow`, "o"),
    `${api.shorten(clickable(red("a long label"), "cut"), 7)} plain`,
  ]);
  expect(shown(player).join("|")).toBe(
    "one=1|two=é 2|art=a|g=G|right=r|frame=f|L=l|R=rr|outer =o|inner=i| again=o|below=o|a long…=cut",
  );
  expect(await player.click("two")).toContain("Said é 2.");
  expect(player.output).not.toContain("\x1b[100");
});

test("wrapped text is clickable on each of its rows, and a reload keeps it so", async () => {
  const player = await showing([`Go ${clickable("through the low green door", "door")} now`], ANY, {
    cols: 20,
  });
  await player.reload();
  expect(shown(player)).toEqual(["through the low=door", "green door=door"]);
  expect(await player.click("green")).toContain("Said door.");
});

test("a menu's lines are clickable while its question offers them, and no other item is", async () => {
  const options = [{ key: "A", label: "Apple", value: "apple" }];
  const blocks = [...listed(options), item("[D]", "the door")];
  const player = await showing(blocks, menu("Fruit", options));
  expect(shown(player)).toEqual(["[A] Apple=A"]);
  expect(await player.click("Apple")).toContain("Said apple.");
  expect(shown(await showing(blocks))).toEqual([]);
});

test.each([80, 24])("the labels of Enter and of yes or no are clickable at %i columns", async (cols) => {
  const asked = await showing([], api.yesNo("Go on with it?"), { cols });
  expect(shown(asked)).toEqual(["(y=y", "n)=n"]);
  expect(await asked.click("n")).toContain("Said false.");
  const paused = await showing([], api.enter("Enter for more"), { cols });
  expect(await paused.click("Enter for more")).toContain("Said true.");
});

test("a click takes the place of a half-typed line", async () => {
  const player = await showing([clickable("here", "yes")]);
  await player.type("abc\x1b[D");
  expect(await player.click("here")).toContain("Said yes.");
});

test("in a transcript only the current question's text is clickable, also after a complaint or a reload", async () => {
  const player = await inGame(async (io) => {
    for (let room = 1; ; room++) {
      io.print([`Room ${clickable(`door ${room}`, room)}`, ""]);
      void io.countdown(1000).then(() => io.print(["", clickable("a rat", "rat")]));
      await io.ask(ANY);
    }
  });
  await player.click(1);
  await player.say("bad", "bad");
  await player.arcade.advance(1000);
  expect(shown(player)).toEqual(["door 2=2", "a rat=rat"]);
  await player.reload();
  expect(shown(player)).toEqual(["door 2=2", "a rat=rat"]);
  expect(await player.click("a rat")).toContain("Say > rat Room door 3");
  expect(shown(player)).toEqual(["door 3=3"]);
});

test("a click is a key for key, tick and anyKey, and pauses and goes on", async () => {
  const player = await inGame(async (io) => {
    await io.anyKey("Any key", "Start");
    io.show(() => [clickable("[^]", "up")]);
    const keys = [await io.key(api.ARROWS)];
    for (;;) {
      io.show(() => [clickable("[<]", "left"), `Keys: ${keys.join(" ")}.`]);
      keys.push(...(await io.tick(api.ARROWS, 100)));
    }
  });
  await player.click();
  await player.click("[^]", "[<]", "[<]");
  await player.arcade.advance(100);
  expect(player.text).toContain("Keys: up left left.");
  expect(await player.click("Esc")).toContain("Paused");
  expect(await player.click("Enter goes on")).not.toContain("Paused");
});

test("what a player types is never clickable", async () => {
  const player = await showing([]);
  await player.say(clickable("trap", "quit"));
  expect(player.text).toContain("trap");
  expect(shown(player)).toEqual([]);
  await expect(player.click("trap")).rejects.toThrow("cannot be clicked");
});

test("a game's title outlasts the rules and a reload, and goes when the player leaves", async () => {
  const player = await inGame(async (io) => {
    void io.countdown(1000).then(() => io.setTitle(red("Your turn")));
    await io.ask(ANY);
    io.setTitle("");
    await io.ask(ANY);
    io.setTitle("Again");
    await io.ask(ANY);
  });
  await player.say("help");
  await player.arcade.advance(1000);
  expect(player.title).toBe("Your turn");
  await player.reload();
  expect(player.title).toBe("Your turn");
  await player.say("", "x");
  expect(player.title).toBe("");
  await player.say("x");
  expect(player.title).toBe("Again");
  await player.say("quit");
  expect(player.title).toBe("");
});

test("a newcomer gets from the lobby into a game, to its boards and back, with no key", async () => {
  const player = await (await arcade()).join({ cols: 40 });
  expect(await player.click("Leaderboards", "Hangman", "W for this week")).toContain("A for all time");
  await player.click("Enter to go back", "Enter to go back", "The Dungeon", "play as Guest");
  expect(await player.round("dungeon")).toBeDefined();
});
