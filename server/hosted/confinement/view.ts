// What a sandboxed program may read, may write and must not see.
import { homedir, tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { packagePath } from "../../config/package-files.ts";
import { readDatabaseSetting } from "../../config/settings.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { launchOf } from "../process/environment.ts";
import type { ProgramSpec } from "../spec.ts";
import { installedPaths, systemPaths } from "./installations.ts";
import type { View } from "./mounts.ts";
import { isFolder, isWithin, trace } from "./paths.ts";

/** These lie in the program's folder, and the server or its owner runs them outside any sandbox. */
const RUN_OUTSIDE = ["node_modules", "package.json", "Procfile", ".profile", ".profile.d", ".heroku", ".git"];
const DATABASE_ENDINGS = ["", "-wal", "-shm", "-journal"];

const realOf = (path: string): string => trace(path)?.real ?? path;

export function viewFor(spec: ProgramSpec, parts: HostingParts): (launch: Launch) => View {
  const home = realOf(spec.folder);
  const installed = installedPaths(spec.command[0] ?? "", spec.folder, launchOf(spec, parts.env).env);
  // An installation in the folder is read-only as a whole, so that no link can be planted in it.
  const installedHere = installed
    .filter((path) => isWithin(path, spec.folder) && isFolder(path))
    .map((path) => relative(spec.folder, path).split("/"));
  const guarded = [
    ...RUN_OUTSIDE,
    ...installedHere.flatMap((steps) => (steps.length > 1 ? steps.slice(0, 1) : [])),
  ]
    .map((name) => join(home, name))
    .concat(packagePath("dist"), packagePath("views"));
  const shown = [...systemPaths(spec.network), ...installed];
  const secrets = secretFiles(spec, parts);
  return (launch) => {
    const others = parts.site.folders.map(realOf).filter((folder) => folder !== home);
    const hidden = [...secrets, ...others, ...[process.cwd(), homedir(), tmpdir()].map(realOf)];
    const inHome = hidden.filter((path) => path !== home && isWithin(path, home));
    const reached = (writable: boolean): string[] =>
      launch.reaches.filter((each) => each.writable === writable).map(({ path }) => path);
    // A link that a program has left in its folder must not bring its target into view.
    const guardedHere = guarded.filter((path) => isWithin(path, home) && realOf(path) === path);
    return {
      hide: [...hidden, ...inHome.map((path) => join(launch.folder, relative(home, path))).filter(isNoLink)],
      read: [...shown, ...(launch.folder === spec.folder ? guardedHere : []), ...reached(false)],
      write: [launch.folder, ...reached(true)],
    };
  };
}

function isNoLink(path: string): boolean {
  return trace(path)?.links.every((link) => link.path !== path) ?? false;
}

function secretFiles({ folder }: ProgramSpec, { env, store, site }: HostingParts): string[] {
  // With no store, DATABASE_URL may be the program's own, and only a database left by an earlier start is hidden.
  const database = readDatabaseSetting(store ? env : {});
  const path = database.engine === "sqlite" ? realOf(resolve(database.path)) : undefined;
  return [
    ...(path ? DATABASE_ENDINGS.map((ending) => path + ending) : []),
    ...(site.file ? [realOf(site.file)] : []),
    ...[process.cwd(), folder].map((each) => realOf(join(each, "termcade.toml"))),
  ];
}
