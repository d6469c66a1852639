// The lobby of a site, where hosted programs stand beside games.
import { expect, test } from "vitest";
import { idOf, newToken } from "../../server/runtime/tokens.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { entry, siteWith } from "../support/sites.ts";
import { resultOf } from "../support/stores.ts";

function site(games, titles, more = "") {
  const entries = titles.map((title, index) =>
    entry(`p${index}`, `title = "${title}"\ncommand = ["cat"]\n${more}`),
  );
  const files = Object.fromEntries(titles.map((_, index) => [`p${index}/notes.txt`, ""]));
  return siteWith(`games = ${JSON.stringify(games)}\n${entries.join("")}`, files);
}

test.each([0, 12])(
  "with %i more programs, a name is found however it is typed, and namesakes are both offered",
  async (more) => {
    const titles = [
      "Battleships",
      "Le Café Quiz",
      "Ada's Maze",
      "Bob’s Bar",
      ...times(more, (n) => `Pupil ${n}`),
    ];
    const player = await arrive(await site(["hangman", "battleships"], titles));
    expect(await player.say("cafe")).toMatch(/^(?!.*\[1\]).*\[5\] Le Café Quiz.*Show all/);
    expect(await player.say("Ada’s")).toMatch(/^(?!.*Café).*\[6\] Ada's Maze/);
    expect(await player.say("bob's")).toMatch(/^(?!.*Maze).*\[7\] Bob’s Bar/);
    expect(await player.say("battleships")).toMatch(/^(?!.*\[1\]).*\[2\] Battleships.*\[4\] Battleships/);
    expect(await player.say("m")).toContain("Hangman");
    player.type("le cafe quiz\r");
    await expect.poll(() => player.last("place")).toEqual({ game: "p1" });
  },
);

test("help, quit and kept rounds are promised only of the games", async () => {
  const about = async (server) => (await fetch(`${server.url}/about`)).text();
  const mixed = await site(["hangman", "riddles"], ["Quiz"]);
  const player = await arrive(mixed);
  expect(player.text).toContain(
    "In games 1 to 2, help and quit work at every prompt, and your round is kept.",
  );
  expect((await arrive(mixed, { cols: 40 })).screen).toContain("In games 1 to 2, help and quit work.");
  expect(await player.say("help")).toMatch(
    /In a built-in game, help.*A hosted program has commands of its own/,
  );
  expect(await about(mixed)).toContain("In Hangman and Gollum&#39;s Cave, your round waits");

  const hosted = await site([], ["Quiz", "Maze"]);
  const visitor = await arrive(hosted);
  expect(visitor.text + (await visitor.say("help")) + (await about(hosted))).not.toMatch(/quit|\bround\b/);
});

test("the code of a player who has only a score is accepted", async () => {
  const server = await site([], ["Quiz"], 'own-files = true\nboard = "most"');
  const token = newToken();
  await server.store.outbox.record(resultOf(idOf(token), 5, { board: "p0", name: "Sam" }));
  const response = await fetch(`${server.url}/code`, { method: "POST", headers: { "Termcade-Code": token } });
  expect([response.status, await response.json()]).toEqual([200, { leavesData: false }]);
  expect(await (await arrive(server)).say("p", token)).toContain("now plays as that player");
});
