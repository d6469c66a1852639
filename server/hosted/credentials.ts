// Writes a program's creds.json from a setting, as the Code Institute template does.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import type { ProgramSpec } from "./spec.ts";

/** A site's programs each name their own setting, such as `CREDS_QUIZ`. */
export function writeCredentials(spec: ProgramSpec, env: NodeJS.ProcessEnv): void {
  const named = spec.env.filter((name) => name === "CREDS" || name.startsWith("CREDS_"));
  const setting = [...named, ...(spec.inheritsEnv ? ["CREDS"] : [])].find((name) => env[name]?.trim());
  const path = resolve(spec.folder, spec.credsFolder ?? ".", "creds.json");
  if (setting === undefined) return;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // The file is made anew, because one that is already there would keep its wider permissions.
    rmSync(path, { force: true });
    writeFileSync(path, env[setting] ?? "", { mode: 0o600, flag: "wx" });
  } catch (error) {
    throw new OperatorError(
      `${setting} cannot be written to creds.json: ${messageOf(error)}. ` +
        "Name another folder for it with --creds-folder, or creds-folder in termcade.toml.",
    );
  }
}
