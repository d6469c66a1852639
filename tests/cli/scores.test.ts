import { expect, test } from "vitest";
import { csvLine } from "../../server/cli/csv.ts";
import { operate } from "../support/operator.ts";
import { openStore, record } from "../support/stores.ts";
import { tempDatabase } from "../support/system.ts";

const scoresIn =
  (DATABASE_URL) =>
  (...args) =>
    operate(DATABASE_URL, "scores", ...args);

async function filled() {
  const url = tempDatabase();
  const store = await openStore(url);
  await record(store, "aaaa1", 500, { name: "Sam", details: { city: "St. Ives, UK" } });
  await record(store, "bbbb2", 600, { name: "Sam", details: { city: "東京" } });
  await record(store, "cccc3", 700, { name: "-2-2", details: { city: "007" } });
  return { store, scores: scoresIn(url) };
}

test("list gives the boards, or a board's entries", async () => {
  const { scores } = await filled();
  expect((await scores("list")).stdout).toMatch(/^hangman +Hangman\n.*daily-dungeon/s);
  expect((await scores("list", "hangman")).stdout.split("\n")[1]).toMatch(
    /^ +2 +Sam +#bbbb +600 +2026-01-01 +東京$/,
  );
  expect((await scores("list", "riddles")).stdout).toBe("No scores yet.\n");
});

test("export gives a whole board as JSON", async () => {
  const { scores } = await filled();
  expect(JSON.parse((await scores("export", "hangman")).stdout).scores).toMatchObject([
    { rank: 1, name: "-2-2" },
    { city: "東京", tag: "bbbb" },
    { score: 500 },
  ]);
  expect(JSON.parse((await scores("export", "riddles")).stdout)).toEqual({ scores: [] });
});

test("export gives CSV that a spreadsheet reads as text", async () => {
  const csv = (await (await filled()).scores("export", "hangman", "--format", "csv")).stdout;
  expect(csv.replace(/T[\d:.]+Z/g, "")).toBe(
    "\ufeffrank,name,score,date,city,tag\r\n1,'-2-2,700,2026-01-01,'007,#cccc\r\n2,Sam,600,2026-01-01,東京,#bbbb\r\n" +
      '3,Sam,500,2026-01-01,"St. Ives, UK",#aaaa\r\n',
  );
  expect(csvLine(["=1+1", "+1", "@A", "\t=1", "TRUE", "Mar 1", 'a"b', "a;=1"])).toBe(
    `'=1+1,'+1,'@A,'\t=1,'TRUE,'Mar 1,"a""b","a;=1"\r\n`,
  );
});

test("remove takes down one entry and its name in others' notes, and never guesses which", async () => {
  const { store, scores } = await filled();
  expect(await scores("remove", "hangman", "--name", "Sam")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Add --tag with one of: bbbb, aaaa"),
  });
  expect((await scores("remove", "hangman", "--name", "Sam", "--tag", "bbbb")).status).toBe(0);
  expect((await scores("remove", "hangman", "--rank", "1")).stdout).toContain("-2-2");
  expect((await store.boards.standing("hangman", 9)).entries).toMatchObject([{ player: "aaaa1" }]);
  expect(await store.players.takeNotes("aaaa1", 3)).toEqual([]);
});

test.each([
  [["export", "chess"], "Name one of the boards: hangman"],
  [["export", "hangman", "--format", "xml"], "Allowed choices are json, csv"],
  [["remove", "hangman"], "Say which entry"],
  [["remove", "hangman", "--name", "Nobody"], "No entry matches"],
  [[], "list, export or remove"],
])("%j is a clear error", async (args, message) => {
  expect(await (await filled()).scores(...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a database that is not there is not created", async () => {
  expect((await scoresIn(tempDatabase())("list", "hangman")).stderr).toContain("There is no database at");
});
