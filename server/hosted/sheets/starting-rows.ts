// Loads a project's sheets/ folder as the server starts, and again when its author has changed what is in it.
import { createHash } from "node:crypto";
import { OperatorError } from "../../config/operator-error.ts";
import type { Log } from "../../runtime/log.ts";
import { type Catalog, findSpreadsheet, findWorksheet } from "./catalog.ts";
import { parseFiles, readFiles, type SheetFile, startingPlaces } from "./files/layout.ts";
import { putFile, titlesOf } from "./files/transfer.ts";
import type { Sheets } from "./sheets.ts";

export class StartingRows {
  /** `files` has the name, size and time of each file, by which a change is noticed. */
  private latest: { files: string; loading: Promise<void> } | undefined;

  constructor(
    private readonly sheets: Sheets,
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  /** Resolves once the files are stored. Rejects with `Outage`, or with an `OperatorError` for a bad file. */
  async load(): Promise<void> {
    const places = await startingPlaces(this.folder);
    const files = JSON.stringify(places);
    if (this.latest?.files !== files) {
      const loading = readFiles(places)
        .then((read) => loadStartingFiles(this.sheets, read))
        .then((remarks) => {
          for (const remark of remarks) this.log.info({ program: this.sheets.program }, remark);
        });
      // A bad file stays bad, and anything else is tried again.
      loading.catch((error: unknown) => {
        if (!(error instanceof OperatorError)) this.latest = undefined;
      });
      this.latest = { files, loading };
    }
    return this.latest.loading;
  }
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
        await putFile(draft, { ...file, worksheets });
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

/** Whether the program has written to this worksheet, has had it from a file, or has deleted it. */
function isTaken(catalog: Catalog, spreadsheetTitle: string, title: string): boolean {
  const spreadsheet = findSpreadsheet(catalog, spreadsheetTitle);
  if (!spreadsheet) return catalog.removed.includes(spreadsheetTitle);
  const worksheet = findWorksheet(spreadsheet, title);
  return worksheet ? !worksheet.placeholder : spreadsheet.removed.includes(title);
}
