// A round is in a player's record once, whatever happens to the database or in another tab.

import { describe, expect, test } from "vitest";
import { recordOf } from "../../server/arcade/lobby/record.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound, numberRound } from "../support/rounds.ts";
import { unreliableRoute } from "../support/route.ts";
import { arcade } from "../support/servers.ts";
import { beginRound, resultOf } from "../support/stores.ts";
import { programs } from "../support/system.ts";
import { hang } from "./hang.ts";

describe.each(ENGINES)("a record on %s", (engine) => {
  const database = useDatabase(engine);

  test("a round that two servers end counts once, and a score goes before an ending with none", async () => {
    const [one, two] = [await database.openStore(), await database.openStore()];
    let time = 0;
    async function end(store, round, won) {
      store.outbox.saveEnding({ round, player: "sam", game: "hangman", won, recorded_at: ++time });
      await store.outbox.flush();
    }
    const score = (store, id, won) =>
      store.rounds.finish(beginRound(store, "sam", { id }), {
        ...resultOf("sam", 1),
        ending: { game: "hangman", won },
      });
    await end(one, "ended twice", 0);
    await end(two, "ended twice", 1);
    await end(one, "ended, then scored", 0);
    await score(two, "ended, then scored", 1);
    await score(one, "scored twice", 1);
    await score(two, "scored twice", 0);
    await end(two, "scored twice", 0);
    const { tallies, streaks } = await recordOf(one, "sam");
    expect(tallies.sort((a, b) => a.won - b.won)).toEqual([
      { game: "hangman", board: "", won: 0, rounds: 1 },
      { game: "hangman", board: "hangman", won: 1, rounds: 2 },
    ]);
    expect(streaks).toEqual([{ game: "hangman", current: 2, longest: 2 }]);
  });
});

describe.skipIf(!programs.postgresql)("PostgreSQL", () => {
  const database = useDatabase("PostgreSQL");

  test("rounds that end in an outage are counted after it", async () => {
    const route = await unreliableRoute(database.url);
    const server = await arcade({ DATABASE_URL: route.url });
    const scored = await server.resume("hangman", hangmanRound());
    const { player } = scored.tokens;
    const unscored = await server.resume("number", numberRound({ level: "own" }), { player });
    const lobby = await arrive(server, { player });
    const answerAgain = hang(route);
    await Promise.all([scored.say("planet"), unscored.say("51")]);
    expect(await lobby.say("r")).toContain("cannot be shown now");
    answerAgain();
    await scored.heard("notice");
    expect(await lobby.say("", "r")).toMatch(/Hangman Rounds: 1, wins: 1.*Le Juste Prix Rounds: 1, wins: 1/);
  });
});
