// `termcade update`: fetches each program's source again. A new version is tried in a copy before it is taken.

import { existsSync, lstatSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { OperatorError } from "../../config/operator-error.ts";
import { isWithin } from "../../config/real-path.ts";
import { type Checked, checkPrograms } from "../../owner/check.ts";
import { Editor, notesByProgram, type Report } from "../editor.ts";
import { buildCopy, keepBuild, runningIn, versionOf } from "../install/build.ts";
import { withInstalled } from "../install/installed.ts";
import { Installer, type Surroundings } from "../install/installer.ts";
import { Project } from "../project.ts";
import { findProgram } from "../read/program.ts";
import { fetchSource, type Source, sourceOf } from "../submission/source.ts";
import {
  applyVersion,
  changesBetween,
  copyProject,
  editsIn,
  isCode,
  type Listing,
  listingOf,
  pathFrom,
} from "../tree.ts";
import { causeOf, FETCHES_AT_ONCE, isOwnKey } from "./add.ts";
import { followEntries } from "./deployment.ts";
import { keepReading, type Reading, readLastRead, readSubmission } from "./reading.ts";
import { type Entry, type Keys, SiteText } from "./site-text.ts";

const NAMED_FILES = 5;
/** These keys lead to stored data. */
const KEEP_DATA = ["sheets", "keep-files", "env"];

interface NewVersion {
  id: string;
  /** The keys of its entry that change. */
  keys: Keys;
  /** A folder that is as the program's own would be with the new version. */
  staged: string;
  /** The notes that the last version did not have. */
  notes: string[];
  source: string;
  /** The folder that the new version was fetched into. */
  fetched: string;
  /** The folder that it is to be copied to, unless it runs where it lies. */
  copy: string | undefined;
  before: Listing;
  after: Listing;
  reading: Reading | undefined;
  /** Why it does not start, if its trial shows that. */
  fault?: string;
  /** It does not start, and the version that the site has does. */
  isWorse?: boolean;
  /** Makes the trial's build the one that runs, so that it need not be made again. */
  keepBuild?: () => void;
}

/** With no ids, every program is updated. */
export async function updatePrograms(
  ids: string[],
  siteFile: string | undefined,
  surroundings: Surroundings,
): Promise<Report> {
  const text = new SiteText(siteFile);
  const site = text.project;
  text.mustExist();
  const entries = ids.length > 0 ? [...new Set(ids)].map((id) => text.entry(id)) : text.entries;
  // This throws for a mistake in the file, before anything is fetched.
  await text.describe();
  const report: Report = { changes: [], notes: [], nextSteps: [] };
  function refuse(id: string, cause: string): undefined {
    report.changes.push(`${id} was not updated, and keeps its last version: ${cause}`);
    report.failed = true;
  }
  const versions = await pLimit(FETCHES_AT_ONCE).map(entries, (entry) =>
    newVersionOf(entry, text, surroundings).catch((error) => refuse(entry.id, causeOf(error))),
  );
  const candidates = versions.filter((version) => version !== undefined);
  const installer = new Installer(site.root, surroundings);
  if (candidates.length > 0) await tryVersions(text, candidates, installer, surroundings);
  const editor = new Editor(site);
  const taken: NewVersion[] = [];
  for (const version of candidates) {
    const { id, copy, fault, isWorse } = version;
    // A program that runs where it lies has no other version to go back to.
    if (fault && isWorse && copy) {
      refuse(id, fault);
      continue;
    }
    report.notes.push(...take(version, text, editor));
    version.keepBuild?.();
    taken.push(version);
    report.changes.push(`Updated ${id}: ${summaryOf(version)}.`);
    if (fault) report.notes.push(`${id}: In its new version, ${fault}`);
    if (isWorse) report.failed = true;
  }
  const updated = taken.map(({ id }) => id);
  const ofSite = taken.length > 0 ? followEntries(editor, text) : [];
  const problems = await installer.install(await text.describe(), { updated });
  text.save();
  report.notes.push(
    ...notesByProgram(taken.map(({ id, notes }) => [id, [...(problems.get(id) ?? []), ...notes]])),
  );
  // Each program that was updated or refused has one line.
  const unchanged = entries.length - report.changes.length;
  if (unchanged > 0)
    report.changes.push(`${unchanged === 1 ? "1 program has" : `${unchanged} programs have`} not changed.`);
  return { ...report, changes: [...report.changes, ...editor.changes], notes: [...report.notes, ...ofSite] };
}

/** Tries the versions in copies, while the site goes on with the old ones. It notes in each how it fared. */
async function tryVersions(
  text: SiteText,
  versions: NewVersion[],
  installer: Installer,
  { env, progress, newFolder }: Surroundings,
): Promise<void> {
  const site = await text.describe(new Map(versions.map(({ id, keys }) => [id, keys])));
  const tried = site.programs.flatMap((entry) =>
    versions.filter(({ id }) => id === entry.spec.id).map((version) => ({ entry, version })),
  );
  for (const { entry, version } of tried) entry.spec.folder = version.staged;
  await installer.tryLibraries(site);
  for (const { entry, version } of tried) {
    progress(`Trying the new version of ${version.id}.`);
    const { spec } = entry;
    const { builtIn } = spec;
    if (!builtIn) continue;
    const [copy, built] = [newFolder(), versionOf(spec)];
    const failure = await buildCopy(spec, copy, env);
    if (failure) version.fault = `its build failed: ${failure}`;
    else {
      entry.spec = runningIn(spec, copy);
      version.keepBuild = () => keepBuild(builtIn, copy, built);
    }
  }
  const ready = versions.filter(({ fault }) => !fault);
  const ofNew = await checkPrograms(site, env, { ids: ready.map(({ id }) => id) });
  for (const version of ready) {
    const failure = failureOf(version, ofNew);
    if (failure) version.fault = `it does not start: ${failure.detail}`;
  }
  const faulty = versions.filter(({ fault }) => fault);
  const ofOld = await checkPrograms(withInstalled(await text.describe()), env, {
    ids: faulty.map(({ id }) => id),
  });
  for (const version of faulty) version.isWorse = !failureOf(version, ofOld);
}

/** A program that is still busy may only have a long introduction. */
function failureOf({ id }: NewVersion, checked: Checked[]): Checked | undefined {
  return checked.find((each) => each.id === id && (each.state === "crashed" || each.state === "unavailable"));
}

/** Makes a version the site's. Returns a note on each file that has changed both on the site and in the source. */
function take(version: NewVersion, text: SiteText, editor: Editor): string[] {
  const { id, source, fetched, copy, before, after, reading, keys } = version;
  const notes: string[] = [];
  for (const [key, value] of Object.entries(keys)) text.set(id, key, value);
  if (copy) {
    for (const file of editsIn(copy, before, after)) {
      const outcome = isCode(file)
        ? setAside(resolve(copy, file), editor)
        : "The site's version stays. To take the new one, delete the file and update again.";
      notes.push(`${id}: ${file} has changed both on the site and in the source. ${outcome}`);
    }
    applyVersion(fetched, copy, before, after);
  }
  keepReading(text.project, id, source, after, reading);
  return notes;
}

/** Keeps a copy of code that is about to be replaced, and says where. */
function setAside(path: string, editor: Editor): string {
  // The program may have made the link, and it may lead to anything of the owner's, or to nothing.
  if (lstatSync(path).isSymbolicLink()) return "The site's version was a link, so no copy is kept.";
  return `The site's version is now ${editor.backUp(pathFrom(editor.project.root, path))}.`;
}

/** Fetches an entry's source, and stages it for a trial. Returns undefined if nothing has changed. */
async function newVersionOf(
  entry: Entry,
  text: SiteText,
  surroundings: Surroundings,
): Promise<NewVersion | undefined> {
  const site = text.project;
  const { id } = entry;
  const lastRead = readLastRead(site, id);
  const folder = resolve(site.root, entry.folder);
  const written = entry.source ?? entry.folder;
  const source = sourceOf(written, site.root);
  const inPlace = source.kind !== "git" && isWithin(folder, source.place);
  if (!inPlace && (folder === site.root || !isWithin(folder, site.root)))
    throw new OperatorError(
      "its folder must lie inside the site's, since a new version replaces the files in it.",
    );
  const sent = new Project(
    inPlace ? source.place : await fetchSource(source, { ...surroundings, pull: true }),
  );
  const derived = lastRead?.keys;
  const found = derived && findProgram(sent, [derived.command, derived.build].flat().map(String));
  const project = found?.project ?? (inPlace ? new Project(folder) : withoutWrapper(sent, source));
  const [before, after] = [lastRead?.files ?? {}, listingOf(project.root, project.files())];
  const isWhole = Object.keys(after).every((file) => existsSync(resolve(folder, file)));
  if (isDeepStrictEqual(before, after) && isWhole) return undefined;

  const runsIn = pathFrom(site.root, inPlace ? project.root : folder);
  const reading = found && readSubmission(found, { id, folder: runsIn, name: source.name }, site);
  const keys = changedKeys(entry, derived ?? {}, reading?.keys ?? {}, text);
  if (inPlace && keys.folder && entry.source === undefined) keys.source = written;
  let staged = project.root;
  if (!inPlace) {
    staged = surroundings.newFolder();
    if (existsSync(folder)) copyProject(folder, staged);
    applyVersion(project.root, staged, before, after);
  }
  const notes = reading?.notes.filter((note) => !lastRead?.notes.includes(note)) ?? [];
  const copy = inPlace ? undefined : folder;
  return { id, keys, staged, notes, source: written, fetched: project.root, copy, before, after, reading };
}

/** A key follows the new version, unless the owner has changed it. One that leads to stored data is never taken away. */
function changedKeys(entry: Keys, before: Keys, after: Keys, text: SiteText): Keys {
  const usesGoogle = String(entry.env).includes("CREDS");
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) =>
      !(KEEP_DATA.includes(key) && key in before) &&
      !(key === "sheets" && usesGoogle) &&
      !isDeepStrictEqual(before[key], after[key]) &&
      isDeepStrictEqual(entry[key], before[key]) &&
      isOwnKey(text, key),
  );
  return Object.fromEntries(changed.map((key) => [key, after[key]]));
}

/** An entry that was written by hand has its own command, so only the one folder around a zip's files is taken off. */
function withoutWrapper(sent: Project, { kind }: Source): Project {
  const [only, ...others] = new Set(sent.files().map((file) => file.replace(/\/.*/s, "/")));
  return kind === "zip" && only?.endsWith("/") && others.length === 0 ? new Project(sent.path(only)) : sent;
}

function summaryOf({ copy, before, after, keys }: NewVersion): string {
  if (!copy && Object.keys(before).length === 0) return "its files are known from now on";
  const parts = Object.entries(changesBetween(before, after)).flatMap(([verb, files]) => {
    const more = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : "";
    return files.length > 0 ? `${verb} ${files.slice(0, NAMED_FILES).join(", ")}${more}` : [];
  });
  if (Object.keys(keys).length > 0) parts.push(`its entry has a new ${Object.keys(keys).join(", ")}`);
  return parts.join("; ") || "its missing files are back";
}
