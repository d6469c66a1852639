// The ways in which hosts put PostgreSQL within reach: TLS with a certificate of their own, and a pooler.
import { describe, expect, test } from "vitest";
import { backupOf, restored } from "../backups/commands.ts";
import { select } from "../support/databases.ts";
import { usePostgres } from "../support/engines.ts";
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

describe.skipIf(!programs.postgresql)("PostgreSQL", () => {
  const postgres = usePostgres();

  describe.skipIf(!programs.pgbouncer)("behind PgBouncer", () => {
    test.each([
      ["as it comes", []],
      ["that pools by transaction", ["pool_mode = transaction", "server_round_robin = 1"]],
    ])("%s, servers start at once, record scores, and are backed up and restored", async (_, settings) => {
      const direct = await postgres().newDatabase();
      const url = await behindPgBouncer(direct, ...settings);
      const servers = await Promise.all(times(2, () => arcade({ DATABASE_URL: url })));
      expect(servers.map(({ store }) => store.health.database)).toEqual(["up", "up"]);
      expect(await record(servers[0].store, "ada", 1)).toBe("personal-record");
      expect(await scoresAt(servers[1], "hangman")).toMatchObject([{ name: "ada" }]);
      await restored(await backupOf(url), url, "--replace");
      expect(await select(direct, "select name from scores where board = 'hangman'")).toEqual([
        { name: "ada" },
      ]);
      expect(await query(direct, "select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
    });

    test("a wrong name stops the start with the reason, and is not waited out", async () => {
      const url = await behindPgBouncer(await postgres().newDatabase());
      await expect(openStore(`${url}-typo`)).rejects.toThrow(/DATABASE_URL does not work: no such database/);
      await expect(openStore(url.replace("test@", "nobody@"))).rejects.toThrow(/authentication failed/);
    });
  });

  test.skipIf(!programs.openssl)("sslmode=require encrypts, and accepts a private certificate", async () => {
    const [url, other] = [await postgres().newDatabase(), await postgres().newDatabase()];
    await expect(openStore(`${url}?sslmode=require`)).rejects.toThrow("does not support SSL");
    await postgres().stop();
    postgres().makeCertificate();
    await postgres().start("ssl=on");
    const encrypted = (address) =>
      query(
        address,
        "select 1 from pg_stat_ssl join pg_stat_activity using (pid) where ssl and datname = current_database()",
      );
    expect(await record(await openStore(`${url}?sslmode=require`), "ada", 1)).toBe("personal-record");
    expect(await encrypted(url)).not.toEqual([]);

    expect(await record(await openStore(other, { PGSSLMODE: "require" }), "ada", 1)).toBe("personal-record");
    expect(await encrypted(`${other}?sslmode=disable`)).not.toEqual([]);
    await expect(openStore(`${url}?sslmode=verify-full`)).rejects.toThrow("self-signed certificate");
  });
});
