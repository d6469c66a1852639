// Collects the lines that a project would give to pip. What they mean is for pip to say.

import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { messageOf, OperatorError } from "../../config/operator-error.ts";
import { isWithin } from "../../config/real-path.ts";
import { SETUP_LIMITS } from "../limits.ts";
import type { Project } from "../project.ts";
import { ownSources } from "../read/languages.ts";

const INCLUDE = /^(?:-r|--requirement)[\s=]*(.+)/;
const FIND_LINKS = /^(?:-f|--find-links)[\s=]*(.+)/;
/** In a conda environment, `pip freeze` names the folder that a package was once built in, in place of its version. */
const BUILT_BY_CONDA = / @ file:\/\/\/.*\/work(?:\/.*)?$/;
/** These say where and how pip looks, and so hold for every line. */
const OPTION =
  /^(?:-[icf]|--(?:(?:extra-)?index-url|no-index|find-links|constraint|pre|trusted-host|(?:no|only|prefer)-binary))\b/;
/** A name, and then only extras, versions and a marker. Anything else is a file, a folder or a URL. */
const FROM_AN_INDEX = /^(?![^;]*\.(?:whl|zip|gz|tgz)\s*(?:;|$))\w[\w.\s[\],()<>=!~*+-]*(?:;(?!.*--hash).*)?$/;
/** Each of these is installed by the name that it is imported by. */
const USUAL_LIBRARIES =
  `art blessed colorama gspread numpy pandas prettytable pwinput pyfiglet readchar requests rich
  tabulate termcolor textual`.split(/\s+/);

const pyprojectShape = z.object({
  project: z.object({ dependencies: z.array(z.string()).optional() }).optional(),
  tool: z
    .object({ poetry: z.object({ dependencies: z.record(z.string(), z.unknown()).optional() }).optional() })
    .optional(),
});
const poetryLockShape = z.object({
  package: z.array(z.object({ name: z.string(), version: z.string() })).default([]),
});
const pipfileShape = z.object({ packages: z.record(z.string(), z.unknown()).default({}) });

export interface Requirements {
  options: string[];
  lines: string[];
  /** It brings in what is not in the operator's index, such as a wheel in the project, so no other program may share it. */
  isPrivate: boolean;
}

/** Reads requirements.txt, or if that lists nothing, pyproject.toml or a Pipfile. */
export function readRequirements(project: Project): Requirements {
  const listed = linesIn(project, "requirements.txt", new Set());
  const all = [...new Set(listed.length > 0 ? listed : declaredIn(project))];
  if (all.length > SETUP_LIMITS.requirements.lines)
    throw new OperatorError(`it has more than ${SETUP_LIMITS.requirements.lines} requirements.`);
  const options = all.filter((line) => OPTION.test(line)).map((line) => withAbsolutePath(project, line));
  const lines = all.filter((line) => !OPTION.test(line));
  return {
    options,
    lines,
    isPrivate: options.some(isOwnChoice) || !lines.every((line) => FROM_AN_INDEX.test(line)),
  };
}

/** A folder of wheels elsewhere on this machine is the operator's. Any other place may hold what the project's author likes. */
function isOwnChoice(option: string): boolean {
  return (
    /^(?:-[ci]|--constraint|--(?:extra-)?index-url)\b/.test(option) || /^(?!\/)./.test(linksIn(option) ?? "")
  );
}

/** A program of one file has no list. It gets those of the usual libraries that it imports, and never one by a guessed name. */
export function usualRequirements(project: Project): Requirements {
  const code = ownSources(project)
    .filter(({ path }) => /\.py$/i.test(path))
    .map(({ text }) => text)
    .join("\n");
  const statements = code.matchAll(/^[ \t]*(?:from +(\w+)|import +([\w., ]+))/gm);
  const imported = Array.from(statements, ([, from, list]) => (from ?? list ?? "").split(/[., ]+/)).flat();
  const isOwn = (name: string): boolean => project.has(name) || project.has(`${name}.py`);
  const lines = USUAL_LIBRARIES.filter((name) => imported.includes(name) && !isOwn(name));
  return { options: [], lines, isPrivate: false };
}

/** Returns the place that a `--find-links` option names. */
export function linksIn(option: string): string | undefined {
  return FIND_LINKS.exec(option)?.[1];
}

function linesIn(project: Project, file: string, seen: Set<string>): string[] {
  if (seen.has(file)) return [];
  if (seen.add(file).size > SETUP_LIMITS.requirements.files)
    throw new OperatorError(`its requirements include more than ${SETUP_LIMITS.requirements.files} files.`);
  const lines = (project.readOwn(file) ?? "").replaceAll("\\\n", " ").split("\n");
  return lines.flatMap((whole) => {
    // An editable install would point at a temporary copy.
    const line = whole
      .replace(/(?:^|\s)#.*/, "")
      .trim()
      .replace(/^(?:-e|--editable)[\s=]+/, "")
      .replace(BUILT_BY_CONDA, "");
    const included = INCLUDE.exec(line)?.[1];
    const path = included && project.find(posix.join(posix.dirname(file), included));
    return path ? linesIn(project, path, seen) : line || [];
  });
}

function declaredIn(project: Project): string[] {
  const { project: standard, tool } = readToml(project, "pyproject.toml", pyprojectShape);
  if (standard?.dependencies) return standard.dependencies;
  // pip does not know Poetry's way to write a range, so the version is the one that Poetry locked.
  const ofPoetry = Object.keys(tool?.poetry?.dependencies ?? {}).filter((name) => name !== "python");
  const locked = ofPoetry.length > 0 ? readToml(project, "poetry.lock", poetryLockShape).package : [];
  const plain = (name: string): string => name.toLowerCase().replace(/[_.]/g, "-");
  return [
    ...ofPoetry.map((name) => {
      const version = locked.find((each) => plain(each.name) === plain(name))?.version;
      return version ? `${name}==${version}` : name;
    }),
    ...Object.entries(readToml(project, "Pipfile", pipfileShape).packages).map(([name, range]) =>
      typeof range === "string" && range !== "*" ? name + range : name,
    ),
  ];
}

function readToml<Value>(project: Project, file: string, shape: z.ZodType<Value>): Value {
  const text = project.readOwn(file) ?? "";
  try {
    return shape.parse(parse(text));
  } catch (error) {
    const cause =
      error instanceof z.ZodError ? "its dependencies have another form" : messageOf(error).split("\n")[0];
    throw new OperatorError(`${file} cannot be read (${cause}).`);
  }
}

/** pip runs in another folder. A path inside the project stays as it is, since pip then gets a copy of the project. */
function withAbsolutePath(project: Project, option: string): string {
  const path = resolve(project.root, linksIn(option) ?? ".");
  return isWithin(path, project.root) || !existsSync(path) ? option : `--find-links ${path}`;
}
