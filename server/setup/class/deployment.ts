// The files by which a site is deployed, to Heroku or in a container.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isWithin } from "../../config/real-path.ts";
import { lockFileNotes } from "../buildpacks.ts";
import { setUpDockerfile } from "../dockerfile.ts";
import type { Editor } from "../editor.ts";
import { setUpIgnoreFiles } from "../ignore-files.ts";
import { hasOtherCopy, setUpNodePackage, tarballsIn } from "../node-package.ts";
import { hostCommandIn, SERVE, writeProcfile } from "../procfile.ts";
import { readPython } from "../read/python.ts";
import { pathFrom } from "../tree.ts";
import type { SiteText } from "./site-text.ts";

const REQUIREMENTS = `# Heroku installs Python only if this file is here. Each program gets the libraries that it lists itself.
# A program that lists none gets those that you list here.
`;
const JAVA_BUILDPACK = "heroku/jvm";

/** Says whether a site is new, or has another version's copy of Termcade. */
export function needsSettingUp({ project: site }: SiteText): boolean {
  return !site.has("Procfile") || hasOtherCopy(site);
}

/** Writes the package's files, and in a new site also Heroku's, with the newest of `pythons`. Returns notes for the user. */
export function setUpSite(editor: Editor, text: SiteText, pythons: string[]): string[] {
  const site = editor.project;
  const notes = setUpNodePackage(editor, { postinstall: `termcade install${text.option}` });
  if (site.has("Procfile")) return notes;
  const python = `3.${Math.max(...pythons.map((version) => Number(version.slice(2))))}`;
  const buildpacks = [
    "heroku/python",
    ...(commandsOf(text).includes("java") ? [JAVA_BUILDPACK] : []),
    "heroku/nodejs",
  ];
  const app = {
    name: "A Termcade site",
    buildpacks: buildpacks.map((url) => ({ url })),
    addons: ["heroku-postgresql:essential-0"],
  };
  writeProcfile(editor, SERVE + text.option);
  const files = [
    [".python-version", `${python}\n`, `Python ${python}, for every program`],
    ["requirements.txt", REQUIREMENTS, "Heroku needs it to install Python"],
    ["app.json", `${JSON.stringify(app, null, 2)}\n`, "the buildpacks and the database"],
  ] as const;
  for (const [file, content, why] of files) if (!site.has(file)) editor.write(file, content, why);
  return notes;
}

/** Brings the Dockerfile and the lists of ignored files in line with the site's entries. Returns notes for the user. */
export function followEntries(editor: Editor, text: SiteText): string[] {
  const site = editor.project;
  const commands = commandsOf(text);
  const needed = [...tarballsIn(site), "package-lock.json", ".python-version"];
  const notes = [
    ...setUpDockerfile(editor, { python: readPython(site).version, commands, option: text.option }),
    ...setUpIgnoreFiles(editor, needed, copiedSources(text)),
    ...lockFileNotes(site),
  ];
  if (hostCommandIn(site))
    notes.push(
      `The Procfile runs termcade host, which does not read ${text.name}. Remove the word host, and all that follows it.`,
    );
  if (commands.includes("java") && site.read("app.json")?.includes(JAVA_BUILDPACK) === false)
    notes.push(
      `On Heroku, Java needs the buildpack ${JAVA_BUILDPACK} before heroku/nodejs. Add it to the app, and to app.json.`,
    );
  return notes;
}

function commandsOf(text: SiteText): string[] {
  return text.entries.flatMap(({ command, build }) =>
    [command, build].flatMap((words) => (Array.isArray(words) ? String(words[0]) : [])),
  );
}

/**
 * Lists the zips and clones in the site's folder, which git must leave out: a zip may hold a key, and git would take
 * a clone for a submodule. Their copies are deployed instead.
 */
function copiedSources({ entries, project: { root } }: SiteText): string[] {
  return entries.flatMap(({ source, folder }) => {
    const path = resolve(root, source ?? folder);
    const isCopied = existsSync(path) && isWithin(path, root) && !isWithin(resolve(root, folder), path);
    return isCopied && (/\.zip$/i.test(path) || existsSync(resolve(path, ".git")))
      ? pathFrom(root, path)
      : [];
  });
}
