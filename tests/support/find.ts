// Where system programs are on this machine.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  const mac = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  return (
    process.env.CHROMIUM ??
    onPath("chromium", "google-chrome", "chromium-browser") ??
    mac.find((path) => existsSync(path))
  );
}

/** The folder with `initdb` and `postgres`. Debian keeps it off the PATH. */
export function findPostgres(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, "bin/initdb"))
    : [];
  const initdb = versions.findLast((path) => existsSync(path)) ?? onPath("initdb");
  return initdb && dirname(initdb);
}

/** Debian keeps it off a user's PATH. */
export function findPgBouncer(): string | undefined {
  return onPath("pgbouncer") ?? ["/usr/sbin/pgbouncer"].find((path) => existsSync(path));
}

/** Debian's numpy is for Debian's own Python, which need not be the first on the PATH. */
export function findPythonWithNumpy(): string | undefined {
  const script = "import numpy, sys; print(sys.executable, end='')";
  return ["python3", "/usr/bin/python3"]
    .map((python) => spawnSync(python, ["-c", script], { encoding: "utf8" }).stdout)
    .find(Boolean);
}

export function findPip() {
  return spawnSync("python3", ["-c", "import pip"]).status === 0 ? onPath("python3") : undefined;
}
