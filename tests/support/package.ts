// The package as it is installed in a user's project.
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, vi } from "vitest";
import { runCommand } from "./operator.ts";
import { launch } from "./servers.ts";
import { PATH_WITH_PIP, shared, tempFolder } from "./system.ts";

const TARBALL = `vendor/termcade-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`;

/** Puts the suite's one installed copy of Termcade where `npm ci` would put it in `folder`. */
export async function linkInstalled(folder) {
  const { clone } = await shared("convertedProject");
  mkdirSync(join(folder, "node_modules"));
  for (const name of ["termcade", ".bin"])
    symlinkSync(join(clone, "node_modules", name), join(folder, "node_modules", name));
}

/** The real npm takes seconds, and runs once for the suite. This returns a PATH on which `npm` is a shell script. */
function pathWithNpm({ pack, install }) {
  const folder = tempFolder({ npm: `#!/bin/sh\ncase $1 in\npack) ${pack};;\n*) ${install};;\nesac\n` });
  chmodSync(join(folder, "npm"), 0o755);
  return folder + delimiter + PATH_WITH_PIP;
}

/** Returns a PATH on which npm acts as if it were offline. `init` and `add` then make everything but the lock file. */
export function offlineNpm() {
  return pathWithNpm({ pack: `echo packed > ../${TARBALL}`, install: "exit 1" });
}

/** Returns a PATH on which npm makes what it made for the converted template, if it is given the very same files. */
export async function replayedNpm() {
  const { project } = await shared("convertedProject");
  const [tarball, unpacked] = [join(project, TARBALL), tempFolder()];
  return pathWithNpm({
    pack: `tar -xzf "${tarball}" -C "${unpacked}" && diff -r . "${unpacked}/package" && cp "${tarball}" ../vendor`,
    install: `cmp package.json "${project}/package.json" && cp "${project}/package-lock.json" .`,
  });
}

/** Runs `init` or `add` in this process, with the npm that is on `path`. Returns what it prints. */
export async function runWithNpm(path, args, options) {
  vi.stubEnv("PATH", path);
  const { status, stdout, stderr } = await runCommand(args, options).finally(() => vi.unstubAllEnvs());
  expect(status, stderr).toBe(0);
  return stdout;
}

export function startProcfile(folder, settings) {
  const [, command] = /^web: (.*)$/m.exec(readFileSync(join(folder, "Procfile"), "utf8"));
  return launch(["sh", "-c", `exec ${command}`], settings, folder);
}
