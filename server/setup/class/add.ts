// `termcade add`: takes submissions into a site, and sets a new site up to be deployed.

import { resolve } from "node:path";
import anyAscii from "any-ascii";
import pLimit from "p-limit";
import { OperatorError } from "../../config/operator-error.ts";
import { isWithin } from "../../config/real-path.ts";
import { CATALOGUE } from "../../games/list.ts";
import { Editor, notesByProgram, type Report } from "../editor.ts";
import { Installer, type Surroundings } from "../install/installer.ts";
import { Project } from "../project.ts";
import { findProgram } from "../read/program.ts";
import { readPython } from "../read/python.ts";
import { fetchSource, runsInPlace, type Source, sourceOf, writtenSource } from "../submission/source.ts";
import { applyVersion, isLeftOut, type Listing, listingOf, pathFrom } from "../tree.ts";
import { followEntries, needsSettingUp, setUpSite } from "./deployment.ts";
import { keepReading, type Reading, readLastRead, readSubmission } from "./reading.ts";
import { SiteText } from "./site-text.ts";

/** A submission that does not run where it lies is copied to a folder in here. */
const COPIES = "programs";
const LONGEST_ID = 36;
export const FETCHES_AT_ONCE = 4;
const NEXT_STEPS = [
  "Try it:    npm ci && npm start",
  "Deploy it: commit everything and push, to Heroku or to a host that builds the Dockerfile.",
];

interface Fetched {
  source: Source;
  /** The folder that has the submission's files. */
  sent: string;
}

interface Added {
  id: string;
  source: string;
  project: Project;
  files: Listing;
  /** Where the project is to be copied, as a path from the site's folder. */
  copy: string | undefined;
  reading: Reading;
  python: string;
}

/** A submission that cannot be added is named, and the others still are. */
export async function addPrograms(
  given: string[],
  siteFile: string | undefined,
  surroundings: Surroundings,
): Promise<Report> {
  const text = new SiteText(siteFile);
  const site = text.project;
  const report: Report = { changes: [], notes: [], nextSteps: [] };
  const added: Added[] = [];
  for (const { word, fetching } of await fetchAll(given, text, surroundings)) {
    try {
      const fetched = await fetching;
      if (fetched) added.push(plan(text, fetched, added));
      else report.notes.push(`${word} is listed already. For a new version, run: termcade update`);
    } catch (error) {
      report.notes.push(`${word} was not added: ${causeOf(error)}`);
      report.failed = true;
    }
  }
  if (added.length === 0) return { ...report, changes: ["Nothing was added."] };

  for (const { id, source, reading } of added) {
    const keys = Object.entries({ id, ...reading.keys, ...(source !== reading.keys.folder && { source }) });
    text.append(Object.fromEntries(keys.filter(([key]) => isOwnKey(text, key))));
  }
  const described = await text.describe();
  const editor = new Editor(site);
  const setsUp = needsSettingUp(text);
  const pythons = added.map(({ python }) => python);
  // This comes before any other change, since packing Termcade may fail.
  const ofSite = setsUp ? setUpSite(editor, text, pythons) : [];
  for (const { id, source, project, files, copy, reading } of added) {
    if (copy) applyVersion(project.root, site.path(copy), readLastRead(site, id)?.files ?? {}, files);
    keepReading(site, id, source, files, reading);
  }
  ofSite.push(...followEntries(editor, text));
  const problems = await new Installer(site.root, surroundings).install(described);
  // The file is saved last, so that a running site never offers a program before its libraries.
  text.save();
  const notes = notesByProgram(
    added.map(({ id, reading }) => [id, [...(problems.get(id) ?? []), ...reading.notes]]),
  );
  return {
    ...report,
    added: added.map(({ id }) => id),
    changes: [...added.map(announcement), ...editor.changes],
    notes: [...report.notes, ...notes, ...ofSite],
    nextSteps: setsUp ? NEXT_STEPS : [],
  };
}

/** Resolves when every fetch has ended. One gives undefined if the site has that submission already. */
async function fetchAll(
  given: string[],
  { project: { root }, entries }: SiteText,
  surroundings: Surroundings,
): Promise<{ word: string; fetching: Promise<Fetched | undefined> }[]> {
  const listed = new Set(entries.map(({ source }) => source));
  const folders = entries.map(({ folder }) => resolve(root, folder));
  async function fetchOne(word: string): Promise<Fetched | undefined> {
    const source = sourceOf(word, process.cwd());
    const written = writtenSource(source, root);
    if (/[\p{Cc}\\]/u.test(written))
      throw new OperatorError("its name has a backslash or a line break. Rename it.");
    if (source.kind === "folder" && isLeftOut(source.name))
      throw new OperatorError("it is no project's folder.");
    if (source.place !== root && isWithin(root, source.place))
      throw new OperatorError("the site lies inside it.");
    if (listed.has(written) || folders.includes(source.place)) return undefined;
    listed.add(written);
    return { source, sent: await fetchSource(source, surroundings) };
  }
  const limit = pLimit(FETCHES_AT_ONCE);
  const fetches = given.map((word) => ({ word, fetching: limit(fetchOne, word) }));
  await Promise.allSettled(fetches.map(({ fetching }) => fetching));
  return fetches;
}

/**
 * Returns why one submission cannot be taken, which may be an error of the system, such as a folder that cannot be read.
 * Any other error is a bug, and is thrown again.
 */
export function causeOf(error: unknown): string {
  if (error instanceof OperatorError) return error.message;
  if (error instanceof RangeError) return "one of its files is nested too deeply to be read.";
  if (error instanceof Error && "syscall" in error) return `${error.message}.`;
  throw error;
}

/** Says whether an entry may be given this key. For a few keys, a value under `[defaults]` must not be overruled. */
export function isOwnKey(text: SiteText, key: string): boolean {
  return !["warm", "sheets", "keep-files", "author"].includes(key) || text.defaults[key] === undefined;
}

function plan(text: SiteText, { source, sent }: Fetched, others: Added[]): Added {
  const site = text.project;
  const found = findProgram(new Project(sent));
  const { project } = found;
  const written = writtenSource(source, site.root);
  const id = freeId(text, source.name, written, others);
  const copy = runsInPlace(source, site.root) ? undefined : `${COPIES}/${id}`;
  const folder = copy ?? pathFrom(site.root, project.root);
  const reading = readSubmission(found, { id, folder, name: source.name }, site);
  const files = listingOf(project.root, project.files());
  return { id, source: written, project, files, copy, reading, python: readPython(project).version };
}

/** A program that was removed keeps its id, and so its data, for when the same source is added again. */
function freeId(text: SiteText, name: string, source: string, others: Added[]): string {
  const site = text.project;
  const taken = new Set(
    [...CATALOGUE.entries, ...CATALOGUE.boards, ...text.entries, ...others].map(({ id }) => id),
  );
  function isFree(id: string): boolean {
    if (taken.has(id)) return false;
    const earlier = readLastRead(site, id)?.source;
    if (earlier !== undefined) return earlier === source;
    return !site.has(`${COPIES}/${id}`) || source === `${COPIES}/${id}`;
  }
  const words = anyAscii(name)
    .replaceAll("'", "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["program"];
  const base = words.join("-").slice(0, LONGEST_ID);
  let id = base;
  for (let copy = 2; !isFree(id); copy++) id = `${base}-${copy}`;
  return id;
}

function announcement({ id, source, reading: { keys } }: Added): string {
  return `Added ${id}, "${String(keys.title)}", from ${source}.`;
}
