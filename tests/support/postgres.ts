// A real PostgreSQL in a temporary folder.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534;
export const USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** Settings that make a database quick to create and stop. The benchmark does without them. */
export const QUICK = [
  "fsync=off",
  "full_page_writes=off",
  "shared_buffers=32MB",
  "autovacuum=off",
  "jit=off",
  "wal_level=minimal",
  "max_wal_senders=0",
];

export async function query(
  url: string,
  text: string,
  values: unknown[] = [],
): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url).on("error", () => {});
  try {
    await client.connect();
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export class Postgres {
  private readonly folder = mkdtempSync(join(tmpdir(), "termcade-pg-"));
  private readonly options = { ...USER, cwd: this.folder, stdio: "ignore" as const };
  private child: ReturnType<typeof spawn> | undefined;
  private databases = 0;
  private settings: string[] = [];

  constructor(
    private readonly bin: string,
    readonly port: number,
  ) {
    if (USER.uid) chownSync(this.folder, NOBODY, NOBODY);
    execFileSync(
      join(bin, "initdb"),
      ["-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
      this.options,
    );
  }

  /** A later start keeps these settings. */
  async start(...settings: string[]): Promise<void> {
    this.settings.push(...settings);
    const all = [
      "listen_addresses=127.0.0.1",
      "unix_socket_directories=",
      `port=${this.port}`,
      ...this.settings,
    ];
    const child = spawn(
      join(this.bin, "postgres"),
      ["-D", "data", ...all.flatMap((each) => ["-c", each])],
      this.options,
    );
    this.child = child;
    while (!(await query(this.url("postgres"), "select 1").catch(() => false))) {
      if (child.exitCode !== null) throw new Error("PostgreSQL did not start");
      await sleep(30);
    }
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill("SIGINT")) await once(child, "exit");
  }

  /** Makes a certificate that no authority has signed, for `ssl=on`. */
  makeCertificate(): void {
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -keyout data/server.key -out data/server.crt";
    execFileSync("openssl", request.split(" "), this.options);
  }

  async newDatabase(): Promise<string> {
    const name = `arcade${++this.databases}`;
    await query(this.url("postgres"), `create database ${name}`);
    return this.url(name);
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  url(database: string): string {
    return `postgres://test@127.0.0.1:${this.port}/${database}`;
  }
}
