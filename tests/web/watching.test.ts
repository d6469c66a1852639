import { expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { accept, invite } from "../support/duel.ts";
import { arrive, Player } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { tinySite } from "../support/tiny-site.ts";

async function watch(player) {
  player.socket.emit("share", { on: true });
  return arrive(player.server, { watch: (await player.heard("sharing")).id });
}

const playing = async () => (await arcade()).resume("hangman", hangmanRound(["P"]));

test("a watcher gets the current screen at once, and then each turn", async () => {
  const player = await playing();
  const watcher = await watch(player);
  expect(watcher.screen).toBe(player.screen);
  await player.say("l");
  await watcher.see("P L _ _ _ _");
});

test("the player sees how many are watching", async () => {
  const player = await arrive(await tinySite());
  const first = await watch(player);
  await arrive(player.server, first.auth);
  await player.until(() => player.last("sharing").watchers === 2);
  first.socket.disconnect();
  await player.until(() => player.last("sharing").watchers === 1);
  expect(player.server.sessions.counts.watchers).toBe(1);
});

test("a watcher's keystrokes and other events change nothing", async () => {
  const player = await playing();
  const watcher = await watch(player);
  watcher.type("z\rquit\r");
  for (const event of [["restart"], ["resize", { cols: 20, rows: 5 }], ["share", { on: false }]])
    watcher.socket.emit(...event);
  // The player hears of the watcher's leaving after the server has had all that the watcher sent.
  watcher.socket.disconnect();
  await player.until(() => player.events.filter(([event]) => event === "sharing").length === 3);
  expect(await player.say("l")).toMatch(/Hint: Space.*P L _ _ _ _.*Attempts left: 7/);
  expect(player.last("sharing")).toMatchObject({ watchers: 0 });
});

test("a watcher learns no token and no player code, whether it is shown, typed or recalled", async () => {
  const player = await playing();
  const watcher = await watch(player);
  await player.say("quit", "p");
  await watcher.see("(hidden from watchers)");
  player.type("ZZZZ-ZZZZ-ZZZZ-ZZZZ-ZZZZ");
  await player.see("ZZZZ-ZZZZ");
  const late = await arrive(player.server, watcher.auth);
  await player.say("", "");
  player.type("\x1b[A");
  await watcher.see("Choose a game > p");
  const learnt = (JSON.stringify([watcher.events, late.events]) + watcher.raw + late.raw).replaceAll("-", "");
  expect(learnt).not.toMatch(
    new RegExp([player.tokens.player, player.tokens.session, player.last("sharing").key, "ZZZZ"].join("|")),
  );
});

test("a watcher of a duel sees neither the invitation nor the ships", async () => {
  const host = await invite(await arcade());
  const watcher = await watch(host);
  expect(watcher.text).toContain("(hidden from watchers)");
  await accept(host);
  host.type("c3 down\r");
  await Promise.all([host.see(/C ~ ~ C/), watcher.see("Place your Battleship")]);
  expect(watcher.text).toContain("C ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ");
  expect(watcher.raw).not.toMatch(new RegExp(`92mC\x1b|c3|${host.last("place").invite}`));
});

test("turning it off ends the link for good, and the next link is another", async () => {
  const player = await playing();
  const watcher = await watch(player);
  player.socket.emit("share", { on: false });
  await watcher.until(() => watcher.last("notice").text.includes("Nobody is sharing"));
  await player.until(() => player.last("sharing") === null);
  const next = await watch(player);
  await player.say("l");
  await next.see("P L _");
  expect(next.auth.watch).not.toBe(watcher.auth.watch);
  expect(watcher.text).not.toContain("P L _");
});

test("a link that nobody shares says so", async () => {
  const server = await tinySite();
  const watcher = new Player(server, { watch: "0".repeat(24) });
  await expect.poll(() => server.sessions.counts.watchers).toBe(1);
  await server.clock.advance(1500);
  expect((await watcher.heard("notice")).text).toContain("Nobody is sharing");
  await server.clock.advance(LIMITS.idleMs + 5000);
  expect((await watcher.heard("closed")).text).toContain("for 30 minutes");
});

test("an ended link clears the watcher's screen, and a client that brings its key back is refused", async () => {
  const player = await arrive(await tinySite());
  const watcher = await watch(player);
  const { key } = player.last("sharing");
  player.socket.emit("share", { on: false });
  expect((await watcher.heard("closed")).text).toContain("The player has ended it");
  expect(watcher.screen).toBe("");
  const back = await player.reconnect();
  back.socket.emit("share", { on: true, key });
  await back.until(() => back.last("sharing") !== undefined);
  expect(back.last("sharing")).toBeNull();
});

test("a session whose link is taken over is told so", async () => {
  const older = await playing();
  const watcher = await watch(older);
  const newer = await older.newTab();
  newer.socket.emit("share", { on: true, key: older.last("sharing").key });
  await older.until(() => older.last("sharing") === null);
  await watcher.see("Choose a game");
});

test("while the player's page is away a watcher is told so, and soon sees nothing, until it is back", async () => {
  const player = await arrive(await tinySite(() => ({ keepMs: 60_000 })));
  const watcher = await watch(player);
  player.socket.disconnect();
  await watcher.until(() => watcher.last("notice").text.includes("Nobody is sharing"));
  await player.server.clock.advance(15_000);
  await watcher.until(() => watcher.screen === "");
  await player.reconnect();
  await watcher.see("watched");
  expect(watcher.last("notice").text).toContain("You are watching");
});

test.skipIf(!programs.python3)(
  "a hosted program can be watched, and a watcher who stops reading does not slow it",
  async () => {
    const player = await arrive(
      await hostPython('input("Ready? ")\nfor n in range(60000): print(n, "x" * 20)\ninput("Done")'),
    );
    await player.see("Ready?");
    const stalled = await watch(player);
    expect(stalled.screen).toBe(player.screen);
    stalled.acknowledges = false;
    player.type("\r");
    await player.see("Done");
    expect(stalled.raw.length).toBeLessThan(player.raw.length / 50);
    expect((await arrive(player.server, stalled.auth)).screen).toBe(player.screen);
  },
);
