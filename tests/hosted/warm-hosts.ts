// `termcade host` inside the test's process, on a clock that can skip ahead, with libraries of the test's own.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { arrive, textOf } from "../support/player.ts";
import { host } from "../support/servers.ts";
import { programs, tempFolder } from "../support/system.ts";

export const CAN_WARM = programs.python3 && existsSync("/proc/self");

/** A library that knows which process imported it. */
export const WITNESS =
  "import os\npid = os.getpid()\nstart = lambda: 'plain' if pid == os.getpid() else 'warm'";

/** A project. As on Heroku, its libraries lie inside it, and it is on PYTHONPATH. */
export function project(source, files = {}, libraries = {}) {
  const installed = Object.entries({ witness: WITNESS, ...libraries });
  return tempFolder({
    "run.py": source,
    ...files,
    ...Object.fromEntries(installed.map(([name, code]) => [`.venv/site-packages/${name}.py`, code])),
  });
}

export async function hostIn(folder, args = ["--warm"], variables = {}) {
  const env = {
    PYTHONPATH: `${folder}:${join(folder, ".venv/site-packages")}`,
    PYTHONDONTWRITEBYTECODE: "1",
    ...variables,
  };
  const server = await host(args, env, folder);
  const { logs } = server;
  return {
    ...server,
    folder,
    visit: () => arrive(server),
    warnings: () => logs.filter(({ level, program }) => level === "warn" && program).map(({ msg }) => msg),
    /** The libraries of each parent that has become ready. */
    warmings: () => logs.flatMap(({ libraries }) => (libraries ? [libraries] : [])),
    /** One whole run: what it showed, and its exit code. */
    async run(act) {
      const player = await arrive(server);
      await act?.(player);
      await player.until(() => player.events.some(([event]) => event === "exit"));
      const shown = textOf(player.terminal, 0).replace(/^Running.*\n*/, "");
      return { shown, code: logs.findLast(({ code }) => code !== undefined).code };
    },
  };
}

/** The parent processes that this process has started and that are alive. */
export function parents() {
  return readdirSync("/proc")
    .filter((pid) => {
      try {
        const read = (file) => readFileSync(`/proc/${pid}/${file}`, "latin1");
        return (
          read("status").includes(`PPid:\t${process.pid}\n`) && read("environ").includes("TERMCADE_WARM=")
        );
      } catch {
        return false;
      }
    })
    .map(Number);
}
