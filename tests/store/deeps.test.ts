// Heroes and their things in a real database: through races, SIGKILLs, an outage and an upgrade.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { idOf, newToken } from "../../server/runtime/tokens.ts";
import { execute, select, withSample } from "../support/databases.ts";
import { ENGINES, listening, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { unreliableRoute } from "../support/route.ts";
import { seeded } from "../support/seeds.ts";
import { arcade, termcade } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";

const TRADERS = ["Ada", "Bob", "Cat", "Dev", "Eli", "Flo"];
const [COINS, BUNS] = [1000, 1];
const PROMPT = /Health: \d+\/\d+ >$/;

async function newHero(server, name, token = newToken()) {
  const player = await arrive(server, { game: "deeps", player: token });
  await player.say(name);
  await player.see(PROMPT);
  return player;
}

async function heroOn(server, token) {
  const player = await arrive(server, { game: "deeps", player: token });
  await player.see(PROMPT);
  return player;
}

/** Until then a dead server's last commit may still be on its way. */
function connectionsGone(url) {
  const others = `select pid from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
  return expect.poll(() => select(url, others)).toEqual([]);
}

/** The heroes by their players' ids, and how many buns there are in packs and on floors. */
async function worldIn(url) {
  const rows = await select(url, "select key, player, state from world_records");
  const records = rows.map(({ player, state }) => ({ player, ...JSON.parse(state) }));
  return {
    heroes: Object.fromEntries(records.filter(({ pack }) => pack).map((hero) => [hero.player, hero])),
    buns: records.reduce((sum, { pack, pile }) => sum + ((pack ?? pile)?.bun ?? 0), 0),
  };
}

/**
 * Fights over the buns and pays the banker a coin at a time, until the server dies. Returns how many payments
 * were shown, and how many were sent and never answered.
 */
async function trade(player, random, onAnswer) {
  const payments = { shown: 0, unanswered: 0 };
  while (!player.last("disconnect")) {
    const pay = "give 1 coin to banker";
    const command = random.pick([pay, "drop bun", "take bun", `give bun to ${random.pick(TRADERS)}`]);
    const start = player.raw.length;
    const shows = (text) => player.raw.includes(text, start);
    // Others' deeds redraw the prompt too, so the end of the answer is known by the command after it.
    player.type(`${command}\rstats\r`);
    await player.until(() => shows("Experience") || player.last("disconnect"));
    if (shows("You give Banker 1 coin")) payments.shown++;
    else if (command === pay && !shows("Experience")) payments.unanswered++;
    onAnswer(shows("You pick up"));
  }
  return payments;
}

describe.each(ENGINES)("the Deeps on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("through races and SIGKILLs, no coin or bun is doubled or lost, and every gift that was shown is stored", async () => {
    const env = { DATABASE_URL: await newDatabase() };
    const url = env.DATABASE_URL;
    const [banker, ...tokens] = ["Banker", ...TRADERS].map(() => newToken());
    const first = await arcade(env);
    await newHero(first, "Banker", banker);
    for (const [index, name] of TRADERS.entries()) await newHero(first, name, tokens[index]);
    await first.stop();
    await execute(
      url,
      `update world_records set state = replace(replace(state, '"coins":0', '"coins":${COINS}'), '"pack":{}', '"pack":{"bun":${BUNS}}')`,
    );

    const random = seeded(5);
    const size = engine === "SQLite" ? 1 : 2;
    let before = await worldIn(url);
    let pickUps = 0;
    for (let kill = 0; kill < (LONG ? 4 : 1); kill++) {
      const servers = await Promise.all(Array.from({ length: size }, () => termcade([], env)));
      if (size > 1) await listening(url, size);
      await heroOn(servers[0], banker);
      const players = await Promise.all(tokens.map((token, index) => heroOn(servers[index % size], token)));
      const answersLeft = servers.map(() => random.int(LONG ? 20 : 60, 80));
      const payments = await Promise.all(
        players.map((player, index) =>
          trade(player, random, (pickedUp) => {
            pickUps += Number(pickedUp);
            if (--answersLeft[index % size] === 0) servers[index % size].child.kill("SIGKILL");
          }),
        ),
      );
      if (size > 1) await connectionsGone(url);

      const after = await worldIn(url);
      const gain = (token) => after.heroes[idOf(token)].coins - before.heroes[idOf(token)].coins;
      expect(after.buns).toBe((TRADERS.length + 1) * BUNS);
      expect([banker, ...tokens].reduce((sum, token) => sum + gain(token), 0)).toBe(0);
      for (const [index, { shown, unanswered }] of payments.entries())
        expect([shown, shown + unanswered]).toContain(0 - gain(tokens[index]));
      before = after;
    }
    expect(before.heroes[idOf(banker)].coins).toBeGreaterThan(COINS);
    expect(pickUps).toBeGreaterThan(0);
  });

  test("a hero of format 7 opens in mid-fight, with their pack, party and chalk", async () => {
    const url = await withSample(
      await newDatabase(),
      7,
      readFileSync("tests/store/samples/deeps-1.sql", "utf8"),
    );
    const server = await arcade({ DATABASE_URL: url });
    server.clock.setDate("2026-12-25T12:01:00Z");
    const sam = await heroOn(server, "SAMP1E00000000000001");
    expect(sam.text).toMatch(/Spaghetti Junction.*Rogue teaspoon: 3\/5\. Openings: 1.*Health: 7\/10 >$/);
    const answers = [
      ["inventory", /You have 14 coins.*Sticky bun.*Soup ladle \(in use\)/],
      ["attack", "bent out of shape"],
      ["take cosy", "You pick up a tea cosy"],
      ["read chalk", /Go down\..*Sam|Sam.*Go down\./],
      ["party link", "1Y7TJ39R4SKCNKQ3W34M"],
    ];
    for (const [command, shown] of answers) {
      await sam.say(command);
      await sam.see(shown);
    }
  });
});

describe.skipIf(!programs.postgresql)("the Deeps in an outage", () => {
  const newDatabase = useEngine("PostgreSQL");

  test("a hero is told, loses nothing, and plays on when the database is back", async () => {
    const route = await unreliableRoute(await newDatabase());
    const server = await arcade({ DATABASE_URL: route.url });
    const ada = await newHero(server, "Ada");
    await ada.say("e");
    await ada.see("Odds and No Ends");
    // A new tab would know her name only for as long as that was waiting to be written.
    await server.store.outbox.flush();
    route.cut(true);

    await ada.say("w");
    await ada.see(/Your hero is safe\. Try again in a moment\. Health: 10\/10 >$/);
    const late = await ada.newTab({ game: "deeps" });
    await late.say("Ada");
    await late.see("needs the database");

    route.cut(false);
    await expect.poll(async () => (await (await fetch(`${server.url}/healthz`)).json()).database).toBe("up");
    await ada.say("w");
    await ada.see(/> w Settling Square/);
  });
});
