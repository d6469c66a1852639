// Decides which programs can share a parent, and how that parent is started.
import { delimiter, isAbsolute, join } from "node:path";
import { packagePath } from "../../config/package-files.ts";
import { foldersAbove } from "../../config/real-path.ts";
import type { Size } from "../../protocol.ts";
import type { Launch } from "../launch.ts";
import { BASIC } from "../process/environment.ts";
import { readText } from "../process/proc.ts";
import { findCommand } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { scriptPlace } from "./command.ts";

/** An environment is all that decides what an import does. Programs with the same `key` share one. */
export interface Environment {
  /** It is undefined for an environment that is one program's alone. */
  key: string | undefined;
  /** This starts the parent. */
  launch: Launch;
  size: Size;
}

const USUAL_SIZE = { cols: 80, rows: 24 };
/** Python or the C code of a library reads these as it starts, which the parent cannot notice. */
const READ_AT_START = /^(?:PYTHON|LD_|MALLOC_|OPENSSL_|SSL_)|_THREADS$/;

/** Names the program's own variables that a shared parent is not given. Only its forks get them. */
export function privateVariables({ env }: ProgramSpec): string[] {
  return env.filter((name) => !BASIC.test(name) && !READ_AT_START.test(name));
}

/** `launch` is the program's own, before any plugin has changed it. */
export function ownEnvironment({ size = USUAL_SIZE }: ProgramSpec, launch: Launch): Environment {
  const python = launch.command.slice(0, scriptPlace(launch.command));
  const command = [...python, packagePath("dist/python/_termcade/warm/placeholder.py")];
  return { key: undefined, launch: { ...launch, command }, size };
}

/** `home` is the server's. */
export function sharedEnvironment(spec: ProgramSpec, own: Launch, home: string | undefined): Environment {
  const { launch, size } = ownEnvironment(spec, own);
  const withheld = privateVariables(spec);
  const variables = Object.entries({ ...launch.env, HOME: home }).filter(
    ([name]) => !withheld.includes(name),
  );
  const [python = "", ...options] = launch.command;
  const key = JSON.stringify([
    findCommand(python, launch),
    options,
    variables.sort(([a], [b]) => a.localeCompare(b)),
    size,
    // pyenv chooses the interpreter by this file, and a relative path depends on the folder.
    /\/shims\//.test(findCommand(python, launch) ?? "") && pythonVersionIn(launch.folder),
    launch.env.PYTHONPATH?.split(delimiter).every(isAbsolute) || launch.folder,
  ]);
  return { key, launch: { ...launch, env: Object.fromEntries(variables) }, size };
}

function pythonVersionIn(folder: string): string | undefined {
  return [folder, ...foldersAbove(folder)]
    .map((each) => readText(join(each, ".python-version")).trim())
    .find(Boolean);
}
