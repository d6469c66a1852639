// The stored format's history. A released migration is never edited: add the next one.
import { type ColumnDefinitionBuilder, type Migration, Migrator, PostgresAdapter, sql } from "kysely";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { weekOf } from "../runtime/board-key.ts";
import { COLUMNS, type Db } from "./tables.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const MIGRATIONS: Record<string, Migration> = {
  "001-arcade": {
    async up({ schema }) {
      await schema
        .createTable("profiles")
        .addColumn("player", "text", required)
        .addColumn("key", "text", required)
        .addColumn("value", "text", required)
        .addPrimaryKeyConstraint("profiles_key", ["player", "key"])
        .execute();
      await schema
        .createTable("rounds")
        .addColumn("player", "text", required)
        .addColumn("game", "text", required)
        .addColumn("id", "text", required)
        .addColumn("revision", "bigint", required)
        .addColumn("state", "text")
        .addColumn("saved_at", "bigint", required)
        .addPrimaryKeyConstraint("rounds_key", ["player", "game"])
        .execute();
      await schema
        .createTable("results")
        .addColumn("round", "text", (column) => column.primaryKey())
        .addColumn("player", "text", required)
        .addColumn("board", "text", required)
        .addColumn("summary", "text")
        .addColumn("recorded_at", "bigint", required)
        .execute();
      await schema.createIndex("results_by_player").on("results").column("player").execute();
      await schema
        .createTable("scores")
        .addColumn("board", "text", required)
        .addColumn("player", "text", required)
        .addColumn("name", "text", required)
        .addColumn("merit", "bigint", required)
        .addColumn("score", "double precision", required)
        .addColumn("details", "text", required)
        .addColumn("recorded_at", "bigint", required)
        .addPrimaryKeyConstraint("scores_key", ["player", "board", "name"])
        .execute();
      await schema
        .createIndex("scores_by_rank")
        .on("scores")
        .columns(["board", "merit", "recorded_at", "player"])
        .execute();
      await schema
        .createTable("notes")
        .addColumn("player", "text", required)
        .addColumn("board", "text", required)
        .addColumn("rival", "text", required)
        .addColumn("rank", "integer", required)
        .addPrimaryKeyConstraint("notes_key", ["player", "board"])
        .execute();
      await schema
        .createTable("matches")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("revision", "integer", required)
        .addColumn("state", "text", required)
        .addColumn("saved_at", "bigint", required)
        .execute();
      await schema
        .createTable("secrets")
        .addColumn("name", "text", (column) => column.primaryKey())
        .addColumn("value", "text", required)
        .execute();
    },
  },
  // It only adds, so that a server of the release before can write its last moves during a deploy.
  "002-round-owners": {
    async up(db) {
      for (const column of ["name", "city", "holder"])
        await db.schema.alterTable("rounds").addColumn(column, "text").execute();
      const profile = (key: string, table: string): unknown =>
        sql`(select own.value from profiles own where own.player = ${sql.table(table)}.player and own.key = ${key})`;
      await sql`update rounds set name = ${profile("name", "rounds")}, city = ${profile("city", "rounds")}
        where state is not null`.execute(db);
      // A run of wins now belongs to a name.
      await sql`insert into profiles select player, key || ':' || ${profile("name", "profiles")}, value from profiles
        where key = 'battleships-streak' and ${profile("name", "profiles")} is not null`.execute(db);
      // However many rounds a player has finished, these two lookups stay short.
      await sql`create index rounds_unfinished on rounds (player) where state is not null`.execute(db);
      await sql`create index results_daily on results (player) where summary is not null`.execute(db);
    },
  },
  "003-files": {
    async up({ schema }) {
      await schema
        .createTable("folders")
        .addColumn("player", "text", required)
        .addColumn("program", "text", required)
        .addColumn("version", "text", required)
        .addColumn("bytes", "bigint", required)
        .addColumn("saved_at", "bigint", required)
        .addPrimaryKeyConstraint("folders_key", ["player", "program"])
        .execute();
      await schema.createIndex("folders_by_program").on("folders").column("program").execute();
      await schema
        .createTable("files")
        .addColumn("player", "text", required)
        .addColumn("program", "text", required)
        .addColumn("path", "text", required)
        .addColumn("kind", "text", required)
        .addColumn("size", "bigint", required)
        .addColumn("digest", "text", required)
        // Last, so that SQLite lists files without reading through them.
        .addColumn("content", "text", required)
        .addPrimaryKeyConstraint("files_key", ["player", "program", "path"])
        .execute();
    },
  },
  "004-moderation": {
    async up(db) {
      await db.schema
        .createTable("bans")
        .addColumn("name", "text", (column) => column.primaryKey())
        .addColumn("banned_at", "bigint", required)
        .execute();
      await db.schema
        .createTable("forgotten")
        .addColumn("mark", "text", (column) => column.primaryKey())
        .addColumn("forgotten_at", "bigint", required)
        .execute();
      await db.schema.createIndex("forgotten_by_time").on("forgotten").column("forgotten_at").execute();
      // This week's boards begin with the bests and the daily tries that were made in it. More than
      // the latest 50,000 could take longer than a migration may.
      const monday = weekOf(Date.now());
      const daily = sql`board like '%:____-__-__'`;
      const id = sql`case when ${daily} then substr(board, 1, length(board) - 11) else board end`;
      await sql`insert into scores
        select id || ${sql.lit(`@${monday}`)}, player, name, merit, score, details, recorded_at from (
          select scores.*, ${id} as id,
            row_number() over (partition by ${id}, player, name order by merit desc, recorded_at desc) as place
          from scores
          where recorded_at >= ${Date.parse(monday)}
            and (not ${daily} or substr(board, length(board) - 9) >= ${monday})
          order by recorded_at desc limit 50000
        ) as recent where place = 1`.execute(db);
    },
  },
  "005-dailies-and-records": {
    async up(db) {
      await db.schema
        .createTable("dailies")
        .addColumn("board", "text", required)
        .addColumn("day", "text", required)
        .addColumn("names", "text", required)
        .addColumn("state", "text", required)
        .addPrimaryKeyConstraint("dailies_key", ["board", "day"])
        .execute();
      await db.schema
        .createTable("endings")
        .addColumn("round", "text", (column) => column.primaryKey())
        .addColumn("player", "text", required)
        .addColumn("game", "text", required)
        .addColumn("won", "integer")
        .addColumn("recorded_at", "bigint", required)
        .execute();
      await db.schema.createIndex("endings_by_player").on("endings").column("player").execute();
      await db.schema.alterTable("results").addColumn("game", "text").execute();
      await db.schema.alterTable("results").addColumn("won", "integer").execute();
      // What is known of earlier rounds: some boards take only wins, and a daily try has its summary.
      await sql`update results set won = 1 where board in ('dungeon',
        'number-beginner', 'number-medium', 'number-hard', 'number-champion',
        'battleships-classic', 'battleships-easy', 'battleships-medium', 'battleships-hard')`.execute(db);
      await sql`update results set game = substr(board, 1, length(board) - 11),
          won = case when summary like 'Solved%' or summary like 'Escaped%' or summary like 'I escaped%' then 1 else 0 end
        where board like 'daily-hangman:%' or board like 'daily-riddles:%' or board like 'daily-dungeon:%'`.execute(
        db,
      );
      // Of the others only the best has its score. A lost word has 225 at the most, and an escape takes 4.
      await sql`update results
        set won = case when best.score >= (case best.board when 'hangman' then 250 else 4 end) then 1 else 0 end
        from scores best where best.board in ('hangman', 'riddles') and best.board = results.board
          and best.player = results.player and best.recorded_at = results.recorded_at`.execute(db);
    },
  },
  "006-quick-match": {
    async up({ schema }) {
      await schema
        .createTable("seekers")
        .addColumn("board", "text", required)
        .addColumn("player", "text", required)
        .addColumn("name", "text", required)
        .addColumn("seen_at", "bigint", required)
        .addPrimaryKeyConstraint("seekers_key", ["board", "player"])
        .execute();
      await schema
        .createTable("pairings")
        .addColumn("invite", "text", required)
        .addColumn("player", "text", required)
        .addColumn("board", "text", required)
        .addColumn("name", "text", required)
        .addColumn("rating", "integer", required)
        .addColumn("against_newcomer", "integer", required)
        .addColumn("paired_at", "bigint", required)
        .addColumn("change", "integer")
        .addColumn("limited_by", "text")
        .addPrimaryKeyConstraint("pairings_key", ["invite", "player"])
        .execute();
      await schema.createIndex("pairings_by_player").on("pairings").columns(["player", "board"]).execute();
    },
  },
  "007-worlds": {
    async up({ schema }) {
      await schema
        .createTable("world_records")
        .addColumn("world", "text", required)
        .addColumn("key", "text", required)
        .addColumn("player", "text", required)
        .addColumn("name", "text", required)
        .addColumn("saved_at", "bigint", required)
        .addColumn("state", "text", required)
        .addPrimaryKeyConstraint("world_records_key", ["world", "key", "player"])
        .execute();
      await schema.createIndex("world_records_by_player").on("world_records").column("player").execute();
    },
  },
  "008-sheets": {
    async up({ schema }) {
      await schema
        .createTable("sheet_catalogs")
        .addColumn("program", "text", (column) => column.primaryKey())
        .addColumn("revision", "text", required)
        .addColumn("state", "text", required)
        .addColumn("lists", "text", required)
        .execute();
      await schema
        .createTable("sheet_blocks")
        .addColumn("program", "text", required)
        .addColumn("id", "text", required)
        .addColumn("cells", "text", required)
        .addPrimaryKeyConstraint("sheet_blocks_key", ["program", "id"])
        .execute();
    },
  },
  "009-fractional-merits": {
    async up(db) {
      // SQLite keeps a fraction in a column of whole numbers as it is.
      if (db.getExecutor().adapter instanceof PostgresAdapter)
        await sql`alter table scores alter column merit type double precision`.execute(db);
    },
  },
  "010-runs": {
    async up({ schema }) {
      await schema
        .createTable("run_counts")
        .addColumn("day", "bigint", required)
        .addColumn("entry", "text", required)
        .addColumn("server", "text", required)
        .addColumn("runs", "integer", required)
        .addColumn("crashes", "integer", required)
        .addPrimaryKeyConstraint("run_counts_key", ["day", "entry", "server"])
        .execute();
      await schema
        .createTable("crashes")
        .addColumn("id", "text", required)
        .addColumn("entry", "text", required)
        .addColumn("player", "text", required)
        .addColumn("crashed_at", "bigint", required)
        .addColumn("name", "text", required)
        .addColumn("place", "text", required)
        .addColumn("error", "text", required)
        .addColumn("details", "text", required)
        .addPrimaryKeyConstraint("crashes_key", ["id"])
        .execute();
      await schema.createIndex("crashes_by_entry").on("crashes").columns(["entry", "crashed_at"]).execute();
      await schema.createIndex("crashes_by_player").on("crashes").columns(["player"]).execute();
      await schema
        .createTable("recordings")
        .addColumn("id", "text", required)
        .addColumn("entry", "text", required)
        .addColumn("player", "text", required)
        .addColumn("started_at", "bigint", required)
        .addColumn("ms", "bigint", required)
        .addColumn("bytes", "integer", required)
        .addColumn("outcome", "text", required)
        .addPrimaryKeyConstraint("recordings_key", ["id"])
        .execute();
      await schema
        .createIndex("recordings_by_entry")
        .on("recordings")
        .columns(["entry", "started_at", "id"])
        .execute();
      await schema.createIndex("recordings_by_player").on("recordings").columns(["player"]).execute();
      await schema
        .createTable("recording_parts")
        .addColumn("recording", "text", required)
        .addColumn("part", "integer", required)
        .addColumn("player", "text", required)
        .addColumn("started_at", "bigint", required)
        .addColumn("lines", "text", required)
        .addPrimaryKeyConstraint("recording_parts_key", ["recording", "part"])
        .execute();
      await schema
        .createIndex("recording_parts_by_player")
        .on("recording_parts")
        .columns(["player"])
        .execute();
      await schema
        .createIndex("recording_parts_by_age")
        .on("recording_parts")
        .columns(["started_at"])
        .execute();
    },
  },
  "011-file-copies": {
    async up({ schema }) {
      await schema
        .createTable("file_copies")
        .addColumn("player", "text", required)
        .addColumn("program", "text", required)
        .addColumn("name", "text", required)
        .addColumn("path", "text", required)
        .addColumn("reason", "text", required)
        .addColumn("size", "bigint", required)
        .addColumn("digest", "text", required)
        .addColumn("saved_at", "bigint", required)
        .addColumn("content", "text", required)
        .addPrimaryKeyConstraint("file_copies_key", ["player", "program", "name"])
        .execute();
      await schema.createIndex("file_copies_by_program").on("file_copies").column("program").execute();
    },
  },
};

