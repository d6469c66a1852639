import { describe, expect, test } from "vitest";
import { fewest, outcomeLine } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { withSample } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { anyLine, tinyGame } from "../support/games.ts";
import { arrive } from "../support/player.ts";
import { arcade, scoresAt } from "../support/servers.ts";

const board = { id: "sprint", title: "Sprint", shown: 5, heading: "Seconds", decimals: 1, merit: fewest };

async function sprint(io) {
  for (;;) {
    io.begin({});
    const score = Number(await io.ask(anyLine()));
    io.remark(outcomeLine(await io.finish({ board, score }), board));
  }
}

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("scores with fractions are recorded and ranked among whole ones, in a database from before them", async () => {
    const catalogue = new Catalogue([tinyGame("sprint", sprint, { boards: [board] })]);
    const server = await arcade({ DATABASE_URL: await withSample(await newDatabase(), 7) }, catalogue);
    for (const seconds of [12.5, 13, 12.4, 12]) {
      const player = await arrive(server, { game: "sprint" });
      await player.say(seconds);
      await player.see("Score recorded");
    }
    expect((await scoresAt(server, "sprint")).map(({ score }) => score)).toEqual([12, 12.4, 12.5, 13]);
  });
});
