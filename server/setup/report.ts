// Tells the user what `init` or `add` did.
import { stripVTControlCharacters } from "node:util";

export function printReport(changes: string[], notes: string[], nextSteps: string[]): void {
  const lines = [
    ...(changes.length > 0 ? changes : ["Nothing needed changing."]),
    ...notes.map((text) => `Note: ${text}`),
    ...(nextSteps.length > 0 ? ["", ...nextSteps] : []),
  ];
  // Notes quote the project's files.
  console.log(lines.map((line) => stripVTControlCharacters(line).replace(/\p{Cc}+/gu, " ")).join("\n"));
}
