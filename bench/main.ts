// `npm run bench [-- STAGE…]`. docs/performance.md has the method and the current figures.
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { findPostgres } from "../tests/support/find.ts";
import { Postgres } from "../tests/support/postgres.ts";
import { measureBoards } from "./boards.ts";
import { startChurn } from "./churn.ts";
import { measureClass } from "./class.ts";
import { measureColour } from "./colour.ts";
import { measureConfinement } from "./confinement.ts";
import { measureCrowd, measureFlags, measureFloor } from "./crowd.ts";
import { measureDeeps } from "./deeps.ts";
import { measureGlyph } from "./glyph.ts";
import { measureHosted } from "./hosted.ts";
import { measureNoisy } from "./noisy.ts";
import { measureOwner } from "./owner.ts";
import { progress, table } from "./report.ts";
import { freePort, scratch } from "./servers.ts";
import { measureSheets } from "./sheets.ts";
import { measureSite } from "./site.ts";
import { measureSkill } from "./skill/measure.ts";
import { measureWarm } from "./warm.ts";

let files = 0;
const sqlite = async (): Promise<string> => `file:${join(scratch, `${files++}.db`)}`;
const engines = new Map([["SQLite", sqlite]]);
const bin = findPostgres();
const postgres = bin ? new Postgres(bin, await freePort()) : undefined;
if (postgres) engines.set("PostgreSQL", () => postgres.newDatabase());
else progress("PostgreSQL is not installed, so only SQLite is measured");

async function onEachEngine(measure: (engine: string, database: string) => Promise<void>): Promise<void> {
  for (const [engine, database] of engines) await measure(engine, await database());
}

/** Churn's sessions take minutes to expire, so it begins first and the other stages run while it waits. */
let finishChurn: (() => Promise<void>) | undefined;

const STAGES: Record<string, () => Promise<unknown>> = {
  churn: async () => (finishChurn = await startChurn(await sqlite())),
  async crowd() {
    const floor = await measureFloor();
    await onEachEngine((engine, database) => measureCrowd(engine, database, floor));
  },
  flags: () => measureFlags(sqlite),
  deeps: () => onEachEngine(measureDeeps),
  hosted: async () => measureHosted(await sqlite()),
  colour: measureColour,
  confinement: measureConfinement,
  warm: measureWarm,
  class: measureClass,
  noisy: async () => measureNoisy(await sqlite()),
  sheets: () => onEachEngine(measureSheets),
  site: measureSite,
  glyph: async () => measureGlyph(await sqlite()),
  boards: () => onEachEngine(measureBoards),
  async owner() {
    for (const [engine, newDatabase] of engines) await measureOwner(engine, newDatabase);
  },
  skill: measureSkill,
};

try {
  const names = Object.keys(STAGES);
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
  if (wanted.some((name) => !names.includes(name))) throw new Error(`The stages are: ${names.join(", ")}.`);
  await postgres?.start();
  for (const [name, measure] of Object.entries(STAGES)) if (wanted.includes(name)) await measure();
  await finishChurn?.();
} finally {
  await postgres?.remove();
}

const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
console.log(
  `\nNode ${process.version}, ${cpus().length} cores (${cpus()[0]?.model}), ${memory}\n\n${table()}`,
);
