// Running npm and git as a user would.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Without what `npm test` and vitest put into the environment. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:npm_(?!config_(?:registry|cache))|NODE_ENV$)/.test(name),
    ),
  ),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

export async function run(cwd, file, ...args) {
  return (await promisify(execFile)(file, args, { cwd, env })).stdout;
}

export async function commitAll(folder) {
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  await run(
    folder,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "--quiet",
    "-m",
    "All",
  );
}

/** Commits the project in `folder`, and clones it into `clone`, as a deploy does. */
export async function deploy(folder, clone) {
  await commitAll(folder);
  await run(".", "git", "clone", "--quiet", folder, clone);
}
