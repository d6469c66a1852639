// A real PgBouncer in front of a PostgreSQL database, with its default settings unless others are given.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { query, USER } from "./postgres.ts";
import { programs, reservedPort, tempFolder } from "./system.ts";

/** Returns the URL of the same database through the pooler. */
export async function behindPgBouncer(url, ...settings) {
  const address = new URL(url);
  const port = await reservedPort();
  const ini = [
    "[databases]",
    `${address.pathname.slice(1)} = host=127.0.0.1 port=${address.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    "auth_file = users.txt",
    ...settings,
  ];
  const cwd = tempFolder({ "pgbouncer.ini": ini.join("\n"), "users.txt": `"${address.username}" ""\n` });
  chmodSync(cwd, 0o755);
  const child = spawn(programs.pgbouncer, ["pgbouncer.ini"], { ...USER, cwd, stdio: "ignore" });
  onTestFinished(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  });
  address.port = String(port);
  await expect.poll(() => query(address.href, "select 1 as one")).toEqual([{ one: 1 }]);
  return address.href;
}
