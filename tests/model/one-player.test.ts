// One player, up to three tabs and two servers, through random acts. MODEL_ACTS and MODEL_SEED set how many, and which.

import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { seeded } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { GAMES } from "./ledger.ts";
import { World } from "./world.ts";

const ACTS = Number(process.env.MODEL_ACTS ?? (LONG ? 400 : 100));
const SEED = Number(process.env.MODEL_SEED ?? 12);
const NAMES = ["Sam", "Ada", "Zoë", "Eve 2"];

/** Answers whatever a tab is asking: it plays, finishes, plays again, renames, quits or gives up. */
async function answer(world, tab, random) {
  const { text, prompt } = tab.player;
  if (prompt.startsWith("Move")) return world.say(tab, random.pick(["m", "m", "m", "m", "f", "f", "quit"]));
  if (prompt.startsWith("A, B or C")) return world.say(tab, random.pick(["a", "a", "c"]));
  if (prompt.startsWith("Continue it?")) return world.say(tab, random.pick(["y", "y", "y", "n"]));
  if (prompt.startsWith("Choose a game")) return world.say(tab, random.pick(GAMES));
  if (prompt.startsWith("Give it up?")) return world.say(tab, random.chance(70) ? "y" : "n");
  if (prompt.startsWith("Wait, or Enter"))
    return random.chance(50) ? world.say(tab, "") : tab.player.server.clock.advance(1000);
  expect(text).toContain("Title of");
  const known = /Enter to play as (.*), or/.exec(prompt)?.[1];
  const name = known && random.chance(60) ? known : random.pick(NAMES);
  const begun = /Round \d+, hold \d+, of (.*?)\./.exec(await world.say(tab, name === known ? "" : name));
  expect(begun?.[1] ?? name, "the name that began the round").toBe(name);
}

async function open(world, random) {
  const game = random.chance(33) ? undefined : random.pick(GAMES);
  const calm = !world.ledger.disturbed;
  const { player } = await world.open(random.pick(world.servers), { player: world.token, game });
  // A round that is there must be offered. One whose quit was refused as stale may be there too.
  const expected = GAMES.filter((id) => (game ?? id) === id && calm && world.ledger.open(id).length > 0);
  for (const id of expected) expect(player.text).toMatch(game ? "unfinished round" : `${id} (saved)`);
}

/** A new device becomes the player. It cannot before they have played, or in an outage. */
async function enterCode(world, random) {
  const tab = await world.open(random.pick(world.servers), {});
  await world.say(tab, "p");
  if (!(await world.say(tab, world.token)).includes("now plays as")) world.close(tab);
}

async function act(world, random) {
  const tab = world.tabs.length > 0 ? random.pick(world.tabs) : undefined;
  const room = world.tabs.length < 3;
  const roll = random.int(1, 100);
  if (!tab || (room && roll <= 12)) await open(world, random);
  else if (room && roll <= 15) await enterCode(world, random);
  else if (roll <= 80) await answer(world, tab, random);
  else if (roll <= 86) await world.reload(tab, random.pick(world.servers));
  else if (roll <= 91) world.close(tab);
  else if (roll <= 93) await world.restart(random.int(0, 1), () => random.pick(world.servers));
  else if (world.inOutage) await world.endOutage();
  else if (roll <= 96) await world.beginOutage(random.pick([[0], [1], [0, 1]]));
}

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test(`through ${ACTS} acts, no round is lost, each result counts once under its name, and no message lies`, {
    timeout: 120_000 + ACTS * 500,
  }, async () => {
    withLimits({
      databaseRetryMs: 10,
      codeGuesses: { ...LIMITS.codeGuesses, perAddress: ACTS },
      // Only a lock that is waited for this long shows as an outage.
      ...(engine === "SQLite" && { queryMs: 500 }),
    });
    const [world, random] = [new World(), seeded(SEED)];
    await world.start(await newDatabase());
    const audit = () => world.servers[0].store.connection.run((db) => world.ledger.audit(db));
    for (let step = 0; step < ACTS; step++) {
      await act(world, random);
      // The first acts after an outage may race the writes that it held up.
      const calm = !world.inOutage && (!world.ledger.disturbed || random.chance(50));
      if (calm) await world.settle();
      await world.checkTabs();
      if (calm && step % Math.ceil(ACTS / 200) === 0) await world.settle().then(audit);
    }
    await world.endOutage();
    await world.settle().then(audit);
    const logs = world.servers.flatMap((server) => server.logs);
    expect(logs.filter((line) => !/"info"|not answering/.test(line))).toEqual([]);
    expect(Object.keys(world.claims)).toEqual(
      expect.arrayContaining(["goes on there", "Score recorded", "score is waiting"]),
    );
    if (process.env.MODEL_ACTS)
      console.log(engine, world.ledger.rounds.filter(Boolean).length, "rounds", world.claims);
  });
});
