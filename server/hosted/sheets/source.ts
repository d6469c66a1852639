// What a program's Python files say about its use of sheets. They are searched as text, and never run.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { orUndefined } from "../../config/operator-error.ts";
import { isNeverOwnCode, VENV_MARK } from "../../config/tool-folders.ts";
import { KB, MB } from "../limits.ts";

export interface SheetUse {
  importsGspread: boolean;
  createsSpreadsheets: boolean;
  createsWorksheets: boolean;
  /** It catches the error for a missing one, and so may ask for names that a player typed. */
  expectsMissingSpreadsheets: boolean;
  expectsMissingWorksheets: boolean;
  /** It asks for the first worksheet, or the second, whatever its title is. */
  takesWorksheetsByPlace: boolean;
  /** Every short string that stands in quotes in its code. */
  literals: Set<string>;
  /** All of its code, without comments. */
  code: string;
}

/** A student's project has a few dozen files. These stop the search in a folder that is no such project. */
const MOST = { folders: 200, bytes: 2 * MB };
/** A key file of Google's has about 2 KB. */
const KEY_BYTES = 16 * KB;
const GOOGLE_KEY = /private_key|client_secret/;
/** Long strings and comments are matched so that they can be left out, and other strings so that a `#` in one is kept. */
const TOKEN = /"""[^]*?"""|'''[^]*?'''|#.*|"((?:\\.|[^"\\\n]){0,200})"|'((?:\\.|[^'\\\n]){0,200})'/g;

export function readSheetUse(folder: string): SheetUse {
  const literals = new Set<string>();
  const code = pythonTexts(folder)
    .map((text) =>
      text.replace(TOKEN, (token, double?: string, single?: string) => {
        const literal = double ?? single;
        if (literal === undefined) return "";
        literals.add(literal.replace(/\\(.)/g, "$1"));
        return token;
      }),
    )
    .join("\n");
  const clients = [...code.matchAll(/\b(\w+)[ \t]*=[ \t]*gspread\.\w+\(/g)].map(([, name]) => name);
  const creators = [...code.matchAll(/\b(\w*)\.create\(/g)].map(([, name]) => name);
  const expectsMissingSpreadsheets = /\bexcept\b[^:]{0,200}SpreadsheetNotFound/.test(code);
  return {
    importsGspread: /^\ufeff?[ \t]*(?:from[ \t]+gspread\b|import\b.*\bgspread\b)/m.test(code),
    // Many things have a method called `create`.
    createsSpreadsheets: creators.some((name) => expectsMissingSpreadsheets || clients.includes(name)),
    createsWorksheets: /\.(?:add_worksheet|duplicate_sheet|duplicate)\(|["']addSheet["']/.test(code),
    expectsMissingSpreadsheets,
    expectsMissingWorksheets: /\bexcept\b[^:]{0,200}WorksheetNotFound/.test(code),
    takesWorksheetsByPlace: /\.(?:sheet1\b|get_worksheet|worksheets\(\)\[)/.test(code),
    literals,
    code,
  };
}

/** Whether the program has a key for Google: creds.json, or a file or a variable of `env` that its code names. */
export function hasCredentials(folder: string, { literals }: SheetUse, env: NodeJS.ProcessEnv): boolean {
  const textOf = (file: string): string => readText(resolve(folder, file), KEY_BYTES);
  const named = [...literals].map((name) => (name.endsWith(".json") ? textOf(name) : String(env[name])));
  const usual = [textOf(".env"), textOf(join(env.HOME ?? "", ".config/gspread/service_account.json"))];
  return textOf("creds.json") !== "" || [...named, ...usual].some((text) => GOOGLE_KEY.test(text));
}

/** Links are not followed, and a virtual environment or a folder that cannot be read is left out. */
function pythonTexts(project: string): string[] {
  const texts: string[] = [];
  const folders = [project];
  let bytesLeft = MOST.bytes;
  for (const folder of folders) {
    const entries = orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
    if (folder !== project && entries.some(({ name }) => name === VENV_MARK)) continue;
    for (const entry of entries.filter(({ name }) => !isNeverOwnCode(name))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && folders.length < MOST.folders) folders.push(path);
      if (!entry.isFile() || !/\.py$/i.test(entry.name)) continue;
      const text = readText(path, bytesLeft);
      bytesLeft -= text.length;
      texts.push(text);
    }
  }
  return texts;
}

/** Gives "" for a file that is missing, unreadable or too large. */
function readText(path: string, mostBytes: number): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= mostBytes ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}
