// What the owner's pages show and change.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { OWNER_LIMITS } from "../../server/owner/limits.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { hostObedient, storedFiles, visit } from "../hosted/data-sites.ts";
import { ENGINES, listening, useEngine } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { arcade, hostPython, scoresAt } from "../support/servers.ts";
import { entry, gameModule, siteWith } from "../support/sites.ts";
import { record } from "../support/stores.ts";
import { programs } from "../support/system.ts";
import { OWNED, play, signIn, wordsOf } from "./owner.ts";

const rowOf = async (owner, id) =>
  wordsOf(new RegExp(`<li id="entry-${id}">.*?</li>`, "s").exec(await owner.html())[0]);

describe.runIf(programs.python3)("a site's programs", () => {
  test("the first page says what works before any visitor has come, and follows a mended file", async () => {
    const files = { "good/run.py": "input()", "bad/run.py": "import colourama" };
    const server = await siteWith(
      `games = []\n${entry("good")}${entry("bad")}${entry("gone")}`,
      files,
      OWNED,
    );
    const owner = await signIn(server);
    expect(await rowOf(owner, "gone")).toMatch(/Unavailable There is no folder/);
    await expect.poll(() => owner.read()).toMatch(/2 of 3 do not work: bad, gone\. Check again/);
    expect(await rowOf(owner, "bad")).toContain(
      "Crashes at its start ModuleNotFoundError: No module named 'colourama' (run.py:1)",
    );
    expect(await rowOf(owner, "good")).toMatch(/Works .*No runs in 14 days/);
    expect(await owner.read()).toMatch(/Data What is stored outlasts a restart\. Confinement \w+/);
    writeFileSync(join(server.cwd, "bad/run.py"), "input()");
    await owner.change("/check");
    await expect.poll(() => rowOf(owner, "bad")).toContain("Works");
  });

  test("crashes are counted by day and grouped by error and place, and what was written stays text", async () => {
    const source = 'text = input("Text? ")\nif text == "0": 1 / 0\nraise ValueError(text)';
    const markup = '<img src=x onerror="alert(1)">';
    const server = await hostPython(source, ["--record", "--title", markup], OWNED);
    for (const answer of ["0", "first", markup]) {
      const player = await arrive(server);
      await play(player, ["Text?", `${answer}\r`]);
      await player.heard("exit");
      player.socket.disconnect();
      if (answer === "0") server.clock.skip(DAY_MS);
    }
    await (await arrive(server)).see("Text?");
    const owner = await signIn(server);
    await expect
      .poll(() => rowOf(owner, "main"))
      .toMatch(
        /1 in it now: Visitor #\w{4} Latest crash, .* UTC: ValueError: <img .* 1 run, 1 crash .* 3 runs, 2 crashes .*4 runs in 14 days, 3 today/,
      );
    expect(await owner.read("/entries/main")).toMatch(
      /ValueError: <img.* 2 times, at run.py:3, first .* Traceback .* ZeroDivisionError: division by zero Once, at run.py:2/,
    );
    const [, run] = await owner.runs();
    expect(await owner.read(`${run}/text`)).toContain(`Text? ${markup} Traceback`);
    writeFileSync(join(server.cwd, "run.py"), 'print(input("Text? "))');
    const replayed = await (await owner.post(`${run}/replay`)).text();
    expect(wordsOf(replayed)).toContain(`+ ${markup}`);
    const pages = await Promise.all(
      ["", "/entries/main", "/entries/main/runs", run, `${run}/text`].map(owner.html),
    );
    for (const html of [...pages, replayed]) expect(html).not.toContain("<img");

    const cleared = await owner.change("/entries/main/crashes/clear", {
      name: "ValueError",
      place: "run.py:3",
    });
    expect(cleared).toMatch(/^(?!.*ValueError).*ZeroDivisionError/);
    expect(await owner.change(`${run}/delete`)).toContain("The run is deleted");
    for (const path of [run, "/runs/%00", "/entries/other"]) expect((await owner.get(path)).status).toBe(404);
  });
});

test("a program's sheets are read, edited and downloaded, and a cell stays text", async () => {
  const files = { "quiz/x": "", "quiz/sheets/club/scores.csv": 'name,score\n<b>Ada,"1\n2"\nBob,007\n' };
  const server = await siteWith(entry("quiz", 'command = ["cat"]\nsheets = true'), files, OWNED);
  const owner = await signIn(server);
  const [sheet, book] = /(\/entries\/quiz\/sheets\/[\w-]+)\/\d+/.exec(
    await owner.html("/entries/quiz/sheets"),
  );
  expect(await owner.read(sheet)).toMatch(/1namescore 2<b>Ada1 2 3Bob007/);
  expect(await owner.read(`${sheet}/rows/2`)).toMatch(/A: name B: score/);
  const edit = (was, ...cells) => [["was", JSON.stringify(was)], ...cells.map((cell) => ["cell", cell])];
  expect(await owner.change(`${sheet}/rows/2`, edit(["<b>Ada", "1\n2"], "=1+1", "1\r\n2", ""))).toContain(
    "Row 2 is saved",
  );
  await owner.change(`${sheet}/rows/4`, edit([], "Eve", "5"));
  const stale = await owner.post(`${sheet}/rows/2/delete`, edit(["Bob", "007"]));
  expect([stale.status, await stale.text()]).toEqual([400, expect.stringContaining("has changed that row")]);
  await owner.change(`${sheet}/rows/3/delete`, edit(["Bob", "007"]));
  expect(await owner.html(`${sheet}/csv`)).toBe('name,score\r\n\'=1+1,"1\n2"\r\nEve,5\r\n');
  expect((await owner.get(book)).headers.get("content-disposition")).toMatch(/^attachment.*club.xlsx/);
  for (const path of [`${book}/99`, `${book}x`]) expect((await owner.get(path)).status).toBe(404);
});

