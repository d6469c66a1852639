// Sites whose program runs each line that a test types, for the tests of files and scores.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { onTestFinished } from "vitest";
import { Files } from "../../server/hosted/files/queries.ts";
import { StoredFiles } from "../../server/hosted/files/stored.ts";
import { FILE_LIMITS } from "../../server/hosted/limits.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { arrive } from "../support/player.ts";
import { host } from "../support/servers.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { tempFolder } from "../support/system.ts";

export const OBEDIENT = `
import json, os, shutil, sys
from pathlib import Path
def write(path, text, mode="w"):
    with open(path, mode) as file: file.write(text)
def read(path): return Path(path).read_text()
def tree(): return sorted(str(path) for path in Path().rglob("*"))
print("ready")
for line in sys.stdin:
    number, code = json.loads(line)
    try:
        *steps, last = code.split("; ")
        for step in steps: exec(step)
        result = eval(last)
    except Exception as error:
        result = f"{type(error).__name__}: {error}"
    print(f"<{number}>{json.dumps(result, default=str)}</{number}>")
`;

/** `files` may be a folder that is there already. */
export async function hostObedient(options, { files = {}, database, env = {} } = {}) {
  const folder = typeof files === "string" ? files : tempFolder({ "run.py": OBEDIENT, ...files });
  const server = await host(options, { DATABASE_URL: database ?? (await fileDatabase()), ...env }, folder);
  return { ...server, folder };
}

/** Adds `run`, which gives the value of the last of some Python statements that are joined by "; ". */
export async function commanding(player) {
  let asked = 0;
  await player.until(() => player.raw.includes("ready"), "the program's start");
  return Object.assign(player, {
    async run(code) {
      const number = ++asked;
      player.type(`${JSON.stringify([number, code])}\r`);
      const answer = new RegExp(`<${number}>(.*)</${number}>`);
      return JSON.parse((await player.until(() => answer.exec(player.raw), code))[1]);
    },
    told: (pattern) =>
      player.until(
        () =>
          player.events.find(([event, notice]) => event === "notice" && pattern.test(notice.text))?.[1].text,
        `the notice ${pattern}`,
      ),
    async quit() {
      player.type("\x04");
      await player.heard("exit");
    },
  });
}

/** `as` is an earlier visit by the same player. */
export async function visit(server, as, auth = {}) {
  return commanding(await arrive(server, { player: as?.tokens.player, ...auth }));
}

/** What is stored for a player, or for everyone: each file's text, or else its kind. */
export async function storedFiles({ connection }, player, program = "main") {
  const files = new Files(connection);
  const owner = { player: player ? idOf(player.tokens.player) : "", program };
  const stored = {};
  for (const { path, kind } of (await files.list(owner)).entries)
    stored[path] = kind === "file" ? String((await files.read(owner, path))?.content) : `(${kind})`;
  return stored;
}

/** The kept copies, oldest first, each as its file's path, its reason and its text. */
export async function storedCopies({ connection }, player, program = "main") {
  const files = new StoredFiles(connection, program, player && idOf(player.tokens.player));
  const copies = (await files.list()).filter(({ copy }) => copy);
  return Promise.all(
    copies.map(async ({ name, copy }) => [copy.of, copy.reason, String(await files.get(name))]),
  );
}

/** Opens the bytes of an SQLite database by themselves, checks them, and gives the first column of its table `t`. */
export function rowsIn(bytes) {
  const path = join(tempFolder(), "checked.db");
  writeFileSync(path, bytes);
  const database = new Database(path);
  try {
    const [[verdict]] = database.prepare("pragma integrity_check").raw().all();
    if (verdict !== "ok") throw new Error(verdict);
    if (database.prepare("select 1 from sqlite_master where name = 't'").all().length === 0) return [];
    return database
      .prepare("select * from t")
      .raw()
      .all()
      .map(([first]) => first);
  } finally {
    database.close();
  }
}

export async function storedRows({ connection }, path, player) {
  const bytes = await new StoredFiles(connection, "main", player && idOf(player.tokens.player)).get(path);
  return bytes && rowsIn(bytes);
}

export function withFileLimits(changes) {
  const before = { ...FILE_LIMITS };
  Object.assign(FILE_LIMITS, changes);
  onTestFinished(() => void Object.assign(FILE_LIMITS, before));
}
