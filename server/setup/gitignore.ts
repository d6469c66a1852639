// What git must leave out of a converted project, and what it must let in.
import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import type { Editor } from "./editor.ts";

const LETS_TARBALL_IN = /^!\/(vendor\/termcade-.*\.tgz)$/;

/** Python's usual .gitignore leaves out `.python-version`, which Heroku must see. */
export function setUpGitignore(editor: Editor, needed: string[], unwanted: string[] = []): void {
  const { project } = editor;
  const lines = (project.read(".gitignore") ?? "").trimEnd().split("\n");
  const isIgnored = (file: string): boolean =>
    spawnSync("git", ["check-ignore", "--quiet", "--no-index", file], { cwd: project.root }).status === 0;
  const listed = (name: string): boolean => lines.some((line) => line.replaceAll("/", "").trim() === name);
  const isForOldTarball = (line: string): boolean => {
    const tarball = LETS_TARBALL_IN.exec(line)?.[1];
    return tarball !== undefined && !needed.includes(tarball);
  };
  const folders = new Set(
    needed.filter((file) => file.includes("/")).map((file) => `${posix.dirname(file)}/`),
  );
  const additions = [
    ...["node_modules", "creds.json", ...unwanted].filter((name) => !listed(name)),
    ...[...folders, ...needed].filter(isIgnored).map((file) => `!/${file}`),
  ];
  if (additions.length === 0) return;
  const kept = lines.filter((line) => !isForOldTarball(line));
  editor.write(
    ".gitignore",
    `${[...kept, ...additions].join("\n").trimStart()}\n`,
    `added ${additions.join(", ")}`,
  );
}
