// `termcade files list`, `get` and `reset`.
import { readFile, stat } from "node:fs/promises";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { PAST_LIMIT } from "../hosted/files/quota.ts";
import { type Listed, playersWithFiles, StoredFiles } from "../hosted/files/stored.ts";
import { COPY_REASONS } from "../hosted/files/tables.ts";
import { FILE_LIMITS } from "../hosted/limits.ts";
import { tagOf } from "../store/boards.ts";
import type { Connection } from "../store/connection.ts";
import { type Context, print } from "./context.ts";
import { withStore } from "./database.ts";
import { type ProgramChoice, programOf } from "./program.ts";

type Options = ProgramChoice & { player?: string };

const WITHOUT_SIZE: Partial<Record<Listed["kind"], string>> = { folder: "folder", absent: "deleted" };

export function listFiles(options: Options, context: Context): Promise<void> {
  return withFiles(options, context, async (files, connection, program) => {
    const listed = await files.list();
    const players = options.player === undefined ? await playersWithFiles(connection, program) : [];
    const lines = [
      ...section(
        options.player === undefined ? "Shared files" : "The player's files",
        listed.filter(({ copy }) => !copy).map(lineOf),
      ),
      ...section("Copies", listed.filter(({ copy }) => copy).map(lineOf)),
      ...section(
        "Players with files of their own, which --player shows",
        players.map(({ player, savedAt }) => `  ${player.slice(0, 8)}  last stored ${timeOf(savedAt)}`),
      ),
    ];
    await print(context, `${lines.join("\n") || "No file is stored."}\n`);
  });
}

export function getFile(name: string, options: Options, context: Context): Promise<void> {
  return withFiles(options, context, async (files) => {
    const content = await files.get(pathOf(name));
    if (!content) throw new OperatorError(`No file ${shown(name)} is stored. See termcade files list.`);
    // The process must not end while a pipe has yet to take the bytes.
    await new Promise((resolve) => context.stdout.write(content, resolve));
  });
}

export function resetFile(
  name: string,
  options: Options & { to?: string; from?: string },
  context: Context,
): Promise<void> {
  const { to, from } = options;
  const path = pathOf(name);
  return withFiles(options, context, async (files) => {
    const listed = await files.list();
    const entry = listed.find((each) => each.name === path);
    const kept = entry && !WITHOUT_SIZE[entry.kind] ? " What was stored is kept as a copy." : "";
    if (from !== undefined) await files.replace(path, await contentOf(from));
    else if (to !== undefined) {
      if (!listed.some(({ name: each, copy }) => each === to && copy?.of === path))
        throw new OperatorError(`${shown(path)} has no copy ${shown(to)}. See termcade files list.`);
      await files.restore(to);
    } else if (!(await files.reset(path)))
      throw new OperatorError(`No file ${shown(name)} is stored. See termcade files list.`);
    else if (entry?.copy) return print(context, `Deleted the copy ${shown(path)}.\n`);
    await print(context, `${shown(path)} is now as in ${shown(from ?? to ?? "the project")}.${kept}\n`);
  });
}

async function withFiles(
  options: Options,
  context: Context,
  work: (files: StoredFiles, connection: Connection, program: string) => Promise<void>,
): Promise<void> {
  const program = await programOf(options, (spec) => spec.ownFiles || spec.keepFiles.length > 0);
  await withStore(context, async ({ connection }) => {
    const player =
      options.player === undefined ? undefined : await playerOf(connection, program, options.player);
    await work(new StoredFiles(connection, program, player), connection, program);
  });
}

async function playerOf(connection: Connection, program: string, tag: string): Promise<string> {
  const prefix = tag.replace(/^#/, "").toLowerCase();
  const players = (await playersWithFiles(connection, program)).map(({ player }) => player);
  const [first, ...others] = players.filter(
    (player) => prefix.length >= tagOf(player).length && player.startsWith(prefix),
  );
  if (!first) throw new OperatorError("No player with that tag has files here. See termcade files list.");
  if (others.length > 0) throw new OperatorError(`Give --player one of ${[first, ...others].join(", ")}.`);
  return first;
}

async function contentOf(file: string): Promise<Buffer> {
  const unreadable = (error: unknown): never => {
    throw new OperatorError(`${file} cannot be read: ${messageOf(error)}.`);
  };
  if ((await stat(file).catch(unreadable)).size > FILE_LIMITS.fileBytes)
    throw new OperatorError(PAST_LIMIT.file(file));
  return readFile(file).catch(unreadable);
}

function pathOf(name: string): string {
  return name.replace(/^(?:\.\/)+|\/+$/g, "");
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines] : [];
}

function lineOf({ name, kind, size, copy }: Listed): string {
  const why = copy ? `  (${timeOf(copy.savedAt)}; it ${COPY_REASONS[copy.reason]})` : "";
  return `${(WITHOUT_SIZE[kind] ?? String(size)).padStart(9)}  ${shown(name)}${why}`;
}

function timeOf(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** A program chooses its files' names, and they must not steer the owner's terminal. */
function shown(name: string): string {
  return name.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
