// Saved rounds. Each has a row of its own, so that no write for one round can replace another.
import { sql } from "kysely";
import { LIMITS } from "../config/limits.ts";
import { unlessOutage } from "../runtime/outage.ts";
import { newToken } from "../runtime/tokens.ts";
import type { Connection } from "./connection.ts";
import { type Outbox } from "./outbox.ts";
import { type Recording, type Result, slotOf } from "./round-writes.ts";
import type { Db, RoundRow } from "./tables.ts";

export type SavedRound = RoundRow & { state: string };

/** What another tab or device did with a round. */
export type Fate = "taken" | "finished" | "given-up";

export interface LeaseHolder {
  onLost(fate: Fate): void;
  /** The database would not take a save. */
  onRejected(): void;
}

/** A session's claim on a round. `row` is what each save writes, apart from the state and the time. */
export interface RoundLease {
  row: Omit<RoundRow, "state" | "saved_at">;
  holder: LeaseHolder;
}

type Loss = Pick<RoundRow, "player" | "game" | "revision"> & { fate: Fate };

const LOSSES = "round-taken";
/** A player has one round for each game and a few duels, which is far fewer than this. */
const MOST_LISTED = 100;
/** No game has this id, so a round under it is offered to nobody. */
const UNREADABLE = "(unreadable)";
/** This is the holder of a round that the end of its match has ended. Its tab may not have heard of that yet. */
export const ENDED_BY_MATCH = "(match)";

export function gameOf({ game }: Pick<RoundRow, "game">): string {
  return game.replace(/\/.*/, "");
}

export class Rounds {
  /** This says which session on this server is playing which round. */
  private readonly leases = new Map<string, RoundLease>();

  constructor(
    private readonly connection: Connection,
    private readonly outbox: Outbox,
  ) {
    connection.scope.subscribe<Loss>(LOSSES, (loss) => {
      const lease = this.leases.get(slotOf(loss));
      if (lease && (loss.fate === "finished" || lease.row.revision < loss.revision))
        this.revoke(lease, loss.fate);
    });
    outbox.onStale = (row) => void unlessOutage(this.explainStale(row));
    outbox.onScored = (row) => this.announce(row, "finished");
  }

  /** Lists a player's rounds, the latest first. In an outage the list is not `complete`: it has only what waits on this server. */
  async unfinished(player: string): Promise<{ rounds: SavedRound[]; complete: boolean }> {
    // A row may leave the outbox, or enter it, while the database is being read.
    const before = this.outbox.rounds.of(player);
    const stored = await unlessOutage(
      this.connection.run((db) =>
        db
          .selectFrom("rounds")
          .selectAll()
          .where("player", "=", player)
          .where("state", "is not", null)
          .orderBy("saved_at", "desc")
          .limit(MOST_LISTED)
          .execute(),
      ),
    );
    const latest = new Map<string, RoundRow>();
    for (const row of [...(stored ?? []), ...before, ...this.outbox.rounds.of(player)]) {
      if (row.state === null || row.revision >= (latest.get(row.game)?.revision ?? 0))
        latest.set(row.game, row);
    }
    const rounds = [...latest.values()]
      .filter((row) => this.isUnfinished(row))
      .sort((a, b) => b.saved_at - a.saved_at);
    return { rounds, complete: stored !== undefined };
  }

  /** Begins a round, which is stored only when it is first saved. */
  begin(round: Omit<RoundLease["row"], "revision">, holder: LeaseHolder): RoundLease {
    return this.grant({ ...round, game: `${round.game}/${newToken()}`, revision: 1 }, holder);
  }

