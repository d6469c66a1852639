import { execSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { SqliteFile } from "../../server/store/sqlite-file.ts";
import { backupOf, restored } from "../backups/commands.ts";
import { execute, lockFile, withSample } from "../support/databases.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, scoresAt, termcade } from "../support/servers.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { openStore, record } from "../support/stores.ts";
import { tempDatabase, tempFolder } from "../support/system.ts";

const ENDINGS = ["", "-wal", "-shm"];
const modesOf = (path) => ENDINGS.map((ending) => statSync(path + ending).mode & 0o777);

test("the file is created at first start, for its owner alone", async () => {
  const url = tempDatabase();
  await openStore(url);
  expect(modesOf(url.slice(5))).toEqual([0o600, 0o600, 0o600]);
});

test("a file that everyone could read is closed to them", async () => {
  const url = await withSample(tempDatabase(), 7);
  chmodSync(url.slice(5), 0o644);
  await openStore(url);
  expect(modesOf(url.slice(5))).toEqual([0o600, 0o600, 0o600]);
});

test("files that are deleted or emptied under a server are an outage, until a backup is restored", async () => {
  const url = await withSample(tempDatabase(), 7);
  const server = await termcade([], { DATABASE_URL: url });
  const [backup, scores] = [await backupOf(url), await scoresAt(server, "hangman")];
  const health = async () => (await (await fetch(`${server.url}/healthz`)).json()).database;
  for (const command of ["truncate --size=0", "rm"]) {
    execSync(`${command} termcade.db*`, { cwd: dirname(url.slice(5)) });
    await expect.poll(health, { interval: 200 }).toBe("down");
    expect((await fetch(`${server.url}/api/scores/hangman`)).status).toBe(503);
    execSync("rm -f termcade.db*", { cwd: dirname(url.slice(5)) });
    await restored(backup, url);
    await expect.poll(health, { interval: 100 }).toBe("up");
    expect(await scoresAt(server, "hangman")).toEqual(scores);
  }
});

test("the log stays small, and nobody can commit during a checkpoint", () => {
  const path = join(tempFolder({ "test.db": "" }), "test.db");
  const writesInCheckpoints = [];
  class Watched extends Database {
    exec(sql) {
      if (sql.includes("wal_checkpoint(")) {
        const script = `new (require("libsql"))(process.argv[1]).exec("pragma busy_timeout = 0; delete from notes")`;
        writesInCheckpoints.push(spawnSync(process.execPath, ["-e", script, path]).stderr.toString());
      }
      return super.exec(sql);
    }
  }
  const file = new SqliteFile(path, Watched);
  onTestFinished(() => file.close());
  for (const sql of ["pragma journal_mode = wal", "create table notes (note)"]) file.execute(sql, []);
  for (let row = 0; row < 100; row++) file.execute("insert into notes values (?)", ["x".repeat(100_000)]);
  expect(file.execute("pragma wal_autocheckpoint", []).rows).toEqual([{ wal_autocheckpoint: 0 }]);
  expect(writesInCheckpoints).toEqual(Array(2).fill(expect.stringContaining("database is locked")));
  expect(statSync(`${path}-wal`).size).toBeLessThan(5_000_000);
  expect(file.execute("select count(*) as notes from notes", []).rows).toEqual([{ notes: 100 }]);
});

test("a sweep that fails is logged, and the server goes on", async () => {
  const url = tempDatabase();
  await (await openStore(url)).close();
  await execute(
    url,
    `insert into rounds (player, game, id, revision, state, saved_at) values ('ada', 'hangman', 'old', 1, '{}', 0);
     create trigger keep before delete on rounds begin select raise(abort, 'No.'); end`,
  );
  const server = await arcade({ DATABASE_URL: url });
  const failures = () => server.logs.filter((line) => line.includes('"No."'));
  expect(failures()).toHaveLength(1);
  server.store.connection.clock.skip(DAY_MS);
  await expect.poll(failures).toHaveLength(2);
  expect(await record(server.store, "ada", 1)).toBe("personal-record");
});

test.each([
  ["is not a database", () => Buffer.from("Dear diary,\n".repeat(100))],
  ["is cut short", (whole) => whole.subarray(0, 20_000)],
  ["has a garbled page", (whole) => whole.fill(0x5a, 8 * 4096, 9 * 4096)],
])("a file that %s is refused and left untouched", async (_, damage) => {
  const healthy = tempDatabase();
  await (await openStore(healthy)).close();
  const path = join(tempFolder(), "damaged.db");
  const bytes = damage(readFileSync(healthy.replace("file:", "")));
  writeFileSync(path, bytes);
  await expect(arcade({ DATABASE_URL: `file:${path}` })).rejects.toThrow(/^The database is damaged.*$/);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("while another program holds the lock, a score waits, and is written afterwards", async () => {
  const server = await arcade({ DATABASE_URL: await fileDatabase() });
  const player = await server.resume("hangman", hangmanRound());
  const unlock = await lockFile(server.env.DATABASE_URL);
  expect(await server.store.connection.clock.hurry(player.say("planet"))).toContain("Your score is waiting");
  await unlock();
  await player.heard("notice");
  expect(await scoresAt(server, "hangman")).toMatchObject([{ score: 700 }]);
});
