// Walks every route and socket event as a stranger. The routes are read from the server and the events from the
// protocol, so that a new one is walked without being listed here.
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import express, { Router } from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { readSite } from "../../server/site/site-file.ts";
import { PASSWORD, play } from "../owner/owner.ts";
import { everythingIn } from "../support/databases.ts";
import { arrive, Player } from "../support/player.ts";
import { serveHosted } from "../support/servers.ts";
import { entry, siteWith } from "../support/sites.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { programs } from "../support/system.ts";

const [CODE, METRICS_TOKEN, BASE] = ["blue-fox", "metrics-token", "/class"];
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];
/** Each of these is on some page of the owner's, and must be nowhere else. */
const OWNERS_ALONE = ["answer-4711", "crash-4711", "cell-4711", "ban4711"];
const QUIZ = `import termcade
termcade.record("Ada", 5)
open("kept.txt", "w").write("x")
input("Word? ")
raise ValueError("crash-" + "4711")`;
const TOML = `title = "Year 10"\ngames = ["hangman"]\n${entry(
  "quiz",
  'record = true\nboard = "most"\nown-files = true\nkeep-files = ["kept.txt"]\nsheets = true\nstylesheet = "own.css"',
)}`;
const FILES = { "quiz/run.py": QUIZ, "quiz/own.css": "", "quiz/sheets/marks/term.csv": "name\ncell-4711\n" };

