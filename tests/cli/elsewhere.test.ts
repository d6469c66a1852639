// Starting away from Heroku: other hosts, proxies, and installations that lack a part.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { readSettings } from "../../server/config/settings.ts";
import { startWarnings } from "../../server/site/start-warnings.ts";
import { Player } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, host, hostPython, launch, MAIN } from "../support/servers.ts";
import { programs, tempDatabase, tempFolder } from "../support/system.ts";

const warningsOf = ({ logs }) =>
  logs.map((line) => JSON.parse(line)).flatMap(({ level, msg }) => (level === "warn" ? msg : []));
/** Beside the package, on a disk that every host throws away. */
const IN_THE_APP = { engine: "sqlite", path: "package.json" };

describe("at the start", () => {
  test.each([
    ["Heroku", { DYNO: "web.1" }, 1],
    ["Fly", { FLY_APP_NAME: "arcade" }, 2],
    ["Render", { RENDER: "true" }, 0],
    ["Railway", { RAILWAY_PROJECT_ID: "1" }, 1],
  ])("%s gets a warning of its disk, and the right TRUST_PROXY or else its name", (name, env, proxies) => {
    const settings = readSettings(env, 1);
    expect(settings.trustProxy).toBe(proxies);
    const warnings = startWarnings(settings, IN_THE_APP).join("\n");
    expect(warnings).toMatch(new RegExp(`will not last.*${name} throws away`));
    expect(warnings.includes("TRUST_PROXY is not set")).toBe(proxies === 0);
    expect(startWarnings(readSettings({ ...env, TRUST_PROXY: "0" }, 1), { engine: "postgres" })).toEqual([]);
  });

  test("so does a container, unless its server is for loopback alone", () => {
    const warnings = (env) =>
      startWarnings(readSettings({ container: "podman", ...env }, 1), { engine: "sqlite", path: "/" });
    expect(warnings({ PORT: "8000" })).toEqual([
      expect.stringContaining("a container throws away"),
      expect.stringContaining("TRUST_PROXY"),
    ]);
    expect(warnings({})).toEqual([]);
  });

  test.runIf(process.platform === "linux")(
    "a file system of its own counts as a volume, unless it is in memory",
    () => {
      const warnings = (path) =>
        startWarnings(readSettings({ FLY_APP_NAME: "arcade" }, 1), { engine: "sqlite", path });
      expect(warnings("/proc/version")).toEqual([]);
      expect(warnings("/dev/shm")).toHaveLength(1);
    },
  );

  test("the warnings reach the log", async () => {
    expect(warningsOf(await arcade({ RENDER: "true" }))).toContainEqual(
      expect.stringContaining("TRUST_PROXY"),
    );
  });
});

test("where the database is wiped, a result and /scores say how long a score lasts", async () => {
  const UNTIL = "only until the server restarts, which it does at least once a day.";
  const [dyno, elsewhere] = [await arcade({ DYNO: "web.1" }), await arcade()];
  for (const server of [dyno, elsewhere]) {
    const result = await (await server.resume("hangman", hangmanRound())).say("planet");
    const page = await (await fetch(`${server.url}/scores`)).text();
    expect(result).toContain("Score recorded");
    expect([result.includes(UNTIL), page.includes(UNTIL)]).toEqual([server === dyno, server === dyno]);
  }
  const hosted = await hostPython('import termcade\ntermcade.record("Ada", 1)', ["--board", "most"], {
    DYNO: "web.1",
  });
  expect((await new Player(hosted).heard("notice")).text).toContain(UNTIL);
});

test("the log gives the address that the server listens on", async () => {
  const [loopback, everywhere] = [await arcade(), await arcade({ HOST: "" })];
  expect(loopback.logs.join()).toContain(`Listening on ${loopback.url}/"`);
  expect(everywhere.logs.join()).toMatch(/Listening on http:\/\/[\d.]+:\d+\/ and on every other address/);
});

