// What a site of many programs costs while nobody uses it.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { progress, result } from "./report.ts";
import { scratch, startSite } from "./servers.ts";

const PROGRAMS = 20;
const TARGET_MB = 20;
/** After 3 s the site is still taking the gallery's pictures. After 75 s it has settled. */
const MOMENTS = { "3 s after its start": 3000, "75 s after its start": 75_000 };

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
  const folder = makeSite();
  const [plain, site] = await Promise.all([
    startSite(mkdtempSync(join(scratch, "plain-"))),
    startSite(folder),
  ]);
  const started = performance.now();
  for (const [moment, ms] of Object.entries(MOMENTS)) {
    await sleep(started + ms - performance.now());
    const [plainMb, siteMb] = [plain.residentMb(), site.residentMb()];
    result(
      `A site of ${PROGRAMS} programs, idle, ${moment}`,
      `${siteMb.toFixed(0)} MB`,
      `${plainMb.toFixed(0)} MB for the plain arcade`,
      `at most ${TARGET_MB} MB more`,
      siteMb - plainMb <= TARGET_MB,
    );
  }
  await Promise.all([plain.stop(), site.stop()]);
}
