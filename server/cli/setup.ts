// `termcade init` and `termcade add`.
import { stripVTControlCharacters } from "node:util";
import { addPrograms } from "../setup/add/add.ts";
import type { Report } from "../setup/editor.ts";
import { convertProject } from "../setup/init.ts";
import { type Context, print } from "./context.ts";

export function init(context: Context): Promise<void> {
  return printReport(convertProject(process.cwd()), context);
}

export function add(folders: string[], { config }: { config?: string }, context: Context): Promise<void> {
  const report = addPrograms(folders, config);
  if (report.failed) context.exitCode = 1;
  return printReport(report, context);
}

function printReport({ changes, notes, nextSteps }: Report, context: Context): Promise<void> {
  const lines = [
    ...(changes.length > 0 ? changes : ["Nothing needed changing."]),
    ...notes.map((text) => `Note: ${text}`),
    ...(nextSteps.length > 0 ? ["", ...nextSteps] : []),
  ];
  // Notes quote the project's files, which may hold control characters.
  const plain = lines.map((line) => stripVTControlCharacters(line).replace(/\p{Cc}+/gu, " "));
  return print(context, `${plain.join("\n")}\n`);
}