test("with no TRUST_PROXY, the log says once how many proxies a request came through", async () => {
  const [unset, set] = [await arcade(), await arcade({ TRUST_PROXY: "0" })];
  const headers = { "X-Forwarded-For": "203.0.113.7, 198.51.100.1" };
  for (const { url } of [unset, unset, set]) await fetch(url, { headers });
  expect(warningsOf(unset)).toEqual([expect.stringContaining("set TRUST_PROXY=2")]);
  expect(unset.logs.join("")).not.toContain("203.0.113.7");
  expect(warningsOf(set)).toEqual([]);
});

test("without libsql's binary, the server and a backup name that cause, and call nothing damaged", async () => {
  const folder = tempFolder();
  for (const part of ["dist", "views", "package.json", "node_modules/libsql"])
    cpSync(part, join(folder, part), { recursive: true });
  for (const name of readdirSync("node_modules").filter((each) => !each.endsWith("libsql")))
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  const env = { DATABASE_URL: tempDatabase() };
  for (const args of [[], ["backup", "-"]]) {
    await expect(launch([process.execPath, join(folder, "dist/main.js"), ...args], env)).rejects.toThrow(
      /^Exited with 1: termcade: SQLite cannot be loaded \(Cannot find module '@libsql\/.*npm ci.*\n$/,
    );
  }
});

test("a database file that cannot be opened is not called damaged either", async () => {
  await expect(arcade({ DATABASE_URL: `file:${tempFolder()}` })).rejects.toThrow(/which cannot be written/);
});

test("a build without its tools says in one line what to run", () => {
  const cwd = tempFolder();
  for (const part of ["package.json", "scripts"]) cpSync(part, join(cwd, part), { recursive: true });
  const { status, stderr } = spawnSync("npm", ["run", "--silent", "prepare"], { cwd, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Building Termcade needs .* npm ci --include=dev.*\n$/);
});

test.runIf(process.platform === "linux")(
  "on a Linux without glibc, host is refused and the games are served",
  async () => {
    const musl = "data:text/javascript,process.report.getReport = () => ({ header: {} })";
    const node = [process.execPath, "--import", musl, MAIN];
    await expect(launch([...node, "host", "cat"])).rejects.toThrow(
      /^Exited with 1: termcade: .*glibc.*Alpine.*\n$/,
    );
    expect((await fetch((await launch(node)).url)).status).toBe(200);
  },
);

describe.skipIf(!programs.python3)("--creds-folder", () => {
  const ways = [[], ["--own-files"], ...(programs.bubblewrap ? [["--sandbox", "--env", "CREDS"]] : [])];

  test.each(ways.map((options) => [options]))(
    "with %j, creds.json goes there, and a link leads to it",
    async (options) => {
      const project = tempFolder({ "run.py": 'print("Got", open("creds.json").read())' });
      const file = join(tempFolder(), "secrets/creds.json");
      symlinkSync(file, join(project, "creds.json"));
      const server = await host(["--creds-folder", join(file, ".."), ...options], { CREDS: "key" }, project);
      await new Player(server).see("Got key");
      expect(statSync(file).mode & 0o777).toBe(0o600);
    },
  );

  test("is named when creds.json cannot be written", async () => {
    const project = tempFolder({ "run.py": "" });
    mkdirSync(join(project, "creds.json"));
    await expect(host([], { CREDS: "key" }, project)).rejects.toThrow("--creds-folder");
  });
});

test("the Dockerfile runs the Procfile's command, and not as root", () => {
  const dockerfile = readFileSync("Dockerfile", "utf8");
  const [, command] = /^CMD (.*)$/m.exec(dockerfile);
  expect(`web: ${JSON.parse(command).join(" ")}\n`).toBe(readFileSync("Procfile", "utf8"));
  expect(dockerfile).toMatch(/^USER 1000:1000$/m);
});
