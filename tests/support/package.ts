// The package as it is installed in a user's project.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { run } from "./commands.ts";
import { launch, MAIN } from "./servers.ts";
import { shared, tempFolder } from "./system.ts";

/** Puts the suite's one installed copy of Termcade where `npm ci` would put it in `folder`. */
export async function linkInstalled(folder) {
  const { clone } = await shared("convertedProject");
  mkdirSync(join(folder, "node_modules"));
  for (const name of ["termcade", ".bin"])
    symlinkSync(join(clone, "node_modules", name), join(folder, "node_modules", name));
}

/** Runs `init` or `add` with npm offline and its cache empty. That is quick, and makes everything but the lock file. */
export function runOffline(folder, ...args) {
  const settings = ["npm_config_offline=true", `npm_config_cache=${tempFolder()}`];
  return run(folder, "env", ...settings, process.execPath, MAIN, ...args);
}

export function startProcfile(folder, settings) {
  const [, command] = /^web: (.*)$/m.exec(readFileSync(join(folder, "Procfile"), "utf8"));
  return launch(["sh", "-c", `exec ${command}`], settings, folder);
}
