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

/**
 * `needed` must be deployed, and Python's usual .gitignore leaves out `.python-version`. `unwanted` must not be.
 * Returns notes for the user.
 */
export function setUpIgnoreFiles(editor: Editor, needed: string[], unwanted: string[] = []): string[] {
  const { project } = editor;
  const isNamed = picomatch([...SECRETS, ...DERIVED], { dot: true });
  const found = privateIn(project, "", (path) => isNamed(basename(path)) || unwanted.includes(path));
  const names = [...SECRETS, ...DERIVED];
  const paths = [...unwanted, ...found].map((path) => path.replace(/[*?[\\]/g, "\\$&"));
  const git = (...words: string[]): ReturnType<typeof spawnSync> =>
    spawnSync("git", words, { cwd: project.root });
  const folders = new Set(
    needed.filter((file) => file.includes("/")).map((file) => `${posix.dirname(file)}/`),
  );
  const ignored = [...folders, ...needed].filter(
    (file) => git("check-ignore", "--quiet", "--no-index", file).status === 0,
  );
  const isForOldTarball = (line: string): boolean => {
    const tarball = LETS_TARBALL_IN.exec(line)?.[1];
    return tarball !== undefined && !needed.includes(tarball);
  };
  const forGit = [...names, ...paths.map((path) => `/${path}`), ...ignored.map((file) => `!/${file}`)];
  addLines(editor, ".gitignore", forGit, isForOldTarball);
  addLines(editor, ".dockerignore", [...[".git", ...names].map((name) => `**/${name}`), ...paths]);

  const isSecret = picomatch(SECRETS, { dot: true, ignore: ".env.{example,sample}" });
  const tracked = String(git("ls-files", "-z").stdout ?? "").split("\0");
  return tracked
    .filter((file) => file && !isLeftOut(file) && (isSecret(basename(file)) || isKeyFile(project, file)))
    .map(
      (file) =>
        `${file} holds secrets, and git already tracks it. Run git rm --cached on it. If it was ever pushed, replace the keys in it.`,
    );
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
