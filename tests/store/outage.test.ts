// The way to PostgreSQL hangs or is cut, and comes back.
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { accept, invite } from "../support/duel.ts";
import { useDatabase } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { unreliableRoute } from "../support/route.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt, termcade } from "../support/servers.ts";
import { openStore, record } from "../support/stores.ts";
import { LONG, programs } from "../support/system.ts";
import { hang } from "./hang.ts";

const healthOf = async (server) => (await fetch(`${server.url}/healthz`)).json();

describe.skipIf(!programs.postgresql)("PostgreSQL", () => {
  const database = useDatabase("PostgreSQL");

  test("hung: the player is told, and the score is written when it answers again", async () => {
    const route = await unreliableRoute(database.url);
    const server = await arcade({ DATABASE_URL: route.url });
    const player = await server.resume("hangman", hangmanRound());
    const answerAgain = hang(route);
    expect(await player.say("planet")).toContain("Your score is waiting");
    await expect.poll(async () => (await healthOf(server)).database).toBe("down");
    expect(await player.say("a")).toContain("Attempts left: 7");
    answerAgain();
    await player.heard("notice");
    expect(await scoresAt(server, "hangman")).toMatchObject([{ score: 700 }]);
  });

  test("hung at a stop: the server still stops, and logs the score that it could not write", async () => {
    const route = await unreliableRoute(database.url);
    const server = await arcade({ DATABASE_URL: route.url });
    const player = await server.resume("hangman", hangmanRound());
    const { clock } = server.store.connection;
    route.hung = true;
    expect(await clock.hurry(player.say("planet"))).toContain("Your score is waiting");
    await clock.hurry(server.stop());
    expect(server.logs.join("")).toMatch(/"board":"hangman".*"name":"Sam".*never took/);
  });

  // The built command cannot be given a clock, so this waits out the real ten seconds.
  test.runIf(LONG)("hung at SIGTERM: the server still exits with 0", async () => {
    const route = await unreliableRoute(database.url);
    const server = await termcade([], { DATABASE_URL: route.url });
    const player = await arrive(server, { game: "riddles" });
    await player.say("Sam", "");
    route.hung = true;
    await player.say("wrong");
    expect(await server.kill()).toBe(0);
  });

  test("the queues of waiting scores and rounds are bounded", async () => {
    const route = await unreliableRoute(database.url);
    withLimits({ waitingScores: 10, waitingSaves: 50 });
    const store = await openStore(route.url);
    route.hung = true;
    const queued = times(LIMITS.waitingSaves + 1, (index) => record(store, `p${index}`, 1));
    expect(queued.findIndex((each) => each === undefined)).toBe(LIMITS.waitingScores);
    expect(store.health).toMatchObject({
      waitingScores: LIMITS.waitingScores,
      waitingRounds: LIMITS.waitingSaves,
    });
    store.outbox.results.clear();
    for (const { key, row } of store.outbox.rounds.all()) store.outbox.rounds.remove(key, row);
    route.cut(true);
  });

  test("a database that does not exist stops the start with one line", async () => {
    const DATABASE_URL = `${database.url}x`;
    await expect(termcade([], { DATABASE_URL })).rejects.toThrow(
      /^Exited with 1: termcade: DATABASE_URL does not work: .*does not exist.\n$/,
    );
  });

  describe("cut off", () => {
    async function cutOff() {
      withLimits({ databaseRetryMs: 20 });
      const { url } = database;
      const route = await unreliableRoute(url);
      return { route, url, server: await arcade({ DATABASE_URL: route.url }) };
    }

    test("a score that waits on one server counts, though another server has resumed its round", async () => {
      const { route, url, server } = await cutOff();
      const first = await server.resume("hangman", hangmanRound());
      await server.store.outbox.flush();
      route.cut(true);
      expect(await server.store.connection.clock.hurry(first.say("planet"))).toContain(
        "Your score is waiting",
      );
      const second = await first.newTab({ game: "hangman" }, await arcade({ DATABASE_URL: url }));
      await second.say("y");
      route.cut(false);
      expect(await first.heard("notice")).toEqual({ text: "Your waiting score is now on the board." });
      // Either the other server's message tells it, or its next save does.
      second.type("z\r");
      await second.until(() => second.raw.includes("was finished in another tab"));
      expect(await scoresAt(server, "hangman")).toMatchObject([{ score: 700 }]);
    });

    test("a round that is begun meanwhile does not replace the saved one, and both are offered", async () => {
      const { route, server } = await cutOff();
      const player = await server.resume("hangman", hangmanRound(["P"]));
      await server.store.outbox.flush();
      route.cut(true);
      player.socket.emit("restart");
      await player.see("Any round that you saved is safe");
      await player.say("", "q");
      route.cut(false);
      await expect.poll(() => server.store.health).toMatchObject({ database: "up", waitingRounds: 0 });
      expect(
        await player.say((await server.roundOf(player.tokens.player, "hangman")).word, "a", "y"),
      ).toContain("P _ _ _ _ _");
    });

    test("quitting a duel is refused like any move, and the match goes on", async () => {
      const { route, server } = await cutOff();
      const ada = await invite(server);
      const bob = await accept(ada);
      route.cut(true);
      expect(await ada.say("quit")).toMatch(/Place your Carrier.*that move was not made/);
      route.cut(false);
      await expect.poll(() => server.store.health.database).toBe("up");
      await ada.say("quit");
      await bob.see("Captain Ada resigned. You win!");
    });

    test("the result of a daily challenge leaves out the streak, which cannot be known", async () => {
      const { route, server } = await cutOff();
      const player = await arrive(server, { game: "daily-hangman" });
      await player.say("Sam", "");
      const { word } = await server.roundOf(player.tokens.player, "daily-hangman");
      route.cut(true);
      expect(await server.store.connection.clock.hurry(player.say(word, ""))).toMatch(
        /Your score is waiting.*Solved, 700 points, guesses: ✓ B for/,
      );
      expect((await player.until(() => player.last("prompt").copy)).text).not.toContain("Streak");
      route.cut(false);
      await player.heard("notice");
    });
  });
});
