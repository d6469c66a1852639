// Clicks over a real socket: which ones count, and what other clients see of them.
import { expect, test } from "vitest";
import { clickable, TYPEWRITER } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { tinyGame } from "../support/games.ts";
import { arrive } from "../support/player.ts";
import { arcade } from "../support/servers.ts";
import { tinySite } from "../support/tiny-site.ts";

const SAY = { label: "Say", parse: (line) => line };

async function listAnswers(io) {
  for (const said = []; ; said.push(await io.ask(SAY)))
    io.show(() => [`${clickable("A", "a")} ${clickable("B", "b")}`, `Said: ${said.join(" ")}.`]);
}

async function open(play, auth = { clicks: true }) {
  return arrive(await arcade({}, new Catalogue([tinyGame("tiny", play)])), { game: "tiny", ...auth });
}

const offerTo = (player) => JSON.parse([...player.raw.matchAll(/\x1b\]2481;(.*?)\x1b\\/g)].at(-1)[1]);
const click = (player, question, answer) => player.socket.emitWithAck("click", { question, answer });

test("a click counts once, for its own question, and only with an answer that is offered", async () => {
  const player = await open(listAnswers);
  const { question, targets } = offerTo(player);
  expect(targets).toEqual([
    [3, 0, 1, "a"],
    [3, 2, 1, "b"],
  ]);
  await Promise.all([click(player, question, "a"), click(player, question, "a")]);
  await player.see("Said: a.");
  await click(player, question, "b");
  await click(player, offerTo(player).question, "quit");
  expect(await player.say("typed")).toContain("Said: a typed.");
});

test("a click from before Run Program does nothing", async () => {
  const player = await open(listAnswers);
  const { question } = offerTo(player);
  player.socket.emit("restart");
  await player.until(() => offerTo(player).question !== question);
  await click(player, question, "a");
  expect(await player.say("typed")).toContain("Said: typed.");
});

test("a click outlives a question that is asked again, but not one that gives way to another", async () => {
  const player = await open(async (io) => {
    const said = [];
    for (const label of ["Say", "Say", "Next", "Last", "End"]) {
      io.show(() => [clickable("A", "a"), `Said: ${said.join(" ")}.`]);
      said.push((await io.askUntil({ ...SAY, label }, io.countdown(1000))) ?? "late");
    }
  });
  const first = offerTo(player).question;
  await player.server.clock.advance(1000);
  await click(player, first, "a");
  await player.see("Said: late a.");
  const next = offerTo(player).question;
  await player.server.clock.advance(1000);
  await click(player, next, "a");
  await player.see("Last >");
  expect(await player.say("typed")).toContain("Said: late a late typed.");
});

test("a click skips the typewriter, and its double does not answer what that hid", async () => {
  const player = await open(
    async (io) => {
      io.show(() => [TYPEWRITER, "Slowly. ".repeat(150)]);
      await io.anyKey("Any key", "Go");
      await listAnswers(io);
    },
    { clicks: true, reducedMotion: false },
  );
  const { question, targets } = offerTo(player);
  expect(targets).toBe("anywhere");
  await click(player, question, "");
  await player.see("Any key");
  await click(player, question, "");
  // If the double had answered, this Enter would be an answer to the next question.
  await player.say("");
  expect(await player.say("typed")).toContain("Said: typed.");
});

test("a client that does not ask gets no offers, and a watcher can click nothing", async () => {
  const plain = await open(listAnswers, {});
  const player = await arrive(plain.server, { game: "tiny", clicks: true });
  player.socket.emit("share", { on: true });
  const watcher = await arrive(player.server, { watch: (await player.heard("sharing")).id, clicks: true });
  await watcher.see("Said: .");
  expect(await click(watcher, offerTo(player).question, "a")).toBe(false);
  expect(await player.say("typed")).toContain("Said: typed.");
  expect(plain.raw + watcher.raw).not.toMatch(/\x1b\]2481|\x1b\[100/);
});

test.each([null, "a", { question: 1.5, answer: "a" }, { question: 1, answer: "a".repeat(5000) }])(
  "a click of the wrong shape is refused (%#)",
  async (payload) => {
    const player = await arrive(await tinySite(), { clicks: true });
    expect(await player.socket.emitWithAck("click", payload)).toBe(false);
    expect((await player.heard("notice")).text).toContain("did not understand");
  },
);
