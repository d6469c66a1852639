// The machine that the tests run on: its programs, folders and ports.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";

/** Paths, by Debian package. One that is missing is undefined, and its tests are skipped. */
export const programs = inject("programs");

/** Whether hosted programs start warm. A test file sets it, and then imports the tests to run that way. */
export const starts = { warm: false };

/** A folder with these files in it, removed when the test is over. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "termcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function tempDatabase() {
  return `file:${join(tempFolder(), "termcade.db")}`;
}

let nextPort = 0;

/**
 * For a server that must come back on the same port. It is below the range that the system hands out,
 * and in a block of this worker's own, so nothing else in the suite takes it in between.
 */
export async function reservedPort() {
  for (;;) {
    const port = 20_000 + Number(process.env.VITEST_POOL_ID) * 500 + nextPort++;
    const probe = createServer().listen(port, "127.0.0.1");
    const free = await once(probe, "listening").then(
      () => true,
      () => false,
    );
    await new Promise((resolve) => probe.close(resolve));
    if (free) return port;
  }
}
