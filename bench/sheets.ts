// `--sheets`: gspread's calls against a canned reply, on short and long worksheets, and beside another visitor.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "smol-toml";
import { type Line, SocketIoLine } from "./lines.ts";
import { percentile, progress, ratio, result } from "./report.ts";
import { findPython, scratch, startIn } from "./servers.ts";

/** Two things that are compared take turns, so that a change in the machine's load falls on both. */
const TURNS = 10;
const CALLS_A_TURN = 20;
const HOLD_UP_MS = 50;

/** A visitor's run, and the call that it repeats. */
type Calls = [line: Line, call: string];

function rowsOf(count: number): string[][] {
  return Array.from({ length: count }, (_, row) => [`Player ${row}`, "Cork", `${row % 1000}`, "2026-12-25"]);
}

/** A project whose one worksheet starts with so many rows. */
function makeProject(rows: number): string {
  const folder = mkdtempSync(join(scratch, "sheets-"));
  copyFileSync("bench/sheets.py", join(folder, "run.py"));
  mkdirSync(join(folder, "sheets/bench"), { recursive: true });
  writeFileSync(join(folder, "sheets/bench/scores.csv"), rowsOf(rows).join("\n"));
  return folder;
}

/** It does no work but to choose one of three replies, and keeps its connections open. */
async function startCanned(): Promise<{ port: number; stop: () => void }> {
  const sheets = [
    { properties: { sheetId: 0, title: "scores", gridProperties: { rowCount: 1000, columnCount: 26 } } },
  ];
  const metadata = JSON.stringify({ properties: { title: "bench" }, sheets });
  const appended = JSON.stringify({ updates: { updatedRange: "scores!A101:D101", updatedCells: 4 } });
  const values = JSON.stringify({ range: "A1:Z1000", majorDimension: "ROWS", values: rowsOf(100) });
  const server = createServer((request, response) => {
    const reply =
      request.method === "POST" ? appended : request.url?.includes("/values/") ? values : metadata;
    request.resume().on("end", () => response.setHeader("Content-Type", "application/json").end(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, stop: () => server.close().closeAllConnections() };
}

async function visit(port: number, game: string): Promise<Line> {
  const line = new SocketIoLine(port, { game });
  await line.next((text) => text.includes("> "));
  return line;
}

async function time([line, call]: Calls, count: number): Promise<number[]> {
  let output = "";
  line.type(`${call} ${count}\r`);
  await line.next((text) => /\d\]\s+.*> /s.test((output += text)));
  return JSON.parse(/\[[\d., ]+\]/.exec(output)?.[0] ?? "");
}

/** The first turn of each is not counted. */
async function medians(one: Calls, other: Calls): Promise<[number, number]> {
  const [first, second]: [number[], number[]] = [[], []];
  for (let turn = 0; turn <= TURNS; turn++) {
    first.push(...(await time(one, CALLS_A_TURN)));
    second.push(...(await time(other, CALLS_A_TURN)));
  }
  return [percentile(first.slice(CALLS_A_TURN), 50), percentile(second.slice(CALLS_A_TURN), 50)];
}

/** Types until `work` is done, and gives the time of each key's echo. */
async function echoesDuring(line: Line, work: Promise<unknown>): Promise<number[]> {
  const done = new AbortController();
  const finished = work.finally(() => done.abort());
  const echoes: number[] = [];
  while (!done.signal.aborted) {
    const began = performance.now();
    line.type(echoes.length % 2 === 0 ? "a" : "\x7f");
    await line.next();
    echoes.push(performance.now() - began);
    await sleep(10);
  }
  await finished;
  line.type("\x15");
  return echoes;
}

/** The last program has no `sheets`, and talks to the canned server. */
function writeSite(python: string, cannedPort: number): string {
  const folder = mkdtempSync(join(scratch, "sheets-site-"));
  const command = [python, "run.py"];
  const program = [
    ...[100, 1000, 100_000].map((rows) => ({
      id: `rows${rows}`,
      folder: makeProject(rows),
      command,
      sheets: true,
    })),
    { id: "canned", folder: makeProject(0), command: [...command, String(cannedPort)] },
  ];
  writeFileSync(join(folder, "termcade.toml"), stringify({ games: [], program }));
  return folder;
}

export async function measureSheets(engine: string, database: string): Promise<void> {
  const python = process.env.PYTHON || findPython();
  const name = `Sheets, ${engine}`;
  if (spawnSync(python, ["-c", "import gspread"]).status !== 0)
    return result(name, "not measured: PYTHON must name an interpreter that has gspread");
  progress(`${name}: loading the rows`);
  const canned = await startCanned();
  const site = writeSite(python, canned.port);
  // The server that is measured has not seen the rows, so its first read comes from the database.
  await (await startIn(site, database)).stop();
  const server = await startIn(site, database);
  const tiny = await visit(server.port, "rows100");
  const short = await visit(server.port, "rows1000");
  const long = await visit(server.port, "rows100000");
  const theirs = await visit(server.port, "canned");

  const reads = time([long, "get_all_values"], 5);
  const slowest = Math.max(...(await echoesDuring(short, reads)));
  result(
    `${name}: a bystander's slowest echo, during five reads of 100,000 rows`,
    `${slowest.toFixed(0)} ms`,
    `a read takes ${percentile(await reads, 50).toFixed(0)} ms`,
    `${HOLD_UP_MS} ms`,
    slowest <= HOLD_UP_MS,
  );
  for (const call of ["update_cell", "append_row"]) {
    const times = await medians([long, call], [short, call]);
    ratio(`${name}: \`${call}\` at 100,000 rows, median`, ...times, "ms", "1,000 rows", { most: 2 });
  }
  for (const call of ["get_all_values", "append_row"]) {
    const times = await medians([tiny, call], [theirs, call]);
    ratio(`${name}: \`${call}\` at 100 rows, median`, ...times, "ms", "a canned reply", { most: 2 });
  }
  for (const line of [tiny, short, long, theirs]) line.close();
  await server.stop();
  canned.stop();
}
