// The servers that are measured, each in a process of its own on loopback.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LEAN_NODE } from "../server/setup/procfile.ts";

const PROCFILE = readFileSync("Procfile", "utf8").trim().split(" ").slice(1);
const NODE = PROCFILE.slice(0, -1);
export const NODE_FLAGS = NODE.slice(1);

export const scratch = mkdtempSync(join(tmpdir(), "termcade-bench-"));
const children = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of children) child.kill();
  rmSync(scratch, { recursive: true, force: true });
});

export interface Server {
  port: number;
  pid: number;
  residentMb(): number;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function start(
  [file = "", ...args]: string[],
  port: number,
  env: NodeJS.ProcessEnv = {},
  cwd = ".",
): Promise<Server> {
  const child = spawn(file, args, {
    cwd,
    env: { ...process.env, PORT: String(port), HOST: "127.0.0.1", ...env },
    stdio: ["ignore", "ignore", "inherit"],
  });
  children.add(child);
  const exited = once(child, "exit").then(() => children.delete(child));
  for (let tries = 0; !(await answers(port)); tries++) {
    if (child.exitCode !== null || tries > 1000) throw new Error(`${file} did not start`);
    await sleep(20);
  }
  return {
    port,
    pid: child.pid ?? 0,
    residentMb: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

function answers(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** With the default limits, behind one trusted proxy as on a dyno. */
export async function startArcade(DATABASE_URL: string, env: NodeJS.ProcessEnv = {}): Promise<Server> {
  return start(PROCFILE, await freePort(), { DATABASE_URL, TRUST_PROXY: "1", ...env });
}

/** The same, with these flags for Node in place of the Procfile's. */
export async function startWithFlags(DATABASE_URL: string, flags: string[]): Promise<Server> {
  return start(["node", ...flags, "dist/main.js"], await freePort(), { DATABASE_URL, TRUST_PROXY: "1" });
}

/** The same, in a folder that may hold a `termcade.toml`. */
export async function startIn(
  folder: string,
  DATABASE_URL = `file:${join(folder, "site.db")}`,
  env: NodeJS.ProcessEnv = {},
): Promise<Server> {
  const command = [...NODE, resolve(PROCFILE.at(-1) ?? "")];
  return start(command, await freePort(), { DATABASE_URL, ...env }, folder);
}

/** Serves the `termcade.toml` in `folder` as on a dyno, with the flags for Node that `termcade add` writes. */
export async function startSite(folder: string): Promise<Server> {
  const env = { DATABASE_URL: `file:${join(folder, "site.db")}`, DYNO: "web.1" };
  return start([...LEAN_NODE.split(" "), resolve("dist/main.js")], await freePort(), env, folder);
}

/** With the flags for Node that `termcade init` writes. */
export async function startHost(
  command: string[],
  options: string[] = [],
  env: NodeJS.ProcessEnv = {},
): Promise<Server> {
  return start(
    [...LEAN_NODE.split(" "), "dist/main.js", "host", "--keep", "0", ...options, "--", ...command],
    await freePort(),
    {
      MAX_SESSIONS: "250",
      DATABASE_URL: "",
      ...env,
    },
  );
}

/** With the same flags for Node as the Procfile has. */
export async function startFloor(): Promise<Server> {
  return start([...NODE, "bench/echo-server.js"], await freePort());
}

export async function startTtyd(command: string[]): Promise<Server> {
  const port = await freePort();
  return start(
    ["ttyd", "--port", String(port), "--interface", "127.0.0.1", "--writable", "--debug", "0", ...command],
    port,
  );
}

/** The interpreter itself: a version manager's shim would add its own start-up time. */
export function findPython(): string {
  return execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
}