  /** Takes a round from whoever has it, as they last saved it, and tells them its `fate`. Gives undefined if it is over. */
  async take(
    { player, game }: SavedRound,
    session: string,
    holder: LeaseHolder,
    fate: Fate = "taken",
  ): Promise<{ lease: RoundLease; state: string } | undefined> {
    await this.connection.settled();
    const waiting = this.outbox.rounds.of(player).find((row) => row.game === game);
    // The higher revision fences off the last holder.
    const row = waiting
      ? { ...waiting, holder: session, revision: waiting.revision + 1 }
      : await this.connection.run((db) =>
          db
            .updateTable("rounds")
            .set({ holder: session, revision: sql`revision + 1` })
            .where("player", "=", player)
            .where("game", "=", game)
            .where("state", "is not", null)
            .returningAll()
            .executeTakeFirst(),
        );
    if (!row || !this.isUnfinished(row)) return undefined;
    if (waiting) this.outbox.saveRound(row);
    this.announce(row, fate);
    const { state, saved_at: _, ...leased } = row;
    return { lease: this.grant(leased, holder), state };
  }

  /** Ends a round that its game cannot read, and keeps a copy for as long as any round is kept. */
  setAside(lease: RoundLease, state: string): void {
    this.outbox.saveRound(this.rowOf({ ...lease.row, game: `${UNREADABLE}/${lease.row.game}` }, state));
    this.discard(lease);
  }

  save(lease: RoundLease, state: string | null): void {
    if (this.holds(lease))
      this.outbox.saveRound(this.rowOf(lease.row, state), () => lease.holder.onRejected());
  }

  /** Ends the round with no score. */
  discard(lease: RoundLease): void {
    this.save(lease, null);
    this.release(lease);
    void this.outbox.flush();
  }

  /** Ends the round with a score. The first score for a round's id counts. It is undefined when too many are waiting. */
  finish(lease: RoundLease, result: Omit<Result, "round">): Promise<Recording> | undefined {
    this.release(lease);
    return this.outbox.record({ ...result, round: this.rowOf(lease.row, null) });
  }

  /** Gives the lease up, and leaves the round saved. */
  release(lease: RoundLease): void {
    if (this.holds(lease)) this.leases.delete(slotOf(lease.row));
  }

  private grant(row: RoundLease["row"], holder: LeaseHolder): RoundLease {
    const lease = { row, holder };
    this.leases.set(slotOf(row), lease);
    return lease;
  }

  private holds(lease: RoundLease): boolean {
    return this.leases.get(slotOf(lease.row)) === lease;
  }

  private revoke(lease: RoundLease, fate: Fate): void {
    if (!this.holds(lease)) return;
    this.release(lease);
    lease.holder.onLost(fate);
  }

  /** Tells the session, on any server, whose lease is older than this row. */
  private announce({ player, game, revision }: RoundRow, fate: Fate): void {
    this.connection.scope.runtime.bus.publish(LOSSES, { player, game, revision, fate } satisfies Loss);
  }

  private rowOf(row: RoundLease["row"], state: string | null): RoundRow {
    // The spread comes last, since V8 gives each `{ ...row, state }` a shape of its own.
    return { state, saved_at: this.connection.clock.now(), ...row };
  }

  private isUnfinished(row: RoundRow): row is SavedRound {
    return row.state !== null && row.saved_at > this.connection.clock.now() - LIMITS.savedRoundMs;
  }

  /** A save was refused, so the message about what became of its round was lost. This finds out, and tells the session. */
  private async explainStale(row: RoundRow): Promise<void> {
    const lease = this.leases.get(slotOf(row));
    if (lease?.row.revision !== row.revision) return;
    const fate = await this.connection.run((db) => fateOf(db, row));
    // The game learns of that from the match itself, and shows the result.
    if (fate !== "match-over") this.revoke(lease, fate);
  }
}

async function fateOf(db: Db, { player, game, id }: RoundRow): Promise<Fate | "match-over"> {
  const { rows } = await sql<{ fate: Fate | "match-over" }>`select case
    when exists (select 1 from rounds where player = ${player} and game = ${game} and holder = ${ENDED_BY_MATCH}) then 'match-over'
    when exists (select 1 from rounds where player = ${player} and game = ${game} and state is not null) then 'taken'
    when exists (select 1 from results where round = ${id}) then 'finished' end as fate`.execute(db);
  return rows[0]?.fate ?? "given-up";
}
