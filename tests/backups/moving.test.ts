// A backup holds everything, and takes it to the other engine and to later releases.

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Dailies } from "../../server/arcade/daily/deal.ts";
import { COLUMNS } from "../../server/store/tables.ts";
import {
  columnsIn,
  everythingIn,
  execute,
  SAMPLE_FORMATS,
  select,
  withSample,
} from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { arcade } from "../support/servers.ts";
import { openStore } from "../support/stores.ts";
import { LONG, tempDatabase } from "../support/system.ts";
import { backupOf, command, restored } from "./commands.ts";

const SAM = "SAMP1E00000000000001";

async function migrated(url) {
  await openStore(url);
  return url;
}

function literal(value) {
  return typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);
}

/** Today's format, with the rows of every sample. */
async function everyTableFilled() {
  const url = await migrated(tempDatabase());
  for (const format of SAMPLE_FORMATS.toReversed()) {
    const sample = await everythingIn(await migrated(await withSample(tempDatabase(), format)));
    const inserts = Object.entries(sample).flatMap(([table, rows]) =>
      rows.map(
        (row) =>
          `insert or ignore into "${table}" ("${Object.keys(row).join('", "')}") values (${Object.values(row).map(literal)});`,
      ),
    );
    await execute(url, inserts.join("\n"));
  }
  return url;
}

// Each way passes through both engines, so SQLite stands in on the far side only where PostgreSQL is missing.
describe(`between SQLite and ${ENGINES.at(-1)}`, () => {
  const newDatabase = useEngine(ENGINES.at(-1));

  /** Returns both copies. */
  async function thereAndBack(url) {
    const there = await restored(await backupOf(url), await newDatabase());
    return [there, await restored(await backupOf(there), tempDatabase())];
  }

  test("every table and column that the migrations make is in COLUMNS, which is what a backup copies", async () => {
    const listed = Object.entries(COLUMNS).map(([table, columns]) => [
      table,
      columns.toSorted((a, b) => a.localeCompare(b)),
    ]);
    expect(await columnsIn(await migrated(await newDatabase()))).toEqual(Object.fromEntries(listed));
  });

  test("a database with every table filled goes there and back with nothing changed", async () => {
    const url = await everyTableFilled();
    await execute(
      url,
      `insert into profiles values ('p', 'odd', ${literal("'\"\\ \r\n\t\u2028 \ufeff 😀 é")}), ('p', '007', '1e3'), ('p', '', '');
      insert into scores (board, player, name, merit, score, details, recorded_at)
        values ('main', 'p', 'P', -9007199254740991, 0.30000000000000004, 'not JSON', 0)`,
    );
    const before = await everythingIn(url);
    const empty = Object.keys(before).filter((table) => before[table].length === 0);
    expect(empty, "Tables that no sample in tests/store/samples fills").toEqual([]);
    for (const copy of await thereAndBack(url)) expect(await everythingIn(copy)).toEqual(before);
  });

  test("the first release's database does too: players resume, and the day's challenge is the same", async () => {
    // Rounds are kept for 30 days, so the sample's are made young again.
    const url = await withSample(tempDatabase(), 1, `update rounds set saved_at = ${Date.now()}`);
    const before = await everythingIn(url);
    const copies = await thereAndBack(url);
    const words = [];
    for (const each of [url, ...copies]) {
      expect(await everythingIn(each)).toEqual(before);
      const server = await arcade({ DATABASE_URL: each });
      const sam = await arrive(server, { player: SAM, game: "hangman" });
      expect(await sam.say("y")).toMatch(/P _ _ _ _ _.*Wrong: Z/);
      expect(await sam.say("planet")).toContain("Score: 725");
      words.push(await new Dailies(server.store).seedFor("daily-hangman:2026-12-25"));
    }
    expect(words).toEqual([words[0], words[0], words[0]]);
    expect(
      await new Dailies(await openStore(tempDatabase())).seedFor("daily-hangman:2026-12-25"),
    ).not.toEqual(words[0]);
  });

  test("a backup file of format 1 comes out as its database would after an upgrade", async () => {
    const url = await restored("tests/backups/format-1.backup", await migrated(await newDatabase()));
    const upgraded = await everythingIn(await migrated(await withSample(tempDatabase(), 1)));
    const found = await everythingIn(url);
    expect(Object.keys(found).sort()).toEqual(Object.keys(upgraded).sort());
    for (const table of ["profiles", "rounds", "results", "scores", "notes", "matches", "secrets"])
      expect(found[table], table).toEqual(upgraded[table]);
  });

  test("- is a pipe, and on a dyno nothing but the backup is printed", async () => {
    const url = await withSample(await newDatabase(), 3);
    const { stdout, stderr } = await command(url, ["backup", "-"], {
      env: { DYNO: "run.1", PGSSLMODE: "disable" },
      flags: [],
    });
    expect(stderr).toBe("");
    expect(stdout).toMatch(/^[\n -~]+$/);
    const copy = tempDatabase();
    // As a terminal or Windows would pass it on.
    const input = `\ufeff${stdout.replaceAll("\n", "\r\n")}\r\n`;
    expect((await command(copy, ["restore", "-"], { input })).stderr).toMatch(
      /^Restored \d+ rows to .*UTC\.\n$/,
    );
    expect(await everythingIn(copy)).toEqual(await everythingIn(url));
  });

  test("a long run reports its progress, apart from the backup", async () => {
    let now = 0;
    const slowClock = vi.spyOn(performance, "now").mockImplementation(() => (now += 5000));
    onTestFinished(() => slowClock.mockRestore());
    const options = { keepProgress: true };
    const { stdout, stderr } = await command(await withSample(tempDatabase(), 1), ["backup", "-"], options);
    expect(stderr).toContain("Copied 56 rows so far (100%).\nBacked up 56 rows");
    const restore = await command(tempDatabase(), ["restore", "-"], { ...options, input: stdout });
    expect(restore.stderr).toMatch(/Checked 56 rows so far.*Copied \d+ rows so far \(\d+%\).*Restored 56/s);
  });

  test("many rows and large files pass through a heap that is smaller than they are", async () => {
    const url = await migrated(tempDatabase());
    await execute(
      url,
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 2500)
        insert into profiles select 'p' || i, 'name', 'Sam' from n;
      insert into files select player, 'main', 'big', 'file', 1, '', hex(zeroblob(700000)) from profiles limit 60`,
    );
    const options = { flags: ["--max-old-space-size=64"] };
    let back = url;
    // The way back doubles the time.
    for (const to of LONG ? [await newDatabase(), tempDatabase()] : [await newDatabase()]) {
      const { status } = await command(to, ["restore", await backupOf(back, options)], options);
      expect(status).toBe(0);
      back = to;
    }
    expect(await select(back, "select count(*) as rows from profiles")).toEqual([{ rows: 2500 }]);
    expect(await select(back, "select sum(length(content)) as size from files")).toEqual([
      { size: 84_000_000 },
    ]);
  });
});
