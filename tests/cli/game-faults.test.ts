// The real command, built with games whose own timers and promises throw.
import { mkdtempSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { arrive, Player } from "../support/player.ts";
import { launch } from "../support/servers.ts";

const GAMES = `
  import { Catalogue } from "./catalogue.ts";
  const bug = () => JSON.parse("{");
  const game = (id, act) => ({ id, title: id, tagline: "", rules: [], boards: [], play: (io) => (act(io), io.ask({ label: id, parse: (line) => line })) });
  export const CATALOGUE = new Catalogue([
    game("timer", () => setInterval(bug, 1)),
    game("promise", () => void Promise.resolve().then(bug)),
  ]);`;

async function faultyArcade() {
  const folder = mkdtempSync("node_modules/.faulty-");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const swapGames = {
    name: "games",
    setup: (esbuild) => esbuild.onLoad({ filter: /games\/list\.ts$/ }, () => ({ contents: GAMES })),
  };
  const outfile = `${process.cwd()}/${folder}/main.mjs`;
  await build({
    entryPoints: ["server/main.ts"],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    plugins: [swapGames],
  });
  return launch([process.execPath, outfile]);
}

test("a throw in a game's own timer or promise ends that session alone, with one apology", async () => {
  const server = await faultyArcade();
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
