// The line of sessions that wait to run a program, the order in which they are let in, and what they read meanwhile.
import type { Scope } from "../../runtime/scope.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import type { ProgramSpec } from "../spec.ts";
import type { Capacity, Obstacle, SeatHolder } from "./capacity.ts";

// Each line of these texts fits a phone's 40 columns.
const STAY = "Keep this page open, and the program\r\nwill start by itself.\r\n";
const SERVER_FULL = "The server is full just now.";
const SEATS_TAKEN = "All of this program's seats are taken.";
export const NO_PROCESS = `${SERVER_FULL}\r\n\r\n${STAY}`;
export const LINE_FULL =
  "Sorry, every seat is taken and the line is full. Please try again in a few minutes.";

interface Waiter {
  holder: SeatHolder;
  show: (text: string) => void;
  admit: () => void;
}

/** The line is reviewed this often, because nothing announces that memory or tasks have come free. */
const REVIEW_MS = 250;

export class Admission {
  private readonly waiters = new Set<Waiter>();
  private cancelReview = (): void => {};

  constructor(
    private readonly capacity: Capacity,
    private readonly scope: Scope,
  ) {}

  /** Resolves with true once `holder` has a seat, or with false if the line is full or `attempt` closes. */
  async enter(holder: SeatHolder, attempt: Scope, show: Waiter["show"]): Promise<boolean> {
    if (this.capacity.seated.has(holder)) return true;
    return new Promise((resolve) => {
      const finish = (seated: boolean): void => {
        if (this.waiters.delete(waiter)) resolve(seated);
      };
      const waiter = { holder, show, admit: () => finish(true) };
      this.waiters.add(waiter);
      attempt.onClose(() => finish(false));
      this.review();
      if (this.waiters.size > HOSTED_LIMITS.waitingSessions) finish(false);
    });
  }

  leave(holder: SeatHolder): void {
    this.capacity.remove(holder);
    this.review();
  }

  /** Those who wait for one program's seats hold up no other program. A player who is away keeps their place. */
  private review(): void {
    const lengths = new Map<ProgramSpec | "machine", number>();
    for (const { holder, show, admit } of this.waiters) {
      if (holder.goneSince !== undefined) continue;
      const obstacle = this.capacity.obstacleTo(holder);
      if (obstacle === undefined && !lengths.has("machine")) {
        this.capacity.add(holder);
        admit();
        continue;
      }
      const line = obstacle === "seats" ? holder.spec : "machine";
      const place = (lengths.get(line) ?? 0) + 1;
      lengths.set(line, place);
      if (place === 1) this.makeRoom(holder, obstacle);
      const why = line === "machine" ? SERVER_FULL : SEATS_TAKEN;
      show(`${why}\r\nYou are ${place === 1 ? "next" : `number ${place}`} in line.\r\n\r\n${STAY}`);
    }
    this.cancelReview();
    if (this.waiters.size > 0) this.cancelReview = this.scope.after(REVIEW_MS, () => this.review());
  }

  /** Ends the session whose player has been gone longest, unless a run is on its way out already. */
  private makeRoom({ spec }: SeatHolder, obstacle: Obstacle | undefined): void {
    if (obstacle === "starting") return;
    const rivals = obstacle === "seats" ? this.capacity.holdersOf(spec) : [...this.capacity.seated];
    if (rivals.some(({ run }) => run?.ending)) return;
    const now = this.scope.runtime.clock.now();
    const goneFor = ({ goneSince = Number.POSITIVE_INFINITY }: SeatHolder): number => now - goneSince;
    const absent = rivals.filter((each) => goneFor(each) >= HOSTED_LIMITS.reloadMs);
    absent.sort((a, b) => goneFor(b) - goneFor(a))[0]?.evict();
  }
}
