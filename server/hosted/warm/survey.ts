// Finds out whether a command can start warm, and which libraries its program imports.

import { execFile } from "node:child_process";
import type { Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { pythonCommand } from "./command.ts";

/** An import is a module, and then the names that the program takes from it. */
export type Import = [module: string, ...names: string[]];

/** Our sitecustomize surveys and exits. A Python that gets this far would also run the script in the parent. */
const NOT_SURVEYED = "raise SystemExit('this Python does not load the sitecustomize of Termcade')";

/** Rejects with the reason if the program cannot start warm. Nothing of the program is run. */
export async function survey({ command, folder, env }: Launch, signal: AbortSignal): Promise<Import[]> {
  const parts = pythonCommand(command);
  if (!parts) throw new Error("its command is not python3 FILE");
  if (process.platform !== "linux") throw new Error("it needs Linux");
  const words = [...parts.options, "-c", NOT_SURVEYED, parts.script];
  const output = await new Promise<string>((resolve, reject) => {
    const options = {
      cwd: folder,
      env: { ...env, TERMCADE_SURVEY: "1" },
      signal,
      timeout: WARM_LIMITS.stepMs,
    };
    execFile(parts.python, words, options, (error, stdout, stderr) =>
      error ? reject(new Error(lastLine(stderr) || `${parts.python} did not answer`)) : resolve(stdout),
    );
  });
  return [...new Set(output.split("\n"))].flatMap((line): Import[] => {
    const [kind, module, ...names] = line.split(" ");
    return kind === "import" && module ? [[module, ...names]] : [];
  });
}

export function lastLine(text: string): string {
  return text.trim().split("\n").at(-1) ?? "";
}
