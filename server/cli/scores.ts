// `termcade scores`: an operator's view of the leaderboards.
import { z } from "zod";
import { OperatorError } from "../config/operator-error.ts";
import { type Board, boardKey, dayOf, type Period } from "../games/api/leaderboard.ts";
import { boardOf } from "../hosted/scores/board.ts";
import { type EntryFilter, removeOnlyMatch } from "../owner/moderation.ts";
import { type Entry, type ScoreJson, scoreJson } from "../runtime/standing.ts";
import { readSite } from "../site/site-file.ts";
import { tagOf } from "../store/boards.ts";
import { padEnd } from "../terminal/text.ts";
import { type Context, print } from "./context.ts";
import { csvLine } from "./csv.ts";
import { withStore } from "./database.ts";
import { HOSTED_ID } from "./host.ts";

type Options = { config?: string; period?: Period; day?: string };

export async function listScores(id: string | undefined, options: Options, context: Context): Promise<void> {
  if (id === undefined) {
    const boards = await boardsOfSite(options.config);
    return print(context, boards.map((board) => `${padEnd(board.id, 22)}${board.title}\n`).join(""));
  }
  const { key } = await findBoard(id, options);
  await withStore(context, async (store) => {
    let empty = true;
    for await (const entry of store.boards.everyEntry(key)) {
      empty = false;
      await print(context, lineOf(entry));
    }
    if (empty) await print(context, "No scores yet.\n");
  });
}

export async function exportScores(
  id: string,
  options: Options & { format: "json" | "csv" },
  context: Context,
): Promise<void> {
  const { board, key } = await findBoard(id, options);
  await withStore(context, async (store) => {
    const entries = store.boards.everyEntry(key);
    for await (const text of options.format === "csv" ? asCsv(entries, board) : asJson(entries))
      await print(context, text);
  });
}

export async function removeScore(
  id: string,
  options: Options & EntryFilter,
  context: Context,
): Promise<void> {
  const { key } = await findBoard(id, options);
  if (options.name === undefined && options.rank === undefined)
    throw new OperatorError("Say which entry, with --name or --rank.");
  await withStore(context, async (store) => {
    const matches = await removeOnlyMatch(store, key, options);
    const [removed, second] = matches;
    if (!removed) throw new OperatorError("No entry matches. Nothing was removed.");
    if (!second) return print(context, `Removed:\n${lineOf(removed)}`);
    const tags = matches.map(({ player }) => tagOf(player)).join(", ");
    throw new OperatorError(
      `${matches.length} entries match. Nothing was removed. Add --tag with one of: ${tags}.`,
    );
  });
}

async function findBoard(
  id: string,
  { config, period, day }: Options,
): Promise<{ board: Board; key: string }> {
  const boards = await boardsOfSite(config);
  const board = boards.find((each) => each.id === id);
  if (!board) throw new OperatorError(`Name one of the boards: ${boards.map((each) => each.id).join(", ")}.`);
  if (day !== undefined && !z.iso.date().safeParse(day).success)
    throw new OperatorError("--day must be a date such as 2026-12-25.");
  return { board, key: boardKey(board, day ?? dayOf(Date.now()), period) };
}

/**
 * The last board is that of `termcade host`. Whether its best score is the most or the fewest is not known here, and
 * need not be, since each score is stored with its place in that order.
 */
async function boardsOfSite(file: string | undefined): Promise<Board[]> {
  const { games, programs } = await readSite(file);
  const hosted = [
    ...programs.map(({ spec }) => spec).filter(({ board }) => board),
    { id: HOSTED_ID, title: "The program of termcade host", board: undefined },
  ];
  return [...games.boards, ...hosted.map(boardOf)].filter(
    (board, index, all) => all.findIndex(({ id }) => id === board.id) === index,
  );
}

function tagged(entry: Entry): ScoreJson {
  return scoreJson({ ...entry, tag: tagOf(entry.player) });
}

function lineOf(entry: Entry): string {
  const facts = [entry.score, dayOf(entry.recordedAt), ...Object.values(entry.details)].join("  ");
  return `${String(entry.rank).padStart(4)}  ${padEnd(entry.name, 16)}  #${tagOf(entry.player)}  ${facts}\n`;
}

async function* asJson(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  let separator = "";
  for await (const entry of entries) {
    yield `${separator || '{"scores": [\n'}${JSON.stringify(tagged(entry))}`;
    separator = ",\n";
  }
  yield separator ? "\n]}\n" : '{"scores": []}\n';
}

async function* asCsv(entries: AsyncIterable<Entry>, board: Board): AsyncGenerator<string> {
  const columns = ["rank", "name", "score", "date", ...Object.keys(board.columns ?? {})];
  // Excel reads UTF-8 only after a byte order mark.
  yield `\ufeff${csvLine([...columns, "tag"])}`;
  for await (const entry of entries) {
    const row = tagged(entry);
    yield csvLine([...columns.map((column) => row[column] ?? ""), `#${row.tag}`]);
  }
}
