import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { launch, MAIN, scoresAt } from "../support/servers.ts";
import { openStore } from "../support/stores.ts";
import { tempFolder } from "../support/system.ts";

/** Root may write to any file, so a server that the tests start as root gives that right up. */
const AS_OWNER = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
const TERMCADE = [...AS_OWNER, process.execPath, MAIN];

test("an SQLite file that is read-only at the start is an outage until it is made writable", async () => {
  const path = join(tempFolder(), "termcade.db");
  const env = { DATABASE_URL: `file:${path}` };
  await (await openStore(env.DATABASE_URL)).close();
  chmodSync(path, 0o444);
  const server = await launch(TERMCADE, env);
  const player = await arrive(server, { game: "riddles" });
  expect(await player.say("Sam", "", ...times(15, (miss) => `wrong${"abc"[miss % 3]}`))).toContain(
    "Your score is waiting",
  );
  const listing = spawnSync(TERMCADE[0], [...TERMCADE.slice(1), "scores", "list", "riddles"], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  expect(listing.stdout).toBe("No scores yet.\n");
  chmodSync(path, 0o644);
  expect(await player.heard("notice")).toEqual({ text: "Your waiting score is now on the board." });
  expect(await scoresAt(server, "riddles")).toMatchObject([{ name: "Sam" }]);
  expect(server.output.match(/not answering|is back/g)).toEqual(["not answering", "is back"]);
});
