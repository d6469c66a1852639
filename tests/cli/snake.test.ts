// The example as an author gets it: in a folder of its own, against the installed package.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { open, phone } from "../support/browser.ts";
import { run } from "../support/commands.ts";
import { linkInstalled } from "../support/package.ts";
import { arrive } from "../support/player.ts";
import { launch, scoresAt, termcade } from "../support/servers.ts";
import { programs, tempDatabase } from "../support/system.ts";

let folder;
let ownTest;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "termcade-snake-"));
  cpSync("docs/snake", folder, { recursive: true, filter: (path) => !/node_modules|dist/.test(path) });
  await linkInstalled(folder);
  symlinkSync(resolve("node_modules/@types"), join(folder, "node_modules/@types"));
  // The manual's listings stand beside Snake, so that one run of the compiler checks them all.
  const listing = (page) => /```ts\n(.*?)```/s.exec(readFileSync(`docs/${page}.md`, "utf8"))[1];
  writeFileSync(join(folder, "doors.ts"), listing("write-a-game"));
  writeFileSync(join(folder, "manual.test.ts"), listing("testing-a-game"));
  ownTest = await run(
    folder,
    "env",
    `PATH=${resolve("node_modules/.bin")}:${process.env.PATH}`,
    "npm",
    "test",
  );
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

const serve = () =>
  launch([join(folder, "node_modules/.bin/termcade")], { DATABASE_URL: tempDatabase() }, folder);

test("its own test passes", () => {
  expect(ownTest).toMatch(/pass 1\n.*fail 0/);
});

test("the package's types are real ones, and need none of Node's", async () => {
  const source = `
    import { ARROWS, type GameIo } from "termcade";
    import { startSite } from "termcade/server";
    import { testArcade } from "termcade/testing";
    export const steer = async (io: GameIo<number>): Promise<"up"> => io.key(ARROWS);
    export const port: string = (await startSite()).port;
    export const rank: string | undefined = (await (await testArcade()).board("snake"))[0]?.rank;`;
  writeFileSync(join(folder, "wrong.mts"), source);
  const options = "--ignoreConfig --noEmit --strict --module nodenext wrong.mts".split(" ");
  const { stdout } = await run(folder, resolve("node_modules/.bin/tsc"), ...options).catch((error) => error);
  expect(stdout.match(/^\S+?\(\d+/gm)).toEqual(["wrong.mts(5", "wrong.mts(6", "wrong.mts(7"]);
});

test("the manual's script serves it through termcade/server", async () => {
  const [, script] = /```js\n(.*?)```/s.exec(readFileSync("docs/write-a-game.md", "utf8"));
  writeFileSync(join(folder, "serve.js"), script);
  const server = await launch([process.execPath, "serve.js"], { DATABASE_URL: tempDatabase() }, folder);
  expect(await (await arrive(server)).say("snake", "Sam")).toContain("Steer to start");
  expect(await server.kill()).toBe(0);
});

test("the manual's game compiles and plays, and so does its test of Snake", async () => {
  writeFileSync(join(folder, "doors.toml"), 'games = ["./dist/doors.js"]');
  expect(await run(folder, process.execPath, "--test", "dist/manual.test.js")).toMatch(/pass 1\n.*fail 0/);
  const player = await arrive(await termcade(["--config", join(folder, "doors.toml")]), { game: "doors" });
  await player.say("Sam");
  for (let door = 1; door <= 5 && !player.text.includes("Come in"); door++) await player.say(door);
  expect(player.text).toContain("Come in, Sam! Score recorded: rank 1.");
});

test("a server that runs from another copy of the package knows its complaints and its quit", async () => {
  const player = await arrive(await termcade(["--config", join(folder, "termcade.toml")]), { game: "snake" });
  expect(await player.say("x")).toContain("A name is 2 to 16 characters");
  expect(await player.say("Sam", "quit")).toContain("The snake curls up.");
});

describe.skipIf(!programs.chromium)("in Chromium", () => {
  /** The head's place in the field, counted from 0. */
  async function headOf(tab) {
    const rows = (await tab.screen()).split("\n").filter((row) => row.startsWith("│"));
    const y = rows.findIndex((row) => /oo|xx/.test(row));
    return { x: (rows[y].search(/oo|xx/) - 1) / 2, y };
  }

  async function swipe(tab, across, down) {
    const touches = await tab.page.context().newCDPSession(tab.page);
    for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints =
        type === "touchEnd" ? [] : [{ x: 190 + 20 * step * across, y: 250 + 20 * step * down }];
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  // The snake runs in real time, so each round is one turn and then a wall, however busy the machine is.
  test("it is played by arrows, and goes on the board", async () => {
    const server = await serve();
    const tab = await open(`${server.url}/play/snake`);
    await tab.see("What is your name?");
    await tab.enter("Sam");
    await tab.see("Steer to start");
    await tab.page.keyboard.press("ArrowRight");
    await tab.see(/Game over.*rank 1/);
    expect(await headOf(tab)).toEqual({ x: 17, y: 7 });
    await tab.enter("a");
    await tab.see("Steer to start");
    await tab.page.keyboard.press("ArrowUp");
    await tab.see("Game over");
    expect(await headOf(tab)).toEqual({ x: 4, y: 0 });
    expect((await scoresAt(server, "snake"))[0].score).toBeGreaterThanOrEqual(1);
    expect(tab.console).toEqual([]);
  });

  test("on a phone it is played by swipes and by buttons", async () => {
    const tab = await open(`${(await serve()).url}/play/snake`, phone(390, 844));
    await tab.see("What is your name?");
    await tab.send("Sam");
    await tab.see("Steer to start");
    await swipe(tab, 0, 1);
    await tab.see("Game over");
    expect(await headOf(tab)).toEqual({ x: 4, y: 13 });
    await tab.choose("Play again");
    await tab.see("Steer to start");
    await tab.choose("↑");
    await tab.see("Game over");
    expect(await headOf(tab)).toEqual({ x: 4, y: 0 });
    expect(tab.console).toEqual([]);
  });
});
