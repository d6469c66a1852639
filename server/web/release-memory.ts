// Gives memory back when a crowd has gone. V8 collects only as it allocates, so an idle server would
// keep the heap of its busiest hour.
import { Session } from "node:inspector";

const CHECK_MS = 10_000;
/** A smaller fall frees too little to be worth a pause. */
const CROWD = 200;
/** By then the live heap is small, and so is the pause. */
const SHARE_LEFT = 0.1;

/** Returns the function that stops watching. */
export function releaseMemoryAfterCrowds(countSessions: () => number): () => void {
  let peak = 0;
  const timer = setInterval(() => {
    const now = countSessions();
    peak = Math.max(peak, now);
    if (peak < CROWD || now > peak * SHARE_LEFT) return;
    peak = now;
    // In this process only: no port is opened.
    const inspector = new Session();
    inspector.connect();
    inspector.post("HeapProfiler.collectGarbage", () => setImmediate(() => inspector.disconnect()));
  }, CHECK_MS);
  return () => clearInterval(timer);
}
