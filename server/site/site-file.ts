// Reads termcade.toml.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parse, TomlError } from "smol-toml";
import { codeOf, OperatorError } from "../config/operator-error.ts";
import { decodeText } from "../config/text-file.ts";
import { withInstalled } from "../setup/install/installed.ts";
import { describeSite } from "./describe.ts";
import type { Site } from "./site.ts";

export const SITE_FILE = "termcade.toml";

/** Returns the site in `file`, or in termcade.toml if there is one here, or else the plain arcade. */
export async function readSite(file: string | undefined): Promise<Site> {
  if (file === undefined && !existsSync(SITE_FILE)) {
    if (existsSync(`${SITE_FILE}.txt`))
      throw new OperatorError(`Rename ${SITE_FILE}.txt to ${SITE_FILE}: an editor has added the .txt.`);
    return describeSite({}, process.cwd());
  }
  const path = file ?? SITE_FILE;
  try {
    const file = resolve(path);
    const stamp = stampOf(file);
    return withInstalled({
      ...(await describeSite(parseSiteFile(decodeText(readBytes(path), "it")), dirname(file))),
      file,
      stamp,
    });
  } catch (error) {
    throw error instanceof OperatorError ? new OperatorError(`${path}: ${error.message}`) : error;
  }
}

/** Returns text that changes whenever the file is saved or touched. */
export function stampOf(file: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return [ino, size, ctimeMs].join();
  } catch (error) {
    return codeOf(error);
  }
}

export function parseSiteFile(text: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const lines = text.split("\n");
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    throw new OperatorError(
      `line ${error.line}${entryAbove(lines.slice(0, error.line))}: ${cause}.${hintFor(lines[error.line - 1] ?? "")}`,
    );
  }
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new OperatorError(
      codeOf(error) === "ENOENT" ? "there is no such file." : `it cannot be read (${codeOf(error)}).`,
    );
  }
}

function entryAbove(lines: string[]): string {
  const entries = lines
    .join("\n")
    .split(/^\s*\[\[\s*program\s*\]\]/m)
    .slice(1);
  const id = /^\s*id\s*=\s*["']([\w-]+)["']/m.exec(entries.at(-1) ?? "")?.[1];
  return entries.length === 0 ? "" : `, in program ${id ? `"${id}"` : entries.length}`;
}

function hintFor(line: string): string {
  if (line.startsWith("```")) return " Remove this line, which came along with copied text.";
  if (/^[^"'#]*\u00a0/.test(line))
    return " It has a no-break space, as copied from a web page. Type the line again.";
  if (/=\s*\[?\s*[“”‘’„]/.test(line)) return ' Use straight quotes, like "this".';
  if (line.includes("\\")) return " Write a path with / in place of \\.";
  if (/=\s*(?:True|False|TRUE|FALSE|yes|no)\s*(?:#.*)?$/.test(line))
    return " Write true or false, in lower case.";
  if (/=\s*\[?\s*[\p{L}.*]/u.test(line)) return ' Text goes in quotes, like "this".';
  return /^[^=#]*:/.test(line) ? " Write = in place of the colon." : "";
}
