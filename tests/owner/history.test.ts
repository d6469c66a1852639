// What is stored of runs: with which setting, how much, for how long, and in an outage.
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { RUN_LIMITS } from "../../server/hosted/runs/limits.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { everythingIn, lockFile, select } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { hostPython } from "../support/servers.ts";
import { entry, siteWith } from "../support/sites.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { programs, tempDatabase } from "../support/system.ts";
import { OWNED, play, signIn, waitForAllWrites } from "./owner.ts";

const DIVIDES = 'name = input("Name? ")\nprint(10 / int(input("Number? ")))';
const TABLES = ["run_counts", "crashes", "recordings", "recording_parts"];

async function crash(server, auth, number = "0") {
  const player = await arrive(server, auth);
  await play(player, ["Name?", "Philippa\r"], ["Number?", `${number}\r`]);
  await player.until(() => player.last("exit") ?? player.last("prompt")?.choices.length);
  return player;
}

async function rowsIn(server) {
  waitForAllWrites();
  await server.stop();
  const all = await everythingIn(server.database);
  return { text: JSON.stringify(all), counts: TABLES.map((table) => all[table].length) };
}

/** The database is a file, so that a test can look into it. */
const withFile = async (env = {}) => ({ ...env, DATABASE_URL: await fileDatabase() });
const exits = (server) => server.logs.filter(({ msg }) => msg === "A program exited");

