// The visitors who wait to run a program, and the order in which they are let in.
import { HOSTED_LIMITS } from "../limits.ts";
import type { ProgramSpec } from "../spec.ts";
import type { Obstacle, Occupancy, Occupant } from "./capacity.ts";

export interface Standing {
  /** 1 for the next to be let in. */
  place: number;
  /** Whether the program's own seats are taken, and not the server's room. */
  programFull: boolean;
}

interface Waiter {
  occupant: Occupant;
  tell: (standing: Standing) => void;
  admit: () => void;
}

/** Memory and tasks come free unannounced. */
const REVIEW_MS = 250;

export class WaitingLine {
  private readonly waiters = new Set<Waiter>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly occupancy: Occupancy) {}

  /**
   * Resolves with true once `occupant` has a seat, at once if it has one already. False if the line is
   * full, or `signal` is aborted.
   */
  enter(occupant: Occupant, signal: AbortSignal, tell: Waiter["tell"]): Promise<boolean> {
    if (this.occupancy.seated.has(occupant)) return Promise.resolve(true);
    return new Promise((resolve) => {
      const finish = (seated: boolean): void => {
        if (this.waiters.delete(waiter)) resolve(seated);
      };
      const waiter = { occupant, tell, admit: () => finish(true) };
      this.waiters.add(waiter);
      signal.addEventListener("abort", () => finish(false));
      this.review();
      if (this.waiters.size > HOSTED_LIMITS.waitingSessions) finish(false);
    });
  }

  leave(occupant: Occupant): void {
    this.occupancy.remove(occupant);
    this.review();
  }

  /** Those who wait for one program's seats hold up no other program. A visitor who is away keeps their place. */
  private review(): void {
    const forSeats = new Map<ProgramSpec, number>();
    let forMachine = 0;
    for (const { occupant, tell, admit } of this.waiters) {
      if (occupant.goneSince !== undefined) continue;
      const obstacle = this.occupancy.obstacleTo(occupant);
      if (obstacle === undefined && forMachine === 0) {
        this.occupancy.add(occupant);
        admit();
        continue;
      }
      const programFull = obstacle === "seats";
      const place = programFull ? (forSeats.get(occupant.spec) ?? 0) + 1 : ++forMachine;
      if (programFull) forSeats.set(occupant.spec, place);
      if (place === 1) this.makeRoom(occupant.spec, obstacle);
      tell({ place, programFull });
    }
    clearTimeout(this.timer);
    if (this.waiters.size > 0) this.timer = setTimeout(() => this.review(), REVIEW_MS);
  }

  /** Ends the program whose visitor has been gone longest, unless one is on its way out already. */
  private makeRoom(spec: ProgramSpec, obstacle: Obstacle | undefined): void {
    if (obstacle === "starting") return;
    const rivals = obstacle === "seats" ? this.occupancy.copiesOf(spec) : [...this.occupancy.seated];
    if (rivals.some(({ run }) => run?.ending)) return;
    const now = performance.now();
    const goneFor = ({ goneSince = Number.POSITIVE_INFINITY }: Occupant): number => now - goneSince;
    const absent = rivals.filter((each) => goneFor(each) >= HOSTED_LIMITS.reloadMs);
    absent.sort((a, b) => goneFor(b) - goneFor(a))[0]?.evict();
  }
}
