// Fetches a project with git. Git never runs in a folder that a pupil sent, whose settings and hooks can name commands.
import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { codeOf, OperatorError } from "../../config/operator-error.ts";
import { MB, SETUP_LIMITS } from "../limits.ts";
import { isLeftOut, sizeCounter } from "../tree.ts";

/** These parts of a `.git` folder are its history, with none of its settings. */
const HISTORY = ["HEAD", "objects", "refs", "packed-refs", "shallow", "index"];

export interface Repository {
  url: string;
  /** Without one, the repository's default branch is taken. */
  branch: string | undefined;
}

export function isGitUrl(text: string): boolean {
  return /^(?:git\+)?(?:https?|ssh|git|file):\/\/|^\w[\w.-]*@[\w.-]+:/i.test(text);
}

/** A branch follows `#`, or stands in the address of a page on GitHub or GitLab, which is what people paste. */
export function repositoryAt(address: string): Repository {
  const [url = "", fragment] = address.replace(/^git\+/, "").split("#");
  const [, repository, branch] = /^(https?:\/\/.+?)(?:\/-)?\/(?:tree|blob)\/([^/?]+)/.exec(url) ?? [];
  if (repository) return { url: repository, branch };
  // GitHub adds these two to the address of a repository's front page.
  const isFrontPage = fragment === "readme" || url.includes("?tab=");
  return { url: url.replace(/\?.*/, ""), branch: isFrontPage ? undefined : fragment || undefined };
}

export async function clone(
  { url, branch }: Repository,
  into: string,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const git = gitIn(into, env);
  await git("clone", "--depth=1", "--no-checkout", ...(branch ? [`--branch=${branch}`] : []), "--", url, ".");
  // A small repository can describe a huge tree.
  const count = sizeCounter();
  for (const [, size, file = ""] of (await git("ls-tree", "-rl", "HEAD")).matchAll(/ (\d+)\t(.*)/g))
    if (!isLeftOut(file)) count(Number(size));
  await git("checkout", "HEAD", "--", ".");
}

/** `copy` has the files of the clone `folder`. It is brought up to date as `git pull` would bring the clone. */
export async function pullIntoCopy(folder: string, copy: string, env: NodeJS.ProcessEnv): Promise<void> {
  const git = gitIn(copy, env);
  const theirs = (file: string): string => join(folder, ".git", file);
  const setting = (name: string): Promise<string> =>
    git("config", "--file", theirs("config"), "--default=", "--get", name);
  if (!existsSync(theirs("config")) || !existsSync(theirs("HEAD"))) return;
  const branch = readFileSync(theirs("HEAD"), "utf8").replace("ref: refs/heads/", "").trim();
  const remote = await setting(`branch.${branch}.remote`);
  const url = remote && (await setting(`remote.${remote}.url`));
  if (!url) return;
  for (const part of HISTORY.filter((each) => existsSync(theirs(each))))
    cpSync(theirs(part), join(copy, ".git", part), { recursive: true });
  await git("init");
  await git("fetch", "--", url, await setting(`branch.${branch}.merge`));
  await git("merge", "--ff-only", "FETCH_HEAD");
}

function gitIn(cwd: string, env: NodeJS.ProcessEnv): (...words: string[]) => Promise<string> {
  // A private repository must fail, and not wait for a password.
  const options = {
    cwd,
    env: { ...env, GIT_TERMINAL_PROMPT: "0" },
    timeout: SETUP_LIMITS.gitMs,
    maxBuffer: 8 * MB,
  };
  return (...words) =>
    promisify(execFile)("git", words, options).then(
      ({ stdout }) => stdout.trim(),
      (error: Error & { stderr?: string }) => {
        if (codeOf(error) === "ENOENT") throw new OperatorError("git is needed, and is not installed.");
        const cause =
          /^(?:fatal|error): (.*)/m.exec(error.stderr ?? "")?.[1] ?? "it is too slow or too large";
        const hint = /could not read Username/.test(cause) ? " Is the repository private, or misspelt?" : "";
        throw new OperatorError(`git could not fetch it (${cause.replace(/\/\/[^/@\s]*@/, "//")}).${hint}`);
      },
    );
}
