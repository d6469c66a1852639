// Warm Python programs against ttyd: the first prompt, memory, and how many fit a dyno.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "../tests/support/find.ts";
import { type Footprint, footprintOf } from "./footprint.ts";
import { connectTime, isPrompt } from "./hosted.ts";
import { type Line, SocketIoLine, TtydLine } from "./lines.ts";
import { progress, ratio, result } from "./report.ts";
import { findPython, type Server, scratch, startHost, startTtyd } from "./servers.ts";

export const DYNO = { mb: 512, tasks: 256 };
/** Memory for each visitor is taken with this many there. */
const CLASS = 100;
export const BATCH = 4;
/** A visitor with no prompt by then has been left waiting in line. */
const PATIENCE_MS = 8000;

interface Peer {
  server: Server;
  open: () => Line;
}

interface Figures {
  firstPrompt: number;
  mbEach: number;
  fit: Footprint & { visitors: number };
}

/** As on a dyno, so that Termcade's own reckoning of its room decides who is let in. */
async function termcade(command: string[]): Promise<Peer> {
  const server = await startHost(command, ["--warm"], { DYNO: "web.1", MAX_SESSIONS_PER_IP: "250" });
  return { server, open: () => new SocketIoLine(server.port) };
}

async function ttyd(command: string[]): Promise<Peer> {
  const server = await startTtyd(command);
  return { server, open: () => new TtydLine(server.port) };
}

function programWith(python: string, library: string): string[] {
  const path = join(scratch, `with_${library}.py`);
  writeFileSync(path, `import ${library}\n${readFileSync("bench/warm.py", "utf8")}`);
  return [python, path];
}

/** False if the visitor was not let in. */
export async function answerTenPrompts(line: Line, onPrompt = (): unknown => undefined): Promise<boolean> {
  const prompted = line.next(isPrompt).catch(() => undefined);
  if (!(await Promise.race([prompted, sleep(PATIENCE_MS, undefined, { ref: false })]))) return false;
  onPrompt();
  for (let answer = 0; answer < 10; answer++) {
    const next = line.next(isPrompt);
    line.type("go north\r");
    await next;
  }
  return true;
}

/** Visitors come until there is a class of them and the dyno is full, or until one is left waiting. */
async function measureLibrary({ server, open }: Peer): Promise<Figures> {
  const idle = await footprintOf(server.pid);
  const firstPrompt = await connectTime(open, isPrompt, 15);
  const figures = { firstPrompt, mbEach: Number.NaN, fit: { ...idle, visitors: 0 } };
  const lines: Line[] = [];
  for (let fits = true; fits || lines.length < CLASS; ) {
    const batch = Array.from({ length: BATCH }, open);
    lines.push(...batch);
    if ((await Promise.all(batch.map((line) => answerTenPrompts(line)))).includes(false)) break;
    if (!fits && lines.length !== CLASS) continue;
    const now = await footprintOf(server.pid);
    // The warm parent, and all that the server has grown by, are shared out among the visitors.
    if (lines.length <= CLASS) figures.mbEach = (now.mb - idle.rootMb) / lines.length;
    fits &&= now.mb <= DYNO.mb && now.tasks <= DYNO.tasks;
    if (fits) figures.fit = { ...now, visitors: lines.length };
  }
  for (const line of lines) line.close();
  await server.stop();
  return figures;
}

async function compareLibrary(python: string, library: string): Promise<void> {
  if (spawnSync(python, ["-c", `import ${library}`]).status !== 0)
    return result(`Warm, ${library}`, "not measured: PYTHON must name an interpreter that has it");
  progress(`Warm and ttyd: a program that imports ${library}`);
  const command = programWith(python, library);
  const ours = await measureLibrary(await termcade(command));
  const theirs = await measureLibrary(await ttyd(command));
  const name = `Warm, ${library}`;
  ratio(`${name}: first prompt, median`, ours.firstPrompt, theirs.firstPrompt, "ms", "ttyd", { most: 0.1 });
  ratio(`${name}: PSS for each visitor`, ours.mbEach, theirs.mbEach, "MB", "ttyd", { most: 0.15 });
  const describe = ({ fit }: Figures): string =>
    `${fit.visitors} (${fit.mb.toFixed(0)} MB, ${fit.tasks} tasks)`;
  result(
    `${name}: visitors within ${DYNO.mb} MB and ${DYNO.tasks} tasks`,
    describe(ours),
    `ttyd ${describe(theirs)}`,
    `${CLASS} or more`,
    ours.fit.visitors >= CLASS,
  );
}

async function measureSmall({ server, open }: Peer): Promise<number> {
  const firstPrompt = await connectTime(open, isPrompt);
  await server.stop();
  return firstPrompt;
}

export async function measureWarm(): Promise<void> {
  if (!onPath("ttyd")) return result("Warm programs", "not measured: ttyd is not installed");
  const python = process.env.PYTHON || findPython();
  progress("Warm and ttyd: a small program");
  const ours = await measureSmall(await termcade([python, "bench/warm.py"]));
  const theirs = await measureSmall(await ttyd([python, "bench/warm.py"]));
  ratio("Warm, small: first prompt, median", ours, theirs, "ms", "ttyd", {
    most: 0.5,
  });
  for (const library of ["gspread", "pandas"]) await compareLibrary(python, library);
}
