// `termcade sheets import` and `termcade sheets export`.
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { readDatabaseSetting } from "../config/settings.ts";
import { parseFiles, placesAt, readFiles } from "../hosted/sheets/files/layout.ts";
import { exportFiles, importFiles } from "../hosted/sheets/files/transfer.ts";
import { Sheets } from "../hosted/sheets/sheets.ts";
import { readSite } from "../site/site-file.ts";
import { type Context, print } from "./context.ts";
import { withStore } from "./database.ts";
import { HOSTED_ID } from "./host.ts";

type Options = { config?: string; program?: string };

export async function importSheets(path: string, options: Options, context: Context): Promise<void> {
  const program = await programOf(options);
  const files = await placesAt(path).then(readFiles).then(parseFiles).catch(nothingImported);
  // Rows may be imported before a server has ever run, so this command makes a database if there is none.
  const setting = readDatabaseSetting(context.env);
  const made =
    setting.engine === "sqlite" && !existsSync(setting.path) ? [`Made the database ${setting.path}.`] : [];
  await withStore(
    context,
    async ({ connection }) => {
      const remarks = await importFiles(new Sheets(connection, program), files).catch(nothingImported);
      await printLines(context, [...made, ...remarks]);
    },
    setting,
  );
}

export async function exportSheets(
  folder: string,
  { format, replace, ...options }: Options & { format: "xlsx" | "csv"; replace?: boolean },
  context: Context,
): Promise<void> {
  const program = await programOf(options);
  await withStore(context, async ({ connection }) => {
    const { files, remarks } = await exportFiles(new Sheets(connection, program), format);
    if (files.length === 0) throw new OperatorError(`The program ${program} has no sheets in this database.`);
    const targets = files.map(({ path, content }) => ({ path: join(folder, path), content }));
    const taken = targets.find(({ path }) => existsSync(path));
    if (taken && !replace)
      throw new OperatorError(
        `${taken.path} is there already. Nothing was written. To write over it, add --replace.`,
      );
    for (const { path, content } of targets) {
      await mkdir(dirname(path), { recursive: true })
        .then(() => writeFile(path, content))
        .catch((error: unknown) => {
          throw new OperatorError(`${path} cannot be written: ${messageOf(error)}.`);
        });
    }
    await printLines(context, [...remarks, ...targets.map(({ path }) => `Wrote ${path}.`)]);
  });
}

/** With no site, it is the program of `termcade host`. */
async function programOf({ config, program }: Options): Promise<string> {
  const { programs } = await readSite(config);
  const ids = programs.filter(({ spec }) => spec.sheets).map(({ spec }) => spec.id);
  if (program === HOSTED_ID || programs.some(({ spec }) => spec.id === program)) return program ?? HOSTED_ID;
  if (program === undefined && programs.length === 0) return HOSTED_ID;
  if (programs.length === 0)
    throw new OperatorError(
      "--program names a program of a site, and there is no termcade.toml here that has any.",
    );
  throw new OperatorError(
    ids.length > 0
      ? `Say which program, with --program and one of: ${ids.join(", ")}.`
      : "No program of this site has sheets = true.",
  );
}

function nothingImported(error: unknown): never {
  throw error instanceof OperatorError ? new OperatorError(`${error.message} Nothing was imported.`) : error;
}

/** A program chooses its titles, and may take them from its players. */
function printLines(context: Context, lines: string[]): Promise<void> {
  return print(context, lines.map((line) => `${line.replace(/\p{Cc}/gu, " ")}\n`).join(""));
}
