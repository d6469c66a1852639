// Programs that use the real gspread, unchanged, on a real server.
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { commanding, OBEDIENT } from "../hosted/data-sites.ts";
import { arrive } from "../support/player.ts";
import { host, termcade } from "../support/servers.ts";
import { programs, shared, tempDatabase, tempFolder } from "../support/system.ts";
import { clientOf } from "./client.ts";

const python = await shared("gspread");
/** Folders that each hold another version of gspread. */
const OTHER_VERSIONS = process.env.GSPREAD_VERSIONS?.split(delimiter) ?? [];
const OPTIONS = ["--warm --own-files --board=most", "--sandbox --own-files"].filter(
  (options) => programs.bubblewrap || !options.includes("--sandbox"),
);

const PROGRAM = `import gspread
from google.oauth2.service_account import Credentials
client = gspread.authorize(Credentials.from_service_account_file("creds.json").with_scopes([]))
def scores(): return client.open("club").worksheet("scores")
${OBEDIENT}`;
const SCORES = { "sheets/club/scores.csv": "name,score\nZoë,12\n" };

function hostSheets(files, options = [], env = {}) {
  return host(["--sheets", ...options, "--", python, "run.py"], env, tempFolder(files));
}

const visit = async (server) => commanding(await arrive(server));

describe.runIf(python)("gspread", () => {
  test.each(["", ...OTHER_VERSIONS])(
    "gives the right result for the calls that students make %s",
    async (PYTHONPATH) => {
      const isThatVersion = `import gspread; assert gspread.__file__.startswith("${PYTHONPATH}")\n`;
      const source = isThatVersion + readFileSync("tests/sheets/calls.py", "utf8");
      const player = await arrive(await hostSheets({ "run.py": source, ...SCORES }, [], { PYTHONPATH }));
      await player.heard("exit");
      expect(player.text).toContain("All agree with gspread");
    },
  );

  test.each(OPTIONS)("with %s, visitors share the rows", async (options) => {
    const server = await hostSheets({ "run.py": PROGRAM, ...SCORES }, options.split(" "));
    const [ada, bob] = [await visit(server), await visit(server)];
    await ada.run('scores().append_row(["Ada", 3])');
    expect(await bob.run("scores().col_values(1)")).toEqual(["name", "Zoë", "Ada"]);
    expect(server.logs.filter(({ level }) => level !== "info")).toEqual([]);
  });

  test("signs in with no key in each usual way, and looks up no host", async () => {
    const player = await visit(await hostSheets({ "run.py": PROGRAM }));
    await player.run('sys.addaudithook(lambda event, _: event == "socket.getaddrinfo" and 1 / 0)');
    const info = (text) => `gspread.authorize(Credentials.from_service_account_info(json.loads(${text})))`;
    for (const client of [
      "gspread.service_account()",
      'gspread.service_account(filename="key.json")',
      "gspread.oauth()",
      info('open("creds.json").read()'),
      info('os.environ["CREDS"]'),
    ])
      expect(await player.run(`${client}.open("club").title`), client).toBe("club");
    expect(await player.run('open("scores.json")')).toMatch("FileNotFoundError");
  });

  test("works after a call that is too large, from many threads and processes, and after a pause", async () => {
    const server = await hostSheets({ "run.py": PROGRAM });
    const player = await visit(server);
    expect(await player.run('scores().append_row(["x" * 40_000] * 100)')).toMatch(/APIError.*limit of 2 MB/);
    await player.run("from multiprocessing.pool import ThreadPool; sheet = scores(); 0");
    // Each is more than the connections that the server takes from one run.
    await player.run("ThreadPool(8).map(sheet.append_row, [[n] for n in range(16)])");
    server.clock.skip(2000);
    await player.run("[os.fork() or os._exit(not sheet.append_row([n])) for n in range(16, 22)]");
    await player.run("[os.wait() for _ in range(6)]");
    expect(await player.run("sorted(map(int, sheet.col_values(1)))")).toEqual([...Array(22).keys()]);
  });

  test("gets the starting rows that are added while the server runs, or the reason why not", async () => {
    const server = await hostSheets({ "run.py": PROGRAM, "sheets/club/README.md": "" }, ["--warm"]);
    const rows = async () => (await visit(server)).run("scores().col_values(1)");
    expect(await rows()).toEqual([]);
    writeFileSync(join(server.cwd, "sheets/club/scores.csv"), '"Ada');
    expect(await rows()).toMatch(/APIError.*sheets\/club\/scores.csv has a quotation mark in row 1/);
    writeFileSync(join(server.cwd, "sheets/club/scores.csv"), '"Ada"');
    expect(await rows()).toEqual(["Ada"]);
  });

  test("a row whose call returned is there after SIGKILL, in a clean folder", async () => {
    const env = { DATABASE_URL: tempDatabase() };
    const project = { "run.py": PROGRAM, ...SCORES };
    const first = await termcade(["host", "--sheets", "--", python, "run.py"], env, tempFolder(project));
    await (await visit(first)).run('scores().append_row(["Ada", 3])');
    await first.kill("SIGKILL");
    const { store } = await hostSheets(project, [], env);
    const book = await clientOf(store, { program: "main" }).open("club");
    expect(await book.get("scores!A:A")).toEqual([["name"], ["Zoë"], ["Ada"]]);
  });
});
