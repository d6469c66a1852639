// The real command, with games whose own timers and promises throw.
import { expect, test } from "vitest";
import { arrive, Player } from "../support/player.ts";
import { termcade } from "../support/servers.ts";
import { gameModule } from "../support/sites.ts";
import { tempFolder } from "../support/system.ts";

const BUG = '() => JSON.parse("{")';
const faulty = (id, act) =>
  gameModule(id, `play(io) { ${act}; return io.ask({ label: "Go", parse: String }); }`);
const FILES = {
  "termcade.toml": 'games = ["./timer.mjs", "./promise.mjs"]',
  "timer.mjs": faulty("timer", `setInterval(${BUG}, 1)`),
  "promise.mjs": faulty("promise", `Promise.resolve().then(${BUG})`),
};

test("a throw in a game's own timer or promise ends that session alone, with one apology", async () => {
  const server = await termcade([], {}, tempFolder(FILES));
  const bystander = await arrive(server);
  for (const game of ["timer", "promise"]) {
    const unlucky = new Player(server, { game });
    expect(await unlucky.heard("exit")).toEqual({ code: 1 });
    expect(unlucky.raw.match(/Sorry/g)).toHaveLength(1);
  }
  expect(await bystander.say("help")).toContain("the rules");
  await expect
    .poll(() => server.output.match(/"game":"\w+"/g))
    .toEqual(['"game":"timer"', '"game":"promise"']);
});
