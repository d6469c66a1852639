// Checks what termcade.toml or `startSite` says of a site, and makes the list of entries from it.

import { resolve } from "node:path";
import { z } from "zod";
import { OperatorError } from "../config/operator-error.ts";
import { suggestion } from "../config/suggest.ts";
import { CATALOGUE } from "../games/list.ts";
import { HOSTED_LIMITS } from "../hosted/limits.ts";
import { loadGames } from "./load-games.ts";
import { ENTRY_KEYS, idShape, PROGRAM_OPTIONS, readKeys, readProgramOptions, text } from "./options.ts";
import { type ProgramEntry, programEntry, type Site } from "./site.ts";

const SITE_KEYS = {
  title: text,
  games: { shape: z.array(z.unknown()), expected: 'a list, such as ["hangman", "./games/snake.js"]' },
  home: { shape: z.enum(["lobby", "gallery"]), expected: '"lobby" or "gallery"' },
  defaults: {
    shape: z.record(z.string(), z.unknown()),
    expected: "written [defaults], with single brackets, above the keys that all programs share",
    default: {},
  },
  program: {
    shape: z.array(z.record(z.string(), z.unknown())),
    expected: "written [[program]], with double brackets, above each program",
    default: [],
  },
};
const PROGRAM_KEYS = { ...ENTRY_KEYS, ...PROGRAM_OPTIONS };

/** Paths in `given` are relative to `folder`. */
export async function describeSite(given: Record<string, unknown>, folder: string): Promise<Site> {
  refuseUnknownKeys(given, SITE_KEYS);
  const { title, games, home, defaults, program } = readKeys(SITE_KEYS, given);
  naming("[defaults]", () => checkDefaults(defaults));
  const programs = program.map((entry, index) => {
    const name = idShape.safeParse(entry.id).success ? JSON.stringify(entry.id) : index + 1;
    return naming(`program ${name}`, () =>
      describeProgram(withDefaults(entry, defaults), folder, program.length),
    );
  });
  const site = {
    title: title || undefined,
    games: await loadGames(games, folder),
    programs,
    opensOnGallery: home === "gallery",
  };
  if (site.games.games.length + programs.length === 0)
    throw new OperatorError("it has no games and no programs.");
  refuseClashes(site);
  return site;
}

/** Puts the part of the file that `read` reads before the message of any mistake in it. */
function naming<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof OperatorError ? new OperatorError(`${part}: ${error.message}`) : error;
  }
}

function checkDefaults(defaults: Record<string, unknown>): void {
  refuseUnknownKeys(defaults, PROGRAM_KEYS);
  if (defaults.id !== undefined) throw new OperatorError("id cannot be shared. Each program needs its own.");
  readKeys(ENTRY_KEYS, defaults);
  readProgramOptions(defaults);
}

/** `fit`, `cols` and `rows` cannot all be used, so a program's own way to give its size wins. */
export function withDefaults(
  own: Record<string, unknown>,
  { fit, cols, rows, ...others }: Record<string, unknown>,
): Record<string, unknown> {
  return { ...others, ...(!own.fit && { cols, rows }), ...(!own.cols && !own.rows && { fit }), ...own };
}

function describeProgram(given: Record<string, unknown>, siteFolder: string, programs: number): ProgramEntry {
  refuseUnknownKeys(given, PROGRAM_KEYS);
  const { id, folder, command, build, about, seats, ...listed } = readKeys(ENTRY_KEYS, given);
  const options = readProgramOptions(given);
  if (id === undefined) throw new OperatorError('it needs an id, such as id = "quiz".');
  if (!folder)
    throw new OperatorError('it needs a folder, such as folder = "pupils/quiz", or "." for this one.');
  const entry = programEntry(options, {
    id,
    title: options.title || id,
    folder: resolve(siteFolder, folder.replaceAll("\\", "/")),
    command,
    build,
    inheritsEnv: false,
    seats: seats ?? (programs > 1 ? HOSTED_LIMITS.seats : undefined),
  });
  const paragraphs = about.split(/\n\s*\n/).map((paragraph) => paragraph.trim());
  return { ...entry, ...listed, about: paragraphs.filter(Boolean) };
}

function refuseUnknownKeys(given: object, keys: object): void {
  const known = Object.keys(keys);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new OperatorError(`there is no key ${JSON.stringify(unknown)} here.${hintFor(unknown, known)}`);
}

function hintFor(unknown: string, known: string[]): string {
  if (Object.hasOwn(PROGRAM_KEYS, unknown)) return " It belongs below a [[program]] line.";
  if (Object.hasOwn(SITE_KEYS, unknown))
    return " It belongs above the first [[program]] line. Put it at the top of the file.";
  return suggestion(unknown, known) || ` The keys are ${known.join(", ")}.`;
}

/** A built-in game's ids are taken even when it is left out, since the database may hold its rounds and scores. */
function refuseClashes({ games, programs }: Site): void {
  const owners = new Map<string, string>();
  function claim(kind: "id" | "board", id: string, owner: string): void {
    const other = owners.get(`${kind} ${id}`);
    if (other)
      throw new OperatorError(`${owner}: the ${kind} "${id}" already belongs to ${other}. Choose another.`);
    owners.set(`${kind} ${id}`, owner);
  }
  for (const game of new Set([...CATALOGUE.everyGame, ...games.everyGame])) {
    const owner = `the ${CATALOGUE.everyGame.includes(game) ? "built-in " : ""}game ${JSON.stringify(game.title)}`;
    claim("id", game.id, owner);
    for (const board of game.boards) claim("board", board.id, owner);
  }
  for (const [index, { spec }] of programs.entries()) {
    const owner = `program ${index + 1}, ${JSON.stringify(spec.title)}`;
    claim("id", spec.id, owner);
    if (spec.board) claim("board", spec.id, owner);
  }
}
