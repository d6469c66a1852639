// SQLite databases that cost a test less than a new, empty file does.
import { readFileSync, writeFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { newToken } from "../../server/runtime/tokens.ts";
import { MemoryEngine } from "../../server/testing/memory-engine.ts";
import { openStore } from "./stores.ts";
import { tempDatabase } from "./system.ts";

const inMemory = new Map();
let emptyFile;

/**
 * Returns the URL of a database that lives in memory until the test ends, and needs no thread. Only servers in this
 * process can use it. Anything else fails to open it, since no file can be at that path.
 */
export function memoryDatabase() {
  const url = `file:/dev/null/${newToken()}.db`;
  inMemory.set(url, new MemoryEngine());
  onTestFinished(() => {
    inMemory.get(url).drop();
    inMemory.delete(url);
  });
  return url;
}

/** Gives undefined unless these settings name a database in memory. */
export function memoryEngine({ TERMCADE_DATABASE_URL, DATABASE_URL }) {
  return inMemory.get(TERMCADE_DATABASE_URL || DATABASE_URL);
}

/** Returns the URL of a file that has its tables already, since making them is a third of a server's start. */
export async function fileDatabase() {
  const url = tempDatabase();
  const file = url.replace("file:", "");
  if (emptyFile) writeFileSync(file, emptyFile, { mode: 0o600 });
  else {
    await (await openStore(url)).close();
    emptyFile = readFileSync(file);
  }
  return url;
}
