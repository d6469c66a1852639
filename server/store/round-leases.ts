// Which session on this server is playing which round, and telling it when that is no longer so.
import type { Bus } from "../runtime/bus.ts";
import type { RoundRow } from "./tables.ts";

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

type Claim = Pick<RoundRow, "player" | "game" | "revision">;

interface Loss {
  slot: string;
  revision: number;
  fate: Fate;
}

const TOPIC = "round-taken";

export function slotOf({ player, game }: Pick<RoundRow, "player" | "game">): string {
  return `${player}/${game}`;
}

export class RoundLeases {
  private readonly bySlot = new Map<string, RoundLease>();

  constructor(private readonly bus: Bus) {
    bus.subscribe<Loss>(TOPIC, (loss) => this.end(loss));
  }

  grant(row: RoundLease["row"], holder: LeaseHolder): RoundLease {
    const lease = { row, holder };
    this.bySlot.set(slotOf(row), lease);
    return lease;
  }

  find(row: Claim): RoundLease | undefined {
    return this.bySlot.get(slotOf(row));
  }

  holds(lease: RoundLease): boolean {
    return this.find(lease.row) === lease;
  }

  release(lease: RoundLease): void {
    if (this.holds(lease)) this.bySlot.delete(slotOf(lease.row));
  }

  /** Tells the session, on any server, whose lease is older than `row`. */
  announce(row: Claim, fate: Fate): void {
    this.bus.publish(TOPIC, { slot: slotOf(row), revision: row.revision, fate } satisfies Loss);
  }

  revoke(lease: RoundLease, fate: Fate): void {
    if (!this.holds(lease)) return;
    this.release(lease);
    lease.holder.onLost(fate);
  }

  private end({ slot, revision, fate }: Loss): void {
    const lease = this.bySlot.get(slot);
    if (lease && (fate === "finished" || lease.row.revision < revision)) this.revoke(lease, fate);
  }
}
