// Saved rounds, each held by one session at a time.
import { sql } from "kysely";
import { LIMITS } from "../config/limits.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Connection } from "./connection.ts";
import { type Outbox, slotOf } from "./outbox.ts";
import type { RoundRow } from "./tables.ts";
import type { Recording, Result } from "./writes.ts";

export interface Slot {
  player: string;
  game: string;
}

/** A session's claim on a round. */
export interface Hold extends Slot {
  id: string;
  revision: number;
  /** A newer session has the round, or has begun another in its place. */
  onTaken(): void;
}

export type SavedRound = RoundRow & { state: string };

interface Taken {
  slot: string;
  revision: number;
}

const TAKEN = "round-taken";

export class Rounds {
  private readonly holds = new Map<string, Hold>();
  /** Revisions follow the clock, so that a round can begin while the database cannot be asked. */
  private lastRevision = 0;

  constructor(
    private readonly connection: Connection,
    private readonly outbox: Outbox,
    private readonly bus: Bus,
  ) {
    bus.subscribe<Taken>(TAKEN, (taken) => this.evict(taken));
    outbox.onStale = (row) => this.evict({ slot: slotOf(row), revision: row.revision + 1 });
  }

  async find(slot: Slot): Promise<SavedRound | undefined> {
    const row =
      this.outbox.rounds.get(slotOf(slot)) ??
      (await this.connection.run((db) =>
        db
          .selectFrom("rounds")
          .selectAll()
          .where("player", "=", slot.player)
          .where("game", "=", slot.game)
          .executeTakeFirst(),
      ));
    // Another server's clock may be ahead of ours.
    this.lastRevision = Math.max(this.lastRevision, row?.revision ?? 0);
    return unfinished(row);
  }

  /** The games in which a player has an unfinished round. */
  async gamesOf(player: string): Promise<string[]> {
    const waiting = [...this.outbox.rounds.values()].filter((row) => row.player === player);
    const stored = await this.connection.run((db) =>
      db.selectFrom("rounds").selectAll().where("player", "=", player).execute(),
    );
    const latest = new Map([...stored, ...waiting].map((row) => [row.game, row]));
    return [...latest.values()].filter(unfinished).map((row) => row.game);
  }

  /** Takes the round from whoever has it, and returns it as they last saved it. */
  async take(slot: Slot, onTaken: () => void): Promise<{ hold: Hold; state: string } | undefined> {
    const revision = this.nextRevision();
    const waiting = this.outbox.rounds.get(slotOf(slot));
    const round = unfinished(waiting ? { ...waiting, revision } : await this.raiseRevision(slot, revision));
    if (!round) return undefined;
    if (waiting) this.outbox.saveRound(round);
    return { hold: this.hold(round, round.id, round.revision, onTaken), state: round.state };
  }

  /** A new round, which replaces any other in the slot when it is first saved. */
  begin(slot: Slot, id: string, onTaken: () => void): Hold {
    return this.hold(slot, id, this.nextRevision(), onTaken);
  }

  save(hold: Hold, state: string): void {
    if (this.isHeld(hold)) this.outbox.saveRound(rowOf(hold, state));
  }

  /** Ends the round with no score. */
  discard(hold: Hold): void {
    if (this.isHeld(hold)) this.outbox.saveRound(rowOf(hold, null));
    this.release(hold);
  }

  /** Ends the round with a score. Undefined when too many scores are waiting already. */
  finish(hold: Hold, result: Omit<Result, "round">): Promise<Recording> | undefined {
    if (!this.isHeld(hold)) return Promise.resolve("taken");
    this.release(hold);
    return this.outbox.record({ ...result, round: rowOf(hold, null) });
  }

  /** Leaves the round saved. */
  release(hold: Hold): void {
    if (this.isHeld(hold)) this.holds.delete(slotOf(hold));
  }

  private isHeld(hold: Hold): boolean {
    return this.holds.get(slotOf(hold)) === hold;
  }

  private hold({ player, game }: Slot, id: string, revision: number, onTaken: () => void): Hold {
    const hold = { player, game, id, revision, onTaken };
    const slot = slotOf(hold);
    this.lastRevision = Math.max(this.lastRevision, revision);
    this.bus.publish(TAKEN, { slot, revision } satisfies Taken);
    this.holds.set(slot, hold);
    return hold;
  }

  private evict({ slot, revision }: Taken): void {
    const hold = this.holds.get(slot);
    if (!hold || hold.revision >= revision) return;
    this.holds.delete(slot);
    hold.onTaken();
  }

  private nextRevision(): number {
    // In microseconds, so that a crowd of claims in one millisecond does not run ahead of the clock.
    this.lastRevision = Math.max(Date.now() * 1000, this.lastRevision + 1);
    return this.lastRevision;
  }

  private raiseRevision({ player, game }: Slot, revision: number): Promise<RoundRow | undefined> {
    return this.connection.run((db) =>
      db
        .updateTable("rounds")
        .set({ revision: sql`case when revision < ${revision} then ${revision} else revision + 1 end` })
        .where("player", "=", player)
        .where("game", "=", game)
        .where("state", "is not", null)
        .where("saved_at", ">", Date.now() - LIMITS.savedRoundMs)
        .returningAll()
        .executeTakeFirst(),
    );
  }
}

function rowOf({ player, game, id, revision }: Hold, state: string | null): RoundRow {
  return { player, game, id, revision, state, saved_at: Date.now() };
}

function unfinished(row: RoundRow | undefined): SavedRound | undefined {
  return row?.state && row.saved_at > Date.now() - LIMITS.savedRoundMs
    ? { ...row, state: row.state }
    : undefined;
}