/** The migrations' names, oldest first. */
export const FORMATS = Object.keys(MIGRATIONS).sort();

/** PostgreSQL gives this code to a table or an index whose name is taken. SQLite says so only in words. */
const NAME_TAKEN = "42P07";

function shared(sign: string): OperatorError {
  return new OperatorError(
    `The database has tables of another program's, and Termcade needs the same names (${sign}). Nothing was ` +
      "changed. Give Termcade a database of its own in TERMCADE_DATABASE_URL, and keep DATABASE_URL for the program.",
  );
}

export function damaged(cause: unknown): OperatorError {
  if (codeOf(cause) === NAME_TAKEN || messageOf(cause).endsWith("already exists"))
    return shared(messageOf(cause));
  return new OperatorError(
    `The database is damaged or is not Termcade's (${messageOf(cause)}). Nothing was changed. ` +
      "Restore a backup, or point DATABASE_URL at another database.",
  );
}

/**
 * Brings the tables up to date, and checks that every column is there. The caller opens a transaction for this, and
 * keeps other servers out.
 */
export async function migrate(db: Db): Promise<void> {
  // The migrator reads the whole catalogue several times, which most starts can do without.
  if ((await refuseNewer(db)).length < FORMATS.length) await migrateTo(db);
  for (const [table, columns] of Object.entries(COLUMNS)) {
    const names = columns.map((column) => sql.ref(`${table}.${column}`));
    await sql`select ${sql.join(names)} from ${sql.table(table)} limit 1`.execute(db);
  }
}

/** Migrates as far as the migration `last`, or all the way. */
export async function migrateTo(db: Db, last?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw error;
}

async function migrationsIn(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === "kysely_migration")) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

export async function isTermcades(db: Db): Promise<boolean> {
  return (await migrationsIn(db)).some((name) => name in MIGRATIONS);
}

/** Rejects for a database that has a migration which this version does not know. Otherwise it gives those that it has. */
export async function refuseNewer(db: Db): Promise<string[]> {
  const applied = await migrationsIn(db);
  const unknown = applied.find((name) => !(name in MIGRATIONS));
  if (!unknown) return applied;
  if (!(await isTermcades(db))) throw shared("kysely_migration");
  throw new OperatorError(
    `The database was written by a newer version of Termcade (it has the migration ${unknown}). ` +
      "Nothing was changed. Run that version or a later one.",
  );
}
