// Quick matches as a part of the game API, in a game of a few lines.
import { expect, test } from "vitest";
import { identify, most, QuickMatch, wholeNumber, z } from "../../server/games/api/index.ts";
import { arcade } from "../games/headless.ts";
import { anyLine, tinyGame } from "../support/tiny-game.ts";

const BOARD = { id: "higher", title: "Higher", shown: 10, heading: "Rating", merit: most };
const ladder = {
  board: BOARD,
  schema: z.record(z.string(), z.int()),
  start: (players) => Object.fromEntries(players.map(({ player }) => [player, 0])),
  verdict(picks) {
    const [[loser, low], [, high]] = Object.entries(picks).sort((a, b) => a[1] - b[1]);
    return low === 0 ? undefined : low === high ? "draw" : { loser };
  },
};

async function play(io) {
  await identify(io);
  const search = QuickMatch.seek(io, ladder);
  if (await io.askUntil(anyLine("Waiting"), search.found)) return;
  const shared = await QuickMatch.open(io, ladder, await search.found);
  const pick = await io.ask(wholeNumber("Your number", 1, 9));
  await shared.change((picks) => ({ ...picks, [io.player]: pick }));
  while (shared.ratingOf(io.player).change === undefined)
    await io.askUntil(anyLine("Wait"), shared.changed());
  return { farewell: `Change: ${shared.ratingOf(io.player).change}.` };
}

test.each([
  ["9", "Change: 16.", [1216, 1184]],
  ["5", "Change: 0.", [1200, 1200]],
])("any game has its own ladder: %s against 5", async (pick, news, ratings) => {
  const server = await arcade({ games: [tinyGame("higher", play, { boards: [BOARD] }), "duel"] });
  const captain = await server.join({ game: "duel", invite: "quick", remembered: { name: "Cat" } });
  const [ada, bob] = [await server.join({ game: "higher" }), await server.join({ game: "higher" })];
  await ada.say("Ada");
  await bob.say("Bob");
  await ada.say(pick);
  await bob.say("5");
  expect(ada.text).toContain(news);
  expect((await server.board("higher")).map(({ score }) => score)).toEqual(ratings);
  expect(captain.text).toContain("looking for a rival");
});
