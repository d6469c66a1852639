// The ways in which hosts put PostgreSQL within reach: a mode of TLS, and a pooler. restarts.test.ts has real TLS.
import { describe, expect, test } from "vitest";
import { backupOf, restored } from "../backups/commands.ts";
import { select } from "../support/databases.ts";
import { useEngine } from "../support/engines.ts";
import { behindPgBouncer } from "../support/pgbouncer.ts";
import { query } from "../support/postgres.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { openStore, record } from "../support/stores.ts";
import { programs } from "../support/system.ts";

test.each(["verify_full", "Require", "allow"])(
  "the mode %s is refused, and not taken for plain text",
  async (mode) => {
    const url = "postgres://127.0.0.1/arcade";
    await expect(openStore(url, { PGSSLMODE: mode })).rejects.toThrow(/^PGSSLMODE must be one of disable, /);
    await expect(openStore(`${url}?sslmode=${mode}`)).rejects.toThrow(
      /^DATABASE_URL has an sslmode that is not/,
    );
  },
);

describe.skipIf(!programs.postgresql || !programs.pgbouncer)("behind PgBouncer", () => {
  const newDatabase = useEngine("PostgreSQL");

  test.each([
    ["as it comes", []],
    ["that pools by transaction", ["pool_mode = transaction", "server_round_robin = 1"]],
  ])("%s, servers start at once, record scores, and are backed up and restored", async (_, settings) => {
    const direct = await newDatabase();
    const url = await behindPgBouncer(direct, ...settings);
    const servers = await Promise.all(times(2, () => arcade({ DATABASE_URL: url })));
    expect(servers.map(({ store }) => store.health.database)).toEqual(["up", "up"]);
    expect(await record(servers[0].store, "ada", 1)).toBe("personal-record");
    expect(await scoresAt(servers[1], "hangman")).toMatchObject([{ name: "ada" }]);
    await restored(await backupOf(url), url, "--replace");
    expect(await select(direct, "select name from scores where board = 'hangman'")).toEqual([
      { name: "ada" },
    ]);
    const locks = `select 1 from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = current_database()`;
    expect(await query(direct, locks)).toEqual([]);
  });

  test("a wrong name stops the start with the reason, and is not waited out", async () => {
    const url = await behindPgBouncer(await newDatabase());
    await expect(openStore(`${url}-typo`)).rejects.toThrow(/DATABASE_URL does not work: no such database/);
    await expect(openStore(url.replace("test@", "nobody@"))).rejects.toThrow(/authentication failed/);
  });
});
