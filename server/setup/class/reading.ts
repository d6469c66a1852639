// What one version of a submission gives the site: the keys of its entry, and the files of its look.
import { posix } from "node:path";
import { z } from "zod";
import { sheetsForAdd } from "../../hosted/sheets/advice.ts";
import { pythonCommand } from "../../hosted/warm/command.ts";
import { ENTRY_KEYS, readKeys } from "../../site/options.ts";
import { type AppearanceFile, LOOK_FOLDER, planAppearance } from "../appearance-files.ts";
import { readRequirements } from "../install/requirements.ts";
import type { Project } from "../project.ts";
import { describeProject } from "../read/description.ts";
import type { FoundProgram } from "../read/program.ts";
import { CREDS_FILE, keyFileNotes, readSecrets } from "../read/secrets.ts";
import { readAuthor } from "../read/title.ts";
import { writesFiles } from "../read/writing.ts";
import { readRecord, writeRecord, writeWhole } from "../records.ts";
import { digestOf, type Listing, listingOf } from "../tree.ts";
import type { Keys } from "./site-text.ts";

export interface Reading {
  keys: Keys;
  /** The files of its page, with their paths from the site's folder. */
  look: AppearanceFile[];
  notes: string[];
}

const digests = z.record(z.string(), z.string());
const lastReadShape = z.object({
  source: z.string(),
  /** The keys that were derived from it. An entry that was written by hand has none. */
  keys: z.record(z.string(), z.unknown()).optional(),
  notes: z.array(z.string()),
  look: digests,
  files: digests,
});

/** What the last version gave. With it, `update` tells the owner's changes and the program's files from the pupil's. */
export type LastRead = z.infer<typeof lastReadShape>;

/** `folder` is where the program will run, as a path from the site's folder. `name` is what the submission is called. */
export function readSubmission(
  { project, command, build }: FoundProgram,
  { id, folder, name }: { id: string; folder: string; name: string },
  site: Project,
): Reading {
  // These two throw for what would stop the whole site from starting, or could never be installed.
  readKeys(ENTRY_KEYS, { command, build, folder });
  readRequirements(project);
  const { title, size, appearance, notes } = describeProject(project, name);
  const fromFolder = (path: string): string =>
    posix.relative(posix.join(site.root, folder), posix.join(site.root, path));
  const look = planAppearance(appearance, {
    folder: `${LOOK_FOLDER}/${id}`,
    howToSet: (option, path) => `add ${option} = "${fromFolder(path)}" to its entry.`,
  });
  const secrets = readSecrets(project);
  const creds = `CREDS_${id.toUpperCase().replaceAll("-", "_")}`;
  const sheets = sheetsForAdd(project.root, folder);
  const readsCreds = !sheets.sheets && secrets.keyFiles.some(({ file }) => file === CREDS_FILE);
  const keys = {
    title: title.replace(/\p{Cc}+/gu, " "),
    author: readAuthor(project),
    folder,
    build,
    command,
    warm: pythonCommand(command) ? true : undefined,
    "keep-files": writesFiles(project) ? ["**"] : undefined,
    sheets: sheets.sheets || undefined,
    ...size,
    ...Object.fromEntries(look.files.map(({ option, path }) => [option, fromFolder(path)])),
    env: readsCreds ? [creds] : undefined,
  };
  const variables = secrets.variables.map(
    (variable) => `It reads the variable ${variable}. To pass that on, list it in env in its entry.`,
  );
  return {
    keys: Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined)),
    look: look.files,
    notes: [
      ...sheets.notes,
      ...(sheets.sheets ? [] : keyFileNotes(secrets, creds)),
      ...variables,
      ...notes,
      ...look.notes,
    ],
  };
}

export function readLastRead(site: Project, id: string): LastRead | undefined {
  return readRecord(site.path(lastReadFile(id)), lastReadShape);
}

/** Writes the files of the look, but for those that the owner has changed, and the record of this version. */
export function keepReading(
  site: Project,
  id: string,
  source: string,
  files: Listing,
  reading: Reading | undefined,
): void {
  const earlier = readLastRead(site, id)?.look ?? {};
  const look = reading?.look ?? [];
  for (const { path, content } of look)
    if (!site.has(path) || listingOf(site.root, [path])[path] === earlier[path])
      writeWhole(site.path(path), content);
  const record: LastRead = {
    source,
    keys: reading?.keys,
    notes: reading?.notes ?? [],
    look: { ...earlier, ...Object.fromEntries(look.map(({ path, content }) => [path, digestOf(content)])) },
    files,
  };
  writeRecord(site.path(lastReadFile(id)), record);
}

function lastReadFile(id: string): string {
  return `${LOOK_FOLDER}/${id}/last-read.json`;
}