const EVENTS = [
  .../^export interface ClientEvents \{.*?^\}/ms
    .exec(readFileSync("server/protocol.ts", "utf8"))[0]
    .matchAll(/^ {2}(\w+)\(/gm),
].map(([, name]) => name);

/** Starts a server, and lists the path of every route and middleware in it. Express forgets where a router is mounted. */
async function withRoutes(start) {
  const mounts = new Map();
  const { use } = Router.prototype;
  const apps = vi.spyOn(express.application, "use");
  const routers = vi.spyOn(Router.prototype, "use").mockImplementation(function (...given) {
    const before = this.stack.length;
    use.apply(this, given);
    for (const layer of this.stack.slice(before))
      mounts.set(layer, typeof given[0] === "string" ? given[0] : "");
    return this;
  });
  try {
    const server = await start();
    const pathsIn = (router, prefix) =>
      router.stack.flatMap((layer) => {
        const path = (prefix + (layer.route?.path ?? mounts.get(layer))).replace(/\/$/, "");
        return layer.handle.stack ? pathsIn(layer.handle, path) : path;
      });
    return { server, routes: [...new Set(pathsIn(apps.mock.contexts[0].router, ""))] };
  } finally {
    for (const spy of [apps, routers]) spy.mockRestore();
  }
}

/** A private site on which a visitor has left a score, a file, a crash and a recording. */
async function usedSite() {
  const env = { SITE_CODE: CODE, OWNER_PASSWORD: PASSWORD, METRICS_TOKEN, BASE_PATH: BASE };
  const earlier = await siteWith(TOML, FILES, { ...env, DATABASE_URL: await fileDatabase() });
  const socket = { path: `${BASE}/socket.io`, query: { code: CODE } };
  const visitor = await arrive(earlier, { game: "quiz" }, socket);
  await play(visitor, ["Word?", "answer-4711\r"]);
  await visitor.heard("exit");
  await earlier.store.bans.ban("ban4711");
  // What a run leaves is written in the background. A stop finishes that, so that later changes are the stranger's.
  await earlier.stop();
  const site = await readSite(join(earlier.cwd, "termcade.toml"));
  const { server, routes } = await withRoutes(() =>
    serveHosted(site, earlier.cwd, { ...env, DATABASE_URL: earlier.database }),
  );
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());

  /** There are some thousand requests, and `fetch` costs several times as much for each. */
  async function ask(method, path, cookie = "", fields = {}) {
    const body = ["GET", "HEAD"].includes(method) ? "" : String(new URLSearchParams(fields));
    const headers = {
      cookie,
      "content-type": "application/x-www-form-urlencoded",
      "content-length": body.length,
    };
    const response = await new Promise((resolve, reject) =>
      request(server.url + path, { method, headers, agent }, resolve)
        .on("error", reject)
        .end(body),
    );
    return { status: response.statusCode, headers: response.headers, words: await text(response) };
  }
  const cookieOf = ({ headers }) => headers["set-cookie"][0].split(";")[0];
  const code = cookieOf(await ask("GET", `${BASE}/?code=${CODE}`));
  const owner = cookieOf(await ask("POST", `${BASE}/owner/sign-in`, code, { password: PASSWORD }));

  // Following the owner's links gives the real address of each run, sheet and file.
  const real = new Set([`${BASE}/owner`, `${BASE}/play/quiz`]);
  let seenByOwner = "";
  for (const path of real) {
    const { words } = await ask("GET", path, `${code}; ${owner}`);
    if (!path.includes("/assets/")) seenByOwner += words;
    for (const [, link] of words.matchAll(/(?:href|action|src)="(\/class\/[^"#]*)/g))
      real.add(link.replaceAll("&amp;", "&"));
  }
  expect(OWNERS_ALONE.filter((secret) => !seenByOwner.includes(secret))).toEqual([]);
  const filledIn = routes.map((route) =>
    route
      .replace(/[{}]/g, "")
      .replace(/:(?:id|board)\b/, "quiz")
      .replace(/[:*]\w+/g, "1"),
  );
  expect(filledIn).toEqual(
    expect.arrayContaining(["/metrics", "/owner/names/ban", "/recording/forget"].map((path) => BASE + path)),
  );
  const paths = [...new Set([...filledIn, ...real, "/elsewhere"])];
  return { server, socket, ask, code, owner, paths };
}

async function expectOnlyTheQuestion({ server, socket, ask, owner, paths }) {
  const questions = [(await ask("GET", "/")).words, (await ask("GET", `${BASE}/api/`)).words, ""];
  expect(questions.join()).not.toMatch(/Year 10|quiz/);
  const open = [];
  for (const path of paths) {
    for (const method of METHODS) {
      const { status, words } = await ask(method, path, owner);
      // The question passes on the rest of the address.
      const plain = words.replace(/<input type="hidden".*?>/g, "");
      if (status !== 401 || !questions.includes(plain)) open.push(`${method} ${path}`);
    }
  }
  expect(open).toEqual([`GET ${BASE}/healthz`, `HEAD ${BASE}/healthz`]);

  const before = server.sessions.counts;
  for (const transport of ["websocket", "polling"]) {
    const player = new Player(server, { game: "quiz" }, { path: socket.path, transports: [transport] });
    for (const event of EVENTS) player.socket.emit(event, "1\r");
    await player.heard("connect_error");
    expect([player.events.length, player.raw]).toEqual([1, ""]);
  }
  const engine = `${server.url}${socket.path}/?EIO=4&transport=`;
  expect((await fetch(`${engine}polling`)).status).toBe(403);
  expect(
    await new Promise((resolve) =>
      new WebSocket(`${engine}websocket`).on("error", resolve).on("open", resolve),
    ),
  ).toBeInstanceOf(Error);
  expect(server.sessions.counts).toEqual(before);
}

/** Expects that nothing of the owner's opens or changes. Returns all that the stranger was sent. */
async function walkWithTheCode({ server, socket, ask, code, paths }) {
  const before = await everythingIn(server.database);
  const fields = { name: "Ada", rank: "1", board: "quiz", path: "kept.txt", token: "", password: "" };
  let seen = "";
  const open = [];
  for (const path of paths) {
    for (const method of METHODS) {
      const { status, words } = await ask(method, path, code, fields);
      if (!path.includes("/assets/")) seen += words;
      if (/\/(?:owner|metrics)\b/.test(path) && !path.includes("/assets/") && status < 400)
        open.push(`${method} ${path} ${words}`);
    }
  }
  expect(open).toEqual([
    expect.stringMatching(/^GET \/class\/owner .*type="password"/s),
    `HEAD ${BASE}/owner `,
  ]);
  expect(await everythingIn(server.database)).toMatchObject({ ...before, secrets: expect.anything() });

  expect(EVENTS).toEqual(expect.arrayContaining(["input", "open", "share"]));
  const payloads = [undefined, "owner\r", { game: "owner" }, { on: true }, { question: 0, answer: "owner" }];
  for (const [auth, first] of [
    [{}, "Choose a game"],
    [{ game: "quiz" }, "Word?"],
    [{ watch: "0".repeat(24) }, "Nobody is sharing"],
  ]) {
    const player = new Player(server, auth, socket);
    const heard = () => player.raw + JSON.stringify(player.events);
    await player.until(() => heard().includes(first), first);
    // The visitor's own run must not reach its crash, so it is sent no Enter.
    for (const payload of payloads.filter((each) => !auth.game || typeof each !== "string"))
      for (const event of EVENTS) player.socket.emit(event, payload, () => {});
    await player.socket.emitWithAck("input", "");
    await new Promise((resolve) => player.terminal.write("", resolve));
    seen += heard();
  }
  return seen;
}

test.skipIf(!programs.python3)(
  "without the code even the owner's cookie gets only the question, and the code alone shows and changes nothing of the owner's",
  async () => {
    const site = await usedSite();
    await expectOnlyTheQuestion(site);
    const seen = await walkWithTheCode(site);
    expect([...OWNERS_ALONE, PASSWORD, METRICS_TOKEN].filter((secret) => seen.includes(secret))).toEqual([]);
  },
);
