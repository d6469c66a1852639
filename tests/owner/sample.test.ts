// Runs that an earlier release stored must open whole in every later one.
import { describe, expect, test } from "vitest";
import { parseCast } from "../../server/hosted/runs/cast.ts";
import { countsSince, crashGroups, readRecording } from "../../server/hosted/runs/queries.ts";
import { transcriptOf } from "../../server/hosted/runs/transcript.ts";
import { withSample } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { openStore } from "../support/stores.ts";

describe.each(ENGINES)("format 10 on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("has its counts, its crash and that run's recording", async () => {
    const { connection } = await openStore(await withSample(await newDatabase(), 10));
    expect(await countsSince(connection, 0)).toEqual([
      { day: Date.parse("2026-12-25"), entry: "main", runs: 5, crashes: 1 },
    ]);
    const [crash] = await crashGroups(connection, "main");
    expect(crash).toMatchObject({ name: "ZeroDivisionError", place: "run.py:2", count: 1, recorded: true });
    const { cast } = await readRecording(connection, crash.id);
    expect(await transcriptOf(parseCast(cast))).toEqual(["People? 0", ...crash.details.split("\n")]);
  });
});
