// What a program may read, may write and must not see.

import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { OperatorError } from "../../config/operator-error.ts";
import { packagePath } from "../../config/package-files.ts";
import { isFolder, isWithin, realPathOf } from "../../config/real-path.ts";
import { readDatabaseSetting } from "../../config/settings.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { launchOf } from "../process/environment.ts";
import type { ProgramSpec } from "../spec.ts";
import { installedPaths, systemPaths } from "./installations.ts";
import { trace } from "./paths.ts";

/** The paths are absolute. The rule for the innermost one applies, and what no rule covers is out of reach. */
export interface View {
  hide: string[];
  read: string[];
  write: string[];
  /**
   * Landlock can leave a path out of a writable folder only if no new file may be made beside it. That is worth it
   * for a folder with other programs in it, which is then named here.
   */
  divided: string | undefined;
}

export type ViewParts = Pick<HostingParts, "env" | "store" | "site" | "trial">;

/** These lie in the program's folder, and the server or its owner runs them outside any sandbox. */
const RUN_OUTSIDE = [
  "node_modules",
  "package.json",
  "Procfile",
  ".profile",
  ".profile.d",
  ".heroku",
  ".git",
  ".termcade",
];
const DATABASE_ENDINGS = ["", "-wal", "-shm", "-journal"];

/** Throws an `OperatorError` for a path in `allow` that cannot be opened to the program. */
export function viewFor(spec: ProgramSpec, parts: ViewParts): (launch: Launch) => View {
  const home = realPathOf(spec.folder);
  for (const path of spec.allow) checkAllowed(path, spec);
  const installed = installedPaths(launchOf(spec, parts), otherFolders(home, parts));
  const guarded = guardedPaths(spec, installed);
  const shown = [...systemPaths(spec.network || !spec.sandbox), ...installed];
  const creds = spec.credsFolder === undefined ? [] : [resolve(spec.folder, spec.credsFolder, "creds.json")];
  const secrets = secretPaths(spec, parts);
  // A trial changes no real file.
  const allowed = parts.trial ? { read: spec.allow, write: [] } : { read: [], write: spec.allow };
  return (launch) => {
    const others = otherFolders(home, parts);
    const hidden = [...secrets, ...others];
    const folder = realPathOf(launch.folder);
    /** Finds the project's paths in the folder that the run works in, which may be a player's copy. */
    const inFolder = (paths: string[]): string[] =>
      paths
        .filter((path) => path !== home && isWithin(path, home))
        .map((path) => join(folder, relative(home, path)))
        .filter((path) => existsSync(path) && realPathOf(path) === path);
    const reached = (writable: boolean): string[] =>
      launch.reaches.filter((each) => each.writable === writable).map(({ path }) => path);
    // A link that a program has left in its folder must not bring its target into view.
    const isSafe = (path: string): boolean => !hasLinkIn(path, [folder, ...spec.allow.map(realPathOf)]);
    return {
      hide: [...hidden, ...inFolder(hidden)],
      read: [
        ...shown,
        ...(folder === home ? inFolder(guarded) : []),
        ...[...creds, ...allowed.read, ...reached(false)].filter(isSafe),
      ],
      write: [launch.folder, ...[...allowed.write, ...reached(true)].filter(isSafe)],
      divided: inFolder(others).length > 0 ? folder : undefined,
    };
  };
}

/** Lists what lies in the program's own folder, and should be read-only all the same. */
function guardedPaths({ folder }: ProgramSpec, installed: string[]): string[] {
  const home = realPathOf(folder);
  // An installation is guarded from its topmost folder on, so that no link can be planted in it.
  const installations = installed
    .filter((path) => isWithin(path, folder) && isFolder(path))
    .map((path) => relative(folder, path).split("/"))
    .flatMap((steps) => (steps.length > 1 ? steps.slice(0, 1) : []));
  return [...RUN_OUTSIDE, ...installations]
    .map((name) => join(home, name))
    .concat(packagePath("dist"), packagePath("views"))
    .filter((path) => isWithin(path, home));
}

function checkAllowed(path: string, { folder, allow }: ProgramSpec): void {
  if (!existsSync(path)) throw new OperatorError(`allow names ${path}, which does not exist. Make it first.`);
  if (hasLinkIn(path, [folder, ...allow].map(realPathOf)))
    throw new OperatorError(
      `allow names ${path}, a link that the program could change. Name ${realPathOf(path)} itself.`,
    );
}

function hasLinkIn(path: string, folders: string[]): boolean {
  return trace(path)?.links.some((link) => folders.some((folder) => isWithin(link.path, folder))) ?? false;
}

/** Tells whether another of the site's programs lies in this one's folder. */
export function holdsOthers({ folder }: ProgramSpec, parts: ViewParts): boolean {
  return otherFolders(realPathOf(folder), parts).some((other) => isWithin(other, realPathOf(folder)));
}

export function otherFolders(home: string, { site }: ViewParts): string[] {
  return site.folders.map(realPathOf).filter((folder) => folder !== home);
}

function secretPaths({ folder }: ProgramSpec, { env, store, site }: ViewParts): string[] {
  // With no store, DATABASE_URL may be the program's own, and only a database left by an earlier start is hidden.
  const database = readDatabaseSetting(store ? env : {});
  const path = database.engine === "sqlite" ? realPathOf(database.path) : undefined;
  return [
    ...(path ? DATABASE_ENDINGS.map((ending) => path + ending) : []),
    ...[
      ...(site.file ? [site.file, dirname(site.file)] : []),
      ...[process.cwd(), folder].map((each) => join(each, "termcade.toml")),
      process.cwd(),
      homedir(),
      tmpdir(),
    ].map(realPathOf),
  ];
}
