// `termcade sheets import` and `termcade sheets export`.
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { readDatabaseSetting } from "../config/settings.ts";
import { parseFiles, placesAt, readFiles } from "../hosted/sheets/files/layout.ts";
import { exportFiles, importFiles } from "../hosted/sheets/files/transfer.ts";
import { Sheets } from "../hosted/sheets/sheets.ts";
import { type Context, printLines } from "./context.ts";
import { withStore } from "./database.ts";
import { type ProgramChoice, programOf } from "./program.ts";

export async function importSheets(path: string, options: ProgramChoice, context: Context): Promise<void> {
  const program = await programOf(options, (spec) => spec.sheets);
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
  { format, replace, ...options }: ProgramChoice & { format: "xlsx" | "csv"; replace?: boolean },
  context: Context,
): Promise<void> {
  const program = await programOf(options, (spec) => spec.sheets);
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

function nothingImported(error: unknown): never {
  throw error instanceof OperatorError ? new OperatorError(`${error.message} Nothing was imported.`) : error;
}
