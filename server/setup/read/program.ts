// Finds the program in what somebody sent: the folder that it runs in, and the commands that build and run it.
import { posix } from "node:path";
import { OperatorError } from "../../config/operator-error.ts";
import { Project, type SourceFile } from "../project.ts";
import { CONTROLLER, commandOfController } from "./controller.ts";
import { type Commands, LANGUAGES, type Language } from "./languages.ts";
import { readManifest } from "./manifest.ts";

/** Among files with these names, the one that comes first here wins. */
const USUAL_NAMES = ["run", "main", "app", "game", "index", "__main__"];
const NEVER_THE_START =
  /(?:^|\/)(?:\..*|tests?\/.*|test_[^/]*|[^/]*[._]test\.\w+|(?:setup|conftest|__init__)\.py|[^/]*\.config\.\w+)$/i;
/** One of these stands at the top of a project. */
const TOP_OF_PROJECT =
  /^(?:requirements\.txt|pyproject\.toml|Pipfile|package\.json|Makefile|pom\.xml|readme(?:\.\w+)?)$/i;

export interface FoundProgram extends Commands {
  /** This is the folder that was sent, or one inside it, such as the `quiz-main/` of a zip. */
  project: Project;
}

/** A file that could start the program. */
interface Candidate extends SourceFile {
  language: Language;
}

/** `earlier` has the words of an earlier version's commands. Among files that could all be the program, one named there wins. */
export function findProgram(sent: Project, earlier: string[] = []): FoundProgram {
  const [controller, second] = shallowest(
    sent.files().filter((file) => `/${file}`.endsWith(`/${CONTROLLER}`)),
  );
  if (controller && !second) {
    const project = new Project(sent.path(posix.join(controller, "../..")));
    const command = commandOfController(project);
    if (command) return { project, command };
  }
  const { language, ...main } = mainFile(sent, earlier);
  const top = topAbove(sent, main.path);
  const project = new Project(sent.path(top));
  const inProject = { ...main, path: posix.relative(top, main.path) };
  const sources = project.sources(language.ending).filter(({ path }) => !NEVER_THE_START.test(path));
  return { project, ...language.commandsFor(inProject, sources, project) };
}

function mainFile(sent: Project, earlier: string[]): Candidate {
  const isOfTemplate = (path: string): boolean =>
    path.endsWith(".js") && (path.endsWith(CONTROLLER) || sent.has(posix.join(path, "..", CONTROLLER)));
  const all = LANGUAGES.flatMap((language) =>
    sent
      .sources(language.ending)
      .flatMap((file) => (language.start.test(file.text) ? { ...file, language } : [])),
  );
  const possible = narrowed(
    all.filter(({ path }) => !isOfTemplate(path)),
    ({ path }) => !NEVER_THE_START.test(path),
  );
  const nearest = shallowest(possible.map(({ path }) => path));
  const stemOf = ({ path }: SourceFile): string => posix.parse(path).name;
  const isUsed = (file: SourceFile): boolean =>
    all.some(({ text }) => importedNames(text).includes(stemOf(file)));
  const tests: ((file: SourceFile) => boolean)[] = [
    ({ path }) => isStartedByNpm(sent, path),
    ({ path }) => nearest.includes(path),
    (file) => USUAL_NAMES.includes(stemOf(file).toLowerCase()),
  ];
  const likely = tests.reduce(narrowed, possible);
  // Programs in folders of their own are not versions of one.
  const tieBreakers: typeof tests =
    new Set(likely.map(({ path }) => posix.dirname(path))).size > 1
      ? []
      : [
          ...USUAL_NAMES.map((name) => (file: SourceFile) => stemOf(file).toLowerCase() === name),
          ({ path }) => earlier.some((word) => posix.basename(word) === posix.basename(path)),
          (file) => !isUsed(file),
          ({ text }) => /__name__\s*==\s*["']__main__/.test(text),
        ];
  const [main, ...others] = tieBreakers.reduce(narrowed, likely);
  if (!main) throw new OperatorError("it has no program in Python, JavaScript, C, C++ or Java.");
  if (others.length === 0) return main;
  const names = [main, ...others].slice(0, 8).map(({ path }) => path);
  throw new OperatorError(
    `which of ${names.join(", ")} to run is not clear. Add each program by itself, or call the main file run or main.`,
  );
}

/** Keeps the files that pass, unless none does. */
function narrowed(files: Candidate[], test: (file: SourceFile) => boolean): Candidate[] {
  const passed = files.filter(test);
  return passed.length > 0 ? passed : files;
}

function shallowest(paths: string[]): string[] {
  const depthOf = (path: string): number => path.split("/").length;
  const least = Math.min(...paths.map(depthOf));
  return paths.filter((path) => depthOf(path) === least);
}

function importedNames(source: string): string[] {
  return (
    source.match(/^\s*(?:import|from)\b.*|\brequire\(.*/gm)?.flatMap((line) => line.split(/[^\w-]+/)) ?? []
  );
}

function isStartedByNpm(sent: Project, path: string): boolean {
  if (!/js$/i.test(path)) return false;
  const top = topAbove(sent, path);
  const { scripts, main } = readManifest(new Project(sent.path(top)));
  const stated = /^node +(\S+)$/.exec(scripts?.start ?? "")?.[1] ?? main;
  return typeof stated === "string" && posix.join(top, stated) === path;
}

/** Returns the top folder of a file's project. If no file marks one, it is the folder above `src`, or else the file's own. */
function topAbove(sent: Project, file: string): string {
  const own = posix.dirname(file);
  for (let folder = own; ; folder = posix.dirname(folder)) {
    if (sent.list(folder).some((name) => TOP_OF_PROJECT.test(name))) return folder;
    if (folder === ".") break;
  }
  return own.replace(/(?:^|\/)src(?:\/.*)?$/, "") || ".";
}
