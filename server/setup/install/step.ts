// Runs one step of an installation, such as pip or a compiler, confined as a run is.
import { codeOf } from "../../config/operator-error.ts";
import { runConfined } from "../../hosted/confinement/run-confined.ts";
import type { Launch } from "../../hosted/launch.ts";
import { refuseUnfitSystem } from "../../hosted/process/system.ts";
import type { ProgramSpec } from "../../hosted/spec.ts";
import { withScratch } from "../scratch.ts";

/** These find commands, and the way to a package index. */
const FOR_TOOLS =
  /^(?:PATH|LANG|LC_\w+|LD_LIBRARY_PATH|PYTHONHOME|PYENV_VERSION|JAVA_HOME|(?:HTTPS?|NO)_PROXY|SSL_CERT_(?:FILE|DIR)|REQUESTS_CA_BUNDLE|NODE_EXTRA_CA_CERTS)$/i;

export interface Outcome {
  /** How the command ended, unless it succeeded. */
  failure: string | undefined;
  output: string;
}

/** The step may reach what the program `spec` may, but works in `launch.folder`. `env` is the server's or the operator's. */
export function runStep(
  spec: ProgramSpec,
  launch: Launch,
  env: NodeJS.ProcessEnv,
  limitMs: number,
): Promise<Outcome> {
  refuseUnfitSystem();
  const [name] = launch.command;
  const forTools = Object.fromEntries(Object.entries(env).filter(([variable]) => FOR_TOOLS.test(variable)));
  return withScratch(async (newFolder) => {
    const home = newFolder();
    const own = {
      ...launch,
      env: { ...forTools, ...launch.env, HOME: home },
      reaches: [...launch.reaches, { path: home, writable: true }],
    };
    try {
      const parts = { env, store: undefined, site: { file: undefined, folders: [] } };
      const { code, output } = await runConfined({ ...spec, folder: launch.folder }, own, parts, limitMs);
      const ending =
        code === undefined ? `took more than ${limitMs / 60_000} minutes` : `ended with the code ${code}`;
      return { failure: code === 0 ? undefined : `${name} ${ending}`, output };
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      return { failure: `there is no command ${name}`, output: "" };
    }
  });
}
