// Checks what termcade.toml or `startSite` says of a site, and makes the list of entries from it.

import { resolve } from "node:path";
import { z } from "zod";
import { OperatorError } from "../config/operator-error.ts";
import { suggestion } from "../config/suggest.ts";
import { HOSTED_LIMITS } from "../hosted/limits.ts";
import { ID_RULE, idShape, refuseClashes } from "./ids.ts";
import { loadGames } from "./load-games.ts";
import {
  checkOptions,
  DEFAULT_COMMAND,
  lookOf,
  type Option,
  PROGRAM_OPTIONS,
  plainText,
  specOf,
  text,
  type ValuesOf,
} from "./program-options.ts";
import type { ProgramEntry, Site } from "./site.ts";

function key<Value>(shape: z.ZodType<Value>, expected: string): Option<Value> {
  return { shape, expected, form: "text" };
}

const SITE_KEYS = {
  title: text,
  games: key(z.array(z.unknown()), 'a list, such as ["hangman", "./games/snake.js"]'),
  program: key(
    z.array(z.record(z.string(), z.unknown())),
    "written [[program]], with double brackets, above each program",
  ),
};

const ENTRY_KEYS = {
  id: key(idShape, ID_RULE),
  folder: text,
  command: key(z.array(plainText).min(1), 'a list of words, such as ["python3", "run.py"]'),
  tagline: text,
  about: key(z.string(), "text"),
  seats: key(z.int().min(1), "a whole number, 1 or more"),
  ...PROGRAM_OPTIONS,
};

/** Paths in `given` are relative to `folder`. */
export async function describeSite(given: Record<string, unknown>, folder: string): Promise<Site> {
  const misplaced = (name: string): string =>
    name in ENTRY_KEYS ? " It belongs below a [[program]] line." : "";
  const { title, games, program = [] } = readTable(SITE_KEYS, given, misplaced);
  const programs = program.map((entry, index) => {
    try {
      return programEntry(entry, folder, program.length);
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      const name = idShape.safeParse(entry.id).success ? JSON.stringify(entry.id) : index + 1;
      throw new OperatorError(`program ${name}: ${error.message}`);
    }
  });
  const site = { title: title || undefined, games: await loadGames(games, folder), programs };
  if (site.games.games.length + programs.length === 0)
    throw new OperatorError("it has no games and no programs.");
  refuseClashes(site);
  return site;
}

function programEntry(entry: Record<string, unknown>, siteFolder: string, programs: number): ProgramEntry {
  const misplaced = (name: string): string =>
    name in SITE_KEYS ? " It belongs above the first [[program]] line." : "";
  const {
    id,
    folder,
    command = DEFAULT_COMMAND,
    tagline = "",
    about = "",
    seats,
    ...options
  } = readTable(ENTRY_KEYS, entry, misplaced);
  if (id === undefined) throw new OperatorError('it needs an id, such as id = "quiz".');
  if (!folder)
    throw new OperatorError('it needs a folder, such as folder = "pupils/quiz", or "." for this one.');
  const identity = {
    id,
    title: options.title || id,
    folder: resolve(siteFolder, folder.replaceAll("\\", "/")),
    command,
    inheritsEnv: false,
    seats: seats ?? (programs > 1 ? HOSTED_LIMITS.seats : undefined),
  };
  const paragraphs = about.split(/\n\s*\n/).map((paragraph) => paragraph.trim());
  return {
    spec: specOf(identity, options, String),
    look: lookOf(options),
    tagline,
    about: paragraphs.filter(Boolean),
  };
}

function readTable<Keys extends Record<string, Option<unknown>>>(
  keys: Keys,
  given: Record<string, unknown>,
  misplaced: (name: string) => string,
): ValuesOf<Keys> {
  const known = Object.keys(keys);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown === undefined) return checkOptions(keys, given, String);
  const hint = misplaced(unknown) || suggestion(unknown, known) || ` The keys are ${known.join(", ")}.`;
  throw new OperatorError(`there is no key ${JSON.stringify(unknown)} here.${hint}`);
}
