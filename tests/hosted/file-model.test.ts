// Random changes to a player's folder, with no program: what is left is what they find, and nobody else does.
import { EventEmitter } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { siteOfHost } from "../../server/cli/host.ts";
import { filesPlugin } from "../../server/hosted/files/plugin.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { SYSTEM_CLOCK } from "../../server/runtime/clock.ts";
import { createLog } from "../../server/runtime/log.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { openStore } from "../support/stores.ts";
import { LONG, tempDatabase, tempFolder } from "../support/system.ts";

const path = fc
  .array(fc.constantFrom("a", "b", "a.b"), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join("/"));
const ACTS = {
  write: (at, _, text) => fs.writeFileSync(at, text),
  append: (at, _, text) => fs.appendFileSync(at, text),
  mkdir: (at) => fs.mkdirSync(at, { recursive: true }),
  remove: (at) => fs.rmSync(at, { recursive: true }),
  rename: (at, to) => fs.renameSync(at, to),
  chmod: (at) => fs.chmodSync(at, 0o755),
};
const act = fc.tuple(fc.constantFrom(...Object.keys(ACTS)), path, path, fc.constantFrom("", "1", "2"));
const visits = fc.array(fc.array(act, { minLength: 3, maxLength: 12, size: "max" }), {
  minLength: 2,
  maxLength: 3,
});

function contentsOf(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name !== "art.bin")
    .sort()
    .map((name) => {
      const stats = fs.statSync(join(folder, name));
      return stats.isFile()
        ? [name, fs.readFileSync(join(folder, name), "utf8"), stats.mode & 0o100]
        : [name];
    });
}

const WAYS = [
  ["a player finds their folder as they left it, and the next player finds the project", [], false],
  ["shared files are as the last player left them, through their links", ["--keep-files", "{a,b,a.b}"], true],
];

test.each(WAYS)("%s", async (_, options, shares) => {
  // Large enough for its copies to be used again.
  const folder = tempFolder({ "a/a": "1", "a/b/a": "2", b: "1", "art.bin": "*".repeat(2 ** 21 + 1) });
  const store = await openStore(tempDatabase());
  const spec = { ...siteOfHost(["--own-files", ...options]).home.spec, folder };
  const plugin = await filesPlugin(
    spec,
    {
      env: {},
      log: createLog({ write: expect.unreachable }),
      bus: new Bus(),
      clock: SYSTEM_CLOCK,
      site: { folders: [] },
      filePlugins: new Map(),
    },
    store,
  );
  onTestFinished(() => plugin.close());

  async function visit(player, expected, acts = []) {
    const launch = { command: ["true"], folder, env: {}, reaches: [] };
    const notices = [];
    const port = { notify: (text) => notices.push(text) };
    const [{ signal }, events] = [new AbortController(), new EventEmitter()];
    const release = await plugin.prepare(launch, { session: { player }, port, signal, events });
    const found = contentsOf(launch.folder);
    for (const [name, at, to, text] of acts) {
      try {
        ACTS[name](join(launch.folder, at), join(launch.folder, to), text);
      } catch {
        // Not every act can be done in every folder.
      }
    }
    const left = contentsOf(launch.folder);
    events.emit("ended", { code: 0 });
    await release();
    expect({ found, notices }).toEqual({ found: expected, notices: [] });
    return left;
  }

  const project = contentsOf(folder);
  let latest = project;
  const property = fc.asyncProperty(visits, async (plans) => {
    const player = newToken();
    for (const acts of [...plans, []]) latest = await visit(player, latest, acts);
    if (!shares) latest = project;
    await visit(newToken(), latest);
  });
  await fc.assert(property, { seed: 1, numRuns: LONG ? 200 : 6, endOnFailure: true });
});
