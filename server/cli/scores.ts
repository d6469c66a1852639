// `termcade scores`: an operator's view of the leaderboards.
import { z } from "zod";
import { OperatorError } from "../config/operator-error.ts";
import type { Board } from "../games/api/leaderboard.ts";
import { boardKey, dayOf } from "../games/api/leaderboard.ts";
import { boardOf } from "../hosted/scores/board.ts";
import type { Entry } from "../runtime/standing.ts";
import { readSite } from "../site/site-file.ts";
import { tagOf } from "../store/boards.ts";
import { type ScoreJson, scoreJson } from "../store/score-json.ts";
import type { Store } from "../store/store.ts";
import { padEnd } from "../terminal/text.ts";
import { csvLine } from "./csv.ts";
import { withStore } from "./database.ts";
import { HOSTED_ID } from "./host.ts";
import { readAction, readOptions, UsageError } from "./options.ts";
import { print } from "./output.ts";

const OPTIONS = {
  format: { type: "string", default: "json" },
  config: { type: "string" },
  period: { type: "string", default: "all" },
  day: { type: "string" },
  name: { type: "string" },
  tag: { type: "string" },
  rank: { type: "string" },
} as const;

type Wanted = { name?: string; tag?: string; rank?: string };

export async function runScores(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const { values, positionals } = readOptions({ args, options: OPTIONS, allowPositionals: true });
  const [word, id, extra] = positionals;
  const action = readAction(word, ["list", "export", "remove"]);
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'.`);
  const boards = await boardsOfSite(values.config);
  if (action === "list" && id === undefined)
    return print(boards.map((board) => `${padEnd(board.id, 22)}${board.title}\n`).join(""));
  const board = boards.find((each) => each.id === id);
  if (!board) throw new OperatorError(`Name one of the boards: ${boards.map((each) => each.id).join(", ")}.`);
  if (values.day && !z.iso.date().safeParse(values.day).success)
    throw new OperatorError("--day must be a date such as 2026-12-25.");
  if (!["json", "csv"].includes(values.format)) throw new OperatorError("--format must be json or csv.");
  if (values.period !== "all" && values.period !== "week")
    throw new OperatorError("--period must be week or all.");
  const key = boardKey(board, values.day ?? dayOf(Date.now()), values.period);

  await withStore(env, async (store) => {
    const entries = store.boards.everyEntry(key);
    const columns = ["rank", "name", "score", "date", ...Object.keys(board.columns ?? {}), "tag"];
    if (action === "list") await list(entries);
    else if (action === "remove") await remove(store, key, values);
    else await (values.format === "csv" ? exportCsv(entries, columns) : exportJson(entries));
  });
}

/** The last is that of `termcade host`, whose options are not known here. Its order is stored with its scores. */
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

async function list(entries: AsyncIterable<Entry>): Promise<void> {
  let empty = true;
  for await (const entry of entries) {
    empty = false;
    await print(lineOf(entry));
  }
  if (empty) await print("No scores yet.\n");
}

async function exportJson(entries: AsyncIterable<Entry>): Promise<void> {
  let separator = "";
  for await (const entry of entries) {
    await print(`${separator || '{"scores": [\n'}${JSON.stringify(tagged(entry))}`);
    separator = ",\n";
  }
  await print(separator ? "\n]}\n" : '{"scores": []}\n');
}

async function exportCsv(entries: AsyncIterable<Entry>, columns: string[]): Promise<void> {
  // Excel reads UTF-8 only after a byte order mark.
  await print(`\ufeff${csvLine(columns)}`);
  for await (const entry of entries) {
    const row = tagged(entry);
    await print(csvLine(columns.map((column) => (column === "tag" ? `#${row.tag}` : (row[column] ?? "")))));
  }
}

async function remove(store: Store, key: string, { name, tag, rank }: Wanted): Promise<void> {
  if (name === undefined && rank === undefined)
    throw new OperatorError("Say which entry, with --name or --rank.");
  const found: Entry[] = [];
  for await (const entry of store.boards.everyEntry(key)) {
    const named = (name ?? entry.name) === entry.name && entry.player.startsWith(tag?.replace("#", "") ?? "");
    if (named && Number(rank ?? entry.rank) === entry.rank) found.push(entry);
  }
  const [entry] = found;
  if (!entry) throw new OperatorError("No entry matches. Nothing was removed.");
  if (found.length > 1) {
    const tags = found.map(({ player }) => tagOf(player)).join(", ");
    throw new OperatorError(
      `${found.length} entries match. Nothing was removed. Add --tag with one of: ${tags}.`,
    );
  }
  await store.boards.remove(key, entry);
  await print(`Removed:\n${lineOf(entry)}`);
}
