// The lobby's life across two servers that share nothing but PostgreSQL.
import { describe, expect, test } from "vitest";
import { useDatabase } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";

describe.skipIf(!programs.postgresql)("a lobby among two servers", () => {
  const database = useDatabase("PostgreSQL");

  test("counts the other's players and shows their feats, and stops counting them when it stops", async () => {
    const env = { DATABASE_URL: database.url };
    const [one, two] = [await arcade(env), await arcade(env)];
    await (await two.resume("hangman", hangmanRound())).say("planet");
    await arrive(two, { game: "number" });
    const player = await arrive(one);
    const later = () => one.clock.advance(10_000).then(() => player.text);
    await expect.poll(later).toContain("3 playing now. Sam is 1st on Hangman");
    await two.stop();
    await expect.poll(later).not.toContain("playing now");
  });
});
