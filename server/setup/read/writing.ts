// Whether a program seems to write files. A host that wipes its disk would lose them.
import type { Project } from "../project.ts";
import { ownSources } from "./languages.ts";

const WRITES = [
  // Python's open and C's fopen, with a mode that writes.
  /\bf?open\s*\((?:.{0,200},\s*)?(?:mode\s*=\s*)?["'](?:[wax][bt+]{0,2}|r[bt]?\+[bt]?)["']\s*[,)]/,
  /\.(?:write_text|write_bytes|to_csv|to_excel|to_pickle)\(|\b(?:sqlite3\.connect|shelve\.open|dbm\.open|TinyDB)\(/,
  /\b(?:writeFile|appendFile|createWriteStream)(?:Sync)?\(/,
  /\b(?:FileWriter|FileOutputStream|Files\.(?:write|newBufferedWriter)\w*|ofstream)\b/,
];

export function writesFiles(project: Project): boolean {
  return ownSources(project).some(({ text }) => WRITES.some((pattern) => pattern.test(text)));
}
