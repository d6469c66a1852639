// Single keys and ticks, in games of a few lines.
import { describe, expect, test } from "vitest";
import { ARROWS, art, grid, link, most, SharedRound, TYPEWRITER, z } from "../../server/games/api/index.ts";
import { times } from "../support/seeds.ts";
import { anyLine } from "../support/tiny-game.ts";
import { inGame } from "./headless.ts";

const CONTROLS = { ...ARROWS, space: "Fire", w: "" };
const BOARD = { id: "tiny", title: "Tiny", shown: 5, heading: "Score", merit: most };

/** Counts ticks of 100 ms, and lists the keys. */
async function ticking(io, saved) {
  let round = saved ?? io.begin({ ticks: 0, keys: [] });
  for (;;) {
    io.show(() => ["A heading", `Ticks: ${round.ticks}.`, `Keys: ${round.keys.join(" ")}.`]);
    const keys = await io.tick(CONTROLS, 100);
    round = { ticks: round.ticks + 1, keys: [...round.keys, ...keys] };
    io.save(round);
  }
}

const listing = (ms) => async (io) => {
  for (const keys = []; ; keys.push((await io.key(CONTROLS, ms)) ?? "none"))
    io.show(() => [`Keys: ${keys.join(" ")}.`]);
};

async function after(player, ms) {
  await player.arcade.advance(ms);
  return player.text;
}

describe("io.key", () => {
  test("it gives the game's keys in order, in either case and either cursor mode, and no others", async () => {
    const player = await inGame(listing());
    expect(await player.type("\x1b[A\x1bOBx\r W\x1b[3~\x1b[1;2D")).toContain("Keys: up down space w left.");
  });

  test("it gives undefined at the time-out, which begins anew with each call", async () => {
    const player = await inGame(listing(500));
    expect(await after(player, 499)).toContain("Keys: .");
    await player.press("up");
    expect(await after(player, 499)).toContain("Keys: up.");
    expect(await after(player, 1)).toContain("Keys: up none.");
  });

  test("with no time-out it needs no pause after a reload", async () => {
    expect(await (await inGame(listing())).reload()).toBe("Keys: . Esc: pause, rules or quit");
  });

  test.each([
    [(io) => io.key({ ArrowUp: "Up" }), 'There is no key "ArrowUp". Use up, down'],
    [(io) => io.key({ W: "" }), 'There is no key "W"'],
    [(io) => io.tick(ARROWS), "undefined is not a time"],
    [(io) => io.key(ARROWS, Infinity), "Infinity is not a time"],
  ])("%s is a bug with a clear message", async (play, message) => {
    await expect(inGame(play)).rejects.toThrow(message);
  });

  test("a wait of no time takes 20 ms, so that a loop cannot spin", async () => {
    expect(await after(await inGame(listing(0)), 59)).toContain("Keys: none none.");
  });
});

describe("io.tick", () => {
  test("keys neither hasten a tick nor hold it up, and each is given once", async () => {
    const player = await inGame(ticking);
    await after(player, 60);
    expect(await player.press("up", "left")).toContain("Ticks: 0. Keys: .");
    expect(await after(player, 40)).toContain("Ticks: 1. Keys: up left.");
    expect(await after(player, 900)).toContain("Ticks: 10. Keys: up left.");
  });

  test("time between ticks causes no drift, and ticks that were missed come in no burst", async () => {
    const at = [];
    const player = await inGame(async (io) => {
      const start = io.now();
      for (const busy of [30, 70, 450, 1]) {
        await io.tick(ARROWS, 100);
        at.push(io.now() - start);
        await io.countdown(busy);
      }
    });
    await after(player, 2000);
    expect(at).toEqual([100, 200, 300, 850]);
  });

  test.each([
    ["Esc", (player) => player.press("escape")],
    ["the Pause button", (player) => player.say("pause")],
    ["a reload", (player) => player.reload()],
    ["a restart", (player) => player.arcade.restart()],
    ["the rules", (player) => player.say("help", "")],
    [
      "a minute away",
      async (player) => {
        await player.disconnect();
        await after(player, 60_000);
        await player.reload();
      },
    ],
  ])("after %s it waits for a key, which counts, and then for a whole tick", async (_, interrupt) => {
    const player = await inGame(ticking);
    await after(player, 290);
    await interrupt(player);
    expect(await after(player, 10_000)).toMatch(/Ticks: 2\..*Paused/);
    expect(await player.press("down")).not.toContain("Paused");
    expect(await after(player, 99)).toContain("Ticks: 2.");
    expect(await after(player, 1)).toContain("Ticks: 3. Keys: down.");
  });

  test.each(["enter", "escape"])("%s ends a pause with no move", async (key) => {
    const player = await inGame(ticking);
    await player.press("escape", key);
    expect(await after(player, 100)).toContain("Ticks: 1. Keys: .");
  });

  test("a round that another tab takes over stops here, and waits there", async () => {
    const first = await inGame(ticking);
    await after(first, 300);
    const second = await first.newTab({ game: "tiny" });
    await second.say("y");
    expect(await after(second, 1000)).toMatch(/Ticks: 3\..*Paused/);
    expect(first.text).toContain("taken over");
  });

  test("keys that were pressed as the round ended do not reach the next question", async () => {
    const player = await inGame(
      async (io) => {
        io.begin({});
        await io.key(CONTROLS);
        await io.finish({ board: BOARD, score: 1 });
        await io.ask(anyLine("Again?"));
      },
      {},
      { boards: [BOARD] },
    );
    await player.type("www");
    expect(player.prompt).toBe("Again? >");
  });
});

