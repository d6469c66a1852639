// What the owner's pages read about runs. Those of the first page take no longer as more runs are stored.
import type { Connection } from "../../store/connection.ts";
import type { CrashRow, RecordingRow, RunCountRow } from "./tables.ts";

export type DayCount = Omit<RunCountRow, "server">;

/** The latest crash of a kind, with the number of its kind and the time of the first. */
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
export function crashGroups(connection: Connection, entry: string): Promise<CrashGroup[]> {
  return connection.run(async (db) => {
    const all = await db
      .selectFrom("crashes")
      .leftJoin("recordings", "recordings.id", "crashes.id")
      .select(["crashes.id", "name", "place", "crashed_at", "recordings.id as recording"])
      .where("crashes.entry", "=", entry)
      .orderBy("crashed_at", "desc")
      .execute();
    const groups = new Map<string, Pick<CrashGroup, "id" | "count" | "first_at" | "recorded">>();
    for (const { id, name, place, crashed_at, recording } of all) {
      const kind = `${name}\n${place}`;
      const group = groups.get(kind) ?? { id, count: 0, recorded: recording !== null };
      groups.set(kind, { ...group, count: group.count + 1, first_at: crashed_at });
    }
    const listed = [...groups.values()].slice(0, MOST_GROUPS);
    if (listed.length === 0) return [];
    const ids = listed.map(({ id }) => id);
    const latest = await db.selectFrom("crashes").selectAll().where("id", "in", ids).execute();
    return listed.flatMap((group) =>
      latest.filter(({ id }) => id === group.id).map((row) => ({ ...row, ...group })),
    );
  });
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
