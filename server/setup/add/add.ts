// `termcade add`: adds projects to a site's file, and sets a new site up for Heroku.
import { statSync } from "node:fs";
import { basename, dirname, posix, relative, resolve, sep } from "node:path";
import { stringify } from "smol-toml";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { CATALOGUE } from "../../games/list.ts";
import { parseSiteFile, SITE_FILE } from "../../site/site-file.ts";
import { Editor, type Report } from "../editor.ts";
import { hostCommandIn } from "../procfile.ts";
import { Project } from "../project.ts";
import { readPython } from "../read/python.ts";
import { type NewEntry, planEntry } from "./entry.ts";
import { setUpHeroku } from "./heroku.ts";
import { mergeRequirements } from "./merge-requirements.ts";

const listedSchema = z.array(z.object({ id: z.string().catch(""), folder: z.string().catch("") })).catch([]);

type Added = NewEntry & { project: Project; folder: string };

/** `failed` is true if any of the folders could not be added. */
export function addPrograms(folders: string[], siteFile = SITE_FILE): Report & { failed: boolean } {
  const path = resolve(siteFile);
  const [site, file] = [new Project(dirname(path)), basename(path)];
  const before = site.read(file) ?? newSiteFile(site);
  const { added, skipped, failed } = planEntries(site, folders, listedIn(before, file));
  if (added.length === 0) return { changes: ["Nothing was added."], notes: skipped, nextSteps: [], failed };
  const after = `${[before.trimEnd(), ...added.map(({ text }) => text)].join("\n\n").trimStart()}\n`;
  // This throws if the file is written in a way that no entry can follow, such as `program = []`.
  listedIn(after, file);

  const editor = new Editor(site);
  const isNew = !site.has("Procfile");
  const pythons = added.map(({ python }) => python);
  const notes = isNew ? setUpHeroku(editor, pythons) : [];
  const windowsLines = site.has(file) && site.bytes(file).includes("\r");
  editor.write(
    file,
    windowsLines ? after.replaceAll("\n", "\r\n") : after,
    `added ${added.map(({ id }) => id).join(", ")}`,
    { backUp: false },
  );
  for (const { folder, files } of added) {
    for (const { path, content, why } of files) editor.write(posix.join(folder, path), content, why);
  }
  notes.push(...mergeRequirements(editor, added), ...readPython(site).notes);
  if (hostCommandIn(site))
    notes.push(
      `The Procfile runs termcade host, which does not read ${file}. Remove the word host, and all that follows it.`,
    );
  const nextSteps = ["Try it:    pip install -r requirements.txt && npm ci && npm start"];
  if (isNew)
    nextSteps.push(
      "Deploy it: commit everything and push. The app needs the buildpacks heroku/python, then heroku/nodejs, and Heroku Postgres.",
    );
  notes.unshift(...skipped, ...added.flatMap((entry) => entry.notes));
  return { changes: editor.changes, notes, nextSteps, failed };
}

function newSiteFile(site: Project): string {
  const title = basename(site.root)
    .replace(/[-_\s\p{Cc}]+/gu, " ")
    .replace(/^./u, (first) => first.toUpperCase());
  return [
    "# What this site offers. Add a program with: termcade add FOLDER",
    stringify({ title }).trim(),
    '# The built-in games are all shown. To choose: games = ["hangman", "dungeon"], or [] for none.',
  ].join("\n");
}

function listedIn(text: string, file: string): z.infer<typeof listedSchema> {
  try {
    return listedSchema.parse(parseSiteFile(text).program);
  } catch (error) {
    throw error instanceof OperatorError
      ? new OperatorError(`${file}: ${error.message} Nothing was changed.`)
      : error;
  }
}

/** A folder that cannot be added is named, and the others still are. */
function planEntries(
  site: Project,
  paths: string[],
  listed: z.infer<typeof listedSchema>,
): { added: Added[]; skipped: string[]; failed: boolean } {
  const taken = new Set([...CATALOGUE.entries, ...CATALOGUE.boards, ...listed].map(({ id }) => id));
  const folders = new Set(listed.map(({ folder }) => resolve(site.root, folder.replaceAll("\\", "/"))));
  const plan = { added: [] as Added[], skipped: [] as string[], failed: false };
  for (const path of paths) {
    const root = resolve(path);
    try {
      if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
        throw new OperatorError("it is not a folder.");
      if (folders.has(root)) {
        plan.skipped.push(`${path} is listed already.`);
        continue;
      }
      const [project, folder] = [new Project(root), relative(site.root, root).replaceAll(sep, "/") || "."];
      const entry = planEntry(project, folder, taken);
      taken.add(entry.id);
      folders.add(root);
      plan.added.push({ ...entry, project, folder });
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      plan.skipped.push(`${path} was not added: ${error.message}`);
      plan.failed = true;
    }
  }
  return plan;
}
