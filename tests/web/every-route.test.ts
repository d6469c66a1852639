// Walks every route and socket event as a stranger. The routes are read from the server and the events from the
// protocol, so that a new one is walked without being listed here.
import { readFileSync } from "node:fs";
import express, { Router } from "express";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { cookieOf, PASSWORD, play } from "../owner/owner.ts";
import { everythingIn } from "../support/databases.ts";
import { arrive, Player } from "../support/player.ts";
import { entry, siteWith } from "../support/sites.ts";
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
  const { server, routes } = await withRoutes(() => siteWith(TOML, FILES, env));
  const socket = { path: `${BASE}/socket.io`, query: { code: CODE } };
  const visitor = await arrive(server, { game: "quiz" }, socket);
  await play(visitor, ["Word?", "answer-4711\r"]);
  await visitor.see("crash-4711");
  await server.store.bans.ban("ban4711");

  async function ask(method, path, cookie = "", fields = {}) {
    const body = ["GET", "HEAD"].includes(method) ? undefined : new URLSearchParams(fields);
    const response = await fetch(server.url + path, {
      method,
      body,
      headers: { cookie },
      redirect: "manual",
    });
    return Object.assign(response, { words: await response.text() });
  }
  const code = cookieOf(await ask("GET", `${BASE}/?code=${CODE}`));
  const owner = cookieOf(await ask("POST", `${BASE}/owner/sign-in`, code, { password: PASSWORD }));
  await expect
    .poll(async () => (await ask("GET", `${BASE}/owner/entries/quiz/runs`, `${code}; ${owner}`)).words)
    .toMatch(/owner\/runs\/\w+/);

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

describe.skipIf(!programs.python3)("a stranger", () => {
  test("without the code gets only the question for it, even with the owner's cookie", async () => {
    const { server, socket, ask, owner, paths } = await usedSite();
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
  });

  test("with the code but not the password sees nothing of the owner's, and changes nothing", async () => {
    const { server, socket, ask, code, paths } = await usedSite();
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
    const payloads = [
      undefined,
      "owner\r",
      { game: "owner" },
      { on: true },
      { question: 0, answer: "owner" },
    ];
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
    expect([...OWNERS_ALONE, PASSWORD, METRICS_TOKEN].filter((secret) => seen.includes(secret))).toEqual([]);
  });
});
