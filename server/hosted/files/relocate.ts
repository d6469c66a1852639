// Moves a launch from the project's folder to a player's copy of it.
import { delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { Launch } from "../launch.ts";
import { type FolderWatch, statOf } from "./folder-watch.ts";

export async function relocate(launch: Launch, project: FolderWatch, copy: string): Promise<void> {
  const { folder, env } = launch;
  const inside = (path: string): string[] =>
    [folder, project.root].map((root) => relative(root, path) || ".");
  const copied = (path: string): string | undefined => inside(path).find((each) => project.known.has(each));
  // `python3 /app/run.py` would write beside the original, and `.venv/bin/python` is not in the copy.
  const moved = (word: string): string => {
    const path = isAbsolute(word) ? copied(word) : undefined;
    return path ? join(copy, path) : word;
  };
  const [program = "", ...words] = launch.command;
  const installed = program.includes("/") && !copied(resolve(folder, program));
  launch.command = [installed ? resolve(folder, program) : moved(program), ...words.map(moved)];
  launch.folder = copy;

  env.HOME = copy;
  env.PWD = copy;
  env.PYTHONPATH = env.PYTHONPATH?.split(delimiter).map(moved).join(delimiter);

  const tools = [".venv", ".heroku", ...project.environments].map((path) => join(folder, path));
  for (const path of [...tools, join(dirname(copy), "node_modules")])
    if (await statOf(path)) launch.reaches.push({ path, writable: false });
}
