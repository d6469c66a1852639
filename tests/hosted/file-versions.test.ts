// The rules that compare and join versions of a file, and the folding of an SQLite database with its journal.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../server/hosted/files/disk.ts";
import { folded } from "../../server/hosted/files/sqlite-file.ts";
import { ABSENT, fileOf, looksBroken, looksWhole, merged } from "../../server/hosted/files/versions.ts";
import { PATH, tempFolder } from "../support/system.ts";
import { rowsIn } from "./data-sites.ts";

const versionOf = (text) => (text === null ? ABSENT : fileOf(Buffer.from(text)));
const LOST = undefined;

test.each([
  ["log.txt", "a\n", "a\nb\n", "a\nc\n", "a\nc\nb\n"],
  ["log.txt", "a\n", "a\nb\n", "a\nb\n", "a\nb\nb\n"],
  ["log.txt", "a\r\n", "a\r\nb\r\n", "", "b\r\n"],
  ["log.txt", "a\n", "a\nb\n", null, "b\n"],
  ["names.txt", "a", "a\nb", "a\nc", "a\nc\nb"],
  ["names.txt", null, "b\n", "c\n", "c\nb\n"],
  ["log.txt", null, "5\n", "7\n", "7\n5\n"],
  ["s.csv", null, "name\r\nb\r\n", "name\r\nc\r\n", "name\r\nc\r\nb\r\n"],
  ["best.txt", null, "5\n", "7\n", LOST],
  ["best.txt", "1", "15", "17", LOST],
  ["top.json", null, "[1]\n", "[2]\n", LOST],
  ["top.json", null, "[]\n", "[]\n", "[]\n"],
  ["log.bin", "\0\n", "\0\nb\n", "\0\nc\n", LOST],
  ["save", "0", "1", null, "1"],
  ["save", "0", null, "2", "2"],
])(
  "%s, which was %j, and is now %j here and %j in the store, becomes %j",
  (path, base, mine, theirs, result) => {
    expect(merged(path, versionOf(base), versionOf(mine), versionOf(theirs))?.content.toString()).toBe(
      result,
    );
  },
);

test.each([
  ["a.json", "[1]", "", false, true],
  ["a.json", "[1]", "[1, ", false, true],
  ["a.json", "[1, 2]", "[3]", true, false],
  ["a.json", null, "[1,\n", false, false],
  ["a.txt", '{"a": 1}\n', '{"a": 1}\n{"a": 2}\n', true, false],
  ["a.txt", "one\ntwo\n", "one\n", false, false],
  ["a.txt", null, "one", true, false],
  ["a.txt", null, "", false, false],
])("%s, which was %j and is %j, looks whole: %s, and broken: %s", (path, last, now, whole, broken) => {
  expect(looksWhole(path, versionOf(last), versionOf(now))).toBe(whole);
  expect(looksBroken(versionOf(last), versionOf(now))).toBe(broken);
});

/** It commits 40 rows, and dies in a transaction that is too large for its cache. */
const KILLED = `
import os, sqlite3, sys
db = sqlite3.connect("game.db", isolation_level=None)
db.executescript(f"pragma page_size={sys.argv[2]}; pragma journal_mode={sys.argv[1]}; pragma cache_size=2; pragma wal_autocheckpoint=50")
db.execute("create table t (n, filler)")
for n in range(40): db.execute("insert into t values (?, randomblob(900))", (n,))
db.execute("begin")
db.execute("update t set n = -1")
for n in range(200): db.execute("insert into t values (-1, randomblob(900))")
os._exit(0)
`;

function killedIn(mode, pageSize) {
  const folder = tempFolder();
  execFileSync("python3", ["-c", KILLED, mode, pageSize], { cwd: folder, env: { PATH } });
  return folder;
}

test.each([
  ["delete", "4096", "-journal"],
  ["persist", "512", "-journal"],
  ["wal", "1024", "-wal"],
  ["wal", "65536", "-wal"],
])(
  "a database in the mode %s with pages of %s bytes is read with exactly its commits",
  (mode, pageSize, ending) => {
    const folder = killedIn(mode, pageSize);
    const { content } = read(folder, "game.db");
    expect(content).not.toEqual(readFileSync(join(folder, "game.db")));
    expect(rowsIn(content)).toEqual([...Array(40).keys()]);
    expect(read(folder, `game.db${ending}`).kind).toBe("absent");
  },
);

test("a file that is only named like a journal is a file", () => {
  const folder = tempFolder({ "my-journal": "Dear diary", dream: "text", "dream-journal": "Flying" });
  expect([read(folder, "my-journal").size, read(folder, "dream-journal").size]).toEqual([10, 6]);
  writeFileSync(join(folder, "my"), "SQLite format 3\0");
  expect(read(folder, "my-journal").kind).toBe("absent");
});

test("no damage to a journal makes the folding throw, or pass its limit", () => {
  const limit = 2 ** 20;
  for (const [mode, ending] of [
    ["delete", "-journal"],
    ["wal", "-wal"],
  ]) {
    const folder = killedIn(mode, "512");
    const [database, sound] = ["", ending].map((end) => readFileSync(join(folder, `game.db${end}`)));
    const damage = fc.property(fc.nat(60), fc.nat(255), fc.nat(sound.length), (at, byte, length) => {
      const journal = Buffer.from(sound)
        .fill(byte, at, at + 1)
        .subarray(0, length);
      expect(folded(database, journal, journal, limit)?.length ?? 0).toBeLessThanOrEqual(limit);
    });
    fc.assert(damage, { seed: 1, numRuns: 300 });
  }
});
