// Bans, forgetting and weekly boards, for a program that is running.
import { expect, test, vi } from "vitest";
import { idOf } from "../../server/runtime/tokens.ts";
import { operate } from "../support/operator.ts";
import { scoresAt } from "../support/servers.ts";
import { tablesHolding } from "../support/traces.ts";
import { hostObedient, storedFiles, visit } from "./data-sites.ts";

const recording = (name, score) => `import termcade; termcade.record("${name}", ${score})`;

test("a program's board has a week, and refuses a banned name at once", async () => {
  const server = await hostObedient(["--board", "most"]);
  const player = await visit(server);
  await player.run(recording("Troll", 9));
  expect(await player.run(recording("Ada", 5))).toBe(2);
  await operate(server.database, "names", "ban", "Troll");
  expect(await player.run(recording("tr0ll", 99))).toContain("cannot go on a public board");
  expect(await scoresAt(server, "main?period=week")).toMatchObject([{ rank: 1, name: "Ada" }]);
  const listed = await operate(server.database, "scores", "list", "main", "--period", "week");
  expect(listed.stdout).toMatch(/^ +1 +Ada .*\n$/);
  const past = await operate(
    server.database,
    "scores",
    "list",
    "main",
    "--period",
    "week",
    "--day",
    "2020-01-01",
  );
  expect(past.stdout).toBe("No scores yet.\n");
});

test("a program that keeps writing brings nothing back, and starts again with no files", async () => {
  const server = await hostObedient(["--own-files", "--board", "most"]);
  const player = await visit(server);
  const token = player.tokens.player;
  await player.run(recording("Quillon", 9));
  await player.run(
    "import threading, time; " +
      'threading.Thread(daemon=True, target=lambda: [(write("diary", "Quillon", "a"), time.sleep(0.1)) for _ in range(600)]).start()',
  );
  await vi.waitUntil(async () => (await storedFiles(server.store, player)).diary, 30_000);
  expect((await operate(server.database, "players", "forget", "--code", token)).status).toBe(0);
  await player.told(/has been erased/);
  await player.until(() => player.raw.split("ready").length > 2, "the second start");
  expect(await player.run("tree()")).toEqual(["run.py"]);
  await player.quit();
  expect(await tablesHolding(server.store, [idOf(token), "Quillon"])).toEqual([]);
});
