// Two servers that share nothing but PostgreSQL.
import { describe, expect, test } from "vitest";
import { accept, invite, placeFleets, shoot } from "../support/duel.ts";
import { listening, useDatabase } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { FLEET_HITS, FLEET_MISSES, hangmanRound } from "../support/rounds.ts";
import { arcade, hostPython, scoresAt } from "../support/servers.ts";
import { programs } from "../support/system.ts";

describe.skipIf(!programs.postgresql)("two servers", () => {
  const database = useDatabase("PostgreSQL");

  async function pair(start) {
    const env = { DATABASE_URL: database.url };
    const servers = [await start(env), await start(env)];
    await listening(env.DATABASE_URL, 2);
    return [...servers, env];
  }

  test("a round begun on one is finished on the other, the older tab is told, and both show one board", async () => {
    const [one, two] = await pair(arcade);
    const older = await one.resume("hangman", hangmanRound());
    await older.say("p");
    await one.store.outbox.flush();
    const newer = await older.newTab({ game: "hangman" }, two);
    expect(await newer.say("y")).toContain("P _ _ _ _ _");
    await older.see("taken over by another tab");
    expect(await newer.say("planet")).toContain("Score recorded");
    expect(await scoresAt(one, "hangman")).toMatchObject([{ name: "Sam", score: 725 }]);
    expect(await scoresAt(two, "hangman")).toEqual(await scoresAt(one, "hangman"));
  });

  test("a match and a watcher span both, and one is restarted in mid-match", async () => {
    const [one, two, env] = await pair(arcade);
    let ada = await invite(one);
    const bob = await accept(ada, two);
    ada.socket.emit("share", { on: true });
    const { id, key } = await ada.heard("sharing");
    const watcher = await arrive(two, { watch: id });
    await placeFleets(ada, bob);
    for (const [turn, cell] of FLEET_HITS.entries()) {
      if (turn > 0) await shoot(bob, FLEET_MISSES[turn]);
      await shoot(ada, cell);
      if (turn !== 7) continue;
      await watcher.see(`You fire at ${cell}: hit!`);
      await one.stop();
      await bob.see("Captain Ada is away");
      const restarted = await arcade(env);
      await listening(env.DATABASE_URL, 2);
      ada = await ada.reconnect(restarted);
      ada.socket.emit("share", { on: true, key });
      await bob.see("Captain Ada is here");
    }
    await Promise.all([ada.see("You win!"), bob.see("You lose!"), watcher.see("You win!")]);
    expect(ada.last("sharing")).toMatchObject({ id, watchers: 1 });
  });

  test.skipIf(!programs.python3)(
    "a hosted program's screen reaches the other server, even when it is too large for NOTIFY",
    async () => {
      const colourful = 'for n in range(1500): print(f"\\033[38;5;{n % 200 + 20}m#", end="")\ninput("END")';
      const [one, two] = await pair((env) =>
        hostPython(colourful, [], { TERMCADE_DATABASE_URL: env.DATABASE_URL }),
      );
      const player = await arrive(one);
      await player.see("END");
      player.socket.emit("share", { on: true });
      const watcher = await arrive(two, { watch: (await player.heard("sharing")).id });
      expect(watcher.screen).toBe(player.screen);
      expect(watcher.raw.length).toBeGreaterThan(8000);
    },
  );
});
