// The statements that store runs. Each is safe to repeat.
import { sql } from "kysely";
import type { Connection } from "../../store/connection.ts";
import { RUN_LIMITS } from "./limits.ts";
import type { CrashRow, RecordingRow, RunCountRow } from "./tables.ts";

/** One statement deletes this many recordings, so that it never takes long enough to count as an outage. */
const DELETED_AT_ONCE = 200;

export async function saveCount(connection: Connection, row: RunCountRow): Promise<void> {
  await connection.run((db) =>
    db
      .insertInto("run_counts")
      .values(row)
      .onConflict((conflict) =>
        conflict.columns(["day", "entry", "server"]).doUpdateSet({ runs: row.runs, crashes: row.crashes }),
      )
      .execute(),
  );
}

export async function saveCrash(connection: Connection, row: CrashRow): Promise<void> {
  await connection.transactionAbout([row.player], async (transaction) => {
    await transaction
      .insertInto("crashes")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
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
    if (part === 0)
      await transaction
        .insertInto("recordings")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    const { numUpdatedRows } = await transaction
      .updateTable("recordings")
      .set({ ms, bytes, outcome })
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows && lines)
      await transaction
        .insertInto("recording_parts")
        .values({ recording: id, part, player, started_at, lines })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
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
    if (rows.length > 0)
      await deleteRecordings(
        connection,
        rows.map(({ id }) => id),
      );
    if (rows.length < DELETED_AT_ONCE) return;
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
