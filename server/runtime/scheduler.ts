// Shares the event loop between sessions. Work that may be costly is queued here, and the network is read
// between pieces of it, so that one session's burst of work cannot delay another's keystroke.

/** How long queued work may run before the network is read again. */
const SLICE_MS = 0.5;

/** The work that is waiting, in order of arrival. */
const waiting = new Set<() => void>();
let running = false;

/**
 * Runs `work` after all the work that is already waiting. A function that is still waiting is not added again,
 * so a burst of requests is served once. It should take a millisecond or two, schedule itself again for the
 * rest, and not throw.
 */
export function schedule(work: () => void): void {
  waiting.add(work);
  if (running) return;
  running = true;
  setImmediate(startSlice);
}

export function hasScheduledWork(): boolean {
  return waiting.size > 0;
}

function startSlice(): void {
  runNext(performance.now() + SLICE_MS);
}

function runNext(sliceEnd: number): void {
  const [work] = waiting;
  running = work !== undefined;
  if (!work) return;
  if (performance.now() > sliceEnd) return void setImmediate(startSlice);
  waiting.delete(work);
  // A tick that is asked for in a microtask comes after all other microtasks. So whatever the work sets off by
  // resolving a promise runs before the next piece, and counts towards this slice.
  queueMicrotask(() => process.nextTick(runNext, sliceEnd));
  work();
}
