// A crowd appends, rewrites JSON and commits to SQLite, through outages, closed tabs and stops.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { newToken } from "../../server/runtime/tokens.ts";
import { select } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { Player } from "../support/player.ts";
import { query } from "../support/postgres.ts";
import { unreliableRoute } from "../support/route.ts";
import { seeded, times } from "../support/seeds.ts";
import { openStore } from "../support/stores.ts";
import { LONG } from "../support/system.ts";
import { hostObedient, rowsIn } from "./data-sites.ts";

const VISITORS = LONG ? 30 : 6;
const ACTS = LONG ? 150 : 16;
const STOPS = LONG ? 4 : 1;
const SEED = Number(process.env.FILES_SEED ?? 1);

/** Its locks make it lose nothing in the terminals of one computer. It keeps its connections open. */
const PROGRAM = `
import fcntl, json, os, sqlite3, sys
connections = {}

def append(entry):
    with open("log.txt", "a") as file: print(entry, file=file)

def rewrite(entry):
    with open("scores.json", "r+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        entries = json.load(file)
        file.seek(0)
        file.write(json.dumps(entries + [entry]))

def replace(entry):
    with open("saves.lock", "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with open("saves.json") as file: entries = json.load(file)
        with open("saves.tmp", "w") as file: json.dump(entries + [entry], file)
        os.replace("saves.tmp", "saves.json")

def insert(name, mode, entry):
    if name not in connections:
        with open("saves.lock", "a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            connections[name] = sqlite3.connect(name, timeout=60, isolation_level=None)
            connections[name].executescript(f"pragma journal_mode={mode}; pragma synchronous=off; create table if not exists t (entry)")
    connections[name].execute("insert into t values (?)", (entry,))

def commit(entry): insert("game.db", "delete", entry)
def log_ahead(entry): insert("wal.db", "wal", entry)

def dither(entry):
    with open("motto.json", "w") as file:
        print("done", entry)
        json.dump([input()], file)

print("ready")
for line in sys.stdin:
    act, entry = line.split()
    globals()[act](entry)
    print("done", entry)
`;
const PROJECT = { "run.py": PROGRAM, "scores.json": "[]", "saves.json": "[]", "motto.json": '["whole"]' };
const FILE_OF = {
  append: "log.txt",
  rewrite: "scores.json",
  replace: "saves.json",
  commit: "game.db",
  log_ahead: "wal.db",
};
const KEEP = ["log.txt", "*.json", "*.lock", "game.db", "wal.*"].flatMap((pattern) => [
  "--keep-files",
  pattern,
]);
/** The long form tries each way on one server and on two. The short form takes the number that stands last, if any. */
const WAYS = [
  ["both options", ["--own-files", ...KEEP], {}, 1],
  ["--keep-files", KEEP, {}, 2],
  ["--own-files", ["--own-files"], {}, 2],
  // This repeats --keep-files with the pattern **.
  ["neither, on a disk that is wiped", [], { RENDER: "true" }],
];

/** Every version that is ever stored is copied to a table of the test's. */
const HISTORY = `
create table history (path text, content text);
create function remember() returns trigger language plpgsql as $$
  begin insert into history values (new.path, new.content); return new; end $$;
create trigger remember after insert on files for each row when (new.kind = 'file') execute function remember()`;

/** Throws if the file is corrupt. */
function entriesIn({ path, content }) {
  const bytes = Buffer.from(content, "base64");
  if (/\.db(?:\.|$)/.test(path)) return rowsIn(bytes);
  if (path.includes(".json")) return JSON.parse(bytes);
  if (path !== "log.txt") return [];
  expect(String(bytes)).toMatch(/^(?:\d+-\d+\n)*$/);
  return String(bytes).split("\n").slice(0, -1);
}

