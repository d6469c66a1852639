// Where each table holds something about a player, which is what forgetting them erases.
import { type RawBuilder, sql } from "kysely";
import type { Db, Tables } from "./tables.ts";
import { disownInWorlds } from "./world-erase.ts";

export interface Person {
  id: string;
  /** Every name under which they have a score. */
  names: string[];
}

type Place<Row> =
  /** The rows in which this column is their id. */
  | { idIn: keyof Row & string }
  /** The rows in which this column has their id anywhere in its text. */
  | { mentionedIn: keyof Row & string }
  /** For anything else, such as a row that others still need. */
  | { erase(transaction: Db, person: Person): Promise<unknown> };

/** A transaction that writes to one of these places calls the guard in `guard.ts` first. */
const PERSONAL: { [Table in keyof Tables]: Place<Tables[Table]>[] } = {
  profiles: [{ idIn: "player" }],
  rounds: [{ idIn: "player" }],
  results: [{ idIn: "player" }],
  endings: [{ idIn: "player" }],
  dailies: [],
  scores: [{ idIn: "player" }],
  notes: [{ idIn: "player" }, { erase: eraseAsRival }],
  matches: [{ mentionedIn: "state" }],
  seekers: [{ idIn: "player" }],
  pairings: [{ idIn: "player" }],
  folders: [{ idIn: "player" }],
  files: [{ idIn: "player" }],
  secrets: [],
  bans: [],
  forgotten: [],
  world_records: [{ idIn: "player" }, { erase: disownInWorlds }],
};

export async function erasePerson(transaction: Db, person: Person): Promise<void> {
  for (const [table, places] of Object.entries(PERSONAL)) {
    for (const place of places) {
      if ("erase" in place) await place.erase(transaction, person);
      else await sql`delete from ${sql.table(table)} where ${theirs(place, person.id)}`.execute(transaction);
    }
  }
}

export async function hasRowsOf(db: Db, player: string): Promise<boolean> {
  for (const [table, places] of Object.entries(PERSONAL)) {
    for (const place of places) {
      if ("erase" in place) continue;
      const { rows } =
        await sql`select 1 from ${sql.table(table)} where ${theirs(place, player)} limit 1`.execute(db);
      if (rows.length > 0) return true;
    }
  }
  return false;
}

function theirs(place: { idIn: string } | { mentionedIn: string }, player: string): RawBuilder<unknown> {
  return "idIn" in place
    ? sql`${sql.ref(place.idIn)} = ${player}`
    : sql`${sql.ref(place.mentionedIn)} like ${`%${player}%`}`;
}

/** A note has only its rival's name, so one about a namesake goes too. */
async function eraseAsRival(transaction: Db, { names }: Person): Promise<void> {
  if (names.length > 0) await transaction.deleteFrom("notes").where("rival", "in", names).execute();
}
