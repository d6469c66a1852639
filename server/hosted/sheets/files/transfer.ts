// Moves sheets between files and the database, for an import or an export.
import { join } from "node:path";
import { checkLimits } from "../catalog.ts";
import { putContents, readContents, type WorksheetContents } from "../contents.ts";
import type { Draft } from "../draft.ts";
import type { Sheets } from "../sheets.ts";
import { type ParsedFile, refusalOf } from "./layout.ts";
import { fileNameOf } from "./names.ts";
import { whyNoWorkbook, writeWorkbook } from "./workbook.ts";

interface Export {
  /** Each path is relative to the folder that is exported to. */
  files: { path: string; content: Uint8Array | string }[];
  remarks: string[];
}

/** Replaces the worksheets that the files hold, all of them or none. Returns what the owner should be told. */
export async function importFiles(sheets: Sheets, parsed: ParsedFile[]): Promise<string[]> {
  await sheets.change(async (draft) => {
    for (const file of parsed) await putFile(draft, file);
  });
  return parsed.flatMap(({ name, title, worksheets, remarks }) => [
    `Imported ${titlesOf(worksheets)} from ${name} into the spreadsheet ${JSON.stringify(title)}.`,
    ...remarks,
  ]);
}

/** A spreadsheet that cannot be a workbook is given as CSV files, with a remark. With a key, only that one is given. */
export async function exportFiles(sheets: Sheets, format: "xlsx" | "csv", key?: string): Promise<Export> {
  const { writeCsv } = await import("./csv.ts");
  const exported: Export = { files: [], remarks: [] };
  const taken = new Set<string>();
  for (const { title, worksheets } of await readContents(sheets, key)) {
    // Spreadsheets may share a title, and some disks take no notice of case.
    let name = fileNameOf(title);
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${fileNameOf(title)} (${n})`;
    taken.add(name.toLowerCase());
    const obstacle = format === "xlsx" && whyNoWorkbook(worksheets);
    if (obstacle) exported.remarks.push(`${JSON.stringify(title)} is written as CSV, because ${obstacle}.`);
    if (format === "xlsx" && !obstacle) {
      exported.files.push({ path: `${name}.xlsx`, content: await writeWorkbook(worksheets) });
      continue;
    }
    for (const each of worksheets)
      exported.files.push({
        path: join(name, `${fileNameOf(each.title)}.csv`),
        content: await writeCsv(each.rows),
      });
  }
  return exported;
}

/** Replaces the worksheets that the file holds. Rejects with an `OperatorError` if that passes a limit. */
export async function putFile(draft: Draft, file: ParsedFile): Promise<void> {
  try {
    const spreadsheet = await putContents(draft, file);
    if (file.fromWorkbook) spreadsheet.fromWorkbook = true;
    checkLimits(draft.catalog);
  } catch (error) {
    throw refusalOf(file.name, error);
  }
}

export function titlesOf(worksheets: WorksheetContents[]): string {
  return worksheets.map(({ title }) => JSON.stringify(title)).join(", ");
}
