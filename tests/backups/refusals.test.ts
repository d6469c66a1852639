// What a backup or a restore refuses, and that nothing is lost when it does.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { OperatorError } from "../../server/config/operator-error.ts";
import { decode, encode } from "../../server/store/backups/file-format.ts";
import { everythingIn, execute, withSample } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { openStore } from "../support/stores.ts";
import { tempDatabase, tempFolder } from "../support/system.ts";
import { backupOf, command, restored, start } from "./commands.ts";

const FILE = "tests/backups/format-1.backup";
const GOOD = readFileSync(FILE, "utf8");

const check = (content) => decode(Readable.from(content.length > 0 ? [Buffer.from(content)] : []), () => {});

/** A file with a right checksum. */
function made(parts, format = "001-arcade") {
  return text(encode({ format, taken: "2026-12-25T12:00:00.000Z" }, Readable.from(parts)));
}

function refusal(message) {
  return { status: 1, stdout: "", stderr: expect.stringMatching(new RegExp(`^termcade: .*${message}.*\n$`)) };
}

describe("a file", () => {
  test("that is cut anywhere is called cut short", async () => {
    const lineEnds = [...GOOD.trimEnd().matchAll(/\n/g)].map(({ index }) => index);
    for (const end of [1, 30, GOOD.length - 2, ...lineEnds.flatMap((index) => [index - 5, index, index + 1])])
      await expect(check(GOOD.slice(0, end)), `at ${end}`).rejects.toThrow("cut short");
  });

  test("with one changed bit anywhere is refused", async () => {
    for (let at = 0; at < GOOD.length - 1; at += 23) {
      const bytes = Buffer.from(GOOD);
      bytes[at] ^= 1 << (at % 8);
      await expect(check(bytes), `at ${at}`).rejects.toThrow(OperatorError);
    }
  });

  test.each([
    ["is empty", "", "is empty"],
    ["lacks a row", GOOD.replace(/^\[.*\n/m, ""), "checksum does not match"],
    ["has another after it", GOOD + GOOD, "does not belong"],
    ["has a newer layout", '{"termcade":"backup","version":2}\n', "newer version"],
    ["is compressed", gzipSync(GOOD), "gunzip"],
    ["is in UTF-16", Buffer.from(`\ufeff${GOOD}`, "utf16le"), "UTF-16"],
    ["is a database", "SQLite format 3\0 and so on", "termcade backup NEW-FILE"],
    ["is an export of scores", '{"scores": []}', "not a backup"],
  ])("that %s is refused with the reason", async (_, content, reason) => {
    await expect(check(content)).rejects.toThrow(reason);
  });

  test("that is refused makes no database", async () => {
    const url = tempDatabase();
    expect(await command(url, ["restore", "-"], { input: GOOD.slice(0, 500) })).toEqual(refusal("cut short"));
    expect(await command(url, ["restore", "gone.backup"])).toEqual(
      refusal("gone.backup cannot be read: no such file"),
    );
    expect(existsSync(url.replace("file:", ""))).toBe(false);
  });
});

describe.each(ENGINES)("a restore on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("changes nothing unless all of it succeeds, and replaces only when told to", async () => {
    const url = await withSample(await newDatabase(), 3);
    const before = await everythingIn(url);
    const secrets = { table: "secrets", columns: ["name", "value"] };
    const twice = [secrets, [["a", "b"]], [["a", "c"]]];
    for (const [input, message] of [
      [await made(twice), "would not take the rows of secrets.*Nothing was changed"],
      [
        await made([secrets, [["a", "b"]], { table: "kysely_migration", columns: ["name"] }]),
        "no such table",
      ],
      [await made([], "999-future"), "newer version"],
    ])
      expect(await command(url, ["restore", "-", "--replace"], { input })).toEqual(refusal(message));
    expect(await command(url, ["restore", FILE])).toEqual(refusal("not empty.*--replace"));
    expect(await everythingIn(url)).toEqual(before);

    const after = await everythingIn(await restored(FILE, url, "--replace"));
    expect(after.files).toEqual([]);
    expect(after.scores).toEqual((await everythingIn(await withSample(tempDatabase(), 1))).scores);
  });

  test("never drops a table that is somebody else's, or a newer version's", async () => {
    const [shared, newer] = [await newDatabase(), await withSample(await newDatabase(), 1)];
    await execute(shared, "create table scores (name text); insert into scores values ('mine')");
    await execute(newer, "insert into kysely_migration values ('999-future', '2030-01-01')");
    expect(await command(shared, ["restore", FILE, "--replace"])).toEqual(refusal("a table scores"));
    expect(await command(shared, ["backup", "-"])).toEqual(refusal("no tables of Termcade's"));
    expect(await everythingIn(shared)).toEqual({ scores: [{ name: "mine" }] });
    expect(await command(newer, ["restore", FILE, "--replace"])).toEqual(refusal("newer version"));
    expect(await command(newer, ["backup", "-"])).toEqual(refusal("newer version"));
  });
});

describe("a backup", () => {
  function expectOnly(file, content) {
    expect(readFileSync(file, "utf8")).toBe(content);
    expect(readdirSync(dirname(file))).toEqual(["arcade.backup"]);
  }

  test("that fails leaves the earlier file as it was", async () => {
    const file = join(tempFolder({ "arcade.backup": GOOD }), "arcade.backup");
    const [odd, lacking] = [await withSample(tempDatabase(), 1), tempDatabase()];
    await execute(odd, "update scores set score = 9e999");
    await (await openStore(lacking)).close();
    await execute(lacking, "drop table notes");
    for (const [url, message] of [
      [odd, "A row of scores has a value in score"],
      [lacking, "the table notes"],
      [`file:${join(tempFolder({ "x.db": "words ".repeat(999) }), "x.db")}`, "is damaged or is no database"],
      [tempDatabase(), "There is no database at"],
    ]) {
      expect(await command(url, ["backup", file])).toEqual(refusal(message));
      expectOnly(file, GOOD);
    }
  });

  test("that is interrupted does too", async () => {
    const file = join(tempFolder({ "arcade.backup": GOOD }), "arcade.backup");
    const url = await withSample(tempDatabase(), 1);
    // The sample has no write-ahead log, so this keeps a reader waiting.
    const holder = new Database(url.replace("file:", ""));
    holder.exec("begin exclusive");
    const child = start(url, ["backup", file]);
    await expect.poll(() => readdirSync(dirname(file)).length).toBe(2);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    holder.close();
    expectOnly(file, GOOD);
  });

  test("replaces an earlier backup, also through a link, and no other kind of file", async () => {
    const url = await withSample(tempDatabase(), 3);
    const file = await backupOf(url);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    writeFileSync(file, GOOD);
    symlinkSync(file, `${file}.link`);
    await command(url, ["backup", `${file}.link`]);
    expect(readFileSync(file, "utf8")).toContain('"format":"003-files"');
    expect(await command(url, ["backup", url.replace("file:", "")])).toEqual(refusal("is not a backup"));
    expect(await command(url, ["backup", dirname(file)])).toEqual(refusal("cannot be written"));
  });

  test("whose reader goes away exits with a failure", async () => {
    const child = start(await withSample(tempDatabase(), 1), ["backup", "-"]);
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([1, null]);
  });
});
