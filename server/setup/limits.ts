// The limits on what `init`, `add`, `update` and `install` take, each with its reason. docs/limits.md lists them.

const MINUTE = 60_000;
export const MB = 1024 * 1024;

export const SETUP_LIMITS = {
  /** One submission, unpacked and without its installed packages. A README's screenshots are most of a real one. */
  submission: { files: 10_000, bytes: 200 * MB },
  /** A page, stylesheet, script or list of requirements. Parsing one takes many times its size in memory. */
  textBytes: MB,
  /** The files that one requirements.txt may include, and the lines of all of them. */
  requirements: { files: 20, lines: 500 },
  /** Fetching one repository. */
  gitMs: 2 * MINUTE,
  /** One call of pip, which may have to compile a library. */
  pipMs: 10 * MINUTE,
  buildMs: 3 * MINUTE,
  /** pip takes a second or more to say whether a program fits an environment, and frozen lists seldom do. */
  environmentsTried: 4,
  /** An environment that no entry uses any more stays this long, since a run in progress may still import from it. */
  unusedEnvironmentMs: 24 * 60 * MINUTE,
} as const;
