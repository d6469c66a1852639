// The statements on the tables of runs. Each write is safe to repeat.
import { sql } from "kysely";
import type { Connection } from "../../store/connection.ts";
import { insertNew, upsert } from "../../store/inserts.ts";
import { RUN_LIMITS } from "./limits.ts";
import type { CrashRow, RecordingRow, RunCountRow } from "./tables.ts";

export type DayCount = Omit<RunCountRow, "server">;

/** The latest crash of a kind, with the number of such crashes and the time of the first. */
export interface CrashGroup extends CrashRow {
  count: number;
  first_at: number;
  /** Whether that run's recording is there. */
  recorded: boolean;
}

export interface ListedRecording extends RecordingRow {
  /** The error's line, if the run crashed and the crash is kept. */
  error: string | null;
}

const MOST_GROUPS = 50;
/** One statement deletes this many recordings, so that it never takes long enough to count as an outage. */
const DELETED_AT_ONCE = 200;

/** The counts are kept by day, so this takes no longer as more runs are stored. */
export async function countsSince(connection: Connection, day: number): Promise<DayCount[]> {
  const rows = await connection.run((db) =>
    db
      .selectFrom("run_counts")
      .select(({ fn }) => ["day", "entry", fn.sum("runs").as("runs"), fn.sum("crashes").as("crashes")])
      .where("day", ">=", day)
      .groupBy(["day", "entry"])
      .execute(),
  );
  return rows.map((row) => ({ ...row, runs: Number(row.runs), crashes: Number(row.crashes) }));
}

export function latestCrash(
  connection: Connection,
  entry: string,
): Promise<Pick<CrashRow, "error" | "crashed_at"> | undefined> {
  return connection.run((db) =>
    db
      .selectFrom("crashes")
      .select(["error", "crashed_at"])
      .where("entry", "=", entry)
      .orderBy("crashed_at", "desc")
      .limit(1)
      .executeTakeFirst(),
  );
}

/** The kind that happened last comes first. */
export async function crashGroups(connection: Connection, entry: string): Promise<CrashGroup[]> {
  const { rows } = await connection.run((db) =>
    sql<Omit<CrashGroup, "recorded"> & { recording: string | null }>`
      select crashes.*, kinds.count, kinds.first_at, recordings.id as recording from (
        select id, count(*) over kind as count, min(crashed_at) over kind as first_at,
          row_number() over (kind order by crashed_at desc) as age
        from crashes where entry = ${entry} window kind as (partition by name, place)
      ) as kinds
      join crashes on crashes.id = kinds.id
      left join recordings on recordings.id = kinds.id
      where age = 1 order by crashed_at desc limit ${MOST_GROUPS}`.execute(db),
  );
  return rows.map(({ recording, ...group }) => ({ ...group, recorded: recording !== null }));
}

/** Gives the newest first. */
export function listRecordings(
  connection: Connection,
  entry: string,
  { skip, most }: { skip: number; most: number },
): Promise<ListedRecording[]> {
  return connection.run((db) =>
    db
      .selectFrom("recordings")
      .leftJoin("crashes", "crashes.id", "recordings.id")
      .selectAll("recordings")
      .select("error")
      .where("recordings.entry", "=", entry)
      .orderBy("started_at", "desc")
      .orderBy("recordings.id", "desc")
      .offset(skip)
      .limit(most)
      .execute(),
  );
}

/** `cast` is the whole asciicast, as far as it has been written. */
export function readRecording(
  connection: Connection,
  id: string,
): Promise<(ListedRecording & { cast: string }) | undefined> {
  return connection.run(async (db) => {
    const row = await db
      .selectFrom("recordings")
      .leftJoin("crashes", "crashes.id", "recordings.id")
      .selectAll("recordings")
      .select("error")
      .where("recordings.id", "=", id)
      .executeTakeFirst();
    const parts = await db
      .selectFrom("recording_parts")
      .select("lines")
      .where("recording", "=", id)
      .orderBy("part")
      .execute();
    return row && parts.length > 0 ? { ...row, cast: parts.map(({ lines }) => lines).join("") } : undefined;
  });
}

export async function saveCount(connection: Connection, row: RunCountRow): Promise<void> {
  await connection.run((db) => upsert(db, "run_counts", ["day", "entry", "server"], [row]).execute());
}

export async function saveCrash(connection: Connection, row: CrashRow): Promise<void> {
  await connection.transactionAbout([row.player], async (transaction) => {
    await insertNew(transaction, "crashes", [row]).execute();
    const oldest = transaction
      .selectFrom("crashes")
      .select("id")
      .where("entry", "=", row.entry)
      .orderBy("crashed_at", "desc")
      .offset(RUN_LIMITS.crashes)
      .limit(RUN_LIMITS.crashes);
    await transaction.deleteFrom("crashes").where("id", "in", oldest).execute();
  });
}

/** A recording that has been deleted while its run goes on stays deleted. */
export async function saveRecordingPart(
  connection: Connection,
  row: RecordingRow,
  part: number,
  lines: string,
): Promise<void> {
  const { id, player, started_at, ms, outcome } = row;
  const bytes = Math.max(row.bytes, RUN_LIMITS.smallestRecordingBytes);
  await connection.transactionAbout([player], async (transaction) => {
    if (part === 0) await insertNew(transaction, "recordings", [row]).execute();
    const { numUpdatedRows } = await transaction
      .updateTable("recordings")
      .set({ ms, bytes, outcome })
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const partRow = { recording: id, part, player, started_at, lines };
    if (numUpdatedRows && lines) await insertNew(transaction, "recording_parts", [partRow]).execute();
  });
}

/** Deletes a program's oldest recordings, until the rest are within its limit. */
export async function trimRecordings(connection: Connection, entry: string): Promise<void> {
  for (;;) {
    const { rows } = await connection.run((db) =>
      sql<{ id: string }>`
        select id from (
          select id, sum(bytes) over (order by started_at desc, id desc) as total from recordings where entry = ${entry}
        ) as newest_first
        where total > ${RUN_LIMITS.programBytes} limit ${DELETED_AT_ONCE}`.execute(db),
    );
    const ids = rows.map(({ id }) => id);
    if (ids.length > 0) await deleteRecordings(connection, ids);
    if (ids.length < DELETED_AT_ONCE) return;
  }
}

export async function deleteRecordings(connection: Connection, ids: string[]): Promise<void> {
  await connection.run((db) =>
    db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("recordings").where("id", "in", ids).execute();
      await transaction.deleteFrom("recording_parts").where("recording", "in", ids).execute();
    }),
  );
}

/** The owner clears the crashes of one kind once they are mended. */
export async function deleteCrashes(
  connection: Connection,
  { entry, name, place }: Pick<CrashRow, "entry" | "name" | "place">,
): Promise<void> {
  await connection.run((db) =>
    db
      .deleteFrom("crashes")
      .where("entry", "=", entry)
      .where("name", "=", name)
      .where("place", "=", place)
      .execute(),
  );
}
