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
const VIEWS = 300;
const OWNER_PASSWORD = "a password for the benchmark";

/** Every run is recorded, with 1 KB of output, and one in five has crashed. They are spread over the programs and days. */
async function fill({ connection }: Store, from: number, to: number): Promise<void> {
  const today = Date.now() - (Date.now() % DAY_MS);
  const [entry, text] = [sql`'p' || (i % ${sql.lit(PROGRAMS)})`, sql.lit("x".repeat(1000))];
  const time = sql`${sql.lit(today)} - cast(i % ${sql.lit(DAYS)} as bigint) * ${sql.lit(DAY_MS)} + i`;
  const statements = [
    sql`insert into recordings select 'r' || i, ${entry}, 'v' || i, ${time}, 9000, 1024, 'finished' from n`,
    sql`insert into recording_parts select 'r' || i, 0, 'v' || i, ${time}, ${text} from n`,
    sql`insert into crashes select 'r' || i, ${entry}, 'v' || i, ${time}, 'KeyError', 'run.py:9', 'KeyError: 3', ${text}
      from n where i / ${sql.lit(PROGRAMS)} % 5 = 0`,
  ];
  for (let first = from; first < to; first += BATCH) {
    const numbers = sql`with recursive n(i) as (
      select ${sql.lit(first)} union all select i + 1 from n where i < ${sql.lit(first + BATCH - 1)})`;
    for (const statement of statements)
      await connection.run((db) => sql`${numbers} ${statement}`.execute(db));
  }
  const count = sql`insert into run_counts
    select started_at - started_at % ${sql.lit(DAY_MS)}, entry, 'bench', count(*), count(*) / 5 from recordings group by 1, 2`;
  await connection.run((db) => db.deleteFrom("run_counts").execute());
  await connection.run((db) => count.execute(db));
  // This is what PostgreSQL's autovacuum does by itself as a table grows.
  await connection.run((db) => sql`analyze`.execute(db));
}

export async function measureOwner(engine: string, DATABASE_URL: string): Promise<void> {
  progress(`${engine}: filling a site with runs`);
  const folder = mkdtempSync(join(scratch, "owner-"));
  const entries = Array.from({ length: PROGRAMS }, (_, index) => {
    mkdirSync(join(folder, `p${index}`));
    return `[[program]]\nid = "p${index}"\nfolder = "p${index}"\ncommand = ["cat"]\nrecord = true\n`;
  });
  writeFileSync(join(folder, "termcade.toml"), `games = []\n${entries.join("")}`);
  const runtime = { bus: new Bus(), clock: SYSTEM_CLOCK, log: createLog(process.stderr) };
  const store = await Store.open(readDatabaseSetting({ DATABASE_URL }), runtime);
  const server = await startIn(folder, DATABASE_URL, { OWNER_PASSWORD });
  const url = `http://127.0.0.1:${server.port}/owner`;
  const body = new URLSearchParams({ password: OWNER_PASSWORD });
  const signedIn = await fetch(`${url}/sign-in`, { method: "POST", body, redirect: "manual" });
  const headers = { cookie: signedIn.headers.getSetCookie()[0]?.split(";")[0] ?? "" };
  const view = async (): Promise<string> => (await fetch(url, { headers })).text();
  while ((await view()).includes("Checking")) await sleep(200);

  async function viewTime(): Promise<number> {
    const times: number[] = [];
    for (let each = 0; each < 2 * VIEWS; each++) {
      const start = performance.now();
      if (!(await view()).includes("KeyError: 3")) throw new Error("The first page shows no crash");
      times.push(performance.now() - start);
    }
    // The first half only warms the server up.
    return percentile(times.slice(VIEWS), 50);
  }
  await fill(store, 0, 1000);
  const small = await viewTime();
  await fill(store, 1000, 100_000);
  ratio(`${engine}: /owner with 100,000 runs`, await viewTime(), small, "ms", "that with 1,000", {
    most: 1.25,
  });
  await server.stop();
  await store.close();
}
