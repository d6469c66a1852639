// The options of a hosted program. `termcade host` and termcade.toml have the same ones, under the same names.

import { z } from "zod";
import { LIMITS } from "../config/limits.ts";
import { OperatorError } from "../config/operator-error.ts";
import { HOSTED_LIMITS } from "../hosted/limits.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import type { OwnLook } from "./site.ts";

export interface Option<Value> {
  shape: z.ZodType<Value>;
  /** Ends the sentence "It must be …". */
  expected: string;
  /** How it is written on a command line. */
  form: "flag" | "number" | "text" | "list";
}

const flag: Option<boolean> = { shape: z.boolean(), expected: "true or false", form: "flag" };
/** A backslash between double quotes begins an escape, so `"pupils\tom"` has a tab in it. */
export const plainText = z.string().regex(/^\P{Cc}*$/u);
export const text: Option<string> = {
  shape: plainText,
  expected: "one line of text, with / in place of any \\",
  form: "text",
};

function whole(min: number, max: number): Option<number> {
  return {
    shape: z.int().min(min).max(max),
    expected: `a whole number from ${min} to ${max}`,
    form: "number",
  };
}

function list(item: z.ZodType<string>, expected: string): Option<string[]> {
  return { shape: z.union([z.array(item), item.transform((one) => [one])]), expected, form: "list" };
}

const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;

export const PROGRAM_OPTIONS = {
  cols: whole(minCols, maxCols),
  rows: whole(minRows, maxRows),
  fit: flag,
  title: text,
  favicon: text,
  background: text,
  stylesheet: text,
  keep: whole(0, 3600),
  "plain-input": flag,
  "drop-typeahead": flag,
  "own-files": flag,
  "keep-files": list(plainText.min(1), "the names or patterns of files, such as *.json"),
  board: {
    shape: z.enum(["most", "fewest"]),
    expected: "most or fewest",
    form: "text",
  } satisfies Option<string>,
  memory: whole(16, 1_000_000),
  warm: flag,
  sandbox: flag,
  network: flag,
  env: list(z.string().regex(/^[A-Za-z_]\w*$/), "the names of variables, without their values"),
  "creds-folder": text,
};

export type ValuesOf<Options> = {
  [Name in keyof Options]?: Options[Name] extends Option<infer Value> ? Value : never;
};
export type ProgramOptions = ValuesOf<typeof PROGRAM_OPTIONS>;

export const DEFAULT_COMMAND = ["python3", "run.py"];

/** `nameOf` words an option as its reader knows it. */
export function checkOptions<Options extends Record<string, Option<unknown>>>(
  options: Options,
  given: Record<string, unknown>,
  nameOf: (option: string) => string,
): ValuesOf<Options> {
  const checked = Object.entries(options).flatMap(([name, { shape, expected, form }]) => {
    if (given[name] === undefined) return [];
    const { data } = shape.safeParse(given[name]);
    if (data !== undefined) return [[name, data]];
    const quoted =
      (form === "number" || form === "flag") &&
      /^(?:\d+|true|false)$/.test(typeof given[name] === "string" ? given[name] : "");
    throw new OperatorError(`${nameOf(name)} must be ${expected}${quoted ? ", without quotes" : ""}.`);
  });
  return Object.fromEntries(checked);
}

type Identity = Pick<ProgramSpec, "id" | "title" | "folder" | "command" | "inheritsEnv" | "seats">;

export function specOf(
  identity: Identity,
  options: ProgramOptions,
  nameOf: (option: string) => string,
): ProgramSpec {
  const { fit, cols, rows, keep } = options;
  if (fit && (cols || rows))
    throw new OperatorError(`${nameOf("fit")} cannot be used with ${nameOf("cols")} or ${nameOf("rows")}.`);
  return {
    ...identity,
    size: fit ? undefined : { cols: cols ?? 80, rows: rows ?? 24 },
    keepMs: keep === undefined ? HOSTED_LIMITS.keepMs : keep * 1000,
    plainInput: options["plain-input"] ?? false,
    dropTypeahead: options["drop-typeahead"] ?? false,
    ownFiles: options["own-files"] ?? false,
    keepFiles: options["keep-files"] ?? [],
    board: options.board,
    memoryMb: options.memory,
    warm: options.warm ? "when wanted" : undefined,
    sandbox: options.sandbox ?? false,
    network: options.network ?? false,
    env: options.env ?? [],
    credsFolder: options["creds-folder"],
  };
}

export function lookOf({ favicon, background, stylesheet }: ProgramOptions): OwnLook {
  return { favicon, background, stylesheet };
}
