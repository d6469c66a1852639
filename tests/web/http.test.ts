import { describe, expect, test } from "vitest";
import { OperatorError } from "../../server/config/operator-error.ts";
import { readDatabaseSetting, readSettings } from "../../server/config/settings.ts";
import { CATALOGUE } from "../../server/games/list.ts";
import { arrive } from "../support/player.ts";
import { arcade, termcade } from "../support/servers.ts";
import { record } from "../support/stores.ts";
import { tinySite } from "../support/tiny-site.ts";

const text = async (server, path, headers) => (await fetch(server.url + path, { headers })).text();

test("/healthz says that all is well", async () => {
  expect(JSON.parse(await text(await arcade(), "/healthz"))).toEqual({
    status: "ok",
    database: "up",
    waitingScores: 0,
    waitingRounds: 0,
  });
});

test("an unknown board gets a 404 that lists the boards", async () => {
  const response = await fetch(`${(await arcade()).url}/api/scores/constructor`);
  expect(response.status).toBe(404);
  expect((await response.json()).boards).toEqual(CATALOGUE.boards.map((board) => board.id));
});

test("/scores has every board in its HTML, and a stored name stays text", async () => {
  const server = await arcade();
  await record(server.store, "ada", 5, { name: "<script>&", details: { city: '"><img>' } });
  const page = await text(server, "/scores");
  for (const board of CATALOGUE.boards) expect(page).toContain(`id="${board.id}"`);
  expect(page).toMatch(/&lt;script&gt;&amp;.*&quot;&gt;&lt;img&gt;/s);
  expect(page).not.toContain("<script>");
});

test("/about has each game's rules and a link to play it, and SOURCE_URL is in the navigation", async () => {
  const page = await text(await arcade({ SOURCE_URL: "https://example.com/me?a&b" }), "/about");
  for (const game of CATALOGUE.games) expect(page).toContain(`href="/play/${game.id}"`);
  expect(page).toContain("You have 7 attempts");
  expect(page).toContain('href="https://example.com/me?a&amp;b"');
});

test("a shared link has its own title and preview", async () => {
  const server = await arcade({ TRUST_PROXY: "1" });
  const page = await text(server, "/play/hangman", {
    "x-forwarded-proto": "https",
    "x-forwarded-host": "games.example",
  });
  expect(page).toContain("<title>Hangman · Termcade</title>");
  const [, picture] = /og:image" content="https:\/\/games\.example(\S+)"/.exec(page);
  expect((await fetch(server.url + picture)).headers.get("content-type")).toBe("image/png");
});

test("an address that leads nowhere gets a 404 page, and one that cannot be read a 400 page", async () => {
  const { url } = await arcade();
  for (const [path, status] of [
    ["/nowhere", 404],
    ["/play/chess", 404],
    ["/watch/x", 404],
    ["/assets/..%2f..%2fpackage.json", 404],
    ["/metrics", 404],
    ["/play/%E0%A4", 400],
  ]) {
    const response = await fetch(url + path);
    expect(response.status, path).toBe(status);
    expect(await response.text(), path).toContain("Back to the terminal");
  }
});

test("pages have a strict policy, and assets are hashed, precompressed and cached for good", async () => {
  const server = await tinySite();
  const response = await fetch(server.url);
  expect(response.headers.get("content-security-policy")).toMatch(
    /^default-src 'none';script-src 'self';(?!.*upgrade-insecure)/,
  );
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  const [script] = /\/assets\/main\.[0-9a-f]{10}\.js/.exec(await response.text());
  const bodies = new Set();
  for (const [accepted, encoding] of [
    ["gzip, br", "br"],
    ["gzip, br;q=0", "gzip"],
    ["identity", null],
  ]) {
    const asset = await fetch(server.url + script, { headers: { "accept-encoding": accepted } });
    expect([asset.headers.get("content-encoding"), asset.headers.get("cache-control")]).toEqual([
      encoding,
      "public, max-age=31536000, immutable",
    ]);
    bodies.add(await asset.text());
  }
  expect(bodies.size).toBe(1);
});

test("/metrics needs its bearer token, and counts sessions, refusals, event-loop delay and store errors", async () => {
  const server = await arcade({ METRICS_TOKEN: "sesame", MAX_SESSIONS: "1" });
  await arrive(server);
  await expect(arrive(server)).rejects.toThrow("every seat");
  for (const authorization of ["", "sesame", "Bearer sesam"])
    expect((await fetch(`${server.url}/metrics`, { headers: { authorization } })).status).toBe(401);
  const metrics = await text(server, "/metrics", { authorization: "Bearer sesame" });
  for (const line of [
    'termcade_sessions{state="attached"} 1',
    'termcade_refusals_total{reason="server"} 1',
    "nodejs_eventloop_lag_p99_seconds",
    "termcade_store_errors_total 0",
  ]) {
    expect(metrics).toContain(line);
  }
});

describe("settings", () => {
  test("with no PORT it is localhost:8000, and with one every interface unless HOST says otherwise", () => {
    const where = [{}, { PORT: "80" }, { PORT: "80", HOST: "::1" }].map((env) => readSettings(env, 1));
    expect(where).toMatchObject([
      { port: 8000, host: "localhost" },
      { port: 80, host: undefined },
      { port: 80, host: "::1" },
    ]);
  });

  test("a dyno trusts one proxy, and a database elsewhere is reached over TLS", () => {
    expect([{}, { DYNO: "web.1" }].map((env) => readSettings(env, 1).trustProxy)).toEqual([0, 1]);
    expect(
      ["localhost", "db.example"].map(
        (host) => readDatabaseSetting({ DATABASE_URL: `postgres://u@${host}/d` }).tls,
      ),
    ).toEqual([false, true]);
  });

  test.each([
    ["PORT", "eighty"],
    ["HOST", "a b"],
    ["DATABASE_URL", "mysql://user:hunter2@localhost/db"],
    ["DATABASE_URL", "file:/dev/null/termcade.db"],
    ["TERMCADE_DATABASE_URL", "sqlite:scores.db"],
    ["BASE_PATH", "/a/../b"],
    ["TRUST_PROXY", "true"],
    ["MAX_SESSIONS", "0"],
    ["MAX_SESSIONS_PER_IP", "1.5"],
    ["METRICS_TOKEN", "two words"],
    ["EMBED_ORIGINS", "https://a.example; script-src *"],
    ["EMBED_ORIGINS", "moodle.example.org"],
    ["SOURCE_URL", "javascript:alert(1)"],
  ])("a bad %s (%s) stops the start with one line that names it", async (name, value) => {
    const error = await arcade({ [name]: value }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(OperatorError);
    expect(error.message).toMatch(new RegExp(`^${name} (?!.*hunter2).*$`));
  });

  test("so does a port that is taken", async () => {
    await expect(termcade([], { PORT: String((await tinySite()).port) })).rejects.toThrow(
      /^Exited with 1: termcade: PORT cannot be used.*\n$/,
    );
  });

  test("on a dyno with no DATABASE_URL, the log warns that scores will not last", async () => {
    expect((await arcade({ DYNO: "web.1" })).logs.join("")).toMatch(
      /"level":"warn".*Scores and saved rounds will not last/,
    );
  });
});
