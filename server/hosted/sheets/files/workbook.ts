// A spreadsheet as an .xlsx workbook. The libraries cannot pause, and need fifty times the size of the XML in memory,
// so each workbook is read or written on a thread of its own, which gives all of that back.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { codeOf, OperatorError } from "../../../config/operator-error.ts";
import { packagePath } from "../../../config/package-files.ts";
import { sum } from "../catalog.ts";
import type { WorksheetContents } from "../contents.ts";
import { isTooLargeForWorkbook, SHEET_LIMITS } from "../limits.ts";

export interface Workbook {
  worksheets: WorksheetContents[];
  /** The cells that held a formula, such as `totals!B2`. Each has kept its last value. */
  formulas: string[];
}

/** What the thread is given, and what it answers. */
export type Job = { read: Uint8Array; name: string } | { write: WorksheetContents[] };
export type Outcome<Result> = { result: Result } | { refusal: string };

/** About what the XML of a written workbook takes for a cell, beside its text. */
const XML_BYTES_A_CELL = 50;

const oneAtATime = pLimit(1);

export function readWorkbook(bytes: Uint8Array, name: string): Promise<Workbook> {
  return onThread<Workbook>({ read: bytes, name }).catch((error: unknown) => {
    if (codeOf(error) !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new OperatorError(`${name} takes too much memory to read. Save each worksheet as CSV.`);
  });
}

/** Why these worksheets cannot be written as a workbook that can be read again, if they cannot. */
export function whyNoWorkbook(worksheets: WorksheetContents[]): string | undefined {
  const unfit = worksheets.find(({ title }) => title.length > 31 || /[[\]/\\:*?\p{Cc}]|^'|'$/u.test(title));
  if (unfit) return `a workbook cannot have a worksheet called ${JSON.stringify(unfit.title)}`;
  const cells = worksheets.map(({ rows }) => sum(rows, (row) => row.length + 1) * XML_BYTES_A_CELL);
  const text = (): number => sum(worksheets, ({ rows }) => Buffer.byteLength(JSON.stringify(rows)) * 2);
  const fits = !isTooLargeForWorkbook(cells) && !isTooLargeForWorkbook([...cells, text()]);
  return fits ? undefined : "it is too large for a workbook";
}

export function writeWorkbook(worksheets: WorksheetContents[]): Promise<Uint8Array> {
  return onThread({ write: worksheets });
}

function onThread<Result>(job: Job): Promise<Result> {
  return oneAtATime(async () => {
    const thread = new Worker(packagePath("dist/workbook-thread.js"), {
      workerData: job,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: SHEET_LIMITS.workbookHeapMb },
    });
    const [outcome]: Outcome<Result>[] = await once(thread, "message").finally(() => thread.terminate());
    if (outcome && "result" in outcome) return outcome.result;
    throw new OperatorError(outcome?.refusal);
  });
}