describe("the way out", () => {
  test.each([
    ["typed blind", "quit\r"],
    ["typed in a pause", "\x1bquit\r"],
    ["from the page's menu", "\x15quit\r"],
    ["Ctrl-C", "\x03"],
  ])("quit, %s, gives the round up", async (_, keys) => {
    const player = await inGame(ticking);
    for (const key of keys.startsWith("\x15") ? [keys] : keys) {
      await after(player, 100);
      await player.type(key);
    }
    expect(player.text).toContain("Choose a game");
    expect(await player.round("tiny")).toBeUndefined();
  });

  test("time stands still behind the rules, and behind the question before a binding round is quit", async () => {
    const player = await inGame(ticking, {}, { binding: true });
    expect(await player.type("help\r")).toContain("No rules.");
    await after(player, 1000);
    await player.say("", "");
    expect(await player.type("\x03")).toContain("Quit?");
    await after(player, 1000);
    expect(await player.say("n")).toMatch(/Ticks: 0\..*Paused/);
  });
});

describe("drawing", () => {
  test("a tick sends only the rows that changed, and nothing if none did", async () => {
    const player = await inGame(ticking);
    player.output = "";
    await after(player, 100);
    expect(player.output).toBe("\x1b[2H\x1b[KTicks: 1.\x1b[5H");
    const still = await inGame(async (io) => {
      for (;;) await io.tick(ARROWS, 100);
    });
    still.output = "";
    await after(still, 1000);
    expect(still.output).toBe("");
  });

  test("whatever a page turns into, the player sees what a whole drawing gives a watcher", async () => {
    const pages = [
      ["one"],
      times(30, String),
      times(31, String),
      [grid(["#".repeat(40), "漢".repeat(20)], ""), "x"],
      [grid(["+".repeat(40)], "")],
      [link(`http://localhost/${"a".repeat(60)}`), "below"],
      [TYPEWRITER, "typed", art(times(40, String))],
      [],
    ];
    const player = await inGame(
      async (io) => {
        for (const page of pages) {
          io.show(() => page);
          await io.key(ARROWS);
        }
      },
      { cols: 40 },
    );
    for (const _ of pages) {
      expect(player.screen).toBe(await player.watched());
      await player.press("up");
    }
  });

  test("printed text scrolls above the keys' line, and the cursor is back for the next question", async () => {
    const player = await inGame(async (io) => {
      for (const _ of [1, 2]) io.print([`You go ${await io.key(ARROWS)}.`]);
      await io.ask(anyLine());
    });
    expect(await player.press("up")).toBe("You go up. Esc: pause, rules or quit");
    expect(await player.press("left")).toBe("You go up. You go left. Say >");
    expect(player.output.match(/\?25[hl]/g).at(-1)).toBe("?25h");
  });
});

test("a page that knows nothing of single keys plays by its buttons, which send whole lines", async () => {
  const player = await inGame(listing());
  const { buttons } = player;
  expect(buttons.map(({ label }) => label)).toEqual(["←", "↑", "↓", "→", "Fire", "Pause"]);
  for (const { value } of buttons) await player.type(`\x15${value}\r`);
  expect(player.text).toMatch(/Keys: left up down right space\..*Paused/);
  expect(await player.type("\x15up\r")).toMatch(/space up\. Esc/);
});

describe("ticks in a shared round", () => {
  async function rivals(pauseOf) {
    const first = await inGame(async (io) => {
      const shared = await SharedRound.open(io, z.unknown(), io.invite ?? (await SharedRound.create(io, {})));
      for (let ticks = 0, keys = []; ; ticks++) {
        io.show(() => [`Ticks: ${ticks}.`, `Keys: ${keys.join(" ")}.`]);
        keys = [...keys, ...(await io.tick(CONTROLS, 100, { pause: pauseOf(shared) }))];
      }
    });
    const second = await first.arcade.join(first.place);
    await first.arcade.advance(200);
    return [first, second];
  }

  test.each([
    ["pauses", (player) => player.press("escape"), (player) => player.say("")],
    ["reads the rules", (player) => player.say("help"), (player) => player.say("", "")],
    ["is away", (player) => player.disconnect(), (player) => player.reload().then(() => player.say(""))],
  ])("with a shared pause, both stand still while one %s", async (_, stop, goOn) => {
    const [first, second] = await rivals((shared) => shared);
    await stop(first);
    await second.press("up");
    expect(await after(second, 60_000)).toMatch(/Ticks: 2\..*Another player has paused/);
    await goOn(first);
    expect(await after(second, 300)).toBe("Ticks: 5. Keys: . Esc: pause, rules or quit");
    expect(first.text).toContain("Ticks: 5.");
  });

  test("a shared pause lasts until both have gone on, and ends when its player leaves", async () => {
    const [first, second] = await rivals((shared) => shared);
    await first.press("escape");
    await second.press("escape");
    await first.say("");
    expect(await after(first, 1000)).toMatch(/Ticks: 2\..*Another player has paused/);
    await second.say("quit");
    expect(await after(first, 100)).toContain("Ticks: 3.");
  });

  test("with no pause, time runs through Esc, the rules and a lost connection, and quit still works", async () => {
    const [first] = await rivals(() => "none");
    await first.press("escape");
    expect(await after(first, 100)).toMatch(/Ticks: 3\..*No pause/);
    await first.say("help");
    expect(await after(first, 200)).toContain("No rules.");
    expect(await first.say("")).toContain("Ticks: 5.");
    await first.disconnect();
    await first.arcade.advance(500);
    expect(await first.reload()).toContain("Ticks: 10.");
    expect(first.buttons.map(({ label }) => label)).toEqual(expect.arrayContaining(["Rules", "Quit"]));
    expect(await first.say("quit")).toContain("Choose a game");
  });
});