test.runIf(programs.python3)(
  "kept files are downloaded, reset and restored, both shared and a player's own",
  async () => {
    const server = await hostObedient(["--own-files", "--keep-files", "*.html"], { env: OWNED });
    const player = await visit(server);
    await player.run('write("<b>top.html", "<script>1</script>"); write("save & go.txt", "mine")');
    await player.quit();
    const owner = await signIn(server);
    const files = "/entries/main/files";
    await expect
      .poll(() => owner.read(files))
      .toMatch(/Files .*Shared files .*<b>top.html 18 bytes.*Visitor #\w{4}/);
    const linksOn = async (path) =>
      [...(await owner.html(path)).matchAll(/\/download(\?.*?)"/g)].map(([, query]) =>
        query.replaceAll("&amp;", "&"),
      );
    const [shared] = await linksOn(files);
    const response = await owner.get(`${files}/download${shared}`);
    expect(response.headers.get("content-type")).toBe("application/octet-stream");
    expect(await response.text()).toBe("<script>1</script>");
    const [own] = await linksOn(`${files}?player=${idOf(player.tokens.player)}`);
    expect(await owner.html(`${files}/download${own}`)).toBe("mine");

    expect(await owner.change(`${files}/reset${shared}`)).toContain("was stored until the owner reset it");
    expect(await storedFiles(server.store)).toEqual({});
    expect((await owner.get(`${files}/download${shared}`)).status).toBe(404);
    await owner.change(`${files}/restore${(await linksOn(files))[0]}`);
    expect(await storedFiles(server.store)).toEqual({ "<b>top.html": "<script>1</script>" });
  },
);

test("a game's visits and faults are counted too", async () => {
  const game = gameModule(
    "coin",
    'async play(io) { await io.ask({ label: "Call?", parse: (line) => line }); null.side; }',
  );
  const server = await siteWith('games = ["./coin.mjs"]', { "coin.mjs": game }, OWNED);
  const player = await arrive(server, { game: "coin" });
  await play(player, ["Call?", "heads\r"]);
  await player.see("something went wrong");
  const owner = await signIn(server);
  expect(await rowOf(owner, "coin")).toMatch(
    /1 in it now.*TypeError: Cannot read properties of null.*1 run in 14 days/,
  );
  expect(await owner.read("/entries/coin")).toMatch(/Once, at coin.mjs:\d/);
});

test("scores are paged and removed, and names banned and allowed again", async () => {
  withLimits({ pageRows: 2 }, OWNER_LIMITS);
  const server = await arcade(OWNED);
  const owner = await signIn(server);
  for (const [index, name] of ["Tr0ll", "<b>Sam", "Eve"].entries())
    await record(server.store, idOf(name), 500 - index, { name });
  expect(await owner.read("/entries/hangman/scores")).toMatch(/1 Tr0ll .* 2 <b>Sam (?!.*Eve).*Next page/);
  expect(await owner.read("/entries/hangman/scores?page=2")).toMatch(/3 Eve .*Previous page $/);
  expect((await owner.get("/entries/hangman/scores?page=x")).status).toBe(400);

  expect(await owner.change("/names/ban", { name: "troll" })).toContain(
    "troll is banned. Hidden on the boards: Tr0ll.",
  );
  const sam = { name: "<b>Sam", player: idOf("<b>Sam") };
  expect(await owner.change("/entries/hangman/scores/remove", sam)).toContain(
    "The score of <b>Sam is removed",
  );
  expect(await scoresAt(server, "hangman")).toMatchObject([{ name: "Eve" }]);
  expect(await owner.change("/names/unban", { name: "troll" })).toContain("Back on the boards: Tr0ll");
  expect(wordsOf(await (await owner.post("/names/ban", { name: "!" })).text())).toContain(
    "A name has a letter or digit",
  );
});

describe.runIf(ENGINES.includes("PostgreSQL"))("on two servers", () => {
  const newDatabase = useEngine("PostgreSQL");

  test("the first page has the visitors and the runs of both", async () => {
    const env = { ...OWNED, DATABASE_URL: await newDatabase() };
    const [one, two] = [await arcade(env), await arcade(env)];
    await listening(env.DATABASE_URL, 2);
    await arrive(one, { game: "riddles" });
    const { player } = (await arrive(two, { game: "riddles" })).tokens;
    two.store.players.remember(idOf(player), "name", "Zoë", () => {});
    await two.clock.advance(5000);
    const owner = await signIn(one);
    await expect
      .poll(() => rowOf(owner, "riddles"))
      .toMatch(/2 in it now: Visitor #\w+, Zoë #.*2 runs in 14 days/);
  });
});
