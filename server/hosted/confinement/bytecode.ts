// A run cannot write beside Termcade's own Python modules, so it would compile them at every start. They are compiled
// here instead, once for each interpreter.

import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { packagePath } from "../../config/package-files.ts";
import { isWithin, realPathOf } from "../../config/real-path.ts";
import { idOf } from "../../runtime/tokens.ts";
import { launchOf } from "../process/environment.ts";
import { findCommand } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { isPython } from "../warm/command.ts";
import { runConfined } from "./run-confined.ts";
import type { ViewParts } from "./view.ts";

const LIMIT_MS = 20_000;

export async function compileModules(spec: ProgramSpec, parts: ViewParts): Promise<void> {
  const launch = launchOf(spec, parts);
  const found = isPython(spec.command) && findCommand(spec.command[0] ?? "", launch);
  if (!found) return;
  const [python, modules, folder] = [realPathOf(found), packagePath("dist/python"), realPathOf(spec.folder)];
  // An interpreter that a run could have changed must not write what other programs import.
  if (isWithin(python, folder) && !isWithin(modules, folder)) return;
  const versions = [python, `${modules}/sitecustomize.py`].map((path) => `${path} ${statSync(path).mtimeMs}`);
  const note = `${modules}/__pycache__/compiled-${idOf(versions.join())}`;
  if (existsSync(note) || !tryToWrite(note)) return;
  const command = [python, "-I", "-S", "-m", "compileall", "-q", modules];
  await runConfined(
    spec,
    { ...launch, command, reaches: [{ path: modules, writable: true }] },
    parts,
    LIMIT_MS,
  );
}

/** The package may be installed where this user cannot write. */
function tryToWrite(note: string): boolean {
  try {
    mkdirSync(dirname(note), { recursive: true });
    writeFileSync(note, "");
    return true;
  } catch {
    return false;
  }
}
