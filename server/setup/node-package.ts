// The project's package.json and lock file, with a packed copy of Termcade, which no registry has.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf, OperatorError, orUndefined } from "../config/operator-error.ts";
import { packagePath } from "../config/package-files.ts";
import type { Editor } from "./editor.ts";
import { START_SCRIPT } from "./procfile.ts";
import type { Project } from "./project.ts";
import { readManifest } from "./read/manifest.ts";

/** The template's own server needs these. Its node-pty does not build on current Node. */
const TEMPLATE_DEPENDENCIES = ["node-pty", "node-static", "total4", "total.js"];
const TARBALL = /^termcade-\d.*\.tgz$/;

/** Lists the project's packed copies of Termcade. */
export function tarballsIn(project: Project): string[] {
  return project.list("vendor").flatMap((name) => (TARBALL.test(name) ? `vendor/${name}` : []));
}

/** Says whether the project installs a packed copy of another version of Termcade. */
export function hasOtherCopy(project: Project): boolean {
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const installed = readManifest(project).dependencies?.termcade ?? "";
  return installed.startsWith("file:vendor/") && installed !== `file:vendor/termcade-${version}.tgz`;
}

/**
 * Nothing is changed unless Termcade could be packed. The project gets `scripts`, unless it has its own of the same
 * names. Returns notes for the user.
 */
export function setUpNodePackage(editor: Editor, scripts: Record<string, string> = {}): string[] {
  const theirs = readManifest(editor.project);
  const scratch = mkdtempSync(join(tmpdir(), "termcade-init-"));
  try {
    const { name, version, engines } = pack(scratch);
    const tarballPath = `vendor/${name}-${version}.tgz`;
    const kept = Object.entries(theirs.dependencies ?? {}).filter(
      ([each]) => !TEMPLATE_DEPENDENCIES.includes(each),
    );
    const merged = {
      name: "terminal",
      ...theirs,
      scripts: { ...scripts, ...theirs.scripts, start: START_SCRIPT },
      dependencies: { ...Object.fromEntries(kept), termcade: `file:${tarballPath}` },
      engines,
    };
    const manifest = `${JSON.stringify(merged, null, 2)}\n`;
    writeFileSync(join(scratch, "package.json"), manifest);
    const lock = orUndefined(() => lockIn(scratch));

    const tarball = readFileSync(join(scratch, tarballPath));
    editor.write(tarballPath, tarball, "a packed copy of Termcade, which npm installs from", {
      backUp: false,
    });
    for (const file of tarballsIn(editor.project))
      if (file !== tarballPath) editor.remove(file, "an earlier copy of Termcade");
    editor.write("package.json", manifest, "it installs Termcade, and npm start runs the Procfile's line");
    if (lock) {
      editor.write("package-lock.json", lock, "the versions that npm ci installs");
      return [];
    }
    editor.moveAside("package-lock.json", "it no longer matches package.json");
    return ["npm could not make package-lock.json (are you offline?). Run npm install before you commit."];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Packs the built files without the scripts that build them, which an installed copy could not run. No lock file goes
 * with a package, so a library whose private parts Termcade uses has an exact version in package.json.
 */
function pack(scratch: string): { name: string; version: string; engines: unknown } {
  const {
    scripts: _,
    devDependencies: __,
    ...own
  } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const copy = join(scratch, "copy");
  // A server compiles Termcade's Python for its own interpreter, and that is no part of the package.
  const filter = (path: string): boolean => basename(path) !== "__pycache__";
  for (const folder of own.files)
    cpSync(packagePath(folder), join(copy, folder), { recursive: true, filter });
  writeFileSync(join(copy, "package.json"), JSON.stringify(own, null, 2));
  mkdirSync(join(scratch, "vendor"));
  try {
    npm(copy, "pack", "--pack-destination=../vendor");
  } catch (error) {
    throw new OperatorError(`npm pack failed (${messageOf(error).split("\n")[0]}). Nothing was changed.`);
  }
  return own;
}

function lockIn(scratch: string): Buffer {
  npm(
    scratch,
    "install",
    "--package-lock-only",
    "--ignore-scripts",
    "--omit-lockfile-registry-resolved",
    "--prefer-offline",
    "--no-audit",
  );
  return readFileSync(join(scratch, "package-lock.json"));
}

function npm(cwd: string, ...args: string[]): void {
  // On Windows npm is a script, which only a shell can start. The arguments are all our own.
  execFileSync("npm", args, { cwd, stdio: "pipe", shell: process.platform === "win32" });
}
