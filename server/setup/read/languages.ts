// The languages that `add` knows: which file can start a program, and how that is built and run.
import { posix } from "node:path";
import type { Project, SourceFile } from "../project.ts";
import { CONTROLLER } from "./controller.ts";
import { readManifest } from "./manifest.ts";

export interface Commands {
  command: string[];
  build?: string[];
}

export interface Language {
  ending: RegExp;
  /** A file that can start a program matches this. */
  start: RegExp;
  /** `main` and `sources`, which are all in this language, have their paths from the project's folder. */
  commandsFor(main: SourceFile, sources: SourceFile[], project: Project): Commands;
}

const ANY_FILE = /^/;
const C_MAIN = /\bmain\s*\([^;{]*\)\s*(?:\/\/.*\s*)?\{/;
const C_LIBRARIES = { "-lncursesw": /<(?:ncursesw?\/)?n?curses\.h>/, "-pthread": /<(?:pthread\.h|thread)>/ };
/** Left to itself, Java takes memory and threads by the size of the whole machine. */
const LEAN_JAVA = ["-Xmx128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

const PYTHON: Language = {
  ending: /\.pyw?$/i,
  start: ANY_FILE,
  commandsFor: ({ path }) => ({ command: ["python3", asArgument(path)] }),
};

const JAVASCRIPT: Language = {
  ending: /\.[cm]?js$/i,
  start: ANY_FILE,
  commandsFor({ path }, _, project) {
    const hasDependencies = Object.keys(readManifest(project).dependencies ?? {}).length > 0;
    const build = ["npm", "install", "--omit=dev", "--no-audit", "--no-fund"];
    return { command: ["node", asArgument(path)], ...(hasDependencies && { build }) };
  },
};

const JAVA: Language = {
  ending: /\.java$/i,
  start: /\bvoid\s+main\s*\(/,
  commandsFor({ path, text }) {
    const packages = /^\s*package\s+([\w.]+)\s*;/m.exec(text)?.[1]?.split(".") ?? [];
    const [folder, inPackage] = [posix.dirname(path), packages.join("/")];
    const root = folder.endsWith(inPackage) ? posix.join(folder, ...packages.map(() => "..")) : folder;
    const before = text.slice(0, text.search(this.start));
    const name = [...before.matchAll(/^(?:\w+ +)*class\s+(\w+)/gm)].at(-1)?.[1] ?? posix.parse(path).name;
    return {
      command: ["java", ...LEAN_JAVA, "-cp", `classes:${root}`, [...packages, name].join(".")],
      build: ["javac", "-encoding", "UTF-8", "-d", "classes", "-sourcepath", root, asArgument(path)],
    };
  },
};

export const LANGUAGES = [
  PYTHON,
  JAVASCRIPT,
  compiled(/\.c$/i, "cc", "c"),
  compiled(/\.c(?:pp|c|xx)$/i, "c++", "c++"),
  JAVA,
];

/** Returns the program's sources in every language, without the template's server, page and tools in `.vscode/`. */
export function ownSources(project: Project): SourceFile[] {
  const isOfTemplate = (path: string): boolean => project.has(CONTROLLER) && JAVASCRIPT.ending.test(path);
  return LANGUAGES.flatMap(({ ending }) => project.sources(ending)).filter(
    ({ path }) => !isOfTemplate(path) && !/(?:^|\/)\./.test(path),
  );
}

/** Another file with a `main` is another program, and a file that is included is compiled already. */
function compiled(ending: RegExp, compiler: string, name: string): Language {
  return {
    ending,
    start: C_MAIN,
    commandsFor(main, sources, project) {
      const headers = project.sources(/\.h(?:pp)?$/i);
      const all = [...sources, ...headers].map(({ text }) => text).join("\n");
      const parts = sources.filter(
        ({ path, text }) => !C_MAIN.test(text) && !all.includes(`#include "${posix.basename(path)}"`),
      );
      const folders = new Set(headers.map(({ path }) => `-I${posix.dirname(path)}`));
      const libraries = Object.entries(C_LIBRARIES).flatMap(([flag, header]) =>
        header.test(all) ? flag : [],
      );
      const files = [main, ...parts].map(({ path }) => asArgument(path));
      return {
        command: ["./a.out"],
        build: [compiler, "-O2", ...folders, "-x", name, ...files, "-lm", ...libraries],
      };
    },
  };
}

/** A command must not take a file's name for an option. */
function asArgument(path: string): string {
  return /^[-@]/.test(path) ? `./${path}` : path;
}
