// Moves sheets between files and the database: a project's starting files, an import and an export.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { type Catalog, checkLimits, findSpreadsheet, findWorksheet } from "../catalog.ts";
import { putContents, readContents, type SpreadsheetContents } from "../contents.ts";
import type { Draft } from "../draft.ts";
import type { Sheets } from "../sheets.ts";
import { type ParsedFile, parseFiles, refusalOf, type SheetFile } from "./layout.ts";
import { fileNameOf } from "./names.ts";
import { whyNoWorkbook, writeWorkbook } from "./workbook.ts";

export interface Export {
  /** Each path is relative to the folder that is exported to. */
  files: { path: string; content: Buffer | string }[];
  remarks: string[];
}

/** Stores the worksheets of the files that are not stored yet, and no others. Returns what the log should say. */
export async function loadStartingFiles(sheets: Sheets, files: SheetFile[]): Promise<string[]> {
  if (files.length === 0) return [];
  const digests = files.map(({ name, bytes }): [string, string] => [
    name,
    createHash("sha256").update(bytes).digest("base64url").slice(0, 16),
  ]);
  const newIn = ({ loaded }: Catalog): string[] =>
    digests.filter(([name, digest]) => new Map(loaded).get(name) !== digest).map(([name]) => name);
  if ((await sheets.read(({ catalog }) => newIn(catalog))).length === 0) return [];
  const parsed = await parseFiles(files);
  return sheets.change(async (draft) => {
    const remarks: string[] = [];
    const fresh = newIn(draft.catalog);
    for (const file of parsed.filter(({ name }) => fresh.includes(name))) {
      const worksheets = file.worksheets.filter(({ title }) => !isTaken(draft.catalog, file.title, title));
      const kept = file.worksheets.filter((each) => !worksheets.includes(each));
      if (worksheets.length > 0) {
        await put(draft, { ...file, worksheets });
        remarks.push(`Loaded ${titlesOf(worksheets)} from ${file.name}.`, ...file.remarks);
      }
      if (kept.length > 0) {
        remarks.push(
          `The rows that are stored for ${titlesOf(kept)} stay as they are. To replace them with those in ` +
            `${file.name}, run termcade sheets import on that file.`,
        );
      }
    }
    draft.catalog.loaded = digests;
    return remarks;
  });
}

/** Replaces the worksheets that the files hold, all of them or none. Returns what the owner should be told. */
export async function importFiles(sheets: Sheets, parsed: ParsedFile[]): Promise<string[]> {
  await sheets.change(async (draft) => {
    for (const file of parsed) await put(draft, file);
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

/** Whether the program has written to this worksheet, has had it from a file, or has deleted it. */
function isTaken(catalog: Catalog, spreadsheetTitle: string, title: string): boolean {
  const spreadsheet = findSpreadsheet(catalog, spreadsheetTitle);
  if (!spreadsheet) return catalog.removed.includes(spreadsheetTitle);
  const worksheet = findWorksheet(spreadsheet, title);
  return worksheet ? !worksheet.placeholder : spreadsheet.removed.includes(title);
}

async function put(draft: Draft, file: ParsedFile): Promise<void> {
  try {
    const spreadsheet = await putContents(draft, file);
    if (file.fromWorkbook) spreadsheet.fromWorkbook = true;
    checkLimits(draft.catalog);
  } catch (error) {
    throw refusalOf(file.name, error);
  }
}

function titlesOf(worksheets: SpreadsheetContents["worksheets"]): string {
  return worksheets.map(({ title }) => JSON.stringify(title)).join(", ");
}
