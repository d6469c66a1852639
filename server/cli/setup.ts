// `termcade init`, `add`, `update`, `remove` and `install`.
import { addPrograms } from "../setup/class/add.ts";
import { removeProgram } from "../setup/class/remove.ts";
import { updatePrograms } from "../setup/class/update.ts";
import { notesByProgram, type Report } from "../setup/editor.ts";
import { convertProject } from "../setup/init.ts";
import { folderOf, touch } from "../setup/install/installed.ts";
import { Installer, type Surroundings } from "../setup/install/installer.ts";
import { withScratch } from "../setup/scratch.ts";
import { check } from "./check.ts";
import { type Context, print, printLines } from "./context.ts";
import { siteHere } from "./program.ts";

interface Options {
  config?: string;
}

export function init(context: Context): Promise<void> {
  return printReport(convertProject(process.cwd()), context);
}

export async function add(given: string[], { config }: Options, context: Context): Promise<void> {
  const report = await withSurroundings(context, (surroundings) => addPrograms(given, config, surroundings));
  await printReport({ ...report, nextSteps: [] }, context);
  if (!report.added) return;
  // Windows can prepare a site, and cannot run one.
  if (process.platform !== "win32") {
    await print(context, "\n");
    // A program that crashes has still been added, so the check's exit code does not count.
    await check(report.added, { config }, { ...context });
  }
  if (report.nextSteps.length > 0) await print(context, `\n${report.nextSteps.join("\n")}\n`);
}

export async function update(ids: string[], { config }: Options, context: Context): Promise<void> {
  await printReport(
    await withSurroundings(context, (surroundings) => updatePrograms(ids, config, surroundings)),
    context,
  );
}

export function remove(id: string, { config }: Options, context: Context): Promise<void> {
  return printReport(removeProgram(id, config), context);
}

/** One program's trouble must not fail a whole deploy, so it leaves the exit code at 0. */
export async function install({ config }: Options, context: Context): Promise<void> {
  const site = await siteHere(config);
  const problems = await withSurroundings(context, (surroundings) =>
    new Installer(folderOf(site), surroundings).install(site, { retry: true }),
  );
  if (site.file) touch(site.file);
  const troubled = [...problems].filter(([, list]) => list.length > 0);
  const environments = new Set(site.programs.flatMap(({ spec }) => spec.libraries ?? []));
  const summary = `Programs with all that they need: ${problems.size - troubled.length} of ${problems.size}. Sets of libraries: ${environments.size}.`;
  const notes = notesByProgram(troubled);
  await printReport({ changes: [summary], notes, nextSteps: [] }, context);
}

function withSurroundings<Result>(
  { env, stderr }: Context,
  work: (surroundings: Surroundings) => Promise<Result>,
): Promise<Result> {
  return withScratch((newFolder) =>
    work({ env, newFolder, progress: (line) => void stderr.write(`${line}\n`) }),
  );
}

function printReport({ changes, notes, nextSteps, failed }: Report, context: Context): Promise<void> {
  if (failed) context.exitCode = 1;
  return printLines(context, [
    ...(changes.length > 0 ? changes : ["Nothing needed changing."]),
    ...notes.map((text) => `Note: ${text}`),
    ...(nextSteps.length > 0 ? ["", ...nextSteps] : []),
  ]);
}
