// What a site of many programs costs while nobody uses it.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, progress, result } from "./report.ts";
import { scratch, startIn } from "./servers.ts";

const PROGRAMS = 20;
const TARGET_MB = 20;
const STARTS = 3;
const SETTLE_MS = 3000;

async function idleMb(folder: string): Promise<number> {
  const sizes: number[] = [];
  while (sizes.length < STARTS) {
    const server = await startIn(folder);
    await sleep(SETTLE_MS);
    sizes.push(server.residentMb());
    await server.stop();
  }
  return percentile(sizes, 50);
}

function makeSite(): string {
  const site = mkdtempSync(join(scratch, "site-"));
  const pupils = Array.from({ length: PROGRAMS }, (_, index) => `pupil-${index}`);
  for (const pupil of pupils) {
    mkdirSync(join(site, pupil));
    copyFileSync("bench/program.py", join(site, pupil, "run.py"));
  }
  execFileSync(process.execPath, [resolve("dist/main.js"), "add", ...pupils], { cwd: site });
  return site;
}

export async function measureSite(): Promise<void> {
  progress(`An idle site of ${PROGRAMS} programs`);
  const plain = await idleMb(mkdtempSync(join(scratch, "plain-")));
  const site = await idleMb(makeSite());
  result(
    `A site of ${PROGRAMS} programs, idle`,
    `${site.toFixed(0)} MB`,
    `${plain.toFixed(0)} MB for the plain arcade`,
    `at most ${TARGET_MB} MB more`,
    site - plain <= TARGET_MB,
  );
}
