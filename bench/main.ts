// `npm run bench [-- STAGE…]`. docs/performance.md has the method and the current figures.
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { findPostgres } from "../tests/support/find.ts";
import { Postgres } from "../tests/support/postgres.ts";
import { measureBoards } from "./boards.ts";
import { startChurn } from "./churn.ts";
import { measureCrowd, measureFloor } from "./crowd.ts";
import { measureDeeps } from "./deeps.ts";
import { measureGlyph } from "./glyph.ts";
import { measureHosted } from "./hosted.ts";
import { measureNoisy } from "./noisy.ts";
import { progress, table } from "./report.ts";
import { freePort, scratch } from "./servers.ts";
import { measureSite } from "./site.ts";
import { measureWarm } from "./warm.ts";

const STAGES = ["crowd", "deeps", "hosted", "warm", "noisy", "site", "glyph", "boards", "churn"];
const stages = process.argv.length > 2 ? process.argv.slice(2) : STAGES;
if (stages.some((stage) => !STAGES.includes(stage))) {
  console.error(`The stages are: ${STAGES.join(", ")}.`);
  process.exit(1);
}

let files = 0;
const sqlite = async (): Promise<string> => `file:${join(scratch, `${files++}.db`)}`;
const engines = new Map([["SQLite", sqlite]]);
const bin = findPostgres();
const postgres = bin ? new Postgres(bin, await freePort()) : undefined;
if (postgres) engines.set("PostgreSQL", () => postgres.newDatabase());
else progress("PostgreSQL is not installed, so only SQLite is measured");

try {
  await postgres?.start();
  const finishChurn = stages.includes("churn") ? await startChurn(await sqlite()) : undefined;
  if (stages.includes("crowd")) {
    const floor = await measureFloor();
    for (const [engine, database] of engines) await measureCrowd(engine, await database(), floor);
  }
  if (stages.includes("deeps"))
    for (const [engine, database] of engines) await measureDeeps(engine, await database());
  if (stages.includes("hosted")) await measureHosted(await sqlite());
  if (stages.includes("warm")) await measureWarm();
  if (stages.includes("noisy")) await measureNoisy(await sqlite());
  if (stages.includes("site")) await measureSite();
  if (stages.includes("glyph")) await measureGlyph(await sqlite());
  if (stages.includes("boards"))
    for (const [engine, database] of engines) await measureBoards(engine, await database());
  await finishChurn?.();
} finally {
  await postgres?.remove();
}

const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
console.log(
  `\nNode ${process.version}, ${cpus().length} cores (${cpus()[0]?.model}), ${memory}\n\n${table()}`,
);
