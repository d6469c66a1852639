// Writes a program's creds.json from a setting, as the Code Institute template does.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import type { ProgramSpec } from "./spec.ts";

/** A site's programs each name their own setting, such as `CREDS_QUIZ`. */
export function writeCreds(spec: ProgramSpec, env: NodeJS.ProcessEnv): void {
  const named = spec.env.filter((name) => name === "CREDS" || name.startsWith("CREDS_"));
  const setting = [...named, ...(spec.inheritsEnv ? ["CREDS"] : [])].find((name) => env[name] !== undefined);
  if (setting === undefined) return;
  const path = join(spec.folder, "creds.json");
  try {
    // Made anew, because a file that is already there would keep its wider permissions.
    rmSync(path, { force: true });
    writeFileSync(path, env[setting] ?? "", { mode: 0o600, flag: "wx" });
  } catch (error) {
    throw new OperatorError(`${setting} cannot be written to creds.json: ${messageOf(error)}`);
  }
}
