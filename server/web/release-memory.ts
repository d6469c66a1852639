// Gives memory back when a crowd has gone. V8 collects garbage only as it allocates, so an idle server would keep
// the heap of its busiest hour.
import { Session } from "node:inspector";
import type { Scope } from "../runtime/scope.ts";

const CHECK_MS = 10_000;
/** Fewer sessions than this hold too little memory to be worth a pause. */
const CROWD = 200;
/** With only this share of the crowd left, the live heap is small, and so is the pause. */
const SHARE_LEFT = 0.1;

export function releaseMemoryAfterCrowds(scope: Scope, countSessions: () => number): void {
  let peak = 0;
  scope.every(CHECK_MS, () => {
    const now = countSessions();
    peak = Math.max(peak, now);
    if (peak < CROWD || now > peak * SHARE_LEFT) return;
    peak = now;
    // This inspector session stays inside the process, and opens no port.
    const inspector = new Session();
    inspector.connect();
    inspector.post("HeapProfiler.collectGarbage", () => setImmediate(() => inspector.disconnect()));
  });
}
