// What git and Docker must leave out of a project, and what git must let in.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, posix } from "node:path";
import picomatch from "picomatch";
import { isVirtualEnvironment } from "../config/tool-folders.ts";
import { BACKUP_FOLDER, type Editor } from "./editor.ts";
import { INSTALL_FOLDER } from "./install/installed.ts";
import type { Project } from "./project.ts";
import { isKeyFile } from "./read/secrets.ts";
import { isLeftOut } from "./tree.ts";

const LETS_TARBALL_IN = /^!\/(vendor\/termcade-.*\.tgz)$/;
/** These names are left out wherever they stand. */
const SECRETS = [
  ".env",
  ".env.*",
  "creds.json",
  "credentials.json",
  "client_secret*.json",
  "*.backup",
  "termcade.db*",
];
const DERIVED = [
  "node_modules",
  "venv",
  ".venv",
  "__pycache__",
  INSTALL_FOLDER,
  ".termcade-data",
  BACKUP_FOLDER,
];
const NAMES = [...SECRETS, ...DERIVED];

/**
 * The files in `needed` must be deployed, even if .gitignore leaves them out, as Python's usual one does with
 * `.python-version`. Those in `unwanted` must not be. Returns notes for the user.
 */
export function setUpIgnoreFiles(editor: Editor, needed: string[], unwanted: string[] = []): string[] {
  const { project } = editor;
  const isNamed = picomatch(NAMES, { dot: true });
  const found = privateIn(project, "", (path) => isNamed(basename(path)) || unwanted.includes(path));
  const paths = [...unwanted, ...found].map((path) => path.replace(/[*?[\\]/g, "\\$&"));
  const isForOldTarball = (line: string): boolean => {
    const tarball = LETS_TARBALL_IN.exec(line)?.[1];
    return tarball !== undefined && !needed.includes(tarball);
  };
  const exceptions = ignoredAmong(project, needed).map((file) => `!/${file}`);
  addLines(
    editor,
    ".gitignore",
    [...NAMES, ...paths.map((path) => `/${path}`), ...exceptions],
    isForOldTarball,
  );
  addLines(editor, ".dockerignore", [...[".git", ...NAMES].map((name) => `**/${name}`), ...paths]);
  return trackedSecrets(project).map(
    (file) =>
      `${file} holds secrets, and git already tracks it. Run git rm --cached on it. If it was ever pushed, replace the keys in it.`,
  );
}

/** Lists those of the files, and of their folders, that git leaves out now. */
function ignoredAmong({ root }: Project, files: string[]): string[] {
  const folders = new Set(
    files.filter((file) => file.includes("/")).map((file) => `${posix.dirname(file)}/`),
  );
  return [...folders, ...files].filter(
    (path) => spawnSync("git", ["check-ignore", "--quiet", "--no-index", path], { cwd: root }).status === 0,
  );
}

function trackedSecrets(project: Project): string[] {
  const isSecret = picomatch(SECRETS, { dot: true, ignore: ".env.{example,sample}" });
  const { stdout } = spawnSync("git", ["ls-files", "-z"], { cwd: project.root });
  return String(stdout ?? "")
    .split("\0")
    .filter((file) => file && !isLeftOut(file) && (isSecret(basename(file)) || isKeyFile(project, file)));
}

/** Lists the key files and the virtual environments, which may have any name. */
function privateIn(project: Project, folder: string, isCovered: (path: string) => boolean): string[] {
  return readdirSync(project.path(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (isLeftOut(entry.name) || isCovered(path) || /\p{Cc}/u.test(path)) return [];
    if (!entry.isDirectory()) return isKeyFile(project, path) ? path : [];
    const isOnlyEnvironment =
      isVirtualEnvironment(project.path(path)) && !project.list(path).some((name) => name.endsWith(".py"));
    return isOnlyEnvironment ? path : privateIn(project, path, isCovered);
  });
}

function addLines(editor: Editor, file: string, wanted: string[], isStale?: (line: string) => boolean): void {
  const lines = (editor.project.read(file) ?? "").trimEnd().split("\n");
  const listed = new Set(lines.map((line) => line.trim().replace(/(?<!!.*)\/$/, "")));
  const additions = wanted.filter((line) => !listed.has(line));
  if (additions.length === 0) return;
  const text = [...lines.filter((line) => !isStale?.(line)), ...additions].join("\n").trimStart();
  const why =
    additions.length > 3
      ? "it leaves out secrets, databases and what is installed"
      : `added ${additions.join(", ")}`;
  editor.write(file, `${text}\n`, why, { backUp: false });
}
