import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lockFile } from "../support/databases.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, scoresAt, termcade } from "../support/servers.ts";
import { tempDatabase, tempFolder } from "../support/system.ts";

test("the file is created at first start", async () => {
  expect(existsSync(join((await termcade()).cwd, "termcade.db"))).toBe(true);
});

test.each([
  ["is not a database", () => Buffer.from("Dear diary,\n".repeat(100))],
  ["is cut short", (whole) => whole.subarray(0, 20_000)],
  ["has a garbled page", (whole) => whole.fill(0x5a, 8 * 4096, 9 * 4096)],
])("a file that %s is refused and left untouched", async (_, damage) => {
  const healthy = tempDatabase();
  await (await arcade({ DATABASE_URL: healthy })).stop();
  const path = join(tempFolder(), "damaged.db");
  const bytes = damage(readFileSync(healthy.replace("file:", "")));
  writeFileSync(path, bytes);
  await expect(arcade({ DATABASE_URL: `file:${path}` })).rejects.toThrow(/^The database is damaged.*$/);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("while another program holds the lock, a score waits, and is written afterwards", async () => {
  const server = await arcade();
  const player = await server.resume("hangman", hangmanRound());
  const unlock = await lockFile(server.env.DATABASE_URL);
  expect(await server.store.connection.clock.hurry(player.say("planet"))).toContain("Your score is waiting");
  await unlock();
  await player.heard("notice");
  expect(await scoresAt(server, "hangman")).toMatchObject([{ score: 700 }]);
});
