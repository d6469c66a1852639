// Checks that what a program needs in order to be opened is there: its folder, its command and its script.

import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { quote } from "shlex";
import { OperatorError, orUndefined } from "../config/operator-error.ts";
import { isFolder } from "../config/real-path.ts";
import type { ProgramSpec } from "../hosted/spec.ts";

const SCRIPT = /^[^-].*\.(?:py|[cm]?js|rb|sh|pl|php|lua|jar)$/;
const NAMED_FILES = 5;

/** Throws an `OperatorError` if the program's folder, command or script is not there. */
export function checkFiles(spec: ProgramSpec, env: NodeJS.ProcessEnv): void {
  const missing = missingPart(spec, env);
  if (missing) throw new OperatorError(missing);
}

export function missingPart(spec: ProgramSpec, env: NodeJS.ProcessEnv): string | undefined {
  const { folder, command } = spec;
  const [program = ""] = command;
  if (!isFolder(folder)) return `there is no folder ${folder}.`;
  // The build has yet to make what the command runs.
  if (spec.build) return undefined;
  const folders = program.includes("/")
    ? ["."]
    : (env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(delimiter);
  if (!folders.some((each) => isFile(resolve(folder, each, program))))
    return `there is no command ${program}.`;
  const script = missingScript(spec);
  return script && `its folder has no file ${script}.`;
}

function missingScript({ folder, command }: ProgramSpec): string | undefined {
  const script = command.slice(1).find((word) => !word.startsWith("-")) ?? "";
  return SCRIPT.test(script) && !script.includes(" ") && !isFile(resolve(folder, script))
    ? script
    : undefined;
}

/** `termcade host` checks only this. For a missing command, its visitor gets the shell's own error. */
export function checkScript(spec: ProgramSpec): void {
  const script = missingScript(spec);
  if (!script) return;
  const names = readdirSync(spec.folder).sort();
  const [found] = [
    names.filter(
      (name) => name.toLowerCase().includes(extname(script)) && isFile(resolve(spec.folder, name)),
    ),
    names.map((name) => `${name}/${script}`).filter((path) => isFile(resolve(spec.folder, path))),
  ].filter((files) => files.length > 0);
  const advice = found
    ? `It has ${found.slice(0, NAMED_FILES).join(", ")}. To serve another file, end the command with: -- ` +
      spec.command.map((word) => (word === script ? quote(found[0] ?? "") : word)).join(" ")
    : "Run termcade host in the program's folder.";
  throw new OperatorError(`This folder has no file ${script}. ${advice}`);
}

function isFile(path: string): boolean {
  const isReadableFile = orUndefined(() => {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  });
  return isReadableFile === true;
}