describe.runIf(programs.python3)("what is stored of runs", () => {
  test("with neither setting there is no database, no page and no row, and the log names the error", async () => {
    const alone = await hostPython(DIVIDES, [], { DATABASE_URL: tempDatabase() });
    await crash(alone, {}, "seven");
    expect(exits(alone)).toMatchObject([{ code: 1, error: "ValueError", place: "run.py:2" }]);
    expect(JSON.stringify(alone.logs)).not.toMatch(/seven|Philippa/);
    expect(existsSync(alone.database.replace("file:", ""))).toBe(false);

    const site = await siteWith(
      entry("sums") + entry("broken"),
      {
        "sums/run.py": DIVIDES,
        "broken/run.py": "import colourama",
      },
      await withFile(),
    );
    await crash(site, { game: "sums" });
    await arrive(site, { game: "broken" });
    await arrive(site, { game: "hangman" });
    await expect.poll(() => exits(site)[1]?.error).toBe("ModuleNotFoundError: No module named 'colourama'");
    for (const url of [alone.url, site.url])
      for (const path of ["/owner", "/recording"]) expect((await fetch(url + path)).status).toBe(404);
    expect(await (await fetch(`${site.url}/play/sums`)).text()).not.toContain("recorded");
    expect((await rowsIn(site)).counts).toEqual([0, 0, 0, 0]);
  });

  test("a password keeps counts and crashes but no typing, and --record alone keeps only runs", async () => {
    const owned = await hostPython(DIVIDES, [], await withFile(OWNED));
    await crash(owned);
    const interrupted = await arrive(owned);
    await play(interrupted, ["Name?", "\x03"]);
    await interrupted.heard("exit");
    expect(await rowsIn(owned)).toEqual({
      counts: [1, 1, 0, 0],
      text: expect.not.stringContaining("Philippa"),
    });
    expect(await select(owned.database, "select runs, crashes from run_counts")).toEqual([
      { runs: 2, crashes: 1 },
    ]);

    const recording = await hostPython(DIVIDES, ["--record"], await withFile());
    await crash(recording);
    expect(await (await fetch(recording.url)).text()).toContain("This run is recorded");
    expect(recording.logs.map(({ msg }) => msg).join()).toContain("until OWNER_PASSWORD is set");
    expect(await rowsIn(recording)).toEqual({
      counts: [0, 0, 1, expect.any(Number)],
      text: expect.stringContaining("Philippa"),
    });
  });

  test("a password is never kept, however it is read, and even if it comes with the answer before it", async () => {
    const source = `
import getpass, os, sys, termios, tty
input("Name? ")
getpass.getpass("With getpass? ")
input("City? ")
os.system("stty -echo")
input("With stty? ")
os.system("stty echo")
input("Age? ")
mode = termios.tcgetattr(0)
tty.setcbreak(0)
print("As stars? ", end="", flush=True)
while sys.stdin.read(1) != "\\n": print("*", end="", flush=True)
termios.tcsetattr(0, termios.TCSANOW, mode)
input("Pet? ")
os.system("stty -echo")
print(len(input("Typed ahead? ")), "letters")`;
    const server = await hostPython(source, ["--record"], OWNED);
    const player = await arrive(server);
    for (const [question, answer, secret] of [
      ["Name?", "Ada\r", "With getpass?"],
      ["City?", "Cork\r", "With stty?"],
      ["Age?", "12\r", "As stars?"],
    ]) {
      await play(player, [question, answer], [secret, "zq"]);
      for (const key of "xjv\r") player.type(key);
    }
    await play(player, ["Pet?", "Cat\rzqxj\r"]);
    await player.see("4 letters");
    await player.heard("exit");
    expect(player.last("notice").text).toContain("is recorded");
    const { events } = await (await signIn(server)).latestCast();
    const keys = events.filter(([, kind]) => kind !== "o").map(([, , text]) => text);
    const typed = ["Ada\r", "Cork\r", "12\r", "Cat\r"].flatMap((answer) => [answer, "hidden typing"]);
    expect(keys).toEqual([...typed, "exit 0"]);
    expect(events.join()).not.toMatch(/[zqxj]{2}|2480/);
  });

  test("a run goes on at full speed in an outage, and is written once afterwards", async () => {
    const server = await hostPython(DIVIDES, ["--record"], await withFile(OWNED));
    const owner = await signIn(server);
    const unlock = await lockFile(server.database);
    await crash(server);
    await expect.poll(() => owner.read()).toContain("The database is not answering");
    expect((await owner.get("/entries/main")).status).toBe(503);
    await unlock();
    await server.clock.hurry(
      expect
        .poll(() => owner.read("/entries/main/runs"))
        .toContain("Crashed ZeroDivisionError")
        .then(() => {}),
    );
    expect((await owner.latestCast()).text.match(/"i","Philippa/g)).toHaveLength(1);
    expect(await owner.read()).toContain("1 run in 14 days");
  });

  describe.each(ENGINES)("on %s", (engine) => {
    const newDatabase = useEngine(engine);

    test("a run, a program's runs and its crashes are bounded in size, and all in age", async () => {
      withLimits({ recordingBytes: 3000, programBytes: 7000, crashes: 2 }, RUN_LIMITS);
      const source =
        'import time\nfor line in range(40): print("x" * 70); time.sleep(0.001)\nprint("end" * 500)\n1 / 0';
      const server = await hostPython(source, ["--record"], { ...OWNED, DATABASE_URL: await newDatabase() });
      const owner = await signIn(server);
      const seen = [];
      for (let run = 0; run < 3; run++) {
        const player = await arrive(server);
        await player.heard("exit");
        expect(player.text).toContain("endend");
        seen.unshift((await owner.runs())[0]);
      }
      const { text, events } = await owner.latestCast();
      expect(text.length).toBeLessThan(3400);
      expect(events.at(-1).slice(1)).toEqual(["m", "recording stopped"]);
      expect(await owner.read(seen[0])).toContain("had reached the limit");
      expect(await owner.runs()).toEqual(seen.slice(0, 2));
      expect(await select(server.database, "select distinct recording from recording_parts")).toHaveLength(2);
      expect(await owner.read("/entries/main")).toContain("2 times, at run.py:4");

      server.clock.skip(31 * DAY_MS);
      await server.store.sweep();
      expect((await rowsIn(server)).counts).toEqual([1, 0, 0, 0]);
    });

    test("forgetting erases a player's runs and crashes, also the run that is open, and nobody else's", async () => {
      const server = await hostPython(DIVIDES, ["--record"], { ...OWNED, DATABASE_URL: await newDatabase() });
      const [ada, bob] = [await crash(server), await crash(server)];
      const token = ada.tokens.player;
      const open = await ada.newTab();
      await play(open, ["Name?", "Ada\r"], ["Number?", "1"]);
      const forget = (headers) => fetch(`${server.url}/recording/forget`, { method: "POST", headers });
      expect((await forget({ "Termcade-Player": token, Origin: "https://other.example" })).status).toBe(403);
      expect((await (await forget({ "Termcade-Player": token })).json()).text).toContain("has been erased");
      await open.until(() => open.tokens.player !== token);
      const { text, counts } = await rowsIn(server);
      expect(text).not.toContain(idOf(token));
      expect(text).not.toContain("Ada");
      expect(text).toContain(idOf(bob.tokens.player));
      expect(counts[1]).toBe(1);
    });
  });
});
