// The owner's first page, as the stored runs grow a hundredfold.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { DAY_MS } from "../server/config/limits.ts";
import { readDatabaseSetting } from "../server/config/settings.ts";
import { Bus } from "../server/runtime/bus.ts";
import { SYSTEM_CLOCK } from "../server/runtime/clock.ts";
import { createLog } from "../server/runtime/log.ts";
import { Store } from "../server/store/store.ts";
import { percentile, progress, ratio } from "./report.ts";
import { scratch, startIn } from "./servers.ts";

const PROGRAMS = 25;
const DAYS = 28;
const BATCH = 1000;
const VIEWS = 200;
const OWNER_PASSWORD = "a password for the benchmark";

/** Every run is recorded, with 1 KB of output, and one in five has crashed. They are spread over the programs and days. */
async function fill({ connection }: Store, runs: number): Promise<void> {
  const today = Date.now() - (Date.now() % DAY_MS);
  const [entry, text] = [sql`'p' || (i % ${sql.lit(PROGRAMS)})`, sql.lit("x".repeat(1000))];
  const time = sql`${sql.lit(today)} - cast(i % ${sql.lit(DAYS)} as bigint) * ${sql.lit(DAY_MS)} + i`;
  const statements = [
    sql`insert into recordings select 'r' || i, ${entry}, 'v' || i, ${time}, 9000, 1024, 'finished' from n`,
    sql`insert into recording_parts select 'r' || i, 0, 'v' || i, ${time}, ${text} from n`,
    sql`insert into crashes select 'r' || i, ${entry}, 'v' || i, ${time}, 'KeyError', 'run.py:9', 'KeyError: 3', ${text}
      from n where i / ${sql.lit(PROGRAMS)} % 5 = 0`,
  ];
  for (let first = 0; first < runs; first += BATCH) {
    const numbers = sql`with recursive n(i) as (
      select ${sql.lit(first)} union all select i + 1 from n where i < ${sql.lit(first + BATCH - 1)})`;
    for (const statement of statements)
      await connection.run((db) => sql`${numbers} ${statement}`.execute(db));
  }
  const count = sql`insert into run_counts
    select started_at - started_at % ${sql.lit(DAY_MS)}, entry, 'bench', count(*), count(*) / 5 from recordings group by 1, 2`;
  await connection.run((db) => count.execute(db));
  // This is what PostgreSQL's autovacuum does by itself as a table grows.
  await connection.run((db) => sql`analyze`.execute(db));
}

/** Serves a site with so many runs. Returns what times one view of its first page, and what stops it. */
async function siteWith(
  runs: number,
  DATABASE_URL: string,
): Promise<{ view(): Promise<number>; stop(): Promise<void> }> {
  const runtime = { bus: new Bus(), clock: SYSTEM_CLOCK, log: createLog(process.stderr) };
  const store = await Store.open(readDatabaseSetting({ DATABASE_URL }), runtime);
  await fill(store, runs);
  await store.close();
  const folder = mkdtempSync(join(scratch, "owner-"));
  const entries = Array.from({ length: PROGRAMS }, (_, index) => {
    mkdirSync(join(folder, `p${index}`));
    return `[[program]]\nid = "p${index}"\nfolder = "p${index}"\ncommand = ["cat"]\nrecord = true\n`;
  });
  writeFileSync(join(folder, "termcade.toml"), `games = []\n${entries.join("")}`);
  const server = await startIn(folder, DATABASE_URL, { OWNER_PASSWORD });
  const url = `http://127.0.0.1:${server.port}/owner`;
  const body = new URLSearchParams({ password: OWNER_PASSWORD });
  const signedIn = await fetch(`${url}/sign-in`, { method: "POST", body, redirect: "manual" });
  const headers = { cookie: signedIn.headers.getSetCookie()[0]?.split(";")[0] ?? "" };
  const page = async (): Promise<string> => (await fetch(url, { headers })).text();
  while ((await page()).includes("Checking")) await sleep(200);
  return {
    async view() {
      const start = performance.now();
      if (!(await page()).includes("KeyError: 3")) throw new Error("The first page shows no crash");
      return performance.now() - start;
    },
    stop: () => server.stop(),
  };
}

export async function measureOwner(engine: string, newDatabase: () => Promise<string>): Promise<void> {
  progress(`${engine}: filling two sites with runs`);
  const large = await siteWith(100_000, await newDatabase());
  const small = await siteWith(1000, await newDatabase());
  const times: [number, number][] = [];
  // The two take turns, so that whatever else the machine does slows both alike.
  for (let each = 0; each < 2 * VIEWS; each++) times.push([await large.view(), await small.view()]);
  // The first half only warms the servers up.
  const median = (site: 0 | 1): number =>
    percentile(
      times.slice(VIEWS).map((pair) => pair[site]),
      50,
    );
  ratio(`${engine}: /owner with 100,000 runs`, median(0), median(1), "ms", "that with 1,000", { most: 1.1 });
  await Promise.all([large.stop(), small.stop()]);
}
