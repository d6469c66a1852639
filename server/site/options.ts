// The options of a hosted program. Each is one entry here, which serves `termcade host`, termcade.toml and the
// type of `startSite`. It reaches the program's `ProgramSpec` under the same name in camel case.
import { z } from "zod";
import { LIMITS } from "../config/limits.ts";
import { OperatorError } from "../config/operator-error.ts";
import { HOSTED_LIMITS } from "../hosted/limits.ts";

/** A key of termcade.toml, or an option of `termcade host`. */
export interface Key<Value> {
  shape: z.ZodType<Value>;
  /** The end of the sentence "It must be …". */
  expected: string;
  default?: Value;
  /** How a command line gives it, if not as one word of text. */
  form?: "flag" | "number" | "list";
  /** What the help calls its value. */
  argument?: string;
}

/** A backslash between double quotes begins an escape, so `"pupils\tom"` has a tab in it. */
const oneLine = z.string().regex(/^\P{Cc}*$/u);

export const text = { shape: oneLine, expected: "one line of text, with / in place of any \\" };
const flag = { shape: z.boolean(), expected: "true or false", form: "flag", default: false } as const;

function whole(min: number, max: number): Key<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return { shape: z.int().min(min).max(max), expected, form: "number", argument: "N" };
}

/** One item may stand for a list of one. */
function list(item: z.ZodType<string>, expected: string): Key<string[]> & { default: string[] } {
  const shape = z.union([z.array(item), item.transform((one) => [one])]);
  return { shape, expected, form: "list", default: [] };
}

const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;

export const PROGRAM_OPTIONS = {
  cols: { ...whole(minCols, maxCols), default: 80, help: "The terminal's width." },
  rows: { ...whole(minRows, maxRows), default: 24, help: "The terminal's height." },
  fit: { ...flag, help: "Fit the terminal to the window instead." },
  title: { ...text, argument: "TEXT", help: "The page's title." },
  favicon: { ...text, argument: "FILE", help: "A picture for the tab." },
  background: { ...text, argument: "FILE", help: "A picture for the page." },
  stylesheet: { ...text, argument: "FILE", help: "Your own CSS, loaded after Termcade's." },
  intro: { ...text, argument: "FILE", help: "Markdown to show beside the terminal." },
  watch: { ...flag, help: "Restart the open runs when a source file is saved." },
  "plain-input": { ...flag, help: "No line editing or history at Python's input()." },
  "drop-typeahead": { ...flag, help: "Drop keys that are typed during a Python program's sleep." },
  keep: {
    ...whole(0, 3600),
    argument: "SECONDS",
    default: HOSTED_LIMITS.keepMs / 1000,
    help: "How long a program waits for a visitor who is gone.",
  },
  "own-files": { ...flag, help: "Each player works in a lasting copy of the folder." },
  "keep-files": {
    ...list(
      oneLine.min(1).max(1000),
      "the names or patterns of files, such as *.json, each of at most 1000 characters",
    ),
    argument: "GLOB",
    help: "Matching files are shared and kept. Repeatable.",
  },
  board: {
    shape: z.enum(["most", "fewest"]),
    expected: "most or fewest",
    argument: "most|fewest",
    help: "A leaderboard. The program writes with import termcade.",
  },
  sheets: { ...flag, help: "Keep gspread's sheets here, with no Google account." },
  record: { ...flag, help: "Keep each run, for the owner to play again. Visitors are told." },
  memory: {
    ...whole(16, 1_000_000),
    argument: "MB",
    help: "The most that a program and its children may use.",
  },
  warm: { ...flag, help: "Import Python's libraries once, and fork for each visit." },
  allow: {
    ...list(oneLine.min(1), "the paths of files or folders"),
    argument: "PATH",
    help: "The program may also read and write there. Repeatable.",
  },
  sandbox: { ...flag, help: "Isolate each program with bubblewrap." },
  network: { ...flag, help: "In a sandbox: allow the network." },
  env: {
    ...list(z.string().regex(/^[A-Za-z_]\w*$/), "the names of variables, without their values"),
    argument: "NAME",
    help: "Pass on a variable that is otherwise withheld. Repeatable.",
  },
  "creds-folder": { ...text, argument: "DIR", help: "Where CREDS is written as creds.json, if not here." },
};

const words = { shape: z.array(oneLine).min(1) };

export const DEFAULT_COMMAND = ["python3", "run.py"];

export const idShape = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,39}$/);
export const ID_RULE = "up to 40 small letters, digits, - or _";

/** The keys that a `[[program]]` has besides the options. */
export const ENTRY_KEYS = {
  id: { shape: idShape, expected: ID_RULE },
  folder: text,
  command: { ...words, expected: 'a list of words, such as ["python3", "run.py"]', default: DEFAULT_COMMAND },
  build: { ...words, expected: 'a list of words, such as ["cc", "main.c"]' },
  source: text,
  author: { ...text, default: "" },
  hidden: flag,
  tagline: { ...text, default: "" },
  about: { shape: z.string(), expected: "text", default: "" },
  seats: { shape: z.int().min(1), expected: "a whole number, 1 or more" },
};

type Keys = Record<string, Key<unknown>>;
type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name & string;

/** What a user may write for a table of keys. */
export type Given<Table extends Keys> = { [Name in keyof Table]?: z.output<Table[Name]["shape"]> };

/** What `readKeys` makes of that. */
type Values<Table extends Keys> = {
  [Name in keyof Table as CamelCase<Name>]:
    | z.output<Table[Name]["shape"]>
    | (Table[Name] extends { default: unknown } ? never : undefined);
};

export type ProgramOptions = Values<typeof PROGRAM_OPTIONS>;

/** Checks each key of `table` and fills in its default. A message puts `prefix` before the key's name. */
export function readKeys<Table extends Keys>(
  table: Table,
  given: Record<string, unknown>,
  prefix = "",
): Values<Table> {
  const values = Object.entries(table).map(([name, key]) => [
    name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    given[name] === undefined ? key.default : checked(key, given[name], prefix + name),
  ]);
  return Object.fromEntries(values);
}

export function readProgramOptions(given: Record<string, unknown>, prefix = ""): ProgramOptions {
  const options = readKeys(PROGRAM_OPTIONS, given, prefix);
  if (given.fit && (given.cols || given.rows))
    throw new OperatorError(`${prefix}fit cannot be used with ${prefix}cols or ${prefix}rows.`);
  return options;
}

function checked({ shape, expected, form }: Key<unknown>, value: unknown, name: string): unknown {
  const { success, data } = shape.safeParse(value);
  if (success) return data;
  const quoted =
    (form === "number" || form === "flag") && typeof value === "string" && /^(?:\d+|true|false)$/.test(value);
  throw new OperatorError(`${name} must be ${expected}${quoted ? ", without quotes" : ""}.`);
}
