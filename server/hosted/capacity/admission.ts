// The line of sessions that wait to run a program, the order in which they are let in, and what they read meanwhile.
import { countByPlayer, GAVE_WAY, tabToGiveWay } from "../../runtime/fair-share.ts";
import type { Scope } from "../../runtime/scope.ts";
import { HOSTED_LIMITS } from "../limits.ts";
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
  finish: (seated: boolean) => void;
}

/** The line is reviewed this often, because nothing announces that memory or tasks have come free. */
const REVIEW_MS = 250;
/** Each program has a line, by its id. This one is for those who wait for the machine. */
const MACHINE_LINE = "";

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
      const waiter = { holder, show, finish };
      this.waiters.add(waiter);
      attempt.onClose(() => finish(false));
      this.review();
      if (this.waiters.size > HOSTED_LIMITS.waitingSessions) this.inFairOrder().at(-1)?.finish(false);
    });
  }

  leave(holder: SeatHolder): void {
    this.capacity.remove(holder);
    this.review();
  }

  /** Those who wait for one program's seats hold up no other program. A player who is away keeps their place. */
  private review(): void {
    const lengths = new Map<string, number>();
    for (const { holder, show, finish } of this.inFairOrder()) {
      if (holder.goneSince !== undefined) continue;
      const obstacle = this.capacity.obstacleTo(holder);
      if (obstacle === undefined && !lengths.has(MACHINE_LINE)) {
        this.capacity.add(holder);
        finish(true);
        continue;
      }
      const line = obstacle === "seats" ? holder.spec.id : MACHINE_LINE;
      const place = (lengths.get(line) ?? 0) + 1;
      lengths.set(line, place);
      if (place === 1) this.makeRoom(holder, obstacle);
      const why = line === MACHINE_LINE ? SERVER_FULL : SEATS_TAKEN;
      show(`${why}\r\nYou are ${place === 1 ? "next" : `number ${place}`} in line.\r\n\r\n${STAY}`);
    }
    this.cancelReview();
    if (this.waiters.size > 0) this.cancelReview = this.scope.after(REVIEW_MS, () => this.review());
  }

  /** The line is in the order of arrival, but everyone's first tab comes before anyone's second. */
  private inFairOrder(): Waiter[] {
    const tabs = countByPlayer(this.capacity.seated);
    const ranked = [...this.waiters].map((waiter) => {
      const rank = tabs.get(waiter.holder.player) ?? 0;
      tabs.set(waiter.holder.player, rank + 1);
      return { waiter, rank };
    });
    return ranked.sort((a, b) => a.rank - b.rank).map(({ waiter }) => waiter);
  }

  /** Ends the session whose player has been gone longest, or else a spare tab, unless a run is on its way out already. */
  private makeRoom({ spec, player }: SeatHolder, obstacle: Obstacle | undefined): void {
    if (obstacle === "starting") return;
    const rivals = obstacle === "seats" ? this.capacity.holdersOf(spec) : [...this.capacity.seated];
    if (rivals.some(({ leaving }) => leaving)) return;
    const now = this.scope.runtime.clock.now();
    const goneFor = ({ goneSince = Number.POSITIVE_INFINITY }: SeatHolder): number => now - goneSince;
    const absent = rivals.filter((each) => goneFor(each) >= HOSTED_LIMITS.reloadMs);
    if (absent.length > 0) absent.sort((a, b) => goneFor(b) - goneFor(a))[0]?.evict();
    else tabToGiveWay(rivals, player, now)?.evict(GAVE_WAY);
  }
}
