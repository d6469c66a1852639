// Where a program comes from: a folder, one file, a zip or a git URL.

import { copyFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { OperatorError } from "../../config/operator-error.ts";
import { isWithin } from "../../config/real-path.ts";
import type { NewFolder } from "../scratch.ts";
import { copyProject, pathFrom, sizeCounter } from "../tree.ts";
import { clone, isGitUrl, pullIntoCopy, repositoryAt } from "./git.ts";
import { unzip } from "./zip.ts";

export interface Source {
  /** A "clone" is a folder with a `.git` of its own. */
  kind: "folder" | "clone" | "file" | "zip" | "git";
  /** It is an absolute path, or a URL. */
  place: string;
  /** What the pupil called it. */
  name: string;
}

/** A path in `given` is relative to `from`. */
export function sourceOf(given: string, from: string): Source {
  if (isGitUrl(given)) {
    const name = basename(repositoryAt(given).url.replaceAll(":", "/"), ".git");
    return { kind: "git", place: given, name };
  }
  const place = resolve(from, given);
  const stats = statSync(place, { throwIfNoEntry: false });
  if (stats?.isFile())
    return { kind: /\.zip$/i.test(place) ? "zip" : "file", place, name: parse(place).name };
  if (!stats?.isDirectory()) throw new OperatorError("there is no such file or folder.");
  const has = (name: string): boolean => existsSync(join(place, name));
  if (has("HEAD") && has("objects")) return sourceOf(pathToFileURL(place).href, from);
  const name = basename(place);
  if (has(".git")) return { kind: "clone", place, name };
  // A clone may have been made inside the pupil's folder.
  const [only, ...others] = readdirSync(place).filter((each) => !each.startsWith("."));
  const isWrapper = only !== undefined && others.length === 0 && has(join(only, ".git"));
  return isWrapper ? { kind: "clone", place: join(place, only), name } : { kind: "folder", place, name };
}

/** Returns the source as termcade.toml has it. That file is committed, so it must hold no password. */
export function writtenSource({ kind, place }: Source, site: string): string {
  return kind === "git" ? place.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, "$1") : pathFrom(site, place);
}

/** Anything else is copied into the site, so that git deploys it. Git would deploy none of a clone's files. */
export function runsInPlace({ kind, place }: Source, site: string): boolean {
  return place === site || (kind === "folder" && isWithin(place, site));
}

/** Returns a folder with the source's files, which is only to be read. With `pull`, a clone's remote is asked too. */
export async function fetchSource(
  { kind, place }: Source,
  { newFolder, env, pull = false }: { newFolder: NewFolder; env: NodeJS.ProcessEnv; pull?: boolean },
): Promise<string> {
  if (kind === "folder" || (kind === "clone" && !pull)) return place;
  const folder = newFolder();
  if (kind === "git") await clone(repositoryAt(place), folder, env);
  else if (kind === "zip") await unzip(place, folder);
  else if (kind === "file") copyLoneFile(place, folder);
  else {
    copyProject(place, folder);
    await pullIntoCopy(place, folder, env);
  }
  return folder;
}

/** Java needs a file to have its class's name, and people rename what they hand in. */
function copyLoneFile(file: string, folder: string): void {
  sizeCounter()(statSync(file).size);
  const source = /\.java$/i.test(file) ? readFileSync(file, "utf8") : "";
  const className = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(source)?.[1];
  copyFileSync(file, join(folder, className ? `${className}.java` : basename(file)));
}
