// What a game that was written for an earlier release relies on.
import { expect, test } from "vitest";
import * as api from "../../server/games/api/index.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { anyLine, playing } from "../support/games.ts";

const FIRST_RELEASE =
  `Complaint FILL LETTERS_ONLY Quit Random SharedRound TYPEWRITER YES_NO art beside blue boardBlocks bold
  buttons characters chooseAgain cityPrompt count cyan dailyOf enter fewest framed green grey grid hasName heading identify
  inverse isYes item link listed logo magenta menu most namePrompt outcomeLine padEnd padStart picture playAgain red seedSchema
  shorten sideBySide tidy unlessQuit unpainted wholeNumber wholeNumberIn widthOf wrap yellow yesNo`.split(
    /\s+/,
  );
const BOARD = { id: "tiny", title: "Tiny", shown: 5, heading: "Score", merit: api.most };

test("every name of the first release is still exported", () => {
  expect(FIRST_RELEASE.filter((name) => !(name in api))).toEqual([]);
});

test("a game may ask for the name after its round has begun", async () => {
  const player = await playing(async (io) => {
    io.begin({});
    await api.identify(io);
    await io.finish({ board: BOARD, score: 1 });
    await io.showBoard(BOARD);
  });
  expect(await player.say("Sam")).toContain(">1 Sam 1");
});

test("a game may begin a round in place of its own, or straight after one that it resumed", async () => {
  const player = await playing(async (io, saved) => {
    if (saved) await io.finish({ board: BOARD, score: 1 });
    for (let level = 1; ; level++) {
      io.begin({ level });
      await io.ask(anyLine(`Level ${level}`));
    }
  });
  await player.say("", "");
  expect(await (await player.newTab({ game: "tiny" })).say("y")).toMatch(/Level 1 >$/);
  const { rounds } = await player.server.store.rounds.unfinished(idOf(player.tokens.player));
  expect(rounds).toMatchObject([{ state: '{"level":1}' }]);
});