describe.runIf(ENGINES.includes("PostgreSQL")).each([1, 2])("on %i server(s)", (count) => {
  const newDatabase = useEngine("PostgreSQL");

  const ways = WAYS.filter((way) => LONG || way.at(-1) === count);

  test.each(ways)("a crowd loses nothing with %s", async (_, options, env) => {
    const database = await newDatabase();
    await openStore(database);
    await query(database, HISTORY);
    const routes = await Promise.all(times(count, () => unreliableRoute(database)));
    const deploy = ({ url }) =>
      hostObedient([...options, "--keep", "0"], {
        files: PROJECT,
        env: { ...env, TERMCADE_DATABASE_URL: url },
        database: url,
      });
    const servers = routes.map(deploy);
    const deployed = [...servers];
    const done = Object.fromEntries(Object.values(FILE_OF).map((path) => [path, []]));
    let acts = 0;

    /** Resolves with false if the tab's server stops first. */
    async function hears(tab, text) {
      const gone = () => tab.last("disconnect") || tab.last("connect_error");
      await tab.until(() => tab.raw.includes(text) || gone() || tab.raw.includes("Traceback"), text);
      expect(tab.raw).not.toMatch(/^\w+\.?\w*Error/m);
      return tab.raw.includes(text);
    }

    // Each player has two tabs, which are on different servers if there are two.
    const tokens = times(VISITORS / 2, newToken);
    async function play(visitor) {
      const random = seeded(SEED * 1000 + visitor);
      let tab;
      for (let turn = 0; turn < ACTS; turn++, acts++) {
        // The last stop must come while they are still playing.
        if (turn === ACTS - 2) await disturbed;
        while (!tab || tab.socket.disconnected) {
          tab = new Player(await servers[visitor % count], { player: tokens[visitor >> 1] });
          await hears(tab, "ready\r\n");
        }
        const closes = random.int(1, 16);
        const [act, entry] = [
          closes === 1 ? "dither" : random.pick(Object.keys(FILE_OF)),
          `${visitor}-${turn}`,
        ];
        tab.type(`${act} ${entry}\r`);
        if (closes !== 2 && (await hears(tab, `done ${entry}\r\n`))) done[FILE_OF[act]]?.push(entry);
        await sleep(random.int(0, 200));
        if (closes <= 2) tab.socket.disconnect();
      }
    }

    async function disturb() {
      const random = seeded(SEED);
      for (let event = 1; event <= 2 * STOPS; event++) {
        await expect
          .poll(() => acts, { timeout: 600_000 })
          .toBeGreaterThan((event * VISITORS * ACTS) / (2 * STOPS + 1));
        const which = random.int(0, count - 1);
        const server = await servers[which];
        if (event % 2 === 1) {
          routes[which].cut(true);
          await sleep(random.int(300, 900));
          routes[which].cut(false);
          await vi.waitUntil(() => server.store.connection.up, 30_000);
        } else {
          servers[which] = server.stop().then(() => deploy(routes[which]));
          deployed.push(servers[which]);
        }
      }
    }

    const disturbed = disturb();
    await Promise.all([disturbed, ...times(VISITORS, play)]);
    await Promise.all(servers.map(async (server) => (await server).stop()));
    const errors = (await Promise.all(deployed))
      .flatMap(({ logs }) => logs)
      .filter(({ level, msg }) => level === "error" && /files/.test(msg));
    expect(errors).toEqual([]);

    for (const version of await select(database, "select distinct path, content from history"))
      entriesIn(version);
    const stored = await select(database, "select path, content from files where kind = 'file'");
    const copies = await select(
      database,
      "select path, content from file_copies where reason in ('conflict', 'overtaken')",
    );
    expect(count === 1 ? copies : [], "conflicts on one server").toEqual([]);
    // Each of two servers may add a few before it hears of the other's.
    const beside = stored.filter(({ path }) => path.includes(".conflict-"));
    expect(beside.length, "copies in players' folders").toBeLessThan(tokens.length * 15);
    for (const [path, entries] of Object.entries(done)) {
      const within = (rows) => rows.filter((row) => row.path === path).flatMap(entriesIn);
      const standing = within(stored);
      const kept = new Set(path === "log.txt" ? standing : [...standing, ...within(copies)]);
      expect(entries.length, path).toBeGreaterThan(LONG ? ACTS : 8);
      expect(
        entries.filter((entry) => !kept.has(entry)),
        `lost from ${path}`,
      ).toEqual([]);
      expect(new Set(standing).size, `repeated in ${path}`).toBe(standing.length);
    }
  });
});
